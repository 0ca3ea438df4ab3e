//! The state of a battle, and what can be read from it.

use super::Rulebook;
use super::rulebook::{Layout, StatusRule};
use crate::play::Outcome;

/// Whose turn it is, or below 0, how the battle ended.
const TURN: usize = 0;
/// 1 before the first turn of a round.
pub(super) const OPENING: usize = 1;
/// From 1, if the rules count rounds.
pub(super) const ROUND: usize = 2;
const HEADER: usize = 3;

/// The flags of a combatant.
pub(super) const ACTED: i32 = 1;
pub(super) const FALLEN: i32 = 2;
pub(super) const GONE: i32 = 4;

/// The pool, and the stat, that is health.
pub(super) const HEALTH: usize = 0;

/// All that changes in a battle, as a few integers whose meaning its [`Rulebook`] knows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Battle {
    pub(crate) cells: Vec<i32>,
}

impl Battle {
    /// Every outcome, in the order of its number.
    pub const OUTCOMES: [Outcome; 5] = [Outcome::Won, Outcome::Lost, Outcome::Fled, Outcome::Ran, Outcome::Draw];

    /// How it ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        Self::OUTCOMES.get(usize::try_from(-1 - self.cells[TURN]).ok()?).copied()
    }

    /// Whether the next turn is the first of a round.
    #[inline]
    pub fn opens_round(&self) -> bool {
        self.cells[OPENING] != 0
    }

    /// Whose turn it is, while it has not ended.
    #[inline]
    pub(super) fn turn(&self) -> usize {
        self.cells[TURN].max(0) as usize
    }

    #[inline]
    pub(super) fn give_turn(&mut self, who: usize) {
        self.cells[TURN] = who as i32;
    }

    pub(super) fn end(&mut self, outcome: Outcome) {
        self.cells[TURN] = -1 - outcome as i32;
    }
}

impl Layout {
    /// The cell of a combatant's flags. Past the last combatant, the first counter.
    #[inline]
    pub fn flags(&self, who: usize) -> usize {
        HEADER + who * self.stride
    }

    /// The cell of what is left of a spendable stat.
    #[inline]
    pub fn pool(&self, who: usize, pool: usize) -> usize {
        self.flags(who) + 1 + pool
    }

    /// The cell of the turns that a status has left.
    #[inline]
    pub fn status(&self, who: usize, status: usize) -> usize {
        self.pool(who, self.pools + status)
    }
}

impl Rulebook {
    #[inline]
    pub(super) fn flags(&self, battle: &Battle, who: usize) -> i32 {
        battle.cells[self.layout.flags(who)]
    }

    /// Whether a combatant has neither fallen nor left.
    #[inline]
    pub(super) fn stands(&self, battle: &Battle, who: usize) -> bool {
        self.flags(battle, who) & (FALLEN | GONE) == 0
    }

    /// The heroes, or the monsters, who stand.
    #[inline]
    pub(super) fn standing(&self, battle: &Battle, heroes: bool) -> impl Iterator<Item = usize> {
        self.side(heroes).filter(move |&who| self.stands(battle, who))
    }

    #[inline]
    pub(super) fn health(&self, battle: &Battle, who: usize) -> i32 {
        battle.cells[self.layout.pool(who, HEALTH)]
    }

    /// The statuses that a combatant has, each with its index.
    #[inline]
    pub(super) fn statuses_of(&self, battle: &Battle, who: usize) -> impl Iterator<Item = (usize, &StatusRule)> {
        self.statuses.iter().enumerate().filter(move |(status, _)| battle.cells[self.layout.status(who, *status)] != 0)
    }

    /// A stat as it is now.
    pub(super) fn stat(&self, battle: &Battle, who: usize, stat: usize) -> i64 {
        if stat < self.layout.pools {
            return battle.cells[self.layout.pool(who, stat)].into();
        }
        let scales = self.statuses_of(battle, who).map(|(_, status)| status.scale[stat]);
        scales.fold(self.combatants[who].greatest[stat].into(), percent)
    }

    /// The health that those in `group` have left, in thousandths of their greatest.
    pub(super) fn share(&self, battle: &Battle, group: impl IntoIterator<Item = usize>) -> i64 {
        let (left, most) = group.into_iter().fold((0, 0), |(left, most), who| {
            (left + i64::from(self.health(battle, who)), most + i64::from(self.combatants[who].greatest[HEALTH]))
        });
        left * 1000 / most.max(1)
    }

    /// The health that the party has left, in thousandths of its greatest.
    pub fn party_health(&self, battle: &Battle) -> i64 {
        self.share(battle, self.side(true))
    }

    /// The sum of the health of the heroes, and that of the monsters.
    pub fn total_health(&self, battle: &Battle) -> [i64; 2] {
        [true, false].map(|heroes| self.side(heroes).map(|who| i64::from(self.health(battle, who))).sum())
    }
}

/// `rate` percent of `value`.
#[inline]
pub(super) fn percent(value: i64, rate: i32) -> i64 {
    if rate == 100 { value } else { value.saturating_mul(rate.into()) / 100 }
}
