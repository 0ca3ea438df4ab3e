//! The balance lab: what a number does to the game, shown beside the number.

mod ask;
mod autoplay;
mod growth;
mod heat;
mod panel;
mod party;
mod reading;
mod summary;
mod table;
mod usage;
mod watch;

use egui::Ui;
pub use panel::OddsPanel;
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::odds::Knob;
use undercroft_engine::play::Start;
use undercroft_engine::project::{FieldAddress, Project};

use crate::forms::item_page;
use crate::playtest::Run;
use crate::theme::Icon;
use crate::view::{Cx, Dialog, View};
use crate::widgets::{button, close_button, dialog_buttons, inspector};

/// The form of a hero, monster, encounter, skill, status or item, with its odds beside it.
pub fn view(key: Key) -> Box<dyn View> {
    Box::new(LabView { key, panel: OddsPanel::new(key) })
}

/// All items of a kind side by side, and the heat map.
pub fn tables() -> Box<dyn View> {
    Box::new(table::Tables::default())
}

/// The bot's runs through the whole game.
pub fn autoplay() -> Box<dyn View> {
    Box::new(autoplay::Autoplay::default())
}

struct LabView {
    key: Key,
    panel: OddsPanel,
}

impl View for LabView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        inspector(ui, |ui| self.panel.show(ui, cx));
        item_page(ui, cx, self.key);
    }

    fn run(&self, project: &Project) -> Option<Run> {
        self.panel.encounter(project).map(Start::Item).map(Run::From)
    }
}

/// The entries of a number's context menu in any form.
pub fn number_menu(ui: &mut Ui, cx: &mut Cx<'_>, address: &FieldAddress) {
    use Kind::{Duel, Encounter, Fighter, Hero, Item, Monster, Siege, Skill, Status, Tower};
    if ![Hero, Monster, Encounter, Skill, Status, Item, Fighter, Duel, Tower, Siege].contains(&address.key.kind) {
        return;
    }
    let knob = Knob::all_of(cx.project, address.key).into_iter().find(|knob| knob.address == *address);
    if let Some(knob) = knob.filter(|_| button(ui, Icon::Target, "Ask backwards…").clicked()) {
        cx.dialog(AskDialog(OddsPanel::asking(knob)));
    }
}

struct AskDialog(OddsPanel);

impl Dialog for AskDialog {
    fn title(&self) -> String {
        "Ask backwards".into()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let height = ui.ctx().content_rect().height() - 160.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| self.0.show(ui, cx));
        dialog_buttons(ui, |ui| close_button(ui, "Close"));
    }
}
