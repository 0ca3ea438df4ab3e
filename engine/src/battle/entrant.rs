//! What a hero or a monster brings to a fight.

use super::Means;
use super::rulebook::Role;
use crate::content::{AiRow, AiSkill, Key, Monster, Skill, SkillEffect, Status, Tactics};
use crate::party::{Member, Progress};
use crate::play::{Fault, need};
use crate::project::Project;
use crate::value::{Id, Name, Table, of};

/// What heroes and monsters have in common, before any name is resolved.
pub(super) struct Entrant<'a> {
    pub key: Key,
    pub greatest: Box<dyn Fn(Name<of::Stat>) -> i32 + 'a>,
    pub skills: Vec<(Role, Means, Id<Skill>, &'a Skill)>,
    pub ai: &'a [AiRow<AiSkill>],
    pub elements: &'a Table<Name<of::Element>, i32>,
    pub immune: &'a [Id<Status>],
}

impl<'a> Entrant<'a> {
    /// What `tactics` never use is left out, since it could only add states that make no difference.
    pub fn hero(
        project: &'a Project,
        member: &'a Member,
        progress: &Progress,
        tactics: Option<Tactics>,
    ) -> Result<Self, Fault> {
        let (key, hero) = (member.hero.key(), need(project, member.hero, Key::game())?);
        let settings = &project.game().battle;
        let mut skills = Vec::new();
        for (role, id) in [(Role::Attack, hero.attack), (Role::Guard, settings.guard), (Role::Run, settings.run)] {
            if let Some(skill) = id {
                let by = if role == Role::Attack { key } else { Key::game() };
                skills.push((role, Means::Skill { skill }, skill, need(project, skill, by)?));
            }
        }
        let known = member.skills(project).into_iter().map(|skill| (Role::Skill, Means::Skill { skill }, skill));
        let carried = progress
            .items
            .iter()
            .filter_map(|&(item, _)| Some((Role::Item, Means::Item { item }, project.get(item)?.skill?)));
        skills.extend(known.chain(carried).filter_map(|(role, means, id)| Some((role, means, id, project.get(id)?))));
        skills.retain(|(role, .., skill)| match skill.passive {
            Some(_) => *role == Role::Skill,
            None => tactics != Some(Tactics::Attack) || *role == Role::Attack,
        });
        let ai = if tactics == Some(Tactics::Table) { &hero.ai[..] } else { &[] };
        let greatest = Box::new(|stat| member.greatest(project, stat));
        Ok(Self { key, greatest, skills, ai, elements: &hero.elements, immune: &hero.immune })
    }

    pub fn monster(project: &'a Project, id: Id<Monster>, by: Key) -> Result<Self, Fault> {
        let (key, monster) = (id.key(), need(project, id, by)?);
        let chosen = monster.ai.iter().flat_map(|row| &row.choose).map(|choice| &choice.skill);
        let mut skills: Vec<(_, _, Id<Skill>, _)> = Vec::new();
        for &skill in chosen.chain(&monster.passives) {
            if skills.iter().all(|known| known.2 != skill) {
                skills.push((Role::Attack, Means::Skill { skill }, skill, need(project, skill, key)?));
            }
        }
        let greatest = Box::new(|stat| monster.stats.get(&stat).map_or(0, |value| *value.max(&0)));
        Ok(Self { key, greatest, skills, ai: &monster.ai, elements: &monster.elements, immune: &monster.immune })
    }

    pub fn inflicts(&self) -> impl Iterator<Item = Id<Status>> {
        self.skills.iter().flat_map(|(.., skill)| &skill.effects).filter_map(|effect| match effect {
            SkillEffect::Inflict { status, .. } => Some(*status),
            _ => None,
        })
    }
}
