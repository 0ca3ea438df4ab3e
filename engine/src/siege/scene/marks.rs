//! What is drawn on the field to help the player: routes, ranges and the cursor.

use super::layout::Layout;
use super::{Focus, Setting, SiegeScene};
use crate::draw::Picture;
use crate::geometry::{Direction, Point, Rect, Size};
use crate::siege::{Refusal, Route};
use crate::value::Color;

impl SiegeScene {
    /// Shows the routes while there is time to study them, and as they would be round a tower about to be built.
    pub(super) fn draw_ground_marks(&self, setting: &Setting<'_>, target: &mut Picture) {
        let Setting { ui, stage, layout } = setting;
        if self.focus == Focus::Site && stage.field.is_lane(self.cursor) {
            draw_routes(
                layout,
                target,
                &self.defence.routes_round(&stage.field, self.cursor),
                self.age,
                ui.skin.accent,
            );
        } else if self.ending.is_none() && (self.paused || self.defence.enemies.is_empty()) {
            draw_routes(layout, target, self.defence.routes(stage), self.age, ui.skin.text);
        }
        let Some((tower, level)) = self.previewed(setting) else { return };
        let standing = self.defence.tower_at(self.cursor).map(|turret| turret.level).filter(|&now| now != level);
        for (level, color) in [(Some(level), ui.skin.accent), (standing, ui.skin.text)] {
            if let Some(level) = level.and_then(|level| stage.level(tower, level)) {
                draw_range(target, layout.middle(self.cursor), layout.extent(level.range), color);
            }
        }
    }

    pub(super) fn draw_cursor(&self, setting: &Setting<'_>, target: &mut Picture) {
        if self.ending.is_some() || self.pointed.is_some() || matches!(self.focus, Focus::Commands | Focus::Surrender) {
            return;
        }
        let skin = setting.ui.skin;
        let color = match self.site_refusal(setting) {
            None => skin.accent,
            Some(Refusal::Seals | Refusal::Occupied) => skin.bad,
            Some(_) => skin.text.with_alpha(150),
        };
        let area = setting.layout.cell(self.cursor).shrink(if (self.age / 20).is_multiple_of(2) { -1 } else { -2 });
        draw_corners(
            target,
            Rect::at(area.corner() + Point::new(1, 1), area.size()),
            skin.shade.with_alpha(color.0[3]),
        );
        draw_corners(target, area, color);
    }
}

fn draw_corners(target: &mut Picture, area: Rect, color: Color) {
    let arm = (area.width.min(area.height) / 3).max(2);
    for (x, arm_x) in [(area.x, area.x), (area.right() - 1, area.right() - arm)] {
        for (y, arm_y) in [(area.y, area.y), (area.bottom() - 1, area.bottom() - arm)] {
            target.fill(Rect::new(arm_x, y, arm, 1), color);
            target.fill(Rect::new(x, arm_y, 1, arm), color);
        }
    }
}

/// A chevron on each cell, with a pulse of light running down them.
fn draw_routes(layout: &Layout, target: &mut Picture, routes: &[Route], age: u32, color: Color) {
    for (pair, step) in routes.iter().flat_map(|route| route.cells.windows(2).zip(0_u32..)) {
        let (middle, way) = (layout.middle(pair[0]), Direction::towards(pair[0], pair[1]).offset());
        let behind = (age / 5 + 8 - step % 8) % 8;
        for across in (-3..=3_i32).filter(|_| layout.view.contains(middle)) {
            let ahead = 1 - across.abs();
            let at = middle + Point::new(way.x * ahead + way.y * across - 1, way.y * ahead + way.x * across - 1);
            let size = Size::new(1 + way.x.abs(), 1 + way.y.abs());
            target.fill(Rect::at(at, size), color.with_alpha(230 - 22 * behind as u8));
        }
    }
}

/// A tinted ellipse with a rim.
fn draw_range(target: &mut Picture, centre: Point, radius: Size, color: Color) {
    let (across, down) = (i64::from(radius.width), i64::from(radius.height.max(1)));
    let half_width = |y: i32| {
        let rise = 2 * (i64::from(y) - i64::from(centre.y)) + 1;
        (((4 * down * down - rise * rise).max(0) * 64).isqrt() * across / (16 * down)) as i32
    };
    for y in 0..target.size().height {
        let outer = half_width(y);
        let inner = half_width(y - 1).min(half_width(y + 1)).min(outer - 1).max(0);
        target.fill(Rect::new(centre.x - inner, y, 2 * inner, 1), color.with_alpha(50));
        for x in [centre.x - outer, centre.x + inner] {
            target.fill(Rect::new(x, y, outer - inner, 1), color.with_alpha(220));
        }
    }
}
