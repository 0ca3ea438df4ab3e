use undercroft_engine::check::{self, Severity};
use undercroft_engine::content::{Caves, Destination, Dungeon, Generator, Layout, Locks, Map, Role};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::generate::{self, Plan};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::value::{Id, Span};
use undercroft_engine::{proof, walk};
use undercroft_tests::{template, with_files};

use super::sketch::{Floor, are_distinct};

pub fn generator(project: &Project, id: &str) -> Generator {
    project.get::<Generator>(id.into()).unwrap().clone()
}

/// Walks a plan as a player would, taking each key before its door.
fn assert_promises(project: &Project, generator: &Generator, plan: &Plan, seed: u64) {
    let (size, apart) = (plan.size(), plan.entrance - plan.exit);
    assert!(generator.width.contains(size.width) && generator.height.contains(size.height), "seed {seed}");
    assert!(apart.x.abs().max(apart.y.abs()) >= generator.portal_distance, "seed {seed}");
    assert!(generator.chests.contains(plan.chests.len() as i32), "seed {seed}");
    let mut floor = Floor::of_rows(&plan.rows(project));
    let doors = plan.locks.iter().map(|lock| lock.door);
    let solid: Vec<_> =
        plan.chests.iter().map(|chest| chest.at).chain([plan.entrance, plan.exit]).chain(doors).collect();
    assert!(are_distinct(solid.iter().copied().chain(plan.locks.iter().map(|lock| lock.key))), "seed {seed}");
    for &cell in &solid {
        assert!(floor.has(cell), "seed {seed}: no ground under {cell}");
        floor.set(cell, false);
    }
    let (start, end) = (floor.arrival(plan.entrance), floor.arrival(plan.exit));
    for lock in &plan.locks {
        let reached = floor.flood(start);
        assert!(reached.has(lock.key) && reached.touches(lock.door) && !reached.has(end), "seed {seed}");
        floor.set(lock.door, true);
    }
    let reached = floor.flood(start);
    assert!(reached.has(end), "seed {seed}: the exit is cut off");
    assert!(plan.chests.iter().all(|chest| reached.touches(chest.at)), "seed {seed}: a chest is cut off");
}

#[test]
fn the_classic_maze_keeps_every_promise_on_2000_seeds() {
    let project = template("classic");
    let classic = generator(&project, "classic");
    let forty_to_100 = Span::new(40, 100);
    assert_eq!((classic.width, classic.height), (forty_to_100, forty_to_100));
    assert_eq!((classic.chests, classic.portal_distance), (Span::new(10, 50), 19));
    let (mut tiers, mut gold, mut items) = ([0.0; 6], 0.0, 0.0);
    for seed in 0..2000 {
        let plan = Plan::new(&project, &classic, 1, seed).unwrap();
        assert_promises(&project, &classic, &plan, seed);
        for chest in &plan.chests {
            let bounds = [20, 50, 100, 200, 500, 1000, 2000];
            assert!((bounds[chest.tier - 1]..=bounds[chest.tier]).contains(&chest.haul.gold));
            assert!(chest.haul.items.len() <= chest.tier);
            assert_eq!(chest.sprite, format!("chest-{}", chest.tier).as_str().into());
            tiers[chest.tier - 1] += 1.0;
            gold += f64::from(chest.haul.gold);
            items += chest.haul.items.len() as f64;
        }
    }
    let chests: f64 = tiers.iter().sum();
    assert!((chests / 2000.0 - 30.0).abs() < 1.0);
    assert!((gold / chests - 125.0).abs() < 4.0 && (items / chests - 0.935).abs() < 0.02, "{gold} {items} {chests}");
    for (count, chance) in tiers.into_iter().zip([0.5, 0.3, 0.1, 0.05, 0.03, 0.02]) {
        assert!((count / chests - chance).abs() < 0.007);
    }
}

#[test]
fn every_layout_keeps_the_same_promises_with_locked_doors() {
    let project = template("blank");
    for id in ["maze", "rooms", "caves"] {
        let locks = Some(Locks { count: Span::new(0, 3), ..Locks::default() });
        for generator in [generator(&project, id), Generator { locks, ..generator(&project, id) }] {
            for seed in 0..100 {
                let plan = Plan::new(&project, &generator, 1, seed).unwrap();
                assert_promises(&project, &generator, &plan, seed);
            }
        }
    }
}

#[test]
fn any_parameters_give_a_sound_map_or_a_message() {
    let (project, mut dice, mut made) = (template("blank"), Random::new(7), 0);
    for seed in 0..900 {
        let size = Size::new(dice.range(1, 24) as i32, dice.range(1, 24) as i32);
        let mut generator = generator(&project, ["maze", "rooms", "caves"][seed as usize % 3]).sized(size);
        generator.portal_distance = dice.range(2, 12) as i32;
        let mut numbers = Vec::new();
        walk::visit(&generator, &mut |spot| {
            numbers.extend(matches!(spot.value.shape(), walk::Shape::Int { .. }).then(|| spot.path()));
        });
        let path = &numbers[4 + dice.below(numbers.len() as u64 - 4) as usize];
        let value = [i64::MIN, -1, 0, 1, 2, 3, 8, 64, 100, 4096, i64::MAX][dice.below(11) as usize];
        path.get_mut(&mut generator).unwrap().set_int(value);
        if let Ok(plan) = Plan::new(&project, &generator, 1, seed) {
            assert_promises(&project, &generator, &plan, seed);
            made += 1;
        }
    }
    assert!(made > 200, "{made}");
}

