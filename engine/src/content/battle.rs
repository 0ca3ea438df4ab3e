use super::{Loot, Rules};
use crate::value::{Id, ImageFile, Look, Name, Table, Text, of};
use crate::walk::Walk;

/// An enemy, in battles and in sieges.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Monster {
    /// What players see.
    pub name: Text,
    /// The sprite in battle.
    pub sprite: Look,
    /// The sprite in sieges, if not the same. Its clips are `walk-down` and so on, and one named after each status.
    pub walker: Option<Look>,
    /// `hp` is both the starting and the greatest health.
    pub stats: Table<Name<of::Stat>, i32>,
    /// The gold for beating it.
    pub gold: u32,
    /// The experience for beating it.
    pub experience: u32,
    /// Rolled when it is beaten.
    pub loot: Option<Id<Loot>>,
}

impl Rules for Monster {}

/// A battle against some monsters.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Encounter {
    /// Who the party fights.
    pub monsters: Vec<Id<Monster>>,
}

impl Rules for Encounter {}

/// A picture behind a fight, repeated sideways without a gap.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Backdrop {
    /// The picture.
    pub image: ImageFile,
    /// Its top edge.
    #[walk(unit = "px")]
    pub y: i32,
    /// In a battle, the pixels that it scrolls each step. In a duel, the percentage of the camera's movement.
    pub speed: i32,
}

/// How battles are fought and staged.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct BattleSettings {}

/// The wording of battles.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct BattleWords {}
