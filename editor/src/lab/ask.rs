//! Asking backwards, and the sweep of the number asked about.

use egui::{DragValue, Ui};
use egui_plot::{HLine, LineStyle, VLine};
use undercroft_engine::content::Key;
use undercroft_engine::odds::{Knob, Matchup, Trial};
use undercroft_engine::project::Project;

use crate::forms::row;
use crate::job::{Job, Live, Snapshot, Worker};
use crate::theme::{Icon, colors};
use crate::view::Cx;
use crate::widgets::{button, charts, dropdown, error_line, main_button, note, percent, section, warning_line};

const SWEEP_POINTS: i128 = 24;
/// An answer further than this from the goal comes with a remark.
const NEAR: f64 = 0.05;

pub struct Ask {
    knob: Option<Knob>,
    /// In percent.
    goal: u32,
    search: Option<Search>,
    /// The ends of the sweep.
    span: Option<[i64; 2]>,
    sweep: Live<(Snapshot, Matchup, Knob, [i64; 2]), Sweep>,
    /// The sweep in the plot. A whole one stays until the next is whole, so that it doesn't flicker during a drag.
    plotted: Sweep,
}

/// A question, whose answer holds only while none of this changes.
struct Search {
    asked: (Snapshot, Matchup, Knob, u32),
    job: Job<Result<Trial, String>>,
    answer: Option<Result<Trial, String>>,
}

#[derive(Clone, Default)]
struct Sweep {
    of: Option<Knob>,
    /// Values, and the chance of winning in percent.
    points: Vec<[f64; 2]>,
    is_whole: bool,
}

impl Default for Ask {
    fn default() -> Self {
        Self { knob: None, goal: 50, search: None, span: None, sweep: Live::default(), plotted: Sweep::default() }
    }
}

