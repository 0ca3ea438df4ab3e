//! Text in the editor's few styles.

use std::sync::Arc;

use egui::{Color32, FontId, Galley, Label, RichText, Ui};
use undercroft_engine::content::Kind;

use super::{label_of, sentence};
use crate::theme::{GAP, Icon, colors, glyph, kind_icon};

/// The title of a group of widgets.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.label(RichText::new(title.to_uppercase()).small().color(colors(ui).weak).extra_letter_spacing(0.8));
}

/// Small print under a figure or a plot.
pub fn note(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).size(12.0).weak());
}

/// How to use a tool, on one line of a toolbar. What doesn't fit shows as a tooltip.
pub fn advice(ui: &mut Ui, text: &str) {
    ui.add(Label::new(RichText::new(text).size(12.0).weak()).truncate());
}

/// A line in the colour of errors.
pub fn error_line(ui: &mut Ui, message: &str) {
    ui.add(Label::new(RichText::new(sentence(message)).color(colors(ui).error)).wrap());
}

/// A line in the colour of warnings.
pub fn warning_line(ui: &mut Ui, message: &str) {
    ui.add(Label::new(RichText::new(sentence(message)).color(colors(ui).warning)).wrap());
}

/// What an empty panel says: what is missing, and what to do next.
pub fn empty_state(ui: &mut Ui, icon: Icon, title: &str, advice: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() * 0.3).min(160.0));
        ui.label(RichText::new(glyph(icon)).size(36.0).color(colors(ui).weak));
        ui.heading(title);
        ui.weak(advice);
    });
}

/// The [`empty_state`] of a panel that shows all items of a kind.
pub fn no_items_yet(ui: &mut Ui, kind: Kind) {
    let advice = format!("Make one with + beside {} in the browser.", label_of(kind.folder()));
    empty_state(ui, kind_icon(kind), &format!("No {} yet", kind.folder()), &advice);
}

/// A text laid out on one line, ending in an ellipsis if it is wider than `width`.
pub fn one_line(ui: &Ui, text: &str, font: FontId, color: Color32, width: f32) -> Arc<Galley> {
    let mut line = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, color);
    line.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(line)
}

/// A number after its name, in a toolbar.
pub fn labelled_number(ui: &mut Ui, name: &str, number: egui::DragValue<'_>) -> egui::Response {
    let label = ui.weak(name);
    ui.add(number).labelled_by(label.id)
}
