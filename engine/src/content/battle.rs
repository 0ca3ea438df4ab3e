//! Monsters, encounters, and how battles are fought and staged.

mod ai;
mod goal;
mod monster;
mod settings;
mod words;

pub use ai::*;
pub use goal::*;
pub use monster::*;
pub use settings::*;
pub use words::*;

use super::Rules;
use crate::check::Check;
use crate::project::Project;
use crate::value::{Id, ImageFile, SoundFile};
use crate::walk::Walk;

/// A battle against some monsters.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Encounter {
    /// Who the party fights, from the left.
    pub monsters: Vec<Id<Monster>>,
    /// Whether the party may try to run.
    #[walk(default = true)]
    pub can_run: bool,
    /// The battle is a draw once this many rounds are over.
    #[walk(range = 1..=1000, unit = "rounds")]
    pub round_limit: Option<u32>,
    /// The pictures behind the fight, from the back. With none, the game's.
    pub backdrop: Vec<Backdrop>,
    /// Loops throughout. Without it, the game's battle music.
    pub music: Option<SoundFile>,
    /// How hard it is meant to be. A goal that an edit breaks shows as a problem.
    pub goals: Vec<OddsGoal>,
}

impl Rules for Encounter {
    fn check(&self, check: &mut Check<'_>) {
        if self.monsters.is_empty() {
            check.error("monsters", "an encounter needs a monster");
        }
        crate::odds::check_goals(&self.goals, check);
    }

    /// The first monster there is, staged as the first encounter is.
    fn starter(project: &Project) -> Self {
        Self::of(project, project.all().map(|(id, _)| id).take(1).collect())
    }
}

impl Encounter {
    /// A plain battle against some monsters. It borrows the backdrop and the music of an encounter that has one of
    /// them, or else of the first.
    pub fn of(project: &Project, monsters: Vec<Id<Monster>>) -> Self {
        let all = || project.all::<Self>().map(|(_, encounter)| encounter);
        let model = all().find(|it| it.monsters.iter().any(|id| monsters.contains(id))).or(all().next());
        let (backdrop, music) = model.map(|it| (it.backdrop.clone(), it.music)).unwrap_or_default();
        Self { monsters, backdrop, music, ..Self::default() }
    }
}

/// A picture behind a fight, repeated sideways without a gap.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Backdrop {
    /// The picture.
    pub image: ImageFile,
    /// Its top edge.
    #[walk(unit = "px")]
    pub y: i32,
    /// In a battle, the pixels that it scrolls each step. In a duel, the percentage of the camera's movement.
    pub speed: i32,
}
