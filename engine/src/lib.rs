//! The Undercroft engine: content, checks, generators, the four simulations and the compositor.
//!
//! Nothing here opens a window, reads a clock or asks the system for randomness.

// Lets `#[derive(Walk)]` name this crate from inside it too.
extern crate self as undercroft_engine;

pub mod battle;
pub mod bot;
pub mod check;
pub mod content;
pub mod dice;
pub mod draw;
pub mod duel;
pub mod explore;
pub mod formula;
pub mod generate;
pub mod geometry;
pub mod grid;
pub mod limits;
pub mod odds;
pub mod pack;
pub mod party;
pub mod path;
pub mod play;
pub mod project;
pub mod proof;
pub mod siege;
pub mod text;
pub mod tiles;
pub mod value;
pub mod walk;
