//! The map editor's Generate.

use egui::{Align, Layout, Ui, vec2};
use undercroft_engine::content::{Generator, Map};
use undercroft_engine::generate::Reroll;
use undercroft_engine::grid::Cells;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use super::seeds::Seeds;
use crate::forms;
use crate::theme::{GAP, Icon};
use crate::view::{Cx, Dialog};
use crate::widgets::{advice, button, cancel_button, dialog_buttons, main_button, pick_item};

/// Generates a map again, or a selection of it, with parameters that are tried on a copy of a generator.
pub struct GenerateDialog {
    map: Id<Map>,
    source: Id<Generator>,
    generator: Generator,
    is_partial: bool,
    seeds: Seeds,
    /// Whether the button was pressed before the map was ready.
    is_confirmed: bool,
}

impl GenerateDialog {
    /// Without a selection, the whole map.
    pub fn new(project: &Project, map: Id<Map>, selection: Option<Cells<()>>) -> Self {
        let first = project.all::<Generator>().next().map(|(id, generator)| (id, generator.clone()));
        let (source, generator) = first.unwrap_or_default();
        let reroll = Reroll::new(project, map, selection);
        Self { map, source, generator, is_partial: reroll.is_partial(), seeds: Seeds::new(reroll), is_confirmed: false }
    }

    fn parameters(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let tooltip = "The recipe to start from. Changes below apply to this map only, unless you save them.";
        if let Some(key) = forms::row(ui, "Generator", tooltip, |ui| pick_item(ui, cx, "Generator", self.source.key()))
        {
            self.source = key.id.into();
            self.generator = cx.project.get(self.source).cloned().unwrap_or_default();
        }
        ui.separator();
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.set_width(ui.available_width() - GAP);
            forms::value_form(ui, cx, self.source.key(), &mut self.generator);
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.is_confirmed |= main_button(ui, "Use this map", !matches!(self.seeds.map(), Some(Err(_)))).clicked();
        cancel_button(ui);
        let is_changed = cx.project.get(self.source).is_some_and(|saved| *saved != self.generator);
        if is_changed && button(ui, Icon::Save, "Save to the generator").clicked() {
            cx.project.put(self.source, self.generator.clone());
        }
        let what = if self.is_partial { "Only the selection changes" } else { "This replaces the map" };
        let note = format!("{what}. Pinned cells and objects stay, and are joined to the rest.");
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| advice(ui, &note));
    }
}

impl Dialog for GenerateDialog {
    fn title(&self) -> String {
        if self.is_partial { "Generate into the selection".into() } else { format!("Generate {}", self.map) }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let size = (ui.ctx().content_rect().size() - vec2(100.0, 170.0)).clamp(vec2(640.0, 280.0), vec2(1300.0, 800.0));
        ui.set_width(size.x);
        let column = |ui: &mut Ui, width: f32, contents: &mut dyn FnMut(&mut Ui)| {
            ui.allocate_ui_with_layout(vec2(width, size.y), Layout::top_down(Align::Min), contents);
        };
        ui.horizontal_top(|ui| {
            column(ui, (size.x * 0.42).min(460.0), &mut |ui| self.parameters(ui, cx));
            let rest = ui.available_width();
            column(ui, rest, &mut |ui| self.seeds.show(ui, cx.project, &self.generator, |_| {}));
        });
        dialog_buttons(ui, |ui| self.buttons(ui, cx));
        match self.seeds.map().filter(|_| self.is_confirmed) {
            Some(Ok(map)) => {
                cx.project.put(self.map, map.clone());
                cx.name_edit(format!("Generate {} from seed {}", self.map, self.seeds.seed));
                ui.close();
            }
            Some(Err(_)) => self.is_confirmed = false,
            None => {}
        }
    }
}
