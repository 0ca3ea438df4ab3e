//! The grid that generators work on.

use crate::content::Surface;
use crate::geometry::{Cell, Rect, Size};

/// The cell is ground, whether or not something stands on it.
pub const GROUND: u8 = 1;
/// The cell belongs to the one stretch of ground that the party walks on.
pub const JOINED: u8 = 2;
/// Something solid stands on the cell.
pub const BLOCKED: u8 = 4;
/// The cell is pinned or not selected, and so stays as it is.
pub const FIXED: u8 = 8;
/// The party needs the cell to arrive on or to reach something from, so nothing may be put there.
pub const CLEAR: u8 = 16;

/// One byte of flags a cell, inside a ring of fixed rock. Cells are known by their index, called a spot.
///
/// Digging keeps the joined stretch up to date, so that each cell is flooded once however the ground is laid.
#[derive(Clone, Debug)]
pub struct Ground {
    pub size: Size,
    stride: usize,
    flags: Vec<u8>,
    /// The spots of the stretch in the order in which they joined it, with those that have been blocked since.
    pub stretch: Vec<u32>,
}

impl Ground {
    /// Solid rock, at least one cell each way.
    pub fn new(size: Size) -> Self {
        let (width, height) = (size.width as usize, size.height as usize);
        let stride = width + 2;
        let mut flags = vec![FIXED; stride * (height + 2)];
        flags.chunks_mut(stride).skip(1).take(height).for_each(|row| row[1..=width].fill(0));
        Self { size, stride, flags, stretch: Vec::new() }
    }

    /// One more than the greatest spot.
    pub fn spots(&self) -> usize {
        self.flags.len()
    }

    #[inline]
    pub fn spot(&self, cell: Cell) -> usize {
        (cell.y + 1) as usize * self.stride + (cell.x + 1) as usize
    }

    pub fn cell(&self, spot: usize) -> Cell {
        Cell::new((spot % self.stride) as i32 - 1, (spot / self.stride) as i32 - 1)
    }

    /// The neighbours in the order in which an arrival tries them: below, right, above, left.
    #[inline]
    pub fn around(&self, spot: usize) -> [usize; 4] {
        [spot + self.stride, spot + 1, spot - self.stride, spot - 1]
    }

    /// Whether a cell has any of the flags.
    #[inline]
    pub fn is(&self, spot: usize, flags: u8) -> bool {
        self.flags[spot] & flags != 0
    }

    pub fn mark(&mut self, spot: usize, flags: u8) {
        self.flags[spot] |= flags;
    }

    /// Whether a cell is ground with nothing solid on it.
    #[inline]
    pub fn is_open(&self, spot: usize) -> bool {
        self.flags[spot] & (GROUND | BLOCKED) == GROUND
    }

    /// Whether a cell is open and not part of the stretch.
    #[inline]
    pub fn is_apart(&self, spot: usize) -> bool {
        self.flags[spot] & (GROUND | BLOCKED | JOINED) == GROUND
    }

    /// Whether something may be put on a cell of the stretch.
    pub fn is_vacant(&self, spot: usize) -> bool {
        self.flags[spot] == GROUND | JOINED
    }

    /// Makes a cell ground, unless it is fixed.
    #[inline]
    pub fn dig(&mut self, spot: usize) {
        if !self.is(spot, GROUND | FIXED) {
            self.flags[spot] |= GROUND;
            if !self.stretch.is_empty() && self.around(spot).iter().any(|&next| self.is(next, JOINED)) {
                self.join(spot);
            }
        }
    }

    /// Digs the part of a rectangle of cells that lies on the map, and says how large that is.
    pub fn dig_area(&mut self, area: Rect) -> usize {
        let Some(area) = area.intersect(Rect::new(0, 0, self.size.width, self.size.height)) else { return 0 };
        for y in area.y..area.bottom() {
            let left = self.spot(Cell::new(area.x, y));
            (left..left + area.width as usize).for_each(|spot| self.dig(spot));
        }
        area.size().area()
    }

