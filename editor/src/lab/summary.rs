//! Odds as numbers and plots.

use egui::{Color32, RichText, Sense, Ui, vec2};
use undercroft_engine::battle::Battle;
use undercroft_engine::content::Kind;
use undercroft_engine::odds::{Matchup, Odds};
use undercroft_engine::play::Outcome;

use super::party;
use super::watch::Watch;
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::Cx;
use crate::widgets::{at_right, charts, note, percent, sentence};

const PLOT_HEIGHT: f32 = 96.0;

/// The odds of a matchup, and what they were at the last save.
pub struct Summary<'a> {
    pub matchup: &'a Matchup,
    pub odds: &'a Odds,
    pub before: Option<&'a Odds>,
}

pub fn outcome_name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "Won",
        Outcome::Lost => "Lost",
        Outcome::Fled => "Monsters flee",
        Outcome::Ran => "Party runs",
        Outcome::Draw => "Draw",
    }
}

fn outcome_color(ui: &Ui, outcome: Outcome) -> Color32 {
    let colors = colors(ui);
    match outcome {
        Outcome::Won => colors.good,
        Outcome::Lost => colors.error,
        Outcome::Fled => colors.series(0),
        Outcome::Ran => colors.series(3),
        Outcome::Draw => colors.weak,
    }
}

