use super::Rules;
use crate::walk::Walk;

/// A recipe for maps.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Generator {}

impl Rules for Generator {}
