//! A tower's tab: its form, beside what each level is worth and how a siege that offers it goes.

use egui::Ui;
use undercroft_engine::content::{Siege, Tower};
use undercroft_engine::party::Progress;
use undercroft_engine::play::{Start, TICKS_PER_SECOND};
use undercroft_engine::siege::Stage;
use undercroft_engine::value::Id;

use super::leaks::Leaks;
use crate::forms::item_page;
use crate::job::{Live, Snapshot};
use crate::playtest::Run;
use crate::theme::Icon;
use crate::view::{Cx, View};
use crate::widgets::{Subject, icon_button, inspector, pick_name, section};

pub struct TowerView {
    id: Id<Tower>,
    /// The siege in which it is tried.
    siege: Option<Id<Siege>>,
    /// The usual damage of each level in that siege.
    damage: Live<(Snapshot, Id<Siege>), Vec<i64>>,
    leaks: Leaks,
}

impl TowerView {
    pub fn new(id: Id<Tower>) -> Self {
        Self { id, siege: None, damage: Live::default(), leaks: Leaks::default() }
    }

    fn trial(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let offering = cx.project.all::<Siege>().filter(|(_, siege)| siege.towers.contains(&self.id));
        let sieges: Vec<_> = offering.map(|(id, _)| id).collect();
        self.siege = self.siege.filter(|siege| sieges.contains(siege)).or(sieges.first().copied());
        section(ui, "Tried in");
        let Some(siege) = self.siege else {
            ui.weak("No siege offers this tower. Add it to a siege's towers to see how it does.");
            return;
        };
        ui.horizontal(|ui| {
            let names = || sieges.iter().map(|siege| siege.symbol()).collect();
            self.siege = pick_name(ui, "Siege to try it in", &siege, names, "").map(Id::from).or(self.siege);
            if icon_button(ui, Icon::ArrowUpRight, &format!("Open {}", siege.key())).clicked() {
                cx.open(siege.key());
            }
        });
        self.levels(ui, cx, siege);
        self.leaks.follow(ui, cx, siege);
        self.leaks.show(ui);
    }

    fn levels(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, siege: Id<Siege>) {
        let id = self.id;
        let damage = self.damage.follow(ui.ctx(), (Snapshot(cx.project.clone()), siege), move |(project, siege), _| {
            let progress = Progress::new(&project.0);
            let Some((stage, tower)) = Stage::new(&project.0, siege, &progress).ok().zip(project.0.get(id)) else {
                return Vec::new();
            };
            tower.levels.iter().map(|level| stage.usual_damage(level, 0)).collect()
        });
        let Some((tower, damage)) = cx.project.shared(id).zip(damage) else { return };
        section(ui, "Levels");
        egui::Grid::new("tower levels").striped(true).spacing([14.0, 4.0]).min_col_width(28.0).show(ui, |ui| {
            ["", "Gold in all", "Damage/s", "Per 100 gold"].into_iter().for_each(|title| drop(ui.weak(title)));
            ui.end_row();
            let mut gold = 0.0;
            for (level, &damage) in tower.levels.iter().zip(damage) {
                let rate = damage as f64 * f64::from(TICKS_PER_SECOND) / f64::from(level.reload.max(1));
                gold += f64::from(level.cost);
                cx.thumbnails.show(ui, cx.project, Subject::Look(level.sprite), 28.0);
                ui.label(gold.to_string());
                ui.label(format!("{rate:.1}"));
                ui.label(if gold > 0.0 { format!("{:.1}", rate * 100.0 / gold) } else { "free".into() });
                ui.end_row();
            }
        });
    }
}

impl View for TowerView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        inspector(ui, |ui| self.trial(ui, cx));
        item_page(ui, cx, self.id.key());
    }

    fn run(&self, _project: &undercroft_engine::project::Project) -> Option<Run> {
        self.siege.map(|siege| Run::From(Start::Item(siege.key())))
    }
}
