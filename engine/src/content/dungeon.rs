use std::ops::RangeInclusive;

use super::{Encounters, Generator, Loot, Map, Place, Rules};
use crate::check::Check;
use crate::generate::{ENTRANCE, EXIT};
use crate::project::Project;
use crate::value::{Id, SoundFile, Text};
use crate::walk::Walk;

/// Floors below one another.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Dungeon {
    /// What players see.
    pub name: Text,
    /// Where the way up from the first floor leads. Without it, that floor has no way up.
    pub way_out: Option<Place>,
    /// Runs of floors, from the top down.
    pub floors: Vec<Floors>,
}

impl Dungeon {
    /// Each run that can be reached, with the numbers of its floors.
    pub fn runs(&self) -> impl Iterator<Item = (RangeInclusive<u32>, &Floors)> {
        let mut next = Some(1_u32);
        self.floors.iter().filter(|run| run.count != Some(0)).map_while(move |run| {
            let first = next?;
            next = run.count.and_then(|count| first.checked_add(count));
            Some((first..=next.map_or(u32::MAX, |next| next - 1), run))
        })
    }

    /// The run that a floor, counted from 1, belongs to.
    pub fn run(&self, floor: u32) -> Option<&Floors> {
        self.runs().find(|(floors, _)| floors.contains(&floor)).map(|(_, run)| run)
    }

    /// Whether there is a floor below this one.
    pub fn goes_below(&self, floor: u32) -> bool {
        floor.checked_add(1).is_some_and(|below| self.run(below).is_some())
    }
}

impl Rules for Dungeon {
    fn check(&self, check: &mut Check<'_>) {
        if self.floors.is_empty() {
            check.error("floors", "a dungeon needs at least one run of floors");
        }
        for (index, run) in self.floors.iter().enumerate() {
            let is_last = index + 1 == self.floors.len();
            if run.count.is_none() && !is_last {
                check.error(format!("floors.{index}.count"), "only the last run of floors can be endless");
            }
            let FloorLayout::Painted { map: id } = run.layout else { continue };
            let Some(map) = check.project.get(id) else { continue };
            let needs_exit = !is_last || run.count != Some(1);
            for name in [ENTRANCE].into_iter().chain(needs_exit.then_some(EXIT)) {
                if map.object(name.into()).is_none() {
                    let message = format!("as a floor, {} needs an object named `{name}` to arrive at", id.key());
                    let hint = if name == EXIT && is_last { ", unless its count is 1" } else { "" };
                    check.error(format!("floors.{index}.layout.map"), message + hint);
                }
            }
        }
    }

    fn starter(project: &Project) -> Self {
        let generator = project.all().next().map(|(id, _)| id).unwrap_or_default();
        let endless = Floors { layout: FloorLayout::Generated { generator }, ..Floors::default() };
        Self { floors: vec![endless], ..Self::default() }
    }
}

/// A run of floors that are alike.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Floors {
    /// How many floors it has. Without a count they never end, which only the last run may do.
    #[walk(range = 1..=1_000_000, unit = "floors")]
    pub count: Option<u32>,
    /// Where their maps come from.
    #[walk(always)]
    pub layout: FloorLayout,
    /// Fills generated chests, in place of the generator's own table.
    pub loot: Option<Id<Loot>>,
    /// Random encounters, in place of the map's own if there are any rows.
    pub encounters: Encounters,
    /// Loops while the party is here.
    pub music: Option<SoundFile>,
    /// How far the party sees. Without it there is no fog of war.
    #[walk(range = 1..=64, unit = "cells")]
    pub sight: Option<i32>,
}

/// Where a floor's map comes from.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum FloorLayout {
    /// A new map for each floor and each game.
    Generated {
        /// The recipe.
        generator: Id<Generator>,
    },
    /// A map with portals named `entrance` and `exit`, which lead `Up` and `Down`.
    Painted {
        /// The map.
        map: Id<Map>,
    },
}
