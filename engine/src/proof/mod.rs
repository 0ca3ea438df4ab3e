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
mod range;
mod reach;
mod replay;
mod report;
mod script;
mod stretches;
mod supply;

pub use arrival::arrival;
use chart::Chart;
use orders::Search;

use crate::check::Problem;
use crate::content::Map;
use crate::grid::Cells;
use crate::project::Project;
use crate::value::Id;

/// What a player can never reach, and how they can be stranded.
pub fn problems(project: &Project) -> Vec<Problem> {
    report::problems(project, &Chart::new(project, None))
}

/// The open cells of a map that the party can never walk on. A map that the game never enters is judged on its own:
/// from its entrance, or else from all its markers and portals, with every door open.
pub fn cut_off(project: &Project, id: Id<Map>) -> Cells<()> {
    let chart = Chart::new(project, Some(id));
    let (model, Some(sheet)) = (&chart.model, chart.sheets.get(&id)) else { return Cells::default() };
    let mut reached = Search::all(model).0;
    if !reached[sheet.node] {
        reached = model::flood(model.nodes.len(), &chart.own_starts, |node| model.exits(node));
    }
    if !reached[sheet.node] {
        return Cells::default();
    }
    let is_cut_off = |stretch| sheet.nodes.get(&stretch).is_none_or(|&node| !reached[node]);
    Cells::from_bytes(sheet.map.size, &[()], &sheet.stretches.mask(is_cut_off))
}
