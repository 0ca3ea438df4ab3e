//! The direction pad with OK and Cancel, for players who only have a pointer.

use super::{Button, Input, Pad};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::{Direction, Point, Rect};
use crate::walk::Walk;

const MARGIN: i32 = 5;
const KEY: i32 = 18;
/// The room that the pad takes in each lower corner.
const CORNER: i32 = 3 * KEY + 2 * MARGIN;
/// On a narrower screen, windows lie above the pad and not between its halves.
const WIDE: i32 = 400;

/// The part of the screen that windows may cover.
pub fn room(ui: &Ui<'_>) -> Rect {
    let whole = ui.screen.shrink(MARGIN);
    match (ui.project.game().explore.pad, ui.screen.width >= WIDE) {
        (false, _) => whole,
        (true, true) => Rect { x: CORNER, width: ui.screen.width - 2 * CORNER, ..whole },
        (true, false) => Rect { height: ui.screen.height - CORNER - MARGIN, ..whole },
    }
}

/// Each key of the pad, if the game has one.
pub fn keys(ui: &Ui<'_>) -> impl Iterator<Item = (Button, Rect)> + use<> {
    let top = ui.screen.height - CORNER + MARGIN;
    let arrows = Direction::ALL.map(|way| {
        (way.into(), Rect::new(MARGIN + (way.offset().x + 1) * KEY, top + (way.offset().y + 1) * KEY, KEY, KEY))
    });
    let wide = |y| Rect::new(ui.screen.width - CORNER + MARGIN, y, 3 * KEY, 25);
    let all = arrows.into_iter().chain([(Button::Confirm, wide(top)), (Button::Cancel, wide(top + 3 * KEY - 25))]);
    all.take(if ui.project.game().explore.pad { usize::MAX } else { 0 })
}

/// What the pointer's button went down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub(super) enum Grip {
    Nothing,
    Pad,
    Game,
}

impl Grip {
    /// Turns a press on the pad into that of the button which it shows. A finger may slide from key to key, and
    /// never clicks what lies around them.
    pub fn translate(&mut self, ui: &Ui<'_>, is_shown: bool, input: Input) -> Input {
        let under = input.pointer.filter(|_| is_shown).and_then(|at| keys(ui).find(|(_, key)| key.contains(at)));
        *self = match *self {
            _ if !input.has(Button::Click) => Self::Nothing,
            Self::Nothing if under.is_some() => Self::Pad,
            Self::Nothing => Self::Game,
            held => held,
        };
        if *self != Self::Pad {
            return input;
        }
        Input {
            buttons: input.buttons & !Button::Click.bit() | under.map_or(0, |(button, _)| button.bit()),
            pointer: None,
        }
    }
}

pub(super) fn draw(ui: &Ui<'_>, pad: &Pad, target: &mut Picture) {
    for (button, area) in keys(ui) {
        let ink = ui.button(target, area, pad.held(button) || pad.hovers(area));
        match Direction::ALL.into_iter().find(|&way| button == way.into()) {
            Some(way) => {
                let ahead = way.offset();
                target.arrow(
                    area.middle() + Point::new(ahead.x.min(0) + ahead.x, ahead.y.min(0) + ahead.y),
                    way,
                    4,
                    ink,
                );
            }
            None => ui.text(target, ui.tr(ui.words.menu.button(button)), area.shrink(2), Align::Center, ink),
        }
    }
}
