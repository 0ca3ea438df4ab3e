//! Telling the designer what the proof found.

use rustc_hash::{FxHashMap, FxHashSet};

use super::chart::Chart;
use super::model::{Goal, GoalKind, Model, Node, Performer, Placed};
use super::orders::Search;
use super::script::{Scripts, blocks, starts_unasked};
use super::{graph, stranding, supply};
use crate::check::{Problem, Severity};
use crate::content::{Command, FloorLayout, Key, Map, Page, Siege};
use crate::geometry::Direction;

pub fn unknown(what: String) -> Problem {
    Problem::new(Severity::Warning, Key::game(), "", format!("it is unknown whether the game can be finished: {what}"))
}

pub fn problems(chart: &Chart<'_>, reached: &[bool], searches: &[Search<'_>]) -> Vec<Problem> {
    if chart.scripts.budget == 0 {
        return vec![unknown(format!(
            "its events pass the proof's budget of {} commands, or nest too deeply",
            Scripts::BUDGET
        ))];
    }
    let report = Report { chart, model: &chart.model, reached };
    let mut problems = report.unused_maps();
    problems.extend(
        report
            .arrivals()
            .chain(report.goals())
            .chain(report.people())
            .chain(report.doors())
            .chain(report.shared_keys()),
    );
    problems.extend(report.maps().into_iter().chain(report.traps()));
    for problem in searches.iter().flat_map(|search| stranding::problems(chart, search)) {
        problems.extend((!problems.contains(&problem)).then_some(problem));
    }
    problems
}

impl Placed<'_> {
    pub fn problem(self, severity: Severity, message: String) -> Problem {
        let path = format!("objects.{}", self.index);
        Problem { cell: Some(self.object.at), ..Problem::new(severity, self.map.key(), path, message) }
    }

    /// Its name, with its map's if that is not the map of `other`.
    pub fn name_beside(self, other: Self) -> String {
        let name = self.object.name;
        if self.map == other.map { format!("`{name}`") } else { format!("`{name}` on {}", self.map.key()) }
    }
}

impl Goal<'_> {
    pub fn name_beside(self, other: Placed<'_>) -> String {
        let noun = ["the victory in", "the portal", "the chest", "the key"][self.kind as usize];
        format!("{noun} {}", self.placed.name_beside(other))
    }
}

struct Report<'a, 'p> {
    chart: &'a Chart<'p>,
    model: &'a Model<'a>,
    /// What some start and some order of keys may reach.
    reached: &'a [bool],
}

impl Report<'_, '_> {
    fn is_entered(&self, placed: Placed<'_>) -> bool {
        self.chart.sheets.get(&placed.map).is_some_and(|sheet| self.reached[sheet.node])
    }

    fn unused_maps(&self) -> Vec<Problem> {
        let project = self.chart.project;
        let fields: FxHashSet<_> = project.all::<Siege>().flat_map(|(_, siege)| supply::referred(siege)).collect();
        let is_used = |id| self.chart.sheets.contains_key(&id) || fields.contains(&id.key());
        let unused = project.all::<Map>().filter(|&(id, map)| !is_used(id) && !is_intended(map));
        let message = "nothing leads to this map from the title screen";
        unused.map(|(id, _)| Problem::new(Severity::Warning, id.key(), "", message)).collect()
    }

    fn arrivals(&self) -> impl Iterator<Item = Problem> {
        let walled_in = self.chart.walled_in.iter().filter(|placed| !placed.object.intended).map(|placed| {
            placed.problem(Severity::Error, format!("the party would arrive inside a wall at `{}`", placed.object.name))
        });
        let dead_ends =
            self.chart.dead_ends.iter().filter(|(node, placed)| self.reached[*node] && !placed.object.intended);
        walled_in.chain(dead_ends.map(|(_, placed)| {
            let message = format!(
                "the portal `{}` leads nowhere, as there is no dungeon floor that way; pick a destination for it",
                placed.object.name
            );
            placed.problem(Severity::Warning, message)
        }))
    }

    /// The goals that are out of reach on maps that are not.
    fn goals(&self) -> impl Iterator<Item = Problem> {
        let can_win = self.model.goals.iter().any(|goal| goal.kind == GoalKind::Victory && self.reached[goal.node]);
        let missed = self.model.goals.iter().filter(|goal| !self.reached[goal.node] && self.is_entered(goal.placed));
        missed.map(move |goal| {
            let is_slight = goal.kind == GoalKind::Key || (goal.kind == GoalKind::Victory && can_win);
            let message = format!("{} can't be reached from the start", goal.name_beside(goal.placed));
            goal.placed.problem(if is_slight { Severity::Warning } else { Severity::Error }, message)
        })
    }

