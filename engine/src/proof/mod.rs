//! Proof that a game can be finished.
//!
//! The project becomes a graph of stretches of ground, objects and gates, with rules drawn from its events. Searching
//! that graph grants the player everything that might be possible, so what the search never reaches is proven out of
//! reach. A losing order of keys is then replayed granting only what is certain, and is an error only if that works.

mod arrival;
mod chart;
mod links;
mod model;
mod objects;
mod orders;
mod prover;
mod range;
mod reach;
mod replay;
mod report;
mod script;
mod sheet;
mod stretches;
mod supply;
mod survey;

pub use arrival::arrival;
pub use prover::Prover;

use crate::check::Problem;
use crate::content::Map;
use crate::grid::Cells;
use crate::project::Project;
use crate::value::Id;

/// [`Prover::problems`], for a single run.
pub fn problems(project: &Project) -> Vec<Problem> {
    Prover::default().problems(project)
}

/// [`Prover::cut_off`], for a single run.
pub fn cut_off(project: &Project, id: Id<Map>) -> Cells<()> {
    Prover::default().cut_off(project, id)
}
