//! Drawing tile layers as Tiled does: row by row from the top left, each tile standing on its cell's bottom left corner.

use smallvec::SmallVec;

use super::reach::Reach;
use super::shelf::{EMPTY, Only, Shelf};
use super::window::{Window, chunks_in};
use crate::content::{Joins, Layer, Map, Tileset};
use crate::draw::Picture;
use crate::geometry::{Cell, MapPoint, Point, Rect, Size};
use crate::project::Project;
use crate::value::Id;

/// Which layers to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// Those under the actors.
    Below,
    /// Those over the actors.
    Above,
    /// Those under the actors, and then those over them.
    All,
}

/// Draws the visible layers of a map, without its background. Making one costs nothing.
#[derive(Clone, Copy)]
pub struct MapPainter<'a> {
    project: &'a Project,
    map: &'a Map,
    shrink: i32,
}

/// The tilesets whose tiles stick out of a layer's cells.
type Reaches = SmallVec<[(Id<Tileset>, Reach); 4]>;

impl<'a> MapPainter<'a> {
    pub fn new(project: &'a Project, map: &'a Map) -> Self {
        Self { project, map, shrink: 1 }
    }

    /// A painter whose every pixel stands for `times`×`times` pixels of the map. Its camera counts in its own pixels,
    /// and its cost depends on the size of the picture, not on how much of the map that shows.
    pub fn shrunk(self, times: i32) -> Self {
        Self { shrink: times.max(1), ..self }
    }

    /// Lays the layers over `target`, whose top left pixel is `camera`. Says whether any tile in view is animated.
    pub fn draw(&self, target: &mut Picture, camera: MapPoint, tick: u64, pass: Pass) -> bool {
        let sides: &[bool] = match pass {
            Pass::Below => &[false],
            Pass::Above => &[true],
            Pass::All => &[false, true],
        };
        let has_overhead = self.project.all::<Tileset>().any(|(_, tileset)| !tileset.overhead.is_empty());
        let mut is_animated = false;
        for &above in sides {
            for layer in self.map.layers.iter().filter(|layer| layer.visible && layer.opacity > 0) {
                let only = match (above, layer.above) {
                    (true, true) => Only::Any,
                    (false, false) => Only::Underfoot,
                    (true, false) if has_overhead => Only::Overhead,
                    _ => continue,
                };
                is_animated |= self.draw_layer(target, camera, tick, layer, only);
            }
        }
        is_animated
    }

    fn draw_layer(&self, target: &mut Picture, camera: MapPoint, tick: u64, layer: &Layer, only: Only) -> bool {
        let grid = self.map.grid(layer);
        if self.shrink == 1 || self.shrink < grid.width.min(grid.height) {
            let mut shelf = Shelf::new(self.project, only, layer.color(), tick, self.shrink);
            self.draw_tiles(target, camera, layer, &mut shelf);
            return shelf.is_animated;
        }
        // Dots are too small for it to matter which is overhead, so one sweep does for both.
        if only != Only::Overhead {
            self.draw_dots(target, camera, layer, &mut Shelf::new(self.project, Only::Any, layer.color(), 0, i32::MAX));
        }
        false
    }

    /// The map pixels that may change when the tiles in a rectangle of a layer's cells do.
    pub fn pixels_touched(&self, layer: &Layer, cells: Rect) -> Rect {
        // A terrain's neighbours change with it.
        let (cells, grid) = (cells.shrink(-1), self.map.grid(layer));
        let (corner, extent) =
            (Cell::new(cells.x, cells.y).corner(grid), Cell::new(cells.width, cells.height).corner(grid));
        let pixels = Rect::at(Point::new(corner.x, corner.y) + layer.offset, Size::new(extent.x, extent.y));
        widest(&self.reaches(grid)).around(pixels)
    }

    fn reaches(&self, grid: Size) -> Reaches {
        let all = self.project.all::<Tileset>().map(|(id, tileset)| (id, Reach::of(self.project, tileset, grid)));
        all.filter(|(_, reach)| *reach != Reach::default()).collect()
    }