    /// The actors that wait for the party where it never comes. One that holds a victory is a goal.
    fn people(&self) -> impl Iterator<Item = Problem> {
        // Someone behind a counter is talked to through an unseen actor on it.
        let is_counter = |it: &&Performer<'_>| self.reached[it.node] && !it.actor.pages.iter().any(blocks);
        let counters: FxHashSet<_> =
            self.model.cast.iter().filter(is_counter).map(|it| (it.placed.map, it.placed.object.at)).collect();
        let is_missed = move |performer: &&Performer<'_>| {
            let Performer { placed, actor, node, deeds, is_moved, .. } = performer;
            let waits = |page: &Page| blocks(page) && !starts_unasked(page) && !page.commands.is_empty();
            let wins = deeds.iter().any(|deed| matches!(deed.command, Command::End { won: true, .. }));
            let has_counter =
                Direction::ALL.iter().any(|&side| counters.contains(&(placed.map, placed.object.at.step(side))));
            let is_excused = placed.object.intended || *is_moved || wins || has_counter;
            !self.reached[*node] && self.is_entered(*placed) && !is_excused && actor.pages.iter().any(waits)
        };
        self.model.cast.iter().filter(is_missed).map(|Performer { placed, .. }| {
            let message =
                format!("the party can never get next to `{}`, so its commands never run", placed.object.name);
            placed.problem(Severity::Warning, message)
        })
    }

    fn doors(&self) -> impl Iterator<Item = Problem> {
        let is_shut = |&&(gate, door, _): &&(Node, Placed<'_>, _)| {
            self.is_entered(door) && !door.object.intended && !self.reached[gate]
        };
        self.chart.doors.iter().filter(is_shut).map(|&(gate, door, key)| {
            let cause = match self.model.nodes[gate].gate.is_some() {
                true => format!("the party can't bring {} to it", key.key()),
                false => "it stands on a solid cell".to_owned(),
            };
            door.problem(Severity::Warning, format!("the door `{}` can never be passed: {cause}", door.object.name))
        })
    }

    /// A generated floor has just enough keys, so one that is carried off and spent elsewhere is missed.
    fn shared_keys(&self) -> impl Iterator<Item = Problem> {
        self.chart.runs.iter().filter(|(_, node)| self.reached[**node]).filter_map(|(&(dungeon, floor), _)| {
            let project = self.chart.project;
            let FloorLayout::Generated { generator } = project.get(dungeon)?.run(floor)?.layout else { return None };
            let key = project.get(generator)?.locks.as_ref()?.key;
            let door = self.model.locks.iter().find(|lock| lock.key == key && !lock.door.object.intended)?.door;
            let (name, key, generator) = (door.object.name, key.key(), generator.key());
            let message = format!("the door `{name}` uses up {key}, which the floors from {generator} need for theirs");
            Some(door.problem(Severity::Warning, message))
        })
    }

    /// The maps that are never entered although something that is meant to work leads to them.
    fn maps(&self) -> Vec<Problem> {
        let (model, chart) = (self.model, self.chart);
        let things: FxHashMap<_, _> = chart.sheets.values().map(|sheet| (sheet.node, &sheet.objects[..])).collect();
        // Through walls: from a map straight to each object on it that is not marked as intended.
        let is_excused = |node: &usize| !self.reached[*node] && chart.excused.contains(node);
        let exits = |node| {
            model
                .exits(node)
                .chain(things.get(&node).copied().into_iter().flatten().copied())
                .filter(|node| !is_excused(node))
        };
        let meant = graph::flood(model.nodes.len(), &model.starts, exits);
        let missed = chart.sheets.iter().filter(|(_, sheet)| !self.reached[sheet.node] && meant[sheet.node]);
        let message = "this map can't be reached from the start";
        missed.map(|(id, _)| Problem::new(Severity::Error, id.key(), "", message)).collect()
    }

    /// The portals that lead from where the game can be won to where it can't.
    fn traps(&self) -> Vec<Problem> {
        let (model, count) = (self.model, self.model.nodes.len());
        let reached = |kind| model.goals.iter().filter(move |goal| goal.kind == kind && self.reached[goal.node]);
        let victories: Vec<_> = model.victories.iter().copied().filter(|&victory| self.reached[victory]).collect();
        let can_win = graph::flood_back(count, &victories, |node| model.exits(node).filter(|&to| self.reached[to]));
        let beside_hope: FxHashSet<_> =
            (0..count).filter(|&node| can_win[node]).flat_map(|node| model.exits(node)).collect();
        let is_trap = |goal: &&Goal<'_>| {
            beside_hope.contains(&goal.node) && !can_win[goal.node] && model.exits(goal.node).next().is_some()
        };
        let problem = |goal: &Goal<'_>| {
            let message =
                format!("beyond {} the game can't be won, and there is no way back", goal.name_beside(goal.placed));
            goal.placed.problem(Severity::Warning, message)
        };
        reached(GoalKind::Portal).filter(is_trap).map(problem).collect()
    }
}

/// A map with an object marked as intended may be one that nothing leads to yet.
fn is_intended(map: &Map) -> bool {
    map.objects.iter().any(|object| object.intended)
}
