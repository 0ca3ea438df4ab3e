//! The options of the Import dialog.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Checkbox, DragValue, Grid, Ui};
use undercroft_engine::content::Prefab;
use undercroft_engine::geometry::Size;
use undercroft_engine::limits::IMAGE_SIDE;
use undercroft_engine::project::Project;
use undercroft_engine::value::Color;
use undercroft_engine::walk::Walk;

use super::{Becomes, Draft, LayerChoice, Options, PictureOptions};
use crate::widgets::{pick_value, section};

const FIRST_CELL: Size = Size::new(16, 16);
const FIRST_COLOR_KEY: Color = Color::rgb(0xff00ff);

/// What there is to decide about a draft.
pub(super) struct Choices {
    layers: Vec<LayerChoice>,
    classes: BTreeMap<String, usize>,
    has_stills: bool,
}

impl Choices {
    pub fn of(draft: &Draft) -> Self {
        Self { layers: draft.layers(), classes: draft.classes(), has_stills: !draft.stills().is_empty() }
    }

    pub fn show(&self, ui: &mut Ui, project: &Project, options: &mut Options) {
        if !self.layers.is_empty() {
            self.show_layers(ui, options);
        }
        if !self.classes.is_empty() {
            self.show_classes(ui, project, options);
        }
        if self.has_stills {
            show_picture(ui, &mut options.picture);
        } else if self.layers.is_empty() {
            ui.weak("There is nothing to choose.");
        }
    }

    fn show_layers(&self, ui: &mut Ui, options: &mut Options) {
        section(ui, "Layers");
        Grid::new("layers").min_col_width(80.0).max_col_width(170.0).show(ui, |ui| {
            ["Name", "Collision", "Over actors"].into_iter().for_each(|title| _ = ui.weak(title));
            ui.end_row();
            for layer in &self.layers {
                ui.add(egui::Label::new(&layer.name).truncate());
                self.tick_box(ui, layer, "is collision", &mut options.collision, |layer| layer.is_collision);
                if layer.is_above.is_some() {
                    self.tick_box(ui, layer, "is over actors", &mut options.above, |layer| {
                        layer.is_above == Some(true)
                    });
                }
                ui.end_row();
            }
        });
        ui.checkbox(&mut options.hide_collision, "Hide the tiles of collision layers");
    }

    /// One box of a column. The first click in a column turns its guesses into choices.
    fn tick_box(
        &self,
        ui: &mut Ui,
        layer: &LayerChoice,
        meaning: &str,
        chosen: &mut Option<BTreeSet<String>>,
        guess: fn(&LayerChoice) -> bool,
    ) {
        let mut is_on = chosen.as_ref().map_or(guess(layer), |names| names.contains(&layer.name));
        if ui.add(Checkbox::without_text(&mut is_on)).accessible_name(format!("{} {meaning}", layer.name)).changed() {
            let guessed = || self.layers.iter().filter(|layer| guess(layer)).map(|layer| layer.name.clone()).collect();
            let names = chosen.get_or_insert_with(guessed);
            if !names.remove(&layer.name) {
                names.insert(layer.name.clone());
            }
        }
    }

    fn show_classes(&self, ui: &mut Ui, project: &Project, options: &mut Options) {
        section(ui, "Objects, by class");
        Grid::new("classes").min_col_width(80.0).max_col_width(170.0).show(ui, |ui| {
            for (class, &objects) in &self.classes {
                ui.add(egui::Label::new(format!("{class} ({objects})")).truncate());
                let prefabs = project.all::<Prefab>().map(|(id, _)| Becomes::Prefab(id));
                let all =
                    || [Becomes::Marker, Becomes::Chest, Becomes::Portal, Becomes::Npc].into_iter().chain(prefabs);
                let chosen = pick_value(ui, &format!("{class} becomes"), options.becomes(class), 140.0, all, label);
                options.classes.extend(chosen.map(|becomes| (class.clone(), becomes)));
                ui.end_row();
            }
        });
    }
}

fn label(becomes: Becomes) -> String {
    match becomes {
        Becomes::Marker => "Marker".into(),
        Becomes::Chest => "Chest".into(),
        Becomes::Portal => "Portal".into(),
        Becomes::Npc => "NPC".into(),
        Becomes::Prefab(id) => format!("Prefab {id}"),
    }
}

fn show_picture(ui: &mut Ui, options: &mut PictureOptions) {
    section(ui, "Picture");
    ui.horizontal(|ui| {
        ui.radio_value(&mut options.as_tileset, false, "A sprite");
        ui.radio_value(&mut options.as_tileset, true, "A tileset");
    });
    optional(ui, "Cut into cells", &mut options.cell, FIRST_CELL, |ui, Size { width, height }| {
        for (side, name) in [(width, "Cell width"), (height, "Cell height")] {
            ui.add(DragValue::new(side).range(1..=IMAGE_SIDE).suffix(" px")).accessible_name(name);
        }
    });
    optional(ui, "Make a colour clear", &mut options.color_key, FIRST_COLOR_KEY, |ui, color| {
        let [red, green, blue, _] = color.0;
        let mut channels = [red, green, blue];
        ui.color_edit_button_srgb(&mut channels).accessible_name("Clear colour");
        color.0[..3].copy_from_slice(&channels);
        ui.weak(color.text());
    });
}

/// A tick box, and beside it the value that it turns on.
fn optional<T>(ui: &mut Ui, label: &str, value: &mut Option<T>, first: T, edit: impl FnOnce(&mut Ui, &mut T)) {
    ui.horizontal(|ui| {
        let mut is_on = value.is_some();
        if ui.checkbox(&mut is_on, label).changed() {
            *value = is_on.then_some(first);
        }
        if let Some(value) = value {
            edit(ui, value);
        }
    });
}
