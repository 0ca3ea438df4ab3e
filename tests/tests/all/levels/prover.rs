use std::sync::Arc;

use undercroft_engine::content::{Map, Tileset};
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::geometry::Cell;
use undercroft_engine::grid::Tile;
use undercroft_engine::project::Project;
use undercroft_engine::proof::{self, Prover};
use undercroft_tests::with_files;

use super::sketch::{CHEST, DOOR, KEY, map, portal, world};

fn town(words: &str) -> Map {
    let person = format!(r#"Actor(pages: [(sprite: "person", commands: [Say(text: "{words}"), Call(event: "e")])])"#);
    let roles =
        [('c', CHEST), ('k', KEY), ('A', r#"Prefab(prefab: "p")"#), ('n', &person), ('p', &portal("cellar", "q"))];
    map("S...#.c ....A.. n.k.#.p", &roles)
}

fn game() -> Project {
    let files = [
        ("prefabs/p.ron", &*format!("Prefab(role: {DOOR})")),
        ("events/e.ron", "Event()"),
        ("monsters/m.ron", "Monster()"),
    ];
    let mut project = world(&files);
    project.put("start".into(), town("Hello"));
    project.put(
        "cellar".into(),
        map("q...#.. ..B...c ....#..", &[('c', CHEST), ('B', DOOR), ('q', &portal("start", "p"))]),
    );
    project.put("sketch".into(), map("m...#.. ....... ....#..", &[]));
    project
}

fn paint(project: &mut Project, id: &str, cell: Cell, is_wall: bool) {
    let tile = Tile::sheet("t".into(), Cell::new(is_wall.into(), 0));
    project.edit::<Map, _>(id.into(), |map| map.layers[0].tiles.set(cell, Some(tile)));
}

#[test]
fn only_an_edit_that_may_change_the_verdict_makes_the_prover_search_again() {
    let (mut project, prover) = (game(), Prover::default());
    prover.problems(&project);
    project.put("start".into(), town("Good day"));
    paint(&mut project, "start", Cell::new(3, 0), true);
    paint(&mut project, "sketch", Cell::new(4, 1), true);
    let unread = [
        ("monsters/m.ron", r#"Monster(name: "Rat")"#),
        ("sprites/s.ron", "Sprite()"),
        ("tilesets/t.ron", "Tileset(solid: [(1, 0)], margin: 2)"),
        ("items/key.ron", r#"Item(name: "Key")"#),
    ];
    project = with_files(project, &unread);
    assert!(prover.remembers(&project));
    paint(&mut project, "start", Cell::new(3, 1), true);
    assert!(!prover.remembers(&project));
}

#[test]
fn after_any_edits_the_prover_answers_as_a_new_one_does() {
    let files = [
        ("prefabs/p.ron", "Prefab(role: Marker())"),
        ("prefabs/p.ron", r#"Prefab(role: Door(key: "key"))"#),
        ("prefabs/p.ron", "Prefab(role: Chest())"),
        ("events/e.ron", r#"Event(commands: [ChangeTile(at: (4, 0), tile: "t:0,0")])"#),
        ("events/e.ron", r#"Event(commands: [Move(to: (5, 0))])"#),
        ("events/e.ron", r#"Event(commands: [Shop(shop: "s")])"#),
        ("shops/s.ron", r#"Shop(wares: ["key"])"#),
        ("shops/s.ron", "Shop()"),
        ("shops/s.ron", "Shop(pays: 0)"),
        ("items/key.ron", "Item(price: 10)"),
        ("items/key.ron", "Item()"),
    ];
    let (mut dice, maps) = (Random::new(1), ["start", "cellar", "sketch"]);
    let mut roll = |count: usize| dice.range(0, count as i64 - 1) as usize;
    for _ in 0..20 {
        let (mut project, prover) = (game(), Prover::default());
        for _ in 0..60 {
            let (id, cell) = (maps[roll(3)], Cell::new(roll(7) as i32, roll(3) as i32));
            match roll(12) {
                0..=2 => project = with_files(project, &[files[roll(files.len())]]),
                3 => {
                    _ = project.edit::<Tileset, _>("t".into(), |set| set.solid = vec![Cell::new(1 + roll(2) as i32, 0)])
                }
                4 => _ = project.edit::<Map, _>(id.into(), |map| Arc::make_mut(&mut map.objects)[0].at = cell),
                _ => paint(&mut project, id, cell, roll(3) == 0),
            }
            let id = maps[roll(3)].into();
            assert_eq!(prover.cut_off(&project, id), proof::cut_off(&project, id));
            assert_eq!(prover.problems(&project), proof::problems(&project));
        }
    }
}
