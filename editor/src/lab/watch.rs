//! Watching one fight that ends in a given way.

use egui::{TextureHandle, TextureOptions, Ui};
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
use crate::widgets::{button, color_image, error_line};

/// A fight and all that it changes.
#[derive(Clone)]
struct Fight {
    project: Project,
    scene: BattleScene,
    progress: Progress,
    dice: Random,
}

pub struct Watch {
    outcome: Outcome,
    search: Job<Result<Fight, String>>,
    /// The fight at its start, and as it is now.
    found: Option<Result<(Fight, Fight), String>>,
    speed: u32,
    /// Ticks that are due but not yet played.
    owed: f32,
    texture: Option<TextureHandle>,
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
        Ok(Some(Self { project, scene, progress, dice: example.dice() }))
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
        (0..ticks).try_for_each(|_| self.scene.tick(&mut tick).map(drop))?;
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
        Self { outcome, search, found: None, speed: 2, owed: 0.0, texture: None }
    }

    fn screen(&mut self, ui: &mut Ui, picture: &Picture) {
        let image = color_image(picture);
        let size = egui::vec2(picture.size().width as f32, picture.size().height as f32);
        let fit = ((ui.ctx().content_rect().size() - egui::vec2(80.0, 150.0)) / size).min_elem().max(0.1);
        let size = size * if fit >= 1.0 { fit.floor() } else { fit };
        let texture =
            self.texture.get_or_insert_with(|| ui.ctx().load_texture("fight", image.clone(), TextureOptions::NEAREST));
        texture.set(image, TextureOptions::NEAREST);
        ui.set_width(size.x);
        ui.add(egui::Image::new((texture.id(), size)).alt_text("The fight"));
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
        let frame = self.found.as_mut().map(|found| match found {
            Ok((_, now)) => now.advance(ticks).map_err(|fault| fault.to_string()),
            Err(message) => Err(message.clone()),
        });
        match frame {
            None => drop(ui.weak("Looking for one…")),
            Some(Err(message)) => error_line(ui, &message),
            Some(Ok(picture)) => {
                self.screen(ui, &picture);
                ui.ctx().request_repaint();
            }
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
            if ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.button("Close")).inner.clicked()
            {
                ui.close();
            }
        });
    }
}
