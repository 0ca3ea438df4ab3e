use super::{Rules, Skill};
use crate::check::Check;
use crate::project::Project;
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

impl Item {
    /// The sum of its bonuses, by which shops and the bot compare equipment.
    pub fn strength(&self) -> i64 {
        self.bonus.iter().map(|&(_, bonus)| i64::from(bonus)).sum()
    }
}

impl Rules for Item {
    fn check(&self, check: &mut Check<'_>) {
        if self.name.is_empty() {
            check.warn("name", "this item has no name, so menus show an empty line");
        }
        if self.slot.is_none() && !self.bonus.is_empty() {
            check.warn("bonus", "without a slot it can't be worn, so its bonus never counts");
        }
        if self.skill.and_then(|id| check.project.get(id)).is_some_and(|skill| skill.passive.is_some()) {
            check.warn("skill", "a passive skill can't be used, so this item does nothing");
        }
    }

    fn starter(_project: &Project) -> Self {
        Self { name: "New item".into(), price: 10, ..Self::default() }
    }
}
