//! The state of a siege, and one tick of it.

use super::routes::Routes;
use super::stage::Recent;
use super::towers::Shot;
use super::waves::March;
use super::{Enemy, Route, Spot, Stage, Turret, harm};
use crate::content::Tower;
use crate::dice::Dice;
use crate::geometry::Cell;
use crate::play::{Fault, Outcome};
use crate::value::Id;
use crate::walk::Walk;

/// A siege under way, without its menus and effects.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Defence {
    /// The ticks played.
    pub clock: u32,
    pub lives: u32,
    pub gold: u32,
    /// The index of the wave that comes next.
    pub next_wave: u32,
    /// The ticks until it does, unless it waits to be called.
    pub countdown: Option<u32>,
    /// In the order of their appearance.
    pub enemies: Vec<Enemy>,
    pub towers: Vec<Turret>,
    /// How many enemies have been beaten.
    pub beaten: u32,
    /// How many enemies of each wave have got through.
    pub leaks: Vec<u32>,
    pub(super) appeared: u32,
    pub(super) marches: Vec<March>,
    pub(super) shots: Vec<Shot>,
    pub(super) routes: Routes,
}

/// Something that the rules did, for the scene to show and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    WaveBegan,
    Fired { tower: Id<Tower> },
    Landed { tower: Id<Tower>, level: u32, at: Spot },
    Beaten { at: Spot, gold: u32 },
    Leaked { at: Spot, lives: u32 },
}

impl Defence {
    pub fn new(stage: &Stage<'_>) -> Self {
        let siege = stage.siege;
        let skipped = (siege.first_wave as usize).min(siege.waves.len()).saturating_sub(1);
        let earned = siege.waves[..skipped].iter().map(|wave| stage.purse(wave)).fold(0, u32::saturating_add);
        let mut defence = Self {
            lives: siege.lives,
            gold: siege.gold.saturating_add(earned),
            next_wave: skipped as u32,
            countdown: siege.waves.get(skipped).filter(|_| !siege.waits).map(|wave| wave.rest),
            leaks: vec![0; siege.waves.len()],
            ..Self::default()
        };
        defence.reroute(&stage.field);
        defence
    }

    /// Plays one tick.
    pub fn step(&mut self, stage: &Stage<'_>, dice: &mut dyn Dice, told: &mut Vec<Happening>) -> Result<(), Fault> {
        if !self.routes.suit(&stage.field) {
            self.reroute(&stage.field);
        }
        self.clock = self.clock.saturating_add(1);
        self.advance(stage, told);
        self.muster(stage, dice, told)?;
        self.shoot(stage, dice, told)?;
        if self.clock.is_multiple_of(stage.siege.turn.max(1)) {
            self.enemies.iter_mut().try_for_each(|enemy| harm::suffer(stage, enemy, dice))?;
        }
        self.bury(stage, told);
        Ok(())
    }

    /// How it ended, once it has.
    pub fn outcome(&self, stage: &Stage<'_>) -> Option<Outcome> {
        if self.lives == 0 { Some(Outcome::Lost) } else { self.is_spent(stage).then_some(Outcome::Won) }
    }

    /// Whether every enemy has come and gone.
    pub(super) fn is_spent(&self, stage: &Stage<'_>) -> bool {
        self.coming(stage).is_none() && self.marches.is_empty() && self.enemies.is_empty()
    }

    /// The way from each of the field's entrances, round the towers that stand.
    pub fn routes<'a>(&'a self, stage: &Stage<'_>) -> &'a [Route] {
        self.routes.entering(&stage.field)
    }

    pub fn tower_at(&self, cell: Cell) -> Option<&Turret> {
        self.towers.iter().find(|turret| turret.at == cell)
    }

    /// Moves every enemy. One that reaches a dead end leaves the field and takes no life.
    fn advance(&mut self, stage: &Stage<'_>, told: &mut Vec<Happening>) {
        let (mut monsters, mut statuses) = (Recent::new(stage.project), Recent::new(stage.project));
        self.enemies.retain_mut(|enemy| {
            let (Some(monster), Some(route)) = (monsters.get(enemy.monster), self.routes.of(enemy)) else {
                return false;
            };
            let stride = enemy.haste(&mut statuses).saturating_mul(monster.pace.into());
            enemy.recover();
            let has_arrived = enemy.walk(&stage.field, route, stride);
            if has_arrived && route.gets_through {
                self.lives = self.lives.saturating_sub(monster.lives);
                self.leaks.resize(self.leaks.len().max(stage.siege.waves.len()), 0);
                self.leaks.get_mut(enemy.wave as usize).into_iter().for_each(|leaks| *leaks = leaks.saturating_add(1));
                told.push(Happening::Leaked { at: enemy.spot(&stage.field), lives: monster.lives });
            }
            !has_arrived
        });
    }

    fn bury(&mut self, stage: &Stage<'_>, told: &mut Vec<Happening>) {
        for enemy in self.enemies.extract_if(.., |enemy| enemy.health <= 0) {
            let gold = stage.project.get(enemy.monster).map_or(0, |monster| monster.gold);
            self.gold = self.gold.saturating_add(gold);
            self.beaten = self.beaten.saturating_add(1);
            told.push(Happening::Beaten { at: enemy.spot(&stage.field), gold });
        }
    }
}
