//! A battle under way, by names rather than indices, so that it can be saved and outlives edits to the content.

use super::rulebook::Counter;
use super::state::{ACTED, FALLEN, GONE, HEALTH, ROUND};
use super::{Battle, Rulebook};
use crate::content::{Encounter, Skill, Status, Tactics};
use crate::party::Progress;
use crate::play::{Fault, need};
use crate::project::Project;
use crate::value::{Id, Name, Table, of};
use crate::walk::Walk;

/// All of a battle that [`Progress`] doesn't hold. That has the heroes' spendable stats and their items.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Snapshot {
    #[walk(default = 1)]
    round: i32,
    /// Empty before the first turn.
    combatants: Vec<Standing>,
}

#[derive(Clone, Debug, PartialEq, Walk)]
struct Standing {
    flags: i32,
    spent: Table<Name<of::Stat>, i32>,
    statuses: Table<Id<Status>, i32>,
    rests: Table<Id<Skill>, i32>,
}

impl Snapshot {
    pub fn of(rules: &Rulebook, battle: &Battle) -> Self {
        let layout = &rules.layout;
        let standing = |who: usize| {
            let spent = |pool| rules.combatants[who].greatest[pool] - battle.cells[layout.pool(who, pool)];
            let statuses = rules.statuses_of(battle, who);
            let rests = rules.combatants[who].moves.iter().filter_map(|it| Some((it.skill, battle.cells[it.rest?])));
            Standing {
                flags: rules.flags(battle, who),
                spent: (0..layout.pools).map(|pool| (layout.stats[pool], spent(pool))).collect(),
                statuses: statuses
                    .map(|(status, rule)| (rule.id, battle.cells[layout.status(who, status)].abs()))
                    .collect(),
                rests: rests.collect::<std::collections::BTreeMap<_, _>>().into_iter().collect(),
            }
        };
        Self { round: battle.cells[ROUND], combatants: (0..rules.combatants.len()).map(standing).collect() }
    }

    /// Whether a combatant has neither fallen nor left.
    pub fn stands(&self, who: usize) -> bool {
        self.combatants.get(who).is_none_or(|standing| standing.flags & (FALLEN | GONE) == 0)
    }

    /// The rules as the content now has them, and the battle by those rules.
    pub fn open(
        &self,
        project: &Project,
        encounter: Id<Encounter>,
        progress: &Progress,
        tactics: Option<Tactics>,
    ) -> Result<(Rulebook, Battle), Fault> {
        let at_work = self.combatants.iter().flat_map(|standing| standing.statuses.iter().map(|(id, _)| *id));
        let encounter = (encounter.key(), need(project, encounter, encounter.key())?);
        let rules = Rulebook::prepare(project, encounter, progress, tactics, at_work.collect())?;
        let mut battle = rules.start().clone();
        battle.cells[ROUND] = self.round;
        for (who, standing) in self.combatants.iter().take(rules.combatants.len()).enumerate() {
            standing.restore(&rules, &mut battle, who);
        }
        rules.settle(&mut battle)?;
        Ok((rules, battle))
    }
}

impl Standing {
    fn restore(&self, rules: &Rulebook, battle: &mut Battle, who: usize) {
        let (layout, combatant, cells) = (&rules.layout, &rules.combatants[who], &mut battle.cells);
        if !rules.is_hero(who) {
            for (pool, &greatest) in combatant.greatest[..layout.pools].iter().enumerate() {
                let spent = self.spent.get(&layout.stats[pool]).map_or(0, |spent| *spent.max(&0));
                cells[layout.pool(who, pool)] = (greatest - spent).max(0);
            }
            // Retuning a monster's health neither fells it nor revives it.
            let health = &mut cells[layout.pool(who, HEALTH)];
            *health = if self.flags & FALLEN != 0 { 0 } else { (*health).max(1).min(combatant.greatest[HEALTH]) };
        }
        let fallen = if cells[layout.pool(who, HEALTH)] == 0 { FALLEN } else { 0 };
        cells[layout.flags(who)] = self.flags & (ACTED | GONE) | fallen;
        for (status, id) in layout.statuses.iter().enumerate() {
            cells[layout.status(who, status)] = self.statuses.get(id).map_or(0, |turns| *turns.max(&0));
        }
        for (skill, cell) in combatant.moves.iter().filter_map(|action| Some((action.skill, action.rest?))) {
            cells[cell] = self.rests.get(&skill).map_or(0, |turns| *turns.max(&0));
        }
    }
}

impl Rulebook {
    /// Gives the party the stats, the lingering statuses and the items that it has in the battle.
    pub(super) fn store(&self, battle: &Battle, project: &Project, progress: &mut Progress) {
        let layout = &self.layout;
        for (who, member) in progress.party.iter_mut().take(self.heroes).enumerate() {
            for (pool, &stat) in layout.stats[..layout.pools].iter().enumerate() {
                member.set_stat(project, stat, battle.cells[layout.pool(who, pool)]);
            }
            if self.flags(battle, who) & GONE == 0 {
                let lingering = self.statuses_of(battle, who).filter(|(_, rule)| rule.lingers);
                let turns = |status| battle.cells[layout.status(who, status)].abs();
                member.statuses = lingering.map(|(status, rule)| (rule.id, turns(status))).collect();
            }
        }
        let first = layout.flags(self.combatants.len());
        for (cell, counter) in (first..).zip(&self.counters) {
            if let Counter::Stock(item) = *counter {
                (battle.cells[cell]..self.start.cells[cell]).for_each(|_| _ = progress.take(item));
            }
        }
    }
}
