//! A rectangle of a layer, copied out of its chunks so that neighbours are an index apart.

use super::shelf::{EMPTY, OUTSIDE, Shelf, Ticket};
use crate::content::Joins;
use crate::geometry::{Cell, Point, Rect, Size};
use crate::grid::{CHUNK, Cells, Tile};

pub(super) struct Window {
    /// The cells asked for and one more on every side.
    area: Rect,
    tickets: Vec<Ticket>,
}

/// The places of the chunks that hold a rectangle of cells.
pub(super) fn chunks_in(cells: Rect) -> impl Iterator<Item = Cell> {
    let along = |first: i32, end: i32| first.div_euclid(CHUNK)..=(end - 1).div_euclid(CHUNK);
    along(cells.y, cells.bottom()).flat_map(move |y| along(cells.x, cells.right()).map(move |x| Cell::new(x, y)))
}

impl Window {
    /// `cells` must lie inside `size`.
    pub fn new(tiles: &Cells<Tile>, size: Size, cells: Rect, shelf: &mut Shelf<'_>) -> Self {
        let area = cells.shrink(-1);
        let mut window = Self { area, tickets: vec![OUTSIDE; area.size().area()] };
        let inside = area.intersect(Rect::at(Point::default(), size)).unwrap_or(cells);
        let mut by_slot = Vec::new();
        for at in chunks_in(inside) {
            let Some(part) = Rect::new(at.x * CHUNK, at.y * CHUNK, CHUNK, CHUNK).intersect(inside) else { continue };
            let chunk = tiles.chunk(at);
            by_slot.clear();
            by_slot.extend(chunk.iter().flat_map(|chunk| chunk.palette()).map(|tile| shelf.ticket(tile)));
            for y in part.y..part.bottom() {
                let start = window.index(Cell::new(part.x, y));
                let row = &mut window.tickets[start..][..part.width as usize];
                match chunk {
                    Some(chunk) => {
                        let slots = &chunk.slots()[(y % CHUNK * CHUNK + part.x % CHUNK) as usize..];
                        row.iter_mut().zip(slots).for_each(|(ticket, &slot)| *ticket = by_slot[usize::from(slot)]);
                    }
                    None => row.fill(EMPTY),
                }
            }
        }
        window
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        ((cell.y - self.area.y) * self.area.width + cell.x - self.area.x) as usize
    }

    /// The tickets of one of the rows asked for.
    pub fn row(&self, y: i32) -> &[Ticket] {
        &self.tickets[self.index(Cell::new(self.area.x + 1, y))..][..self.area.width as usize - 2]
    }

    #[inline]
    pub fn joins(&self, cell: Cell, meets: &[Ticket]) -> Joins {
        let own = self.tickets[self.index(cell)];
        Joins::from_fn(|offset| {
            let neighbour = self.tickets[self.index(Cell::new(cell.x + offset.x, cell.y + offset.y))];
            neighbour == own || meets.contains(&neighbour)
        })
    }
}
