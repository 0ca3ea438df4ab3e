//! Where the party can walk to from where it stands, as far as it has seen.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::content::Movement;
use crate::explore::{Ground, World};
use crate::geometry::{Cell, Direction};

/// On a larger map the bot looks no further at one time.
const MOST_CELLS: usize = 250_000;

pub(super) struct Survey {
    /// Each cell that can be entered or touched, with its distance and the cell before it.
    reached: FxHashMap<Cell, (u32, Cell)>,
    /// The nearest cell that is still in the fog.
    pub unseen: Option<Cell>,
}

impl Survey {
    /// `is_trap` says which people would send a party that steps on them somewhere else.
    pub fn new(world: &World, ground: &Ground<'_>, is_trap: impl Fn(usize) -> bool) -> Self {
        let start = world.hero().at;
        let mut survey = Self { reached: FxHashMap::from_iter([(start, (0, start))]), unseen: None };
        // Whoever moves will be out of the way sooner or later.
        let is_barred = |cell| {
            let mut people = world.people_at(ground, cell);
            people.any(
                |(index, page)| if page.sprite.is_some() { page.movement == Movement::Stand } else { is_trap(index) },
            )
        };
        let mut waiting = VecDeque::from([(start, 0)]);
        while let Some((cell, distance)) = waiting.pop_front().filter(|_| survey.reached.len() < MOST_CELLS) {
            for next in Direction::ALL.map(|way| cell.step(way)) {
                if !ground.map.size.contains(next) || survey.reached.contains_key(&next) {
                    continue;
                }
                survey.reached.insert(next, (distance + 1, cell));
                if !world.has_seen(next) {
                    survey.unseen.get_or_insert(next);
                } else if world.is_open(ground, next) && !is_barred(next) {
                    waiting.push_back((next, distance + 1));
                }
            }
        }
        survey
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.reached.get(&cell).map(|&(distance, _)| distance)
    }

    /// The cells on the way to `goal`, without it and the start, the next last.
    pub fn way_to(&self, goal: Cell) -> Vec<Cell> {
        let back =
            |cell: &Cell| self.reached.get(cell).filter(|(distance, _)| *distance > 1).map(|&(_, before)| before);
        std::iter::successors(back(&goal), back).collect()
    }
}
