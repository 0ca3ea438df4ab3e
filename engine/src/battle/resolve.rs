//! From an entrant to a combatant, in whom every name is an index.

use super::Means;
use super::entrant::Entrant;
use super::reading::Binder;
use super::rulebook::{Aim, Choice, Combatant, Counter, Effect, Layout, Move, PassiveRule, Role, Row};
use crate::content::{AiRow, AiSkill, Key, Skill, SkillAim, SkillEffect, SkillTarget};
use crate::play::{Fault, need};
use crate::project::Project;
use crate::value::{Id, Name, of};

/// Resolves the names of one entrant.
pub(super) struct Resolver<'a> {
    pub project: &'a Project,
    pub binder: Binder<'a>,
    pub counters: &'a mut Vec<Counter>,
    pub first_counter: usize,
}

impl Resolver<'_> {
    fn counter(&mut self, counter: Counter) -> usize {
        let known = self.counters.iter().position(|known| *known == counter);
        self.first_counter
            + known.unwrap_or_else(|| {
                self.counters.push(counter);
                self.counters.len() - 1
            })
    }

    pub fn combatant(&mut self, entrant: &Entrant<'_>) -> Result<Combatant, Fault> {
        let (mut moves, mut passives) = (Vec::new(), Vec::new());
        for &(role, means, id, skill) in &entrant.skills {
            match &skill.passive {
                Some(passive) => passives.push(PassiveRule {
                    skill: id,
                    on: passive.on,
                    when: self.binder.condition(id.key(), &passive.when)?,
                    damage: self.binder.amount(id.key(), &passive.damage)?,
                }),
                None => moves.push(self.action(entrant, (role, means, id, skill))?),
            }
        }
        let (project, layout) = (self.project, self.binder.layout);
        let statuses = layout.statuses.iter().filter_map(|&id| Some((id, project.get(id)?)));
        let mut rests: Vec<_> = moves.iter().filter_map(|action| action.rest).collect();
        rests.sort_unstable();
        rests.dedup();
        Ok(Combatant {
            key: entrant.key,
            greatest: self.binder.greatest.to_vec(),
            speed: self.binder.amount(Key::game(), &project.game().battle.speed)?,
            ai: entrant.ai.iter().map(|row| self.row(entrant.key, row, &moves)).collect::<Result<_, _>>()?,
            elements: entrant.elements.0.clone(),
            immune: entrant.immune.iter().filter_map(|&id| layout.status_index(id)).collect(),
            status_damage: statuses
                .map(|(id, it)| self.binder.amount(id.key(), &it.damage))
                .collect::<Result<_, _>>()?,
            moves,
            passives,
            rests,
        })
    }

    fn action(&mut self, entrant: &Entrant<'_>, known: (Role, Means, Id<Skill>, &Skill)) -> Result<Move, Fault> {
        let ((role, means, id, skill), layout, who) = (known, self.binder.layout, self.binder.user);
        let mut choices = entrant.ai.iter().flat_map(|row| &row.choose);
        let rests = skill.cooldown > 0 || choices.any(|choice| choice.skill == id && choice.cooldown > 0);
        let item = if let Means::Item { item } = means { Some(item) } else { None };
        // An item is its own price.
        let cost = skill.cost.iter().filter(|_| item.is_none());
        let cost = cost.map(|&(stat, amount)| Ok((layout.pool_index(stat, id.key())?, amount.max(0))));
        let effects = skill.effects.iter().filter_map(|effect| self.effect(id.key(), effect).transpose());
        Ok(Move {
            means,
            skill: id,
            role,
            target: skill.target,
            effects: effects.collect::<Result<_, _>>()?,
            cost: cost.collect::<Result<_, Fault>>()?,
            cooldown: skill.cooldown,
            rest: rests.then(|| self.counter(Counter::Rest { who, skill: id })),
            stock: item.map(|item| self.counter(Counter::Stock(item))),
            hits: self.binder.condition(id.key(), &skill.hits)?,
        })
    }

    /// `None` for the cure of a status that nobody in this fight can have.
    fn effect(&mut self, key: Key, effect: &SkillEffect) -> Result<Option<Effect>, Fault> {
        let layout = self.binder.layout;
        Ok(match *effect {
            SkillEffect::Damage { ref amount, element, drain } => {
                Some(Effect::Damage { amount: self.binder.amount(key, amount)?, element, drain })
            }
            SkillEffect::Restore { ref amount, stat } => {
                Some(Effect::Restore { amount: self.binder.amount(key, amount)?, pool: layout.pool_index(stat, key)? })
            }
            SkillEffect::Inflict { status, ref when } => {
                need(self.project, status, key)?;
                let when = self.binder.condition(key, when)?;
                layout.status_index(status).map(|status| Effect::Inflict { status, when })
            }
            SkillEffect::Cure { status } => layout.status_index(status).map(|status| Effect::Cure { status }),
            SkillEffect::Flee => Some(Effect::Flee),
        })
    }

    fn row(&mut self, key: Key, row: &AiRow<AiSkill>, moves: &[Move]) -> Result<Row, Fault> {
        let layout = self.binder.layout;
        let choice = |choice: &AiSkill| {
            let aim = match choice.aim {
                SkillAim::Random => Aim::Random,
                SkillAim::First => Aim::First,
                SkillAim::MostHurt => Aim::MostHurt,
                SkillAim::Lowest { stat } => Aim::Lowest(layout.stat_index(stat, key)?),
                SkillAim::Highest { stat } => Aim::Highest(layout.stat_index(stat, key)?),
            };
            let action = moves.iter().position(|action| action.skill == choice.skill);
            Ok(Choice { action, aim, cooldown: choice.cooldown })
        };
        let choices: Vec<_> = row.choose.iter().map(choice).collect::<Result<_, Fault>>()?;
        let is_free = |action: &Move| {
            (action.rest, action.stock) == (None, None)
                && action.cost.is_empty()
                && action.target != SkillTarget::FallenAlly
                && action.role != Role::Run
        };
        Ok(Row {
            when: self.binder.condition(key, &row.when)?,
            weights: row.choose.iter().map(|choice| choice.weight).collect(),
            is_always_ready: choices.iter().all(|choice| choice.action.is_some_and(|index| is_free(&moves[index]))),
            choices,
        })
    }
}

impl Layout {
    fn stat_index(&self, name: Name<of::Stat>, by: Key) -> Result<usize, Fault> {
        let index = self.stats.iter().position(|stat| *stat == name);
        index.ok_or_else(|| Fault::new(by, format_args!("the game has no stat `{name}`")))
    }

    fn pool_index(&self, name: Name<of::Stat>, by: Key) -> Result<usize, Fault> {
        let index = Some(self.stat_index(name, by)?).filter(|index| *index < self.pools);
        index.ok_or_else(|| Fault::new(by, format_args!("`{name}` is not a spendable stat")))
    }
}
