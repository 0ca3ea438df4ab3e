use super::{Item, Rules};
use crate::value::{Id, Text};
use crate::walk::Walk;

/// A place to buy, sell or rest.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Shop {
    /// What players see.
    pub name: Text,
    /// What it sells.
    pub wares: Vec<Id<Item>>,
}

impl Rules for Shop {}
