//! Dice that try every outcome.

use crate::dice::Dice;

/// Dice that give each possible series of results once, if the same rules are run again after each
/// [`Self::advance`]. They count like an odometer whose later wheels depend on the earlier ones.
#[derive(Debug)]
pub struct EveryOutcome {
    /// For each throw of this run, which of its results it gives, and the last that it can.
    wheels: Vec<(u64, u64)>,
    thrown: usize,
    likelihood: f64,
}

impl Default for EveryOutcome {
    fn default() -> Self {
        Self { wheels: Vec::new(), thrown: 0, likelihood: 1.0 }
    }
}

impl EveryOutcome {
    /// The chance of the results given in this run.
    pub fn likelihood(&self) -> f64 {
        self.likelihood
    }

    /// Moves on to the next series. After the last it returns false, and is as new.
    #[inline]
    pub fn advance(&mut self) -> bool {
        (self.thrown, self.likelihood) = (0, 1.0);
        while let Some((result, last)) = self.wheels.last_mut() {
            if result < last {
                *result += 1;
                return true;
            }
            self.wheels.pop();
        }
        false
    }

    #[inline]
    fn throw(&mut self, last: u64) -> u64 {
        if self.thrown == self.wheels.len() {
            self.wheels.push((0, last));
        }
        self.thrown += 1;
        self.wheels[self.thrown - 1].0
    }
}

impl Dice for EveryOutcome {
    #[inline]
    fn range(&mut self, low: i64, high: i64) -> i64 {
        let last = high.max(low).abs_diff(low);
        self.likelihood /= last as f64 + 1.0;
        low.wrapping_add_unsigned(self.throw(last))
    }

    #[inline]
    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let possible = || weights.iter().enumerate().filter(|(_, weight)| **weight > 0);
        let result = self.throw(possible().count().checked_sub(1)? as u64);
        let (index, &weight) = possible().nth(result as usize)?;
        self.likelihood *= f64::from(weight) / weights.iter().copied().map(u64::from).sum::<u64>() as f64;
        Some(index)
    }
}
