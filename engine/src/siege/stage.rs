//! The content that a siege is played with.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Enemy, Field};
use crate::content::{Content, Group, Map, Monster, Siege, Tower, TowerLevel, health};
use crate::dice::{Dice, Random};
use crate::formula::{EvalError, Formula, Var};
use crate::party::Progress;
use crate::play::{Fault, need};
use crate::project::Project;
use crate::value::{Id, Name, of};

/// All that the rules of a siege read and never change.
pub struct Stage<'a> {
    pub project: &'a Project,
    pub progress: &'a Progress,
    pub id: Id<Siege>,
    pub siege: &'a Siege,
    pub map: &'a Map,
    pub field: Arc<Field>,
}

impl<'a> Stage<'a> {
    /// Reads the whole map, so keep the result rather than call this every tick.
    pub fn new(project: &'a Project, id: Id<Siege>, progress: &'a Progress) -> Result<Self, Fault> {
        Self::reusing(project, id, progress, None)
    }

    /// The same, with the field of an earlier stage of the same content if there is one.
    pub(super) fn reusing(
        project: &'a Project,
        id: Id<Siege>,
        progress: &'a Progress,
        field: Option<Arc<Field>>,
    ) -> Result<Self, Fault> {
        let siege = need(project, id, id.key())?;
        let map = need(project, siege.map, id.key())?;
        let field = field.unwrap_or_else(|| Arc::new(Field::new(project, siege, map)));
        Ok(Self { project, progress, id, siege, map, field })
    }

    pub(super) fn monster(&self, id: Id<Monster>) -> Result<&'a Monster, Fault> {
        need(self.project, id, self.id.key())
    }

    /// One level of a tower, counted from 0.
    pub fn level(&self, tower: Id<Tower>, level: u32) -> Option<&'a TowerLevel> {
        self.project.get(tower)?.levels.get(level as usize)
    }

    /// A group's enemy as it appears in a wave, counted from 0, before it is put on the lane.
    pub(super) fn recruit(&self, group: &Group, wave: u32, dice: &mut dyn Dice) -> Result<Enemy, Fault> {
        let health = stat_of(self.monster(group.monster)?, health());
        let plain = Enemy { monster: group.monster, wave, health, most_health: health, ..Enemy::default() };
        let health = self.eval(&self.siege.health, &plain, dice);
        let health = health.map_err(|error| Fault::new(self.id.key(), format!("health: {error}")))?.max(1);
        Ok(Enemy { health, most_health: health, ..plain })
    }

    /// The health that a group's enemies have on average in a wave, counted from 0.
    pub fn usual_health(&self, group: &Group, wave: usize) -> i64 {
        usual(|dice| self.recruit(group, wave as u32, dice).map_or(0, |enemy| enemy.health))
    }

    /// The health that a hit takes on average from the first enemy of a wave, before its resistances.
    pub fn usual_damage(&self, level: &TowerLevel, wave: u32) -> i64 {
        let group = self.siege.waves.get(wave as usize).and_then(|wave| wave.groups.first());
        let enemy = group.and_then(|group| self.recruit(group, wave, &mut Random::new(0)).ok()).unwrap_or_default();
        usual(|dice| self.eval(&level.damage, &enemy, dice).unwrap_or(0).max(0))
    }

    /// The value of a formula about an enemy.
    pub(super) fn eval(&self, formula: &Formula, enemy: &Enemy, dice: &mut dyn Dice) -> Result<i64, EvalError> {
        let read = |var: &Var| match *var {
            Var::Name(name) if &*name == "wave" => Some(i64::from(enemy.wave) + 1),
            Var::Stat { actor, .. } | Var::Max { actor, .. } | Var::Status { actor, .. } if &*actor == "enemy" => {
                self.read_enemy(enemy, var)
            }
            _ => self.progress.read(self.project, var),
        };
        formula.eval(read, dice)
    }

    /// A stat or status of an enemy, whatever the formula calls that enemy.
    pub(super) fn read_enemy(&self, enemy: &Enemy, var: &Var) -> Option<i64> {
        Some(match *var {
            Var::Stat { stat, .. } if stat == health().symbol() => enemy.health,
            Var::Max { stat, .. } if stat == health().symbol() => enemy.most_health,
            Var::Stat { stat, .. } | Var::Max { stat, .. } => stat_of(self.project.get(enemy.monster)?, stat.into()),
            Var::Status { status, .. } => enemy.statuses.get(&status.into()).is_some().into(),
            _ => return None,
        })
    }
}

fn stat_of(monster: &Monster, stat: Name<of::Stat>) -> i64 {
    monster.stats.get(&stat).copied().unwrap_or(0).into()
}

/// The rounded mean of a few rolls, always with the same dice so that it holds still on screen.
fn usual(mut roll: impl FnMut(&mut Random) -> i64) -> i64 {
    const ROLLS: i128 = 16;
    let mut dice = Random::new(0);
    (((0..ROLLS).map(|_| i128::from(roll(&mut dice))).sum::<i128>() + ROLLS / 2) / ROLLS) as i64
}

/// The items of one kind that a crowd asks for, each looked up in the project once.
pub(super) struct Recent<'a, T> {
    project: &'a Project,
    found: FxHashMap<Id<T>, Option<&'a T>>,
}

impl<'a, T: Content> Recent<'a, T> {
    pub fn new(project: &'a Project) -> Self {
        Self { project, found: FxHashMap::default() }
    }

    pub fn get(&mut self, id: Id<T>) -> Option<&'a T> {
        *self.found.entry(id).or_insert_with(|| self.project.get(id))
    }
}
