//! Turn-based battles.
//!
//! A [`Rulebook`] is the content of one fight with every name resolved. It steps a [`Battle`], which is a few
//! integers, one turn at a time, with all chance through [`crate::dice::Dice`]. Play, the sampler and the exact solver
//! all call [`Rulebook::take_turn`]; [`BattleScene`] only stages the [`Report`]s that it gives.

mod choice;
mod entrant;
mod outside;
mod prepare;
mod reading;
mod report;
mod resolve;
mod rewards;
mod round;
mod rulebook;
mod scene;
mod snapshot;
mod state;
mod tactics;
mod turn;

pub use choice::Orders;
pub use outside::{can_use_outside, use_outside};
pub use report::{Happening, Report, Witness};
pub use rulebook::{Means, Rulebook};
pub use scene::BattleScene;
pub use state::Battle;
