//! The bot's advice, turned into what a player would press.

use super::menus::Action;
use super::{Setting, SiegeScene};
use crate::geometry::Direction;
use crate::play::{Button, Input};
use crate::siege::Order;

impl SiegeScene {
    /// The next input, given that no button is down.
    pub(super) fn bot_input(&self, setting: &Setting<'_>) -> Input {
        let press = |button| Input::of(&[button]);
        if self.ending.is_some() {
            return press(Button::Confirm);
        }
        let advice = self.defence.advice(setting.stage, 0);
        if let Some(offer) = self.offer(setting) {
            let row = offer.actions.iter().position(|&action| Some(action) == advice.map(Action::Order));
            return row.map_or(press(Button::Cancel), |row| self.menu.steer(row, Input::default()));
        }
        match advice {
            Some(Order::Build { at, .. } | Order::Upgrade { at }) => match setting.layout.middle(at) {
                _ if self.cursor == at => press(Button::Confirm),
                point if setting.layout.view.contains(point) => Input::click(point),
                _ => press(Direction::towards(self.cursor, at).into()),
            },
            _ if self.paused => press(Button::Menu),
            _ if !self.fast => press(Button::Kick),
            _ if self.defence.countdown.is_none() && self.defence.coming(setting.stage).is_some() => {
                press(Button::Punch)
            }
            _ => Input::default(),
        }
    }
}
