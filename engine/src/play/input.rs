//! What a player does in one tick, whatever the device.

use crate::geometry::{Direction, Point, Rect};
use crate::walk::Walk;

/// One bit of an [`Input`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
pub enum Button {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Cancel,
    /// Opens the party's menu, or pauses.
    Menu,
    /// Opens the automap.
    Map,
    Punch,
    Kick,
    Special,
    /// The pointer's main button.
    Click,
}

impl Button {
    /// The buttons that keys can be bound to.
    pub const KEYED: [Self; 11] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Confirm,
        Self::Cancel,
        Self::Menu,
        Self::Map,
        Self::Punch,
        Self::Kick,
        Self::Special,
    ];

    pub const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl From<Direction> for Button {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Up,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
            Direction::Right => Self::Right,
        }
    }
}

/// One player's input for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Input {
    /// The bit of each [`Button`] that is down.
    pub buttons: u16,
    /// The pointer in game pixels, while it is over the game.
    pub pointer: Option<Point>,
}

impl Input {
    /// These buttons down, and no pointer.
    pub fn of(buttons: &[Button]) -> Self {
        Self { buttons: buttons.iter().fold(0, |bits, button| bits | button.bit()), pointer: None }
    }

    /// The pointer's button down at a point.
    pub fn click(at: Point) -> Self {
        Self { buttons: Button::Click.bit(), pointer: Some(at) }
    }

    /// This input, once `last` has let go of every button so that it counts as a press.
    pub fn after(self, last: Self) -> Self {
        if last.buttons == 0 { self } else { Self::default() }
    }

    pub fn has(self, button: Button) -> bool {
        self.buttons & button.bit() != 0
    }
}

/// One player's input in this tick and the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Pad {
    pub now: Input,
    pub before: Input,
    /// Ticks since the buttons last changed.
    pub steady: u32,
}

impl Pad {
    /// Ticks before a held button starts to repeat in menus, and between its repeats.
    const REPEAT: (u32, u32) = (20, 5);

    pub fn advance(&mut self, input: Input) {
        self.steady = if input.buttons == self.now.buttons { self.steady.saturating_add(1) } else { 0 };
        self.before = std::mem::replace(&mut self.now, input);
    }

    pub fn held(&self, button: Button) -> bool {
        self.now.has(button)
    }

    pub fn pressed(&self, button: Button) -> bool {
        self.now.has(button) && !self.before.has(button)
    }

    /// Whether the player has pressed anything that puts a message away.
    pub fn dismisses(&self) -> bool {
        [Button::Confirm, Button::Cancel, Button::Click].into_iter().any(|button| self.pressed(button))
    }

    pub fn hovers(&self, area: Rect) -> bool {
        self.now.pointer.is_some_and(|at| area.contains(at))
    }

    /// Pressed, or held long enough to count again, as a key repeats in a text.
    pub fn repeated(&self, button: Button) -> bool {
        let (delay, interval) = Self::REPEAT;
        self.pressed(button) || (self.held(button) && self.steady >= delay && self.steady.is_multiple_of(interval))
    }

    /// Where the pointer's button went down in this tick.
    pub fn clicked(&self) -> Option<Point> {
        self.now.pointer.filter(|_| self.pressed(Button::Click))
    }

    /// Where the pointer is, if it moved or clicked in this tick.
    pub fn pointed(&self) -> Option<Point> {
        self.now.pointer.filter(|_| self.now.pointer != self.before.pointer || self.pressed(Button::Click))
    }
}