#[test]
fn impossible_parameters_are_named() {
    let mut project = template("blank");
    let maze = generator(&project, "maze");
    let fault = |generator: &Generator| Plan::new(&project, generator, 1, 0).unwrap_err();
    assert_eq!(
        fault(&maze.sized(Size::new(10, 19))),
        "the entrance and the exit can't be 19 cells apart on a 10×19 map"
    );
    assert!(fault(&Generator { chests: Span::new(9000, 9000), ..maze.clone() }).starts_with("9000 chests can't"));
    assert!(fault(&maze.sized(Size::new(5000, 50))).contains("from 1 to 4096"));
    let rock = Layout::Caves(Caves { rock: 100, ..Caves::default() });
    assert!(fault(&Generator { layout: rock, ..maze.clone() }).contains("too little joined ground"));
    project.put("maze".into(), maze.sized(Size::new(8, 8)));
    let problems = check::check(&project);
    let problem =
        problems.iter().find(|problem| problem.file == FileId::Item("generators/maze".parse().unwrap())).unwrap();
    assert_eq!((problem.severity, problem.path.to_string().as_str()), (Severity::Error, "portal_distance"));
}

fn cell_of(map: &Map, name: &str) -> Cell {
    map.object(name.into()).unwrap().at
}

#[test]
fn a_classic_floor_has_rails_portals_and_arrivals_as_the_rules_say() {
    let project = template("classic");
    let theme = generator(&project, "classic").theme;
    for floor in (1..=12).chain([u32::MAX - 1]) {
        let map = generate::floor(&project, "classic".into(), floor, 5).unwrap();
        assert_eq!(map, generate::floor(&project, "classic".into(), floor, 5).unwrap());
        let tiles = &map.layers[0].tiles;
        for cell in map.size.cells().filter(|&cell| tiles.get(cell) != Some(theme.ground)) {
            let is_below_ground = tiles.get(cell - Cell::new(0, 1)) == Some(theme.ground);
            assert_eq!(tiles.get(cell), if is_below_ground { theme.rail } else { Some(theme.background) });
        }
        let leads = |name: &str| match &map.object(name.into()).unwrap().role {
            Role::Portal(portal) => Some(portal.to),
            _ => None,
        };
        assert_eq!(
            (leads("entrance"), leads("exit")),
            ((floor > 1).then_some(Destination::Up), Some(Destination::Down))
        );
        let walkable = Floor::of_map(&project, &map);
        let [start, end] = ["entrance", "exit"].map(|name| proof::arrival(&project, &map, name.into()).unwrap().0);
        assert_eq!(end, walkable.arrival(cell_of(&map, "exit")));
        assert!(walkable.flood(start).has(end));
    }
}

#[test]
fn a_theme_whose_tiles_are_marked_the_other_way_round_still_gives_the_planned_map() {
    let project = template("classic");
    let mut swapped = generator(&project, "classic");
    std::mem::swap(&mut swapped.theme.ground, &mut swapped.theme.background);
    let plan = Plan::new(&project, &swapped, 1, 3).unwrap();
    let map = Map { objects: Default::default(), ..plan.map(&project, &swapped) };
    let (planned, painted) = (Floor::of_rows(&plan.rows(&project)), Floor::of_map(&project, &map));
    assert!(map.size.cells().all(|cell| planned.has(cell) == painted.has(cell)));
}

#[test]
fn a_dungeon_takes_each_floor_from_its_run() {
    let dungeon = r#"Dungeon(way_out: (map: "start", marker: "start"), floors: [
        (count: 2, layout: Generated(generator: "caves"), loot: "supplies", sight: 4),
        (count: 1, layout: Painted(map: "start")),
        (count: 1, layout: Generated(generator: "maze")),
    ])"#;
    let project = with_files(template("blank"), &[("dungeons/short.ron", dungeon)]);
    let id: Id<Dungeon> = "short".into();
    let floor = |number| generate::floor(&project, id, number, 1);
    let first = floor(1).unwrap();
    assert!(first.object("entrance".into()).unwrap().role.is_solid(), "there is a way out");
    assert!(first.objects.iter().all(|object| !matches!(&object.role, Role::Chest(chest) if chest.gold > 0)));
    assert_eq!(first.sight, Some(4));
    assert_ne!(first.layers, floor(2).unwrap().layers);
    assert_eq!(floor(3).unwrap().layers, project.get::<Map>("start".into()).unwrap().layers);
    assert!(!floor(4).unwrap().object("exit".into()).unwrap().role.is_solid(), "the last floor has no way down");
    assert_eq!(floor(5).unwrap_err(), "dungeons/short has no floor 5");
    assert!(floor(0).is_err());
    assert!(check::check(&project).iter().any(|problem| problem.message.contains("needs an object named `entrance`")));
}
