//! Values as RON text: reading it, writing it, and changing it without disturbing the rest of a file.

mod moves;
mod patch;
mod read;
mod sequence;
mod syntax;
mod write;

pub use patch::patch;
pub use read::{Grids, ReadError, read, read_content, read_into};
pub use syntax::Outline;
pub use write::{write_file, write_value};
