//! The heat map: the chance of winning each encounter at each level.

use std::collections::BTreeMap;

use egui::{Color32, DragValue, Ui};
use egui_extras::{Column, TableBuilder};
use rayon::prelude::*;
use undercroft_engine::content::{Key, Kind, Lineup, TOP_LEVEL};
use undercroft_engine::odds::{Effort, Matchup, Odds};
use undercroft_engine::play::Fault;
use undercroft_engine::project::Project;

use super::party;
use crate::job::{Live, Snapshot, Worker};
use crate::theme::{ROW, colors};
use crate::view::Cx;
use crate::widgets::{no_items_yet, percent, sentence};

const MOST_COLUMNS: usize = 20;

/// For each encounter that is done, the odds at each level.
type Rows = BTreeMap<Key, BTreeMap<i32, Result<Odds, Fault>>>;

pub struct HeatMap {
    /// The first and the last level.
    levels: [i32; 2],
    rows: Live<(Snapshot, Lineup, Vec<i32>), Rows>,
}

impl Default for HeatMap {
    fn default() -> Self {
        Self { levels: [1, 10], rows: Live::default() }
    }
}

impl HeatMap {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let encounters: Vec<_> = cx.project.keys(Kind::Encounter).collect();
        if encounters.is_empty() {
            return no_items_yet(ui, Kind::Encounter);
        }
        let [first, last] = [self.levels[0].min(self.levels[1]), self.levels[0].max(self.levels[1])];
        let levels: Vec<_> = (first..=last).step_by((first..=last).count().div_ceil(MOST_COLUMNS)).collect();
        let lineup = party::lineup(ui, cx, Key::game());
        let input = (Snapshot(cx.project.clone()), lineup.clone(), levels.clone());
        self.rows
            .follow(ui.ctx(), input, |(project, lineup, levels), worker| work(&project.0, &lineup, &levels, worker));
        self.heading(ui, encounters.len());

        let rows = self.rows.result();
        let mut clicked = None;
        let table = TableBuilder::new(ui).cell_layout(egui::Layout::left_to_right(egui::Align::Center));
        let table = table.column(Column::exact(130.0).clip(true)).columns(Column::remainder().clip(true), levels.len());
        let table = table.header(ROW, |mut header| {
            header.col(|ui| _ = ui.weak("Level"));
            levels
                .iter()
                .for_each(|level| _ = header.col(|ui| _ = ui.centered_and_justified(|ui| ui.weak(level.to_string()))));
        });
        table.body(|body| {
            body.rows(ROW + 6.0, encounters.len(), |mut row| {
                let key = encounters[row.index()];
                row.col(|ui| _ = ui.add(egui::Label::new(key.id.as_str()).truncate()));
                for &level in &levels {
                    let odds = rows.and_then(|rows| rows.get(&key)?.get(&level));
                    row.col(|ui| {
                        clicked = clicked.or(odds.filter(|odds| cell(ui, key, level, odds)).map(|_| (key, level)))
                    });
                }
            });
        });
        if let Some((key, level)) = clicked {
            party::choose(ui, cx, Lineup { level: Some(level), ..lineup });
            cx.open(key);
        }
    }

    fn heading(&mut self, ui: &mut Ui, encounters: usize) {
        ui.horizontal(|ui| {
            ui.label("The chance of winning at levels");
            ui.add(DragValue::new(&mut self.levels[0]).range(1..=TOP_LEVEL).speed(0.1)).accessible_name("First level");
            ui.label("to");
            ui.add(DragValue::new(&mut self.levels[1]).range(1..=TOP_LEVEL).speed(0.1)).accessible_name("Last level");
            match self.rows.is_working() {
                true => ui.weak(format!("{} of {encounters} done…", self.rows.result().map_or(0, Rows::len))),
                false => ui.weak("~ marks a sampled figure."),
            };
        });
    }
}

/// Whether it was clicked.
fn cell(ui: &mut Ui, key: Key, level: i32, odds: &Result<Odds, Fault>) -> bool {
    let colors = colors(ui);
    let (text, fill, tooltip) = match odds {
        Ok(odds) => {
            let (win, sampled) = (odds.win() as f32, if odds.margin() > 0.0 { "~" } else { "" });
            let extreme = if win < 0.5 { colors.error } else { colors.good };
            let fill = colors.warning.lerp_to_gamma(extreme, (2.0 * win - 1.0).abs());
            let tooltip = format!(
                "{} won in {:.1} rounds. {}.",
                percent(odds.win()),
                odds.rounds,
                sentence(&odds.method.to_string())
            );
            (format!("{sampled}{:.0}", win * 100.0), fill, tooltip)
        }
        Err(fault) => ("!".to_owned(), colors.weak, fault.to_string()),
    };
    let ink = if ui.visuals().dark_mode { colors.sunken } else { Color32::WHITE };
    ui.spacing_mut().button_padding.x = 0.0;
    let button = egui::Button::new(egui::RichText::new(&text).color(ink)).fill(fill).truncate();
    let name = format!("{} at level {level}: {text}", key.id);
    ui.add_sized(ui.available_size(), button).accessible_name(name).on_hover_text(tooltip).clicked()
}

fn work(project: &Project, lineup: &Lineup, levels: &[i32], worker: &Worker<Rows>) -> Rows {
    let mut rows = Rows::new();
    for against in project.keys(Kind::Encounter) {
        let at = |&level: &i32| {
            let matchup = Matchup { against, lineup: Lineup { level: Some(level), ..lineup.clone() } };
            (level, matchup.odds(project, &Effort::GLANCE, &|| !worker.is_cancelled()))
        };
        let row = levels.par_iter().map(at).collect();
        if worker.is_cancelled() {
            break;
        }
        rows.insert(against, row);
        worker.report(rows.clone());
    }
    rows
}
