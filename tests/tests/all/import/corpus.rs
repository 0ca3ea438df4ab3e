//! Real files, compared with what Tiled draws.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use undercroft_editor::import::{Options, import};
use undercroft_engine::content::Map;
use undercroft_engine::geometry::{Cell, Direction, Point};
use undercroft_engine::play::{Button, Input, MemoryHost, Start, State};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{Solid, render};
use undercroft_tests::{outside, template};

use super::export::assert_survives;
use super::{Brought, difference, rasterized};

fn files(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let inside = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => files(&path, endings),
        Some(ending) if endings.iter().any(|wanted| ending == *wanted) => vec![path],
        _ => Vec::new(),
    };
    folder.read_dir().unwrap().flat_map(|entry| inside(entry.unwrap().path())).collect()
}

/// The names of a map's object and image layers, found without the importer.
fn other_layers(text: &str) -> Vec<String> {
    fn in_json(group: &serde_json::Value) -> Vec<String> {
        let named = |layer: &serde_json::Value| match layer["type"].as_str().unwrap() {
            "objectgroup" | "imagelayer" => vec![layer["name"].as_str().unwrap().to_owned()],
            _ => in_json(layer),
        };
        group["layers"].as_array().into_iter().flatten().flat_map(named).collect()
    }
    let tags = text.split('<').filter(|tag| tag.starts_with("objectgroup") || tag.starts_with("imagelayer"));
    let in_xml = tags.filter_map(|tag| Some(tag.split_once(" name=\"")?.1.split_once('"')?.0.to_owned()));
    serde_json::from_str(text).map_or_else(|_| in_xml.collect(), |map| in_json(&map))
}

#[test]
fn every_orthogonal_map_matches_tiled() {
    let Some(corpus) = outside("UNDERCROFT_CORPUS") else { return };
    let compare = |path: &PathBuf| {
        let text = std::fs::read_to_string(path).unwrap();
        if let Some(sort) =
            ["isometric", "hexagonal"].iter().find(|sort| text.contains(&format!("orientation=\"{sort}\" r")))
        {
            let refusal = import(&mut Project::default(), ".".as_ref(), path, &Options::default()).unwrap_err();
            return (!refusal.contains(&format!("{sort} maps"))).then_some(refusal);
        }
        let brought = Brought::new(Project::default(), path, &Options::default());
        // Tiled before 1.9 draws the forest wrongly, as it can't show a part of a picture.
        if !text.contains("tilesets") && !text.contains("<map") || path.ends_with("forest.tmx") {
            return None;
        }
        let theirs = rasterized(path, &other_layers(&text))?;
        Some(format!("{}: {}", path.display(), difference(&brought.render(), &theirs)?))
    };
    let all = files(&corpus.join("tiled"), &["tmx", "tmj", "json", "tsx"]);
    assert!(all.len() > 30);
    assert_eq!(all.par_iter().filter_map(compare).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_forest_is_cut_from_its_atlas() {
    let Some(corpus) = outside("UNDERCROFT_CORPUS") else { return };
    let forest =
        Brought::new(Project::default(), &corpus.join("tiled/tiled-examples/forest/forest.tmx"), &Options::default());
    let (picture, atlas) = (forest.render(), forest.project.picture("assets/squirrel.png".into()).unwrap());
    assert_eq!(picture.get(Point::new(4 * 16 + 5, 10 * 16 + 9)), atlas.get(Point::new(1 + 5, 1 + 9)));
    assert_eq!(picture.get(Point::new(4 * 16 + 5, 10 * 16 - 1)).0[3], 0);
}

#[test]
fn every_ldtk_project_imports() {
    let Some(corpus) = outside("UNDERCROFT_CORPUS") else { return };
    let projects = files(&corpus.join("ldtk"), &["ldtk"]);
    assert!(projects.len() >= 8);
    for path in projects {
        let brought = Brought::new(Project::default(), &path, &Options::default());
        for (id, map) in brought.project.all::<Map>() {
            let is_drawn = render(&brought.project, map, true).unwrap().pixels().iter().any(|pixel| pixel >> 24 != 0);
            assert!(is_drawn, "{id} of {}", path.display());
        }
        brought.assert_saves();
    }
}

#[test]
fn real_maps_match_in_tiled_after_export() {
    let Some(corpus) = outside("UNDERCROFT_CORPUS") else { return };
    let maps = [
        "tiled/tuxemon/maps/gaming_hall.tmx",
        "tiled/tiled-examples/sewers.tmx",
        "tiled/tiled-examples/perspective_walls.tmx",
        "tiled/tiled-examples/forest/forest.tmx",
        "ldtk/samples/Typical_TopDown_example.ldtk",
        "ldtk/samples/Test_file_for_API_showing_all_features.ldtk",
    ];
    for name in maps {
        let brought = Brought::new(Project::default(), &corpus.join(name), &Options::default());
        assert_survives(&brought.project, brought.imported.created[0].id.into());
    }
}

#[test]
fn a_tuxemon_town_can_be_walked_around() {
    let Some(corpus) = outside("UNDERCROFT_CORPUS") else { return };
    let town = Brought::new(template("blank"), &corpus.join("tiled/tuxemon/maps/taba_town.tmx"), &Options::default());
    let (project, solid, mut host) = (&town.project, Solid::of(&town.project, town.map()), MemoryHost::default());
    assert!(solid.at(Cell::new(21, 13)) && solid.at(Cell::new(22, 33)) && !solid.at(Cell::new(22, 32)));
    let mut start = State::new(project, 1, Start::Item(town.imported.created[0]));
    (0..60).for_each(|_| start.tick(project, Default::default(), &mut host));
    let at = |state: &State| state.world().unwrap().hero().at;
    // Every step from every cell that the hero gets to, until well away from the start.
    let (mut seen, mut waiting, mut bumps) = (BTreeSet::from([at(&start)]), VecDeque::from([start]), 0);
    while let Some(state) = waiting.pop_front().filter(|_| seen.len() < 300) {
        let buttons = [Button::Up, Button::Down, Button::Left, Button::Right];
        for (button, way) in
            buttons.into_iter().zip([Direction::Up, Direction::Down, Direction::Left, Direction::Right])
        {
            let (mut next, from) = (state.clone(), at(&state));
            for _ in 0..40 {
                let input = if at(&next) == from { Input::of(&[button]) } else { Input::default() };
                next.tick(project, [input, Input::default()], &mut host);
            }
            assert_eq!(at(&next), if solid.at(from.step(way)) { from } else { from.step(way) });
            bumps += usize::from(at(&next) == from);
            waiting.extend(seen.insert(at(&next)).then_some(next));
        }
    }
    assert!(seen.len() >= 300 && bumps > 20, "{} cells from {:?}, {bumps} bumps", seen.len(), seen.first());
    assert!(
        seen.iter().any(|cell| (22..40).contains(&cell.x) && (15..33).contains(&cell.y)),
        "the town was not reached"
    );
}