    /// Makes a cell rock again.
    pub fn fill(&mut self, spot: usize) {
        self.flags[spot] = 0;
    }

    /// Adds an open cell to the stretch, with all that can be walked to from it.
    pub fn join(&mut self, spot: usize) {
        let mut done = self.stretch.len();
        self.admit(spot);
        while let Some(&spot) = self.stretch.get(done) {
            for next in self.around(spot as usize) {
                self.admit(next);
            }
            done += 1;
        }
    }

    #[inline]
    fn admit(&mut self, spot: usize) {
        if self.is_apart(spot) {
            self.flags[spot] |= JOINED;
            self.stretch.push(spot as u32);
        }
    }

    /// Empties the stretch, to start it again elsewhere.
    pub fn unjoin(&mut self) {
        self.flags.iter_mut().for_each(|flags| *flags &= !JOINED);
        self.stretch.clear();
    }

    /// Makes the largest piece of ground the stretch, and fills in the others where that is allowed.
    pub fn keep_largest(&mut self) {
        let mut largest = 0..0;
        for spot in 0..self.spots() {
            if self.is_apart(spot) {
                let first = self.stretch.len();
                self.join(spot);
                largest = std::cmp::max_by_key(first..self.stretch.len(), largest, ExactSizeIterator::len);
            }
        }
        for &spot in self.stretch[..largest.start].iter().chain(&self.stretch[largest.end..]) {
            let flags = &mut self.flags[spot as usize];
            *flags = if *flags & (FIXED | CLEAR) == 0 { 0 } else { *flags & !JOINED };
        }
        self.stretch.truncate(largest.end);
        self.stretch.drain(..largest.start);
    }

    /// Where the party arrives beside a solid cell, provided that this is on the stretch.
    pub fn arrival(&self, spot: usize) -> Option<usize> {
        self.around(spot).into_iter().find(|&next| self.is_open(next)).filter(|&next| self.is(next, JOINED))
    }

    /// Whether a cell is vacant, and the party could still walk all round it if it were solid.
    pub fn can_block(&self, spot: usize) -> bool {
        if !self.is_vacant(spot) {
            return false;
        }
        let sides = self.around(spot);
        let is_joined = |spot| self.is(spot, JOINED);
        let corners = (0..4).filter(|&side| {
            let (one, other) = (sides[side], sides[(side + 1) % 4]);
            is_joined(one) && is_joined(other) && is_joined(one + other - spot)
        });
        let (corners, sides) = (corners.count(), sides.into_iter().filter(|&side| is_joined(side)).count());
        // Each open corner links two sides, and the open sides must form one group.
        corners == 4 || sides == corners + 1
    }

    /// Puts something solid on a cell, which is ground from then on.
    pub fn block(&mut self, spot: usize) {
        self.flags[spot] = self.flags[spot] & !JOINED | GROUND | BLOCKED;
    }

    /// Keeps one way to a solid cell free for good.
    pub fn keep_in_reach(&mut self, spot: usize) {
        if let Some(side) = self.around(spot).into_iter().find(|&side| self.is(side, JOINED)) {
            self.mark(side, CLEAR);
        }
    }

    #[inline]
    pub fn surface(&self, spot: usize) -> Surface {
        match (self.is(spot, GROUND), self.is(spot - self.stride, GROUND), self.is(spot + self.stride, GROUND)) {
            (true, _, _) => Surface::Ground,
            (_, true, _) => Surface::Rail,
            (_, _, true) => Surface::Face,
            _ => Surface::Background,
        }
    }

    /// The flags of each row of cells, with those of the row above it.
    pub fn rows(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        let rows = self.flags.chunks(self.stride).map(|row| &row[1..row.len() - 1]);
        rows.clone().skip(1).zip(rows).take(self.size.height as usize)
    }
}
