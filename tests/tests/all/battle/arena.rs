//! A battle on its own, ticked as the game ticks it.

use undercroft_engine::battle::BattleScene;
use undercroft_engine::dice::Random;
use undercroft_engine::draw::{Picture, Ui};
use undercroft_engine::odds::{Effort, Matchup, Odds};
use undercroft_engine::party::Progress;
use undercroft_engine::play::{Button, Fault, Input, Outcome, Pad, Scene, Tick};
use undercroft_engine::project::Project;

pub struct Arena {
    pub project: Project,
    pub scene: BattleScene,
    pub progress: Progress,
    pub dice: Random,
    pad: Pad,
}

impl Arena {
    pub fn new(project: &Project, encounter: &str, seed: u64) -> Self {
        Self::with_party(project, encounter, Progress::new(project), seed)
    }

    pub fn with_party(project: &Project, encounter: &str, progress: Progress, seed: u64) -> Self {
        let scene = BattleScene::new(project, encounter.into(), &progress).unwrap();
        Self { project: project.clone(), scene, progress, dice: Random::new(seed), pad: Pad::default() }
    }

    pub fn try_tick(&mut self, input: Input) -> Result<Option<Outcome>, Fault> {
        self.pad.advance(input);
        self.scene.tick(&mut Tick {
            project: &self.project,
            ui: &Ui::new(&self.project, None),
            pads: [self.pad, Pad::default()],
            progress: &mut self.progress,
            dice: &mut self.dice,
            decoration: &mut Random::new(0),
            sounds: &mut Vec::new(),
        })
    }

    pub fn tick(&mut self, input: Input) -> Option<Outcome> {
        self.try_tick(input).unwrap()
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| _ = self.tick(Input::default()));
    }

    /// Waits until no turn is being staged.
    pub fn wait_for_prompt(&mut self) {
        self.wait(self.project.game().battle.transition);
        while self.scene.step(&self.project).is_some() {
            self.wait(1);
        }
    }

    pub fn press(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.tick(Input::of(&[button]));
            self.wait(1);
        }
    }

    pub fn bot(&self) -> Input {
        self.scene.bot(&Ui::new(&self.project, None), &self.progress, self.pad.now)
    }

    pub fn finish(&mut self) -> Outcome {
        (0..100_000).find_map(|_| self.tick(self.bot())).unwrap()
    }

    pub fn picture(&self) -> Picture {
        let ui = Ui::new(&self.project, None);
        let mut picture = Picture::new(ui.screen.size());
        self.scene.draw(&ui, &self.progress, &mut picture);
        picture
    }

    pub fn hero_stat(&self, stat: &str) -> i32 {
        self.progress.party[0].stat(&self.project, stat.into())
    }
}

/// A project with some fields changed.
pub fn tuned(mut project: Project, changes: &[(&str, &str)]) -> Project {
    changes.iter().for_each(|(field, value)| project.set(&field.parse().unwrap(), value).unwrap());
    project
}

pub fn matchup(item: &str) -> Matchup {
    Matchup::new(item.parse().unwrap())
}

pub fn odds_of(project: &Project, matchup: &Matchup) -> Odds {
    matchup.odds(project, &Effort { detail: true, ..Effort::QUICK }, &|| true).unwrap()
}
