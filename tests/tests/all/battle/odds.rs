use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use undercroft_engine::battle::Battle;
use undercroft_engine::check::check_items;
use undercroft_engine::content::{Lineup, Recruit, Tactics};
use undercroft_engine::odds::{Contest, Effort, Knob, Matchup, Method};
use undercroft_engine::play::Outcome;
use undercroft_engine::project::Project;
use undercroft_tests::{template, with_files};

use super::arena::{Arena, matchup, odds_of, tuned};

fn classic(changes: &[(&str, &str)]) -> Project {
    tuned(template("classic"), changes)
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

#[test]
fn the_classic_fight_has_its_known_odds() {
    let cases: [(&[_], _); 3] = [
        (&[], [0.777368749, 0.156025824, 0.066605427, 6.730392]),
        (&[("heroes/classic.stats.hp", "30")], [0.357801808, 0.606734538, 0.035463654, 5.272839]),
        (&[("monsters/classic.stats.hp", "200")], [0.308445898, 0.661768775, 0.029785327, 8.604509]),
    ];
    for (changes, [win, loss, fled, rounds]) in cases {
        let odds = odds_of(&classic(changes), &matchup("encounters/classic"));
        assert!(matches!(odds.method, Method::Exact { .. }));
        assert_near(odds.win(), win, 1e-8);
        assert_near(odds.chance(Outcome::Lost), loss, 1e-8);
        assert_near(odds.chance(Outcome::Fled), fled, 1e-8);
        assert_near(odds.rounds, rounds, 1e-6);
        assert_near(odds.detail.endings.iter().map(|round| round[Outcome::Won as usize]).sum(), win, 1e-3);
        assert_near(odds.detail.health.iter().sum(), win, 1e-8);
    }
}

#[test]
fn a_fight_that_cannot_end_is_a_draw() {
    let harmless =
        [("skills/attack.effects.0.amount", "\"0\""), ("monsters/classic.ai", "[(choose: [(skill: \"mend\")])]")];
    let contest = Contest::new(&classic(&harmless), &matchup("encounters/classic")).unwrap();
    let exact = contest.exact(&Effort::QUICK, &|| true).unwrap().unwrap();
    let sampled = contest.sample(&Effort::sampling(20, 0), &mut |_, _| true).unwrap();
    assert_eq!([exact.chance(Outcome::Draw), sampled.chance(Outcome::Draw), exact.rounds], [1.0, 1.0, 0.0]);
}

#[test]
fn endless_fights_are_left_out_of_the_mean_rounds() {
    // Half of the first blows kill. After any other, nothing ever changes.
    let project = classic(&[
        ("heroes/classic.skills", "[]"),
        ("skills/attack.effects.0.amount", "\"if(target.hp < 120, 0, if(chance(1, 2), 120, 1))\""),
        ("monsters/classic.ai", "[]"),
    ]);
    let odds = odds_of(&project, &matchup("encounters/classic"));
    assert_eq!([odds.win(), odds.chance(Outcome::Draw), odds.rounds], [0.5, 0.5, 1.0]);
}

#[test]
fn a_cycle_that_is_hardly_ever_left_is_still_exact() {
    let project = classic(&[
        ("skills/attack.effects.0.amount", "\"200 * chance(1, 1000000)\""),
        ("skills/claw.effects.0.amount", "\"200 * chance(3, 1000000)\""),
        ("monsters/classic.ai", "[(choose: [(skill: \"claw\")])]"),
    ]);
    let odds = odds_of(&project, &matchup("encounters/classic"));
    let ends = 1e-6 + (1.0 - 1e-6) * 3e-6;
    assert_near(odds.win(), 1e-6 / ends, 1e-9);
    assert_near(odds.rounds, 1.0 / ends, 1e-3);
}

#[test]
fn too_many_states_give_way_to_sampling() {
    let project = classic(&[("skills/attack.effects.0.amount", "\"roll(0, 2000000000)\"")]);
    let odds = odds_of(&project, &matchup("encounters/classic"));
    assert!(matches!(odds.method, Method::Sampled { .. }) && odds.margin() > 0.0);
}

#[test]
fn a_sample_depends_on_its_seed_and_not_on_the_threads() {
    let contest = Contest::new(&template("blank"), &matchup("encounters/vermin")).unwrap();
    let sample = |threads, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| contest.sample(&Effort { detail: true, ..Effort::sampling(3000, seed) }, &mut |_, _| true))
            .unwrap()
    };
    assert_eq!(sample(1, 7), sample(5, 7));
    assert_ne!(sample(1, 7), sample(1, 8));
}

