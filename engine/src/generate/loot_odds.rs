//! The exact odds of a loot table: every outcome of each draw of the game's own roll, combined by their chances.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::loot::{Draw, Drawn, MOST_DRAWS, Roller};
use crate::content::{Item, Loot, Prize};
use crate::formula::EvalError;
use crate::limits;
use crate::odds::EveryOutcome;
use crate::project::Project;
use crate::value::Id;

const MOST_OUTCOMES: usize = 200_000;

/// What one roll of a table gives.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LootOdds {
    /// The mean gold.
    pub gold: f64,
    pub items: BTreeMap<Id<Item>, ItemOdds>,
    most_draws: u32,
}

/// How often one item comes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ItemOdds {
    /// The chance of at least one.
    pub chance: f64,
    /// The mean number.
    pub mean: f64,
}

/// Why a table has no odds.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LootFault {
    #[error("a roll may never end, as these tables hold one another: {}", .0.join(" → "))]
    Cycle(Vec<String>),
    #[error("tables are nested more than {} deep", limits::NESTING)]
    TooDeep,
    #[error("a roll can take more than {MOST_DRAWS} draws")]
    TooLong,
    #[error("the item level can fail: {0}")]
    Level(EvalError),
    #[error("a draw has more than {MOST_OUTCOMES} outcomes, too many for exact odds")]
    TooWide,
}

impl LootOdds {
    pub fn of(project: &Project, loot: &Loot, floor: u32) -> Result<Self, LootFault> {
        let mut solver =
            Solver { project, roller: Roller::new(project, floor), known: FxHashMap::default(), open: Vec::new() };
        let odds = solver.solve(Draw::Row(loot))?;
        Ok(Self::clone(&odds))
    }

    /// The mean number of items.
    pub fn item_count(&self) -> f64 {
        self.items.values().fold(0.0, |sum, odds| sum + odds.mean)
    }

    /// For each item level, its share of the items that have a level.
    pub fn levels(&self, project: &Project) -> BTreeMap<u32, f64> {
        let mut levels = BTreeMap::<u32, f64>::new();
        for (level, odds) in self.items.iter().filter_map(|(&id, odds)| Some((project.get(id)?.level?, odds))) {
            *levels.entry(level).or_default() += odds.mean;
        }
        let all: f64 = levels.values().sum();
        levels.values_mut().for_each(|share| *share /= all);
        levels
    }

    /// Takes in `times` independent repeats of another draw.
    fn then(&mut self, other: &Self, times: u32) {
        self.gold += other.gold * f64::from(times);
        self.most_draws = self.most_draws.saturating_add(other.most_draws.saturating_mul(times));
        for (&item, other) in &other.items {
            let odds = self.items.entry(item).or_default();
            odds.chance = 1.0 - (1.0 - odds.chance) * (1.0 - other.chance).powf(times.into());
            odds.mean += other.mean * f64::from(times);
        }
    }

    /// Takes in one of several outcomes that rule each other out.
    fn or(&mut self, other: &Self, likelihood: f64) {
        self.gold += other.gold * likelihood;
        self.most_draws = self.most_draws.max(other.most_draws);
        for (&item, other) in &other.items {
            let odds = self.items.entry(item).or_default();
            odds.chance += other.chance * likelihood;
            odds.mean += other.mean * likelihood;
        }
    }
}

struct Solver<'a> {
    project: &'a Project,
    roller: Roller<'a>,
    known: FxHashMap<(*const Loot, Option<Prize>), Rc<LootOdds>>,
    /// The tables whose rolls are being worked out, from the outside in.
    open: Vec<&'a Loot>,
}

impl<'a> Solver<'a> {
    fn solve(&mut self, draw: Draw<'a>) -> Result<Rc<LootOdds>, LootFault> {
        let key = match draw {
            Draw::Row(loot) => (std::ptr::from_ref(loot), None),
            Draw::Prize(loot, prize) => (std::ptr::from_ref(loot), Some(prize)),
        };
        if let Some(odds) = self.known.get(&key) {
            return Ok(odds.clone());
        }
        let depth = self.open.len();
        if let Draw::Row(loot) = draw {
            self.enter(loot)?;
        }
        let odds = Rc::new(self.every_outcome(draw)?);
        self.open.truncate(depth);
        self.known.insert(key, odds.clone());
        Ok(odds)
    }

    fn enter(&mut self, loot: &'a Loot) -> Result<(), LootFault> {
        let first = self.open.iter().position(|&open| std::ptr::eq(open, loot));
        self.open.push(loot);
        let name = |&table: &&Loot| {
            self.project.all::<Loot>().find(|&(_, other)| std::ptr::eq(other, table)).map(|(id, _)| id.to_string())
        };
        match first {
            Some(first) => Err(LootFault::Cycle(self.open[first..].iter().filter_map(name).collect())),
            None if self.open.len() > limits::NESTING => Err(LootFault::TooDeep),
            None => Ok(()),
        }
    }

    fn every_outcome(&mut self, draw: Draw<'a>) -> Result<LootOdds, LootFault> {
        let (mut odds, mut dice) = (LootOdds::default(), EveryOutcome::default());
        for _ in 0..MOST_OUTCOMES {
            let drawn = self.roller.draw(draw, &mut dice);
            odds.or(&self.after(drawn)?, dice.likelihood());
            if odds.most_draws > MOST_DRAWS {
                return Err(LootFault::TooLong);
            } else if !dice.advance() {
                return Ok(odds);
            }
        }
        Err(LootFault::TooWide)
    }

    /// The odds once a draw has come out one way.
    fn after(&mut self, drawn: Drawn<'a>) -> Result<LootOdds, LootFault> {
        let item = drawn.item.map_err(LootFault::Level)?;
        let mut odds = LootOdds {
            gold: f64::midpoint(drawn.gold.min.into(), drawn.gold.max.into()),
            items: item.map(|item| (item, ItemOdds { chance: 1.0, mean: 1.0 })).into_iter().collect(),
            most_draws: 1,
        };
        for (draw, times) in drawn.next.into_iter().filter(|&(_, times)| times > 0) {
            odds.then(&*self.solve(draw)?, times);
        }
        Ok(odds)
    }
}
