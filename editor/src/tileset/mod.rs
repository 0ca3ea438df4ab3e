//! The tileset editor: the sheet in the middle, and what a click on it sets up at the right.

mod animation;
mod passage;
mod sheet;
mod terrain;
mod terrain_panel;

use egui::{CentralPanel, Panel, Ui};
pub use sheet::SheetView;
use undercroft_engine::content::{Key, Tileset};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;
use undercroft_engine::walk::Step;

use crate::forms::{header, item_form};
use crate::theme::Icon;
use crate::view::{Cx, Target, View};
use crate::widgets::{empty_state, inspector};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Sheet,
    Collision,
    Terrain,
    Animation,
}

#[derive(Default)]
struct TilesetView {
    id: Id<Tileset>,
    mode: Mode,
    sheet: SheetView,
    marking: passage::Marking,
    terrains: terrain::Terrains,
    animations: animation::Animations,
}

pub fn view(key: Key) -> Box<dyn View> {
    Box::new(TilesetView { id: key.id.into(), ..TilesetView::default() })
}

impl TilesetView {
    fn modes(&mut self, ui: &mut Ui, size: String) {
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            for (mode, name) in [
                (Mode::Sheet, "Sheet"),
                (Mode::Collision, "Collision"),
                (Mode::Terrain, "Terrain"),
                (Mode::Animation, "Animation"),
            ] {
                ui.selectable_value(&mut self.mode, mode, name);
            }
            ui.add(egui::Label::new(egui::RichText::new(size).weak()).truncate());
        });
    }

    fn middle(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(mut tileset) = cx.project.get(self.id).cloned() else { return };
        if tileset.sheet_size(cx.project).area() == 0 && tileset.pictures.is_empty() {
            return empty_state(
                ui,
                Icon::Image,
                "There are no tiles yet",
                "Under Sheet, choose an image and the size of its tiles.",
            );
        }
        let sheet = self.sheet.show(ui, cx.project, &tileset, ui.available_height());
        match self.mode {
            Mode::Sheet => {}
            Mode::Collision => self.marking.on_sheet(&sheet, &mut tileset),
            Mode::Terrain => self.terrains.on_sheet(&sheet, &mut tileset),
            Mode::Animation => self.animations.on_sheet(&sheet, &mut tileset),
        }
        cx.project.put(self.id, tileset);
    }
}

impl View for TilesetView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        inspector(ui, |ui| match self.mode {
            Mode::Sheet => {
                header(ui, cx, self.id.key());
                item_form(ui, cx, self.id.key());
            }
            Mode::Collision => self.marking.panel(ui),
            Mode::Terrain => self.terrains.panel(ui, cx, self.id),
            Mode::Animation => self.animations.panel(ui, cx, self.id),
        });
        let size = cx.project.get(self.id).map(|tileset| tileset.sheet_size(cx.project)).unwrap_or_default();
        Panel::top("tileset modes").show(ui, |ui| self.modes(ui, format!("{size} tiles. Ctrl and the wheel zoom.")));
        CentralPanel::default_margins().show(ui, |ui| self.middle(ui, cx));
    }

    fn reveal(&mut self, target: &Target, project: &Project) {
        match target.path.0[..] {
            [Step::Name(list), Step::Index(index), ..] if &*list == "terrains" => {
                (self.mode, self.terrains.chosen) = (Mode::Terrain, index)
            }
            [Step::Name(list), Step::Index(index), ..] if &*list == "animations" => {
                self.mode = Mode::Animation;
                self.animations.chosen =
                    project.get(self.id).and_then(|tileset| Some(tileset.animations.get(index)?.tile));
            }
            [_, ..] => self.mode = Mode::Sheet,
            [] => {}
        }
    }
}
