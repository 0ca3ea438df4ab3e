use crate::walk::Walk;

/// The keys of both players.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Keys {}
