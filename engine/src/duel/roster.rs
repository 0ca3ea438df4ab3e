//! The screen on which fighters are chosen, and their lists of moves.

use super::hud::sided;
use super::{Action, Card, Kit};
use crate::content::{Move, Stance, Stick};
use crate::draw::{Align, Picture, Pose, Style, Ui};
use crate::geometry::{Point, Rect, Size};
use crate::value::Color;

const ARROW: i32 = 7;

/// The window of one side.
pub(super) fn panel(ui: &Ui<'_>, side: usize) -> Rect {
    let top = ui.screen.height / 7;
    sided(ui, side, Rect::new(ui.screen.width / 24, top, ui.screen.width * 2 / 5, ui.screen.height - top - 10))
}

/// The strip of a side's window that holds the fighter, with an arrow at either end.
pub(super) fn showcase(ui: &Ui<'_>, side: usize) -> Rect {
    let inner = panel(ui, side).shrink(Ui::PADDING);
    Rect { y: inner.y + ui.line, height: inner.height * 2 / 5, ..inner }
}

/// What the roster shows of one side.
pub(super) struct Seat {
    pub owner: String,
    pub is_choosing: bool,
    pub is_ready: bool,
}

pub(super) fn draw(card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture, seats: [Seat; 2], age: u32) {
    let (words, skin) = (&ui.words.duel, ui.skin);
    ui.headline(target, ui.tr(&words.choose), Rect { height: panel(ui, 0).y, ..ui.screen }, skin.accent, 2);
    for (side, (seat, kit)) in seats.iter().zip(&card.kits).enumerate() {
        let (inner, stand) = (ui.window(target, panel(ui, side)), showcase(ui, side));
        let heading = Rect { height: ui.line, ..inner };
        ui.text(target, &seat.owner, heading, Align::Left, if seat.is_choosing { skin.accent } else { skin.faint });
        if seat.is_ready {
            ui.text(target, ui.tr(&words.ready), heading, Align::Right, skin.good);
        }
        draw_fighter(kit, target, stand, side == 1, if seat.is_ready { Action::Win } else { Action::Idle }, age);
        if seat.is_choosing && card.duel.fighters().len() > 1 {
            let (y, bob) = (stand.y + stand.height / 2 - ARROW, (age / 16 % 2) as i32);
            draw_arrow(target, Stick::Back, Point::new(stand.x + 12 - bob, y), 2, skin.accent);
            draw_arrow(target, Stick::Forward, Point::new(stand.right() - 12 - 2 * ARROW + bob, y), 2, skin.accent);
        }
        let name = Rect { y: stand.bottom(), height: 2 * ui.line, ..inner };
        ui.headline(target, ui.tr(&kit.fighter.name), name, skin.text, 2);
        draw_moves(kit, ui, target, Rect { y: name.bottom(), height: inner.bottom() - name.bottom(), ..inner });
    }
    ui.headline(
        target,
        ui.tr(&words.versus),
        ui.screen.centered(panel(ui, 1).x - panel(ui, 0).right(), 40),
        skin.bad,
        3,
    );
}

/// Draws a fighter standing in a rectangle, shrunk if they would not fit.
pub(super) fn draw_fighter(kit: &Kit<'_>, target: &mut Picture, within: Rect, turn: bool, action: Action, age: u32) {
    let reel = kit.reel(action);
    let (_, Some(pose)) = reel.at(age.into()) else { return };
    let scale = pose.scale.min(within.height * 100 / pose.area.height.max(1));
    let feet = Point::new(within.x + within.width / 2, within.bottom() - 4);
    target.shadow(feet, within.height / 4, 70);
    reel.sheet.draw(target, &Pose { scale, ..pose }.turned(turn), feet, Style::PLAIN);
}

/// Lists as many of a fighter's moves as fit, those with a motion first.
pub(super) fn draw_moves(kit: &Kit<'_>, ui: &Ui<'_>, target: &mut Picture, within: Rect) {
    let mut moves: Vec<_> = kit.fighter.moves.iter().filter(|attack| !attack.label.is_empty()).collect();
    moves.sort_by_key(|attack| attack.motion.is_empty());
    for (row, attack) in (0..within.height / ui.line).zip(moves) {
        let line = Rect { y: within.y + row * ui.line, height: ui.line, ..within };
        let left = draw_command(attack, ui, target, line);
        ui.text(target, ui.tr(&attack.label), Rect { width: left - line.x, ..line }, Align::Left, ui.skin.text);
    }
}

/// Draws a move's command at the right of a line, and returns its left edge.
fn draw_command(attack: &Move, ui: &Ui<'_>, target: &mut Picture, line: Rect) -> i32 {
    let button = ui.tr(ui.words.duel.button(attack.button));
    ui.text(target, button, line, Align::Right, ui.skin.accent);
    let lead = match attack.stance {
        Stance::Standing => None,
        Stance::Crouching => Some(Stick::Down),
        Stance::Airborne => Some(Stick::Up),
    };
    let mut x = line.right() - ui.letters.width(button) - 2;
    for stick in lead.iter().chain(&attack.motion).rev() {
        x -= ARROW + 2;
        draw_arrow(target, *stick, Point::new(x, line.y + (line.height - ARROW) / 2), 1, ui.skin.accent);
    }
    x
}

/// Arrows are drawn rather than written, since a game's font need not have them.
fn draw_arrow(target: &mut Picture, stick: Stick, corner: Point, scale: i32, color: Color) {
    let (forward, down) = stick.axes();
    for cell in Size::new(ARROW, ARROW).cells() {
        let (x, y) = (cell.x - ARROW / 2, cell.y - ARROW / 2);
        let (along, across) = (x * forward + y * down, (x * down - y * forward).abs());
        let is_inked = match (forward * down != 0, stick == Stick::Neutral) {
            (_, true) => x.abs().max(y.abs()) <= 1,
            (true, _) => along >= 2 || (across <= 1 && along >= -4),
            (false, _) => {
                if along >= 0 {
                    along + across <= 3
                } else {
                    across <= 1
                }
            }
        };
        if is_inked {
            target.fill(Rect::new(corner.x + cell.x * scale, corner.y + cell.y * scale, scale, scale), color);
        }
    }
}