impl Ask {
    pub fn about(knob: Knob) -> Self {
        Self { knob: Some(knob), ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, subject: Key, matchup: &Matchup) {
        let items = |project: &Project| {
            let mut items: Vec<_> = matchup.involved(project).into_iter().filter(|key| *key != subject).collect();
            items.insert(0, subject);
            items
        };
        if self.knob.as_ref().is_none_or(|knob| knob.value(cx.project).is_none()) {
            let first = items(cx.project).into_iter().flat_map(|key| Knob::all_of(cx.project, key)).next();
            (self.knob, self.span) = (first, None);
        }
        let Some(knob) = self.knob.clone() else { return drop(ui.weak("This fight has no numbers to turn.")) };
        if let Some(picked) = row(ui, "Number", "The number to turn.", |ui| pick_knob(ui, cx.project, &knob, items)) {
            (self.knob, self.span) = (Some(picked), None);
            return;
        }
        row(ui, "Goal", "The chance of winning that you want.", |ui| {
            ui.add(DragValue::new(&mut self.goal).range(0..=100).speed(0.3).suffix("% won")).accessible_name("Goal");
            if main_button(ui, "Find the value", true).clicked() {
                self.start(ui, cx.project, matchup, &knob);
            }
        });
        self.search
            .take_if(|search| search.asked != (Snapshot(cx.project.clone()), matchup.clone(), knob.clone(), self.goal));
        self.answer(ui, cx, &knob);
        self.sweep(ui, cx, matchup, &knob);
    }

    fn start(&mut self, ui: &Ui, project: &Project, matchup: &Matchup, knob: &Knob) {
        let asked = (Snapshot(project.clone()), matchup.clone(), knob.clone(), self.goal);
        let (project, matchup, knob, goal) = asked.clone();
        let work = move |worker: &Worker<_>| {
            matchup.ask(&project.0, &knob, f64::from(goal) / 100.0, &|| !worker.is_cancelled())
        };
        self.search = Some(Search { asked, job: Job::spawn(ui.ctx(), work), answer: None });
    }

    fn answer(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, knob: &Knob) {
        let Some(search) = &mut self.search else { return };
        search.answer = search.job.take().or(search.answer.take());
        match &search.answer {
            None => {
                let is_cancelled = ui.horizontal(|ui| {
                    ui.weak("Searching…");
                    ui.button("Stop").clicked()
                });
                self.search.take_if(|_| is_cancelled.inner);
            }
            Some(Err(message)) => error_line(ui, message),
            Some(Ok(Trial { value, odds })) => {
                ui.horizontal_wrapped(|ui| {
                    ui.label(format!("{value} gives {} won", percent(odds.win())))
                        .on_hover_text(odds.method.to_string());
                    if button(ui, Icon::Check, &format!("Apply {value}")).clicked() {
                        turn(cx, knob, *value);
                    }
                });
                if (odds.win() - f64::from(self.goal) / 100.0).abs() > NEAR {
                    warning_line(ui, "That is as near as this number gets.");
                }
            }
        }
    }

    fn sweep(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, matchup: &Matchup, knob: &Knob) {
        let (present, colors) = (knob.value(cx.project).unwrap_or(0), colors(ui));
        let (least, most) = (*knob.range.start(), *knob.range.end());
        let reach = present.saturating_abs().max(10);
        let around = [present.saturating_sub(reach), present.saturating_add(reach)].map(|end| end.max(least).min(most));
        let span = self.span.get_or_insert(around);
        section(ui, "Sweep");
        row(ui, "Values", "The first and the last value plotted.", |ui| {
            ui.add(DragValue::new(&mut span[0]).range(least..=most)).accessible_name("Sweep from");
            ui.weak("to");
            ui.add(DragValue::new(&mut span[1]).range(least..=most)).accessible_name("Sweep to");
        });
        let (span, plotted) = (*span, &mut self.plotted);
        let input = (Snapshot(cx.project.clone()), matchup.clone(), knob.clone(), span);
        let newest = self.sweep.follow(ui.ctx(), input, |(project, matchup, knob, span), worker| {
            sweep(&project.0, &matchup, knob, span, worker)
        });
        if let Some(newest) = newest.filter(|it| it.is_whole || !plotted.is_whole || it.of != plotted.of) {
            plotted.clone_from(newest);
        }
        let points = if plotted.of.as_ref() == Some(knob) { plotted.points.clone() } else { Vec::new() };
        let plot = charts::plot("sweep", 190.0, ["", "%"])
            .include_y(100.0)
            .include_x(span[0] as f64)
            .include_x(span[1] as f64);
        let goal = HLine::new("Goal", self.goal).color(colors.weak).style(LineStyle::dashed_dense());
        let shown = plot.show(ui, |plot| {
            plot.hline(goal.allow_hover(false));
            plot.vline(VLine::new("Now", present as f64).color(colors.accent).allow_hover(false));
            charts::curve(plot, "Won", points, colors.good);
            plot.pointer_coordinate()
        });
        if let Some(place) = shown.inner.filter(|_| shown.response.clicked()) {
            turn(cx, knob, (place.x.round() as i64).max(least).min(most));
        }
        note(ui, &format!("It is {present} now. A click on the plot sets it."));
    }
}

fn turn(cx: &mut Cx<'_>, knob: &Knob, value: i64) {
    if let Err(message) = knob.set(cx.project, value) {
        cx.error(message);
    }
}

fn pick_knob(ui: &mut Ui, project: &Project, current: &Knob, items: impl Fn(&Project) -> Vec<Key>) -> Option<Knob> {
    let title = format!("{}: {}", current.address.key.id, current.label(project));
    dropdown(ui, "Number", &title, ui.available_width(), |ui| {
        let mut picked = None;
        for knobs in items(project).into_iter().map(|key| Knob::all_of(project, key)) {
            knobs.first().into_iter().for_each(|knob| section(ui, &knob.address.key.to_string()));
            for knob in knobs {
                let entry = ui.selectable_label(knob == *current, knob.label(project));
                if entry.on_hover_text(knob.address.to_string()).clicked() {
                    picked = Some(knob);
                }
            }
        }
        picked
    })
}

fn sweep(project: &Project, matchup: &Matchup, knob: Knob, [from, to]: [i64; 2], worker: &Worker<Sweep>) -> Sweep {
    let (from, to) = (i128::from(from), i128::from(to));
    let mut values: Vec<_> = (0..=SWEEP_POINTS).map(|step| (from + (to - from) * step / SWEEP_POINTS) as i64).collect();
    values.dedup();
    let mut sweep = Sweep { of: Some(knob.clone()), ..Sweep::default() };
    for value in values.into_iter().take_while(|_| !worker.is_cancelled()) {
        if let Ok(trial) = matchup.trial(project, &knob, value, &|| !worker.is_cancelled()) {
            sweep.points.push([value as f64, trial.odds.win() * 100.0]);
            worker.report(sweep.clone());
        }
    }
    Sweep { is_whole: !worker.is_cancelled(), ..sweep }
}