impl Summary<'_> {
    fn is_battle(&self) -> bool {
        matches!(self.matchup.against.kind, Kind::Encounter | Kind::Monster)
    }

    fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let happens =
            |outcome| [Some(self.odds), self.before].into_iter().flatten().any(|odds| odds.chance(outcome) > 0.0);
        Battle::OUTCOMES.into_iter().filter(move |&it| matches!(it, Outcome::Won | Outcome::Lost) || happens(it))
    }

    /// How a figure has moved since the last save, if enough to show. Samples of unequal size differ by chance alone,
    /// so a change within their margins is not shown.
    fn change(&self, figure: impl Fn(&Odds) -> Option<f64>, whole: f64) -> Option<String> {
        let before = self.before?;
        let change = figure(self.odds)? - figure(before)?;
        let noise = (self.odds.margin() + before.margin()) * whole;
        (change.abs() >= noise.max(0.05)).then(|| format!("{change:+.1}"))
    }

    /// The chance of winning, how it was arrived at, and a bar of all the outcomes.
    pub fn headline(&self, ui: &mut Ui, cx: &Cx<'_>, is_working: bool) {
        let (odds, colors) = (self.odds, colors(ui));
        ui.horizontal(|ui| {
            ui.label(RichText::new(percent(odds.win())).size(30.0).color(colors.text));
            ui.weak(if odds.margin() > 0.0 {
                format!("won, ± {:.1}%", (odds.margin() * 100.0).max(0.1))
            } else {
                "won".into()
            });
            if let Some(change) = self.change(|odds| Some(odds.win() * 100.0), 100.0) {
                ui.label(RichText::new(format!("{change} since saved")).color(colors.accent));
            }
        });
        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
        let mut left = bar.left();
        for outcome in self.outcomes() {
            let right = left + bar.width() * odds.chance(outcome) as f32;
            let part = egui::Rect::from_x_y_ranges(left..=right, bar.y_range());
            ui.painter().with_clip_rect(part).rect_filled(bar, 3.0, outcome_color(ui, outcome));
            left = right;
        }
        let players = match self.matchup.against.kind {
            Kind::Duel => "The CPU plays both sides; the odds are player one's".to_owned(),
            Kind::Siege => "The bot builds the towers".to_owned(),
            _ => party::describe(cx.project, &self.matchup.lineup),
        };
        let method = sentence(&odds.method.to_string());
        note(ui, &format!("{method}{}\n{players}.", if is_working { "…" } else { "." }));
    }

    /// Each outcome, the rounds and the health left, with their plots.
    pub fn details(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        for outcome in self.outcomes() {
            let chance = self.odds.chance(outcome);
            let change = self.change(|odds| Some(odds.chance(outcome) * 100.0), 100.0);
            line(ui, &percent(chance), change, |ui| self.outcome_button(ui, cx, outcome));
        }
        let rounds = if self.matchup.against.kind == Kind::Siege { "Waves" } else { "Rounds" };
        let change = self.change(|odds| Some(odds.rounds), self.odds.rounds);
        line(ui, &format!("{:.1}", self.odds.rounds), change, |ui| _ = ui.weak(format!("{rounds} taken, on average")));
        self.plot_endings(ui);
        if let Some(left) = self.odds.detail.health_left {
            let change = self.change(|odds| Some(odds.detail.health_left? * 100.0), 100.0);
            line(ui, &percent(left), change, |ui| _ = ui.weak("Health left after a win"));
            self.plot_health(ui);
        }
    }

    /// An outcome's name, which plays a battle that ends that way, if one can.
    fn outcome_button(&self, ui: &mut Ui, cx: &mut Cx<'_>, outcome: Outcome) {
        let (can_watch, name) = (self.is_battle() && self.odds.chance(outcome) > 0.0, outcome_name(outcome));
        let mark = RichText::new(glyph(if can_watch { Icon::CirclePlay } else { Icon::Circle }));
        let button = egui::Button::new((mark.color(outcome_color(ui, outcome)), name)).frame_when_inactive(false);
        if !can_watch {
            ui.add(button.sense(Sense::hover()).stroke(egui::Stroke::NONE));
        } else if ui.add(button).accessible_name(name).on_hover_text("Watch a fight that ends this way.").clicked() {
            cx.dialog(Watch::new(ui.ctx(), cx.project, self.matchup, outcome));
        }
    }

    fn plot_endings(&self, ui: &mut Ui) {
        // The long, flat tail would squeeze the rest into a corner.
        const VISIBLE: f64 = 0.002;
        let endings = &self.odds.detail.endings;
        let is_visible = |round: &[f64; 5]| round.iter().sum::<f64>() > VISIBLE;
        let Some(last) = endings.iter().rposition(is_visible) else {
            return note(ui, "No fight ends soon enough to plot.");
        };
        // One bar would only say again what the figures above it do.
        if endings.iter().position(is_visible) == Some(last) {
            return;
        }
        let mut bars = Vec::new();
        for (round, chances) in (1..).zip(&endings[..=last]) {
            let happening = Battle::OUTCOMES.into_iter().zip(chances).filter(|(_, chance)| **chance > 0.0);
            let parts = happening.map(|(outcome, &chance)| {
                (
                    chance,
                    format!("{} in round {round}: {}", outcome_name(outcome), percent(chance)),
                    outcome_color(ui, outcome),
                )
            });
            bars.extend(charts::stack(round.into(), parts));
        }
        charts::bars(ui, charts::plot("endings", PLOT_HEIGHT, ["", "%"]), bars).accessible_name("Endings by round");
    }

    fn plot_health(&self, ui: &mut Ui) {
        let bar = |(tenth, chance): (i32, &f64)| {
            let name = format!("Won with {}–{}% left: {}", tenth * 10, tenth * 10 + 10, percent(*chance));
            charts::bar(f64::from(tenth * 10 + 5), chance * 100.0, name, colors(ui).good).width(8.0)
        };
        let bars = (0..).zip(&self.odds.detail.health).map(bar).collect();
        charts::bars(ui, charts::plot("health left", PLOT_HEIGHT, ["%", "%"]), bars);
    }
}

/// A caption at the left, and a figure and its change at the right.
fn line(ui: &mut Ui, figure: &str, change: Option<String>, caption: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.set_min_height(ROW);
        caption(ui);
        at_right(ui, |ui| {
            ui.label(figure);
            if let Some(change) = change {
                ui.label(RichText::new(change).size(12.0).color(colors(ui).accent))
                    .on_hover_text("Since the last save.");
            }
        });
    });
}
