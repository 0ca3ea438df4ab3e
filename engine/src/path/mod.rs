//! Shortest ways between cells, in four directions: A* with the Manhattan estimate.

mod finder;
mod search;

pub use finder::Finder;
use rustc_hash::FxHashMap;
use search::{Marks, Search};

use crate::geometry::{Cell, Direction};

/// The steps of a shortest way from `from` to `to`, which may itself be solid, after looking at up to `budget`
/// cells. If none is found by then, the steps lead to the nearest cell that was. The cost is independent of the map's
/// size, so every actor can afford it.
pub fn towards(from: Cell, to: Cell, budget: usize, is_open: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut marks = Sparse { entered: FxHashMap::default(), is_open, budget, goal: to, nearest: from };
    let mut search = Search::default();
    search.run(&mut marks, from, to);
    search.trace(&marks, from, marks.nearest).to_vec()
}

/// Marks for the few cells that a bounded search sees.
struct Sparse<F> {
    entered: FxHashMap<Cell, Direction>,
    is_open: F,
    budget: usize,
    goal: Cell,
    nearest: Cell,
}

impl<F: Fn(Cell) -> bool> Marks for Sparse<F> {
    fn is_new(&self, cell: Cell) -> bool {
        self.entered.len() <= self.budget
            && !self.entered.contains_key(&cell)
            && (cell == self.goal || (self.is_open)(cell))
    }

    fn enter(&mut self, cell: Cell, by: Direction) {
        self.entered.insert(cell, by);
        if cell.distance(self.goal) < self.nearest.distance(self.goal) {
            self.nearest = cell;
        }
    }

    fn entered_by(&self, cell: Cell) -> Direction {
        self.entered.get(&cell).copied().unwrap_or_default()
    }
}
