//! What can be wrong with maps and tilesets beyond their single fields.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::Check;
use crate::content::{Map, Movement, Role, Terrain, Tileset};
use crate::geometry::{Cell, Size};
use crate::grid::{CHUNK, Cells, Tile, TileKind};
use crate::project::Project;

pub(crate) fn check_map(map: &Map, check: &mut Check<'_>) {
    for (index, layer) in map.layers.iter().enumerate() {
        let path = format!("layers.{index}.tiles");
        check_tiles(&layer.tiles, &path, check);
        if let Some(cell) = first_beyond(&layer.tiles, map.cells_of(layer)) {
            check.warn(path, format!("the tile at {cell} lies outside the map, and is never drawn"));
        }
    }
    check_objects(map, check);
    let painted = map.region_cells.values();
    for (index, region) in map.regions.iter().enumerate() {
        if !painted.contains(&region.name.name()) {
            check.warn(format!("regions.{index}"), format!("no cell is painted with the region `{}`", region.name));
        }
    }
}

/// Reports the first cell whose tile its tileset lacks.
pub(crate) fn check_tiles(tiles: &Cells<Tile>, path: &str, check: &mut Check<'_>) {
    let project = check.project;
    let is_lacking = |tile: &Tile| match (tile.kind, project.get(tile.tileset)) {
        (TileKind::Sheet { column, row, .. }, Some(tileset)) => {
            lacks(project, tileset, Cell::new(column.into(), row.into()))
        }
        _ => false,
    };
    let lacking: FxHashSet<_> = tiles.values().into_iter().filter(is_lacking).collect();
    if !lacking.is_empty()
        && let Some((cell, tile)) = tiles.iter().find(|(_, tile)| lacking.contains(tile))
        && let TileKind::Sheet { column, row, .. } = tile.kind
    {
        let message = format!("cell {cell} holds tile ({column}, {row}), which {} does not have", tile.tileset.key());
        check.warn(path, message).cell = Some(cell);
    }
}

/// A missing or broken picture is reported on its own.
fn lacks(project: &Project, tileset: &Tileset, tile: Cell) -> bool {
    let is_broken = tileset.image.is_some_and(|image| project.picture(image).is_none());
    !is_broken && !tileset.sheet_size(project).contains(tile) && tileset.pictures.iter().all(|own| own.tile != tile)
}

fn first_beyond(tiles: &Cells<Tile>, size: Size) -> Option<Cell> {
    let corners = tiles.all_chunks().map(|(at, _)| Cell::new(at.x * CHUNK, at.y * CHUNK));
    let at_edge = corners.filter(|&corner| !size.contains(corner + Cell::new(CHUNK - 1, CHUNK - 1)));
    let mut cells = at_edge.flat_map(|corner| Size::new(CHUNK, CHUNK).cells().map(move |cell| corner + cell));
    cells.find(|&cell| !size.contains(cell) && tiles.get(cell).is_some())
}

fn check_objects(map: &Map, check: &mut Check<'_>) {
    let mut fixtures = FxHashMap::default();
    for (index, object) in map.objects.iter().enumerate() {
        let (name, at, role) = (object.name, object.at, object.role.resolve(check.project));
        if !map.size.contains(at) {
            let message = format!("`{name}` is at {at}, outside the map, which is {} cells", map.size);
            let path = format!("objects.{index}.at");
            // Other tools let notes and areas lie beside the map, and nothing needs to reach those.
            if matches!(role, Role::Marker(_)) { check.warn(path, message) } else { check.error(path, message) }.cell =
                Some(at);
        }
        if matches!(role, Role::Chest(_) | Role::Portal(_) | Role::Door(_))
            && let Some(other) = fixtures.insert(at, name)
        {
            check.warn(format!("objects.{index}.at"), format!("`{name}` is on the same cell as `{other}`")).cell =
                Some(at);
        }
        let Role::Actor(actor) = &object.role else { continue };
        for (number, page) in actor.pages.iter().enumerate() {
            let Movement::Patrol { route } = &page.movement else { continue };
            let path = format!("objects.{index}.role.pages.{number}.movement");
            if route.is_empty() {
                check.warn(path, format!("`{name}` patrols a route with no stops")).cell = Some(at);
            } else if let Some(stop) = route.iter().find(|&&stop| !map.size.contains(stop)) {
                check.warn(path, format!("the route of `{name}` has a stop at {stop}, outside the map")).cell =
                    Some(at);
            }
        }
    }
}

pub(crate) fn check_tileset(tileset: &Tileset, check: &mut Check<'_>) {
    let project = check.project;
    if let Some(picture) = tileset.image.and_then(|image| project.picture(image))
        && tileset.sheet_size(project).area() == 0
    {
        check.warn("tile_size", format!("no tile of {} fits on a sheet of {}", tileset.tile_size, picture.size()));
        return;
    }
    let mut need = |path: String, tile: Cell| {
        if lacks(project, tileset, tile) {
            check.warn(path, format!("the tileset has no tile {tile}"));
        }
    };
    for (index, animation) in tileset.animations.iter().enumerate() {
        for (number, frame) in animation.frames.iter().enumerate() {
            need(format!("animations.{index}.frames.{number}.tile"), frame.tile);
        }
    }
    for (index, terrain) in tileset.terrains.iter().enumerate() {
        for (number, tile) in terrain.tiles.iter().enumerate() {
            need(format!("terrains.{index}.tiles.{number}.tile"), tile.tile);
        }
    }
    for (index, terrain) in tileset.terrains.iter().enumerate() {
        if let Some(message) = gaps(terrain) {
            check.warn(format!("terrains.{index}"), message);
        }
    }
    let mut seen = FxHashSet::default();
    for (index, own) in tileset.pictures.iter().enumerate() {
        if !Size::new(1 << 16, 1 << 16).contains(own.tile) {
            check.error(format!("pictures.{index}.tile"), "a tile's column and row must be from 0 to 65535");
        } else if !seen.insert(own.tile) {
            check.error(format!("pictures.{index}.tile"), format!("another picture is already tile {}", own.tile));
        }
    }
}

fn gaps(terrain: &Terrain) -> Option<String> {
    let (missing, all) = (terrain.missing_shapes().count(), terrain.layout.shapes().count());
    match missing {
        0 => None,
        _ if missing == all => Some(format!("the terrain `{}` has no tiles", terrain.name)),
        _ => {
            Some(format!("the terrain `{}` lacks {missing} of its {all} shapes; the most alike stand in", terrain.name))
        }
    }
}
