//! The bot's runs through the whole game, as plots by floor.

use std::sync::{Arc, Mutex, PoisonError};

use egui::{DragValue, RichText, Ui};
use rayon::prelude::*;
use undercroft_engine::bot::{self, FloorSummary, Run};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::play::{Start, TICKS_PER_SECOND};
use undercroft_engine::project::Project;

use crate::job::{Job, Worker};
use crate::playtest;
use crate::theme::{GAP, Icon, colors};
use crate::view::{Cx, Target, View};
use crate::widgets::{
    charts, count, empty_state, icon_button, labelled_number, main_button, note, page, pick_value, section, sentence,
    warning_line,
};

/// Replays are large, so only so many runs of each ending are kept to be watched.
const MOST_KEPT: usize = 12;
const TICKS_PER_HOUR: f64 = 3600.0 * TICKS_PER_SECOND as f64;
const PLOT_HEIGHT: f32 = 130.0;

/// What the bot is asked to do.
#[derive(Clone, Copy)]
struct Plan {
    start: Option<Key>,
    runs: u32,
    seed: u32,
    hours: f64,
}

/// The runs so far.
#[derive(Clone, Default)]
struct Findings {
    /// How many finished, died and got stuck.
    endings: [usize; 3],
    floors: Vec<FloorSummary>,
    kept: Vec<Arc<Run>>,
}

pub struct Autoplay {
    plan: Plan,
    job: Option<Job<Findings>>,
    findings: Findings,
    /// The project that the findings are of, and the number of runs asked for.
    played: Option<(Project, u32)>,
}

impl Default for Autoplay {
    fn default() -> Self {
        let plan = Plan { start: None, runs: 20, seed: 0, hours: (bot::USUAL_TICKS as f64 / TICKS_PER_HOUR).ceil() };
        Self { plan, job: None, findings: Findings::default(), played: None }
    }
}

impl View for Autoplay {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if let Some(job) = &self.job {
            let is_finished = job.is_finished();
            job.take().into_iter().for_each(|findings| self.findings = findings);
            self.job.take_if(|_| is_finished);
        }
        page(ui, |ui| {
            ui.horizontal_wrapped(|ui| self.controls(ui, cx));
            ui.separator();
            let Some((project, runs)) = &self.played else {
                let advice = "A bot explores, talks, shops and fights through your game, and says how far it gets.";
                return empty_state(ui, Icon::Bot, "No runs yet", advice);
            };
            self.findings.heading(ui, self.job.is_some().then_some(*runs));
            if !project.ptr_eq(cx.project) {
                warning_line(ui, "The project has changed since these runs.");
            }
            self.findings.plots(ui);
            self.findings.list(ui, cx);
        });
    }
}

impl Autoplay {
    fn controls(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        let plan = &mut self.plan;
        let title = |start: Option<Key>| start.map_or("The title screen".to_owned(), |key| key.to_string());
        ui.weak("From");
        let starts = || {
            let items = cx.project.entries().map(|(key, _)| key);
            [None].into_iter().chain(items.filter(|key| key.kind != Kind::Game && Start::accepts(key.kind)).map(Some))
        };
        plan.start = pick_value(ui, "Start from", plan.start, 180.0, starts, title).unwrap_or(plan.start);
        labelled_number(ui, "Runs", DragValue::new(&mut plan.runs).range(1..=10_000));
        labelled_number(ui, "First seed", DragValue::new(&mut plan.seed));
        let hours = DragValue::new(&mut plan.hours).range(0.01..=100.0).speed(0.05).suffix(" h");
        let hours = hours.custom_formatter(|hours, _| ((hours * 100.0).round() / 100.0).to_string());
        labelled_number(ui, "Time limit", hours)
            .on_hover_text("A run that has played this long, in the game's own time, is stuck.");
        ui.add_space(GAP);
        if self.job.is_some() {
            self.job.take_if(|_| ui.button("Stop").clicked());
        } else if main_button(ui, "Run the bot", true).clicked() {
            let (project, plan) = (cx.project.clone(), *plan);
            (self.played, self.findings) = (Some((project.clone(), plan.runs)), Findings::default());
            self.job = Some(Job::spawn(ui.ctx(), move |worker| play(&project, plan, worker)));
        }
    }
}

