//! The map editor.
//!
//! [`Canvas`] shows a map, and [`MapEditor`] adds the tools and panels around one. Other views embed either.

mod actions;
mod area;
mod canvas;
mod clipping;
mod commands;
mod destination;
mod editor;
mod gesture;
mod kit;
mod overlays;
mod panels;
mod resize;
mod stamp;
mod stamp_view;
mod things;
mod tools;

pub use area::Area;
pub(crate) use area::between;
pub use canvas::marks;
pub use canvas::{Camera, Canvas, Grid, Surface, Viewport};
pub use commands::keys;
pub use editor::MapEditor;
use tools::ToolKind;
use undercroft_engine::content::{Key, Kind};

use crate::view::View;

pub fn view(key: Key) -> Box<dyn View> {
    match key.kind {
        Kind::Stamp => Box::new(stamp_view::StampView::new(key.id.into())),
        _ => Box::new(MapEditor::new(key.id.into())),
    }
}
