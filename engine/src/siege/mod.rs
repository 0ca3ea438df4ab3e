//! The siege: waves of enemies walk a lane, and the player builds towers against them.
//!
//! [`Defence`] is the rules: it takes [`Order`]s, steps a tick at a time and emits [`Happening`]s. [`SiegeScene`]
//! puts a cursor, menus and pictures around it, and [`Trial`] plays it with neither.

mod advice;
mod checks;
mod crowd;
mod defence;
mod enemy;
mod field;
mod harm;
mod orders;
mod routes;
mod scene;
mod stage;
mod starter;
mod towers;
mod trial;
mod waves;

pub(crate) use checks::check;
pub use checks::{Flaw, flaws};
pub use defence::{Defence, Happening};
pub use enemy::Enemy;
pub use field::{Field, Spot};
pub use orders::{Order, Refusal};
pub use routes::Route;
pub use scene::SiegeScene;
pub use stage::Stage;
pub use starter::fresh_field;
pub(crate) use starter::{starter_siege, starter_tower};
pub use towers::Turret;
pub use trial::{Defender, Trial, play_out};
