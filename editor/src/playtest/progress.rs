//! Looking at and changing what the player has achieved, while the game runs.

use egui::{DragValue, Ui};
use undercroft_engine::content::{Game, Key};
use undercroft_engine::party::Progress;

use crate::forms::{row, value_form};
use crate::theme::Icon;
use crate::view::Cx;

/// The part of the progress that is shown.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Party,
    Inventory,
    Flags,
}

pub(super) const TABS: [(Tab, Icon, &str); 3] = [
    (Tab::Party, Icon::Users, "Party"),
    (Tab::Inventory, Icon::Backpack, "Inventory"),
    (Tab::Flags, Icon::Flag, "Flags and variables"),
];

impl Tab {
    /// True if the designer changed something.
    pub fn show(self, ui: &mut Ui, cx: &mut Cx<'_>, progress: &mut Progress) -> bool {
        match self {
            Self::Party => value_form(ui, cx, Key::game(), &mut progress.party),
            Self::Inventory => {
                let gold = |ui: &mut Ui| ui.add(DragValue::new(&mut progress.gold)).accessible_name("gold").changed();
                row(ui, "Gold", "", gold) | value_form(ui, cx, Key::game(), &mut progress.items)
            }
            Self::Flags => switches(ui, cx.project.game(), progress),
        }
    }
}

/// Every flag and variable that the game declares, set or not.
fn switches(ui: &mut Ui, game: &Game, progress: &mut Progress) -> bool {
    let mut is_changed = false;
    if game.flags.is_empty() && game.variables.is_empty() {
        ui.weak("The game has no flags or variables yet. Add them in its settings.");
    }
    ui.horizontal_wrapped(|ui| {
        for flag in game.flags.iter().map(|flag| flag.name()) {
            let mut is_on = progress.flags.contains(&flag);
            if ui.checkbox(&mut is_on, &*flag).changed() {
                progress.set_flag(flag, is_on);
                is_changed = true;
            }
        }
    });
    for variable in game.variables.iter().map(|variable| variable.name()) {
        let mut value = progress.variables.get(&variable).copied().unwrap_or(0);
        if row(ui, &variable, "", |ui| ui.add(DragValue::new(&mut value)).accessible_name(&*variable).changed()) {
            *progress.variables.entry(variable) = value;
            is_changed = true;
        }
    }
    is_changed
}
