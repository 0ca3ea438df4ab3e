//! All monsters, items or skills in one table.

mod column;
mod grid;
mod selection;

use egui::Ui;
use grid::Grid;
use undercroft_engine::content::{Key, Kind};

use super::heat::HeatMap;
use super::party;
use crate::theme::{Icon, kind_icon};
use crate::view::{Cx, View};
use crate::widgets::{inspector, label_of, section, tab};

const KINDS: [Kind; 5] = [Kind::Monster, Kind::Item, Kind::Skill, Kind::Hero, Kind::Status];

pub struct Tables {
    grid: Grid,
    heat: HeatMap,
    shows_heat: bool,
}

impl Default for Tables {
    fn default() -> Self {
        Self { grid: Grid::new(KINDS[0]), heat: HeatMap::default(), shows_heat: false }
    }
}

impl Tables {
    fn tabs(&mut self, ui: &mut Ui) {
        for kind in KINDS {
            let tab = tab(ui, kind_icon(kind), &label_of(kind.folder()), !self.shows_heat && self.grid.kind == kind);
            if tab.accessible_name(format!("Table of {}", kind.folder())).clicked() {
                (self.grid, self.shows_heat) = (Grid::new(kind), false);
            }
        }
        ui.separator();
        self.shows_heat |= tab(ui, Icon::Flame, "Heat map", self.shows_heat).clicked();
    }
}

impl View for Tables {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.shows_heat {
            inspector(ui, |ui| {
                section(ui, "Party");
                party::edit(ui, cx, Key::game());
            });
        }
        egui::CentralPanel::default_margins().show(ui, |ui| {
            ui.horizontal(|ui| self.tabs(ui));
            ui.separator();
            if self.shows_heat { self.heat.show(ui, cx) } else { self.grid.show(ui, cx) }
        });
    }
}
