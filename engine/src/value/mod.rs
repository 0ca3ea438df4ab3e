//! The small values that content is made of.

mod asset;
mod color;
mod id;
mod look;
mod name;
mod prose;
mod span;
mod symbol;
mod table;

pub use asset::{Asset, AssetKind, FontFile, ImageFile, SoundFile};
pub use color::Color;
pub use id::Id;
pub use look::Look;
pub use name::{Declared, Name, of};
pub use prose::{Piece, Text};
pub use span::{Span, Weighted, pick};
pub use symbol::{Symbol, suggest};
pub use table::Table;
