use super::{Rules, Skill};
use crate::value::{Id, Look, Name, Table, Text, of};
use crate::walk::Walk;

/// Something that the party carries.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Item {
    /// What players see.
    pub name: Text,
    /// What menus say about it.
    pub description: Text,
    /// Its picture in menus.
    pub icon: Option<Look>,
    /// How good it is, for loot tables that pick by level. Without a level they never pick it.
    #[walk(range = 1..=1000)]
    pub level: Option<u32>,
    /// What it costs. At 0 it can't be sold.
    #[walk(unit = "gold")]
    pub price: u32,
    /// What using it does, which uses it up.
    pub skill: Option<Id<Skill>>,
    /// Where a hero wears it.
    pub slot: Option<Name<of::Slot>>,
    /// What it adds to the stats of a hero who wears it.
    pub bonus: Table<Name<of::Stat>, i32>,
}

impl Rules for Item {}
