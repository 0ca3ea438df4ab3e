use std::sync::Arc;

use undercroft_engine::check::Problem;
use undercroft_engine::content::{Map, Role};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::geometry::{Cell, Direction};
use undercroft_engine::project::Project;
use undercroft_engine::proof;
use undercroft_tests::template;

use super::sketch::{CHEST, DOOR, Floor, KEY, map, portal, world};

pub fn told(project: &Project) -> Vec<String> {
    let tell =
        |problem: Problem| format!("{}: {}", if problem.is_error() { "error" } else { "warning" }, problem.message);
    proof::problems(project).into_iter().map(tell).collect()
}

fn errors(project: &Project) -> Vec<String> {
    told(project).into_iter().filter(|problem| problem.starts_with("error")).collect()
}

pub fn start(drawing: &str, roles: &[(char, &str)], files: &[(&str, &str)]) -> Project {
    let mut project = world(files);
    let usual = [('c', CHEST), ('d', CHEST), ('k', KEY), ('l', KEY), ('A', DOOR), ('B', DOOR), ('C', DOOR)];
    let usual = usual.into_iter().filter(|(name, _)| roles.iter().all(|(other, _)| other != name));
    project.put("start".into(), map(drawing, &usual.chain(roles.iter().copied()).collect::<Vec<_>>()));
    project
}

pub fn intend(project: &mut Project, name: &str) {
    project.edit::<Map, _>("start".into(), |map| {
        Arc::make_mut(&mut map.objects).iter_mut().for_each(|object| object.intended |= &*object.name == name);
    });
}

