//! Telling the designer how a player can be stranded.

use super::chart::Chart;
use super::errands::Errand;
use super::model::{Effect, Feature, GoalKind, Model, Placed, count_of};
use super::orders::{Loss, Search};
use super::range::Range;
use super::report::unknown;
use super::slips::{self, Slip, Slips};
use crate::check::{Problem, Severity};
use crate::content::{Command, Key, Kind};
use crate::formula::Var;

/// A longer order is named by its end.
const MOST_NAMED: usize = 8;

/// The losing orders from one start.
pub fn problems(chart: &Chart<'_>, search: &Search<'_>) -> Vec<Problem> {
    let model = &chart.model;
    let mut problems = Vec::from_iter(search.loss().map(|loss| losing_order(model, search, &loss)));
    if !search.is_complete {
        let what =
            format!("trying every order of its keys passes the proof's budget of {} steps", Search::budget(model));
        problems.extend(problems.is_empty().then(|| unknown(what)));
        return problems;
    }
    let slips = Slips::new(chart.project, model, search);
    problems.extend(slips.found.iter().filter_map(|slip| losing_move(model, slip)));
    if problems.is_empty() && !slips.is_complete {
        let budget = Slips::budget(model);
        problems.push(unknown(format!(
            "trying every move that can't be taken back passes the proof's budget of {budget} steps"
        )));
    }
    problems
}

fn verdict(order: &str, goal: &str, strands: bool, is_sure: bool) -> String {
    match (strands, is_sure) {
        (false, _) => format!("{order} leaves {goal} out of reach for good"),
        (true, true) => format!("{order} strands the player: {goal} can no longer be reached"),
        (true, false) => format!("if events allow {order}, that strands the player: {goal} can no longer be reached"),
    }
}

fn in_turn(names: &[String], noun: &str) -> String {
    let (skipped, named) = names.split_at(names.len().saturating_sub(MOST_NAMED));
    let earlier = if skipped.is_empty() { String::new() } else { format!("{} other {noun}, then ", skipped.len()) };
    earlier + &named.join(", then ")
}

fn losing_order(model: &Model<'_>, search: &Search<'_>, loss: &Loss<'_>) -> Problem {
    let locks: Vec<_> = loss.order.iter().map(|&lock| model.locks[lock]).collect();
    let fatal = locks[locks.len() - 1];
    let alike = locks.iter().filter(|lock| lock.key == fatal.key);
    let names: Vec<_> = alike.map(|lock| lock.door.name_beside(fatal.door)).collect();
    let first = if names.len() == 1 { " first" } else { "" };
    let order = format!("spending {} on {}{first}", fatal.key.key(), in_turn(&names, "doors"));
    let strands = !loss.can_win && (loss.is_avoidable || loss.goal.kind <= GoalKind::Portal);
    let is_proven = strands && slips::is_playable(model, search.origin.at, &loss.order);
    let message = verdict(&order, &loss.goal.name_beside(fatal.door), strands, is_proven);
    fatal.door.problem(if is_proven { Severity::Error } else { Severity::Warning }, message)
}

fn losing_move(model: &Model<'_>, Slip { story, goal, lack, strands }: &Slip<'_>) -> Option<Problem> {
    let fatal = story.last()?;
    let (node, placed) = fatal.errand.place(model);
    let here = placed.unwrap_or(goal.placed);
    // Of the doors before the last slip, only those that used up what is lacking matter.
    let last_slip = story.iter().rposition(|made| !made.errand.is_plain_door(model))?;
    let mut names = Vec::new();
    for (index, made) in story.iter().enumerate() {
        match made.errand {
            Errand::Unlock(lock) if index < last_slip && *lack != Some(count_of(model.locks[lock].key)) => {}
            errand => names.push(describe(model, errand, here, lack.filter(|_| index == last_slip))),
        }
    }
    names.dedup();
    let message = verdict(&in_turn(&names, "moves"), &goal.name_beside(here), *strands, fatal.is_sure);
    // Many games mean to let a player give up what they need, and this search doesn't follow every rule of play.
    let severity = Severity::Warning;
    Some(match (placed, model.nodes[node].feature) {
        (None, Feature::Floors(dungeon)) => Problem::new(severity, dungeon.key(), "", message),
        _ => here.problem(severity, message),
    })
}

fn describe(model: &Model<'_>, errand: Errand, here: Placed<'_>, lack: Option<Var>) -> String {
    let (node, placed) = errand.place(model);
    let name = placed.map(|placed| placed.name_beside(here)).unwrap_or_default();
    let without = match lack {
        Some(Var::Item(item)) => format!(" without {}", Key { kind: Kind::Item, id: item }),
        Some(Var::Flag(flag)) => format!(" without the flag `{flag}`"),
        _ => String::new(),
    };
    match (errand, model.nodes[node].feature) {
        (Errand::Unlock(lock), _) => format!("spending {} on {name}", model.locks[lock].key.key()),
        (Errand::Sell(_, item), _) => format!("selling {} to {name}", item.key()),
        (Errand::Cross(..), Feature::Floors(dungeon)) => {
            format!("leaving the generated floors of {}{without}", dungeon.key())
        }
        (Errand::Cross(..), _) => format!("leaving by the portal {name}{without}"),
        (Errand::Fire(rule), _) => format!("having {name} {}", harm(model, rule, &without)),
    }
}

fn harm(model: &Model<'_>, rule: usize, without: &str) -> String {
    let rule = &model.rules[rule];
    let command = rule.cause.deed.map(|(performer, deed)| model.cast[performer].deeds[deed].command);
    match (rule.effect, command) {
        (Effect::Take(item), _) => format!("take {}", item.key()),
        (Effect::Set(Var::Flag(flag), Range::ZERO), _) => format!("turn off the flag `{flag}`"),
        (Effect::Set(Var::Flag(flag), _), _) => format!("turn on the flag `{flag}`"),
        (Effect::Set(Var::Variable(variable), _), _) => format!("set the variable `{variable}`"),
        (Effect::Set(..), _) => "change the party".to_owned(),
        (_, Some(Command::ChangeTile { at, .. })) => format!("put up a wall at {at}"),
        _ => format!("send the party away{without}"),
    }
}
