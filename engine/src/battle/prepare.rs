//! From content to a [`Rulebook`].

use super::reading::Binder;
use super::rulebook::{Aim, Choice, Combatant, Counter, Effect, Layout, Move, PassiveRule, Role, Row, StatusRule};
use super::state::{FALLEN, HEALTH, OPENING, ROUND};
use super::{Battle, Means, Rulebook};
use crate::content::{
    AiRow, AiSkill, Content, Encounter, Key, Monster, Skill, SkillAim, SkillEffect, SkillTarget, Status, Tactics,
    health,
};
use crate::party::{Member, Progress};
use crate::play::Fault;
use crate::project::Project;
use crate::value::{Id, Name, Table, of};

/// An item that a fight can't do without.
pub(super) fn need<T: Content>(project: &Project, id: Id<T>, by: Key) -> Result<&T, Fault> {
    project.get(id).ok_or_else(|| Fault::new(by, project.require(id.key()).err().unwrap_or_default()))
}

/// What heroes and monsters have in common, before any name is resolved.
struct Entrant<'a> {
    key: Key,
    greatest: Box<dyn Fn(Name<of::Stat>) -> i32 + 'a>,
    skills: Vec<(Role, Means, Id<Skill>, &'a Skill)>,
    ai: &'a [AiRow<AiSkill>],
    elements: &'a Table<Name<of::Element>, i32>,
    immune: &'a [Id<Status>],
}

