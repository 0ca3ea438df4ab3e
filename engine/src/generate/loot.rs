//! Rolling loot, one draw at a time. The exact odds are worked out from these same draws.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use smallvec::SmallVec;

use crate::content::{Haul, Item, Loot, Prize};
use crate::dice::Dice;
use crate::formula::{EvalError, Var};
use crate::project::Project;
use crate::value::{Id, Span};

/// A roll stops after this many draws, so that even a table which holds itself comes to an end.
pub const MOST_DRAWS: u32 = 10_000;

/// One act of chance.
#[derive(Clone, Copy)]
pub enum Draw<'a> {
    /// Choosing a row of a table.
    Row(&'a Loot),
    /// Drawing a prize of a table once.
    Prize(&'a Loot, Prize),
}

/// What a draw gave.
pub struct Drawn<'a> {
    pub row: Option<usize>,
    /// Still to be rolled.
    pub gold: Span,
    /// An item level that can't be worked out gives no item in play.
    pub item: Result<Option<Id<Item>>, EvalError>,
    /// The draws that follow, and how many times each.
    pub next: SmallVec<[(Draw<'a>, u32); 2]>,
}

/// Rolls tables for one floor.
pub struct Roller<'a> {
    project: &'a Project,
    floor: u32,
    by_level: OnceCell<BTreeMap<i64, Vec<Id<Item>>>>,
}

impl<'a> Roller<'a> {
    pub fn new(project: &'a Project, floor: u32) -> Self {
        Self { project, floor, by_level: OnceCell::new() }
    }

    /// The row chosen in the table itself, and all that the roll gave.
    pub fn roll(&self, loot: &'a Loot, dice: &mut dyn Dice) -> (Option<usize>, Haul) {
        let (mut row, mut haul) = (None, Haul::default());
        let mut waiting: SmallVec<[_; 8]> = SmallVec::from_iter([(Draw::Row(loot), 1)]);
        for number in 0..MOST_DRAWS {
            let Some((draw, times)) = waiting.pop() else { break };
            waiting.extend((times > 1).then(|| (draw, times - 1)));
            let drawn = self.draw(draw, dice);
            row = if number == 0 { drawn.row } else { row };
            haul.gold = haul.gold.saturating_add(drawn.gold.roll(dice).max(0) as u32);
            haul.items.extend(drawn.item.unwrap_or_default());
            waiting.extend(drawn.next.into_iter().rev().filter(|&(_, times)| times > 0));
        }
        (row, haul)
    }

    pub fn draw(&self, draw: Draw<'a>, dice: &mut dyn Dice) -> Drawn<'a> {
        let once = |id: Id<Loot>| self.project.get(id).map(|loot| (Draw::Row(loot), 1));
        let mut drawn = Drawn { row: None, gold: Span::default(), item: Ok(None), next: SmallVec::new() };
        match draw {
            Draw::Row(loot) => {
                drawn.row = choose_row(loot, dice);
                if let Some(row) = drawn.row.and_then(|row| loot.rows.get(row)) {
                    drawn.gold = row.gold;
                    drawn.next.push((Draw::Prize(loot, row.prize), row.count.roll(dice).max(0) as u32));
                }
                drawn.next.extend(loot.also.iter().copied().filter_map(once));
            }
            Draw::Prize(_, Prize::Nothing) => {}
            Draw::Prize(_, Prize::Item { item }) => drawn.item = Ok(Some(item)),
            Draw::Prize(loot, Prize::ByLevel) => drawn.item = self.item_by_level(loot, dice),
            Draw::Prize(_, Prize::Table { loot }) => drawn.next.extend(once(loot)),
        }
        drawn
    }

    fn item_by_level(&self, loot: &Loot, dice: &mut dyn Dice) -> Result<Option<Id<Item>>, EvalError> {
        let tier = choose_row(loot, dice).unwrap_or(0) as i64 + 1;
        let read = |var: &Var| match var {
            Var::Name(name) if &**name == "floor" => Some(self.floor.into()),
            Var::Name(name) if &**name == "tier" => Some(tier),
            _ => None,
        };
        let level = loot.item_level.eval(read, dice)?;
        let best = self.by_level.get_or_init(|| self.sort_items()).range(..=level).next_back();
        Ok(best.and_then(|(_, items)| items.get(dice.range(0, items.len() as i64 - 1) as usize).copied()))
    }

    fn sort_items(&self) -> BTreeMap<i64, Vec<Id<Item>>> {
        let mut by_level = BTreeMap::<_, Vec<_>>::new();
        for (id, level) in self.project.all::<Item>().filter_map(|(id, item)| Some((id, item.level?))) {
            by_level.entry(level.into()).or_default().push(id);
        }
        by_level
    }
}

fn choose_row(loot: &Loot, dice: &mut dyn Dice) -> Option<usize> {
    dice.weighted(&loot.rows.iter().map(|row| row.weight).collect::<SmallVec<[u32; 16]>>())
}
