//! Plays Undercroft games: the player widget, input devices, sound and save slots.
//!
//! A [`Session`] is a game in progress. A [`Player`] shows one in egui and feeds it input, in the editor's playtest
//! and in a [`Window`] of its own alike.

mod audio;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
mod clock;
#[cfg(windows)]
mod console;
mod game;
mod input;
mod machine;
mod player;
mod screen;
mod session;
#[cfg_attr(target_arch = "wasm32", path = "storage/browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "storage/folder.rs")]
mod storage;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

pub use audio::{Audio, Preview};
pub use game::Game;
pub use input::Buffer;
pub use machine::Machine;
pub use player::{Place, Player};
pub use session::Session;
pub use storage::Storage;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::{read_replay, write_atomically};
pub use window::Window;

/// Whether this was built with the `gamepad` feature, which only Linux needs.
pub const GAMEPAD_FEATURE: bool = cfg!(feature = "gamepad");

/// A seed that differs from run to run, and is short enough to note down.
pub fn fresh_seed() -> u64 {
    use std::hash::BuildHasher;
    std::hash::RandomState::new().hash_one(web_time::SystemTime::now()) % 1_000_000_000
}