impl<'a> Entrant<'a> {
    /// What `tactics` never use is left out, since it could only add states that make no difference.
    fn hero(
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

    fn monster(project: &'a Project, id: Id<Monster>, by: Key) -> Result<Self, Fault> {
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

    fn inflicts(&self) -> impl Iterator<Item = Id<Status>> {
        self.skills.iter().flat_map(|(.., skill)| &skill.effects).filter_map(|effect| match effect {
            SkillEffect::Inflict { status, .. } => Some(*status),
            _ => None,
        })
    }
}

impl Layout {
    fn new(project: &Project, mut statuses: Vec<Id<Status>>) -> Self {
        let declared = |spendable: bool| {
            let stats = project.game().stats.iter().filter(move |stat| stat.is_spendable() == spendable);
            stats.map(|stat| stat.id.name()).filter(|name| *name != health())
        };
        let mut stats: Vec<_> = [health()].into_iter().chain(declared(true)).collect();
        let pools = stats.len();
        stats.extend(declared(false));
        statuses.sort();
        statuses.dedup();
        statuses.retain(|id| project.get(*id).is_some());
        Self { stats, pools, stride: 1 + pools + statuses.len(), statuses }
    }

    fn stat_index(&self, name: Name<of::Stat>, by: Key) -> Result<usize, Fault> {
        let index = self.stats.iter().position(|stat| *stat == name);
        index.ok_or_else(|| Fault::new(by, format_args!("the game has no stat `{name}`")))
    }

    fn pool_index(&self, name: Name<of::Stat>, by: Key) -> Result<usize, Fault> {
        let index = Some(self.stat_index(name, by)?).filter(|index| *index < self.pools);
        index.ok_or_else(|| Fault::new(by, format_args!("`{name}` is not a spendable stat")))
    }

    pub fn status_index(&self, id: Id<Status>) -> Option<usize> {
        self.statuses.iter().position(|status| *status == id)
    }
}

impl StatusRule {
    fn new(id: Id<Status>, status: &Status, layout: &Layout) -> Self {
        Self {
            id,
            turns: status.turns.min(i32::MAX as u32) as i32,
            damage_taken: status.damage_taken,
            stops: status.stops,
            ends_when_hit: status.ends_when_hit,
            lingers: status.lingers,
            scale: layout.stats.iter().map(|stat| status.stats.get(stat).copied().unwrap_or(100)).collect(),
        }
    }
}

/// Resolves the names of one entrant.
struct Resolver<'a> {
    project: &'a Project,
    binder: Binder<'a>,
    counters: &'a mut Vec<Counter>,
    first_counter: usize,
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

    fn combatant(&mut self, entrant: &Entrant<'_>) -> Result<Combatant, Fault> {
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

impl Rulebook {
    /// The rules of an encounter, which `key` names in faults, for a party that plays by `tactics`.
    pub fn new(
        project: &Project,
        key: Key,
        encounter: &Encounter,
        progress: &Progress,
        tactics: Tactics,
    ) -> Result<Self, Fault> {
        let mut rules = Self::prepare(project, (key, encounter), progress, Some(tactics), Vec::new())?;
        let mut start = rules.start.clone();
        rules.settle(&mut start)?;
        rules.start = start;
        Ok(rules)
    }

    /// Rules whose start has yet to be settled. `statuses` are those already at work, besides the party's own.
    pub(super) fn prepare(
        project: &Project,
        (key, encounter): (Key, &Encounter),
        progress: &Progress,
        tactics: Option<Tactics>,
        mut statuses: Vec<Id<Status>>,
    ) -> Result<Self, Fault> {
        if progress.party.is_empty() {
            return Err(Fault::new(Key::game(), "the party has no hero to fight with"));
        }
        let heroes = progress.party.iter().map(|member| Entrant::hero(project, member, progress, tactics));
        let monsters = encounter.monsters.iter().map(|&id| Entrant::monster(project, id, key));
        let entrants: Vec<_> = heroes.chain(monsters).collect::<Result<_, _>>()?;
        statuses.extend(progress.party.iter().flat_map(|member| member.statuses.iter().map(|(id, _)| *id)));
        statuses.extend(entrants.iter().flat_map(Entrant::inflicts));
        let layout = Layout::new(project, statuses);
        let rule = |&id| Some(StatusRule::new(id, project.get(id)?, &layout));
        let statuses: Vec<_> = layout.statuses.iter().filter_map(rule).collect();

        let (mut combatants, mut counters) = (Vec::new(), Vec::new());
        let mut counts_rounds = tactics.is_none() || encounter.round_limit.is_some();
        for (user, entrant) in entrants.iter().enumerate() {
            let greatest: Vec<_> = layout.stats.iter().map(|&stat| (entrant.greatest)(stat)).collect();
            let binder = Binder { layout: &layout, statuses: &statuses, user, greatest: &greatest, reads_round: false };
            let first_counter = layout.flags(entrants.len());
            let mut resolver = Resolver { project, binder, counters: &mut counters, first_counter };
            combatants.push(resolver.combatant(entrant)?);
            counts_rounds |= resolver.binder.reads_round;
        }
        let mut rules = Self {
            order: fixed_order(&combatants),
            combatants,
            heroes: progress.party.len(),
            layout,
            statuses,
            counters,
            can_run: encounter.can_run,
            counts_rounds,
            round_limit: encounter.round_limit,
            start: Battle::default(),
        };
        rules.start = rules.opening(project, progress);
        Ok(rules)
    }

    /// The party as it is, and the monsters fresh.
    fn opening(&self, project: &Project, progress: &Progress) -> Battle {
        let layout = &self.layout;
        let mut cells = vec![0; layout.flags(self.combatants.len())];
        (cells[OPENING], cells[ROUND]) = (1, 1);
        for (who, combatant) in self.combatants.iter().enumerate() {
            let member = progress.party.get(who);
            for (pool, &stat) in layout.stats[..layout.pools].iter().enumerate() {
                cells[layout.pool(who, pool)] = member.map_or(combatant.greatest[pool], |it| it.stat(project, stat));
            }
            for &(id, turns) in member.iter().flat_map(|member| member.statuses.iter()) {
                layout.status_index(id).into_iter().for_each(|status| cells[layout.status(who, status)] = turns.max(1));
            }
            cells[layout.flags(who)] = if cells[layout.pool(who, HEALTH)] == 0 { FALLEN } else { 0 };
        }
        cells.extend(self.counters.iter().map(|counter| match *counter {
            Counter::Rest { .. } => 0,
            Counter::Stock(item) => progress.count(item).min(i32::MAX as u32) as i32,
        }));
        Battle { cells }
    }
}

fn fixed_order(combatants: &[Combatant]) -> Option<Vec<usize>> {
    let speeds: Vec<_> = combatants.iter().map(|combatant| combatant.speed.constant()).collect::<Option<_>>()?;
    let mut order: Vec<_> = (0..speeds.len()).collect();
    order.sort_by_key(|&who| std::cmp::Reverse(speeds[who]));
    Some(order)
}
