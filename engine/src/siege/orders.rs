//! What a player can do, and the one test of it that menus, the bot and the rules share.

use super::{Defence, Stage, Turret};
use crate::content::{SiegeWords, Targeting, Tower};
use crate::geometry::Cell;
use crate::value::{Id, Text};
use crate::walk::Walk;

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Build { tower: Id<Tower>, at: Cell },
    Upgrade { at: Cell },
    Sell { at: Cell },
    Aim { at: Cell, targeting: Targeting },
    CallWave,
}

/// Why an order can't be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Refusal {
    /// There is no such tower, level or wave.
    Impossible,
    TooDear,
    /// The cell is no plot, or has a tower.
    NoPlot,
    /// An enemy is crossing the cell.
    Occupied,
    /// An entrance or an enemy would have no way to a goal.
    Seals,
}

impl Refusal {
    /// What the player is told, if it needs telling.
    pub(super) fn words(self, words: &SiegeWords) -> Option<&Text> {
        match self {
            Self::Impossible => None,
            Self::TooDear => Some(&words.too_dear),
            Self::NoPlot => Some(&words.no_plot),
            Self::Occupied => Some(&words.occupied),
            Self::Seals => Some(&words.seals),
        }
    }
}

impl Defence {
    /// The gold that an order takes, which is negative if it pays. `None` if it is impossible at any price.
    pub fn price(&self, stage: &Stage<'_>, order: Order) -> Option<i64> {
        Some(match order {
            Order::Build { tower, .. } => {
                stage.level(tower, 0).filter(|_| stage.siege.towers.contains(&tower))?.cost.into()
            }
            Order::Upgrade { at } => {
                let turret = self.tower_at(at)?;
                stage.level(turret.tower, turret.level.saturating_add(1))?.cost.into()
            }
            Order::Sell { at } => -i64::from(self.tower_at(at)?.paid) * i64::from(stage.siege.refund.min(100)) / 100,
            Order::Aim { at, .. } => self.tower_at(at).map(|_| 0)?,
            Order::CallWave => self.coming(stage).map(|_| -i64::from(self.early_gold(stage)))?,
        })
    }

    /// Refuses a cell on which no tower can be built now.
    pub fn check_site(&self, stage: &Stage<'_>, at: Cell) -> Result<(), Refusal> {
        if !stage.field.is_plot(at) || self.tower_at(at).is_some() {
            Err(Refusal::NoPlot)
        } else if self.would_seal(&stage.field, at) {
            Err(Refusal::Seals)
        } else if self.enemies.iter().any(|enemy| enemy.from == at || enemy.to == at) {
            Err(Refusal::Occupied)
        } else {
            Ok(())
        }
    }

    /// The price of an order that can be carried out now.
    pub fn check(&self, stage: &Stage<'_>, order: Order) -> Result<i64, Refusal> {
        let price = self.price(stage, order).ok_or(Refusal::Impossible)?;
        if let Order::Build { at, .. } = order {
            self.check_site(stage, at)?;
        }
        if price > self.gold.into() { Err(Refusal::TooDear) } else { Ok(price) }
    }

    /// Carries an order out, or changes nothing.
    pub fn obey(&mut self, stage: &Stage<'_>, order: Order) -> Result<(), Refusal> {
        let price = self.check(stage, order)?;
        self.gold = u32::try_from(i64::from(self.gold) - price).unwrap_or(u32::MAX);
        let paid = u32::try_from(price).unwrap_or(0);
        match order {
            Order::Build { tower, at } => {
                let targeting = stage.project.get(tower).map(|tower| tower.targeting).unwrap_or_default();
                self.towers.push(Turret { tower, at, targeting, paid, ..Turret::default() });
            }
            Order::Upgrade { at } => self.change_tower(at, |turret| {
                turret.level += 1;
                turret.paid = turret.paid.saturating_add(paid);
            }),
            Order::Sell { at } => self.towers.retain(|turret| turret.at != at),
            Order::Aim { at, targeting } => self.change_tower(at, |turret| turret.targeting = targeting),
            Order::CallWave => self.begin_wave(stage),
        }
        if matches!(order, Order::Build { at, .. } | Order::Sell { at } if stage.field.is_lane(at)) {
            self.reroute(&stage.field);
        }
        Ok(())
    }

    fn change_tower(&mut self, at: Cell, change: impl FnMut(&mut Turret)) {
        self.towers.iter_mut().filter(|turret| turret.at == at).for_each(change);
    }
}
