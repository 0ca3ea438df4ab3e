//! Finding the enemies near a place without looking at the others.

use rustc_hash::FxHashMap;

use super::{Enemy, Field, Spot};
use crate::geometry::Cell;

/// Where every enemy stands in one tick, chained by cell.
pub(super) struct Crowd<'a> {
    field: &'a Field,
    /// The last enemy on each cell that has any.
    last: FxHashMap<Cell, u32>,
    /// For each enemy, its place and the one before it on the same cell.
    members: Vec<(Spot, Option<u32>)>,
}

impl<'a> Crowd<'a> {
    pub fn new(field: &'a Field, enemies: &[Enemy]) -> Self {
        let mut last = FxHashMap::with_capacity_and_hasher(enemies.len(), Default::default());
        let spots = enemies.iter().map(|enemy| enemy.spot(field)).zip(0..);
        let members = spots.map(|(spot, index)| (spot, last.insert(field.cell_at(spot), index))).collect();
        Self { field, last, members }
    }

    pub fn spot(&self, enemy: usize) -> Spot {
        self.members[enemy].0
    }

    /// Calls `found` with the index of each enemy in range, in no particular order.
    pub fn within(&self, centre: Spot, range: u32, mut found: impl FnMut(usize)) {
        let mut try_one = |index: usize| {
            if self.spot(index).is_within(range, centre) {
                found(index);
            }
        };
        let reach = i32::try_from(range).unwrap_or(i32::MAX);
        let corner =
            |by: i32| self.field.cell_at(Spot { x: centre.x.saturating_add(by), y: centre.y.saturating_add(by) });
        let (first, last) = (corner(-reach), corner(reach));
        let side = u64::from(last.x.abs_diff(first.x)) + 1;
        if side.saturating_mul(side) > self.members.len() as u64 {
            return (0..self.members.len()).for_each(try_one);
        }
        for cell in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Cell::new(x, y))) {
            let chain = std::iter::successors(self.last.get(&cell).copied(), |&index| self.members[index as usize].1);
            chain.for_each(|index| try_one(index as usize));
        }
    }
}
