//! The backdrop, where combatants stand on it, and what floats over them.

use super::{Mark, Phase, View};
use crate::battle::state::HEALTH;
use crate::draw::{Picture, Sheet, Ui};
use crate::geometry::{Direction, Point, Rect};
use crate::value::Color;

/// How far apart those of one side stand at most, and how far behind every other one stands.
const SPACING: Point = Point::new(76, 16);
/// The height that the bobbing cursor takes.
const CURSOR: i32 = 9;

impl View<'_> {
    /// Where a combatant's feet are. Each side stands in order from the left, as the cards and the cursor go.
    pub fn home(&self, who: usize) -> Point {
        let (screen, side) = (self.ui.screen, self.rules.side(self.rules.is_hero(who)));
        let (count, place) = (side.len() as i32, (who - side.start) as i32);
        let pitch = (screen.width * 44 / 100 / count).min(SPACING.x);
        let middle = screen.width / 2 - self.forward(who) * screen.width / 4;
        let depth = if count == 1 { 0 } else { SPACING.y / 4 - place % 2 * SPACING.y };
        let ground = screen.height * self.settings.ground.clamp(0, 100) / 100;
        Point::new(middle + (2 * place + 1 - count) * pitch / 2, ground + depth)
    }

    /// The way across the screen that a combatant faces.
    pub fn forward(&self, who: usize) -> i32 {
        if self.rules.is_hero(who) { 1 } else { -1 }
    }

    pub fn sheet(&self, who: usize) -> Option<Sheet<'_>> {
        Sheet::of(self.ui.project, self.identity(who)?.1)
    }

    /// Where a combatant's own pixels are, since a frame often has much empty room.
    pub fn body(&self, who: usize) -> Rect {
        let home = self.home(who);
        let painted = self.sheet(who).and_then(|sheet| {
            let pose = sheet.pose("idle", 0)?;
            Some(pose.place(sheet.inked(pose.area)?, home))
        });
        let plain = Rect::new(home.x - 16, home.y - 32, 32, 32);
        painted.and_then(|body| body.intersect(self.ui.screen)).unwrap_or(plain)
    }

    pub fn is_pointed_at(&self, who: usize, point: Point) -> bool {
        self.body(who).shrink(-2).contains(point) || (self.rules.is_hero(who) && self.card(who).contains(point))
    }

    /// What has lately happened to a combatant.
    pub fn marks(&self, who: usize) -> impl Iterator<Item = &Mark> {
        self.scene.marks.iter().filter(move |mark| mark.report.who as usize == who)
    }

    /// `whole` when something has just landed, falling to 0 as its time runs out.
    pub fn fading(&self, mark: &Mark, whole: i64) -> i64 {
        let life = i64::from(self.settings.numbers.max(1));
        whole * (life - i64::from(mark.age)).max(0) / life
    }

    pub fn draw_field(&self, target: &mut Picture) {
        self.draw_backdrop(target);
        let mut from_back: Vec<_> = (0..self.rules.combatants.len()).collect();
        from_back.sort_by_key(|&who| self.home(who).y);
        from_back.iter().for_each(|&who| _ = self.draw_combatant(target, who));
        self.draw_animations(target);
        for who in from_back {
            let body = self.body(who);
            if self.rules.stands(&self.battle, who) || self.is_aimed_at(who) {
                self.draw_plate(target, who, body);
            }
            self.draw_floaters(target, who, body);
        }
    }

    fn draw_backdrop(&self, target: &mut Picture) {
        let own = self.ui.project.get(self.scene.encounter).map(|it| &it.backdrop).filter(|layers| !layers.is_empty());
        target.backdrops(
            self.ui.project,
            own.unwrap_or(&self.settings.backdrop),
            self.scene.age.into(),
            self.settings.step,
        );
    }

    fn is_aimed_at(&self, who: usize) -> bool {
        matches!(&self.scene.phase, Phase::Choosing { prompt } if prompt.target(self) == Some(who))
    }

    /// Over a combatant's head: a monster's health, then statuses, then the cursor.
    fn draw_plate(&self, target: &mut Picture, who: usize, body: Rect) {
        let (ui, middle) = (self.ui, self.home(who).x);
        // Over a giant, all this would lie under the heroes' cards. So it comes down, with the statuses beside it.
        let highest = self.card(0).bottom() + CURSOR + ui.line + 6;
        let (mut top, is_giant) = ((body.y - 3).max(highest), body.y - 3 < highest + Ui::ICON);
        let gauge = self.gauge(who, HEALTH);
        let width = body.width.clamp(44, 72).max(ui.letters.width(&gauge) + 4);
        if !self.rules.is_hero(who) {
            top -= 6 + ui.line;
            let figures = Rect::new(middle - width / 2, top, width, ui.line);
            ui.tag(target, &gauge, figures, ui.skin.text);
            self.draw_bar(target, Rect { y: figures.bottom(), height: 6, ..figures }, who, HEALTH);
        }
        let statuses = self.rules.statuses_of(&self.battle, who);
        let icons: Vec<_> = statuses.filter_map(|(_, rule)| ui.project.get(rule.id)?.icon).collect();
        let length = icons.len() as i32 * Ui::ICON;
        top -= if is_giant || icons.is_empty() { 0 } else { Ui::ICON };
        let left = middle - if is_giant { width / 2 + 2 + length } else { length / 2 };
        for (&icon, place) in icons.iter().zip(0..) {
            ui.icon(target, icon, Rect::new(left + place * Ui::ICON, top, Ui::ICON, Ui::ICON));
        }
        let is_choosing = matches!(&self.scene.phase, Phase::Choosing { prompt } if prompt.aim.is_none());
        if self.is_aimed_at(who) || (is_choosing && self.battle.turn() == who) {
            let tip = Point::new(middle, top - 2 - (self.scene.age / 12 % 2) as i32 * 2);
            target.arrow(tip + Point::new(0, 2), Direction::Down, 8, ui.skin.shade);
            target.arrow(tip, Direction::Down, 5, ui.skin.accent);
        }
    }

    /// Numbers jump up from the middle of a body, and fade.
    fn draw_floaters(&self, target: &mut Picture, who: usize, body: Rect) {
        let mut y = body.y + body.height / 2;
        for (mark, (text, color, scale)) in self.marks(who).filter_map(|mark| Some((mark, self.floater(mark.report)?)))
        {
            let left = self.fading(mark, 100) as i32;
            let (rise, alpha) = (18 - 18 * left * left * left / 1_000_000, (left * 8).min(255) as u8);
            let within = Rect::new(self.home(who).x - 120, y - rise, 240, self.ui.line);
            self.ui.headline(target, &text, within, color.with_alpha(alpha), scale);
            y += self.ui.line * (scale + 1) / 2;
        }
    }

    /// Slats that open as the battle starts, and close as it ends.
    pub fn draw_transition(&self, target: &mut Picture) {
        const SLAT: i32 = 18;
        let (screen, length) = (self.ui.screen, i64::from(self.settings.transition.max(1)));
        let done = i64::from(self.scene.clock).min(length);
        let covered = match self.scene.phase {
            Phase::Opening => length - done,
            Phase::Closing(_) => done,
            _ => return,
        };
        for (y, row) in (0..screen.height).step_by(SLAT as usize).zip(0..) {
            let width = (i64::from(screen.width) * covered / length) as i32;
            let x = if row % 2 == 0 { 0 } else { screen.width - width };
            target.fill(Rect::new(x, y, width, SLAT), Color::BLACK);
        }
    }
}
