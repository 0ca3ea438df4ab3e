//! One playtest: a player, the content that it follows, and its past.

use undercroft_engine::play::{MemoryHost, Replay};
use undercroft_engine::project::Project;
use undercroft_runtime::{Place, Player};

use super::Run;
use super::history::{Cause, History};

pub(super) struct Trial {
    pub run: Run,
    pub player: Player,
    /// Whether it began as a replay that was made on other content.
    pub is_foreign: bool,
    history: History,
    /// The editor's project as it was last seen, and what the run makes of it.
    seen: Project,
    content: Project,
}

impl Trial {
    pub fn new(run: Run, project: &Project, memory: MemoryHost) -> Self {
        let content = run.content(project);
        let session = run.begin(&content, memory, None);
        let is_foreign = matches!(&run, Run::Replay(replay) if !replay.is_for(project));
        let history = History::new(&session, &content);
        Self { run, player: Player::new(session, Place::Panel), is_foreign, history, seen: project.clone(), content }
    }

    /// Runs the game on the project as it is now.
    pub fn show(&mut self, ui: &mut egui::Ui, project: &Project) -> egui::Response {
        if !self.seen.ptr_eq(project) {
            (self.seen, self.content) = (project.clone(), self.run.content(project));
        }
        let runs = !self.player.is_paused && !self.player.session.has_ended();
        self.remembering(runs, |player, content| player.ui(ui, content))
    }

    /// Pauses, and runs one tick.
    pub fn step(&mut self) {
        self.player.is_paused = true;
        self.remembering(true, Player::step);
    }

    fn remembering<R>(&mut self, runs: bool, play: impl FnOnce(&mut Player, &Project) -> R) -> R {
        if runs {
            self.history.follow(&self.player.session, &self.content);
        }
        play(&mut self.player, &self.content)
    }

    /// Pauses at any tick that has been played.
    pub fn seek(&mut self, position: u64) {
        self.player.is_paused = true;
        self.history.seek(&mut self.player.session, position);
    }

    /// Starts again with the same seed, and plays the same inputs on the content as it is now.
    pub fn run_again(&mut self) {
        let mut inputs = self.player.session.recording().cloned();
        inputs.iter_mut().for_each(|replay| replay.adopt(&self.content));
        self.player.session = self.run.begin(&self.content, self.history.first_memory(), inputs);
        self.history = History::new(&self.player.session, &self.content);
        (self.player.is_paused, self.is_foreign) = (false, false);
    }

    /// Notes that the designer has changed the game's progress by hand.
    pub fn meddled(&mut self) {
        self.history.keep(&self.player.session, &self.content, Cause::Meddling);
    }

    /// Whether the designer played it, rather than opened it to watch.
    pub fn is_hand_played(&self) -> bool {
        !matches!(self.run, Run::Replay(_))
    }

    /// All inputs so far, and why playing them back may not show what was seen here.
    pub fn recording(&self) -> Option<(Replay, Option<&'static str>)> {
        let doubt = match self.history.interference() {
            Cause::Time => None,
            Cause::Edit => Some(
                "The content was edited during this playtest. Run the same inputs again to see how the recording goes now.",
            ),
            Cause::Meddling => {
                Some("A recording holds only inputs, so it leaves out the changes that you made to the progress.")
            }
        };
        self.player.session.recording().filter(|_| self.run.can_be_recorded()).map(|replay| (replay.clone(), doubt))
    }
}
