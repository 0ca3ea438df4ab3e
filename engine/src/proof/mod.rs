//! Proof that a game can be finished.

mod arrival;

pub use arrival::arrival;

use crate::check::Problem;
use crate::project::Project;

/// What a player can never reach, and how they can be stranded.
pub fn problems(_project: &Project) -> Vec<Problem> {
    Vec::new()
}
