//! One player's input between two ticks.

use std::collections::VecDeque;

use undercroft_engine::geometry::Point;
use undercroft_engine::play::{Button, Input};

/// After a long stall, input older than this many ticks is forgotten rather than played late.
const BACKLOG: usize = 32;

/// Turns changes that come at any time into one [`Input`] a tick, losing no press and keeping their order.
#[derive(Debug, Default)]
pub struct Buffer {
    now: Input,
    /// The buttons whose last change no tick has seen.
    unseen: u16,
    /// Inputs that were overtaken before a tick saw them.
    waiting: VecDeque<Input>,
}

impl Buffer {
    /// Says which buttons are down now.
    pub fn hold(&mut self, buttons: u16) {
        let changed = buttons ^ self.now.buttons;
        if changed & self.unseen != 0 {
            self.set_aside();
        }
        self.unseen |= changed;
        self.now.buttons = buttons;
    }

    /// Says where the pointer is now. A click stays where it was made.
    pub fn point(&mut self, pointer: Option<Point>) {
        if pointer != self.now.pointer && self.unseen & Button::Click.bit() != 0 {
            self.set_aside();
        }
        self.now.pointer = pointer;
    }

    /// The input for the next tick.
    pub fn take(&mut self) -> Input {
        self.waiting.pop_front().unwrap_or_else(|| {
            self.unseen = 0;
            self.now
        })
    }

    fn set_aside(&mut self) {
        if self.waiting.len() == BACKLOG {
            self.waiting.pop_front();
        }
        self.waiting.push_back(self.now);
        self.unseen = 0;
    }
}
