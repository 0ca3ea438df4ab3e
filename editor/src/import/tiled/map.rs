//! A map and its layers.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use undercroft_engine::content::Layer;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::limits::{CELL_SIDE, LAYERS};
use undercroft_engine::value::Color;

use super::backdrop;
use super::data::{self, Block};
use super::element::Element;
use super::groups::Flat;
use super::objects::Objects;
use super::tileset::{Known, Numbering};
use crate::import::draft::{Draft, DraftLayer, DraftMap, checked_size};
use crate::import::files;
use crate::import::outline::{extent, pixel};

/// An infinite map grows by squares of this many cells.
const GROWTH: i32 = 16;

pub(super) fn read(draft: &mut Draft, source: &Element, path: &Path) -> Result<(), String> {
    match source.text("orientation") {
        "orthogonal" => {}
        "" => return Err(source.fault("it has no `orientation`, so it is not a Tiled map")),
        "staggered" => return Err(source.fault("staggered isometric maps can't be imported, only orthogonal ones")),
        other => return Err(source.fault(format!("{other:.40} maps can't be imported, only orthogonal ones"))),
    }
    let cell = Size::new(source.whole("tilewidth", 1..=CELL_SIDE)?, source.whole("tileheight", 1..=CELL_SIDE)?);
    let (mut layers, mut groups) = (Vec::new(), Vec::new());
    Flat::whole(source).gather(&mut layers, &mut groups)?;
    let bounds = bounds(source, &layers)?;
    let mut map = draft.new_map(&files::stem(path), [bounds.width.into(), bounds.height.into()], cell)?;
    map.map.background = source.color("backgroundcolor")?.map_or(Color::BLACK, |color| color.with_alpha(255));
    note_losses(draft, &map, source, &layers, &groups)?;
    let corner = Cell::new(bounds.x, bounds.y);
    if corner != Cell::default() {
        draft.notes.say(map.id.key(), format!("cells count from the top left, which was Tiled's cell {corner}"));
    }
    let mut known = Known::new();
    let tiles = Numbering::read(draft, source.all("tilesets"), path, &mut known)?;
    let mut objects = Objects::new(map.id.key(), path, &tiles, known);
    for flat in &layers {
        let mut layer = flat.layer();
        let moved = |axis: usize, cells: i32, cell: i32| flat.offset[axis] - f64::from(cells) * f64::from(cell);
        let shift = [moved(0, corner.x, cell.width), moved(1, corner.y, cell.height)];
        match flat.source.text("type") {
            "tilelayer" => {
                let (cells, has_gaps) = cells(data::blocks(flat.source, is_infinite(source))?, bounds, &tiles);
                let what = "cells that lie outside the map or whose tile no tileset has are left empty, in";
                draft.notes.list(map.id.key(), what, has_gaps.then_some(&layer.look.name));
                layer.drawn.push(layer.holding(cells));
            }
            "objectgroup" => {
                layer.look.offset = Point::default();
                layer.objects = objects.layer(draft, flat.source, shift)?;
            }
            "imagelayer" => layer.drawn.extend(backdrop::read(draft, &map, &layer.look, flat.source, path, shift)?),
            _ => draft.notes.list(map.id.key(), "layers of an unknown sort are left out", [&layer.look.name]),
        }
        map.push(layer)?;
    }
    keep_margins(draft, &mut map, &layers)?;
    map.layers.iter_mut().flat_map(|layer| &mut layer.objects).for_each(|object| objects.link(object));
    draft.maps.push(map);
    Ok(())
}

