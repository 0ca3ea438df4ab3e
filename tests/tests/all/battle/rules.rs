//! Single rules, seen in what a battle reports.

use undercroft_engine::battle::{Happening, Means, Orders, Report, Rulebook};
use undercroft_engine::check::check_items;
use undercroft_engine::content::{Encounter, Kind, Tactics};
use undercroft_engine::dice::Random;
use undercroft_engine::party::Progress;
use undercroft_engine::play::Outcome;
use undercroft_engine::project::Project;
use undercroft_tests::{template, with_files};

use super::arena::{matchup, odds_of, tuned};

/// The blank template without luck. The hero has speed 6 and deals 10; the dummy has speed 5 and deals 8.
fn with_dummy(fields: &str) -> Project {
    let dummy = format!(r#"Monster(stats: {{ "hp": 100, "power": 8, "speed": 5 }}, {fields})"#);
    let files = [("monsters/dummy.ron", &*dummy), ("encounters/dummy.ron", r#"Encounter(monsters: ["dummy"])"#)];
    tuned(
        with_files(template("blank"), &files),
        &[
            ("heroes/hero.skills", r#"[(skill: "fire"), (skill: "rally"), (skill: "frost")]"#),
            ("heroes/hero.stats.power", "10"),
            ("skills/attack.effects.0.amount", "\"user.power\""),
            ("skills/bite.effects.0.amount", "\"user.power\""),
            ("skills/fire.effects.0.amount", "\"user.power\""),
            ("skills/venom.effects", r#"[Inflict(status: "poison")]"#),
            ("skills/bash.effects", r#"[Inflict(status: "stun")]"#),
            ("skills/run.hits", "\"\""),
        ],
    )
}

const BITES: &str = r#"ai: [(choose: [(skill: "bite")])]"#;

/// Plays some turns, in which the hero uses `skills` and then attacks.
fn play(project: &Project, skills: &[&str], turns: usize) -> (Vec<Report>, Option<Outcome>) {
    let encounter: &Encounter = project.get("dummy".into()).unwrap();
    let key = "encounters/dummy".parse().unwrap();
    let rules = Rulebook::new(project, key, encounter, &Progress::new(project), Tactics::Careful).unwrap();
    let (mut battle, mut reports, mut dice) = (rules.start().clone(), Vec::new(), Random::new(0));
    for _ in 0..turns {
        let is_hero_turn = |it: &&Report| it.who == 0 && matches!(it.what, Happening::Used { .. } | Happening::Waited);
        let skill = skills.get(reports.iter().filter(is_hero_turn).count()).unwrap_or(&"attack");
        let orders = Orders::Use { means: Means::Skill { skill: (*skill).into() }, target: 1 };
        if battle.outcome().is_none() {
            rules.take_turn(&mut battle, orders, &mut dice, &mut reports).unwrap();
        }
    }
    (reports, battle.outcome())
}

fn damage_to(who: u32, (reports, _): (Vec<Report>, Option<Outcome>)) -> Vec<i32> {
    let amount = |report: Report| match report.what {
        Happening::Hurt { amount, .. } | Happening::Suffered { amount, .. } if report.who == who => Some(amount),
        _ => None,
    };
    reports.into_iter().filter_map(amount).collect()
}

fn deeds((reports, _): (Vec<Report>, Option<Outcome>)) -> String {
    let deed = |report: Report| match report.what {
        Happening::Used { skill, .. } => Some(skill.to_string()),
        Happening::Stopped { status } => Some(format!("({status})")),
        Happening::Waited => Some("-".into()),
        _ => None,
    };
    reports.into_iter().filter_map(deed).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_fastest_acts_first_and_a_status_changes_who_that_is() {
    let project = with_dummy(r#"ai: [(when: "round == 1", choose: [(skill: "ooze")]), (choose: [(skill: "bite")])]"#);
    assert_eq!(deeds(play(&project, &[], 10)), "attack ooze bite attack bite attack bite attack attack bite");
}

#[test]
fn elements_scale_damage_and_costs_run_out() {
    let project = with_dummy(r#"elements: { "fire": 200 }"#);
    assert_eq!(damage_to(1, play(&project, &["fire"; 4], 10)), [20, 20, 20, 10]);
}

#[test]
fn guarding_halves_damage_until_the_next_turn() {
    assert_eq!(damage_to(0, play(&with_dummy(BITES), &["guard"], 4)), [4, 8]);
}

#[test]
fn a_buff_lasts_its_turns_and_its_skill_rests() {
    let project = with_dummy("");
    assert_eq!(damage_to(1, play(&project, &["rally"], 10)), [15, 15, 15, 10]);
    assert_eq!(deeds(play(&project, &["rally"; 6], 11)).replace(" -", "."), "rally......... rally");
}

#[test]
fn poison_ticks_and_a_stun_costs_a_turn() {
    let once = |skill| with_dummy(&format!(r#"ai: [(choose: [(skill: "{skill}", cooldown: 9)])]"#));
    assert_eq!(damage_to(0, play(&once("venom"), &[], 12)), [2, 2, 2]);
    assert_eq!(deeds(play(&once("bash"), &[], 5)), "attack bash (stun) - attack");
    assert_eq!(damage_to(0, play(&tuned(once("venom"), &[("heroes/hero.immune", "[\"poison\"]")]), &[], 12)), [0; 0]);
}

#[test]
fn a_row_with_nothing_ready_passes_to_the_next() {
    let project = with_dummy(r#"ai: [(choose: [(skill: "ooze", cooldown: 2)]), (choose: [(skill: "bite")])]"#);
    let project = tuned(project, &[("game.battle.speed", "\"\"")]);
    assert_eq!(deeds(play(&project, &[], 8)).replace("attack ", ""), "ooze bite bite ooze");
}

#[test]
fn a_monster_aims_as_its_table_says() {
    let project = with_dummy(r#"ai: [(choose: [(skill: "bite", aim: Highest(stat: "hp"))])]"#);
    let project = tuned(project, &[("game.party", r#"["hero", "hero"]"#), ("monsters/dummy.stats.speed", "9")]);
    assert_eq!([0, 1].map(|who| damage_to(who, play(&project, &[], 7)).len()), [2, 1]);
}

#[test]
fn battles_end_by_running_and_by_the_round_limit() {
    let project = with_dummy(BITES);
    assert_eq!(play(&project, &["run"], 1).1, Some(Outcome::Ran));
    let trapped = tuned(project, &[("encounters/dummy.can_run", "false"), ("encounters/dummy.round_limit", "2")]);
    assert_eq!(deeds(play(&trapped, &["run"], 9)), "- bite attack bite");
    assert_eq!(play(&trapped, &["run"], 9).1, Some(Outcome::Draw));
}

#[test]
fn careful_play_beats_plain_attacking() {
    let (project, mut matchup) = (template("blank"), matchup("encounters/skeleton"));
    matchup.lineup.level = Some(2);
    let attacking = odds_of(&project, &matchup).win();
    matchup.lineup.tactics = Tactics::Careful;
    assert!(odds_of(&project, &matchup).win() > attacking + 0.2);
}

#[test]
fn new_items_work_at_once() {
    for name in ["blank", "classic"] {
        let mut project = template(name);
        for kind in [Kind::Hero, Kind::Monster, Kind::Encounter, Kind::Skill, Kind::Status] {
            let key = project.free_key(kind, "new");
            project.put_item(key, kind.starter(&project));
            assert_eq!(check_items(&project, [key]), [], "{name}");
        }
        assert!(odds_of(&project, &matchup("monsters/new")).win() > 0.5);
    }
}

#[test]
fn mistakes_are_named() {
    let cases = [
        ("skills/bite.effects.0.amount", "\"user.powr\"", "did you mean `power`"),
        ("skills/fire.cost", "{ \"power\": 1 }", "`power` is not a spendable stat"),
        ("monsters/rat.stats.hp", "0", "`hp` must be at least 1"),
        ("heroes/hero.growth.hp", "\"10 / (level - 7)\"", "no value at level 7"),
        ("encounters/rats.monsters", "[]", "needs a monster"),
    ];
    for (field, value, expected) in cases {
        let key = field.split('.').next().unwrap().parse().unwrap();
        let problems = check_items(&tuned(template("blank"), &[(field, value)]), [key]);
        assert!(problems.iter().any(|it| it.is_error() && it.message.contains(expected)), "{problems:?}");
    }
}
