//! Watching one fight that ends in a given way.

use std::sync::Arc;

use egui::{Role, Sense, Ui, WidgetInfo};
use undercroft_engine::battle::BattleScene;
use undercroft_engine::content::Kind;
use undercroft_engine::dice::Random;
use undercroft_engine::draw::{self, Picture};
use undercroft_engine::odds::{Contest, Effort, Matchup};
use undercroft_engine::party::Progress;
use undercroft_engine::play::{Fault, Outcome, Scene, TICKS_PER_SECOND, Tick};
use undercroft_engine::project::Project;

use super::summary::outcome_name;
use crate::job::Job;
use crate::theme::Icon;
use crate::view::{Cx, Dialog};
use crate::widgets::{at_right, button, close_button, error_line, fitted, paint_picture, size_vec};

/// A fight and all that it changes.
#[derive(Clone)]
struct Fight {
    project: Project,
    scene: BattleScene,
    progress: Progress,
    dice: Random,
    is_over: bool,
}

pub struct Watch {
    outcome: Outcome,
    search: Job<Result<Fight, String>>,
    /// The fight at its start, and as it is now.
    found: Option<Result<(Fight, Fight), String>>,
    speed: u32,
    /// Ticks that are due but not yet played.
    owed: f32,
}

impl Fight {
    fn find(
        mut project: Project,
        matchup: &Matchup,
        outcome: Outcome,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, Fault> {
        let example = Contest::new(&project, matchup)?.example(outcome, &Effort::THOROUGH, go_on)?;
        let Some((example, encounter)) = example.zip(matchup.encounter(&project)) else { return Ok(None) };
        // A lone monster has no encounter to be staged in.
        let id = project.free_key(Kind::Encounter, &matchup.against.id).id.into();
        project.put(id, encounter);
        let progress = matchup.lineup.progress(&project);
        let scene = BattleScene::new(&project, id, &progress)?.played_by(matchup.lineup.tactics);
        Ok(Some(Self { project, scene, progress, dice: example.dice(), is_over: false }))
    }

    fn advance(&mut self, ticks: u32) -> Result<Picture, Fault> {
        let ui = draw::Ui::new(&self.project, None);
        let mut tick = Tick {
            project: &self.project,
            ui: &ui,
            pads: Default::default(),
            progress: &mut self.progress,
            dice: &mut self.dice,
            decoration: &mut Random::new(0),
            sounds: &mut Vec::new(),
        };
        for _ in 0..ticks {
            self.is_over = self.is_over || self.scene.tick(&mut tick)?.is_some();
        }
        let mut picture = Picture::new(ui.screen.size());
        self.scene.draw(&ui, &self.progress, &mut picture);
        Ok(picture)
    }
}

impl Watch {
    pub fn new(ctx: &egui::Context, project: &Project, matchup: &Matchup, outcome: Outcome) -> Self {
        let (project, matchup) = (project.clone(), matchup.clone());
        let search = Job::spawn(ctx, move |worker| {
            let fight =
                Fight::find(project, &matchup, outcome, &|| !worker.is_cancelled()).map_err(|it| it.to_string())?;
            fight.ok_or_else(|| "this outcome is so rare that the search found no such fight".to_owned())
        });
        Self { outcome, search, found: None, speed: 2, owed: 0.0 }
    }
}

impl Dialog for Watch {
    fn title(&self) -> String {
        format!("One such fight: {}", outcome_name(self.outcome).to_lowercase())
    }

    fn show(&mut self, ui: &mut Ui, _cx: &mut Cx<'_>) {
        if let Some(found) = self.search.take() {
            self.found = Some(found.map(|fight| (fight.clone(), fight)));
        }
        self.owed += ui.input(|input| input.stable_dt).min(0.1) * (TICKS_PER_SECOND * self.speed) as f32;
        let ticks = self.owed as u32;
        self.owed = self.owed.fract();
        match &mut self.found {
            None => drop(ui.weak("Looking for one…")),
            Some(Err(message)) => error_line(ui, message),
            Some(Ok((_, now))) => match now.advance(ticks) {
                Ok(picture) => screen(ui, picture.into(), !now.is_over),
                Err(fault) => error_line(ui, &fault.to_string()),
            },
        }
        ui.horizontal(|ui| {
            if let Some(Ok((start, now))) = &mut self.found {
                if button(ui, Icon::RotateCcw, "From the start").clicked() {
                    now.clone_from(start);
                }
                [1, 2, 4, 8]
                    .into_iter()
                    .for_each(|speed| _ = ui.selectable_value(&mut self.speed, speed, format!("×{speed}")));
            }
            at_right(ui, |ui| close_button(ui, "Close"));
        });
    }
}

fn screen(ui: &mut Ui, picture: Arc<Picture>, is_moving: bool) {
    let size = fitted(size_vec(picture.size()), ui.ctx().content_rect().shrink2(egui::vec2(40.0, 75.0))).size();
    ui.set_width(size.x);
    let (place, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The fight"));
    paint_picture(ui.painter(), &picture, picture.bounds(), place);
    if is_moving {
        ui.ctx().request_repaint();
    }
}