/// Tiled's picture of a map grows by every layer's offset, rounded outwards, while it draws at the nearest pixel.
/// Where the imported offsets fall short of that, an empty layer holds the rest, so that renders are the same size.
fn keep_margins(draft: &mut Draft, map: &mut DraftMap, layers: &[Flat<'_>]) -> Result<(), String> {
    let shifted = || layers.iter().filter(|flat| flat.source.text("type") == "tilelayer").map(|flat| flat.offset);
    let (least, most) = extent(&shifted().chain([[0.0; 2]]).collect::<Vec<_>>());
    for (exact, outer) in [(least, least.map(f64::floor)), (most, most.map(f64::ceil))] {
        let drawn: usize = map.layers.iter().map(|layer| layer.drawn.len()).sum();
        if exact.map(pixel) != outer.map(pixel) && drawn < LAYERS {
            let offset = Point::new(pixel(outer[0]), pixel(outer[1]));
            let mut layer =
                DraftLayer::new(Layer { name: "Margin".into(), visible: false, offset, ..Layer::default() });
            layer.drawn.push(layer.holding(Cells::new(map.map.size)));
            map.push(layer)?;
            let what = "offsets are rounded to pixels; the empty layer `Margin` only keeps renders Tiled's size";
            draft.notes.say(map.id.key(), what);
        }
    }
    Ok(())
}

fn is_infinite(map: &Element) -> bool {
    map.flag("infinite", false)
}

/// The cells that the map covers, as Tiled counts them.
fn bounds(map: &Element, layers: &[Flat<'_>]) -> Result<Rect, String> {
    let tile_layers = || layers.iter().map(|flat| flat.source).filter(|layer| layer.text("type") == "tilelayer");
    if let Some(layer) = tile_layers().nth(LAYERS) {
        return Err(layer.fault(format!("a map has at most {LAYERS} layers")));
    }
    let mut painted = None;
    for layer in tile_layers().filter(|_| is_infinite(map)) {
        let square = |Cell { x, y }| Rect::new(x - x.rem_euclid(GROWTH), y - y.rem_euclid(GROWTH), GROWTH, GROWTH);
        let blocks = data::blocks(layer, true)?;
        painted = blocks.iter().flat_map(Block::cells).map(|(cell, _)| square(cell)).chain(painted).reduce(Rect::union);
    }
    let declared = map.pair("width", "height")?.map(|side| side as i64);
    let size = checked_size(painted.map_or(declared, |area| [area.width.into(), area.height.into()]));
    Ok(Rect::at(painted.map(Rect::corner).unwrap_or_default(), size.map_err(|cause| map.fault(cause))?))
}

/// A layer's tiles, and whether any could not be placed.
fn cells(mut blocks: Vec<Block>, bounds: Rect, tiles: &Numbering) -> (Cells<Tile>, bool) {
    let (size, has_gaps) = (bounds.size(), AtomicBool::new(false));
    let index = |cell: Cell| (cell.y * size.width + cell.x) as usize;
    let whole = blocks.pop_if(|block| block.area == bounds);
    let mut gids = whole.map_or_else(|| vec![0; size.area()], |block| block.gids);
    for (cell, gid) in blocks.iter().flat_map(Block::cells) {
        match cell - Cell::new(bounds.x, bounds.y) {
            cell if size.contains(cell) => gids[index(cell)] = gid,
            _ => has_gaps.store(true, Ordering::Relaxed),
        }
    }
    let cells = Cells::from_fn(size, |cell| {
        let tile = tiles.tile(Some(gids[index(cell)]).filter(|&gid| gid != 0)?);
        if tile.is_none() {
            has_gaps.store(true, Ordering::Relaxed);
        }
        tile
    });
    (cells, has_gaps.into_inner())
}

fn note_losses(
    draft: &mut Draft,
    map: &DraftMap,
    source: &Element,
    layers: &[Flat<'_>],
    groups: &[Flat<'_>],
) -> Result<(), String> {
    let (notes, key) = (&mut draft.notes, map.id.key());
    notes.list(key, "the map's properties are not kept", source.properties().keys());
    let order = source.get("renderorder").filter(|order| *order != "right-down");
    notes.list(key, "tiles that overlap are drawn right-down rather than", order);
    notes.list(key, "groups are dissolved into their layers", groups.iter().map(|group| group.source.text("name")));
    for flat @ &Flat { source: layer, .. } in layers.iter().chain(groups) {
        let (name, speeds) = (layer.text("name"), [layer.number("parallaxx", 1.0)?, layer.number("parallaxy", 1.0)?]);
        notes.list(key, "parallax is not kept, so these scroll with the map", (speeds != [1.0; 2]).then_some(name));
        notes.list(
            key,
            "blend modes are not kept, in",
            layer.get("mode").filter(|mode| *mode != "normal").map(|_| name),
        );
        let unused = flat.unused_properties().into_iter().map(|property| format!("{name}.{property}"));
        notes.list(key, "layers' properties are not kept", unused);
    }
    Ok(())
}
