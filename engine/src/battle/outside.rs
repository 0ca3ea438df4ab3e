//! Skills and items between battles, by the same rules as in one.

use super::tactics::Typical;
use super::turn::Turn;
use super::{Battle, Means, Rulebook};
use crate::content::{Encounter, Key, Skill};
use crate::dice::Dice;
use crate::party::Progress;
use crate::play::Fault;
use crate::project::Project;

/// Whether hero number `user` can use a skill or item on hero number `target`, and it would do some good.
pub fn can_use_outside(project: &Project, progress: &Progress, user: usize, means: Means, target: usize) -> bool {
    matches!(rules_if_useful(project, progress, (user, means, target)), Ok(Some(_)))
}

/// Uses a skill or item from the party's menu, and pays for it. Where [`can_use_outside`] says no, nothing is spent and
/// the result is false.
pub fn use_outside(
    project: &Project,
    progress: &mut Progress,
    user: usize,
    means: Means,
    target: usize,
    dice: &mut dyn Dice,
) -> Result<bool, Fault> {
    let order = (user, means, target);
    let Some(rules) = rules_if_useful(project, progress, order)? else { return Ok(false) };
    if let Some(after) = perform(&rules, order, dice)? {
        rules.store(&after, project, progress);
    }
    Ok(true)
}

/// The user, the means and the target.
type Order = (usize, Means, usize);

/// The rules, if the order can be carried out and typically leaves someone better off.
fn rules_if_useful(project: &Project, progress: &Progress, order: Order) -> Result<Option<Rulebook>, Fault> {
    let skill = match order.1 {
        Means::Skill { skill } => Some(skill),
        Means::Item { item } => project.get(item).and_then(|item| item.skill),
    };
    if !skill.and_then(|id| project.get(id)).is_some_and(Skill::works_outside) {
        return Ok(None);
    }
    let rules = Rulebook::prepare(project, (Key::game(), &Encounter::default()), progress, None, Vec::new())?;
    let is_useful = perform(&rules, order, &mut Typical)?.is_some_and(|after| helps(&rules, &after));
    Ok(is_useful.then_some(rules))
}

fn perform(rules: &Rulebook, (user, means, target): Order, dice: &mut dyn Dice) -> Result<Option<Battle>, Fault> {
    let mut battle = rules.start().clone();
    // Whoever holds the bag doesn't matter, so a fallen hero's items are used by the first who stands.
    let is_item = matches!(means, Means::Item { .. });
    let user = rules
        .standing(&battle, true)
        .find(|&who| who == user)
        .or_else(|| rules.standing(&battle, true).find(|_| is_item));
    let Some((user, command)) = user.and_then(|user| Some((user, rules.command(&battle, user, means, target)?))) else {
        return Ok(None);
    };
    Turn { rules, battle: &mut battle, user, dice, witness: &mut (), is_thinned: false }.perform(command)?;
    Ok(Some(battle))
}

fn helps(rules: &Rulebook, after: &Battle) -> bool {
    let (layout, before) = (&rules.layout, rules.start());
    rules.side(true).any(|who| {
        (0..layout.pools).map(|pool| layout.pool(who, pool)).any(|cell| after.cells[cell] > before.cells[cell])
            || rules.statuses_of(before, who).any(|(status, _)| after.cells[layout.status(who, status)] == 0)
    })
}
