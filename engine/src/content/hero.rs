use super::Rules;
use crate::value::{Declared, Look, Name, Table, Text, of};
use crate::walk::Walk;

/// A number that heroes and monsters have.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Stat {
    /// What formulas call it.
    pub id: Declared<of::Stat>,
    /// What players see.
    pub label: Text,
}

/// A member of the party.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Hero {
    /// What players see.
    pub name: Text,
    /// The sprite in battle.
    pub sprite: Look,
    /// The sprite on maps, with the clips `down` and `walk-down`, and the same for the other directions.
    pub walker: Look,
    /// The picture in menus.
    pub portrait: Option<Look>,
    /// The stats at the start. `hp` is both the starting and the greatest health.
    pub stats: Table<Name<of::Stat>, i32>,
}

impl Rules for Hero {}
