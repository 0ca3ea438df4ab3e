//! AI rows that can never fire, whoever the party is.

use crate::content::{AiRow, AiSkill, SkillTarget, health};
use crate::dice::Random;
use crate::formula::Var;
use crate::project::Project;

/// The greatest health for which a table is tried at every health.
const MOST_HEALTH_TRIED: i32 = 5000;

/// The rows of an AI table that can't fire in any battle, each with the reason.
///
/// Conditions on the user's own health are tried at every health up to `greatest`, if that is known. Any other
/// condition is taken to hold sometimes.
pub fn dead_rows(project: &Project, rows: &[AiRow<AiSkill>], greatest: Option<i32>) -> Vec<(usize, &'static str)> {
    let greatest = greatest.filter(|greatest| (1..=MOST_HEALTH_TRIED).contains(greatest));
    // The healths at which no row so far is sure to decide.
    let mut open: Vec<_> = (1..=greatest.unwrap_or(1)).collect();
    let mut dead = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let holds = |now: i32| {
            let read = |var: &Var| match *var {
                Var::Stat { actor, stat } if &*actor == "user" && stat == health().symbol() => {
                    greatest.map(|_| now.into())
                }
                Var::Max { actor, stat } if &*actor == "user" && stat == health().symbol() => greatest.map(i64::from),
                _ => None,
            };
            row.when.holds(read, &mut Random::new(0)).ok().filter(|_| row.when.tree().is_ok_and(|tree| !tree.rolls()))
        };
        if row.choose.is_empty() {
            dead.push((index, "it has nothing to choose"));
        } else if (1..=greatest.unwrap_or(1)).all(|now| holds(now) == Some(false)) {
            dead.push((index, "its condition never holds"));
        } else if open.iter().all(|&now| holds(now) == Some(false)) {
            dead.push((index, "the rows above it always decide first"));
        } else if row.choose.iter().any(|choice| is_always_ready(project, choice, rows)) {
            open.retain(|&now| holds(now) != Some(true));
        }
    }
    dead
}

fn is_always_ready(project: &Project, choice: &AiSkill, rows: &[AiRow<AiSkill>]) -> bool {
    let mut uses = rows.iter().flat_map(|row| &row.choose).filter(|other| other.skill == choice.skill);
    let is_free = project.get(choice.skill).is_some_and(|skill| {
        skill.cooldown == 0
            && skill.cost.is_empty()
            && skill.passive.is_none()
            && skill.target != SkillTarget::FallenAlly
    });
    choice.weight > 0 && is_free && uses.all(|other| other.cooldown == 0)
}
