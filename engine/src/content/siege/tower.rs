use super::SIEGE;
use crate::check::Check;
use crate::content::{Rules, Status};
use crate::formula::Formula;
use crate::project::Project;
use crate::value::{Id, Look, Name, SoundFile, Text, of};
use crate::walk::Walk;

/// Something to build in a siege.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Tower {
    /// What players see.
    pub name: Text,
    /// Whom it shoots at, until the player chooses otherwise.
    pub targeting: Targeting,
    /// Played when it fires.
    pub sound: Option<SoundFile>,
    /// What is built, and then each upgrade.
    pub levels: Vec<TowerLevel>,
}

impl Rules for Tower {
    fn check(&self, check: &mut Check<'_>) {
        if self.levels.is_empty() {
            check.error("levels", "a tower needs at least one level");
        }
        for (index, level) in self.levels.iter().enumerate() {
            if level.damage.is_empty() && level.ailments.is_empty() {
                check.warn(format!("levels.{index}.damage"), "it has no damage and no ailment, so it does nothing");
            }
        }
    }

    fn starter(project: &Project) -> Self {
        crate::siege::starter_tower(project)
    }
}

/// Which of the enemies in range a tower shoots at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Targeting {
    /// The one with the least way left to walk.
    First,
    /// The one with the most way left to walk.
    Last,
    /// The one with the most health left.
    Strongest,
    /// The one closest to the tower.
    Nearest,
}

impl Targeting {
    /// The one that the player's menu offers after this.
    pub fn next(self) -> Self {
        [Self::Last, Self::Strongest, Self::Nearest, Self::First][self as usize]
    }
}

/// A tower as it is built, or after an upgrade.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TowerLevel {
    /// Its sprite, with the clips `idle` and `fire`.
    pub sprite: Look,
    /// The gold to build it, or to upgrade to it.
    #[walk(default = 50, always)]
    pub cost: u32,
    /// How far it shoots, from the centre of its cell.
    #[walk(default = 125, range = 1..=1_000_000, unit = "units", always)]
    pub range: u32,
    /// The time from one shot to the next.
    #[walk(default = 30, range = 1..=36_000, unit = "ticks", always)]
    pub reload: u32,
    /// The health that a hit takes.
    #[walk(reads = SIEGE)]
    pub damage: Formula,
    /// The sort of damage, which monsters may resist or be weak to.
    pub element: Option<Name<of::Element>>,
    /// Every enemy this close to where a shot lands is hit too.
    #[walk(range = 0..=1_000_000, unit = "units")]
    pub splash: u32,
    /// The statuses that a hit gives, such as slowed or frozen.
    pub ailments: Vec<Ailment>,
    /// What flies to the enemy. Without it, a shot lands at once.
    pub projectile: Option<Projectile>,
    /// Plays where a shot lands, as wide as the splash.
    pub impact: Option<Look>,
}

/// A status that a tower gives.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Ailment {
    /// The status, whose `pace` slows or freezes.
    pub status: Id<Status>,
    /// How long it lasts. Another hit starts the time again.
    #[walk(default = 60, range = 1..=36_000, unit = "ticks", always)]
    pub ticks: u32,
    /// How often a hit gives it.
    #[walk(default = 100, range = 0..=100, unit = "%")]
    pub chance: u32,
}

/// A shot in flight, which follows its enemy.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Projectile {
    /// Its sprite, drawn flying right.
    pub sprite: Look,
    /// How far it flies each tick.
    #[walk(default = 12, range = 1..=100_000, unit = "units", always)]
    pub speed: u32,
}
