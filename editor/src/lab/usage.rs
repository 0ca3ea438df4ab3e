//! What AI tables really do in a fight.

use std::collections::{BTreeMap, BTreeSet};

use egui::{RichText, Ui};
use undercroft_engine::content::{AiRow, AiSkill, Hero, Key, Kind, Monster, Tactics};
use undercroft_engine::odds::Method;
use undercroft_engine::project::Project;

use super::summary::Summary;
use crate::theme::colors;
use crate::view::Cx;
use crate::widgets::{at_right, card, note, percent, section, warning_line};

/// For each situation of a row, which is the choices that were not ready, how often in a fight each choice is made.
type Situations = BTreeMap<u32, BTreeMap<usize, f64>>;

fn table(project: &Project, key: Key) -> &[AiRow<AiSkill>] {
    match key.kind {
        Kind::Monster => project.get::<Monster>(key.id.into()).map_or(&[], |monster| &monster.ai),
        _ => project.get::<Hero>(key.id.into()).map_or(&[], |hero| &hero.ai),
    }
}

/// The table of the monster being edited, or else all those at work.
pub fn show(ui: &mut Ui, cx: &Cx<'_>, subject: Key, summary: &Summary<'_>, combatants: &[Key]) {
    let is_shown = |key: &Key| match (subject.kind, key.kind) {
        (Kind::Monster, _) => *key == subject,
        (_, Kind::Hero) => summary.matchup.lineup.tactics == Tactics::Table,
        _ => true,
    };
    for key in combatants.iter().copied().filter(is_shown).collect::<BTreeSet<_>>() {
        let mut rows = BTreeMap::<usize, Situations>::new();
        for (decision, times) in &summary.odds.detail.decisions {
            if combatants.get(decision.who as usize) == Some(&key) {
                let situation = rows.entry(decision.row as usize).or_default().entry(decision.passed_over).or_default();
                *situation.entry(decision.choice as usize).or_default() += times;
            }
        }
        section(ui, &key.id);
        let turns: f64 = rows.values().map(times).sum();
        if table(cx.project, key).is_empty() {
            ui.weak("Its AI table has no rows.");
        }
        for (index, row) in table(cx.project, key).iter().enumerate() {
            card(ui).show(ui, |ui| {
                ui.set_width(ui.available_width());
                show_row(ui, cx.project, row, rows.get(&index), turns, summary.odds.method);
            });
        }
    }
}

fn times(situations: &Situations) -> f64 {
    situations.values().flat_map(BTreeMap::values).sum()
}

fn show_row(
    ui: &mut Ui,
    project: &Project,
    row: &AiRow<AiSkill>,
    situations: Option<&Situations>,
    turns: f64,
    method: Method,
) {
    ui.label(if row.when.is_empty() {
        RichText::new("Otherwise")
    } else {
        RichText::new(row.when.source()).monospace()
    });
    let Some(situations) = situations else {
        let flag = match method {
            Method::Exact { .. } => "This row can never fire in this fight.",
            Method::Sampled { .. } => "This row fired in none of the samples.",
        };
        warning_line(ui, flag);
        return;
    };
    ui.weak(format!("Decides {} of its turns.", percent(times(situations) / turns.max(f64::MIN_POSITIVE))));
    let name =
        |choice: &AiSkill| project.get(choice.skill).map_or(choice.skill.to_string(), |skill| skill.name.to_string());
    for (&passed_over, uses) in situations {
        let is_ready = |index: usize| passed_over.unbounded_shr(index as u32) & 1 == 0;
        let (ready, waiting): (Vec<_>, Vec<_>) = row.choose.iter().enumerate().partition(|(index, _)| is_ready(*index));
        if !waiting.is_empty() {
            let names: Vec<_> = waiting.iter().map(|(_, choice)| name(choice)).collect();
            note(ui, &format!("While {} can't be used:", names.join(" and ")));
        }
        let total: f64 = ready.iter().map(|(_, choice)| f64::from(choice.weight)).sum();
        for (index, choice) in ready {
            let used = uses.get(&index).copied().unwrap_or(0.0);
            choice_line(ui, &name(choice), f64::from(choice.weight) / total.max(1.0), used, index);
        }
    }
}

/// A choice over a bar of its chance, and how often it is made.
fn choice_line(ui: &mut Ui, name: &str, chance: f64, used: f64, index: usize) {
    let line =
        egui::Rect::from_min_size(ui.cursor().min, egui::vec2(ui.available_width() * chance as f32, crate::theme::ROW));
    ui.painter().rect_filled(line, 3.0, colors(ui).series(index).gamma_multiply(0.3));
    ui.horizontal(|ui| {
        ui.add_space(4.0);
        ui.label(format!("{} {name}", percent(chance)));
        at_right(ui, |ui| {
            ui.add_space(4.0);
            ui.weak(if used > 0.0 && used < 0.005 { "<0.01 a fight".into() } else { format!("{used:.2} a fight") });
        });
    });
}
