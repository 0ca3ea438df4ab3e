use super::Rules;
use crate::walk::Walk;

/// Something to build in a siege.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Tower {}

impl Rules for Tower {}

/// Waves of enemies walking a lane.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Siege {}

impl Rules for Siege {}

/// The wording of sieges.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct SiegeWords {}
