//! Maps as files: what `check` says of them, resizing, and merging in git.

use std::path::Path;
use std::process::Command;

use undercroft_engine::check::check;
use undercroft_engine::content::{Map, Rules, Tileset};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::Tile;
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{template, with_files};

fn messages(project: &Project) -> String {
    check(project).into_iter().map(|problem| problem.message + "\n").collect()
}

fn git(folder: &Path, arguments: &str) {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]);
    let output = git.args(arguments.split(' ')).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "git {arguments}: {output:?}");
}

#[test]
fn branches_that_add_maps_and_paint_different_chunks_merge() {
    let folder = tempfile::tempdir().unwrap();
    let (root, mut project) = (&folder.path().join("game"), template("blank"));
    project.put("field".into(), Map::starter(&project).resized(Size::new(96, 64), Cell::default()));
    Store::create(root, &project).unwrap();
    ["init -b base", "add .", "commit -m base"].into_iter().for_each(|arguments| git(root, arguments));
    // The chunks are neighbours and empty, which leaves git the least to go by.
    let strokes = [("left", Cell::new(31, 31), "path"), ("right", Cell::new(32, 0), "water")];
    let tile = |name: &str| Some(Tile::terrain("town".into(), name.into()));
    for (branch, cell, terrain) in strokes {
        git(root, &format!("checkout -b {branch} base"));
        let mut store = Store::open(root).unwrap();
        let mut project = store.saved().clone();
        project.edit("field".into(), |map: &mut Map| map.layers[0].tiles.set(cell, tile(terrain)));
        project.put(branch.into(), Map::starter(&project));
        store.save(&project).unwrap();
        ["add .", "commit -m paint"].into_iter().for_each(|arguments| git(root, arguments));
    }
    git(root, "merge --no-edit left");
    let merged = Store::open(root).unwrap().saved().clone();
    for (branch, cell, terrain) in strokes {
        assert_eq!(merged.get::<Map>("field".into()).unwrap().layers[0].tiles.get(cell), tile(terrain));
        assert!(merged.get::<Map>(branch.into()).is_some());
    }
    assert!(!check(&merged).iter().any(|problem| problem.is_error()), "{}", messages(&merged));
}

#[test]
fn resizing_moves_tiles_objects_and_routes_and_drops_no_object() {
    let text = r#"Map(size: (4, 4), layers: [(tiles: "\n@0,0\n<town> 1,0 . . 2,0\n")], objects: [
        (name: "guard", at: (0, 0), role: Actor(pages: [(movement: Patrol(route: [(1, 0)]))])),
        (name: "chest", at: (3, 3), role: Chest(sprite: "chest-1"))])"#;
    let mut project = with_files(template("blank"), &[("maps/yard.ron", text)]);
    let map = project.get::<Map>("yard".into()).unwrap().resized(Size::new(4, 5), Cell::new(2, 1));
    let left: Vec<_> = map.layers[0].tiles.iter().collect();
    assert_eq!(left, [(Cell::new(2, 1), Tile::sheet("town".into(), Cell::new(1, 0)))]);
    assert!(format!("{:?}", map.objects[0].role).contains("x: 3, y: 1"));
    project.put("yard".into(), map);
    assert!(messages(&project).contains("`chest` is at (5, 4), outside the map"));
}

#[test]
fn check_names_missing_tiles_and_unfinished_terrain() {
    let mut project = template("blank");
    assert!(!messages(&project).contains("tile"), "{}", messages(&project));
    let beyond = Tile::sheet("town".into(), Cell::new(40, 2));
    project.edit("start".into(), |map: &mut Map| map.layers[1].tiles.set(Cell::new(3, 4), Some(beyond)));
    project.edit("town".into(), |town: &mut Tileset| {
        town.terrains
            .iter_mut()
            .filter(|terrain| &*terrain.name == "cobble")
            .for_each(|cobble| cobble.tiles.truncate(13));
    });
    let said = messages(&project);
    assert!(said.contains("cell (3, 4) holds tile (40, 2), which tilesets/town does not have"), "{said}");
    assert!(said.contains("the terrain `cobble` lacks 3 of its 16 shapes"), "{said}");
}