pub fn person(commands: &str) -> String {
    format!(r#"Actor(pages: [(sprite: "person", commands: [{commands}])])"#)
}

pub const NONE: [&str; 0] = [];
const LOST_CHEST: [&str; 1] = ["error: the chest `c` can't be reached from the start"];

#[test]
fn the_templates_are_proven() {
    for name in undercroft_content::TEMPLATES.iter().map(|template| template.name) {
        assert_eq!(told(&template(name)), NONE, "{name}");
    }
}

#[test]
fn a_chest_behind_a_wall_or_another_chest_is_an_error_at_its_cell_unless_intended() {
    assert_eq!(told(&start("S..c", &[], &[])), NONE);
    assert_eq!(told(&start("S.d.c", &[], &[])), LOST_CHEST);
    let mut project = start("S.#.c", &[], &[]);
    assert_eq!(told(&project), LOST_CHEST);
    assert_eq!(proof::problems(&project)[0].cell, Some(Cell::new(4, 0)));
    let shaded: Vec<_> = proof::cut_off(&project, "start".into()).iter().map(|(cell, ())| cell).collect();
    assert_eq!(shaded, [Cell::new(3, 0)]);
    intend(&mut project, "c");
    assert_eq!(told(&project), NONE);
}

#[test]
fn a_map_is_an_error_behind_a_blocked_portal_and_a_warning_with_nothing_leading_to_it() {
    let mut project = start("S.#p", &[('p', &portal("cellar", "m"))], &[]);
    project.put("cellar".into(), map("m.c", &[('c', CHEST)]));
    project.put("sketch".into(), map("m.#.c", &[('c', CHEST)]));
    let unused = "warning: nothing leads to this map from the title screen";
    let blocked = "error: the portal `p` can't be reached from the start";
    assert_eq!(told(&project), [unused, blocked, "error: this map can't be reached from the start"]);
    assert_eq!(proof::cut_off(&project, "sketch".into()).iter().count(), 1);
    intend(&mut project, "p");
    assert_eq!(told(&project), [unused]);
}

#[test]
fn a_person_who_can_never_be_talked_to_is_a_warning() {
    let mut project = start("S.#n", &[('n', &person("Heal"))], &[]);
    assert_eq!(told(&project), ["warning: the party can never get next to `n`, so its commands never run"]);
    intend(&mut project, "n");
    assert_eq!(told(&project), NONE);
    assert_eq!(told(&start("S.#n", &[('n', &person(""))], &[])), NONE);
    let mut shop = start("S.#n", &[('n', &person("Heal"))], &[]);
    let counter = map("..u", &[('u', "Actor(pages: [(commands: [Heal])])")]).objects[0].clone();
    shop.edit("start".into(), |map: &mut Map| Arc::make_mut(&mut map.objects).push(counter));
    assert_eq!(told(&shop), NONE);
}

#[test]
fn an_arrival_inside_a_wall_is_an_error() {
    let mut project = start("S.p", &[('p', &portal("cellar", "q"))], &[]);
    project.put("cellar".into(), map("#q#", &[('q', &portal("start", "p"))]));
    assert_eq!(errors(&project)[0], "error: the party would arrive inside a wall at `q`");
    let mut project = start("S#.", &[], &[]);
    project.edit::<Map, _>("start".into(), |map| Arc::make_mut(&mut map.objects)[0].at.x = 1);
    assert_eq!(told(&project), ["error: the party would arrive inside a wall at `S`"]);
}

#[test]
fn the_party_arrives_below_else_right_above_left_and_never_in_a_pocket() {
    let arrival = |drawing| {
        let map = map(drawing, &[('p', &portal("start", "S")), ('c', CHEST)]);
        proof::arrival(&world(&[]), &map, "p".into()).unwrap().1
    };
    assert_eq!(arrival("c.. .p. ..."), Direction::Down);
    assert_eq!(arrival("... .p. .c."), Direction::Right);
    assert_eq!(arrival("c.. .p# .#."), Direction::Up);
    assert_eq!(arrival("c## .p. #.#"), Direction::Left);
}

#[test]
fn one_key_two_doors_and_the_second_key_behind_one_names_the_losing_order() {
    let mut project = start("l.A.Sk.B.c", &[], &[]);
    let strands = "error: spending items/key on `B` first strands the player: the key `l` can no longer be reached";
    assert_eq!(told(&project), [strands]);
    assert_eq!(proof::problems(&project)[0].cell, Some(Cell::new(7, 0)));
    intend(&mut project, "B");
    assert_eq!(told(&project), NONE);
    assert_eq!(told(&start("A.lSk.B.c", &[], &[])), NONE);
    assert_eq!(told(&start("Sk.A.l.B.c", &[], &[])), NONE);
}

#[test]
fn a_longer_losing_order_is_named_up_to_its_fatal_door() {
    let project = start("p.m.C.Skl.A.B.c", &[('m', KEY), ('p', &portal("start", "S"))], &[]);
    let strands =
        "error: spending items/key on `A`, then `B` strands the player: the portal `p` can no longer be reached";
    assert_eq!(told(&project), [strands]);
}

#[test]
fn a_choice_between_treasures_is_only_a_warning_and_too_few_keys_an_error() {
    let choice = told(&start("d.A.Sk.B.c", &[], &[]));
    assert!(choice.len() == 1 && choice[0].starts_with("warning") && choice[0].ends_with("for good"), "{choice:?}");
    assert_eq!(errors(&start("Sk.A.B.c", &[], &[])), LOST_CHEST);
    assert_eq!(errors(&start("S.A.k.c", &[], &[])), LOST_CHEST);
    let lasting = r#"Door(key: "key", spends_key: false)"#;
    assert_eq!(told(&start("Sk.A.B.c", &[('A', lasting), ('B', lasting)], &[])), NONE);
}

#[test]
fn a_losing_order_that_may_be_impossible_to_play_is_only_a_warning() {
    let seller = r#"Actor(pages: [(when: "flag.paid"), (when: "gold > 99", commands: [Give(items: ["key"]), SetFlag(flag: "paid")])])"#;
    let problems = told(&start("l.A.Sn.B.c", &[('n', seller)], &[]));
    assert!(problems.len() == 1 && problems[0].starts_with("warning: if events allow"), "{problems:?}");
    let giver = seller.replace(r#"when: "gold > 99", "#, "");
    assert!(errors(&start("l.A.Sn.B.c", &[('n', &giver)], &[]))[0].contains("on `B` first strands"));
}

#[test]
fn keys_come_from_events_shops_loot_monsters_and_heroes() {
    let files = [
        ("shops/s.ron", r#"Shop(wares: ["key"])"#),
        ("shops/empty.ron", "Shop()"),
        ("loot/inner.ron", r#"Loot(rows: [(weight: 1, prize: Item(item: "key"))])"#),
        ("loot/outer.ron", r#"Loot(rows: [(weight: 1, prize: Table(loot: "inner"))])"#),
        ("monsters/m.ron", r#"Monster(loot: "outer")"#),
        ("encounters/e.ron", r#"Encounter(monsters: ["m"])"#),
        ("heroes/h.ron", r#"Hero(equipment: ["key"])"#),
        ("events/gift.ron", r#"Event(commands: [Give(items: ["key"]), Call(event: "gift")])"#),
    ];
    let with = |commands| errors(&start("nS.A.B.c", &[('n', &person(commands))], &files));
    for commands in [
        r#"Give(items: ["key"])"#,
        r#"Give(loot: "outer")"#,
        r#"Shop(shop: "s")"#,
        r#"Battle(encounter: "e")"#,
        r#"Join(hero: "h")"#,
        r#"Call(event: "gift"), Vanish"#,
        r#"Join(hero: "none"), If(when: "party.none", then: [Give(items: ["key"])])"#,
        r#"If(when: "not flag.x", then: [Give(items: ["key"]), SetFlag(flag: "x")], otherwise: [SetFlag(flag: "x", on: false)])"#,
    ] {
        assert_eq!(with(commands), NONE, "{commands}");
    }
    for commands in [
        r#"Shop(shop: "empty")"#,
        r#"Give(items: ["key"]), Vanish"#,
        r#"If(when: "not flag.x", then: [Give(items: ["key"]), SetFlag(flag: "x")])"#,
        r#"If(when: "party.h", then: [Give(items: ["key"])])"#,
    ] {
        assert_eq!(with(commands), LOST_CHEST, "{commands}");
    }
}

#[test]
fn teleports_changed_tiles_flags_and_variables_are_followed() {
    let with = |commands| errors(&start("nS.#m.c", &[('n', &person(commands))], &[]));
    let teleport = r#"Teleport(to: Map(map: "start", marker: "m"))"#;
    let counted = |value| format!(r#"Set(variable: "v", to: "{value}"), If(when: "var.v >= 3", then: [{teleport}])"#);
    let (increment, three, two) = (counted("var.v + 1"), counted("3"), counted("2"));
    for commands in [teleport, r#"ChangeTile(at: (3, 0), layer: "Ground", tile: "t:0,0")"#, &increment, &three] {
        assert_eq!(with(commands), NONE, "{commands}");
    }
    for commands in [r#"ChangeTile(at: (3, 0), layer: "Ground", tile: "t:1,0")"#, &two] {
        assert_eq!(with(commands), LOST_CHEST, "{commands}");
    }
    let guard = r#"Actor(pages: [(when: "not flag.pass", sprite: "guard")])"#;
    let escort = person(r#"Move(to: (4, 0))"#);
    assert_eq!(told(&start("nS.g..c", &[('g', guard), ('n', &escort)], &[])), NONE);
    let king = person(r#"SetFlag(flag: "pass")"#);
    assert_eq!(told(&start("nS.g.c", &[('g', guard), ('n', &king)], &[])), NONE);
    assert_eq!(errors(&start("S.g.c ###n#", &[('g', guard), ('n', &king)], &[])), LOST_CHEST);
    assert_eq!(told(&start("S.g.c", &[('g', &person("Vanish"))], &[])), NONE);
    assert_eq!(told(&start("S.g.c", &[('g', &person(r#"Move(actor: "g", to: (0, 0))"#))], &[])), NONE);
}

#[test]
fn a_victory_out_of_reach_is_an_error_and_a_portal_with_no_way_back_a_warning() {
    let boss = person("End()");
    assert_eq!(
        told(&start("S.#.b", &[('b', &boss)], &[])),
        ["error: the victory in `b` can't be reached from the start"]
    );
    let trap = start("bS.p#m.", &[('b', &boss), ('p', &portal("start", "m"))], &[]);
    assert_eq!(told(&trap), ["warning: beyond the portal `p` the game can't be won, and there is no way back"]);
}

#[test]
fn painted_floors_are_reached_through_generated_ones() {
    let dungeon =
        r#"Dungeon(floors: [(count: 5, layout: Generated(generator: "g")), (count: 1, layout: Painted(map: "lair"))])"#;
    let mut project = start("S.p", &[('p', r#"Portal(to: Dungeon(dungeon: "d"))"#)], &[("dungeons/d.ron", dungeon)]);
    let mut lair = map("u.#c", &[('u', "Portal(to: Up)"), ('c', CHEST)]);
    Arc::make_mut(&mut lair.objects)[0].name = "entrance".into();
    project.put("lair".into(), lair);
    assert_eq!(told(&project), LOST_CHEST);
}

#[test]
fn too_many_orders_give_a_warning_that_names_the_budget() {
    let doors: Vec<_> = ('A'..='R').chain('T'..='Z').collect();
    let keys: Vec<_> = ('a'..='m').collect();
    let row =
        |letters: &[char]| format!("{:#<52}", letters.iter().flat_map(|&letter| [letter, '#']).collect::<String>());
    let drawing = format!("{} S{} {}", row(&doors), ".".repeat(51), row(&keys));
    let roles: Vec<_> = doors.iter().map(|&door| (door, DOOR)).chain(keys.iter().map(|&key| (key, KEY))).collect();
    let problems = told(&start(&drawing, &roles, &[]));
    assert!(problems.len() == 1 && problems[0].starts_with("warning: it is unknown"), "{problems:?}");
    assert!(problems[0].contains("budget of 25"), "{problems:?}");
}

#[test]
fn a_chain_of_2000_maps_with_a_locked_door_each_is_proven() {
    let mut project = start("S.p", &[('p', &portal("0", "u"))], &[]);
    for number in 0..2000 {
        let (up, down) =
            (portal(&(number.max(1) - 1).to_string(), "p"), portal(&(number + 1).min(1999).to_string(), "u"));
        project.put(
            number.to_string().as_str().into(),
            map("u.k.A.p", &[('u', &up), ('k', KEY), ('A', DOOR), ('p', &down)]),
        );
    }
    assert_eq!(told(&project), NONE);
}

/// The chests and keys that a player has reached when they run out of moves, for every order of opening doors.
fn play_every_order(map: &Map, floor: &Floor, spent: usize, ends: &mut Vec<Vec<Cell>>) {
    let reached = floor.flood(map.object("S".into()).unwrap().at);
    let cells =
        |is: fn(&Role) -> bool| map.objects.iter().filter(move |object| is(&object.role)).map(|object| object.at);
    let keys: Vec<_> = cells(|role| matches!(role, Role::Key(_))).filter(|&cell| reached.has(cell)).collect();
    let doors = cells(|role| matches!(role, Role::Door(_))).filter(|&door| !floor.has(door) && reached.touches(door));
    let doors: Vec<_> = doors.filter(|_| keys.len() > spent).collect();
    if doors.is_empty() {
        ends.push(
            cells(|role| matches!(role, Role::Chest(_))).filter(|&chest| reached.touches(chest)).chain(keys).collect(),
        );
    }
    for door in doors {
        let mut opened = floor.clone();
        opened.set(door, true);
        play_every_order(map, &opened, spent + 1, ends);
    }
}

#[test]
fn on_random_maps_the_proof_agrees_with_playing_every_order() {
    let (mut dice, mut losses) = (Random::new(3), 0);
    for _ in 0..1500 {
        let mut cells = b"SklmABCcd#####.......".to_vec();
        (1..cells.len()).for_each(|index| cells.swap(index, dice.range(0, index as i64) as usize));
        let drawing = cells.chunks(7).map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ");
        let project = start(&drawing, &[('m', KEY)], &[]);
        let (map, mut ends) = (project.get::<Map>("start".into()).unwrap(), Vec::new());
        play_every_order(map, &Floor::of_map(&project, map), 0, &mut ends);
        let problems = proof::problems(&project);
        for object in map.objects.iter().filter(|object| matches!(object.role, Role::Chest(_) | Role::Key(_))) {
            let is_named = problems.iter().any(|problem| problem.cell == Some(object.at));
            assert_eq!(is_named, ends.iter().all(|end| !end.contains(&object.at)), "{drawing}");
        }
        let can_lose = ends.iter().any(|end| *end != ends[0]);
        assert_eq!(problems.iter().any(|problem| problem.message.starts_with("spending")), can_lose, "{drawing}");
        losses += usize::from(can_lose);
    }
    assert!(losses > 20, "{losses}");
}

#[test]
fn a_tile_changed_after_a_teleport_to_a_painted_floor_is_followed() {
    let dungeon = [("dungeons/d.ron", r#"Dungeon(floors: [(count: 1, layout: Painted(map: "vault"))])"#)];
    let with = |then: &str| {
        let mut project =
            start("nS", &[('n', &person(&format!(r#"Teleport(to: Dungeon(dungeon: "d")), {then}"#)))], &dungeon);
        let mut vault = map("u..#.c", &[('u', "Portal(to: Up)"), ('c', CHEST)]);
        Arc::make_mut(&mut vault.objects)[0].name = "entrance".into();
        project.put("vault".into(), vault);
        errors(&project)
    };
    assert_eq!(with(""), LOST_CHEST);
    assert_eq!(with(r#"ChangeTile(at: (3, 0), layer: "Ground", tile: "t:0,0")"#), NONE);
}
