//! The storage behind map layers.

mod cells;
mod chunk;
mod rows;
mod tile;

pub use cells::Cells;
pub use chunk::{CHUNK, Chunk};
pub use rows::CellValue;
pub use tile::{Flip, Passage, Tile, TileKind};
