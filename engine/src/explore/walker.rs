use crate::geometry::{Cell, Direction, MapPoint, Size};
use crate::walk::Walk;

/// Someone who steps from cell to cell. A step takes its cell at once, and the picture follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub struct Walker {
    pub at: Cell,
    pub facing: Direction,
    /// The ticks until the step ends.
    left: u32,
    /// The ticks of the whole step.
    length: u32,
}

impl Walker {
    pub fn new(at: Cell, facing: Direction) -> Self {
        Self { at, facing, ..Self::default() }
    }

    pub fn is_moving(&self) -> bool {
        self.left > 0
    }

    /// The cell that it faces.
    pub fn ahead(&self) -> Cell {
        self.at.step(self.facing)
    }

    pub fn face(&mut self, cell: Cell) {
        if cell != self.at {
            self.facing = Direction::towards(self.at, cell);
        }
    }

    /// Starts a step to a neighbouring cell.
    pub(super) fn step_to(&mut self, cell: Cell, ticks: u32) {
        self.face(cell);
        (self.at, self.left, self.length) = (cell, ticks.max(1), ticks.max(1));
    }

    /// Goes on for one tick.
    pub(super) fn advance(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    /// The middle of the lower edge of where it shows.
    pub fn foot(&self, tile: Size) -> MapPoint {
        let behind = |way: i32, side: i32| {
            (i64::from(way) * i64::from(side) * i64::from(self.left) / i64::from(self.length.max(self.left).max(1)))
                as i32
        };
        let way = self.facing.offset();
        self.at.corner(tile) + MapPoint::new(tile.width / 2, tile.height)
            - MapPoint::new(behind(way.x, tile.width), behind(way.y, tile.height))
    }

    /// The clip of its sprite that it shows.
    pub(super) fn clip(&self) -> &'static str {
        const WALKING: [&str; 4] = ["walk-down", "walk-right", "walk-up", "walk-left"];
        if self.is_moving() { WALKING[self.facing as usize] } else { self.facing.clip() }
    }
}
