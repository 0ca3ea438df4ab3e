//! Duels, and the fighters and moves that they are fought with.

mod fighter;
mod moves;
mod words;

pub use fighter::*;
pub use moves::*;
pub use words::*;

use super::{Backdrop, Loot, Rules};
use crate::check::Check;
use crate::project::Project;
use crate::value::{Id, Look, SoundFile, Text};
use crate::walk::Walk;

/// A real-time fight between two fighters.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Duel {
    /// Shown on the start screen.
    #[walk(default = "Duel")]
    pub title: Text,
    /// Player one's fighter, who starts on the left.
    pub left: Id<Fighter>,
    /// The fighter of player two or the CPU.
    pub right: Id<Fighter>,
    /// More fighters that players can choose.
    pub roster: Vec<Id<Fighter>>,
    /// Whether players choose sides and fighters, and can have a rematch. Otherwise player one fights the CPU once.
    #[walk(default = true)]
    pub menus: bool,
    /// The rounds that win the match. It lasts at most twice as many, less one.
    #[walk(default = 1, range = 1..=9, always)]
    pub rounds_to_win: u32,
    /// The length of a round.
    #[walk(default = 60, range = 1..=999, unit = "s", always)]
    pub seconds: u32,
    /// What happens when the timer reaches zero.
    pub time_up: TimeUp,
    /// Rolled when player one wins the match.
    pub prize: Option<Id<Loot>>,
    /// Where it is fought.
    pub stage: Arena,
    /// How forgiving the controls are.
    pub leniency: Leniency,
    /// Banners, health bars, sparks and sounds.
    pub show: DuelShow,
}

impl Duel {
    /// Everyone who can be chosen, each once.
    pub fn fighters(&self) -> Vec<Id<Fighter>> {
        let mut seen = std::collections::BTreeSet::new();
        [self.left, self.right].iter().chain(&self.roster).copied().filter(|&id| seen.insert(id)).collect()
    }
}

impl Rules for Duel {
    fn check(&self, check: &mut Check<'_>) {
        let room = self.stage.width.min(check.project.game().resolution.width);
        if self.stage.start_gap > room.saturating_sub(self.stage.wall.saturating_mul(2)) {
            check.warn("stage.start_gap", "the fighters would start outside the stage or the screen");
        }
        if self.stage.ground >= check.project.game().resolution.height {
            check.warn("stage.ground", "the ground is above the top of the screen");
        }
        if !self.menus && !self.roster.is_empty() {
            check.warn("roster", "without menus, nobody can choose these fighters");
        }
        if check.project.get(self.right).is_some_and(|fighter| fighter.ai.is_empty()) {
            check.warn("right", format!("{} has no AI, so the CPU will stand still", self.right.key()));
        }
    }

    fn starter(project: &Project) -> Self {
        let mut fighters = project.all::<Fighter>().map(|(id, _)| id);
        let left = fighters.next().unwrap_or_default();
        let model = project.all::<Self>().next().map(|(_, duel)| duel.clone()).unwrap_or_default();
        Self { left, right: fighters.next().unwrap_or(left), stage: model.stage, show: model.show, ..Self::default() }
    }
}

/// How a round ends when its time runs out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum TimeUp {
    /// Both fall.
    Draw,
    /// Whoever has the smaller share of their health falls.
    MoreHealthWins,
}

/// The place of a duel, and its physics.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Arena {
    /// From back to front. A speed of 100 moves with the ground, and 0 stands still.
    pub backdrops: Vec<Backdrop>,
    /// Loops throughout.
    pub music: Option<SoundFile>,
    /// From wall to wall. The camera follows the fighters across a stage that is wider than the screen.
    #[walk(default = 720, range = 64..=16_384, unit = "px")]
    pub width: i32,
    /// How far above the screen's lower edge the fighters stand.
    #[walk(default = 30, range = 0..=4096, unit = "px")]
    pub ground: i32,
    /// How near to the edge of the stage or the screen a fighter can stand.
    #[walk(default = 24, range = 0..=1024, unit = "px")]
    pub wall: i32,
    /// The distance between the fighters when a round starts.
    #[walk(default = 140, range = 0..=4096, unit = "px")]
    pub start_gap: i32,
    /// Pulls on every fighter, whatever they are doing.
    #[walk(default = 1200, range = 1..=100_000, unit = "px/s²")]
    pub gravity: i32,
    /// Slows a fighter who slides over the ground.
    #[walk(default = 600, range = 0..=100_000, unit = "px/s²")]
    pub friction: i32,
}

/// How long a duel remembers what a player did.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Leniency {
    /// The time within which all the directions of a motion must be given.
    #[walk(default = 24, range = 1..=120, unit = "ticks")]
    pub motion: u32,
    /// How long a button that is pressed too early waits for its turn.
    #[walk(default = 5, range = 0..=60, unit = "ticks")]
    pub button: u32,
}

/// The staging of a duel, none of which changes who wins.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct DuelShow {
    /// From the start of a round until the fighters can move.
    #[walk(default = 90, range = 0..=600, unit = "ticks")]
    pub intro: u32,
    /// From the end of a round until the next one, or the result.
    #[walk(default = 150, range = 0..=600, unit = "ticks")]
    pub outro: u32,
    /// How fast a health bar drops.
    #[walk(default = 240, range = 1..=6000, unit = "%/s")]
    pub bar_speed: i32,
    /// How fast the red trail follows it.
    #[walk(default = 24, range = 1..=6000, unit = "%/s")]
    pub trail_speed: i32,
    /// How far a fighter shakes while a hit stops the fight.
    #[walk(default = 2, range = 0..=16, unit = "px")]
    pub shake: i32,
    /// Shown where an attack lands, unless the move has its own.
    pub hit_effect: Option<Look>,
    /// Shown where an attack is blocked.
    pub block_effect: Option<Look>,
    /// Played when an attack lands, unless the move has its own.
    pub hit_sound: Option<SoundFile>,
    /// Played when an attack is blocked.
    pub block_sound: Option<SoundFile>,
    /// Played when a fighter falls.
    pub knock_out_sound: Option<SoundFile>,
}
