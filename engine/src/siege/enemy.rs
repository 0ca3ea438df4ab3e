//! Monsters on the lane.

use super::stage::Recent;
use super::{Field, Route, Spot};
use crate::content::{Monster, Status};
use crate::geometry::{Cell, Direction};
use crate::value::{Id, Table};
use crate::walk::Walk;

/// Parts of a unit in which walking is counted, so that a percentage of a pace loses nothing.
const FINE: u32 = 100;

/// A monster on its way from the centre of one cell to the centre of the next.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
pub struct Enemy {
    /// Counts up in the order of appearance.
    pub number: u32,
    pub monster: Id<Monster>,
    /// Its wave, from 0.
    pub wave: u32,
    pub health: i64,
    pub most_health: i64,
    /// The ticks that each status has left.
    pub statuses: Table<Id<Status>, u32>,
    pub from: Cell,
    pub to: Cell,
    /// How far past `from` it is, in hundredths of a unit.
    pub(super) along: u32,
    /// Which route it follows.
    pub(super) route: u32,
    /// The index of `to` in that route.
    pub(super) step: u32,
    /// The tick at which it was last hit.
    pub(super) hit_at: Option<u32>,
}

impl Enemy {
    /// Puts it on the centre of the first cell of a route.
    pub(super) fn enter(&mut self, field: &Field, route: usize, at: Cell) {
        (self.from, self.to, self.along, self.route) = (at, at, field.cell * FINE, route as u32);
    }

    pub fn spot(&self, field: &Field) -> Spot {
        field.centre(self.from).towards(field.centre(self.to), self.along, field.cell * FINE)
    }

    pub fn heading(&self) -> Direction {
        Direction::towards(self.from, self.to)
    }

    /// The share of its own pace that its statuses leave it, in percent.
    pub(super) fn haste(&self, statuses: &mut Recent<'_, Status>) -> u64 {
        let paces = self.statuses.iter().filter_map(|&(status, _)| statuses.get(status));
        paces.fold(100, |percent, status| percent.saturating_mul(status.pace.into()) / 100)
    }

    /// Walks some hundredths of a unit, and says whether that takes it to the end of its route. What is left of a
    /// stride at a cell's centre is spent on the way to the next, so no corner is cut or overshot.
    pub(super) fn walk(&mut self, field: &Field, route: &Route, stride: u64) -> bool {
        let (span, mut along) = (u64::from(field.cell * FINE), stride.saturating_add(self.along.into()));
        while along >= span {
            let Some(&next) = route.cells.get(self.step as usize + 1) else {
                self.along = span as u32;
                return true;
            };
            (self.from, self.to, self.step) = (self.to, next, self.step + 1);
            along -= span;
        }
        self.along = along as u32;
        false
    }

    /// How far it still has to walk, in hundredths of a unit.
    pub(super) fn way_left(&self, field: &Field, route: &Route) -> i64 {
        (route.cells.len() as i64 - i64::from(self.step)) * i64::from(field.cell * FINE) - i64::from(self.along)
    }

    /// Counts a tick off each status.
    pub(super) fn recover(&mut self) {
        self.statuses.0.retain_mut(|(_, left)| {
            *left = left.saturating_sub(1);
            *left > 0
        });
    }
}
