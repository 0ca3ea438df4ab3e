//! Health bars, the timer and the banners.

use super::{Bout, Card, Phase};
use crate::content::DuelShow;
use crate::draw::{Picture, Ui};
use crate::geometry::Rect;
use crate::play::TICKS_PER_SECOND;
use crate::value::Color;
use crate::walk::Walk;

/// What a health bar shows, out of [`Gauge::FULL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub struct Gauge {
    #[walk(default = Gauge::FULL)]
    pub bar: i32,
    #[walk(default = Gauge::FULL)]
    pub trail: i32,
}

impl Gauge {
    /// Chosen so that a speed in %/s is the drop in one tick.
    pub const FULL: i32 = 100 * TICKS_PER_SECOND as i32;

    pub(super) fn follow(&mut self, health: i32, show: &DuelShow) {
        self.bar = health.max(self.bar.saturating_sub(show.bar_speed.max(1)));
        self.trail = self.bar.max(self.trail.saturating_sub(show.trail_speed.max(1)));
    }
}

const MARGIN: i32 = 12;
const BAR_HEIGHT: i32 = 13;
const TIMER_WIDTH: i32 = 44;

/// A rectangle laid out for the left side, as it lies for `side`.
pub(super) fn sided(ui: &Ui<'_>, side: usize, area: Rect) -> Rect {
    if side == 0 { area } else { Rect { x: ui.screen.width - area.right(), ..area } }
}

impl Bout {
    /// Draws both health bars and the timer.
    pub fn draw_hud(&self, card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture) {
        for side in 0..2 {
            self.draw_side(side, card, ui, target);
        }
        let plate = Rect::new((ui.screen.width - TIMER_WIDTH) / 2, MARGIN - 8, TIMER_WIDTH, 32);
        ui.window(target, plate);
        let color = if self.seconds() <= 10 { ui.skin.bad } else { ui.skin.text };
        ui.headline(target, &self.seconds().to_string(), plate.shrink(3), color, 2);
    }

    fn draw_side(&self, side: usize, card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture) {
        let (skin, gauge) = (ui.skin, self.gauges[side]);
        let frame = Rect::new(MARGIN, MARGIN, (ui.screen.width - TIMER_WIDTH) / 2 - MARGIN - 3, BAR_HEIGHT);
        let mut fill = |area, color| target.fill(sided(ui, side, area), color);
        fill(frame.shrink(-1), skin.shade);
        fill(frame, skin.text);
        fill(frame.shrink(1), skin.shade);
        let inner = frame.shrink(2);
        fill(inner, skin.faint.with_alpha(50));
        let is_alive = self.sides[side].health > 0;
        for (share, color) in [(gauge.trail, skin.bad), (gauge.bar, skin.accent)] {
            let width = (inner.width * share.clamp(0, Gauge::FULL) / Gauge::FULL).max(is_alive.into());
            let filled = Rect { x: inner.right() - width, width, ..inner };
            fill(filled, color);
            fill(Rect { y: filled.y + 1, height: 2, ..filled }, Color::WHITE.with_alpha(110));
            fill(Rect { y: filled.bottom() - 3, height: 3, ..filled }, Color::BLACK.with_alpha(45));
        }
        let needed = card.duel.rounds_to_win.min(9);
        for round in (0..needed).filter(|_| needed > 1) {
            let pip = Rect::new(frame.right() - 8 - 11 * round as i32, frame.bottom() + 4, 8, 8);
            fill(pip, skin.shade);
            fill(pip.shrink(1), if round < self.wins[side] { skin.accent } else { skin.faint.with_alpha(130) });
        }
        let name = ui.tr(&card.kits[side].fighter.name);
        let width = (ui.letters.width(name) + 10).min(frame.width * 2 / 3);
        let plate = sided(ui, side, Rect::new(frame.x - 1, frame.bottom() + 1, width, ui.line + 2));
        ui.tag(target, name, plate, skin.text);
        if let combo @ 2.. = self.sides[1 - side].combo {
            let line = ui.phrase(&ui.words.duel.combo, &[("number", &combo)]);
            let area = Rect::new(MARGIN, plate.bottom() + 12, ui.letters.width(&line) * 2 + 8, 2 * ui.line);
            ui.headline(target, &line, sided(ui, side, area), skin.accent, 2);
        }
    }

    /// Draws what opens and closes a round.
    pub(super) fn draw_banner(&self, card: &Card<'_>, ui: &Ui<'_>, target: &mut Picture) {
        let (words, show) = (&ui.words.duel, &card.duel.show);
        let (signal, is_knock_out) = (show.intro - show.intro / 3, self.sides.iter().any(|side| side.health == 0));
        let (line, color, age) = match self.phase {
            Phase::Intro if self.clock < signal => {
                (ui.phrase(&words.round, &[("number", &self.round)]), ui.skin.text, self.clock)
            }
            Phase::Intro => (ui.tr(&words.fight).to_owned(), ui.skin.accent, self.clock - signal),
            Phase::Outro if is_knock_out => (ui.tr(&words.knock_out).to_owned(), ui.skin.bad, self.clock),
            Phase::Outro => (ui.tr(&words.time_up).to_owned(), ui.skin.text, self.clock),
            Phase::Fighting => return,
        };
        // It lands from above its size in its first ticks.
        let scale = 4 + 3_u32.saturating_sub(age / 2) as i32;
        ui.headline(target, &line, Rect { height: ui.screen.height * 3 / 4, ..ui.screen }, color, scale);
    }
}
