//! What the rules say as they run.

use super::Means;
use crate::content::{Skill, Status};
use crate::value::{Id, Name, of};
use crate::walk::Walk;

/// Something that happened to one combatant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub struct Report {
    /// Counted from 0, heroes first.
    pub who: u32,
    pub what: Happening,
}

/// What can happen in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Happening {
    Appeared,
    /// An AI table decided. `passed_over` has a bit for each choice of the row that was not ready.
    Chose {
        row: u32,
        choice: u32,
        passed_over: u32,
    },
    Used {
        means: Means,
        skill: Id<Skill>,
    },
    Waited,
    Stopped {
        status: Id<Status>,
    },
    Targeted,
    /// A passive skill changed a blow.
    Triggered {
        skill: Id<Skill>,
    },
    Missed,
    /// A skill that its user used on themselves missed.
    Failed,
    /// `rate` is the percentage that the blow's element made of it.
    Hurt {
        amount: i32,
        rate: i32,
    },
    Suffered {
        status: Id<Status>,
        amount: i32,
    },
    /// A spendable stat rose, or fell if `amount` is below 0.
    Restored {
        stat: Name<of::Stat>,
        amount: i32,
    },
    Afflicted {
        status: Id<Status>,
    },
    Recovered {
        status: Id<Status>,
    },
    Immune {
        status: Id<Status>,
    },
    Fell,
    Fled,
}

/// Whoever listens to the rules. `()` hears nothing, and costs nothing.
pub trait Witness {
    fn see(&mut self, report: Report);
}

impl Witness for () {
    #[inline]
    fn see(&mut self, _report: Report) {}
}

impl Witness for Vec<Report> {
    fn see(&mut self, report: Report) {
        self.push(report);
    }
}
