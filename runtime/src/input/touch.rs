//! Controls for several fingers at once. The game's own on-screen pad follows one pointer, which is too few for a duel.

use egui::{TouchId, TouchPhase};
use undercroft_engine::draw::{Align, Picture, Ui};
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::play::Button;

/// Each control's buttons, its sign, and its column and row. Negative ones count from the right and the bottom.
const CONTROLS: [(&[Button], &str, i32, i32); 12] = [
    (&[Button::Up, Button::Left], "↖", 0, -2),
    (&[Button::Up], "↑", 1, -2),
    (&[Button::Up, Button::Right], "↗", 2, -2),
    (&[Button::Left], "←", 0, -1),
    (&[Button::Down], "↓", 1, -1),
    (&[Button::Right], "→", 2, -1),
    (&[Button::Punch], "●", -3, -1),
    (&[Button::Kick], "▲", -2, -1),
    (&[Button::Special], "★", -1, -1),
    (&[Button::Confirm], "✓", -1, -2),
    (&[Button::Cancel], "✗", -2, -2),
    (&[Button::Menu], "≡", -1, -3),
];

/// Shown once a finger has touched the screen, while the scene asks for it.
#[derive(Default)]
pub struct TouchPad {
    /// The size of the screen, while the controls are on it.
    shown_on: Option<Size>,
    was_touched: bool,
    fingers: Vec<(TouchId, Point)>,
}

impl TouchPad {
    pub fn offer(&mut self, screen: Size, is_wanted: bool) {
        self.shown_on = (is_wanted && self.was_touched).then_some(screen);
    }

    pub(super) fn hear(&mut self, finger: TouchId, phase: TouchPhase, at: Option<Point>) {
        self.was_touched = true;
        self.fingers.retain(|(held, _)| *held != finger);
        self.fingers
            .extend(at.filter(|_| matches!(phase, TouchPhase::Start | TouchPhase::Move)).map(|at| (finger, at)));
    }

    pub(super) fn lift(&mut self) {
        self.fingers.clear();
    }

    pub(super) fn covers(&self, at: Point) -> bool {
        self.controls().any(|(_, _, area)| area.contains(at))
    }

    pub(super) fn buttons(&self) -> u16 {
        let pressed = self.controls().filter(|&(_, _, area)| self.is_pressed(area));
        pressed.flat_map(|(buttons, ..)| buttons).fold(0, |bits, button| bits | button.bit())
    }

    pub fn is_shown(&self) -> bool {
        self.shown_on.is_some()
    }

    pub fn draw(&self, ui: &Ui<'_>, target: &mut Picture) {
        for (_, sign, area) in self.controls() {
            let color = if self.is_pressed(area) { ui.skin.accent } else { ui.skin.text.with_alpha(170) };
            target.fill(area.shrink(2), ui.skin.shade.with_alpha(110));
            target.outline(area.shrink(2), color);
            ui.text(target, sign, area, Align::Center, color);
        }
    }

    fn is_pressed(&self, area: Rect) -> bool {
        self.fingers.iter().any(|&(_, at)| area.contains(at))
    }

    fn controls(&self) -> impl Iterator<Item = (&'static [Button], &'static str, Rect)> {
        self.shown_on.into_iter().flat_map(|Size { width, height }| {
            let side = (height / 7).min(width / 7);
            let place = move |index: i32, length: i32| index * side + if index < 0 { length } else { 0 };
            CONTROLS
                .map(|(buttons, sign, x, y)| (buttons, sign, Rect::new(place(x, width), place(y, height), side, side)))
        })
    }
}