fn play(project: &Project, plan: Plan, worker: &Worker<Findings>) -> Findings {
    let so_far = Mutex::new((Findings::default(), Vec::new()));
    let start = plan.start.map_or(Start::Title, Start::Item);
    let one = |index: u32| {
        let seed = u64::from(plan.seed) + u64::from(index);
        let mut run = bot::run(project, start, seed, (plan.hours * TICKS_PER_HOUR) as u64, &|| worker.is_cancelled())?;
        let (findings, runs) = &mut *so_far.lock().unwrap_or_else(PoisonError::into_inner);
        findings.endings[run.ending as usize] += 1;
        if findings.endings[run.ending as usize] <= MOST_KEPT {
            findings.kept.push(Arc::new(run.clone()));
            findings.kept.sort_by_key(|run| (std::cmp::Reverse(run.ending as usize), run.seed));
        }
        run.replay.truncate(0);
        runs.push(run);
        findings.floors = bot::by_floor(runs);
        worker.report(findings.clone());
        Some(())
    };
    // Runs take minutes. On the shared threads they would hold up the live odds and the problems all that while.
    let all = || (0..plan.runs).into_par_iter().try_for_each(one);
    rayon::ThreadPoolBuilder::new().build().map_or_else(|_| all(), |threads| threads.install(all));
    so_far.into_inner().unwrap_or_else(PoisonError::into_inner).0
}

impl Findings {
    /// `wanted` is the number of runs asked for, while they are being played.
    fn heading(&self, ui: &mut Ui, wanted: Option<u32>) {
        let (done, [finished, died, stuck], colors) = (self.endings.iter().sum::<usize>(), self.endings, colors(ui));
        ui.horizontal(|ui| {
            let counts =
                [(finished, "finished", colors.good), (died, "died", colors.error), (stuck, "stuck", colors.warning)];
            for (number, name, color) in counts {
                ui.label(RichText::new(format!("{number} {name}")).heading().color(if number > 0 {
                    color
                } else {
                    colors.weak
                }));
                ui.add_space(GAP);
            }
            match wanted {
                Some(wanted) => {
                    ui.add(egui::ProgressBar::new(done as f32 / wanted as f32).text(format!("{done} of {wanted}")))
                }
                None => ui.weak(format!("of {}", count(done, "run"))),
            };
        });
    }

    fn plots(&self, ui: &mut Ui) {
        if self.floors.is_empty() {
            return;
        }
        ui.columns_const(|[left, right]| {
            self.plot_mean(left, "Level on arriving", 0, |floor| floor.level);
            self.plot_mean(right, "Gold on arriving", 1, |floor| floor.gold);
            self.plot_ends(left);
            self.plot_mean(right, "Fights", 3, |floor| floor.fights);
        });
        note(ui, "Means over the runs that reached a floor. Floor 0 is all outside dungeons.");
    }

    fn plot_mean(&self, ui: &mut Ui, title: &str, series: usize, figure: fn(&FloorSummary) -> f64) {
        let points: Vec<_> = self.floors.iter().map(|floor| [floor.floor.into(), figure(floor)]).collect();
        let color = colors(ui).series(series);
        section(ui, &format!("{title}, by floor"));
        charts::plot(title, PLOT_HEIGHT, ["", ""]).show(ui, |plot| charts::curve(plot, title, points, color));
    }

    fn plot_ends(&self, ui: &mut Ui) {
        let colors = colors(ui);
        let bars = self.floors.iter().flat_map(|&FloorSummary { floor, runs, deaths, stuck, .. }| {
            let name = format!("Floor {floor}: of {runs} who got here, {deaths} died and {stuck} got stuck");
            let died = charts::bar(floor.into(), deaths.into(), name.clone(), colors.error);
            [died, charts::bar(floor.into(), stuck.into(), name, colors.warning).base_offset(deaths.into())]
        });
        section(ui, "Deaths and stuck runs, by floor");
        charts::bars(ui, charts::plot("ends", PLOT_HEIGHT, ["", ""]).include_y(1.0), bars.collect());
    }

    fn list(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if !self.kept.is_empty() {
            section(ui, "Runs to watch");
        }
        for run in &self.kept {
            ui.horizontal(|ui| {
                if icon_button(ui, Icon::Play, &format!("Watch the replay of seed {}", run.seed)).clicked() {
                    cx.play(playtest::Run::Replay(Box::new(run.replay.clone())));
                }
                if let Some((site, at)) = run.place
                    && icon_button(ui, Icon::MapPin, &format!("Show where seed {} ended", run.seed)).clicked()
                {
                    cx.open(Target { cell: Some(at), ..site.key().into() });
                }
                ui.add(egui::Label::new(sentence(&run.describe())).truncate());
            });
        }
    }
}
