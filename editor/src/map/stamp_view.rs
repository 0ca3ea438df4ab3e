//! The tab of a saved stamp.

use egui::{CentralPanel, Ui};
use undercroft_engine::content::{Layer, Map, Stamp};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::Cells;
use undercroft_engine::value::{Color, Id};

use super::{Canvas, stamp};
use crate::forms::{header, item_form};
use crate::theme::Icon;
use crate::view::{Cx, View};
use crate::widgets::{empty_state, inspector};

/// How much ground a scattering stamp is shown on.
const SAMPLE: Size = Size::new(16, 12);

pub struct StampView {
    id: Id<Stamp>,
    canvas: Canvas,
}

impl StampView {
    pub fn new(id: Id<Stamp>) -> Self {
        Self { id, canvas: Canvas::default() }
    }
}

impl View for StampView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        inspector(ui, |ui| {
            header(ui, cx, self.id.key());
            item_form(ui, cx, self.id.key());
        });
        CentralPanel::no_frame().show(ui, |ui| {
            let Some(stamp) = cx.project.get(self.id) else { return };
            let Some(tileset) = stamp.tiles.iter().next().and_then(|(_, tile)| cx.project.get(tile.tileset)) else {
                return empty_state(
                    ui,
                    Icon::Stamp,
                    "This stamp is empty",
                    "On a map, right-drag over some tiles and press Save stamp.",
                );
            };
            let (size, tiles) = match stamp.random {
                true => (SAMPLE, Cells::from_fn(SAMPLE, stamp::pattern(stamp, Cell::default(), 0))),
                false => (stamp.size, stamp.tiles.clone()),
            };
            let layers = vec![Layer::new("", tiles)];
            let map = Map { size, tile_size: tileset.tile_size, background: Color::CLEAR, layers, ..Map::default() };
            self.canvas.show(ui, cx.project, &map);
        });
    }
}
