//! How many enemies of each wave get through, sampled from whole sieges played by the shipped rules.

use egui::{RichText, Ui};
use rayon::prelude::*;
use undercroft_engine::check::{Problem, check_items};
use undercroft_engine::content::{Placement, Siege};
use undercroft_engine::odds::margin;
use undercroft_engine::party::Progress;
use undercroft_engine::play::{Fault, Outcome};
use undercroft_engine::project::Project;
use undercroft_engine::siege::{Defender, Stage, Trial};
use undercroft_engine::value::Id;

use crate::job::{Live, Snapshot, Worker};
use crate::theme::colors;
use crate::view::Cx;
use crate::widgets::{charts, count, error_line, note, percent, section};

/// The sieges that a finished figure is made of.
const RUNS: usize = 48;

/// The same siege played with several seeds.
#[derive(Clone, Default)]
pub struct Tally(Vec<Trial>);

impl Tally {
    fn sample(project: &Project, id: Id<Siege>, defender: Defender, worker: &Worker<Sampled>) -> Sampled {
        if let Some(error) = check_items(project, [id.key()]).into_iter().find(Problem::is_error) {
            return Err(Fault::new(id.key(), error.message));
        }
        let progress = Progress::new(project);
        let (stage, mut tally) = (Stage::new(project, id, &progress)?, Self::default());
        while tally.0.len() < RUNS && (tally.0.is_empty() || !worker.is_cancelled()) {
            let seeds = tally.0.len()..(tally.0.len() + rayon::current_num_threads()).min(RUNS);
            let trials = seeds.into_par_iter().map(|seed| Trial::run(&stage, defender, seed as u64));
            tally.0.extend(trials.collect::<Result<Vec<_>, _>>()?);
            worker.report(Ok(tally.clone()));
        }
        Ok(tally)
    }

    fn mean(&self, figure: impl Fn(&Trial) -> u32) -> f64 {
        self.0.iter().map(|trial| f64::from(figure(trial))).sum::<f64>() / self.0.len().max(1) as f64
    }

    pub fn win(&self) -> f64 {
        self.mean(|trial| (trial.outcome == Outcome::Won).into())
    }

    /// The mean number of a wave's enemies that get through.
    pub fn leaks(&self, wave: usize) -> f64 {
        self.mean(|trial| trial.leaks.get(wave).copied().unwrap_or(0))
    }

    /// What was bought in the first of the sieges.
    pub fn bought(&self) -> &[Placement] {
        self.0.first().map_or(&[], |trial| &trial.bought)
    }
}

type Sampled = Result<Tally, Fault>;
type Sampler = Live<(Snapshot, Id<Siege>, Defender), Sampled>;

/// The tally of a siege as it is being edited, and as it was saved.
#[derive(Default)]
pub struct Leaks {
    pub defender: Defender,
    now: Sampler,
    saved: Sampler,
    is_edited: bool,
}

impl Leaks {
    /// Call every frame in which the figures are shown.
    pub fn follow(&mut self, ui: &Ui, cx: &Cx<'_>, id: Id<Siege>) {
        let follow = |sampler: &mut Sampler, project: &Project| {
            let input = (Snapshot(project.clone()), id, self.defender);
            sampler.follow(ui.ctx(), input, |(project, id, defender), worker| {
                Tally::sample(&project.0, id, defender, worker)
            });
        };
        follow(&mut self.now, cx.project);
        self.is_edited = cx.project.changes(cx.saved).next().is_some();
        if self.is_edited {
            follow(&mut self.saved, cx.saved);
        }
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.now.result()?.as_ref().ok()
    }

    fn before(&self) -> Option<&Tally> {
        self.saved.result().filter(|_| self.is_edited && !self.saved.is_working())?.as_ref().ok()
    }

    /// The choice of who builds, the chance of a win, and a bar for each wave.
    pub fn show(&mut self, ui: &mut Ui) {
        section(ui, "Leaks by wave");
        ui.horizontal(|ui| {
            ui.weak("Built by");
            ui.selectable_value(&mut self.defender, Defender::Bot, "The bot");
            ui.selectable_value(&mut self.defender, Defender::Layout, "My layout");
            if self.now.is_working() {
                ui.weak("playing…");
            }
        });
        match self.now.result() {
            Some(Ok(tally)) => {
                self.headline(ui, tally);
                self.bars(ui, tally);
            }
            Some(Err(fault)) => error_line(ui, &format!("It can't be played. {fault}")),
            None => {}
        }
    }

    fn headline(&self, ui: &mut Ui, tally: &Tally) {
        let (colors, win, runs) = (colors(ui), tally.win(), tally.0.len());
        ui.horizontal_wrapped(|ui| {
            let color = if win >= 0.5 { colors.good } else { colors.error };
            ui.label(RichText::new(format!("Won {}", percent(win))).size(20.0).color(color));
            ui.weak(format!("± {}", percent(margin(win, runs as u64))));
            if let Some(before) = self.before().map(Tally::win).filter(|before| *before != win) {
                ui.label(format!("{} when saved", percent(before)));
            }
        });
        ui.weak(format!(
            "Sampled from {}. Mean lives left: {:.1}.",
            count(runs, "siege"),
            tally.mean(|trial| trial.lives)
        ));
    }

    fn bars(&self, ui: &mut Ui, tally: &Tally) {
        let (colors, waves) = (colors(ui), tally.0.first().map_or(0, |trial| trial.leaks.len()));
        let bars = |tally: &Tally, when: &str, color, shift: f64, width: f64| {
            let bar = |wave: usize| {
                let name = format!("Wave {}: {:.1} get through{when}", wave + 1, tally.leaks(wave));
                charts::bar(wave as f64 + 1.0 + shift, tally.leaks(wave), name, color).width(width)
            };
            (0..waves).map(bar).collect::<Vec<_>>()
        };
        let saved = self.before().map(|before| bars(before, " as saved", colors.weak, -0.38, 0.12));
        let plot = charts::plot("leaks", 110.0, ["", ""]).include_y(2.0).include_x(0.5).include_x(waves as f64 + 0.5);
        let shown =
            charts::bars(ui, plot, [bars(tally, "", colors.error, 0.0, 0.56), saved.unwrap_or_default()].concat());
        note(ui, "The enemies of each wave that get through, on average.");
        let figures: Vec<_> = (0..waves).map(|wave| format!("{:.1}", tally.leaks(wave))).collect();
        shown.accessible_name(format!("Leaks by wave: {}", figures.join(", ")));
    }
}
