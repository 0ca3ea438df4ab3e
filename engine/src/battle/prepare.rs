//! From content to a [`Rulebook`].

use super::entrant::Entrant;
use super::reading::Binder;
use super::resolve::Resolver;
use super::rulebook::{Combatant, Counter, Layout, StatusRule};
use super::state::{FALLEN, HEALTH, OPENING, ROUND};
use super::{Battle, Rulebook};
use crate::content::{Encounter, Key, Status, Tactics, health};
use crate::party::Progress;
use crate::play::Fault;
use crate::project::Project;
use crate::value::Id;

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
