//! The bars around the canvas, and the panel at its right.

mod layers;
mod objects;
mod palette;
mod readout;
mod toolbar;

use egui::Ui;
pub use palette::Palette;

use super::commands::Action;
use super::{MapEditor, ToolKind};
use crate::forms::{item_form, row};
use crate::theme::Icon;
use crate::view::Cx;
use crate::widgets::{button, fixed_inspector, scrolling, tab};

/// A page of the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tab {
    Tiles,
    Objects,
    Map,
}

const TABS: [(Tab, Icon, &str); 3] =
    [(Tab::Tiles, Icon::LayoutGrid, "Tiles"), (Tab::Objects, Icon::Shapes, "Objects"), (Tab::Map, Icon::Map, "Map")];

impl MapEditor {
    /// The layers and the palette, the objects, or the map's own settings.
    pub fn inspector(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.follow(cx.project);
        fixed_inspector(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.tabs(ui));
            ui.separator();
            ui.push_id(self.tab, |ui| scrolling(ui, |ui| self.page(ui, cx)));
        });
    }

    fn tabs(&mut self, ui: &mut Ui) {
        for (page, icon, name) in TABS {
            if tab(ui, icon, name, self.tab == page).accessible_name(format!("{name} panel")).clicked() {
                match page {
                    Tab::Tiles if self.tool.is_for_objects() => self.choose_tool(ToolKind::Brush),
                    Tab::Objects if !self.tool.is_for_objects() => self.choose_tool(ToolKind::Objects),
                    _ => self.tab = page,
                }
            }
        }
    }

    fn page(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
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

    fn settings(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        row(ui, "Size", "The width and height in cells", |ui| {
            ui.label(map.size.to_string());
            if button(ui, Action::Resize.icon(), Action::Resize.label()).clicked() {
                self.perform(ui, cx, Action::Resize);
            }
        });
        item_form(ui, cx, self.id.key());
    }
}
