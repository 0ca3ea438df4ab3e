use std::fmt;

use crate::play::Button;
use crate::value::Table;
use crate::walk::{Shape, Walk};

/// The keys of both players.
#[derive(Clone, Debug, PartialEq, Eq, Walk)]
#[walk(fault = Keys::clash)]
pub struct Keys {
    /// The keys for each button of player one, who also has the mouse and the first gamepad.
    #[walk(default = player_one())]
    pub one: Bindings,
    /// The keys for each button of player two in a duel, who also has the second gamepad.
    #[walk(default = player_two())]
    pub two: Bindings,
}

/// One player's keys for each button.
pub type Bindings = Table<Button, Vec<KeyCode>>;

/// In a duel for two, player one has the left of the keyboard and player two the right.
fn player_one() -> Bindings {
    use KeyCode::*;
    Table(vec![
        (Button::Up, vec![Up, W]),
        (Button::Down, vec![Down, S]),
        (Button::Left, vec![Left, A]),
        (Button::Right, vec![Right, D]),
        (Button::Confirm, vec![Enter, Space, Z]),
        (Button::Cancel, vec![Escape, Backspace, X]),
        (Button::Menu, vec![Tab, E]),
        (Button::Map, vec![M]),
        (Button::Punch, vec![F]),
        (Button::Kick, vec![G]),
        (Button::Special, vec![R]),
    ])
}

fn player_two() -> Bindings {
    use KeyCode::*;
    Table(vec![
        (Button::Up, vec![I]),
        (Button::Down, vec![K]),
        (Button::Left, vec![J]),
        (Button::Right, vec![L]),
        (Button::Confirm, vec![Period]),
        (Button::Cancel, vec![Comma]),
        (Button::Punch, vec![O]),
        (Button::Kick, vec![P]),
        (Button::Special, vec![U]),
    ])
}

impl Keys {
    /// The buttons that a key presses, as one mask for each player.
    pub fn buttons(&self, key: KeyCode) -> [u16; 2] {
        [&self.one, &self.two].map(|bindings| {
            bindings.iter().filter(|(_, keys)| keys.contains(&key)).fold(0, |bits, (button, _)| bits | button.bit())
        })
    }

    /// The keys for a button of player 0 or 1.
    pub fn of(&self, player: usize, button: Button) -> &[KeyCode] {
        (if player == 0 { &self.one } else { &self.two }).get(&button).map_or(&[], Vec::as_slice)
    }

    /// Makes `key` the first key for a button of player 0 or 1. A button that had it gets the key that it replaces, so
    /// a player can't lose a button by rebinding another.
    pub fn rebind(&mut self, player: usize, button: Button, key: KeyCode) {
        let replaced = self.of(player, button).first().copied();
        for (_, keys) in self.one.0.iter_mut().chain(&mut self.two.0) {
            *keys = keys.iter().filter_map(|&held| if held == key { replaced } else { Some(held) }).collect();
        }
        let keys = (if player == 0 { &mut self.one } else { &mut self.two }).entry(button);
        match keys.first_mut() {
            Some(first) => *first = key,
            None => keys.push(key),
        }
    }

    fn clash(&self) -> Option<String> {
        let shared = self.one.iter().flat_map(|(_, keys)| keys).find(|&&key| self.buttons(key)[1] != 0)?;
        Some(format!("both players have the key {shared}"))
    }
}

/// A key, by its place on a US keyboard, so that W, A, S and D lie together in every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
#[rustfmt::skip]
pub enum KeyCode {
    Up, Down, Left, Right,
    Enter, Space, Escape, Backspace, Tab,
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Comma, Period, Slash, Semicolon, Quote, OpenBracket, CloseBracket, Backslash, Minus, Equals, Backtick,
    Insert, Delete, Home, End, PageUp, PageDown,
    ShiftLeft, ShiftRight, ControlLeft, ControlRight,
}

impl KeyCode {
    /// The key whose name in files this is.
    pub fn named(name: &str) -> Option<Self> {
        let mut key = Self::default();
        let Shape::Choice { variants, .. } = key.shape() else { return None };
        key.choose(variants.iter().position(|variant| variant.name == name)?);
        Some(key)
    }
}

impl fmt::Display for KeyCode {
    /// What is printed on the key.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Escape => "Esc",
            Self::Comma => ",",
            Self::Period => ".",
            Self::Slash => "/",
            Self::Semicolon => ";",
            Self::Quote => "'",
            Self::OpenBracket => "[",
            Self::CloseBracket => "]",
            Self::Backslash => "\\",
            Self::Minus => "-",
            Self::Equals => "=",
            Self::Backtick => "`",
            Self::PageUp => "Page Up",
            Self::PageDown => "Page Down",
            Self::ShiftLeft => "Left Shift",
            Self::ShiftRight => "Right Shift",
            Self::ControlLeft => "Left Ctrl",
            Self::ControlRight => "Right Ctrl",
            _ => self.shape().record().map_or("", |variant| variant.name.trim_start_matches("Num")),
        })
    }
}
