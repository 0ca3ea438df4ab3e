//! Generators, dungeons and loot tables, each beside a live view of what it makes.

mod dialog;
mod dungeon;
mod generator;
mod loot;
mod seeds;
mod shot;

pub use dialog::GenerateDialog;
use undercroft_engine::content::{Key, Kind};

use crate::view::View;

pub fn view(key: Key) -> Box<dyn View> {
    match key.kind {
        Kind::Generator => Box::new(generator::GeneratorView::new(key.id.into())),
        Kind::Dungeon => Box::new(dungeon::DungeonView::new(key.id.into())),
        _ => Box::new(loot::LootView::new(key.id.into())),
    }
}

/// A labelled whole number.
fn number<T: egui::emath::Numeric>(ui: &mut egui::Ui, name: &str, value: &mut T, range: std::ops::RangeInclusive<T>) {
    crate::widgets::labelled_number(ui, name, egui::DragValue::new(value).range(range).speed(0.1));
}

/// The deepest floor that a preview offers.
const LAST_FLOOR: u32 = 1_000_000;

/// The right half of a tab, for a preview that fills it.
fn beside(ui: &mut egui::Ui, name: &str, contents: impl FnOnce(&mut egui::Ui)) {
    const NARROWEST: f32 = 300.0;
    let width = ui.available_width();
    let panel = egui::Panel::right(egui::Id::unique(("preview", name))).default_size(width * 0.53);
    let frame = egui::Frame::side_top_panel(ui.style()).inner_margin(8);
    panel.size_range(NARROWEST..=(width * 0.7).max(NARROWEST)).frame(frame).show(ui, contents);
}
