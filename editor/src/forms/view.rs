use egui::Ui;
use undercroft_engine::content::Key;

use crate::view::{Cx, Page, View};
use crate::widgets::{Subject, page};

/// A tab that is one form.
pub struct FormView(Key);

impl FormView {
    pub fn new(key: Key) -> Self {
        Self(key)
    }
}

impl View for FormView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        page(ui, |ui| {
            ui.set_max_width(ui.available_width().min(760.0));
            header(ui, cx, self.0);
            super::item_form(ui, cx, self.0);
        });
    }
}

/// An item's picture and id, and what its kind is for.
pub fn header(ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
    ui.horizontal(|ui| {
        cx.thumbnails.show(ui, cx.project, Subject::Item(key), 48.0);
        ui.vertical(|ui| {
            ui.add_space(2.0);
            ui.heading(Page::Item(key).title());
            let doc = cx.project.item(key).and_then(|item| item.shape().record()).map_or("", |record| record.doc);
            ui.add(egui::Label::new(egui::RichText::new(doc).weak()).truncate());
        });
    });
    ui.separator();
}
