use std::sync::Arc;

use undercroft_engine::content::{Chest, Destination, Map, Object, Place, Portal, Role};
use undercroft_engine::generate::Reroll;
use undercroft_engine::geometry::{Cell, Point, Rect};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::project::Project;
use undercroft_engine::proof;
use undercroft_engine::value::Id;
use undercroft_tests::template;

use super::generators::generator;
use super::sketch::{Floor, are_distinct};

fn within(area: Rect, cell: Cell) -> bool {
    area.contains(Point::new(cell.x, cell.y))
}

/// The blank project with `maps/made` generated.
fn with_generated(layout: &str) -> (Project, Id<Map>) {
    let (mut project, id) = (template("blank"), "made".into());
    let map = Reroll::new(&project, id, None).map(&project, &generator(&project, layout), 2, 99).unwrap();
    project.put(id, map);
    (project, id)
}

fn walkable_from(project: &Project, map: &Map, name: &str) -> Floor {
    let mut floor = Floor::of_map(project, map);
    map.objects.iter().filter(|object| matches!(object.role, Role::Door(_))).for_each(|door| floor.set(door.at, true));
    floor.flood(proof::arrival(project, map, name.into()).unwrap().0)
}

#[test]
fn pinned_cells_and_objects_survive_and_stay_connected() {
    for layout in ["maze", "rooms", "caves"] {
        let (mut project, id) = with_generated(layout);
        let (shrine, floor) = (Rect::new(1, 1, 4, 3), Tile::terrain("town".into(), "cobble".into()));
        let vault = Object { pinned: true, ..Object::new("vault", Cell::new(38, 28), Role::Chest(Chest::default())) };
        project.edit(id, |map| {
            for cell in map.size.cells().filter(|&cell| within(shrine, cell)) {
                map.layers[0].tiles.set(cell, Some(floor));
                map.layers[1].tiles.set(cell, None);
                map.pinned.set(cell, Some(()));
            }
            map.objects = Arc::new(vec![vault.clone()]);
        });
        let reroll = Reroll::new(&project, id, None);
        for seed in 0..25 {
            let map = reroll.map(&project, &generator(&project, layout), 2, seed).unwrap();
            let reached = walkable_from(&project, &map, "entrance");
            for cell in map.size.cells().filter(|&cell| within(shrine, cell)) {
                assert!(map.layers[0].tiles.get(cell) == Some(floor) && reached.has(cell), "{layout} {seed} {cell}");
            }
            assert_eq!(map.object("vault".into()), Some(&vault));
            assert!(map.objects.iter().all(|object| reached.touches(object.at)), "{layout} {seed}");
            assert!(are_distinct(map.objects.iter().map(|object| object.at)));
        }
    }
}

#[test]
fn generating_into_a_selection_changes_nothing_outside_it_and_cuts_nothing_off() {
    for layout in ["maze", "rooms", "caves"] {
        let (project, id) = with_generated("caves");
        let (old, area) = (project.get(id).unwrap(), Rect::new(10, 6, 24, 20));
        let selection = Cells::from_fn(old.size, |cell| within(area, cell).then_some(()));
        let reroll = Reroll::new(&project, id, Some(selection));
        for seed in 0..15 {
            let map = reroll.map(&project, &generator(&project, layout), 2, seed).unwrap();
            assert_eq!(map.size, old.size);
            assert_ne!(map.layers, old.layers);
            for cell in map.size.cells().filter(|&cell| !within(area, cell)) {
                assert!(
                    map.layers.iter().zip(&old.layers).all(|(new, old)| new.tiles.get(cell) == old.tiles.get(cell))
                );
            }
            assert!(old.objects.iter().all(|object| within(area, object.at) || map.objects.contains(object)));
            let reached = walkable_from(&project, &map, "entrance");
            assert!(map.objects.iter().all(|object| reached.touches(object.at)), "{layout} {seed}");
            let names: std::collections::BTreeSet<_> = map.objects.iter().map(|object| object.name).collect();
            assert_eq!(names.len(), map.objects.len());
        }
    }
}

#[test]
fn generating_again_keeps_the_links_of_other_maps_and_of_the_exit() {
    let (mut project, id) = with_generated("rooms");
    let home = Role::Portal(Portal { sprite: None, to: Destination::Map(Place { map: id, marker: "landing".into() }) });
    project.edit(id, |map| {
        let objects = Arc::make_mut(&mut map.objects);
        objects[1].role = home.clone();
        objects.push(Object::new("landing", Cell::new(0, 0), Role::default()));
        objects.push(Object::new("unused", Cell::new(0, 0), Role::default()));
    });
    let map = Reroll::new(&project, id, None).map(&project, &generator(&project, "caves"), 2, 1).unwrap();
    assert_eq!(map.object("exit".into()).unwrap().role, home);
    assert!(map.object("unused".into()).is_none());
    assert!(walkable_from(&project, &map, "landing").touches(map.object("exit".into()).unwrap().at));
}

#[test]
fn a_locked_layer_is_never_generated_over() {
    let (mut project, id) = with_generated("rooms");
    project.edit(id, |map| map.layers[1].locked = true);
    let refusal = Reroll::new(&project, id, None).map(&project, &generator(&project, "rooms"), 1, 1).unwrap_err();
    assert!(refusal.contains("is locked"), "{refusal}");
}
