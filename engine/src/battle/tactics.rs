//! How heroes play when nobody is at the keys.

use super::choice::Command;
use super::reading::About;
use super::rulebook::{Aim, Role};
use super::state::{FALLEN, HEALTH};
use super::turn::Turn;
use super::{Battle, Rulebook, Witness};
use crate::content::Tactics;
use crate::dice::Dice;
use crate::play::Fault;

/// The careful player's judgement, in thousandths of greatest health: who is in danger, what heal is worth a turn, and
/// how little the party and how much the monsters have left when it is time to run.
const DANGER: i64 = 400;
const WORTHWHILE: i64 = 150;
const HOPELESS: (i64, i64) = (200, 600);
/// How many turns of a status's damage it counts on.
const FORESIGHT: i32 = 3;

/// Dice that give the middle of a range and the likeliest choice, for looking ahead without using up any chance.
pub(super) struct Typical;

impl Dice for Typical {
    fn range(&mut self, low: i64, high: i64) -> i64 {
        low.midpoint(high.max(low))
    }

    fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        (0..weights.len()).filter(|&index| weights[index] > 0).min_by_key(|&index| std::cmp::Reverse(weights[index]))
    }
}

/// What a command would typically achieve. Earlier fields matter more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    wins: bool,
    rescue: i64,
    harm: i64,
    is_attack: bool,
    /// Among equals, finish off the weakest.
    focus: i64,
}

impl<D: Dice + ?Sized, W: Witness> Turn<'_, D, W> {
    #[inline]
    pub(super) fn by_tactics(&mut self, tactics: Tactics) -> Result<Option<Command>, Fault> {
        let chosen = match tactics {
            Tactics::Attack => None,
            Tactics::Careful => self.rules.careful(self.battle)?,
            Tactics::Random => self.at_random(),
            Tactics::Table => self.by_table()?,
        };
        Ok(chosen.or_else(|| self.attack()))
    }

    #[inline]
    fn attack(&mut self) -> Option<Command> {
        let action = self.rules.combatants[self.user].moves.first().filter(|action| action.role == Role::Attack)?;
        self.rules
            .is_ready(self.battle, self.user, action)
            .then(|| Command::new(0, self.aim(action.target, Aim::First)))
    }

    fn at_random(&mut self) -> Option<Command> {
        let (rules, user) = (self.rules, self.user);
        let moves = &rules.combatants[user].moves;
        let weights = moves.iter().map(|action| action.role != Role::Run && rules.is_ready(self.battle, user, action));
        let weights: Vec<_> = weights.map(u32::from).collect();
        let action = self.dice.weighted(&weights)?;
        Some(Command::new(action, self.aim(moves[action].target, Aim::Random)))
    }
}

impl Rulebook {
    /// Tries every command on a copy of the battle, by the rules themselves, and takes the best.
    pub(super) fn careful(&self, battle: &Battle) -> Result<Option<Command>, Fault> {
        let user = battle.turn();
        let (mut best, mut escape, mut after) = (None::<(Merit, Command)>, None, battle.clone());
        let moves = self.combatants[user].moves.iter().enumerate();
        for (index, action) in moves.filter(|(_, action)| self.is_ready(battle, user, action)) {
            if action.role == Role::Run {
                escape = Some(Command::new(index, user));
                continue;
            }
            let tries = if action.target.is_picked() { usize::MAX } else { 1 };
            for target in self.targets(battle, user, action.target).take(tries) {
                let command = Command::new(index, target);
                after.cells.copy_from_slice(&battle.cells);
                Turn { rules: self, battle: &mut after, user, dice: &mut Typical, witness: &mut (), is_thinned: false }
                    .perform(command)?;
                let merit = self.merit(battle, &after, command)?;
                if best.as_ref().is_none_or(|(best, _)| merit > *best) {
                    best = Some((merit, command));
                }
            }
        }
        let has_hope = best.as_ref().is_some_and(|(merit, _)| merit.wins || merit.rescue > 0)
            || self.party_health(battle) >= HOPELESS.0
            || self.share(battle, self.side(false)) <= HOPELESS.1;
        Ok(escape.filter(|_| !has_hope).or(best.map(|(_, command)| command)))
    }

    fn merit(&self, before: &Battle, after: &Battle, command: Command) -> Result<Merit, Fault> {
        let action = &self.combatants[before.turn()].moves[command.action];
        let endangered = || self.side(true).filter(|&who| self.share(before, [who]) < DANGER);
        let gains = endangered().map(|who| (who, self.share(after, [who]) - self.share(before, [who])));
        let gains = gains.filter(|&(who, gain)| gain >= WORTHWHILE || self.flags(before, who) & FALLEN != 0);
        let harm = self.standing(before, false).map(|who| self.harm(before, after, who)).sum::<Result<i64, _>>()?;
        // Items are kept for danger, and what costs something has to be clearly better than what is free.
        let harm = match action.role {
            Role::Item if endangered().next().is_none() => -1,
            _ if action.stock.is_some() || !action.cost.is_empty() => harm * 3 / 4,
            _ => harm,
        };
        Ok(Merit {
            wins: action.role != Role::Item && self.standing(after, false).next().is_none(),
            rescue: gains.map(|(_, gain)| gain).sum::<i64>() * if action.stock.is_some() { 1 } else { 2 },
            harm,
            is_attack: action.role == Role::Attack,
            focus: -i64::from(self.health(after, command.target)),
        })
    }

    /// The health that a monster lost, and will lose to new statuses. Felling it counts for half of its health more.
    fn harm(&self, before: &Battle, after: &Battle, who: usize) -> Result<i64, Fault> {
        let (monster, left) = (&self.combatants[who], i64::from(self.health(after, who)));
        let mut coming = 0_i64;
        for (status, rule) in self.statuses_of(after, who) {
            if before.cells[self.layout.status(who, status)] == 0 {
                let each = monster.status_damage[status].eval(self, after, About::pair(who, who), &mut Typical)?;
                let turns = if rule.turns == 0 { FORESIGHT } else { rule.turns.min(FORESIGHT) };
                coming = coming.saturating_add(each.saturating_mul(turns.into()));
            }
        }
        let felled = if left == 0 { monster.greatest[HEALTH] / 2 } else { 0 };
        Ok(i64::from(self.health(before, who)) - left + coming.clamp(0, left) + i64::from(felled))
    }
}
