//! Many searches of one whole map.

use super::search::{Marks, Search};
use crate::geometry::{Cell, Direction, Size};

/// Finds shortest ways on one map, and allocates nothing once its buffers have grown.
#[derive(Clone, Debug)]
pub struct Finder {
    size: Size,
    marks: Dense,
    search: Search,
}

impl Finder {
    /// `open` says of each cell, row by row, whether it can be walked on.
    pub fn new(size: Size, open: &[bool]) -> Self {
        let (width, height) = (size.width.max(1) as usize, size.height.max(0) as usize);
        let stride = width + 2;
        let mut bytes = vec![WALL; stride * (height + 2)];
        for (row, open) in bytes.chunks_mut(stride).skip(1).take(height).zip(open.chunks(width)) {
            row[1..].iter_mut().zip(open).for_each(|(byte, &open)| *byte = if open { 0 } else { WALL });
        }
        Self { size, marks: Dense { bytes, stride, stamp: 0 }, search: Search::default() }
    }

    /// The steps of a shortest way after `from`, ending on `to`. Either end may be solid.
    pub fn find(&mut self, from: Cell, to: Cell) -> Option<&[Cell]> {
        if !self.size.contains(from) || !self.size.contains(to) {
            return None;
        }
        self.marks.forget();
        let ends = [from, to].map(|cell| self.marks.index(cell)).map(|index| (index, self.marks.bytes[index]));
        self.marks.bytes[ends[1].0] = 0;
        let found = self.search.run(&mut self.marks, from, to);
        let way = found.then(|| self.search.trace(&self.marks, from, to));
        ends.into_iter().for_each(|(index, before)| self.marks.bytes[index] = before);
        way
    }
}

const WALL: u8 = u8::MAX;
/// Each search owns one byte value for each direction.
const STAMP_STEP: u8 = 4;

/// One byte a cell, inside a ring of walls. Bytes below `stamp` are left from earlier searches, and count as new.
#[derive(Clone, Debug)]
struct Dense {
    bytes: Vec<u8>,
    stride: usize,
    stamp: u8,
}

impl Dense {
    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y + 1) as usize * self.stride + (cell.x + 1) as usize
    }

    fn forget(&mut self) {
        if self.stamp > WALL - 2 * STAMP_STEP {
            self.bytes.iter_mut().for_each(|byte| *byte = if *byte == WALL { WALL } else { 0 });
            self.stamp = 0;
        }
        self.stamp += STAMP_STEP;
    }
}

impl Marks for Dense {
    #[inline]
    fn is_new(&self, cell: Cell) -> bool {
        self.bytes[self.index(cell)] < self.stamp
    }

    #[inline]
    fn enter(&mut self, cell: Cell, by: Direction) {
        let index = self.index(cell);
        self.bytes[index] = self.stamp + by as u8;
    }

    #[inline]
    fn entered_by(&self, cell: Cell) -> Direction {
        Direction::ALL[usize::from(self.bytes[self.index(cell)] % STAMP_STEP)]
    }
}
