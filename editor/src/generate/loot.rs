//! A loot table's form, beside its exact odds.

use std::collections::BTreeMap;

use egui::{RichText, Ui};
use undercroft_engine::content::Loot;
use undercroft_engine::generate::LootOdds;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use super::{LAST_FLOOR, number};
use crate::forms;
use crate::job::{Live, Snapshot};
use crate::theme::{ROW, colors};
use crate::view::{Cx, View};
use crate::widgets::{Subject, at_right, charts, error_line, inspector, note, percent, section};

/// How many floors the chart shows at once.
const CHART_FLOORS: u32 = 60;

/// A floor, and the share of its items that each level has.
type Floor = (u32, BTreeMap<u32, f64>);

pub struct LootView {
    id: Id<Loot>,
    floor: u32,
    /// The odds now, and as the project is saved.
    odds: Live<(Snapshot, Snapshot, u32), [Result<LootOdds, String>; 2]>,
    /// The floors of the chart, from its first.
    levels: Live<(Snapshot, u32), Vec<Floor>>,
}

fn odds(project: &Project, id: Id<Loot>, floor: u32) -> Result<LootOdds, String> {
    LootOdds::of(project, project.get(id).ok_or_else(|| project.missing(id.key()))?, floor)
        .map_err(|fault| fault.to_string())
}

impl LootView {
    pub fn new(id: Id<Loot>) -> Self {
        Self { id, floor: 1, odds: Live::default(), levels: Live::default() }
    }

    fn odds(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        section(ui, "Exact odds of one roll");
        ui.horizontal(|ui| number(ui, "Floor", &mut self.floor, 0..=LAST_FLOOR));
        let (id, input) = (self.id, (Snapshot(cx.project.clone()), Snapshot(cx.saved.clone()), self.floor));
        self.odds.follow(ui.ctx(), input, move |(now, saved, floor), _| {
            [now, saved].map(|project| odds(&project.0, id, floor))
        });
        let (now, saved) = match self.odds.result() {
            Some([Ok(now), saved]) => (now.clone(), saved.as_ref().ok()),
            Some([Err(fault), _]) => return error_line(ui, fault),
            None => return,
        };
        expected(ui, "gold", now.gold, saved.map(|saved| saved.gold));
        expected(ui, "items", now.item_count(), saved.map(LootOdds::item_count));
        let levels = now.levels(cx.project);
        if !levels.is_empty() {
            section(ui, "Item levels");
            ui.horizontal_wrapped(|ui| {
                for (level, share) in levels {
                    let text = RichText::new(format!("{level}: {}", percent(share))).color(level_color(ui, level));
                    ui.add(egui::Label::new(text).extend())
                        .on_hover_text(format!("Level {level}: {:.3}% of the items", share * 100.0));
                }
            });
            self.chart(ui, cx.project);
        }
        items(ui, cx, &now);
    }

    fn chart(&mut self, ui: &mut Ui, project: &Project) {
        let (id, first) = (self.id, self.floor.saturating_sub(1) / CHART_FLOORS * CHART_FLOORS + 1);
        let input = (Snapshot(project.clone()), first);
        let floors = self.levels.follow(ui.ctx(), input, move |(Snapshot(project), first), worker| {
            let floors = (first..first + CHART_FLOORS).take_while(|_| !worker.is_cancelled());
            floors.filter_map(|floor| Some((floor, odds(&project, id, floor).ok()?.levels(&project)))).collect()
        });
        let mut bars = Vec::new();
        for (floor, levels) in floors.into_iter().flatten() {
            let parts = levels.iter().map(|(&level, &share)| {
                (share, format!("Floor {floor}, level {level}: {}", percent(share)), level_color(ui, level))
            });
            bars.extend(charts::stack((*floor).into(), parts).map(|bar| bar.width(1.0)));
        }
        charts::bars(ui, charts::plot("item levels", 130.0, ["", "%"]), bars).accessible_name("Item levels by floor");
        note(ui, "The share of each level, by floor.");
    }
}

fn level_color(ui: &Ui, level: u32) -> egui::Color32 {
    colors(ui).series(level.max(1) as usize - 1)
}

/// A mean, and its change since the last save.
fn expected(ui: &mut Ui, noun: &str, now: f64, saved: Option<f64>) {
    let figure = |value: f64| format!("{value:.3}").trim_end_matches('0').trim_end_matches('.').to_owned();
    ui.horizontal(|ui| {
        ui.label(RichText::new(format!("{} {noun}", figure(now))).heading());
        ui.weak("on average");
        if let Some(change) = saved.map(|saved| now - saved).filter(|change| change.abs() >= 0.0005) {
            let (sign, color) = if change > 0.0 { ("+", colors(ui).good) } else { ("", colors(ui).error) };
            ui.colored_label(color, format!("{sign}{}", figure(change))).on_hover_text("Since the last save");
        }
    });
}

fn items(ui: &mut Ui, cx: &mut Cx<'_>, odds: &LootOdds) {
    if !odds.items.is_empty() {
        section(ui, "Chance of at least one");
    }
    let mut items: Vec<_> = odds.items.iter().collect();
    items.sort_by(|(_, one), (_, other)| other.chance.total_cmp(&one.chance));
    for (&id, odds) in items {
        ui.horizontal(|ui| {
            cx.thumbnails.show(ui, cx.project, Subject::Item(id.key()), ROW - 2.0);
            if ui.link(id.to_string()).clicked() {
                cx.open(id.key());
            }
            at_right(ui, |ui| {
                ui.label(percent(odds.chance)).on_hover_text(format!("{:.4} on average", odds.mean));
            });
        });
    }
}

impl View for LootView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        inspector(ui, |ui| self.odds(ui, cx));
        forms::item_page(ui, cx, self.id.key());
    }
}
