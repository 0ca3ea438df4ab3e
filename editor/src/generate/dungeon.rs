//! A dungeon's form, beside any one of its floors.

use egui::Ui;
use undercroft_engine::content::{Dungeon, FloorLayout};
use undercroft_engine::generate;
use undercroft_engine::play::Start;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use super::shot::{Made, Shot, preview};
use super::{LAST_FLOOR, beside, number};
use crate::forms;
use crate::job::{Live, Snapshot};
use crate::playtest::Run;
use crate::view::{Cx, View};

pub struct DungeonView {
    id: Id<Dungeon>,
    floor: u32,
    seed: u32,
    shot: Live<(Snapshot, u32, u32), Made>,
}

impl DungeonView {
    pub fn new(id: Id<Dungeon>) -> Self {
        Self { id, floor: 1, seed: 0, shot: Live::default() }
    }

    /// One button for each run, with the numbers of its floors.
    fn runs(&mut self, ui: &mut Ui, dungeon: &Dungeon) {
        for (floors, run) in dungeon.runs() {
            let numbers = match (*floors.start(), *floors.end()) {
                (first, u32::MAX) => format!("{first} and below"),
                (first, last) if first == last => first.to_string(),
                (first, last) => format!("{first}–{last}"),
            };
            let source = match run.layout {
                FloorLayout::Generated { generator } => generator.symbol(),
                FloorLayout::Painted { map } => map.symbol(),
            };
            let button = egui::Button::new(format!("{numbers}: {source}")).selected(floors.contains(&self.floor));
            if ui.add(button).clicked() {
                self.floor = *floors.start();
            }
        }
    }

    fn floors(&mut self, ui: &mut Ui, project: &Project) {
        let Some(dungeon) = project.get(self.id) else { return };
        ui.horizontal(|ui| {
            let last = dungeon.runs().last().map_or(1, |(floors, _)| LAST_FLOOR.min(*floors.end()));
            number(ui, "Floor", &mut self.floor, 1..=last);
            number(ui, "Seed", &mut self.seed, 0..=u32::MAX);
        });
        ui.horizontal_wrapped(|ui| self.runs(ui, dungeon));
        let (id, ctx) = (self.id, ui.ctx().clone());
        self.shot.follow(
            ui.ctx(),
            (Snapshot(project.clone()), self.floor, self.seed),
            move |(project, floor, seed), _| {
                Ok(Shot::new(&ctx, &project.0, generate::floor(&project.0, id, floor, seed.into())?, 800))
            },
        );
        preview(ui, self.shot.result(), self.shot.is_working(), ui.available_height());
    }
}

impl View for DungeonView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        beside(ui, "dungeon", |ui| self.floors(ui, cx.project));
        forms::item_page(ui, cx, self.id.key());
    }

    fn run(&self, _project: &Project) -> Option<Run> {
        Some(Run::From(Start::Floor(self.id, self.floor)))
    }
}
