//! Choosing a seed: a live preview of one, above a contact sheet of its neighbours.

use std::sync::Arc;

use egui::{Align2, TextStyle, Ui, vec2};
use undercroft_engine::content::{Generator, Map};
use undercroft_engine::generate::Reroll;
use undercroft_engine::project::Project;

use super::shot::{Made, Shot, preview};
use super::{LAST_FLOOR, number};
use crate::job::{Live, Snapshot};
use crate::theme::{Icon, colors};
use crate::widgets::{at_right, caption, icon_button, swatch};

/// The seeds on one page of the contact sheet.
const PAGE: u32 = 6;
const CARD_HEIGHT: f32 = 92.0;

/// All that a map depends on.
#[derive(Clone, PartialEq)]
struct Recipe {
    project: Snapshot,
    generator: Generator,
    floor: u32,
    seed: u32,
}

impl Recipe {
    fn make(&self, ctx: &egui::Context, reroll: &Reroll, longest_side: i32) -> Made {
        let project = &self.project.0;
        let map = reroll.map(project, &self.generator, self.floor, self.seed.into())?;
        Ok(Shot::new(ctx, project, map, longest_side))
    }
}

pub struct Seeds {
    reroll: Arc<Reroll>,
    pub seed: u32,
    floor: u32,
    chosen: Live<Recipe, Made>,
    sheet: Live<Recipe, Vec<(u32, Made)>>,
}

impl Seeds {
    pub fn new(reroll: Reroll) -> Self {
        Self { reroll: Arc::new(reroll), seed: 0, floor: 1, chosen: Live::default(), sheet: Live::default() }
    }

    /// The map of the present seed and parameters, or why there is none; nothing while it is being made.
    pub fn map(&self) -> Option<Result<&Map, &String>> {
        self.chosen.result().filter(|_| !self.chosen.is_working()).map(|made| made.as_ref().map(|shot| &shot.map))
    }

    /// Fills the rest of `ui`. `tools` adds widgets to the row at the top.
    pub fn show(&mut self, ui: &mut Ui, project: &Project, generator: &Generator, tools: impl FnOnce(&mut Ui)) {
        ui.horizontal(|ui| {
            number(ui, "Seed", &mut self.seed, 0..=u32::MAX);
            if icon_button(ui, Icon::ChevronLeft, "Earlier seeds").clicked() {
                self.seed = self.seed.saturating_sub(PAGE);
            }
            if icon_button(ui, Icon::ChevronRight, "More seeds").clicked() {
                self.seed = self.seed.saturating_add(PAGE);
            }
            number(ui, "Floor", &mut self.floor, 1..=LAST_FLOOR);
            at_right(ui, tools);
        });
        let recipe = Recipe {
            project: Snapshot(project.clone()),
            generator: generator.clone(),
            floor: self.floor,
            seed: self.seed,
        };
        let (ctx, reroll) = (ui.ctx().clone(), self.reroll.clone());
        self.chosen.follow(ui.ctx(), recipe.clone(), move |recipe, _| recipe.make(&ctx, &reroll, 800));
        let height = ui.available_height() - CARD_HEIGHT - ui.spacing().item_spacing.y;
        preview(ui, self.chosen.result(), self.chosen.is_working(), height);
        self.contact_sheet(ui, Recipe { seed: self.seed / PAGE * PAGE, ..recipe });
    }

    fn contact_sheet(&mut self, ui: &mut Ui, first: Recipe) {
        let (ctx, reroll) = (ui.ctx().clone(), self.reroll.clone());
        let seeds = first.seed..=first.seed.saturating_add(PAGE - 1);
        let wanted = seeds.clone();
        let shots = self.sheet.follow(ui.ctx(), first, move |first, worker| {
            let seeds = wanted.take_while(|_| !worker.is_cancelled());
            seeds.map(|seed| (seed, Recipe { seed, ..first.clone() }.make(&ctx, &reroll, 160))).collect()
        });
        let gap = ui.spacing().item_spacing.x;
        let size = vec2(((ui.available_width() + gap) / PAGE as f32 - gap).floor().max(16.0), CARD_HEIGHT);
        ui.horizontal(|ui| {
            for seed in seeds {
                let made = shots.into_iter().flatten().find(|(other, _)| *other == seed).map(|(_, made)| made);
                if card(ui, size, seed, made, seed == self.seed).clicked() {
                    self.seed = seed;
                    ui.ctx().request_repaint();
                }
            }
        });
    }
}

fn card(ui: &mut Ui, size: egui::Vec2, seed: u32, made: Option<&Made>, is_chosen: bool) -> egui::Response {
    let card = swatch(ui, size, &format!("Seed {seed}"), is_chosen);
    let face = caption(ui, card.rect, &seed.to_string());
    match made {
        Some(Ok(shot)) => shot.paint(ui, face.shrink(4.0)),
        Some(Err(_)) => {
            let font = TextStyle::Small.resolve(ui.style());
            ui.painter().text(face.center(), Align2::CENTER_CENTER, "No map", font, colors(ui).error);
        }
        None => {}
    }
    card
}
