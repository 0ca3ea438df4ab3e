//! The odds of a battle, a duel or a siege, from the rules that ship.
//!
//! A battle's odds are exact where its states can be enumerated, and sampled otherwise. Duels and sieges are sampled.

mod contest;
mod dead_rows;
mod every;
mod exact;
mod flow;
mod goals;
mod knob;
mod sample;
mod search;
mod tally;

pub use contest::{Contest, Effort, Matchup};
pub use dead_rows::dead_rows;
pub use every::EveryOutcome;
pub(crate) use goals::check_goals;
pub use knob::Knob;
pub use sample::Example;
pub use search::Trial;
pub use tally::{Decision, Detail, Method, Odds, margin};
