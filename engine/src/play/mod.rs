//! A whole game as one value, advanced a tick at a time.

mod input;
mod menu;
mod scene;
mod sound;

pub use input::{Button, Input, Pad};
pub use menu::{Menu, MenuEvent, MenuRow};
pub use scene::{Fault, Outcome, Scene, Tick};
pub use sound::sound_fault;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u32 = 60;
