//! The rules: what one turn does.

use super::choice::Command;
use super::reading::{About, Bound};
use super::rulebook::{Effect, Move, Role};
use super::state::{FALLEN, GONE, HEALTH, percent};
use super::{Battle, Happening, Report, Rulebook, Witness};
use crate::content::{PassiveOn, SkillTarget};
use crate::dice::Dice;
use crate::play::Fault;
use crate::value::{Name, of};

/// One combatant's turn, while it is played.
pub(super) struct Turn<'a, D: ?Sized, W> {
    pub rules: &'a Rulebook,
    pub battle: &'a mut Battle,
    pub user: usize,
    pub dice: &'a mut D,
    pub witness: &'a mut W,
    /// Whether anyone fell or left, without which the battle can't have ended.
    pub is_thinned: bool,
}

impl<D: Dice + ?Sized, W: Witness> Turn<'_, D, W> {
    #[inline]
    pub fn tell(&mut self, who: usize, what: Happening) {
        self.witness.see(Report { who: who as u32, what });
    }

    #[inline(always)]
    pub fn eval(&mut self, formula: &Bound, about: About) -> Result<i64, Fault> {
        formula.eval(self.rules, self.battle, about, self.dice)
    }

    #[inline]
    pub fn perform(&mut self, command: Command) -> Result<(), Fault> {
        let (rules, user) = (self.rules, self.user);
        let action = &rules.combatants[user].moves[command.action];
        self.tell(user, Happening::Used { means: action.means, skill: action.skill });
        self.pay(action, command.cooldown);
        let reach = match action.target {
            SkillTarget::AllFoes | SkillTarget::AllAllies => {
                rules.side(rules.is_hero(user) != action.target.is_hostile())
            }
            SkillTarget::User => user..user + 1,
            _ => command.target..command.target + 1,
        };
        for target in reach {
            if action.target.is_picked() || rules.stands(self.battle, target) {
                self.affect(action, target)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn pay(&mut self, action: &Move, cooldown: u32) {
        for &(pool, cost) in &action.cost {
            let left = &mut self.battle.cells[self.rules.layout.pool(self.user, pool)];
            *left = left.saturating_sub(cost).max((pool == HEALTH).into());
        }
        if let Some(cell) = action.stock {
            self.battle.cells[cell] -= 1;
        }
        if let Some(cell) = action.rest {
            // One more, which the end of this turn takes off.
            self.battle.cells[cell] = (action.cooldown.max(cooldown).min(i32::MAX as u32) as i32).saturating_add(1);
        }
    }

    #[inline]
    fn affect(&mut self, action: &Move, target: usize) -> Result<(), Fault> {
        let about = About::pair(self.user, target);
        self.tell(target, Happening::Targeted);
        if self.eval(&action.hits, about)? == 0 {
            self.tell(target, if target == self.user { Happening::Failed } else { Happening::Missed });
            return Ok(());
        }
        for effect in &action.effects {
            let stands = self.rules.stands(self.battle, target);
            match *effect {
                Effect::Damage { ref amount, element, drain } if stands => {
                    let amount = self.eval(amount, about)?;
                    self.strike(action, target, amount, element, drain)?;
                }
                Effect::Restore { ref amount, pool } if stands || action.target == SkillTarget::FallenAlly => {
                    let amount = self.eval(amount, about)?;
                    self.restore(target, pool, amount);
                }
                Effect::Inflict { status, ref when } if stands => self.inflict(target, status, when)?,
                Effect::Cure { status } => self.cure(target, status),
                Effect::Flee if stands => self.flee(target),
                _ => {}
            }
        }
        Ok(())
    }

    #[inline]
    fn strike(
        &mut self,
        action: &Move,
        target: usize,
        amount: i64,
        element: Option<Name<of::Element>>,
        drain: i32,
    ) -> Result<(), Fault> {
        let (rules, user) = (self.rules, self.user);
        let deals = |on| on == PassiveOn::Dealing || (on == PassiveOn::Attack && action.role == Role::Attack);
        let mut amount = self.passives(About { user, target, damage: amount.max(0) }, deals)?;
        amount = self.passives(About { user: target, target: user, damage: amount }, |on| on == PassiveOn::Taking)?;
        let mut rates = rules.combatants[target].elements.iter();
        let rate = rates.find(|(known, _)| Some(*known) == element).map_or(100, |(_, rate)| *rate);
        let taken = rules.statuses_of(self.battle, target).map(|(_, status)| status.damage_taken);
        let amount = taken.fold(percent(amount, rate), percent).clamp(0, i32::MAX.into()) as i32;

        self.tell(target, Happening::Hurt { amount, rate });
        let lost = self.wound(target, amount);
        for (status, rule) in rules.statuses.iter().enumerate() {
            if rule.ends_when_hit && amount > 0 {
                self.cure(target, status);
            }
        }
        if drain > 0 && rules.stands(self.battle, user) {
            self.restore(user, HEALTH, percent(lost.into(), drain));
        }
        Ok(())
    }

    /// The damage of a blow after the passive skills of `about.user`.
    #[inline(always)]
    fn passives(&mut self, mut about: About, applies: impl Fn(PassiveOn) -> bool) -> Result<i64, Fault> {
        for passive in &self.rules.combatants[about.user].passives {
            if applies(passive.on) && self.eval(&passive.when, about)? != 0 {
                self.tell(about.user, Happening::Triggered { skill: passive.skill });
                about.damage = self.eval(&passive.damage, about)?.max(0);
            }
        }
        Ok(about.damage)
    }

    /// Takes health, and returns how much there was to take.
    #[inline]
    fn wound(&mut self, who: usize, amount: i32) -> i32 {
        let health = &mut self.battle.cells[self.rules.layout.pool(who, HEALTH)];
        let lost = amount.min(*health);
        *health -= lost;
        if *health == 0 {
            self.remove(who, FALLEN);
            self.tell(who, Happening::Fell);
        }
        lost
    }

    /// Takes someone out of the fight, and forgets what no longer matters, so that equal states are equal.
    fn remove(&mut self, who: usize, flag: i32) {
        let (layout, cells) = (&self.rules.layout, &mut self.battle.cells);
        cells[layout.flags(who)] |= flag;
        cells[layout.status(who, 0)..layout.flags(who + 1)].fill(0);
        self.rules.combatants[who].rests.iter().for_each(|&cell| cells[cell] = 0);
        self.is_thinned = true;
    }

    fn restore(&mut self, who: usize, pool: usize, amount: i64) {
        let layout = &self.rules.layout;
        let (cell, greatest) = (layout.pool(who, pool), self.rules.combatants[who].greatest[pool]);
        let before = self.battle.cells[cell];
        let amount = amount.clamp((-before).into(), (greatest - before).into()) as i32;
        self.tell(who, Happening::Restored { stat: layout.stats[pool], amount });
        if pool == HEALTH && amount < 0 {
            self.wound(who, -amount);
            return;
        }
        self.battle.cells[cell] += amount;
        if pool == HEALTH && amount > 0 {
            self.battle.cells[layout.flags(who)] &= !FALLEN;
        }
    }

    fn inflict(&mut self, who: usize, status: usize, when: &Bound) -> Result<(), Fault> {
        let rule = &self.rules.statuses[status];
        if self.rules.combatants[who].immune.contains(&status) {
            self.tell(who, Happening::Immune { status: rule.id });
        } else if self.eval(when, About::pair(self.user, who))? != 0 {
            // A status that one gives oneself starts with the next turn. It is below 0 until this one ends.
            let sign = if who == self.user { -1 } else { 1 };
            self.battle.cells[self.rules.layout.status(who, status)] = sign * rule.turns.max(1);
            self.tell(who, Happening::Afflicted { status: rule.id });
        }
        Ok(())
    }

    fn cure(&mut self, who: usize, status: usize) {
        if std::mem::take(&mut self.battle.cells[self.rules.layout.status(who, status)]) != 0 {
            self.tell(who, Happening::Recovered { status: self.rules.statuses[status].id });
        }
    }

    fn flee(&mut self, who: usize) {
        let rules = self.rules;
        let leaving = match rules.is_hero(who) {
            true if rules.can_run => rules.side(true),
            true => return self.tell(who, Happening::Failed),
            false => who..who + 1,
        };
        self.tell(who, Happening::Fled);
        leaving.for_each(|who| self.remove(who, GONE));
    }

    /// The end of the turn: statuses do their damage, and they and cooldowns count down.
    #[inline]
    pub fn wear_off(&mut self) -> Result<(), Fault> {
        for &cell in &self.rules.combatants[self.user].rests {
            self.battle.cells[cell] = (self.battle.cells[cell] - 1).max(0);
        }
        (0..self.rules.statuses.len()).try_for_each(|status| self.bear(status))
    }

    fn bear(&mut self, status: usize) -> Result<(), Fault> {
        let (rules, user) = (self.rules, self.user);
        let (rule, cell) = (&rules.statuses[status], rules.layout.status(user, status));
        if self.battle.cells[cell] <= 0 {
            self.battle.cells[cell] *= -1;
            return Ok(());
        }
        match self.eval(&rules.combatants[user].status_damage[status], About::pair(user, user))? {
            0 => {}
            healing @ ..0 => self.restore(user, HEALTH, healing.saturating_neg()),
            damage => {
                let amount = damage.min(i32::MAX.into()) as i32;
                self.tell(user, Happening::Suffered { status: rule.id, amount });
                self.wound(user, amount);
            }
        }
        match self.battle.cells[cell] {
            _ if rule.turns == 0 => {}
            ..=1 => self.cure(user, status),
            _ => self.battle.cells[cell] -= 1,
        }
        Ok(())
    }
}
