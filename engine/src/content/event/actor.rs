use super::Command;
use crate::formula::{Formula, PROGRESS};
use crate::geometry::{Cell, Direction};
use crate::value::Look;
use crate::walk::Walk;

/// A person, a roaming monster or an unseen trigger.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Actor {
    /// The first page whose condition holds says what the actor is. With none, it is not there.
    pub pages: Vec<Page>,
}

/// What an actor is while a condition holds.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Page {
    /// When this page applies. Empty means always.
    #[walk(reads = PROGRESS)]
    pub when: Formula,
    /// Its sprite. Without one it is unseen and blocks nothing.
    pub sprite: Option<Look>,
    /// The way in which it faces at first.
    pub facing: Direction,
    /// How it moves.
    pub movement: Movement,
    /// How long one step takes.
    #[walk(default = 24, range = 1..=600, unit = "ticks")]
    pub step_ticks: u32,
    /// What starts its commands.
    pub trigger: Trigger,
    /// What it does.
    pub commands: Vec<Command>,
}

/// How an actor moves.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Movement {
    /// Stays where it is.
    Stand,
    /// Strolls around its cell.
    Wander {
        /// How far it strays.
        #[walk(default = 3, range = 1..=256, unit = "cells")]
        range: u32,
    },
    /// Walks from stop to stop, and round again.
    Patrol {
        /// The stops.
        route: Vec<Cell>,
    },
    /// Hunts the party.
    Chase {
        /// How near the party must be.
        #[walk(default = 6, range = 1..=256, unit = "cells")]
        sight: u32,
    },
    /// Runs from the party.
    Flee {
        /// How near the party must be.
        #[walk(default = 4, range = 1..=256, unit = "cells")]
        sight: u32,
    },
}

/// What starts a page's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Trigger {
    /// The party faces the actor and confirms.
    Talk,
    /// The party and the actor meet.
    Touch,
    /// The party enters the map.
    Enter,
    /// The page begins to apply.
    Condition,
}
