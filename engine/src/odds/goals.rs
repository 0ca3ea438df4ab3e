//! Pinned goals, as `check` tries them. It runs after every edit, so it does as little as it can.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use xxhash_rust::xxh3::Xxh3;

use super::{Contest, Effort, Matchup, Odds};
use crate::check::Check;
use crate::content::OddsGoal;
use crate::play::Fault;
use crate::project::Project;
use crate::walk::Walk;

/// How many verdicts are remembered before all are forgotten.
const REMEMBERED: usize = 4096;
/// How many margins inside its goal a small sample must lie to settle it. One is too few, since it is looked at often.
const CLEAR: f64 = 1.75;

pub(crate) fn check_goals(goals: &[OddsGoal], check: &mut Check<'_>) {
    /// The complaint about each goal, or its absence, by all that it follows from.
    static VERDICTS: Mutex<BTreeMap<u128, Option<String>>> = Mutex::new(BTreeMap::new());
    let verdicts = || VERDICTS.lock().unwrap_or_else(PoisonError::into_inner);
    for (index, goal) in goals.iter().enumerate() {
        let matchup = Matchup { against: check.key, lineup: goal.party.clone() };
        let fingerprint = fingerprint(check.project, &matchup, goal);
        let known = verdicts().get(&fingerprint).cloned();
        let complaint = known.unwrap_or_else(|| complaint(check.project, &matchup, goal));
        if verdicts().len() >= REMEMBERED {
            verdicts().clear();
        }
        verdicts().insert(fingerprint, complaint.clone());
        if let Some(complaint) = complaint {
            check.warn(format!("goals.{index}.win"), complaint);
        }
    }
}

fn fingerprint(project: &Project, matchup: &Matchup, goal: &OddsGoal) -> u128 {
    let (game, mut hash) = (project.game(), Xxh3::new());
    let settings: [&dyn Walk; 4] = [goal, &game.party, &game.stats, &game.battle];
    settings.into_iter().for_each(|value| hash.update(crate::text::write_value(value).as_bytes()));
    for key in matchup.involved(project) {
        let item = project.require(key).map_or_else(|cause| cause, crate::text::write_value);
        hash.update(format!("{key}={item}").as_bytes());
    }
    hash.digest128()
}

fn complaint(project: &Project, matchup: &Matchup, goal: &OddsGoal) -> Option<String> {
    Some(match odds_if_broken(project, matchup, goal).transpose()? {
        Ok(odds) => format!(
            "the goal is to win {}–{}% of the time{}, but the party wins {:.1}% ({})",
            goal.win.min,
            goal.win.max,
            goal.party.level.map(|level| format!(" at level {level}")).unwrap_or_default(),
            odds.win() * 100.0,
            odds.method,
        ),
        Err(fault) => format!("this goal can't be tried: {fault}"),
    })
}

/// Most goals are met, and a few fights show it. Only the others are worth exact odds or a full sample.
fn odds_if_broken(project: &Project, matchup: &Matchup, goal: &OddsGoal) -> Result<Option<Odds>, Fault> {
    let contest = Contest::new(project, matchup)?;
    let is_clearly_met = |odds: &Odds| band(goal, -CLEAR * odds.margin()).contains(&odds.win());
    let sampled = contest.sample(&Effort::GLANCE, &mut |odds, _| !is_clearly_met(odds))?;
    if is_clearly_met(&sampled) {
        return Ok(None);
    }
    let odds = contest.exact(&Effort::QUICK, &|| true)?.unwrap_or(sampled);
    Ok(Some(odds).filter(|odds| !band(goal, odds.margin() + 1e-9).contains(&odds.win())))
}

/// The chances that meet a goal, widened by `slack`. An end at 0 or 100% can't be passed, so it is left open.
fn band(goal: &OddsGoal, slack: f64) -> RangeInclusive<f64> {
    let low = if goal.win.min > 0 { f64::from(goal.win.min) / 100.0 - slack } else { 0.0 };
    let high = if goal.win.max < 100 { f64::from(goal.win.max) / 100.0 + slack } else { 1.0 };
    low..=high
}
