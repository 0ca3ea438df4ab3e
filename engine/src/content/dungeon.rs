use super::{Encounters, Generator, Loot, Map, Place, Rules};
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

impl Rules for Dungeon {}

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
    /// A map whose portals lead `Up` and `Down`.
    Painted {
        /// The map.
        map: Id<Map>,
    },
}
