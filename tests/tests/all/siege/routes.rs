//! Shortest paths, towers in the way, and lanes that lead nowhere.

use pathfinding::prelude::bfs;
use proptest::prelude::*;
use undercroft_engine::content::{Ground, Group, Map, Region};
use undercroft_engine::geometry::{Cell, Direction};
use undercroft_engine::play::Outcome;
use undercroft_engine::siege::{Order, Refusal};

use super::arena::*;

#[test]
fn the_path_goes_round_a_new_tower_and_back_once_it_is_sold() {
    let mut rules = Rules::new(arena("Shortest", &["A+++X", ".+++."]));
    let straight = rules.route(0);
    rules.build(2, 0).unwrap();
    assert_eq!(rules.route(0), [(0, 0), (1, 0), (1, 1), (2, 1), (3, 1), (3, 0), (4, 0)]);
    rules.order(Order::Sell { at: Cell::new(2, 0) }).unwrap();
    assert_eq!(rules.route(0), straight);
}

#[test]
fn a_tower_that_would_seal_the_lane_is_refused() {
    let mut rules = Rules::new(arena("Shortest", &["A+++X", ".+++."]));
    rules.build(2, 0).unwrap();
    let before = rules.defence.clone();
    assert_eq!(rules.build(2, 1), Err(Refusal::Seals));
    assert_eq!(rules.defence, before);
}

#[test]
fn an_enemy_can_be_neither_walled_in_nor_built_on() {
    let mut project = arena("Shortest", &["A+++++X", "+.....+", "+++++++"]);
    plain_tower(&mut project, |level| level.range = 1);
    let mut rules = Rules::new(project);
    rules.run(60);
    assert_eq!(rules.build(3, 0), Err(Refusal::Occupied));
    rules.build(5, 0).unwrap();
    assert_eq!(rules.build(1, 0), Err(Refusal::Seals));
    rules.run(75);
    assert_eq!(rules.defence.enemies[0].heading(), Direction::Left, "it has turned back");
    rules.run(400);
    assert_eq!(rules.defence.lives, 9);
}

#[test]
fn each_entrance_leads_to_its_nearest_goal() {
    let mut project = arena("Shortest", &["X#A###B#Y"]);
    edit_siege(&mut project, |siege| {
        siege.waves[0].groups.push(Group { entrance: "B".into(), ..group("creep-rat", 1, 1) })
    });
    let mut rules = Rules::new(project);
    assert_eq!((rules.route(0), rules.route(1)), (vec![(2, 0), (1, 0), (0, 0)], vec![(6, 0), (7, 0), (8, 0)]));
    rules.run(51);
    assert_eq!(rules.defence.lives, 8);
}

#[test]
fn a_trail_has_no_plots_on_its_lane() {
    assert_eq!(Rules::new(arena("Trail", &["A+#", ".+#"])).build(1, 1), Err(Refusal::NoPlot));
}

#[test]
fn a_lane_can_be_a_region() {
    let mut project = arena("Shortest", &["A.X"]);
    project.edit("lane".into(), |map: &mut Map| {
        map.regions.push(Region { name: "ford".into(), ..Region::default() });
        map.region_cells.set(Cell::new(1, 0), Some("ford".into()));
    });
    edit_siege(&mut project, |siege| siege.lane.push(Ground::Region { region: "ford".into() }));
    assert_eq!(Rules::new(project).route(0), [(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn a_dead_end_ends_the_siege_all_the_same() {
    for routing in ["Trail", "Shortest"] {
        let mut rules = Rules::new(arena(routing, &["A##.#X"]));
        rules.run(60);
        assert_eq!((rules.outcome(), rules.defence.lives, rules.defence.gold), (Some(Outcome::Won), 10, 1000));
    }
}

#[test]
fn enemies_follow_a_lane_that_is_repainted_while_they_walk() {
    let mut rules = Rules::new(arena("Shortest", &["A###X", ".###."]));
    rules.run(10);
    rules.project.edit("lane".into(), |map: &mut Map| map.layers[1].tiles.set(Cell::new(2, 0), None));
    rules.run(66);
    assert_eq!(rules.spot(0), (125, 75));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(6), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn enemies_keep_to_cell_centres_at_any_speed(pace in 1..170_u32, cell in 7..64_u32) {
        let mut project = arena("Trail", &["A.###.", "###.#.", "....##"]);
        edit_slime(&mut project, |slime| slime.pace = pace);
        edit_siege(&mut project, |siege| siege.cell = cell);
        let mut rules = Rules::new(project);
        let (route, side) = (rules.route(0), cell as i32);
        for walked in (0..(route.len() as i32 - 1) * side).step_by(pace as usize) {
            rules.run(1);
            let (from, to) = (route[(walked / side) as usize], route[(walked / side) as usize + 1]);
            let along = |from: i32, to: i32| from * side + side / 2 + (to - from) * (walked % side);
            prop_assert_eq!(rules.spot(0), (along(from.0, to.0), along(from.1, to.1)));
        }
        rules.run(1);
        prop_assert_eq!(rules.defence.lives, 9);
    }

    #[test]
    fn however_the_player_builds_the_route_is_shortest_and_everyone_arrives(sites in prop::collection::vec((0..7, 0..5, 0..25_u32), 0..30)) {
        let mut project = arena("Shortest", &["++++++X", "+++++++", "A++++++", "+++++++", "+++Y+++"]);
        plain_tower(&mut project, |level| (level.range, level.cost) = (1, 1));
        edit_siege(&mut project, |siege| siege.waves[0].groups = vec![group("creep-slime", 9, 40)]);
        let mut rules = Rules::new(project);
        for (x, y, ticks) in sites {
            rules.run(ticks);
            let _refused_or_built = rules.build(x, y);
            let (field, defence) = (rules.stage().field, &rules.defence);
            let is_free = |cell: &Cell| field.is_lane(*cell) && defence.tower_at(*cell).is_none();
            let around = |cell: &Cell| Direction::ALL.map(|way| cell.step(way)).into_iter().filter(is_free).collect::<Vec<_>>();
            let oracle = bfs(&Cell::new(0, 2), around, |cell| field.is_goal(*cell));
            prop_assert_eq!(oracle.map(|way| way.len()), Some(rules.route(0).len()));
            prop_assert!(defence.enemies.iter().all(|enemy| is_free(&enemy.to)));
        }
        rules.run(1500);
        prop_assert_eq!(rules.defence.lives, 1);
    }
}
