//! What can be played.

use undercroft_engine::play::{MemoryHost, Replay, Start};
use undercroft_engine::project::{FieldAddress, Project};
use undercroft_runtime::{Session, fresh_seed};

/// What to play.
#[derive(Clone, Debug)]
pub enum Run {
    /// A new game.
    From(Start),
    /// A recording, which the designer can watch, rewind and take over.
    Replay(Box<Replay>),
    /// Another run, in a copy of the project in which one field has another value, given as RON.
    With(FieldAddress, String, Box<Run>),
}

impl Run {
    /// The content that it plays.
    pub(super) fn content(&self, project: &Project) -> Project {
        let Self::With(field, value, run) = self else { return project.clone() };
        let mut content = run.content(project);
        // A field that has since been deleted has no value to replace.
        let _ = content.set(field, value);
        content
    }

    /// The game before its first tick. With `inputs`, it has their seed and plays them first.
    pub(super) fn begin(&self, content: &Project, memory: MemoryHost, inputs: Option<Replay>) -> Session {
        let replay = match (self, inputs) {
            (Self::With(.., run), inputs) => return run.begin(content, memory, inputs),
            (_, Some(replay)) => replay,
            (Self::Replay(replay), None) => Replay::clone(replay),
            (Self::From(start), None) => Replay::new(content, fresh_seed(), *start, &memory),
        };
        Session::replaying(content, replay)
    }

    /// Whether a replay file can say where it starts.
    pub(super) fn can_be_recorded(&self) -> bool {
        !matches!(self, Self::With(..))
    }
}
