//! Small pieces that every panel uses.

mod panels;
mod path_field;
mod picker;
mod thumbnails;

use egui::{Button, Response, RichText, Ui};
pub use panels::{inspector, inspector_width, page};
pub use path_field::{Browse, PathField};
pub(crate) use picker::{gallery, one_line, open_picker, width_before};
pub use picker::{item_button, pick_item, pick_look, pick_name, pick_tile};
pub use thumbnails::{Subject, Thumbnails};
use undercroft_engine::draw::Picture;

use crate::theme::{self, GAP, Icon, ROW, colors, glyph};

/// A button with only an icon. `name` is its tooltip, and what tests and screen readers know it by.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    icon_toggle(ui, icon, name, false)
}

/// An [`icon_button`] that shows whether it is on.
pub fn icon_toggle(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    let button = Button::new(glyph(icon)).selected(is_on).frame_when_inactive(is_on).min_size(egui::Vec2::splat(ROW));
    ui.add(button).accessible_name(name).on_hover_text(name)
}

/// A button with an icon and a label.
pub fn button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    ui.button((glyph(icon), label)).accessible_name(label)
}

/// The button that a dialog is about.
pub fn main_button(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let button = Button::new(RichText::new(label).color(colors(ui).on_accent)).fill(colors(ui).accent);
    ui.add_enabled(enabled, button.min_size(egui::vec2(80.0, ROW + 2.0)))
}

/// The last row of a dialog: its main button and Cancel. True when that was clicked or Enter pressed.
pub fn confirm(ui: &mut Ui, label: &str, enabled: bool) -> bool {
    dialog_buttons(ui, |ui| {
        let confirmed = main_button(ui, label, enabled).clicked()
            || (enabled && ui.input(|input| input.key_pressed(egui::Key::Enter)));
        if ui.button("Cancel").clicked() {
            ui.close();
        }
        confirmed
    })
}

/// The last row of a dialog, filled from the right.
pub fn dialog_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(GAP);
    ui.horizontal(|ui| ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), buttons).inner).inner
}

/// A modal window. True once it should close.
pub fn modal(ctx: &egui::Context, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16);
    let shown = egui::Modal::new(egui::Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(440.0);
        ui.heading(title);
        ui.add_space(GAP / 2.0);
        contents(ui);
    });
    // A stray click beside a dialog should not throw away what was typed into it.
    shown.should_close() && !shown.backdrop_response.clicked()
}

/// The title of a group of widgets.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(GAP / 2.0);
    ui.label(RichText::new(title.to_uppercase()).small().color(colors(ui).weak).extra_letter_spacing(0.8));
}

/// A raised box around widgets that belong together.
pub fn card(ui: &Ui) -> egui::Frame {
    let colors = colors(ui);
    egui::Frame::NONE.fill(colors.raised).stroke((1.0, colors.line)).corner_radius(theme::RADIUS).inner_margin(6)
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

/// A line in the colour of errors.
pub fn error_line(ui: &mut Ui, message: &str) {
    ui.add(egui::Label::new(RichText::new(sentence(message)).color(colors(ui).error)).wrap());
}

/// A picture as egui takes it.
pub fn color_image(picture: &Picture) -> egui::ColorImage {
    egui::ColorImage::from_rgba_unmultiplied(
        [picture.size().width as usize, picture.size().height as usize],
        picture.bytes(),
    )
}

/// `1 error`, `2 errors`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A message with its first letter in upper case.
pub fn sentence(text: &str) -> String {
    let mut text = text.to_owned();
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text
}

/// A field's or a variant's name as a label: `step_ticks` is "Step ticks", and `PingPong` is "Ping pong".
pub fn label_of(name: &str) -> String {
    let mut words = String::new();
    for letter in name.chars() {
        if letter == '_' || (letter.is_uppercase() && !words.is_empty()) {
            words.push(' ');
        }
        words.extend(letter.to_lowercase().filter(|letter| *letter != '_'));
    }
    let words = words.replace("color", "colour");
    if matches!(name, "ai" | "cpu") { words.to_uppercase() } else { sentence(&words) }
}
