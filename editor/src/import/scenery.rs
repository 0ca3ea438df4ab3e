//! Turning freely placed tiles and pictures into layers, which hold one tile a cell.

use std::collections::HashMap;
use std::sync::Arc;

use undercroft_engine::content::{Layer, TilePicture, Tileset};
use undercroft_engine::draw::{Picture, Style};
use undercroft_engine::geometry::{Cell, MapPoint, Point, Rect, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::limits::IMAGE_SIDE;
use undercroft_engine::tiles::tile_picture;
use undercroft_engine::value::Color;

use super::draft::{Draft, DraftMap};

/// A pile that needs more layers than this is merged into a picture, as a map has few to spare.
const TALLEST_STACK: usize = 12;

/// A tile that lies anywhere.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub tile: Tile,
    /// The pixels of its layer that it covers.
    pub area: Rect,
    pub opacity: u8,
}

/// A part of a picture, stretched over some of a layer's pixels.
pub(super) struct Patch {
    pub picture: Arc<Picture>,
    pub from: Rect,
    pub to: Rect,
    pub opacity: u8,
}

/// Sorts pieces, given from the lowest up, into few layers: one more for each that overlaps another, lies differently
/// on the grid or differs in opacity. `None` if that takes too many.
pub(super) fn stack(map: &DraftMap, look: &Layer, pieces: &[Piece]) -> Option<Vec<Layer>> {
    let (grid, size) = (map.map.grid(look), map.map.cells_of(look));
    let mut stack: Vec<((Point, u8), Cells<Tile>)> = Vec::new();
    let mut heights = HashMap::new();
    for &Piece { tile, area, opacity } in pieces {
        // A tile stands on the bottom left corner of its cell.
        let corner = Point::new(area.x, area.bottom() - grid.height);
        let cell = Cell::new(corner.x / grid.width, corner.y / grid.height);
        let sort = (Point::new(corner.x % grid.width, corner.y % grid.height), opacity);
        let under = cells_under(area, grid, size).filter(|_| size.contains(cell))?;
        let under = || under.size().cells().map(|cell| cell + Cell::new(under.x, under.y));
        let lowest = under().filter_map(|cell| heights.get(&cell).copied()).max().unwrap_or(0);
        let level = (lowest..stack.len()).find(|&level| stack[level].0 == sort).unwrap_or(stack.len());
        if level == TALLEST_STACK {
            return None;
        } else if level == stack.len() {
            stack.push((sort, Cells::new(size)));
        }
        stack[level].1.set(cell, Some(tile));
        heights.extend(under().map(|cell| (cell, level + 1)));
    }
    let layer = |(level, ((shift, opacity), tiles)): (usize, ((Point, u8), _))| Layer {
        name: if level == 0 { look.name.clone() } else { format!("{} {}", look.name, level + 1) },
        offset: look.offset + shift,
        opacity: ((u32::from(look.opacity) * u32::from(opacity) + 127) / 255) as u8,
        tiles,
        ..look.clone()
    };
    Some(stack.into_iter().enumerate().map(layer).collect())
}

/// The cells of a grid that some pixels touch.
fn cells_under(area: Rect, grid: Size, size: Size) -> Option<Rect> {
    let first = MapPoint::new(area.x, area.y).cell(grid);
    let last = MapPoint::new(area.right() - 1, area.bottom() - 1).cell(grid);
    let cells = Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1);
    cells.intersect(Rect::at(Point::default(), size))
}

impl Draft {
    /// Draws pieces into one picture, on a layer of its own.
    pub(super) fn merge(&mut self, map: &DraftMap, look: &Layer, pieces: &[Piece]) -> Result<Option<Layer>, String> {
        let mut pictures = HashMap::new();
        let patch = |&Piece { tile, area, opacity }: &Piece| {
            let picture = pictures.entry(tile).or_insert_with(|| tile_picture(&self.project, tile).map(Arc::new));
            picture.clone().map(|picture| Patch { from: picture.bounds(), picture, to: area, opacity })
        };
        let patches: Vec<_> = pieces.iter().filter_map(patch).collect();
        let what = "tiles off the grid are merged into one still picture, cut at the map's edge, in";
        self.notes.list(map.id.key(), what, [&look.name]);
        self.paint(map, look, &patches)
    }

    /// Draws patches into one picture, which becomes the only tile of a layer. `None` if nothing can be shown.
    pub(super) fn paint(&mut self, map: &DraftMap, look: &Layer, patches: &[Patch]) -> Result<Option<Layer>, String> {
        let (grid, size) = (map.map.grid(look), map.map.cells_of(look));
        let Some(cells) = patches.iter().filter_map(|patch| cells_under(patch.to, grid, size)).reduce(Rect::union)
        else {
            self.notes.list(map.id.key(), "pictures that lie outside the map are left out", [&look.name]);
            return Ok(None);
        };
        let corner = Point::new(cells.x * grid.width, cells.y * grid.height);
        let pixels = Size::new(cells.width * grid.width, cells.height * grid.height);
        if pixels.width.max(pixels.height) > IMAGE_SIDE {
            let what = format!("pictures that spread over more than {IMAGE_SIDE} pixels are left out");
            self.notes.list(map.id.key(), &what, [&look.name]);
            return Ok(None);
        }
        let mut picture = Picture::new(pixels);
        for Patch { picture: source, from, to, opacity } in patches {
            let style = Style { tint: Color::WHITE.with_alpha(*opacity), ..Style::PLAIN };
            picture.blit_styled(source, *from, Rect::at(to.corner() - corner, to.size()), &style);
        }
        let name = format!("{}-{}", map.id, look.name);
        let image = self.add_picture(&name, picture.to_png()?)?;
        let own = TilePicture { tile: Cell::default(), image, area: None };
        let tileset = self.add_tileset(&name, Tileset { tile_size: grid, pictures: vec![own], ..Tileset::default() });
        let mut tiles = Cells::new(size);
        tiles.set(Cell::new(cells.x, cells.bottom() - 1), Some(Tile::sheet(tileset, Cell::default())));
        Ok(Some(Layer { tiles, ..look.clone() }))
    }
}
