//! The direction pad with OK and Cancel, for players who only have a pointer.

use super::{Button, Input, Pad};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::{Direction, Point, Rect};
use crate::value::Color;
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
        let ink = plate(ui, target, area, pad.held(button) || pad.now.pointer.is_some_and(|at| area.contains(at)));
        match Direction::ALL.into_iter().find(|&way| button == way.into()) {
            Some(way) => {
                let (middle, ahead) = (area.corner() + Point::new(KEY / 2, KEY / 2), way.offset());
                arrow(target, middle + Point::new(ahead.x.min(0) + ahead.x, ahead.y.min(0) + ahead.y), way, ink);
            }
            None => ui.text(target, ui.tr(ui.words.menu.button(button)), area.shrink(2), Align::Center, ink),
        }
    }
}

/// Draws the face of a button, and returns the colour for its label.
pub(super) fn plate(ui: &Ui<'_>, target: &mut Picture, area: Rect, is_lit: bool) -> Color {
    let edge = if is_lit { ui.skin.accent } else { ui.skin.faint.with_alpha(190) };
    let Rect { x, y, width, height } = area;
    target.fill(area.shrink(1), ui.skin.shade.with_alpha(205));
    target.fill(Rect::new(x + 1, y + 1, width - 2, height / 2 - 1), edge.with_alpha(if is_lit { 60 } else { 28 }));
    for side in [Rect::new(x + 1, y, width - 2, 1), Rect::new(x, y + 1, 1, height - 2)] {
        target.fill(side, edge);
        let across = if side.height == 1 { Point::new(0, height - 1) } else { Point::new(width - 1, 0) };
        target.fill(Rect::at(side.corner() + across, side.size()), edge);
    }
    if is_lit { ui.skin.accent } else { ui.skin.text }
}

/// Draws a small triangle with its tip on a pixel.
pub fn arrow(target: &mut Picture, tip: Point, way: Direction, color: Color) {
    let back = way.opposite().offset();
    for row in 0..4 {
        let (middle, spread) =
            (tip + Point::new(back.x * row, back.y * row), Point::new(back.y.abs() * row, back.x.abs() * row));
        target.fill(Rect::new(middle.x - spread.x, middle.y - spread.y, 2 * spread.x + 1, 2 * spread.y + 1), color);
    }
}
