//! What may be done, and what an AI table does.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::reading::About;
use super::rulebook::{Aim, Move, Role};
use super::state::{FALLEN, GONE, HEALTH};
use super::turn::Turn;
use super::{Battle, Happening, Means, Rulebook, Witness};
use crate::content::{SkillTarget, Tactics};
use crate::dice::Dice;
use crate::play::Fault;
use crate::walk::Walk;

/// What a hero does if it is a hero's turn. Monsters follow their tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Orders {
    /// Nothing.
    Wait,
    /// What the player chose. If that can't be done, the hero waits.
    Use { means: Means, target: u32 },
    /// What the tactics choose.
    Follow { tactics: Tactics },
}

/// A move that is ready, and a target that it may have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Command {
    pub action: usize,
    /// Ignored unless the skill's target is picked.
    pub target: usize,
    /// The least number of turns that the move then rests.
    pub cooldown: u32,
}

impl Command {
    #[inline]
    pub fn new(action: usize, target: usize) -> Self {
        Self { action, target, cooldown: 0 }
    }
}

impl Rulebook {
    /// Everyone whom a skill of `user` can reach.
    #[inline]
    pub(super) fn targets(&self, battle: &Battle, user: usize, target: SkillTarget) -> impl Iterator<Item = usize> {
        let among = match target {
            SkillTarget::User => user..user + 1,
            _ => self.side(self.is_hero(user) != target.is_hostile()),
        };
        let wanted = if target == SkillTarget::FallenAlly { FALLEN } else { 0 };
        among.filter(move |&who| self.flags(battle, who) & (FALLEN | GONE) == wanted)
    }

    /// The one test of whether a move can be made now, for menus, tables and tactics alike.
    #[inline]
    pub(super) fn is_ready(&self, battle: &Battle, user: usize, action: &Move) -> bool {
        let can_pay = |&(pool, cost): &(usize, i32)| {
            battle.cells[self.layout.pool(user, pool)] - i32::from(pool == HEALTH) >= cost
        };
        action.rest.is_none_or(|cell| battle.cells[cell] == 0)
            && action.stock.is_none_or(|cell| battle.cells[cell] > 0)
            && action.cost.iter().all(can_pay)
            && (self.can_run || action.role != Role::Run)
            && self.targets(battle, user, action.target).next().is_some()
    }

    /// The command for what a player chose, if it is allowed.
    pub(super) fn command(&self, battle: &Battle, user: usize, means: Means, target: usize) -> Option<Command> {
        let mut moves = self.combatants.get(user)?.moves.iter().enumerate();
        let (index, action) = moves.find(|(_, action)| action.means == means && self.is_ready(battle, user, action))?;
        let is_reached = self.targets(battle, user, action.target).any(|who| who == target);
        (is_reached || !action.target.is_picked()).then_some(Command::new(index, target))
    }
}

impl<D: Dice + ?Sized, W: Witness> Turn<'_, D, W> {
    #[inline]
    pub(super) fn decide(&mut self, orders: Orders) -> Result<Option<Command>, Fault> {
        match orders {
            _ if !self.rules.is_hero(self.user) => self.by_table(),
            Orders::Wait => Ok(None),
            Orders::Use { means, target } => Ok(self.rules.command(self.battle, self.user, means, target as usize)),
            Orders::Follow { tactics } => self.by_tactics(tactics),
        }
    }

    #[inline]
    pub(super) fn by_table(&mut self) -> Result<Option<Command>, Fault> {
        let (rules, user) = (self.rules, self.user);
        let own = &rules.combatants[user];
        for (index, row) in own.ai.iter().enumerate() {
            if self.eval(&row.when, About::pair(user, user))? == 0 {
                continue;
            }
            let mut passed_over = 0;
            let chosen = if row.is_always_ready {
                self.dice.weighted(&row.weights)
            } else {
                let mut weights = SmallVec::<[u32; 16]>::from_slice(&row.weights);
                for (number, choice) in row.choices.iter().enumerate() {
                    if choice.action.is_none_or(|action| !rules.is_ready(self.battle, user, &own.moves[action])) {
                        weights[number] = 0;
                        passed_over |= 1_u32.unbounded_shl(number as u32);
                    }
                }
                self.dice.weighted(&weights)
            };
            let Some((number, choice)) = chosen.map(|number| (number, &row.choices[number])) else { continue };
            let Some(action) = choice.action else { continue };
            self.tell(user, Happening::Chose { row: index as u32, choice: number as u32, passed_over });
            let target = self.aim(own.moves[action].target, choice.aim);
            return Ok(Some(Command { action, target, cooldown: choice.cooldown }));
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn aim(&mut self, target: SkillTarget, aim: Aim) -> usize {
        let (rules, battle, user) = (self.rules, &*self.battle, self.user);
        let targets = || rules.targets(battle, user, target);
        let aimed = match aim {
            _ if !target.is_picked() => None,
            Aim::First => targets().next(),
            Aim::Random => match targets().count() {
                0 | 1 => targets().next(),
                count => targets().nth(self.dice.range(0, count as i64 - 1) as usize),
            },
            Aim::MostHurt => targets().min_by_key(|&who| rules.share(battle, [who])),
            Aim::Lowest(stat) => targets().min_by_key(|&who| rules.stat(battle, who, stat)),
            Aim::Highest(stat) => targets().min_by_key(|&who| Reverse(rules.stat(battle, who, stat))),
        };
        aimed.unwrap_or(user)
    }
}
