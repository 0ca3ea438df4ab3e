//! When waves come, and how many of each get through.

use undercroft_engine::content::{Ailment, Group, Placement, Wave};
use undercroft_engine::geometry::Cell;
use undercroft_engine::party::Progress;
use undercroft_engine::play::Outcome;
use undercroft_engine::project::Project;
use undercroft_engine::siege::{Defender, Order, Refusal, Stage, Trial};
use undercroft_tests::template;

use super::arena::*;

fn two_waves() -> Project {
    let mut project = arena("Shortest", &["A##################X", "..o......o.........."]);
    let rats = Group { start: 5, ..group("creep-rat", 2, 20) };
    let second = Wave { gold: 7, ..wave(300, vec![group("creep-orc", 3, 10)]) };
    edit_siege(&mut project, |siege| siege.waves = vec![wave(10, vec![group("creep-slime", 2, 10), rats]), second]);
    project
}

fn trial(project: Project, defender: Defender) -> Trial {
    Trial::run(&Rules::new(project).stage(), defender, 0).unwrap()
}

#[test]
fn groups_overlap_and_a_wave_rests_after_the_last_enemy_of_the_one_before() {
    let mut rules = Rules::new(two_waves());
    let mut appears = |_: &u32| {
        let before = rules.defence.enemies.len();
        rules.run(1);
        rules.defence.enemies.len() > before
    };
    assert_eq!((1..400).filter(&mut appears).collect::<Vec<_>>(), [10, 15, 20, 35, 335, 345, 355]);
    assert_eq!(rules.stage().siege.schedule().collect::<Vec<_>>(), [10, 335]);
}

#[test]
fn calling_a_wave_early_pays_for_the_seconds_saved() {
    let mut rules = Rules::new(two_waves());
    rules.run(15);
    rules.order(Order::CallWave).unwrap();
    assert_eq!(rules.order(Order::CallWave), Err(Refusal::Impossible));
    rules.run(21);
    assert_eq!((rules.defence.enemies.len(), rules.defence.gold), (7, 1000 + 5 + 7));
}

#[test]
fn a_later_first_wave_brings_the_gold_of_those_before_and_its_own_health() {
    let mut project = two_waves();
    edit_siege(&mut project, |siege| {
        (siege.first_wave, siege.waits, siege.health) = (2, true, "enemy.hp * wave".into())
    });
    let mut rules = Rules::new(project);
    rules.run(1000);
    assert_eq!((rules.defence.gold, rules.defence.enemies.len()), (1000 + 4 * 15, 0));
    rules.order(Order::CallWave).unwrap();
    rules.run(1);
    assert_eq!(rules.healths(), [360]);
}

#[test]
fn a_trial_counts_the_leaks_of_every_wave_even_after_the_loss() {
    let mut project = two_waves();
    edit_siege(&mut project, |siege| siege.lives = 2);
    let trial = trial(project, Defender::Layout);
    assert_eq!((trial.outcome, trial.leaks), (Outcome::Lost, vec![4, 3]));
}

#[test]
fn a_layout_is_bought_in_order_as_gold_allows() {
    let mut project = two_waves();
    plain_tower(&mut project, |level| (level.damage, level.reload) = ("60".into(), 5));
    let place = |x| Placement { tower: classic(), at: Cell::new(x, 1), level: 1 };
    edit_siege(&mut project, |siege| (siege.gold, siege.layout) = (50, vec![place(5), place(9), place(2)]));
    let trial = trial(project, Defender::Layout);
    assert_eq!((trial.outcome, trial.leaks, trial.bought), (Outcome::Won, vec![0, 0], vec![place(9), place(2)]));
}

#[test]
fn the_bot_builds_at_the_bend_and_its_purchases_replay_as_a_layout() {
    let mut project = arena("Shortest", &["A####...o", "...o#....", "X####...."]);
    edit_siege(&mut project, |siege| siege.waves[0].groups[0].count = 12);
    let by_bot = trial(project.clone(), Defender::Bot);
    assert_eq!(by_bot.bought.iter().map(|placement| placement.at).collect::<Vec<_>>(), [Cell::new(3, 1)]);
    edit_siege(&mut project, |siege| siege.layout = by_bot.bought.clone());
    assert_eq!(trial(project, Defender::Layout), by_bot);
}

#[test]
fn enemies_frozen_for_good_make_a_draw() {
    let mut project = arena("Shortest", &["A##X", ".o.."]);
    let frozen = Ailment { status: "frozen".into(), ..Ailment::default() };
    plain_tower(&mut project, |level| (level.damage, level.ailments) = ("0".into(), vec![frozen]));
    edit_siege(&mut project, |siege| {
        (siege.gold, siege.layout) = (50, vec![Placement { tower: classic(), at: Cell::new(1, 1), level: 1 }])
    });
    assert_eq!(trial(project, Defender::Layout).outcome, Outcome::Draw);
}

#[test]
fn the_bot_usually_holds_the_samples_town_gate_and_nobody_does_without_towers() {
    let project = template("sample");
    let progress = Progress::new(&project);
    let stage = Stage::new(&project, "town-gate".into(), &progress).unwrap();
    let outcome = |defender, seed| Trial::run(&stage, defender, seed).unwrap().outcome;
    assert!((0..6).filter(|&seed| outcome(Defender::Bot, seed) == Outcome::Won).count() >= 4);
    assert_eq!(outcome(Defender::Layout, 0), Outcome::Lost);
}
