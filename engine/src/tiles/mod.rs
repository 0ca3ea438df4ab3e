//! What a map's tiles look like, and where they block the way.
//!
//! One painter serves the game, `render`, thumbnails and the editor's canvas, so all of them show the same pixels.

pub(crate) mod checks;
mod face;
mod objects;
mod painter;
mod png;
mod reach;
mod render;
mod reshape;
mod shelf;
mod solid;
mod terrain;
mod window;

pub use face::shrunk;
pub use objects::{draw_objects, foot, object_look, object_pose};
pub use painter::{MapPainter, Pass};
pub use render::{draw_tile, render, render_png, thumbnail, tile_picture};
pub use reshape::{move_cells, shift_cells};
pub use solid::{Solid, is_solid};
pub use terrain::shown_tile;
