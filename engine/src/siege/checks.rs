//! What can be wrong with a siege.

use super::{Field, Route};
use crate::check::Check;
use crate::content::{Map, Routing, Siege};
use crate::geometry::Cell;
use crate::project::FileId;

/// Something that keeps enemies from a goal, and the cell at which to mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flaw {
    pub cell: Cell,
    pub message: String,
}

/// What is wrong with a lane, given the routes from its entrances.
pub fn flaws(siege: &Siege, map: &Map, field: &Field, routes: &[Route]) -> Vec<Flaw> {
    let goals = siege.goals.iter().filter_map(|&name| map.object(name));
    let stray_goals = goals.filter(|goal| !field.is_lane(goal.at)).map(|goal| Flaw {
        cell: goal.at,
        message: format!("the goal `{}` at {} is not on the lane", goal.name, goal.at),
    });
    let aim = if field.leaves_by_edge { "the right edge" } else { "a goal" };
    let blocked = field.entrances.iter().zip(routes).filter_map(|(&(name, at), route)| {
        let cell = if field.is_lane(at) { *route.cells.last()? } else { at };
        let message = match field.routing {
            _ if !field.is_lane(at) => format!("the entrance `{name}` at {at} is not on the lane"),
            _ if route.gets_through => return None,
            Routing::Trail => format!("the trail from `{name}` runs into a dead end at {cell}"),
            Routing::Shortest => format!("the lane from `{name}` has no way through to {aim}; it stops at {cell}"),
        };
        Some(Flaw { cell, message })
    });
    blocked.chain(stray_goals).collect()
}

pub(crate) fn check(siege: &Siege, check: &mut Check<'_>) {
    check_waves(siege, check);
    let firsts = siege.towers.iter().filter_map(|&tower| check.project.get(tower)?.levels.first());
    if siege.towers.is_empty() {
        check.warn("towers", "there is no tower to build");
    } else if let Some(cost) = firsts.map(|level| level.cost).min().filter(|&cost| cost > siege.gold)
        && siege.waves.iter().all(|wave| wave.gold == 0)
    {
        check.warn("gold", format!("the cheapest tower costs {cost}, so the player can't build any"));
    }
    if let Some(map) = check.project.get(siege.map) {
        check_field(siege, map, check);
    }
}

fn check_waves(siege: &Siege, check: &mut Check<'_>) {
    if siege.waves.is_empty() {
        check.error("waves", "a siege needs at least one wave");
    } else if siege.first_wave as usize > siege.waves.len() {
        check.error("first_wave", format!("the last wave is number {}", siege.waves.len()));
    }
    for (index, _) in siege.waves.iter().enumerate().filter(|(_, wave)| wave.groups.is_empty()) {
        check.warn(format!("waves.{index}"), "this wave has no enemies");
    }
}

fn check_field(siege: &Siege, map: &Map, check: &mut Check<'_>) {
    let field = Field::new(check.project, siege, map);
    let key = check.key;
    for Flaw { cell, message } in flaws(siege, map, &field, &field.open_routes()) {
        let problem = check.error("", format!("in {key}, {message}"));
        (problem.file, problem.cell) = (FileId::Item(siege.map.key()), Some(cell));
    }
    if field.plots().next().is_none() {
        check.warn("plots", format!("{} has no plot to build on", siege.map.key()));
    }
    for (index, placement) in siege.layout.iter().enumerate() {
        if !field.is_plot(placement.at) {
            check.warn(
                format!("layout.{index}.at"),
                format!("{} is no plot, so the lab leaves this tower out", placement.at),
            );
        } else if !siege.towers.contains(&placement.tower) {
            check.warn(format!("layout.{index}.tower"), "the siege doesn't offer this tower, so the lab leaves it out");
        }
    }
}
