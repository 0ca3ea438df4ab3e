use super::Member;
use crate::content::{Hero, Item, Skill};
use crate::formula::Var;
use crate::project::Project;
use crate::value::{Id, Name, Table, of};
use crate::walk::Walk;

/// What the player has achieved, which every kind of scene shares.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Progress {
    /// The heroes, with the leader first.
    pub party: Vec<Member>,
    /// The heroes who have left, as they will be if they join again.
    pub away: Vec<Member>,
    /// The party's gold.
    pub gold: u32,
    /// What the party carries and doesn't wear, and how many of each.
    pub items: Table<Id<Item>, u32>,
    /// The flags that are on.
    pub flags: Vec<Name<of::Flag>>,
    /// The variables that have been set.
    pub variables: Table<Name<of::Variable>, i64>,
    /// The dungeon floor that the party is on, or 0.
    pub floor: u32,
}

impl Progress {
    /// The start of a new game.
    pub fn new(project: &Project) -> Self {
        let game = project.game();
        let party = game.party.iter().take(crate::limits::PARTY).map(|&hero| Member::new(project, hero)).collect();
        Self { party, gold: game.gold, items: game.items.clone(), ..Self::default() }
    }

    /// Drops what a saved game holds of heroes and items that the content no longer has.
    pub fn mend(&mut self, project: &Project) {
        let had_heroes = !self.party.is_empty();
        self.items.0.retain(|&(item, _)| project.get(item).is_some());
        self.party.retain(|member| project.get(member.hero).is_some());
        self.party.truncate(crate::limits::PARTY);
        if had_heroes && self.party.is_empty() {
            self.party = Self::new(project).party;
        }
        let mut unfit = Vec::new();
        for member in self.party.iter_mut().chain(&mut self.away) {
            let misfits =
                |&mut (slot, item): &mut (_, Id<Item>)| project.get(item).is_none_or(|item| item.slot != Some(slot));
            unfit.extend(member.equipment.0.extract_if(.., misfits).map(|(_, item)| item));
            member.taught.retain(|&skill| project.get(skill).is_some());
            member.statuses.0.retain(|&(status, _)| project.get(status).is_some());
        }
        unfit.into_iter().filter(|&item| project.get(item).is_some()).for_each(|item| self.give(item));
    }

    pub fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
    }

    /// Takes gold, as far as the party has it.
    pub fn pay(&mut self, gold: u32) {
        self.gold = self.gold.saturating_sub(gold);
    }

    pub fn set_flag(&mut self, flag: Name<of::Flag>, on: bool) {
        if !on {
            self.flags.retain(|other| *other != flag);
        } else if !self.flags.contains(&flag) {
            self.flags.push(flag);
        }
    }

    /// Revives, refills and cures the whole party.
    pub fn restore(&mut self) {
        self.party.iter_mut().for_each(Member::restore);
    }

    /// Adds a hero, unless they are there already or the party is full.
    pub fn join(&mut self, project: &Project, hero: Id<Hero>) -> bool {
        let has_room = self.party.len() < crate::limits::PARTY;
        let joins = has_room && project.get(hero).is_some() && self.party.iter().all(|member| member.hero != hero);
        if joins {
            let known = self.away.extract_if(.., |member| member.hero == hero).next();
            self.party.push(known.unwrap_or_else(|| Member::new(project, hero)));
        }
        joins
    }

    /// Takes a hero out of the party, unless they are its last.
    pub fn leave(&mut self, hero: Id<Hero>) -> bool {
        let index = self.party.iter().position(|member| member.hero == hero).filter(|_| self.party.len() > 1);
        self.away.extend(index.map(|index| self.party.remove(index)));
        index.is_some()
    }

    /// Teaches a skill to a hero of the party, or to its leader.
    pub fn teach(&mut self, hero: Option<Id<Hero>>, skill: Id<Skill>) {
        if let Some(member) = self.party.iter_mut().find(|member| hero.is_none_or(|hero| hero == member.hero)) {
            member.learn(skill);
        }
    }

    /// Has a member wear an item from the bag, into which goes what they wore before.
    pub fn wear(&mut self, project: &Project, member: usize, item: Id<Item>) {
        if member < self.party.len()
            && self.take(item)
            && let Some(old) = self.party[member].equip(project, item)
        {
            self.give(old);
        }
    }

    /// Moves what a member wears in a slot into the bag.
    pub fn take_off(&mut self, member: usize, slot: Name<of::Slot>) {
        if let Some(old) = self.party.get_mut(member).and_then(|member| member.unequip(slot)) {
            self.give(old);
        }
    }

    /// What is in the bag, and how many of each.
    pub fn carried<'a>(&'a self, project: &'a Project) -> impl Iterator<Item = (Id<Item>, &'a Item, u32)> {
        let held = self.items.iter().filter(|(_, count)| *count > 0);
        held.filter_map(|&(id, count)| Some((id, project.get(id)?, count)))
    }

    pub fn count(&self, item: Id<Item>) -> u32 {
        self.items.get(&item).copied().unwrap_or(0)
    }

    pub fn give(&mut self, item: Id<Item>) {
        let count = self.items.entry(item);
        *count = count.saturating_add(1);
    }

    /// Takes one, if the party has any.
    pub fn take(&mut self, item: Id<Item>) -> bool {
        let count = self.count(item);
        match count {
            0 | 1 => drop(self.items.take(&item)),
            _ => *self.items.entry(item) -= 1,
        }
        count > 0
    }

    /// The value of a name of [`crate::formula::PROGRESS`].
    pub fn read(&self, project: &Project, var: &Var) -> Option<i64> {
        Some(match *var {
            Var::Name(name) if &*name == "gold" => self.gold.into(),
            Var::Name(name) if &*name == "floor" => self.floor.into(),
            Var::Name(_) => return None,
            Var::Flag(flag) => self.flags.contains(&flag.into()).into(),
            Var::Variable(variable) => self.variables.get(&variable.into()).copied().unwrap_or(0),
            Var::Item(item) => self.count(item.into()).into(),
            Var::Member(hero) => self.party.iter().any(|member| member.hero == hero.into()).into(),
            Var::Stat { stat, .. } => self.party.first()?.stat(project, stat.into()).into(),
            Var::Max { stat, .. } => self.party.first()?.greatest(project, stat.into()).into(),
            Var::Status { status, .. } => self.party.first()?.statuses.get(&status.into()).is_some().into(),
        })
    }
}
