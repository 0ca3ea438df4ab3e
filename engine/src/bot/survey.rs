//! Where the party can walk to from where it stands, as far as it has seen.

use std::collections::VecDeque;

use crate::content::Movement;
use crate::explore::{Ground, World};
use crate::geometry::{Cell, Direction, Size};

const UNREACHED: u32 = u32::MAX;

pub(super) struct Survey {
    size: Size,
    /// For each cell, row by row, whether the party would walk through it.
    open: Vec<bool>,
    /// For each cell, the steps until the party enters or touches it.
    steps: Vec<u32>,
    /// The nearest cell that is still in the fog.
    pub unseen: Option<Cell>,
}

impl Survey {
    /// `is_trap` says which people would send a party that steps on them somewhere else.
    pub fn new(world: &World, ground: &Ground<'_>, is_trap: impl Fn(usize) -> bool) -> Self {
        let open = ground.solid.open_cells();
        let mut survey = Self { size: ground.map.size, steps: vec![UNREACHED; open.len()], open, unseen: None };
        let things = ground.map.objects.iter().map(|object| object.at).filter(|&cell| !world.is_open(ground, cell));
        // Whoever moves will be out of the way sooner or later.
        let people = world.area().people.iter().enumerate().filter(|&(index, _)| {
            let page = world.page(ground, index);
            page.is_some_and(
                |page| if page.sprite.is_some() { page.movement == Movement::Stand } else { is_trap(index) },
            )
        });
        for cell in things.chain(people.map(|(_, person)| person.walker.at)) {
            survey.index(cell).into_iter().for_each(|index| survey.open[index] = false);
        }
        survey.flood(world);
        survey
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.size.index_of(cell).filter(|&index| index < self.open.len())
    }

    fn flood(&mut self, world: &World) {
        let Some(start) = self.index(world.hero().at) else { return };
        self.steps[start] = 0;
        let mut waiting = VecDeque::from([(world.hero().at, 0)]);
        while let Some((cell, steps)) = waiting.pop_front() {
            for next in Direction::ALL.map(|way| cell.step(way)) {
                let Some(index) = self.index(next).filter(|&index| self.steps[index] == UNREACHED) else { continue };
                self.steps[index] = steps + 1;
                if !world.has_seen(next) {
                    self.unseen.get_or_insert(next);
                    self.open[index] = false;
                } else if self.open[index] {
                    waiting.push_back((next, steps + 1));
                }
            }
        }
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        Some(self.steps[self.index(cell)?]).filter(|&steps| steps != UNREACHED)
    }

    /// The cells on the way to `goal`, without it and the start, the next last.
    pub fn way_to(&self, goal: Cell) -> Vec<Cell> {
        let back = |cell: &Cell| {
            let steps = self.distance(*cell).filter(|&steps| steps > 1)?;
            let is_before = |index: usize| self.open[index] && self.steps[index] == steps - 1;
            Direction::ALL.into_iter().map(|way| cell.step(way)).find(|&near| self.index(near).is_some_and(is_before))
        };
        std::iter::successors(back(&goal), back).collect()
    }
}
