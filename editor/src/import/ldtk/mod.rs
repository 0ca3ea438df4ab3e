//! LDtk projects: each level of each world becomes a map.

mod entities;
mod level;
mod model;
mod tilesets;

use std::path::Path;

use model::{Level, Root};
use undercroft_engine::limits::CELL_SIDE;
use undercroft_engine::value::Color;

use super::draft::Draft;
use super::files::{self, in_file};

pub(super) fn read(draft: &mut Draft, path: &Path) -> Result<(), String> {
    read_project(draft, path).map_err(in_file(path))
}

fn read_project(draft: &mut Draft, path: &Path) -> Result<(), String> {
    let Root { default_grid_size, defs, levels, worlds } = files::parse_json(&files::read_text(path)?)?;
    let levels = levels.into_iter().chain(worlds.into_iter().flat_map(|world| world.levels));
    let levels = levels.map(|level| with_layers(level, path)).collect::<Result<Vec<_>, _>>()?;
    let in_level = |level: &Level, cause| format!("in the level `{}`: {cause}", level.identifier);
    // Every map and entity is named first, as entities refer to each other across levels.
    let start = |level| level::start(draft, level, default_grid_size).map_err(|cause| in_level(level, cause));
    let maps = levels.iter().map(start).collect::<Result<Vec<_>, _>>()?;
    let names = entities::Directory::new(levels.iter().zip(&maps));
    let mut tilesets = tilesets::Tilesets::read(draft, &defs, path)?;
    for (level, mut map) in levels.iter().zip(maps) {
        let mut reader = level::Reader { draft, map: &mut map, tilesets: &mut tilesets, defs: &defs, names: &names };
        reader.read(level, path).map_err(|cause| in_level(level, cause))?;
        draft.maps.push(map);
    }
    Ok(())
}

/// A level with its layers, which may be in a file of its own.
fn with_layers(level: Level, project: &Path) -> Result<Level, String> {
    let (None, Some(file)) = (&level.layer_instances, &level.external_rel_path) else { return Ok(level) };
    let path = files::beside(project, file);
    files::read_text(&path).and_then(|text| files::parse_json(&text)).map_err(in_file(&path))
}

/// The side of a cell, unless it is out of range.
fn checked_grid(side: i32) -> Result<i32, String> {
    let fits = (1..=CELL_SIDE).contains(&side);
    fits.then_some(side).ok_or_else(|| format!("a grid is from 1 to {CELL_SIDE} pixels, but this is {side}"))
}

/// A colour written `#RRGGBB`; anything else is black.
fn color(text: &str) -> Color {
    Color::rgb(u32::from_str_radix(text.trim_start_matches('#'), 16).unwrap_or(0) & 0xff_ffff)
}
