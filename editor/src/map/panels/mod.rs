//! The bars around the canvas, and the panel at its right.

mod layers;
mod objects;
mod palette;
mod toolbar;

use egui::{Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo};
pub use palette::Palette;

use super::resize::ResizeDialog;
use super::{MapEditor, ToolKind};
use crate::forms::{item_form, row};
use crate::theme::{Icon, RADIUS, colors};
use crate::view::Cx;
use crate::widgets::button;

/// A page of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Tiles,
    Objects,
    Map,
}

impl MapEditor {
    /// The layers and the palette, the objects, or the map's own settings.
    pub fn panels(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.follow(cx.project);
        ui.horizontal(|ui| {
            for (tab, name) in [(Tab::Tiles, "Tiles"), (Tab::Objects, "Objects"), (Tab::Map, "Map")] {
                if ui.selectable_label(self.tab == tab, name).accessible_name(format!("{name} panel")).clicked() {
                    match tab {
                        Tab::Tiles if self.tool.is_for_objects() => self.choose_tool(ToolKind::Brush),
                        Tab::Objects if !self.tool.is_for_objects() => self.choose_tool(ToolKind::Objects),
                        _ => self.tab = tab,
                    }
                }
            }
        });
        ui.separator();
        match self.tab {
            Tab::Tiles => {
                self.layers(ui, cx);
                ui.separator();
                self.paints(ui, cx);
            }
            Tab::Objects => self.objects(ui, cx),
            Tab::Map => self.settings(ui, cx),
        }
    }

    fn settings(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        row(ui, "Size", "The width and height in cells", |ui| {
            ui.label(map.size.to_string());
            if button(ui, Icon::Scaling, "Resize…").clicked() {
                cx.dialog(ResizeDialog::new(self.id, &map));
            }
        });
        item_form(ui, cx, self.id.key());
    }
}

/// A button whose face the caller paints.
pub fn swatch(ui: &mut Ui, size: Vec2, name: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    ui.painter().rect_filled(rect, RADIUS, if response.hovered() { colors(ui).hover } else { colors(ui).sunken });
    if is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (2.0, colors(ui).accent), StrokeKind::Inside);
    }
    response
}
