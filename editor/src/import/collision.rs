//! Turning the tiles and shapes of a layer into solid cells. A cell is solid when its middle is covered.

use std::ops::Range;

use undercroft_engine::content::{Layer, Map};
use undercroft_engine::geometry::Size;
use undercroft_engine::grid::{Cells, Passage, Tile};

use super::outline::{extent, spans};

/// A map's collision overlay in the making.
pub(super) struct Overlay {
    size: Size,
    cell: Size,
    /// 0, or the place in [`PASSAGES`] from 1. Empty until a cell is marked.
    marks: Vec<u8>,
}

const PASSAGES: [Passage; 2] = [Passage::Solid, Passage::Open];

impl Overlay {
    pub fn new(map: &Map) -> Self {
        Self { size: map.size, cell: map.cell_size(), marks: Vec::new() }
    }

    /// Marks the cells under a layer's tiles.
    pub fn add_tiles(&mut self, layer: &Layer, passage: impl Fn(Tile) -> Option<Passage>) {
        let grid = layer.grid.unwrap_or(self.cell);
        for (cell, passage) in layer.tiles.iter().filter_map(|(cell, tile)| Some((cell, passage(tile)?))) {
            let corner = cell.corner(grid);
            let (x, y) = (f64::from(corner.x + layer.offset.x), f64::from(corner.y + layer.offset.y));
            for row in middles(y..y + f64::from(grid.height), self.cell.height, self.size.height) {
                self.mark(row, x..x + f64::from(grid.width), passage);
            }
        }
    }

    /// Makes the cells inside an outline solid, and says whether there were any.
    pub fn add_shape(&mut self, outline: &[[f64; 2]]) -> bool {
        let (([_, top], [_, bottom]), mut has_any) = (extent(outline), false);
        for row in middles(top..bottom, self.cell.height, self.size.height) {
            for span in spans(outline, (row as f64 + 0.5) * f64::from(self.cell.height)) {
                has_any |= self.mark(row, span, Passage::Solid);
            }
        }
        has_any
    }

    fn mark(&mut self, row: usize, pixels: Range<f64>, passage: Passage) -> bool {
        self.marks.resize(self.size.area(), 0);
        let columns = middles(pixels, self.cell.width, self.size.width);
        let cells = &mut self.marks[row * self.size.width as usize..][columns];
        cells.fill(if passage == PASSAGES[0] { 1 } else { 2 });
        !cells.is_empty()
    }

    pub fn cells(&self) -> Cells<Passage> {
        if self.marks.is_empty() { Cells::new(self.size) } else { Cells::from_bytes(self.size, &PASSAGES, &self.marks) }
    }
}

/// Of `count` cells in a line, those whose middles lie among some pixels.
fn middles(pixels: Range<f64>, cell: i32, count: i32) -> Range<usize> {
    let first_from = |pixel: f64| ((pixel / f64::from(cell) - 0.5).ceil() as usize).min(count as usize);
    first_from(pixels.start)..first_from(pixels.end).max(first_from(pixels.start))
}
