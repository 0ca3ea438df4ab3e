//! A whole game as one value, advanced a tick at a time.

mod host;
mod input;
mod menu;
mod replay;
mod scene;
mod sound;
mod state;
mod stored;

pub use host::{AUTOSAVE, Host, MemoryHost, Settings};
pub use input::{Button, Input, Pad};
pub use menu::{Menu, MenuEvent, MenuRow};
pub use replay::Replay;
pub use scene::{Fault, Outcome, Scene, Tick};
pub use sound::sound_fault;
pub use state::{Start, State};

/// Ticks in a second.
pub const TICKS_PER_SECOND: u32 = 60;
