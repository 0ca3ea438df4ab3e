use super::Rules;
use crate::value::{Look, Text};
use crate::walk::Walk;

/// Something to do in a battle.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Skill {
    /// What players see.
    pub name: Text,
    /// Its picture in menus.
    pub icon: Option<Look>,
}

impl Rules for Skill {}

/// A state that lasts, such as poison.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Status {
    /// What players see.
    pub name: Text,
    /// Its picture beside whoever has it.
    pub icon: Option<Look>,
}

impl Rules for Status {}
