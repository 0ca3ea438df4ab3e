//! The rules: whose turn it is, and when a battle is over.

use super::reading::About;
use super::state::{ACTED, FALLEN, GONE, OPENING, ROUND};
use super::tactics::Typical;
use super::turn::Turn;
use super::{Battle, Happening, Orders, Rulebook, Witness};
use crate::dice::Dice;
use crate::play::{Fault, Outcome};

impl Rulebook {
    /// Plays the next turn of a battle that has not ended.
    #[inline]
    pub fn take_turn<D, W>(
        &self,
        battle: &mut Battle,
        orders: Orders,
        dice: &mut D,
        witness: &mut W,
    ) -> Result<(), Fault>
    where
        D: Dice + ?Sized,
        W: Witness,
    {
        let user = battle.turn();
        let mut turn = Turn { rules: self, battle, user, dice, witness, is_thinned: false };
        let stopping = self.statuses_of(turn.battle, user).find(|(_, status)| status.stops).map(|(_, it)| it.id);
        if let Some(status) = stopping {
            turn.tell(user, Happening::Stopped { status });
        } else if let Some(command) = turn.decide(orders)? {
            turn.perform(command)?;
        } else {
            turn.tell(user, Happening::Waited);
        }
        // A winning blow ends the battle before poison can undo it.
        if turn.is_thinned && self.judge(turn.battle) {
            return Ok(());
        }
        turn.wear_off()?;
        if turn.is_thinned && self.judge(turn.battle) {
            return Ok(());
        }
        battle.cells[self.layout.flags(user)] |= ACTED;
        battle.cells[OPENING] = 0;
        self.pass_turn(battle)
    }

    /// Works out whose turn it is in a battle that the rules didn't leave as it is.
    pub(super) fn settle(&self, battle: &mut Battle) -> Result<(), Fault> {
        if self.judge(battle) { Ok(()) } else { self.pass_turn(battle) }
    }

    /// Ends the battle if a side has nobody standing, and says whether it did.
    fn judge(&self, battle: &mut Battle) -> bool {
        let any = |heroes, flag| self.side(heroes).any(|who| self.flags(battle, who) & flag != 0);
        let outcome = match [true, false].map(|heroes| self.standing(battle, heroes).next().is_some()) {
            [true, true] => return false,
            [false, _] if any(true, GONE) => Outcome::Ran,
            [false, _] => Outcome::Lost,
            [true, false] if any(false, GONE) && !any(false, FALLEN) => Outcome::Fled,
            [true, false] => Outcome::Won,
        };
        battle.end(outcome);
        true
    }

    #[inline]
    fn pass_turn(&self, battle: &mut Battle) -> Result<(), Fault> {
        if let Some(next) = self.next_to_act(battle)? {
            battle.give_turn(next);
            return Ok(());
        }
        if self.round_limit.is_some_and(|limit| i64::from(battle.cells[ROUND]) >= limit.into()) {
            battle.end(Outcome::Draw);
            return Ok(());
        }
        (0..self.combatants.len()).for_each(|who| battle.cells[self.layout.flags(who)] &= !ACTED);
        battle.cells[OPENING] = 1;
        battle.cells[ROUND] = battle.cells[ROUND].saturating_add(self.counts_rounds.into());
        let first = self.next_to_act(battle)?;
        battle.give_turn(first.unwrap_or(0));
        Ok(())
    }

    /// The fastest of those who stand and have yet to act in this round.
    #[inline]
    fn next_to_act(&self, battle: &Battle) -> Result<Option<usize>, Fault> {
        match &self.order {
            Some(order) => Ok(order.iter().copied().find(|&who| self.flags(battle, who) == 0)),
            None => self.fastest(battle),
        }
    }

    fn fastest(&self, battle: &Battle) -> Result<Option<usize>, Fault> {
        let mut fastest = None;
        for who in (0..self.combatants.len()).filter(|&who| self.flags(battle, who) == 0) {
            let speed = self.combatants[who].speed.eval(self, battle, About::pair(who, who), &mut Typical)?;
            if fastest.is_none_or(|(_, best)| speed > best) {
                fastest = Some((who, speed));
            }
        }
        Ok(fastest.map(|(who, _)| who))
    }
}
