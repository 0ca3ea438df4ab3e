//! The whole game.

use super::{Fault, Host, Input, Pad, stored};
use crate::content::{Key, Map};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::Cell;
use crate::party::Progress;
use crate::project::Project;
use crate::value::{Id, SoundFile};
use crate::walk::Walk;

/// Where a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Title,
    /// A new game in a map, dungeon, generator, encounter, duel or siege.
    Item(Key),
    /// A new game on a cell of a map.
    Cell(Id<Map>, Cell),
}

/// A game at one tick.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct State {
    /// What the player has achieved.
    pub progress: Progress,
    seed: i64,
    ticks: i64,
    pads: (Pad, Pad),
    quit: bool,
    #[walk(skip)]
    fault: Option<Fault>,
}

impl State {
    pub fn new(project: &Project, seed: u64, _start: Start) -> Self {
        Self { progress: Progress::new(project), seed: seed as i64, ..Self::default() }
    }

    pub fn tick(&mut self, _project: &Project, [one, two]: [Input; 2], _host: &mut dyn Host) {
        self.ticks += 1;
        self.pads.0.advance(one);
        self.pads.1.advance(two);
    }

    pub fn draw(&self, project: &Project, target: &mut Picture) {
        let ui = Ui::new(project, None);
        if target.size() != ui.screen.size() {
            *target = Picture::new(ui.screen.size());
        }
        target.clear(ui.skin.shade);
        ui.text(target, &project.game().title, ui.screen, Align::Center, ui.skin.accent);
    }

    pub fn music(&self, project: &Project) -> Option<SoundFile> {
        project.game().title_screen.music
    }

    pub fn scene_name(&self) -> &'static str {
        "title"
    }

    pub fn ticks(&self) -> u64 {
        self.ticks as u64
    }

    pub fn checksum(&self) -> u64 {
        let mut hash = xxhash_rust::xxh3::Xxh3::new();
        stored::digest(self, &mut hash);
        hash.digest()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }
}
