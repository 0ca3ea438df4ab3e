//! A game's content, from a folder or a pack, and the ways to start it.

use std::io::{Read, Seek};

use undercroft_engine::content::Key;
use undercroft_engine::pack::{self, PackError};
use undercroft_engine::play::{Replay, Start, State, content_hash};
use undercroft_engine::project::Project;

use crate::{Machine, Session, Storage};

/// Content that is ready to play.
pub struct Game {
    pub project: Project,
    /// For a shipped game, the content hash of the project that it came from, so that the two share replays.
    shipped_from: Option<String>,
}

impl From<Project> for Game {
    fn from(project: Project) -> Self {
        Self { project, shipped_from: None }
    }
}

impl Game {
    /// Reads the pack at the end of `source`.
    pub fn unpack(source: impl Read + Seek) -> Result<Self, PackError> {
        pack::unpack(source).map(|(project, hash)| Self { project, shipped_from: Some(hash) })
    }

    /// Where its players' saved games and settings are kept.
    pub fn storage(&self) -> Storage {
        let game = self.project.game();
        Storage::of(&Key::make_id(if game.save_name.is_empty() { &game.title } else { &game.save_name }))
    }

    /// A new game, which is recorded if `records` is true.
    pub fn start(&self, seed: u64, start: Start, machine: Machine, records: bool) -> Session {
        let recording = records.then(|| {
            let mut replay = Replay::new(&self.project, seed, start, &machine);
            replay.content = self.content_hash();
            replay
        });
        Session::new(State::new(&self.project, seed, start), machine, recording)
    }

    /// Whether a replay was made on this content.
    pub fn made(&self, replay: &Replay) -> bool {
        replay.content == self.content_hash()
    }

    fn content_hash(&self) -> String {
        self.shipped_from.clone().unwrap_or_else(|| content_hash(&self.project))
    }
}
