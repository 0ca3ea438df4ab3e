//! A whole game as one value, advanced a tick at a time.

mod contest;
pub mod controls;
mod curtain;
mod flow;
mod host;
pub mod hud;
mod input;
mod menu;
mod replay;
mod saves;
mod scene;
pub mod screens;
mod sound;
mod start;
mod state;
mod stored;

pub use contest::{Contest, Fight};
pub use host::{AUTOSAVE, Host, MemoryHost, Settings};
pub use input::{Button, Input, Pad};
pub use menu::{Menu, MenuEvent, MenuRow};
pub use replay::{Replay, content_hash};
pub use saves::Slot;
pub(crate) use scene::need;
pub use scene::{Fault, Outcome, Scene, Tick};
pub use sound::sound_fault;
pub use start::Start;
pub use state::State;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// A length of play as hours, minutes and seconds.
pub fn clock(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
