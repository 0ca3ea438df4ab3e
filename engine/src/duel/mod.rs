//! The duel: a real-time fight between two fighters.
//!
//! A [`Bout`] is the whole fight as a value, advanced by two inputs a tick under the content that a [`Card`] has looked
//! up. Everything in it is decided for both sides from the same state and then applied, and places are measured from
//! the middle of the stage, so mirrored inputs give a mirrored fight. [`DuelScene`] puts the menus around it.

mod bout;
mod card;
mod command;
mod cpu;
mod duellist;
mod frame_data;
mod hud;
mod pair;
mod roster;
mod scene;
mod screens;
mod space;
mod stage;
mod strike;
mod training;

pub use bout::{Bout, Phase};
pub use card::{Card, Kit, Reel};
pub use command::{command_inputs, stick_input};
pub use cpu::play_out;
pub use duellist::{Action, Duellist};
pub use frame_data::FrameData;
pub use pair::Pair;
pub use scene::{DuelScene, Screen};
pub use space::PIXEL;
pub use stage::BoxKind;
pub use training::{Dummy, Measured, Training};
