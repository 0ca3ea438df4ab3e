//! Tiled's maps, tilesets and worlds, in XML or JSON.

mod backdrop;
mod data;
mod element;
mod groups;
mod json;
mod map;
mod objects;
mod terrain;
mod tileset;
mod xml;

use std::path::Path;

use element::Element;

use super::draft::Draft;
use super::files::{self, in_file};

/// Reads a map, a tileset, or all the maps of a world.
pub(super) fn read(draft: &mut Draft, path: &Path) -> Result<(), String> {
    let root = Element::read(path)?;
    let read = match root.sort() {
        "map" => map::read(draft, &root, path),
        "tileset" => tileset::read(draft, &root, path, &files::stem(path)).map(drop),
        "world" => read_world(draft, &root, path),
        _ => Err("it is not a Tiled map, tileset or world".into()),
    };
    read.map_err(in_file(path))
}

fn read_world(draft: &mut Draft, world: &Element, path: &Path) -> Result<(), String> {
    let name = files::stem(path);
    draft.notes.say(&name, "where the maps lie in the world is not kept; join them with portals");
    let patterns = world.all("patterns").map(|pattern| pattern.text("regexp"));
    draft.notes.list(&name, "maps that are found by a pattern must be imported one by one", patterns);
    world.all("maps").try_for_each(|entry| {
        let path = files::beside(path, entry.text("fileName"));
        map::read(draft, &Element::read(&path)?, &path).map_err(in_file(&path))
    })
}
