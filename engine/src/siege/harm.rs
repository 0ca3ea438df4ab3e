//! What hits and statuses do to an enemy.

use super::towers::Shot;
use super::{Enemy, Stage};
use crate::content::TowerLevel;
use crate::dice::Dice;
use crate::play::Fault;

/// Lands a shot: its damage, changed by the monster's elements and then by its statuses, and then its ailments.
pub(super) fn strike(
    stage: &Stage<'_>,
    shot: &Shot,
    rules: &TowerLevel,
    enemy: &mut Enemy,
    dice: &mut dyn Dice,
) -> Result<(), Fault> {
    let monster = stage.monster(enemy.monster)?;
    let fault = |error| Fault::new(shot.tower.key(), format!("levels.{}.damage: {error}", shot.level));
    let damage = stage.eval(&rules.damage, enemy, dice).map_err(fault)?.max(0);
    let element = rules.element.and_then(|element| monster.elements.get(&element)).copied();
    let statuses = enemy.statuses.iter().filter_map(|&(status, _)| stage.project.get(status));
    let shares = element.into_iter().chain(statuses.map(|status| status.damage_taken));
    let damage = shares.fold(damage, |damage, share| damage.saturating_mul(share.max(0).into()) / 100);
    enemy.health = enemy.health.saturating_sub(damage);
    if damage > 0 {
        enemy.statuses.0.retain(|&(status, _)| !stage.project.get(status).is_some_and(|status| status.ends_when_hit));
    }
    for ailment in rules.ailments.iter().filter(|ailment| !monster.immune.contains(&ailment.status)) {
        if dice.chance(ailment.chance, 100) {
            let left = enemy.statuses.entry(ailment.status);
            *left = ailment.ticks.max(*left);
        }
    }
    Ok(())
}

/// Lets each of an enemy's statuses hurt or heal it for one turn.
pub(super) fn suffer(stage: &Stage<'_>, enemy: &mut Enemy, dice: &mut dyn Dice) -> Result<(), Fault> {
    for index in 0..enemy.statuses.0.len() {
        let (id, _) = enemy.statuses.0[index];
        let Some(status) = stage.project.get(id).filter(|_| enemy.health > 0) else { continue };
        let damage = status.damage.eval(|var| stage.read_enemy(enemy, var), dice);
        let damage = damage.map_err(|error| Fault::new(id.key(), format!("damage: {error}")))?;
        enemy.health = enemy.health.saturating_sub(damage).min(enemy.most_health);
    }
    Ok(())
}
