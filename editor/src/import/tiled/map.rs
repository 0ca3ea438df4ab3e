//! A map and its layers.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use undercroft_engine::content::Layer;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::limits::{IMAGE_SIDE, LAYERS};
use undercroft_engine::project::read_file;
use undercroft_engine::value::Color;

use super::data::{self, Block};
use super::element::Element;
use super::objects::Objects;
use super::tileset::{Known, Numbering, color_key};
use crate::import::draft::{Draft, DraftLayer, DraftMap, LARGEST_CELL, channel, checked_size, extent};
use crate::import::files::{self, in_file};
use crate::import::options::{names_collision, names_overhead};
use crate::import::scenery::{Patch, pixel, union};

/// An infinite map grows by squares of this many cells.
const GROWTH: i32 = 16;

/// A layer, with what the groups around it add.
#[derive(Clone, Copy)]
struct Flat<'a> {
    source: &'a Element,
    visible: bool,
    locked: bool,
    opacity: f64,
    tint: [f64; 4],
    offset: [f64; 2],
    /// Whether it or a group around it is named or marked as collision.
    is_collision: bool,
    is_above: bool,
}

pub(super) fn read(draft: &mut Draft, source: &Element, path: &Path) -> Result<(), String> {
    match source.text("orientation") {
        "orthogonal" => {}
        "" => return Err(source.fault("it has no `orientation`, so it is not a Tiled map")),
        "staggered" => return Err(source.fault("staggered isometric maps can't be imported, only orthogonal ones")),
        other => return Err(source.fault(format!("{other:.40} maps can't be imported, only orthogonal ones"))),
    }
    let cell = Size::new(source.whole("tilewidth", 1..=LARGEST_CELL)?, source.whole("tileheight", 1..=LARGEST_CELL)?);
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
            "imagelayer" => layer.drawn.extend(backdrop(draft, &map, &layer.look, flat.source, path, shift)?),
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

/// What a layer's properties say about it, each unless they are silent, and those that say something else.
struct Said {
    is_collision: Option<bool>,
    is_above: Option<bool>,
    others: Vec<String>,
}

impl Said {
    fn of(layer: &Element) -> Self {
        let mut said = Self { is_collision: None, is_above: None, others: Vec::new() };
        for (name, value) in layer.properties() {
            match value.parse() {
                Ok(is_so) if names_collision(&name) => said.is_collision = Some(is_so),
                Ok(is_so) if name == "above" => said.is_above = Some(is_so),
                _ => said.others.push(name),
            }
        }
        said
    }
}

impl<'a> Flat<'a> {
    fn whole(source: &'a Element) -> Self {
        let (locked, offset, is_collision, is_above) = Default::default();
        Self { source, visible: true, locked, opacity: 1.0, tint: [1.0; 4], offset, is_collision, is_above }
    }

    /// Lists the layers inside this group from the lowest up, and the groups.
    fn gather(self, layers: &mut Vec<Self>, groups: &mut Vec<Self>) -> Result<(), String> {
        for source in self.source.all("layers") {
            let ([x, y], tint) =
                (source.pair("offsetx", "offsety")?, source.color("tintcolor")?.unwrap_or(Color::WHITE));
            let (said, name) = (Said::of(source), source.text("name"));
            let flat = Self {
                source,
                visible: self.visible && source.flag("visible", true),
                locked: self.locked || source.flag("locked", false),
                opacity: self.opacity * source.number("opacity", 1.0)?,
                tint: std::array::from_fn(|index| self.tint[index] * f64::from(tint.0[index]) / 255.0),
                offset: [self.offset[0] + x, self.offset[1] + y],
                is_collision: said.is_collision.unwrap_or(self.is_collision || names_collision(name)),
                is_above: said.is_above.unwrap_or(self.is_above || names_overhead(name)),
            };
            if source.text("type") == "group" {
                groups.push(flat);
                flat.gather(layers, groups)?;
            } else {
                layers.push(flat);
            }
        }
        Ok(())
    }

    fn layer(&self) -> DraftLayer {
        let look = Layer {
            name: self.source.text("name").to_owned(),
            visible: self.visible,
            locked: self.locked,
            above: self.is_above,
            opacity: channel(self.opacity),
            tint: Color(self.tint.map(channel)),
            offset: Point::new(pixel(self.offset[0]), pixel(self.offset[1])),
            ..Layer::default()
        };
        DraftLayer { is_collision: self.is_collision, look, ..DraftLayer::default() }
    }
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
        painted = blocks.iter().flat_map(Block::cells).map(|(cell, _)| square(cell)).chain(painted).reduce(union);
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

/// An image layer, as a layer of scenery with one large tile.
fn backdrop(
    draft: &mut Draft,
    map: &DraftMap,
    look: &Layer,
    source: &Element,
    path: &Path,
    shift: [f64; 2],
) -> Result<Option<Layer>, String> {
    if !source.has("image") {
        draft.notes.list(map.id.key(), "image layers that name no picture are left out", [&look.name]);
        return Ok(None);
    }
    let (file, key) = (files::beside(path, source.text("image")), color_key(source)?);
    let picture = read_file(&file).and_then(|bytes| Picture::decode(&bytes));
    let picture = picture.map_err(|cause| source.fault(in_file(&file)(cause)))?;
    let mut picture = picture.recolored(|color| if Some(color) == key { Color::CLEAR } else { color });
    // Only an offset within a cell stays the layer's own, so that the map doesn't seem to grow by the rest.
    let (cell, pixels, [x, y]) = (map.map.cell_size(), map.map.pixel_size(), source.pair("x", "y")?);
    let (x, y) = (pixel(x + shift[0]), pixel(y + shift[1]));
    let offset = Point::new(x % cell.width, y % cell.height);
    let (own, corner) = (picture.size(), Point::new(x, y) - offset);
    let span = |repeats, start, own: i32, all: i32| if repeats { (0, all.min(IMAGE_SIDE)) } else { (start, own) };
    let (left, width) = span(source.flag("repeatx", false), corner.x, own.width, pixels.width);
    let (top, height) = span(source.flag("repeaty", false), corner.y, own.height, pixels.height);
    let to = Rect::new(left, top, width, height);
    if to != Rect::at(corner, own) {
        picture = repeated(&picture, to.corner() - corner, to.size());
    }
    if to.intersect(Rect::at(Point::default(), pixels)) != Some(to) {
        draft.notes.list(map.id.key(), "image layers are cut at the map's edge", [&look.name]);
    }
    let patch = Patch { from: picture.bounds(), picture: Arc::new(picture), to, opacity: u8::MAX };
    draft.paint(map, &Layer { offset, scenery: true, ..look.clone() }, &[patch])
}

/// A part of the endless pattern that a picture makes.
fn repeated(picture: &Picture, from: Point, size: Size) -> Picture {
    let (mut pattern, own) = (Picture::new(size), picture.size());
    for (pixel, cell) in pattern.pixels_mut().iter_mut().zip(size.cells()) {
        let at =
            Point::new((from.x + cell.x).rem_euclid(own.width.max(1)), (from.y + cell.y).rem_euclid(own.height.max(1)));
        *pixel = u32::from_le_bytes(picture.get(at).0);
    }
    pattern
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
    for layer in layers.iter().chain(groups).map(|flat| flat.source) {
        let (name, speeds) = (layer.text("name"), [layer.number("parallaxx", 1.0)?, layer.number("parallaxy", 1.0)?]);
        notes.list(key, "parallax is not kept, so these scroll with the map", (speeds != [1.0; 2]).then_some(name));
        notes.list(
            key,
            "blend modes are not kept, in",
            layer.get("mode").filter(|mode| *mode != "normal").map(|_| name),
        );
        let unused = Said::of(layer).others.into_iter().map(|property| format!("{name}.{property}"));
        notes.list(key, "layers' properties are not kept", unused);
    }
    Ok(())
}