    /// The cells whose tiles may show in a rectangle of the layer's own pixels.
    fn cells_in_view(&self, layer: &Layer, view: Rect) -> Option<Rect> {
        let (grid, size) = (self.map.grid(layer), self.map.cells_of(layer));
        let reaches = self.reaches(grid);
        let mut reach = Reach::default();
        if !reaches.is_empty() {
            // One huge tile in the project should slow only the places that use it.
            let nearby = chunks_in(widest(&reaches).cells_covering(view, grid, size)?);
            for tile in nearby.filter_map(|at| layer.tiles.chunk(at)).flat_map(|chunk| chunk.palette().flatten()) {
                reach = reaches.iter().find(|(id, _)| *id == tile.tileset).map_or(reach, |(_, own)| reach.max(*own));
            }
        }
        reach.cells_covering(view, grid, size)
    }

    fn draw_tiles(&self, target: &mut Picture, camera: MapPoint, layer: &Layer, shelf: &mut Shelf<'_>) {
        let (grid, shrink) = (self.map.grid(layer), self.shrink);
        let grown = |length: i32| length.saturating_mul(shrink);
        // The picture's top left corner among the layer's own pixels.
        let origin = Point::new(grown(camera.x), grown(camera.y)) - layer.offset;
        let view = Rect::at(origin, Size::new(grown(target.size().width), grown(target.size().height)));
        let Some(cells) = self.cells_in_view(layer, view) else { return };
        let window = Window::new(&layer.tiles, self.map.cells_of(layer), cells, shelf);
        for y in cells.y..cells.bottom() {
            for (x, &ticket) in (cells.x..).zip(window.row(y)).filter(|(_, ticket)| **ticket != EMPTY) {
                let cell = Cell::new(x, y);
                let Some(face) = shelf.face(ticket, cell, |meets| window.joins(cell, meets)) else { continue };
                let to = Rect::at(Point::new(x * grid.width, (y + 1) * grid.height) + face.corner - origin, face.size);
                face.draw(target, if shrink == 1 { to } else { shrunk_rect(to, shrink) });
            }
        }
    }

    /// For cells no larger than a pixel: each pixel takes the average colour of the tile under its middle.
    fn draw_dots(&self, target: &mut Picture, camera: MapPoint, layer: &Layer, shelf: &mut Shelf<'_>) {
        let (grid, size, shrink) = (self.map.grid(layer), self.map.cells_of(layer), i64::from(self.shrink));
        let along = |pixels: i32, camera: i32, offset: i32, cell: i32, cells: i32| -> Vec<(i32, i32)> {
            let middle = |pixel: i32| (i64::from(pixel) + i64::from(camera)) * shrink + shrink / 2 - i64::from(offset);
            let under = (0..pixels).map(|pixel| (pixel, middle(pixel).div_euclid(cell.into())));
            under.filter(|(_, at)| (0..cells.into()).contains(at)).map(|(pixel, at)| (pixel, at as i32)).collect()
        };
        let columns = along(target.size().width, camera.x, layer.offset.x, grid.width, size.width);
        let mut line = Picture::new(Size::new(target.size().width, 1));
        let mut last = (None, 0);
        for (top, y) in along(target.size().height, camera.y, layer.offset.y, grid.height, size.height) {
            for &(left, x) in &columns {
                let tile = layer.tiles.get(Cell::new(x, y));
                if tile != last.0 {
                    let ticket = shelf.ticket(tile);
                    let face = shelf.face(ticket, Cell::default(), |_| Joins::ALL);
                    last = (tile, face.map_or(0, |face| u32::from_le_bytes(face.dot().0)));
                }
                line.pixels_mut()[left as usize] = last.1;
            }
            target.blit(&line, line.bounds(), Point::new(0, top));
        }
    }
}

fn widest(reaches: &Reaches) -> Reach {
    reaches.iter().fold(Reach::default(), |widest, (_, reach)| widest.max(*reach))
}

/// Both edges are rounded the same way, so that neighbours neither overlap nor leave a gap.
fn shrunk_rect(area: Rect, times: i32) -> Rect {
    let (x, y) = (area.x.div_euclid(times), area.y.div_euclid(times));
    Rect::new(x, y, area.right().div_euclid(times) - x, area.bottom().div_euclid(times) - y)
}
