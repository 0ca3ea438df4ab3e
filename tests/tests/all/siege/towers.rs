//! What towers cost and do.

use undercroft_engine::content::{Ailment, Group, Projectile, Status, Targeting, Tower, TowerLevel};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::siege::{Order, Refusal, play_out};
use undercroft_engine::value::Table;

use super::arena::*;

const PLOT: Cell = Cell::new(2, 1);

fn road(change: impl FnOnce(&mut TowerLevel)) -> Project {
    let mut project = arena("Shortest", &["A########X", "..o......."]);
    plain_tower(&mut project, change);
    project
}

/// Four enemies a cell apart, the third of them an orc and the second beside the plot, when a tower goes up.
fn file_past(change: impl FnOnce(&mut TowerLevel)) -> Rules {
    let mut project = road(change);
    let monsters = ["creep-slime", "creep-slime", "creep-orc", "creep-slime"];
    let groups =
        monsters.into_iter().zip(0..).map(|(monster, place)| Group { start: 25 * place, ..group(monster, 1, 1) });
    edit_siege(&mut project, |siege| siege.waves[0].groups = groups.collect());
    let mut rules = Rules::new(project);
    rules.run(76);
    rules.build(PLOT.x, PLOT.y).unwrap();
    rules
}

/// Who is hurt by the next tick.
fn hurt(mut rules: Rules) -> Vec<usize> {
    rules.run(1);
    let enemies = rules.defence.enemies.iter().enumerate();
    enemies.filter(|(_, enemy)| enemy.health < enemy.most_health).map(|(index, _)| index).collect()
}

fn afflicted(status: Status, ticks: u32) -> Project {
    let ailments = vec![Ailment { status: "test".into(), ticks, ..Ailment::default() }];
    let mut project = road(|level| (level.ailments, level.range, level.reload) = (ailments, 500, 10_000));
    project.put("test".into(), status);
    project
}

fn built(project: Project, ticks: u32) -> Rules {
    let mut rules = Rules::new(project);
    rules.build(PLOT.x, PLOT.y).unwrap();
    rules.run(ticks);
    rules
}

#[test]
fn each_targeting_picks_its_enemy() {
    let wanted = [(Targeting::First, 0), (Targeting::Nearest, 1), (Targeting::Strongest, 2), (Targeting::Last, 3)];
    for (targeting, enemy) in wanted {
        let mut rules = file_past(|_| ());
        rules.order(Order::Aim { at: PLOT, targeting }).unwrap();
        assert_eq!(hurt(rules), [enemy], "{targeting:?}");
    }
}

#[test]
fn range_and_splash_are_distances() {
    assert_eq!(hurt(file_past(|level| level.range = 49)), [0; 0]);
    assert_eq!(hurt(file_past(|level| level.range = 51)), [1]);
    assert_eq!(hurt(file_past(|level| (level.range, level.splash) = (51, 50))), [0, 1, 2]);
}

#[test]
fn a_tower_fires_once_a_reload_and_a_beaten_enemy_pays() {
    let mut rules = built(road(|level| level.range = 500), 30);
    assert_eq!(rules.healths(), [30]);
    rules.run(1);
    assert_eq!(rules.healths(), [20]);
    rules.run(60);
    assert_eq!((rules.defence.beaten, rules.defence.gold), (1, 1000 - 50 + 15));
}

#[test]
fn a_projectile_hurts_only_when_it_arrives() {
    let projectile = Some(Projectile { sprite: "shot-ice".into(), speed: 10 });
    let mut rules = built(road(|level| level.projectile = projectile), 8);
    assert_eq!(rules.healths(), [40]);
    rules.run(4);
    assert_eq!(rules.healths(), [30]);
}

#[test]
fn a_status_slows_or_freezes_for_its_ticks() {
    for (pace, walked) in [(100, 100), (25, 70), (0, 60)] {
        assert_eq!(built(afflicted(Status { pace, ..Status::default() }, 20), 51).spot(0), (25 + walked, 25));
    }
}

#[test]
fn poison_hurts_each_turn_unless_the_monster_is_immune() {
    let mut project = afflicted(Status { damage: "user.max.hp / 10".into(), ..Status::default() }, 150);
    assert_eq!(built(project.clone(), 200).healths(), [40 - 10 - 4 - 4]);
    edit_slime(&mut project, |slime| slime.immune = vec!["test".into()]);
    assert_eq!(built(project, 200).healths(), [30]);
}

#[test]
fn damage_is_a_formula_that_elements_change() {
    let mut project = road(|level| (level.damage, level.element) = ("enemy.hp / 4 + wave".into(), Some("ice".into())));
    edit_slime(&mut project, |slime| slime.elements = Table(vec![("ice".into(), 200)]));
    assert_eq!(built(project, 1).healths(), [40 - 22]);
}

#[test]
fn a_formula_that_fails_names_its_tower() {
    let fault = play_out(&road(|level| level.damage = "5 + 1 / (enemy.hp - 35)".into()), classic(), 0).unwrap_err();
    assert_eq!(fault.to_string(), "towers/classic: levels.0.damage: it divides by zero");
}

#[test]
fn upgrades_cost_gold_and_selling_returns_a_share_of_it_all() {
    let mut project = road(|_| ());
    project.edit(classic(), |tower: &mut Tower| {
        tower.levels.push(TowerLevel { cost: 150, damage: "25".into(), ..tower.levels[0].clone() })
    });
    edit_siege(&mut project, |siege| siege.gold = 200);
    let mut rules = built(project, 0);
    assert_eq!(rules.build(PLOT.x, PLOT.y), Err(Refusal::NoPlot));
    rules.order(Order::Upgrade { at: PLOT }).unwrap();
    assert_eq!(rules.order(Order::Upgrade { at: PLOT }), Err(Refusal::Impossible));
    rules.run(1);
    assert_eq!((rules.healths(), rules.defence.gold), (vec![15], 0));
    rules.order(Order::Sell { at: PLOT }).unwrap();
    assert_eq!(rules.defence.gold, 140);
    rules.build(PLOT.x, PLOT.y).unwrap();
    assert_eq!(rules.order(Order::Upgrade { at: PLOT }), Err(Refusal::TooDear));
}