/// The blank template's skills and statuses, in the hands of frail heroes and monsters.
fn small_fight() -> impl Strategy<Value = (Project, Matchup)> {
    let skill = || prop::sample::select(&["bite", "venom", "ooze", "leech", "bash", "rally", "run", "guard"][..]);
    let when = prop::sample::select(&["user.hp < 5", "foes.status.poison", "ally_count < 2", "chance(1, 3)"][..]);
    let monster = (3..9, 3..6, 4..9, when, skill(), skill(), 0..3).prop_map(
        |(hp, power, speed, when, first, second, cooldown)| {
            format!(
                r#"Monster(stats: {{ "hp": {hp}, "power": {power}, "speed": {speed}, "defence": 4 }}, ai: [
                (when: "{when}", choose: [(skill: "{first}", cooldown: {cooldown}, aim: MostHurt)]),
                (choose: [(weight: 2, skill: "bite"), (skill: "{second}")]),
            ])"#
            )
        },
    );
    let blank = template("blank");
    (monster.clone(), monster, 1..=2_usize, 5..10_i32, prop::sample::select(&Tactics::ALL[..])).prop_map(
        move |(one, two, heroes, hp, tactics)| {
            let files = [
                ("monsters/one.ron", &*one),
                ("monsters/two.ron", &*two),
                ("encounters/small.ron", r#"Encounter(monsters: ["one", "two"])"#),
            ];
            let changes = [("heroes/hero.stats.hp", &*hp.to_string()), ("heroes/hero.stats.mp", "3")];
            let heroes = vec![Recruit { hero: "hero".into(), gear: Vec::new() }; heroes];
            let lineup = Lineup { heroes, tactics, ..Lineup::default() };
            (tuned(with_files(blank.clone(), &files), &changes), Matchup { lineup, ..matchup("encounters/small") })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn exact_and_sampled_odds_agree((project, matchup) in small_fight()) {
        const SAMPLES: u64 = 3000;
        let contest = Contest::new(&project, &matchup).unwrap();
        let exact = contest.exact(&Effort::QUICK, &|| true).unwrap();
        prop_assume!(exact.is_some());
        let (exact, sampled) = (exact.unwrap(), contest.sample(&Effort::sampling(SAMPLES, 3), &mut |_, _| true).unwrap());
        for outcome in Battle::OUTCOMES {
            let chance = exact.chance(outcome);
            assert_near(sampled.chance(outcome), chance, 4.5 * (chance * (1.0 - chance) / SAMPLES as f64).sqrt() + 1e-3);
        }
        assert_near(sampled.rounds, exact.rounds, exact.rounds * 0.05);
    }
}

#[test]
fn an_example_plays_out_on_screen_as_it_did_in_the_sample() {
    let (project, matchup) = (template("classic"), matchup("encounters/classic"));
    let contest = Contest::new(&project, &matchup).unwrap();
    for outcome in [Outcome::Won, Outcome::Lost, Outcome::Fled] {
        let mut arena = Arena::new(&project, "classic", 0);
        arena.scene = arena.scene.played_by(Tactics::Attack);
        arena.dice = contest.example(outcome, &Effort::QUICK, &|| true).unwrap().unwrap().dice();
        assert_eq!(arena.finish(), outcome);
    }
}

#[test]
fn asking_backwards_reaches_into_a_formula() {
    let (project, matchup) = (template("classic"), matchup("encounters/classic"));
    let knobs = Knob::all_of(&project, "skills/claw".parse().unwrap());
    let knob = knobs.iter().find(|knob| knob.label(&project) == "roll(0, [9]) + user.level * user.power").unwrap();
    let found = matchup.ask(&project, knob, 0.5, &|| true).unwrap();
    let miss = |value| (matchup.trial(&project, knob, value, &|| true).unwrap().odds.win() - 0.5).abs();
    assert!(miss(found.value) < miss(found.value - 1).min(miss(found.value + 1)));
}

fn warnings(project: &Project, item: &str) -> Vec<String> {
    check_items(project, [item.parse().unwrap()]).iter().map(|it| format!("{}: {}", it.path, it.message)).collect()
}

#[test]
fn check_reports_a_goal_that_an_edit_breaks() {
    let pinned = classic(&[("encounters/classic.goals", "[(win: (70, 85), party: (level: 2))]")]);
    assert_eq!(warnings(&pinned, "encounters/classic"), [""; 0]);
    let broken = tuned(pinned, &[("monsters/classic.stats.hp", "200")]);
    let expected = "goals.0.win: the goal is to win 70–85% of the time at level 2, but the party wins 30.8%";
    assert!(warnings(&broken, "encounters/classic")[0].starts_with(expected));
}

#[test]
fn check_flags_rows_that_can_never_fire() {
    let never = |index, cause| [format!("ai.{index}: this row can never fire: {cause}")];
    let with = |field, when| warnings(&classic(&[(field, when)]), "monsters/classic");
    assert_eq!(with("monsters/classic.ai.0.when", "\"user.hp > 120\""), never(0, "its condition never holds"));
    assert_eq!(
        with("monsters/classic.ai.1.when", "\"user.hp > 50\""),
        never(1, "the rows above it always decide first")
    );
    assert_eq!(with("monsters/classic.ai.1.when", "\"round > 50\""), [""; 0]);
}

#[test]
fn a_choice_is_used_as_often_as_its_weight_says() {
    let odds = odds_of(&template("classic"), &matchup("encounters/classic"));
    let uses =
        |row, choice| odds.detail.decisions.iter().find(|(it, _)| (it.row, it.choice) == (row, choice)).unwrap().1;
    assert_near(uses(0, 0) / uses(0, 1), 4.0, 1e-9);
    assert_near(uses(1, 4) / 3.0, odds.chance(Outcome::Fled), 1e-9);
}
