//! Aiming, shooting and hitting.

use super::crowd::Crowd;
use super::stage::Recent;
use super::{Defence, Enemy, Happening, Spot, Stage, harm};
use crate::content::{Targeting, Tower, TowerLevel};
use crate::dice::Dice;
use crate::geometry::Cell;
use crate::play::Fault;
use crate::value::Id;
use crate::walk::Walk;

/// A tower that has been built.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
pub struct Turret {
    pub tower: Id<Tower>,
    pub at: Cell,
    /// From 0.
    pub level: u32,
    pub targeting: Targeting,
    /// All the gold spent on it.
    pub paid: u32,
    /// The tick of its last shot.
    pub fired_at: Option<u32>,
}

/// A shot on its way.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
pub(super) struct Shot {
    pub tower: Id<Tower>,
    pub level: u32,
    pub at: Spot,
    /// The number of the enemy that it follows.
    enemy: u32,
    /// Where that enemy was last seen.
    pub aim: Spot,
}

impl Shot {
    /// Flies for a tick, and says whether it has landed.
    fn fly(&mut self, level: &TowerLevel) -> bool {
        let way = u32::try_from(self.at.squared_distance(self.aim).isqrt()).unwrap_or(u32::MAX);
        let speed = level.projectile.as_ref().map_or(way, |projectile| projectile.speed.max(1));
        self.at = if speed >= way { self.aim } else { self.at.towards(self.aim, speed, way) };
        speed >= way
    }
}

impl Defence {
    /// Fires each tower that is loaded and has an enemy in range, then moves every shot.
    pub(super) fn shoot(
        &mut self,
        stage: &Stage<'_>,
        dice: &mut dyn Dice,
        told: &mut Vec<Happening>,
    ) -> Result<(), Fault> {
        let crowd =
            Crowd::new(&stage.field, if self.towers.is_empty() && self.shots.is_empty() { &[] } else { &self.enemies });
        let mut towers = Recent::<Tower>::new(stage.project);
        for index in 0..self.towers.len() {
            let Turret { tower, level, at, fired_at, targeting, .. } = self.towers[index];
            let Some(rules) = towers.get(tower).and_then(|tower| tower.levels.get(level as usize)) else { continue };
            if fired_at.is_some_and(|then| self.clock.saturating_sub(then) < rules.reload) {
                continue;
            }
            let at = stage.field.centre(at);
            if let Some(enemy) = self.target(stage, &crowd, at, rules.range, targeting) {
                self.shots.push(Shot { tower, level, at, enemy: self.enemies[enemy].number, aim: crowd.spot(enemy) });
                self.towers[index].fired_at = Some(self.clock);
                told.push(Happening::Fired { tower });
            }
        }
        for mut shot in std::mem::take(&mut self.shots) {
            let Some(rules) = towers.get(shot.tower).and_then(|tower| tower.levels.get(shot.level as usize)) else {
                continue;
            };
            let enemy = self.enemies.binary_search_by_key(&shot.enemy, |enemy| enemy.number).ok();
            shot.aim = enemy.map_or(shot.aim, |enemy| crowd.spot(enemy));
            if !shot.fly(rules) {
                self.shots.push(shot);
                continue;
            }
            told.push(Happening::Landed { tower: shot.tower, level: shot.level, at: shot.at });
            for victim in victims(&crowd, enemy, shot.at, rules.splash) {
                self.enemies[victim].hit_at = Some(self.clock);
                harm::strike(stage, &shot, rules, &mut self.enemies[victim], dice)?;
            }
        }
        Ok(())
    }

    /// The index of the enemy to shoot at. Among equals it is the one that appeared first.
    fn target(
        &self,
        stage: &Stage<'_>,
        crowd: &Crowd<'_>,
        from: Spot,
        range: u32,
        targeting: Targeting,
    ) -> Option<usize> {
        let way_left = |enemy: &Enemy| self.routes.of(enemy).map_or(0, |route| enemy.way_left(&stage.field, route));
        let mut best = None;
        crowd.within(from, range, |index| {
            let enemy = &self.enemies[index];
            let rank = match targeting {
                Targeting::First => way_left(enemy),
                Targeting::Last => -way_left(enemy),
                Targeting::Strongest => enemy.health.saturating_neg(),
                Targeting::Nearest => i64::try_from(crowd.spot(index).squared_distance(from)).unwrap_or(i64::MAX),
            };
            best = Some(best.map_or((rank, index), |best| (rank, index).min(best)));
        });
        best.map(|(_, index)| index)
    }
}

/// Those whom a shot hits, in the order of their appearance, which is the order in which their dice are rolled.
fn victims(crowd: &Crowd<'_>, target: Option<usize>, at: Spot, splash: u32) -> Vec<usize> {
    if splash == 0 {
        return Vec::from_iter(target);
    }
    let mut victims = Vec::new();
    crowd.within(at, splash, |index| victims.push(index));
    victims.sort_unstable();
    victims
}
