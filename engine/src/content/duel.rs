use super::Rules;
use crate::walk::Walk;

/// Someone who duels.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Fighter {}

impl Rules for Fighter {}

/// A real-time fight between two fighters.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Duel {}

impl Rules for Duel {}

/// The wording of duels.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct DuelWords {}
