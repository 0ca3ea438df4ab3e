//! What is counted, and the odds that follow from it.

use std::collections::BTreeMap;
use std::fmt;

use crate::battle::{Happening, Report};
use crate::play::Outcome;

/// How odds were arrived at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By enumerating every state.
    Exact { states: usize },
    /// By playing it out many times.
    Sampled { samples: u64 },
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact { states } => write!(out, "exact, over {states} states"),
            Self::Sampled { samples } => write!(out, "sampled {samples} times"),
        }
    }
}

/// How a contest goes, seen from the party or player one.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub method: Method,
    chances: [f64; 5],
    /// The mean number of rounds, or of a siege's waves, leaving out fights that never end.
    pub rounds: f64,
    /// Empty unless [`super::Effort::detail`] asks for it.
    pub detail: Detail,
}

/// What the plots and the AI tables show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Detail {
    /// For each round from the first, the chance of each outcome in it. The rarest long fights are left out.
    pub endings: Vec<[f64; 5]>,
    /// The chance of winning with each tenth of the party's health left.
    pub health: [f64; 10],
    /// The mean share of its health that the party has left when it wins, in a battle that can be won.
    pub health_left: Option<f64>,
    /// How often in a fight each decision is made. Exact odds list all that can be made, and no others.
    pub decisions: BTreeMap<Decision, f64>,
}

/// One way in which an AI table can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decision {
    /// The combatant; see [`super::Contest::combatants`].
    pub who: u32,
    pub row: u32,
    /// A bit for each choice of the row that was not ready.
    pub passed_over: u32,
    pub choice: u32,
}

impl Decision {
    pub(super) fn of(report: Report) -> Option<Self> {
        let Happening::Chose { row, choice, passed_over } = report.what else { return None };
        Some(Self { who: report.who, row, passed_over, choice })
    }
}

impl Odds {
    /// From 0 to 1. A fight that can't end is a draw.
    pub fn chance(&self, outcome: Outcome) -> f64 {
        self.chances[outcome as usize]
    }

    pub fn win(&self) -> f64 {
        self.chance(Outcome::Won)
    }

    /// The half-width of the 95% interval of [`Self::win`].
    pub fn margin(&self) -> f64 {
        match self.method {
            Method::Exact { .. } => 0.0,
            Method::Sampled { samples } => margin(self.win(), samples),
        }
    }
}

/// The half-width of the 95% interval of a sampled chance. It is Wilson's, so it isn't 0 just because no sample won.
pub fn margin(chance: f64, samples: u64) -> f64 {
    const Z: f64 = 1.959_964;
    let n = samples.max(1) as f64;
    Z * (chance * (1.0 - chance) / n + Z * Z / (4.0 * n * n)).sqrt() / (1.0 + Z * Z / n)
}

/// Sums over fights, each weighted by its chance or by 1. Sums of whole numbers are exact in any order, so a sample
/// doesn't depend on how threads share it.
#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    pub outcomes: [f64; 5],
    /// The weight of the draws that never end.
    pub endless: f64,
    pub rounds: f64,
    /// In thousandths.
    pub health_left: f64,
    pub detail: Detail,
    /// The rounds played, endless ones too, as a measure of the time taken.
    pub work: u64,
}

/// The rounds that [`Detail::endings`] goes up to.
pub(super) const PLOTTED_ROUNDS: usize = 200;

impl Tally {
    pub fn add_endless(&mut self, weight: f64) {
        self.outcomes[Outcome::Draw as usize] += weight;
        self.endless += weight;
    }

    /// A win with so many thousandths of the party's health left.
    pub fn add_health(&mut self, left: i64, weight: f64) {
        self.health_left += weight * left as f64;
        self.detail.health[((left - 1) / 100).clamp(0, 9) as usize] += weight;
    }

    pub fn add_ending(&mut self, round: usize, outcome: Outcome, weight: f64) {
        if (1..=PLOTTED_ROUNDS).contains(&round) {
            self.detail.endings.resize(round.max(self.detail.endings.len()), [0.0; 5]);
            self.detail.endings[round - 1][outcome as usize] += weight;
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        let add = |sums: &mut [f64], more: &[f64]| sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        let (ours, theirs) = (&mut self.detail, other.detail);
        add(&mut self.outcomes, &other.outcomes);
        add(&mut ours.health, &theirs.health);
        ours.endings.resize(ours.endings.len().max(theirs.endings.len()), [0.0; 5]);
        add(ours.endings.as_flattened_mut(), theirs.endings.as_flattened());
        theirs
            .decisions
            .into_iter()
            .for_each(|(decision, count)| *ours.decisions.entry(decision).or_default() += count);
        self.endless += other.endless;
        self.rounds += other.rounds;
        self.health_left += other.health_left;
        self.work += other.work;
        self
    }

    pub fn odds(&self, method: Method) -> Odds {
        let total = self.outcomes.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let mut detail = self.detail.clone();
        let won: f64 = detail.health.iter().sum();
        detail.health_left = (won > 0.0).then(|| self.health_left / 1000.0 / won);
        let counts = detail.endings.as_flattened_mut().iter_mut().chain(&mut detail.health);
        counts.chain(detail.decisions.values_mut()).for_each(|count| *count /= total);
        let ended = total - self.endless;
        let rounds = if ended > 0.0 { self.rounds / ended } else { 0.0 };
        Odds { method, chances: self.outcomes.map(|count| count / total), rounds, detail }
    }
}
