//! Whole maps and single tiles as pictures.

use std::io::Write;

use super::{MapPainter, Pass, draw_objects, png, shrunk};
use crate::content::Map;
use crate::draw::{Picture, Style};
use crate::geometry::{Cell, MapPoint, Point, Rect, Size};
use crate::grid::{Flip, Tile, TileKind};
use crate::project::Project;

/// The longest side of a rendered file: the largest map at 16 pixels a cell.
const LONGEST_PNG: i32 = 1 << 16;

/// The map's pixels and, as in Tiled, as many more on each side as layers are shifted that way.
fn extent(map: &Map) -> Rect {
    let (mut least, mut most) = (Point::default(), Point::default());
    for Point { x, y } in map.layers.iter().map(|layer| layer.offset) {
        least = Point::new(least.x.min(x), least.y.min(y));
        most = Point::new(most.x.max(x), most.y.max(y));
    }
    let size = Point::new(map.pixel_size().width, map.pixel_size().height) + most - least;
    Rect::at(least, Size::new(size.x, size.y))
}

fn draw_map(project: &Project, map: &Map, tiles_only: bool, target: &mut Picture, camera: MapPoint) {
    let mut map = map.clone();
    map.layers.retain(|layer| !(tiles_only && layer.scenery));
    let (painter, map) = (MapPainter::new(project, &map), &map);
    painter.draw(target, camera, 0, Pass::Below);
    if !tiles_only {
        draw_objects(project, map, target, camera);
    }
    painter.draw(target, camera, 0, Pass::Above);
}

/// A map at 1:1 on a transparent ground, unless that is past the limit for a picture.
pub fn render(project: &Project, map: &Map, tiles_only: bool) -> Result<Picture, String> {
    let extent = extent(map);
    let mut picture = Picture::new(Picture::check_size(extent.width as u64, extent.height as u64)?);
    draw_map(project, map, tiles_only, &mut picture, MapPoint::new(extent.x, extent.y));
    Ok(picture)
}

/// Writes what [`render`] draws as a PNG, strip by strip on every core, so that the map may be far larger.
pub fn render_png(project: &Project, map: &Map, tiles_only: bool, out: &mut dyn Write) -> Result<(), String> {
    let extent = extent(map);
    if extent.width.max(extent.height) > LONGEST_PNG {
        return Err(format!("a render is at most {LONGEST_PNG}×{LONGEST_PNG} pixels, but this is {}", extent.size()));
    }
    let draw =
        |strip: &mut Picture, top| draw_map(project, map, tiles_only, strip, MapPoint::new(extent.x, extent.y + top));
    png::write(extent.size(), draw, out).map_err(|error| error.to_string())
}

/// A map on its background, no longer than `longest_side` either way. The cost does not grow with the map.
pub fn thumbnail(project: &Project, map: &Map, longest_side: i32) -> Picture {
    let (whole, wanted) = (map.pixel_size(), longest_side.clamp(1, crate::limits::IMAGE_SIDE / 2));
    let longest = whole.width.max(whole.height);
    let scaled = |to: i32| {
        let along = |length: i32| (i64::from(length) * i64::from(to) / i64::from(longest)).max(1) as i32;
        Size::new(along(whole.width), along(whole.height))
    };
    let shrink = (longest / wanted).max(1);
    let mut picture = Picture::new(scaled(longest / shrink));
    picture.clear(map.background);
    MapPainter::new(project, map).shrunk(shrink).draw(&mut picture, MapPoint::default(), 0, Pass::All);
    if longest / shrink > wanted { shrunk(&picture, scaled(wanted)) } else { picture }
}

/// One tile at its own size; for a terrain, the tile that stands for it.
pub fn tile_picture(project: &Project, tile: Tile) -> Option<Picture> {
    let tileset = project.get(tile.tileset)?;
    let (at, flip) = match tile.kind {
        TileKind::Sheet { column, row, flip } => (Cell::new(column.into(), row.into()), flip),
        TileKind::Terrain(name) => (tileset.terrain(name)?.emblem()?, Flip::NONE),
    };
    let (sheet, area) = tileset.pixels(project, at)?;
    let mut picture = Picture::new(if flip.diagonal { Size::new(area.height, area.width) } else { area.size() });
    picture.blit_styled(&sheet, area, picture.bounds(), &Style { flip, ..Style::PLAIN });
    Some(picture)
}

/// Draws one tile stretched over a rectangle.
pub fn draw_tile(project: &Project, tile: Tile, target: &mut Picture, to: Rect) {
    if let Some(picture) = tile_picture(project, tile) {
        target.blit_styled(&picture, picture.bounds(), to, &Style::PLAIN);
    }
}
