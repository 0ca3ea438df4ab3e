//! The three kinds of fight, as one.

use super::{Fault, Scene};
use crate::battle::BattleScene;
use crate::content::{Duel, Encounter, Key, Siege};
use crate::duel::DuelScene;
use crate::party::Progress;
use crate::project::Project;
use crate::siege::SiegeScene;
use crate::value::Id;
use crate::walk::Walk;

/// Which fight it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Contest {
    Battle { encounter: Id<Encounter> },
    Duel { duel: Id<Duel> },
    Siege { siege: Id<Siege> },
}

impl Contest {
    pub fn key(self) -> Key {
        match self {
            Self::Battle { encounter } => encounter.key(),
            Self::Duel { duel } => duel.key(),
            Self::Siege { siege } => siege.key(),
        }
    }
}

/// A fight under way.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Fight {
    Battle(BattleScene),
    Duel(DuelScene),
    Siege(SiegeScene),
}

impl Fight {
    pub(super) fn new(project: &Project, contest: Contest, progress: &Progress) -> Result<Self, Fault> {
        Ok(match contest {
            Contest::Battle { encounter } => Self::Battle(BattleScene::new(project, encounter, progress)?),
            Contest::Duel { duel } => Self::Duel(DuelScene::new(project, duel)?),
            Contest::Siege { siege } => Self::Siege(SiegeScene::new(project, siege, progress)?),
        })
    }

    pub fn scene(&self) -> &dyn Scene {
        match self {
            Self::Battle(scene) => scene,
            Self::Duel(scene) => scene,
            Self::Siege(scene) => scene,
        }
    }

    pub(super) fn scene_mut(&mut self) -> &mut dyn Scene {
        match self {
            Self::Battle(scene) => scene,
            Self::Duel(scene) => scene,
            Self::Siege(scene) => scene,
        }
    }
}
