//! Sampled odds: many fights, each with dice that follow from the seed and its own number alone.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::contest::Game;
use super::tally::Tally;
use super::{Contest, Decision, Effort, Method, Odds};
use crate::battle::{Battle, Orders, Report, Rulebook, Witness};
use crate::dice::Random;
use crate::play::{Fault, Outcome};

/// A sampled fight is taken never to end once neither side has hit a new low for so many rounds, or is this long.
const STALEMATE: u64 = 1000;
const LONGEST: u64 = 100_000;
/// Fights shorter than this aren't watched for a stalemate.
const SHORT: u64 = 100;
/// About how many rounds are played between two reports of progress.
const BATCH_WORK: u64 = 400_000;
/// A real-time match takes about as long as this many rounds of a battle.
const MATCH_WORK: u64 = 20_000;

impl Witness for BTreeMap<Decision, f64> {
    #[inline]
    fn see(&mut self, report: Report) {
        if let Some(decision) = Decision::of(report) {
            *self.entry(decision).or_default() += 1.0;
        }
    }
}

/// Plays a battle to its end, or until it is plain that it has none, and returns the rounds begun.
#[inline]
fn fight(
    rules: &Rulebook,
    orders: Orders,
    battle: &mut Battle,
    dice: &mut Random,
    witness: &mut impl Witness,
) -> Result<u64, Fault> {
    battle.cells.clone_from(&rules.start().cells);
    let (mut rounds, mut lowest, mut lowest_at) = (0, [i64::MAX; 2], SHORT);
    while battle.outcome().is_none() {
        rounds += u64::from(battle.opens_round());
        if rounds > SHORT {
            for (lowest, health) in lowest.iter_mut().zip(rules.total_health(battle)) {
                if health < *lowest {
                    (*lowest, lowest_at) = (health, rounds);
                }
            }
            if rounds > LONGEST.min(lowest_at + STALEMATE) {
                break;
            }
        }
        rules.take_turn(battle, orders, dice, witness)?;
    }
    Ok(rounds)
}

/// The dice of one fight of a sample.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    pub seed: u64,
    pub number: u64,
}

impl Example {
    #[inline]
    pub fn dice(self) -> Random {
        Random::stream(self.seed, self.number)
    }
}

impl Contest {
    /// Samples on all cores. `progress` sees the odds as they sharpen and the share done, and returns whether to go on.
    pub fn sample(&self, effort: &Effort, progress: &mut dyn FnMut(&Odds, f64) -> bool) -> Result<Odds, Fault> {
        let (mut tally, mut samples) = (Tally::default(), 0_u64);
        loop {
            let affordable = BATCH_WORK.saturating_mul(samples) / tally.work.max(1);
            let end = samples.saturating_add(affordable.min(samples).max(8)).min(effort.samples.max(1));
            tally = tally.merged(self.play(effort, samples..end)?);
            samples = end;
            let odds = tally.odds(Method::Sampled { samples });
            let done = (samples as f64 / effort.samples.max(1) as f64).max(tally.work as f64 / effort.rounds as f64);
            if !progress(&odds, done.min(1.0)) || done >= 1.0 {
                return Ok(odds);
            }
        }
    }

    fn play(&self, effort: &Effort, numbers: Range<u64>) -> Result<Tally, Fault> {
        const SHARES: u64 = 64;
        let size = (numbers.end - numbers.start).div_ceil(SHARES);
        let share = |share: u64| {
            let (mut tally, mut battle) = (Tally::default(), Battle::default());
            for number in (numbers.start + share * size..numbers.end).take(size as usize) {
                self.play_one(Example { seed: effort.seed, number }, effort.detail, &mut battle, &mut tally)?;
            }
            Ok(tally)
        };
        // Merged in order, so that the first fault is the one reported.
        let tallies: Vec<Result<_, Fault>> = (0..SHARES).into_par_iter().map(share).collect();
        tallies.into_iter().try_fold(Tally::default(), |sum, tally| Ok(sum.merged(tally?)))
    }

    #[inline]
    fn play_one(&self, example: Example, detail: bool, battle: &mut Battle, tally: &mut Tally) -> Result<(), Fault> {
        let mut dice = example.dice();
        let (outcome, rounds) = match &self.game {
            Game::Battle { rules, orders } => {
                let rounds = match detail {
                    true => fight(rules, *orders, battle, &mut dice, &mut tally.detail.decisions)?,
                    false => fight(rules, *orders, battle, &mut dice, &mut ())?,
                };
                tally.work += rounds;
                if detail && battle.outcome() == Some(Outcome::Won) {
                    tally.add_health(rules.party_health(battle), 1.0);
                }
                (battle.outcome(), rounds)
            }
            Game::RealTime(play_out) => {
                let (outcome, rounds) = play_out(dice.bits())?;
                tally.work += MATCH_WORK;
                (Some(outcome), rounds.into())
            }
        };
        let Some(outcome) = outcome else {
            tally.add_endless(1.0);
            return Ok(());
        };
        tally.outcomes[outcome as usize] += 1.0;
        tally.rounds += rounds as f64;
        if detail {
            tally.add_ending(rounds as usize, outcome, 1.0);
        }
        Ok(())
    }

    /// The first fight of a sample that ends in a given way, if one turns up before `effort` is spent.
    pub fn example(
        &self,
        outcome: Outcome,
        effort: &Effort,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<Example>, Fault> {
        let (mut tally, mut battle) = (Tally::default(), Battle::default());
        for example in (0..effort.samples).map(|number| Example { seed: effort.seed, number }) {
            self.play_one(example, false, &mut battle, &mut tally)?;
            if tally.outcomes[outcome as usize] > 0.0 {
                return Ok(Some(example));
            } else if tally.work > effort.rounds || !go_on() {
                break;
            }
        }
        Ok(None)
    }
}
