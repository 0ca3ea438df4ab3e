//! An item's whole form, under its picture and id.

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
        item_page(ui, cx, self.0);
    }
}

/// Fills the middle of a tab with a [`titled_form`].
pub fn item_page(ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
    page(ui, |ui| {
        ui.set_max_width(ui.available_width().min(760.0));
        titled_form(ui, cx, key);
    });
}

/// An item's form under its [`header`].
pub fn titled_form(ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
    header(ui, cx, key);
    super::item_form(ui, cx, key);
}

/// An item's picture and id, and what its kind is for.
pub fn header(ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
    ui.horizontal_top(|ui| {
        cx.thumbnails.show(ui, cx.project, Subject::Item(key), 48.0);
        ui.vertical(|ui| {
            ui.add_space(2.0);
            ui.heading(Page::Item(key).title());
            let doc = cx.project.item(key).and_then(|item| item.shape().record()).map_or("", |record| record.doc);
            ui.add(egui::Label::new(egui::RichText::new(doc).weak()).wrap());
        });
    });
    ui.separator();
}
