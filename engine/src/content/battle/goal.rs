//! The parties that odds are worked out for, and the goals that a designer pins.

use crate::content::{Hero, Item};
use crate::value::{Id, Span, Table};
use crate::walk::Walk;

/// How often an encounter is meant to be won.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct OddsGoal {
    /// The least and the greatest chance of winning.
    #[walk(default = Span::new(55, 70), range = 0..=100, unit = "%", always)]
    pub win: Span,
    /// Who fights it.
    pub party: Lineup,
}

/// A party to try a battle with.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Lineup {
    /// Who fights. With none, the party of a new game.
    pub heroes: Vec<Recruit>,
    /// The level of every hero. Without one, each is as they join.
    #[walk(range = 1..=1000)]
    pub level: Option<i32>,
    /// What they carry, and how many of each.
    pub items: Table<Id<Item>, u32>,
    /// How they play.
    pub tactics: Tactics,
}

/// A hero of a party that a battle is tried with.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Recruit {
    /// Who.
    pub hero: Id<Hero>,
    /// Worn in place of what the hero starts with in the same slots.
    pub gear: Vec<Id<Item>>,
}

/// How a party plays when nobody is at the keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Tactics {
    /// Always attacks the first monster.
    Attack,
    /// Heals whoever is in danger, and otherwise does what hurts most. Autoplay fights this way.
    Careful,
    /// Uses any skill on any target, evenly.
    Random,
    /// Follows each hero's own AI table, and attacks where that says nothing.
    Table,
}

impl Tactics {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Careful, Self::Random, Self::Table];
}
