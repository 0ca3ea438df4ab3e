//! Maps from recipes, dungeon floors, and the loot in their chests.
//!
//! A layout lays ground; portals, locks, chests and decoration are then added in ways that keep it in one piece.

mod caves;
mod dungeon;
mod faults;
mod furnish;
mod ground;
mod link;
mod locks;
mod loot;
mod loot_odds;
mod maze;
mod paint;
mod pins;
mod plan;
mod reroll;
mod rooms;

pub use dungeon::floor;
pub(crate) use faults::check;
pub use link::{LinkEnd, link};
pub(crate) use loot::Roller;
pub use loot_odds::{ItemOdds, LootFault, LootOdds};
pub use plan::{Lock, Plan, PlannedChest};
pub use reroll::Reroll;

/// The name of the object at which the party arrives from above.
pub const ENTRANCE: &str = "entrance";
/// The name of the object at which the party arrives from below.
pub const EXIT: &str = "exit";
