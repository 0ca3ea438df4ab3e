//! The content of one fight, with every name resolved.

use std::ops::Range;

use super::Battle;
use super::reading::Bound;
use crate::content::{Item, Key, PassiveOn, Skill, SkillTarget, Status};
use crate::value::{Id, Name, of};
use crate::walk::Walk;

/// What a turn is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Means {
    Skill { skill: Id<Skill> },
    Item { item: Id<Item> },
}

/// All that the rules need to know about one fight. Combatants, stats and statuses go by their index in it.
#[derive(Debug)]
pub struct Rulebook {
    /// The heroes, then the monsters.
    pub(super) combatants: Vec<Combatant>,
    pub(super) heroes: usize,
    pub(super) layout: Layout,
    pub(super) statuses: Vec<StatusRule>,
    /// What the cells after those of the last combatant count.
    pub(super) counters: Vec<Counter>,
    /// The order of turns, unless speeds can change.
    pub(super) order: Option<Vec<usize>>,
    pub(super) can_run: bool,
    /// A count that nothing reads would make each round a new state.
    pub(super) counts_rounds: bool,
    pub(super) round_limit: Option<u32>,
    pub(super) start: Battle,
}

/// Which stats and statuses a fight has. Each combatant has a cell of flags, one for each pool and one for each status.
#[derive(Debug)]
pub(super) struct Layout {
    /// The spendable ones first, and health before them.
    pub stats: Vec<Name<of::Stat>>,
    /// How many of the stats are spendable.
    pub pools: usize,
    /// Only those that someone has or can give.
    pub statuses: Vec<Id<Status>>,
    /// The cells of one combatant.
    pub stride: usize,
}

#[derive(Debug)]
pub(super) struct Combatant {
    /// The hero or monster.
    pub key: Key,
    pub greatest: Vec<i32>,
    pub speed: Bound,
    pub moves: Vec<Move>,
    pub ai: Vec<Row>,
    pub passives: Vec<PassiveRule>,
    pub elements: Vec<(Name<of::Element>, i32)>,
    pub immune: Vec<usize>,
    /// The damage of each status when this combatant bears it.
    pub status_damage: Vec<Bound>,
    /// The cells that count its cooldowns.
    pub rests: Vec<usize>,
}

/// The command under which a hero finds a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Attack,
    Skill,
    Item,
    Guard,
    Run,
}

/// A skill in the hands of one combatant.
#[derive(Debug)]
pub(super) struct Move {
    pub means: Means,
    pub skill: Id<Skill>,
    pub role: Role,
    pub target: SkillTarget,
    /// Pools and amounts.
    pub cost: Vec<(usize, i32)>,
    pub cooldown: u32,
    /// The cell that counts its cooldown.
    pub rest: Option<usize>,
    /// The cell that counts the item that it uses up.
    pub stock: Option<usize>,
    pub hits: Bound,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub(super) enum Effect {
    Damage { amount: Bound, element: Option<Name<of::Element>>, drain: i32 },
    Restore { amount: Bound, pool: usize },
    Inflict { status: usize, when: Bound },
    Cure { status: usize },
    Flee,
}

#[derive(Debug)]
pub(super) struct PassiveRule {
    pub skill: Id<Skill>,
    pub on: PassiveOn,
    pub when: Bound,
    pub damage: Bound,
}

#[derive(Debug)]
pub(super) struct StatusRule {
    pub id: Id<Status>,
    pub turns: i32,
    pub damage_taken: i32,
    pub stops: bool,
    pub ends_when_hit: bool,
    pub lingers: bool,
    /// A percentage for each stat.
    pub scale: Vec<i32>,
}

/// A row of an AI table.
#[derive(Debug)]
pub(super) struct Row {
    pub when: Bound,
    pub choices: Vec<Choice>,
    pub weights: Vec<u32>,
    /// Whether no choice can ever be passed over, which saves looking.
    pub is_always_ready: bool,
}

#[derive(Debug)]
pub(super) struct Choice {
    /// The index of the move, unless it is a skill that the hero has yet to learn.
    pub action: Option<usize>,
    pub aim: Aim,
    pub cooldown: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Aim {
    Random,
    First,
    MostHurt,
    Lowest(usize),
    Highest(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counter {
    Rest { who: usize, skill: Id<Skill> },
    Stock(Id<Item>),
}

impl Rulebook {
    /// The battle before its first turn.
    pub fn start(&self) -> &Battle {
        &self.start
    }

    /// The hero or monster with an index.
    pub fn key_of(&self, who: usize) -> Option<Key> {
        Some(self.combatants.get(who)?.key)
    }

    /// Whether a hero, monster, skill, status or consumable can come into play.
    pub fn uses(&self, key: Key) -> bool {
        let is_in_move = |action: &Move| {
            action.skill.key() == key || matches!(action.means, Means::Item { item } if item.key() == key)
        };
        self.layout.statuses.iter().any(|status| status.key() == key)
            || self.combatants.iter().any(|it| {
                it.key == key || it.moves.iter().any(is_in_move) || it.passives.iter().any(|it| it.skill.key() == key)
            })
    }

    #[inline]
    pub(super) fn is_hero(&self, who: usize) -> bool {
        who < self.heroes
    }

    /// The heroes, or the monsters.
    #[inline]
    pub(super) fn side(&self, heroes: bool) -> Range<usize> {
        if heroes { 0..self.heroes } else { self.heroes..self.combatants.len() }
    }
}
