//! The two panels that most tabs are made of.

use egui::{Id, Ui};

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
    const NARROWEST: f32 = 260.0;
    let widest = (ui.available_width() * 0.6).max(NARROWEST);
    let panel = egui::Panel::right("inspector").default_size(inspector_width(ui.ctx(), None).min(widest));
    let shown = panel.size_range(NARROWEST..=widest).show(ui, |ui| scrolling(ui, contents));
    if ui.input(|input| input.pointer.any_released()) && widest > shown.response.rect.width() {
        inspector_width(ui.ctx(), Some(shown.response.rect.width()));
    }
    shown.inner
}

/// The middle of a tab, with margins, scrolling if need be.
pub fn page<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    egui::CentralPanel::default_margins().show(ui, |ui| scrolling(ui, contents)).inner
}

fn scrolling<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let margin = egui::Margin { right: 8, top: 2, bottom: 8, left: 0 };
    // Scrolling sideways too keeps contents that are too wide from widening the panel.
    egui::ScrollArea::both()
        .auto_shrink(false)
        .show(ui, |ui| egui::Frame::NONE.inner_margin(margin).show(ui, contents).inner)
        .inner
}
