//! What the game asks of a battle, a duel or a siege.

use super::{Input, Pad};
use crate::content::{Content, Haul, Key, Loot};
use crate::dice::Random;
use crate::draw::{Picture, Ui};
use crate::party::Progress;
use crate::project::Project;
use crate::value::{Id, SoundFile};

/// All that a scene may read and change in one tick.
pub struct Tick<'a> {
    pub project: &'a Project,
    /// For laying out what the pointer can hit.
    pub ui: &'a Ui<'a>,
    pub pads: [Pad; 2],
    pub progress: &'a mut Progress,
    /// The chance that rules use.
    pub dice: &'a mut Random,
    /// The chance behind sparks and shakes, which never changes how a game goes.
    pub decoration: &'a mut Random,
    /// Sounds to play once.
    pub sounds: &'a mut Vec<SoundFile>,
}

impl Tick<'_> {
    /// Rolls a loot table, if there is one, and gives the party what comes of it.
    pub fn award(&mut self, loot: Option<Id<Loot>>) -> Haul {
        let loot = loot.and_then(|id| self.project.get(id));
        let haul = loot.map(|loot| loot.roll(self.project, self.progress.floor, self.dice)).unwrap_or_default();
        self.progress.earn(haul.gold);
        haul.items.iter().for_each(|&item| self.progress.give(item));
        haul
    }

    /// Plays a sound, unless it already starts in this tick: a hundred towers are no louder than one.
    pub fn play_once(&mut self, sound: SoundFile) {
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }
}

/// How a scene ended, seen from the party or player one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, crate::walk::Walk)]
pub enum Outcome {
    Won,
    Lost,
    /// The monsters ran away.
    Fled,
    /// The party ran away, or the player gave up.
    Ran,
    Draw,
}

/// Content that can't be played on, such as a formula that divides by zero.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {message}")]
pub struct Fault {
    pub key: Key,
    pub message: String,
}

impl Fault {
    pub fn new(key: Key, message: impl std::fmt::Display) -> Self {
        Self { key, message: message.to_string() }
    }
}

/// An item that `by` can't be played without.
pub(crate) fn need<T: Content>(project: &Project, id: Id<T>, by: Key) -> Result<&T, Fault> {
    project.get(id).ok_or_else(|| Fault::new(by, project.require(id.key()).err().unwrap_or_default()))
}

/// A part of a game that runs until it has an outcome.
///
/// It is a [`crate::walk::Value`] that holds ids and state, never content, so it can be saved at any tick and follows
/// edits made while it runs.
pub trait Scene {
    fn tick(&mut self, tick: &mut Tick<'_>) -> Result<Option<Outcome>, Fault>;

    /// Draws the whole screen.
    fn draw(&self, ui: &Ui<'_>, progress: &Progress, target: &mut Picture);

    /// What loops while it runs.
    fn music(&self, project: &Project) -> Option<SoundFile>;

    /// What a fair player would do next, given what they did in the last tick.
    fn bot(&self, ui: &Ui<'_>, progress: &Progress, last: Input) -> Input;
}
