//! Turning the time between frames into whole ticks.

use std::time::Duration;

use undercroft_engine::play::TICKS_PER_SECOND;

/// After a longer stall, in seconds, the game goes on from where it was instead of rushing to catch up.
const LONGEST_FRAME: f64 = 0.25;
/// A frame within this share of a tick counts as exactly one, or jitter would make scrolling stutter at 60 Hz.
const SNAP: f64 = 0.08;

#[derive(Default)]
pub struct Clock {
    last: Option<f64>,
    /// The part of a tick that is owed.
    owed: f64,
}

impl Clock {
    /// How many ticks to run in a frame that starts at `now` seconds.
    pub fn due(&mut self, now: f64, speed: f64) -> u32 {
        let seconds = self.last.replace(now).map_or(0.0, |last| (now - last).clamp(0.0, LONGEST_FRAME));
        let ticks = seconds * f64::from(TICKS_PER_SECOND);
        self.owed += speed * if (ticks - 1.0).abs() < SNAP { 1.0 } else { ticks };
        let due = self.owed.floor();
        self.owed -= due;
        due as u32
    }

    /// How long it is until the next tick.
    pub fn wait(&self, speed: f64) -> Duration {
        Duration::try_from_secs_f64((1.0 - self.owed) / speed / f64::from(TICKS_PER_SECOND)).unwrap_or_default()
    }

    /// The time from now until the next call of [`Self::due`] doesn't count.
    pub fn stop(&mut self) {
        self.last = None;
    }
}
