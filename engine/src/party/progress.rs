use super::Member;
use crate::content::Item;
use crate::formula::Var;
use crate::project::Project;
use crate::value::{Id, Name, Table, of};
use crate::walk::Walk;

/// What the player has achieved, which every kind of scene shares.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Progress {
    /// The heroes, with the leader first.
    pub party: Vec<Member>,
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
            Var::Stat { stat, .. } | Var::Max { stat, .. } => self.party.first()?.stat(project, stat.into()).into(),
            Var::Status { .. } => 0,
        })
    }
}
