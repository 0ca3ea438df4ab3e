use std::collections::BTreeSet;

use undercroft_engine::geometry::Cell;

use super::driver::{Player, yard};

fn actor(name: &str, at: (i32, i32), page: &str) -> String {
    format!(r#"(name: "{name}", at: {at:?}, role: Actor(pages: [(sprite: "rat_walk", step_ticks: 4, {page})])),"#)
}

fn trail(player: &mut Player, name: &str, ticks: u32) -> BTreeSet<Cell> {
    (0..ticks).map(|_| player.wait(1).cell_of(name)).collect()
}

#[test]
fn a_wanderer_stays_within_its_range() {
    let cells = trail(&mut yard(&actor("rat", (8, 8), "movement: Wander(range: 2)"), ""), "rat", 20_000);
    assert_eq!(cells.len(), 13);
    assert!(cells.iter().all(|cell| cell.distance(Cell::new(8, 8)) <= 2));
}

#[test]
fn a_patrol_goes_round_what_is_in_its_way_and_past_a_stop_that_it_cannot_reach() {
    let guard = actor("guard", (1, 5), "movement: Patrol(route: [(9, 5), (40, 40), (9, 1), (1, 5)])");
    let cells = trail(&mut yard(&guard, ""), "guard", 600);
    assert!([(9, 5), (9, 1), (1, 5)].iter().all(|&(x, y)| cells.contains(&Cell::new(x, y))), "{cells:?}");
    assert!(!cells.contains(&Cell::new(5, 5)));
}

#[test]
fn a_hunter_catches_the_party_once_it_sees_it() {
    let page =
        |sight| format!(r#"movement: Chase(sight: {sight}), trigger: Touch, commands: [SetFlag(flag: "a"), Vanish]"#);
    assert!(!yard(&actor("rat", (11, 11), &page(11)), "").wait(100).has_flag("a"));
    assert!(yard(&actor("rat", (11, 11), &page(12)), "").wait(100).has_flag("a"));
}

#[test]
fn a_coward_keeps_its_distance() {
    let mut player = yard(&actor("rat", (6, 5), "movement: Flee(sight: 3)"), "");
    assert_eq!(player.wait(100).cell_of("rat").distance(Cell::new(5, 5)), 4);
}

#[test]
fn nobody_in_a_crowd_shares_a_cell() {
    let movements = ["Wander(range: 9)", "Chase(sight: 20)", "Patrol(route: [(0, 0), (11, 11)])"];
    let one = |n: i32| actor(&format!("n{n}"), (n % 12, n / 12), &format!("movement: {}", movements[n as usize % 3]));
    let mut player = yard(&(0..48).map(one).collect::<String>(), "");
    for _ in 0..600 {
        let world = player.wait(1).world();
        let cells: BTreeSet<_> = world.area().people.iter().map(|it| it.walker.at).chain([world.hero().at]).collect();
        assert_eq!(cells.len(), 49);
    }
}
