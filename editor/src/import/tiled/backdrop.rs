//! Image layers.

use std::path::Path;
use std::sync::Arc;

use undercroft_engine::content::Layer;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::limits::IMAGE_SIDE;
use undercroft_engine::value::Color;

use super::element::Element;
use super::tileset::color_key;
use crate::import::draft::{Draft, DraftMap};
use crate::import::outline::pixel;
use crate::import::scenery::Patch;
use crate::import::{files, picture};

/// An image layer, as a layer of scenery with one large tile.
pub(super) fn read(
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
    let picture = picture::read(&file).map_err(|cause| source.fault(cause))?;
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
