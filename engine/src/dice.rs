//! The one way in which rules get randomness.

use crate::walk::Walk;

/// A source of chance. Play passes a [`Random`] stream; the odds solver passes dice that try every outcome.
pub trait Dice {
    /// A number from `low` to `high`, both included; `low` if the range is empty.
    fn range(&mut self, low: i64, high: i64) -> i64;

    /// An index chosen by weight, or `None` if every weight is zero.
    fn weighted(&mut self, weights: &[u32]) -> Option<usize>;

    /// True `times` times in `of`.
    fn chance(&mut self, times: u32, of: u32) -> bool {
        self.weighted(&[times, of.saturating_sub(times)]) == Some(0)
    }
}

/// A seeded stream (SplitMix64). Saves and replays depend on its exact output, so it is spelled out here.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Random {
    state: i64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { state: scramble(seed) as i64 }
    }

    /// The stream numbered `stream` of a seed, independent of its others.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(scramble(seed).wrapping_add(stream))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9e37_79b9_7f4a_7c15_u64 as i64);
        scramble(self.state as u64)
    }

    /// A number below `bound`; 0 if that is 0.
    #[inline]
    pub fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u64
    }
}

/// Mixes the bits of a number, so that neighbouring inputs give unrelated outputs.
#[inline]
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Dice for Random {
    #[inline]
    fn range(&mut self, low: i64, high: i64) -> i64 {
        if high <= low { low } else { low.wrapping_add(self.below(high.abs_diff(low).saturating_add(1)) as i64) }
    }

    #[inline]
    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let mut left = self.below(weights.iter().copied().map(u64::from).sum());
        weights.iter().position(|&weight| {
            let within = left < weight.into();
            left = left.wrapping_sub(weight.into());
            within
        })
    }
}
