//! The two panels that most tabs are made of, and the groups of widgets in them.

use std::fmt::Debug;
use std::hash::Hash;

use egui::{Align, Id, Layout, RichText, Ui};

use crate::theme::{Icon, RADIUS, colors, glyph};

/// The width that an inspector starts at, which is that of the last one shown. `Some` sets it.
pub fn inspector_width(ctx: &egui::Context, width: Option<f32>) -> f32 {
    let id = Id::unique("inspector width");
    ctx.data_mut(|data| {
        let held = data.get_temp_mut_or(id, 330.0);
        *held = width.unwrap_or(*held);
        *held
    })
}

/// The panel at the right of a tab, scrolling if need be. Call it before filling the middle.
pub fn inspector<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    fixed_inspector(ui, |ui| scrolling(ui, contents))
}

/// An [`inspector`] with a row of tabs that stays in sight. Gives the page that is shown.
pub fn tabbed_inspector<T: Copy + Debug + PartialEq + Hash>(
    ui: &mut Ui,
    mut page: T,
    pages: &[(T, Icon, &str)],
    contents: impl FnOnce(&mut Ui, T),
) -> T {
    fixed_inspector(ui, |ui| {
        ui.horizontal_wrapped(|ui| super::tabs(ui, &mut page, pages));
        ui.separator();
        ui.push_id(page, |ui| scrolling(ui, |ui| contents(ui, page)));
    });
    page
}

/// An [`inspector`] that doesn't scroll, for tabs that stay in sight above a [`scrolling`] part.
pub fn fixed_inspector<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    const NARROWEST: f32 = 260.0;
    let widest = (ui.available_width() * 0.6).max(NARROWEST);
    let panel = egui::Panel::right("inspector").default_size(inspector_width(ui.ctx(), None).min(widest));
    let shown = panel.size_range(NARROWEST..=widest).show(ui, contents);
    if ui.input(|input| input.pointer.any_released()) && widest > shown.response.rect.width() {
        inspector_width(ui.ctx(), Some(shown.response.rect.width()));
    }
    shown.inner
}

/// The middle of a tab, with margins, scrolling if need be.
pub fn page<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::CentralPanel::default_margins().show(ui, |ui| scrolling(ui, contents)).inner
}

/// Fills the room that is left, scrolling if need be.
pub fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let margin = egui::Margin { right: 8, top: 2, bottom: 8, left: 0 };
    // Scrolling sideways too keeps contents that are too wide from widening the panel.
    egui::ScrollArea::both()
        .auto_shrink(false)
        .show(ui, |ui| egui::Frame::NONE.inner_margin(margin).show(ui, contents).inner)
        .inner
}

/// Fills the rest of a row from the right.
pub fn at_right<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(Layout::right_to_left(Align::Center), contents).inner
}

/// A raised box around widgets that belong together.
pub fn card(ui: &Ui) -> egui::Frame {
    let colors = colors(ui);
    egui::Frame::NONE.fill(colors.raised).stroke((1.0, colors.line)).corner_radius(RADIUS).inner_margin(6)
}

/// Details that are folded away at first.
pub fn folding(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let id = ui.scope_id().with(title);
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let chevron = RichText::new(glyph(if is_open { Icon::ChevronDown } else { Icon::ChevronRight })).weak();
    is_open ^= ui.add(egui::Button::new((chevron, title)).frame(false)).accessible_name(title).clicked();
    ui.data_mut(|data| data.insert_temp(id, is_open));
    if is_open {
        ui.indent(title, contents);
    }
}
