//! The search itself, over any store of marks.

use crate::geometry::{Cell, Direction};

/// What a search remembers about the cells that it has been to.
pub(super) trait Marks {
    /// Whether the cell can be walked on, and has not been entered.
    fn is_new(&self, cell: Cell) -> bool;
    fn enter(&mut self, cell: Cell, by: Direction);
    fn entered_by(&self, cell: Cell) -> Direction;
}

/// A step either nears the goal, which leaves the estimated length as it is, or adds exactly 2 to it. So two lists
/// take the place of a priority queue, and a cell's first entry is its best.
#[derive(Clone, Debug, Default)]
pub(super) struct Search {
    /// Entered cells with the least estimate.
    now: Vec<Cell>,
    /// Steps that would add 2 to it.
    later: Vec<(Cell, Direction)>,
    way: Vec<Cell>,
}

impl Search {
    /// Whether there is a way.
    pub fn run(&mut self, marks: &mut impl Marks, from: Cell, to: Cell) -> bool {
        self.now.clear();
        self.later.clear();
        marks.enter(from, Direction::Down);
        self.now.push(from);
        while !self.now.is_empty() {
            while let Some(cell) = self.now.pop() {
                if self.follow(marks, cell, to) {
                    return true;
                }
            }
            for (cell, by) in self.later.drain(..) {
                if marks.is_new(cell) {
                    marks.enter(cell, by);
                    self.now.push(cell);
                }
            }
        }
        false
    }

    /// Walks towards the goal for as long as that is possible, noting the other steps. True on reaching it.
    #[inline]
    fn follow(&mut self, marks: &mut impl Marks, mut cell: Cell, to: Cell) -> bool {
        while cell != to {
            let Cell { x, y } = cell;
            let mut ahead = None;
            let mut look = |next: Cell, by: Direction, is_nearer: bool| {
                if !marks.is_new(next) {
                } else if is_nearer {
                    marks.enter(next, by);
                    if let Some(other) = ahead.replace(next) {
                        self.now.push(other);
                    }
                } else {
                    self.later.push((next, by));
                }
            };
            look(Cell::new(x, y.wrapping_add(1)), Direction::Down, y < to.y);
            look(Cell::new(x, y.wrapping_sub(1)), Direction::Up, y > to.y);
            look(Cell::new(x.wrapping_add(1), y), Direction::Right, x < to.x);
            look(Cell::new(x.wrapping_sub(1), y), Direction::Left, x > to.x);
            let Some(next) = ahead else { return false };
            cell = next;
        }
        true
    }

    /// The steps after `from` that lead to an entered cell.
    pub fn trace(&mut self, marks: &impl Marks, from: Cell, mut cell: Cell) -> &[Cell] {
        self.way.clear();
        while cell != from {
            self.way.push(cell);
            let step = marks.entered_by(cell).offset();
            cell = Cell::new(cell.x.wrapping_sub(step.x), cell.y.wrapping_sub(step.y));
        }
        self.way.reverse();
        &self.way
    }
}
