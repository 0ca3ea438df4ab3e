//! The tab of a saved stamp.

use egui::{CentralPanel, Ui};
use undercroft_engine::content::Stamp;
use undercroft_engine::value::Id;

use super::Canvas;
use crate::forms::titled_form;
use crate::theme::Icon;
use crate::view::{Cx, View};
use crate::widgets::{empty_state, inspector};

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
        inspector(ui, |ui| titled_form(ui, cx, self.id.key()));
        CentralPanel::no_frame().show(ui, |ui| {
            let Some(stamp) = cx.project.get(self.id) else { return };
            if stamp.tiles.is_empty() {
                let advice = "On a map, right-drag over some tiles and press Save stamp.";
                return empty_state(ui, Icon::Stamp, "This stamp is empty", advice);
            }
            self.canvas.show(ui, cx.project, &stamp.sample(cx.project));
        });
    }
}
