//! The line below the canvas: what is under the pointer, and the zoom.

use egui::{Align, Button, Label, Layout, RichText, Ui};
use undercroft_engine::content::Map;
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::Solid;

use crate::map::MapEditor;
use crate::map::commands::Action;
use crate::tileset::tile_name;
use crate::view::Cx;
use crate::widgets::at_right;

impl MapEditor {
    pub(in crate::map) fn readout(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.get(self.id) else { return };
        let text =
            self.hovered.map_or_else(|| format!("{} cells", map.size), |cell| self.describe(cx.project, map, cell));
        ui.horizontal(|ui| {
            at_right(ui, |ui| {
                self.zoom_buttons(ui, cx);
                let text = Label::new(RichText::new(text).weak()).truncate();
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(text));
            });
        });
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.spacing_mut().item_spacing.x = 2.0;
        self.buttons(ui, cx, &[Action::WholeMap, Action::ZoomIn]);
        let percent = self.camera().map_or(100.0, |camera| camera.zoom * 100.0);
        let (digits, name) = (usize::from(percent < 10.0), Action::ActualSize.label());
        let zoom = ui.add(Button::new(format!("{percent:.digits$}%")).frame(false));
        if zoom.accessible_name(name).on_hover_text(name).clicked() {
            self.perform(ui, cx, Action::ActualSize);
        }
        self.buttons(ui, cx, &[Action::ZoomOut]);
    }

    fn describe(&self, project: &Project, map: &Map, cell: Cell) -> String {
        let tile = self.kit.layer(map).filter(|layer| layer.grid.is_none()).and_then(|layer| layer.tiles.get(cell));
        let facts = [
            Some(format!("{}, {}", cell.x, cell.y)),
            tile.map(tile_name),
            Solid::of(project, map).at(cell).then(|| "solid".to_owned()),
            map.region_cells.get(cell).map(|region| format!("region {region}")),
            self.cut_off
                .result()
                .and_then(Option::as_ref)
                .and_then(|cells| cells.get(cell))
                .map(|()| "can't be reached".to_owned()),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
    }
}
