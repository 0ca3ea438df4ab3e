//! Proof that a game can be finished.
//!
//! The project becomes a graph of patches of ground, objects and gates, with rules drawn from its events (`chart`).
//! Searching that graph grants the player everything that might be possible (`reach`, `orders`), so what the search
//! never reaches is proven out of reach. A way to be stranded is played step by step (`slips`, `player`), and is
//! called certain only if each step was.

mod acting;
mod arrival;
mod chart;
mod errands;
mod graph;
mod hazards;
mod links;
mod model;
mod objects;
mod orders;
mod player;
mod prover;
mod range;
mod reach;
mod report;
mod script;
mod sheet;
mod situation;
mod slips;
mod stranding;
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
