//! Drawing the stage and everyone on it.

use super::{Action, Bout, Card, PIXEL, space};
use crate::draw::{Picture, Sheet, Style};
use crate::geometry::{Point, Rect};
use crate::value::Color;

/// What a box on a frame is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BoxKind {
    Body,
    Hurt,
    Hit,
}

impl BoxKind {
    pub const ALL: [Self; 3] = [Self::Body, Self::Hurt, Self::Hit];

    /// The colour in which tools show it.
    pub fn color(self) -> Color {
        Color::rgb([0x1fab4c, 0x2a86e8, 0xf03c3c][self as usize])
    }
}

/// Turns places on the stage into pixels of the screen.
#[derive(Clone, Copy)]
struct Camera {
    /// The pixel of the stage that is in the middle of the screen.
    x: i32,
    /// Where the middle of the stage's ground shows.
    origin: Point,
}

impl Camera {
    fn new(card: &Card<'_>, screen: Rect, looking_at: i32) -> Self {
        let slack = (space::length(card.duel.stage.width) / PIXEL - screen.width).max(0) / 2;
        let x = (looking_at / PIXEL).clamp(-slack, slack);
        Self { x, origin: Point::new(screen.width / 2 - x, screen.height.saturating_sub(card.duel.stage.ground)) }
    }

    fn point(self, place: Point) -> Point {
        self.origin + Point::new(place.x / PIXEL, place.y / PIXEL)
    }

    fn rect(self, area: Rect) -> Rect {
        let corner = self.point(area.corner());
        Rect::new(corner.x, corner.y, area.width / PIXEL, area.height / PIXEL)
    }
}

impl Card<'_> {
    /// Draws the backdrops as seen from `camera` pixels right of the stage's middle.
    pub(super) fn draw_backdrops(&self, target: &mut Picture, camera: i32) {
        let (stage, screen, skin) = (&self.duel.stage, target.bounds(), &self.project.game().skin);
        target.clear(skin.shade);
        target.fill(screen, skin.faint.with_alpha(70));
        target.fill(Rect { y: screen.height.saturating_sub(stage.ground), ..screen }, skin.shade.with_alpha(150));
        target.backdrops(self.project, &stage.backdrops, camera.into(), 100);
    }
}

impl Bout {
    fn camera(&self, card: &Card<'_>, target: &Picture) -> Camera {
        Camera::new(card, target.bounds(), self.sides[0].place.x.midpoint(self.sides[1].place.x))
    }

    /// Draws the stage, the fighters, their projectiles and the sparks.
    pub fn draw_stage(&self, card: &Card<'_>, target: &mut Picture) {
        let camera = self.camera(card, target);
        card.draw_backdrops(target, camera.x);
        for (side, kit) in self.sides.iter().zip(&card.kits) {
            let radius = (side.body(kit).width + side.place.y / 10) / PIXEL;
            target.shadow(camera.point(Point::new(side.place.x, 0)), radius.max(4), 70);
        }
        // Whoever attacks is in front, so that the blow can be seen.
        let front = usize::from(matches!(self.sides[1].action, Action::Attack { .. }));
        for side in [1 - front, front] {
            self.draw_fighter(side, card, camera, target);
        }
        for (shot, kit) in self.sides.iter().zip(&card.kits).filter_map(|(side, kit)| Some((side.shot?, kit))) {
            let sheet = shot.source(kit).and_then(|(_, missile)| Sheet::of(card.project, missile.sprite));
            if let Some(sheet) = sheet {
                let tick = u64::from(shot.age) % sheet.flourish_ticks().max(1);
                sheet.flourish(target, tick, camera.point(space::middle(shot.area)), shot.flies_left);
            }
        }
        for spark in &self.sparks {
            if let Some(sheet) = Sheet::of(card.project, spark.look) {
                sheet.flourish(target, spark.age.into(), camera.point(spark.place), spark.is_turned);
            }
        }
    }

    fn draw_fighter(&self, side: usize, card: &Card<'_>, camera: Camera, target: &mut Picture) {
        let (side, kit) = (&self.sides[side], &card.kits[side]);
        let reel = kit.reel(side.action);
        let is_struck = side.age == 0 && matches!(side.action, Action::Hit | Action::KnockedOut);
        let shake = if is_struck && self.freeze > 0 { [1, -1][self.freeze as usize / 2 % 2] } else { 0 };
        let at = camera.point(side.place) + Point::new(card.duel.show.shake.clamp(0, 16) * shake * side.facing(), 0);
        let flash = if is_struck { Color::WHITE.with_alpha(110) } else { Color::CLEAR };
        if let (_, Some(pose)) = side.shown(kit) {
            reel.sheet.draw(target, &pose, at, Style { flash, ..Style::PLAIN });
        }
        if let Some(clip) = reel.clip {
            reel.sheet.draw_effects(target, clip, side.age.into(), at, side.faces_left);
        }
    }

    /// Draws every box over [`Self::draw_stage`].
    pub fn draw_boxes(&self, card: &Card<'_>, target: &mut Picture) {
        let camera = self.camera(card, target);
        for kind in BoxKind::ALL {
            for (side, kit) in self.sides.iter().zip(&card.kits) {
                let shot = side.shot.filter(|_| kind == BoxKind::Hit).map(|shot| shot.area);
                for area in side.boxes(kit, kind).into_iter().chain(shot) {
                    target
                        .fill(camera.rect(area), kind.color().with_alpha(if kind == BoxKind::Hit { 110 } else { 36 }));
                    target.outline(camera.rect(area), kind.color());
                }
            }
        }
    }
}
