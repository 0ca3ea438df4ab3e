//! The tileset editor: the sheet in the middle, and what a click on it sets up at the right.

mod animation;
mod passage;
mod picker;
mod sheet;
mod terrain;
mod terrain_panel;

use egui::{CentralPanel, Panel, Ui};
pub use picker::{pick_tile, tile_name};
pub use sheet::{SheetView, corner_badge};
use undercroft_engine::content::{Key, Tileset};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use crate::forms::titled_form;
use crate::theme::Icon;
use crate::view::{Cx, Target, View};
use crate::widgets::{advice, empty_state, inspector, tabs};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Sheet,
    Collision,
    Terrain,
    Animation,
}

const MODES: [(Mode, Icon, &str); 4] = [
    (Mode::Sheet, Icon::Grid3x3, "Sheet"),
    (Mode::Collision, Icon::BrickWall, "Collision"),
    (Mode::Terrain, Icon::Mountain, "Terrain"),
    (Mode::Animation, Icon::Film, "Animation"),
];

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
    fn modes(&mut self, ui: &mut Ui, project: &Project) {
        let size = project.get(self.id).map(|tileset| tileset.sheet_size(project)).unwrap_or_default();
        tabs(ui, &mut self.mode, &MODES);
        ui.separator();
        advice(ui, &format!("{size} tiles. Ctrl and the wheel zoom."));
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
            Mode::Sheet => titled_form(ui, cx, self.id.key()),
            Mode::Collision => self.marking.panel(ui),
            Mode::Terrain => self.terrains.panel(ui, cx, self.id),
            Mode::Animation => self.animations.panel(ui, cx, self.id),
        });
        Panel::top("tileset modes").show(ui, |ui| ui.horizontal(|ui| self.modes(ui, cx.project)));
        CentralPanel::default_margins().show(ui, |ui| self.middle(ui, cx));
    }

    fn reveal(&mut self, target: &Target, project: &Project) {
        match (target.field(), target.index(1)) {
            (Some("terrains"), Some(index)) => (self.mode, self.terrains.chosen) = (Mode::Terrain, index),
            (Some("animations"), Some(index)) => {
                self.mode = Mode::Animation;
                self.animations.chosen =
                    project.get(self.id).and_then(|tileset| Some(tileset.animations.get(index)?.tile));
            }
            (Some(_), _) => self.mode = Mode::Sheet,
            (None, _) => {}
        }
    }
}
