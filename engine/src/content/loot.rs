use super::Rules;
use crate::walk::Walk;

/// What a chest or a monster gives, by chance.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Loot {}

impl Rules for Loot {}
