//! Asking backwards: which value of a number gives a wanted chance of winning.

use super::{Effort, Knob, Matchup, Odds};
use crate::project::Project;

/// How often the search doubles its stride before it concludes that the goal is out of reach.
const DOUBLINGS: u32 = 12;

/// The odds with one value of a number.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub value: i64,
    pub odds: Odds,
}

impl Matchup {
    /// The odds if a number had another value.
    pub fn trial(&self, project: &Project, knob: &Knob, value: i64, go_on: &dyn Fn() -> bool) -> Result<Trial, String> {
        let mut changed = project.clone();
        knob.set(&mut changed, value)?;
        let odds = self.odds(&changed, &Effort::QUICK, go_on).map_err(|fault| fault.to_string())?;
        if go_on() { Ok(Trial { value, odds }) } else { Err("the search was stopped".into()) }
    }

    /// The value whose chance of winning is nearest to `goal`, and among equals the one nearest to the present value.
    ///
    /// It strides away from the present value both ways until the chance crosses the goal, then halves that interval.
    pub fn ask(&self, project: &Project, knob: &Knob, goal: f64, go_on: &dyn Fn() -> bool) -> Result<Trial, String> {
        let present = knob.value(project).ok_or("that number is no longer there")?;
        let first = self.trial(project, knob, present, go_on)?;
        let is_above = first.odds.win() > goal;
        let mut trials = vec![first];
        // A value that the rules can't play, such as a divisor of 0, has no chance.
        let mut win_at = |value: i64| {
            let trial = self.trial(project, knob, value, go_on).ok()?;
            Some(trials.push_mut(trial).odds.win())
        };
        let has_crossed = |win: f64| (win > goal) != is_above;
        if let Some((mut near, mut far)) = bracket(present, knob, &mut win_at, has_crossed) {
            while near.abs_diff(far) > 1 {
                let middle = near.midpoint(far);
                *(if win_at(middle).is_some_and(has_crossed) { &mut far } else { &mut near }) = middle;
            }
        }
        let distance = |trial: &Trial| (((trial.odds.win() - goal).abs() * 1e9) as u64, trial.value.abs_diff(present));
        trials.into_iter().min_by_key(distance).filter(|_| go_on()).ok_or_else(|| "the search was stopped".into())
    }
}

/// Two values with the goal between their chances, the one nearer to `present` first.
fn bracket(
    present: i64,
    knob: &Knob,
    win_at: &mut impl FnMut(i64) -> Option<f64>,
    has_crossed: impl Fn(f64) -> bool,
) -> Option<(i64, i64)> {
    let mut reached = [present; 2];
    for doubling in 0..=DOUBLINGS {
        let stride = (present / 8).abs().max(1).saturating_mul(1 << doubling);
        for (last, next) in reached.iter_mut().zip([present.saturating_add(stride), present.saturating_sub(stride)]) {
            let next = next.max(*knob.range.start()).min(*knob.range.end());
            if next != *last && win_at(next).is_some_and(&has_crossed) {
                return Some((*last, next));
            }
            *last = next;
        }
    }
    None
}
