use super::{Item, Rules};
use crate::check::Check;
use crate::dice::Dice;
use crate::formula::{Formula, Vocabulary};
use crate::generate::{LootFault, LootOdds, Roller};
use crate::project::Project;
use crate::value::{Id, Look, Span, Weighted};
use crate::walk::Walk;

/// What the level of an item picked by level may depend on.
pub const ITEM_LEVEL: Vocabulary = Vocabulary {
    names: &[
        ("floor", "The dungeon floor, or 0 outside dungeons."),
        ("tier", "The number of a row, from 1, rolled afresh by the rows' weights for each item."),
    ],
    actors: &[],
    progress: false,
    dice: true,
};

/// What a chest or a monster gives, by chance.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Loot {
    /// One row is chosen. Its number, from 1, is the tier of a generated chest.
    pub rows: Vec<LootRow>,
    /// The level of each item that a row picks by level. If no item has it, the next lower level is used.
    #[walk(default = "1", reads = ITEM_LEVEL)]
    pub item_level: Formula,
    /// Tables that are rolled as well, whichever row is chosen.
    pub also: Vec<Id<Loot>>,
}

/// One possible result.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct LootRow {
    /// Its share of the chance.
    #[walk(default = 1, always)]
    pub weight: u32,
    /// The gold.
    #[walk(range = 0..=1_000_000_000, unit = "gold")]
    pub gold: Span,
    /// What comes with the gold.
    pub prize: Prize,
    /// How many times the prize is drawn.
    #[walk(default = Span::new(1, 1), range = 0..=100)]
    pub count: Span,
    /// The sprite of a generated chest with this row, in place of the theme's.
    pub chest: Option<Look>,
}

impl Weighted for LootRow {
    fn weight(&self) -> u32 {
        self.weight
    }
}

/// What a row gives besides gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Prize {
    /// Only the gold.
    Nothing,
    /// One certain item.
    Item {
        /// The item.
        item: Id<Item>,
    },
    /// Any item of the table's item level, each as likely as the others.
    ByLevel,
    /// Whatever another table gives.
    Table {
        /// The table.
        loot: Id<Loot>,
    },
}

/// What one roll of a loot table gave.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub gold: u32,
    pub items: Vec<Id<Item>>,
}

impl Loot {
    /// Rolls this table and those inside it.
    pub fn roll(&self, project: &Project, floor: u32, dice: &mut dyn Dice) -> Haul {
        Roller::new(project, floor).roll(self, dice).1
    }
}

impl Rules for Loot {
    fn check(&self, check: &mut Check<'_>) {
        let picks_by_level = self.rows.iter().any(|row| row.prize == Prize::ByLevel);
        if picks_by_level && check.project.all::<Item>().all(|(_, item)| item.level.is_none()) {
            check.warn("rows", "no item has a level, so none can be picked by level");
        }
        match LootOdds::of(check.project, self, 1) {
            // Those are told of the table or the formula that is at fault.
            Err(LootFault::Cycle(tables)) if tables.iter().all(|table| **table != *check.key.id) => {}
            Err(LootFault::Level(_)) if !picks_by_level || self.item_level.mistake(&ITEM_LEVEL).is_some() => {}
            Ok(_) | Err(LootFault::TooWide) => {}
            Err(fault @ LootFault::Level(_)) => drop(check.error("item_level", fault.to_string())),
            Err(fault) => drop(check.error("rows", fault.to_string())),
        }
    }

    fn starter(_project: &Project) -> Self {
        let gold = LootRow { gold: Span::new(10, 30), ..LootRow::default() };
        let item = LootRow { prize: Prize::ByLevel, ..LootRow::default() };
        Self { rows: vec![gold, item], ..Self::default() }
    }
}
