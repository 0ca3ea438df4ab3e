//! The odds of a battle, a duel or a siege, from the rules that ship.
//!
//! A battle's odds are exact where its states can be enumerated, and sampled otherwise. Duels and sieges are sampled.

mod checks;
mod contest;
mod every;
mod exact;
mod flow;
mod knob;
mod sample;
mod search;
mod tally;

pub(crate) use checks::check_goals;
pub use checks::dead_rows;
pub use contest::{Contest, Effort, Matchup};
pub use every::EveryOutcome;
pub use knob::Knob;
pub use sample::Example;
pub use search::Trial;
pub use tally::{Decision, Detail, Method, Odds, margin};
