//! Sieges: waves of monsters that walk a lane, and the towers that stop them.

mod tower;
mod words;

pub use tower::{Ailment, Projectile, Targeting, Tower, TowerLevel};
pub use words::SiegeWords;

use super::{Loot, Map, Monster, Rules};
use crate::check::Check;
use crate::formula::{Formula, Vocabulary};
use crate::geometry::Cell;
use crate::grid::Tile;
use crate::project::Project;
use crate::value::{Id, Look, Name, SoundFile, Text, of};
use crate::walk::Walk;

/// What the formulas of sieges and towers can read.
const SIEGE: Vocabulary = Vocabulary {
    names: &[("wave", "The number of the enemy's wave, from 1.")],
    actors: &[("enemy", "The monster on the lane."), ("leader", "The first hero of the party.")],
    progress: true,
    dice: true,
};

/// Waves of enemies walking a lane.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Siege {
    /// What players see.
    pub name: Text,
    /// The field. Its markers are the entrances and goals.
    pub map: Id<Map>,
    /// How enemies find their way.
    #[walk(always)]
    pub routing: Routing,
    /// Where enemies can walk, unless it is solid.
    pub lane: Vec<Ground>,
    /// Where towers can be built, unless it is solid. Only the shortest path allows them on the lane.
    pub plots: Vec<Ground>,
    /// The markers that enemies make for. With none, they walk off the map's right edge.
    pub goals: Vec<Name<of::Object>>,
    /// The side of a cell, in the units in which paces and ranges are given.
    #[walk(default = 50, range = 1..=Siege::LARGEST_CELL, unit = "units")]
    pub cell: u32,
    /// The siege is lost when enemies that get through have taken them all.
    #[walk(default = 10, range = 1..=1_000_000, always)]
    pub lives: u32,
    /// What the player has to build with at first. It is not the party's gold.
    #[walk(default = 100, always)]
    pub gold: u32,
    /// What the player can build.
    pub towers: Vec<Id<Tower>>,
    /// The share of all that a tower cost which selling it gives back.
    #[walk(default = 70, range = 0..=100, unit = "%")]
    pub refund: u32,
    /// The gold for each second by which a wave is called early.
    #[walk(default = 1, range = 0..=10_000)]
    pub early_gold: u32,
    /// The health with which an enemy appears.
    #[walk(default = "enemy.hp", reads = SIEGE)]
    pub health: Formula,
    /// How long a turn lasts, for statuses that hurt or heal each turn.
    #[walk(default = 60, range = 1..=36_000, unit = "ticks")]
    pub turn: u32,
    /// Whether the first wave stays away until the player calls it.
    pub waits: bool,
    /// The wave to start with. The player gets the gold that the earlier ones would have paid.
    #[walk(default = 1, range = 1..=10_000)]
    pub first_wave: u32,
    /// The enemies, in order.
    pub waves: Vec<Wave>,
    /// Rolled for the party after a win.
    pub loot: Option<Id<Loot>>,
    /// Its pictures and sounds.
    pub staging: SiegeStaging,
    /// Towers to try in the balance lab, bought in this order as gold allows. Players never get them.
    pub layout: Vec<Placement>,
}

impl Siege {
    /// Small enough that every place on the largest map fits in 32 bits.
    pub const LARGEST_CELL: u32 = 10_000;

    /// Every group, after the index of its wave and its own index in that.
    pub fn groups(&self) -> impl Iterator<Item = (usize, usize, &Group)> {
        let waves = self.waves.iter().enumerate();
        waves.flat_map(|(wave, held)| held.groups.iter().enumerate().map(move |(index, group)| (wave, index, group)))
    }

    /// The tick at which each wave begins if none is called early.
    pub fn schedule(&self) -> impl Iterator<Item = u64> {
        self.waves.iter().scan(0, |end, wave| {
            let start = *end + u64::from(wave.rest);
            *end = start + u64::from(wave.length());
            Some(start)
        })
    }
}

impl Rules for Siege {
    fn check(&self, check: &mut Check<'_>) {
        crate::siege::check(self, check);
    }

    fn starter(project: &Project) -> Self {
        crate::siege::starter_siege(project)
    }
}

/// How enemies find their way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Routing {
    /// The shortest path to the nearest goal, found again whenever a tower is built or sold on the lane.
    Shortest,
    /// At each cell, the first lane cell not yet visited, trying down, right, up and left.
    Trail,
}

/// Some of a map's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Ground {
    /// Those painted with a terrain or tile, in any layer.
    Painted {
        /// The terrain or tile.
        tile: Tile,
    },
    /// Those of a region.
    Region {
        /// The region.
        region: Name<of::Region>,
    },
    /// All that are not solid.
    Open,
}

/// Enemies that are announced together.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Wave {
    /// The wait before it, counted from when the last enemy of the wave before appears.
    #[walk(default = 600, range = 0..=36_000, unit = "ticks", always)]
    pub rest: u32,
    /// Given to the player as it begins.
    pub gold: u32,
    /// Who comes.
    pub groups: Vec<Group>,
}

impl Wave {
    /// The ticks from its beginning until its last enemy appears.
    pub fn length(&self) -> u32 {
        self.groups.iter().map(Group::end).max().unwrap_or(0)
    }
}

/// A file of one monster.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Group {
    /// Who comes.
    pub monster: Id<Monster>,
    /// How many come.
    #[walk(default = 5, range = 1..=100_000, always)]
    pub count: u32,
    /// The time from one to the next.
    #[walk(default = 50, range = 1..=36_000, unit = "ticks", always)]
    pub interval: u32,
    /// When the first appears, counted from the beginning of the wave.
    #[walk(range = 0..=216_000, unit = "ticks")]
    pub start: u32,
    /// The marker on which they appear.
    pub entrance: Name<of::Object>,
}

impl Group {
    /// When the last one appears, counted from the beginning of the wave.
    pub fn end(&self) -> u32 {
        self.start.saturating_add(self.count.saturating_sub(1).saturating_mul(self.interval.max(1)))
    }

    /// How many have appeared when the wave is `age` ticks old.
    pub fn appeared_by(&self, age: u32) -> u32 {
        age.checked_sub(self.start).map_or(0, |since| (since / self.interval.max(1)).saturating_add(1).min(self.count))
    }

    /// Whether one appears when the wave is `age` ticks old.
    pub fn is_due(&self, age: u32) -> bool {
        self.appeared_by(age) > age.checked_sub(1).map_or(0, |before| self.appeared_by(before))
    }
}

/// The pictures and sounds of a siege.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct SiegeStaging {
    /// Loops while it lasts.
    pub music: Option<SoundFile>,
    /// Shown beside the lives.
    pub lives_icon: Option<Look>,
    /// Shown beside the gold.
    pub gold_icon: Option<Look>,
    /// Plays where an enemy is beaten.
    pub beaten_effect: Option<Look>,
    /// Played when a tower is built or upgraded.
    pub build_sound: Option<SoundFile>,
    /// Played when a tower is sold.
    pub sell_sound: Option<SoundFile>,
    /// Played when an enemy gets through.
    pub leak_sound: Option<SoundFile>,
    /// Played after a win.
    pub win_sound: Option<SoundFile>,
    /// Played after a loss.
    pub loss_sound: Option<SoundFile>,
}

/// One purchase of a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub struct Placement {
    /// What is built, unless a tower stands there already.
    pub tower: Id<Tower>,
    /// Its cell.
    #[walk(always)]
    pub at: Cell,
    /// The level to which it is upgraded, from 1.
    #[walk(default = 1, range = 1..=100)]
    pub level: u32,
}
