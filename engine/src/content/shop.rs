use super::{Item, Rules};
use crate::value::{Id, Look, Text};
use crate::walk::Walk;

/// A place to buy, sell or rest.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Shop {
    /// What players see.
    pub name: Text,
    /// What the keeper says.
    pub greeting: Text,
    /// The keeper's picture.
    pub portrait: Option<Look>,
    /// What it sells.
    pub wares: Vec<Id<Item>>,
    /// The share of an item's price that it pays for it. At 0 it buys nothing.
    #[walk(default = 50, range = 0..=100, unit = "%")]
    pub pays: u32,
    /// What a night's rest costs, which restores the whole party. Without a price it is no inn.
    #[walk(unit = "gold")]
    pub rest: Option<u32>,
}

impl Rules for Shop {}
