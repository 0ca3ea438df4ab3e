//! A generator's form, beside the maps that it makes.

use egui::Ui;
use undercroft_engine::content::{Generator, Kind};
use undercroft_engine::generate::Reroll;
use undercroft_engine::value::Id;

use super::seeds::Seeds;
use crate::forms;
use crate::theme::Icon;
use crate::view::{Cx, View};
use crate::widgets::button;

pub struct GeneratorView {
    id: Id<Generator>,
    seeds: Seeds,
    /// Whether a map was asked for, which may not be ready yet.
    wants_map: bool,
}

impl GeneratorView {
    pub fn new(id: Id<Generator>) -> Self {
        Self { id, seeds: Seeds::new(Reroll::default()), wants_map: false }
    }

    fn add_map(&mut self, cx: &mut Cx<'_>) {
        let Some(made) = self.seeds.map().filter(|_| self.wants_map) else { return };
        self.wants_map = false;
        match made {
            Ok(map) => {
                let key = cx.project.free_key(Kind::Map, &format!("{}-{}", self.id, self.seeds.seed));
                cx.project.put(key.id.into(), map.clone());
                cx.open(key);
            }
            Err(fault) => cx.error(fault),
        }
    }
}

impl View for GeneratorView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        super::beside(ui, "generator", |ui| {
            let Some(generator) = cx.project.get(self.id) else { return };
            self.seeds.show(ui, cx.project, generator, |ui| {
                let tooltip = "Adds this map to the project, to paint over.";
                self.wants_map |= button(ui, Icon::Plus, "Keep as a map").on_hover_text(tooltip).clicked();
            });
        });
        self.add_map(cx);
        forms::item_page(ui, cx, self.id.key());
    }
}
