//! The input buffer, and reading moves from it.

use std::cmp::Reverse;

use crate::content::{Leniency, Move, Stance, Stick};
use crate::play::{Button, Input};
use crate::walk::Walk;

const ATTACKS: u16 = Button::Punch.bit() | Button::Kick.bit() | Button::Special.bit();

/// What one player did lately.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Buffer {
    /// The buttons of each tick, oldest first.
    history: Vec<u16>,
    /// The attack buttons that were last pressed, until they start a move or go stale.
    presses: u16,
    /// The ticks since then.
    waited: u32,
}

fn stick_of(buttons: u16, facing: i32) -> Stick {
    let held = |button: Button| i32::from(buttons & button.bit() != 0);
    Stick::from_axes((held(Button::Right) - held(Button::Left)) * facing, held(Button::Down) - held(Button::Up))
}

/// The input that holds a direction, for a fighter who faces right (1) or left (-1).
pub fn stick_input(stick: Stick, facing: i32) -> Input {
    let (forward, down) = stick.axes();
    let bit = |axis: i32, less: Button, more: Button| [less.bit(), 0, more.bit()][(axis.signum() + 1) as usize];
    Input {
        buttons: bit(forward * facing, Button::Left, Button::Right) | bit(down, Button::Up, Button::Down),
        pointer: None,
    }
}

/// The inputs, one a tick, that give a move's command.
pub fn command_inputs(attack: &Move, facing: i32) -> Vec<Input> {
    let mut sticks = Vec::new();
    for &stick in &attack.motion {
        if sticks.last() == Some(&stick) {
            sticks.push(Stick::Neutral);
        }
        sticks.push(stick);
    }
    if attack.stance == Stance::Crouching && sticks.last().is_none_or(|stick| stick.axes().1 <= 0) {
        sticks.push(Stick::Down);
    }
    let mut press = stick_input(sticks.pop().unwrap_or(Stick::Neutral), facing);
    press.buttons |= Button::from(attack.button).bit();
    sticks.into_iter().map(|stick| stick_input(stick, facing)).chain([press]).collect()
}

impl Buffer {
    /// While a hit stops the fight nothing goes stale, so that a cancel can be entered at leisure.
    pub fn record(&mut self, input: Input, leniency: &Leniency, is_frozen: bool) {
        let before = self.held();
        if !is_frozen || input.buttons != before {
            self.history.push(input.buttons);
        }
        let excess = self.history.len().saturating_sub(leniency.motion.clamp(1, 600) as usize);
        self.history.drain(..excess);
        self.waited = self.waited.saturating_add((!is_frozen).into());
        match input.buttons & !before & ATTACKS {
            0 if self.waited > leniency.button => self.presses = 0,
            0 => {}
            presses => (self.presses, self.waited) = (presses, 0),
        }
    }

    fn held(&self) -> u16 {
        self.history.last().copied().unwrap_or(0)
    }

    pub fn stick(&self, facing: i32) -> Stick {
        stick_of(self.held(), facing)
    }

    /// Takes the move that was asked for: the motion that ended last, then the longest, then the one that fits the
    /// stance best. So a motion that is done twice is not mistaken for another that hides in its middle.
    pub fn take<'a>(&mut self, moves: impl Iterator<Item = &'a Move>, stance: Stance, facing: i32) -> Option<&'a Move> {
        if self.presses == 0 {
            return None;
        }
        let mut sticks: Vec<_> = self.history.iter().map(|&buttons| stick_of(buttons, facing)).collect();
        sticks.dedup();
        let fits = |attack: &&Move| {
            self.presses & Button::from(attack.button).bit() != 0
                && (attack.stance == stance || (attack.stance, stance) == (Stance::Standing, Stance::Crouching))
        };
        let ranked = moves.filter(fits).filter_map(|attack| {
            Some((attack, (motion_end(&sticks, &attack.motion)?, attack.motion.len(), attack.stance == stance)))
        });
        let (attack, _) = ranked.min_by_key(|&(_, rank)| Reverse(rank))?;
        self.presses = 0;
        if !attack.motion.is_empty() {
            self.history = vec![self.held()];
        }
        Some(attack)
    }
}

/// How many of `sticks` had been given when `motion` was last completed. Stray directions in between do no harm.
fn motion_end(sticks: &[Stick], motion: &[Stick]) -> Option<usize> {
    let Some((last, rest)) = motion.split_last() else { return Some(0) };
    let end = sticks.iter().rposition(|stick| stick == last)?;
    let mut earlier = sticks[..end].iter().rev();
    rest.iter().rev().all(|wanted| earlier.any(|stick| stick == wanted)).then_some(end + 1)
}
