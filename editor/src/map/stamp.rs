//! What the painting tools lay down: one tile, a block of them, or a weighted choice.

use std::sync::Arc;

use undercroft_engine::content::{Map, Stamp};
use undercroft_engine::geometry::{Cell, Rect, Size};
use undercroft_engine::grid::{CellValue, Cells, Flip, Tile, TileKind};
use undercroft_engine::tiles::move_cells;

/// A way to turn a stamp over or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    FlipAcross,
    FlipDown,
    Right,
    Left,
}

impl Turn {
    fn flip(self) -> Flip {
        let (x, diagonal) = (matches!(self, Self::FlipAcross | Self::Right), matches!(self, Self::Right | Self::Left));
        Flip { x, y: !x, diagonal }
    }

    fn size(self, size: Size) -> Size {
        if self.flip().diagonal { Size::new(size.height, size.width) } else { size }
    }

    /// Where a cell of a block of `size` ends up.
    fn cell(self, cell: Cell, size: Size) -> Cell {
        let (Flip { x, y, diagonal }, size) = (self.flip(), self.size(size));
        let cell = if diagonal { Cell::new(cell.y, cell.x) } else { cell };
        let mirrored = Cell::new(size.width, size.height) - Cell::new(1, 1) - cell;
        Cell::new(if x { mirrored.x } else { cell.x }, if y { mirrored.y } else { cell.y })
    }

    fn cells<T: CellValue>(self, cells: &Cells<T>, size: Size, value: impl Fn(T) -> T) -> Cells<T> {
        let mut turned = Cells::new(self.size(size));
        cells.iter().for_each(|(cell, old)| turned.set(self.cell(cell, size), Some(value(old))));
        turned
    }

    fn tile(self, mut tile: Tile) -> Tile {
        if let TileKind::Sheet { flip, .. } = &mut tile.kind {
            let turn = self.flip();
            // Swapping the axes after a mirroring is the same as mirroring the other axis after the swap.
            let (x, y) = if turn.diagonal { (flip.y, flip.x) } else { (flip.x, flip.y) };
            *flip = Flip { x: x ^ turn.x, y: y ^ turn.y, diagonal: flip.diagonal ^ turn.diagonal };
        }
        tile
    }

    pub fn stamp(self, stamp: &Stamp) -> Stamp {
        let (tiles, size) = (self.cells(&stamp.tiles, stamp.size, |tile| self.tile(tile)), self.size(stamp.size));
        let weights = stamp.weights.iter().map(|&(tile, weight)| (self.tile(tile), weight)).collect();
        Stamp { tiles, size, weights, ..stamp.clone() }
    }

    pub fn clipping(self, clipping: &mut Map) {
        let size = clipping.size;
        clipping
            .layers
            .iter_mut()
            .for_each(|layer| layer.tiles = self.cells(&layer.tiles, size, |tile| self.tile(tile)));
        clipping.collision = self.cells(&clipping.collision, size, |passage| passage);
        clipping.region_cells = self.cells(&clipping.region_cells, size, |region| region);
        for object in Arc::make_mut(&mut clipping.objects) {
            move_cells(object, |cell| self.cell(cell, size));
        }
        clipping.size = self.size(size);
    }
}

/// A stamp of what `tile` gives for each cell of `block`.
pub fn of_block(block: Rect, tile: impl Fn(Cell) -> Option<Tile> + Sync) -> Stamp {
    let tiles = Cells::from_fn(block.size(), |cell| tile(cell + Cell::new(block.x, block.y)));
    Stamp { size: block.size(), tiles, ..Stamp::default() }
}

pub fn of_tile(tile: Tile) -> Stamp {
    of_block(Rect::new(0, 0, 1, 1), |_| Some(tile))
}

/// A random stamp with all the tiles of both.
pub fn mixed(stamp: &Stamp, more: &Stamp) -> Stamp {
    let mut tiles = stamp.tiles.values();
    tiles.extend(more.tiles.values().into_iter().filter(|tile| !tiles.contains(tile)).collect::<Vec<_>>());
    let row = of_block(Rect::new(0, 0, tiles.len() as i32, 1), |cell| tiles.get(cell.x as usize).copied());
    Stamp { size: row.size, tiles: row.tiles, random: true, ..stamp.clone() }
}
