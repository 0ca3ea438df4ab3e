//! Drawing the field: the map, and the towers, enemies and shots on it.

use super::figures::{Figure, Wardrobe};
use super::{Focus, Setting, SiegeScene};
use crate::draw::{Picture, Style};
use crate::geometry::{Point, Rect, Size};
use crate::siege::Turret;
use crate::tiles::{MapPainter, Pass, draw_objects};
use crate::value::Color;

impl SiegeScene {
    pub(super) fn draw_field(&self, setting: &Setting<'_>, target: &mut Picture) {
        let Setting { ui, stage, layout } = setting;
        let (painter, clock) = (MapPainter::new(ui.project, stage.map), self.defence.clock);
        target.fill(layout.field(), stage.map.background);
        painter.draw(target, layout.camera, clock.into(), Pass::Below);
        draw_objects(ui.project, stage.map, target, layout.camera);
        self.draw_ground_marks(setting, target);

        let mut wardrobe = Wardrobe::new(setting);
        let mut figures = wardrobe.figures(&self.defence);
        figures.extend(self.ghost(&mut wardrobe));
        figures.sort_by_key(|figure| figure.foot.y);
        let bars: Vec<_> = figures.iter().filter_map(|figure| figure.draw(target).zip(figure.health)).collect();
        painter.draw(target, layout.camera, clock.into(), Pass::Above);
        bars.into_iter().for_each(|(head, health)| draw_bar(setting, target, head, health));
        self.draw_shots(&mut wardrobe, target);
        self.draw_sparks(setting, target);
        self.draw_cursor(setting, target);
        frame(setting, target);
    }

    /// The tower that the chosen row would build.
    fn ghost<'a>(&self, wardrobe: &mut Wardrobe<'a>) -> Option<Figure<'a>> {
        let is_building = self.focus == Focus::Site && self.defence.tower_at(self.cursor).is_none();
        let (tower, _) = self.previewed(wardrobe.setting).filter(|_| is_building)?;
        let figure = wardrobe.tower(&Turret { tower, at: self.cursor, ..Turret::default() }, 0)?;
        Some(Figure { style: Style { tint: Color::WHITE.with_alpha(170), ..Style::PLAIN }, ..figure })
    }

    fn draw_shots(&self, wardrobe: &mut Wardrobe<'_>, target: &mut Picture) {
        let Setting { stage, layout, .. } = wardrobe.setting;
        for shot in &self.defence.shots {
            let at = layout.point(shot.at) - Point::new(0, layout.tile.height / 4);
            let projectile = stage.level(shot.tower, shot.level).and_then(|level| level.projectile.as_ref());
            let sheet = projectile.filter(|_| layout.view.contains(at)).and_then(|it| wardrobe.sheet(it.sprite));
            if let Some((pose, sheet)) =
                sheet.and_then(|sheet| Some((sheet.pose("", self.defence.clock.into())?, sheet)))
            {
                let heading = Point::new(shot.aim.x, shot.aim.y) - Point::new(shot.at.x, shot.at.y);
                draw_turned(target, &sheet.picture, pose.area, at, heading);
            }
        }
    }
}

fn draw_bar(setting: &Setting<'_>, target: &mut Picture, head: Point, (health, most): (i64, i64)) {
    let (skin, width) = (setting.ui.skin, (setting.layout.tile.width * 3 / 4).max(6));
    let color = match health {
        _ if health > most / 2 => skin.good,
        _ if health > most / 4 => skin.accent,
        _ => skin.bad,
    };
    setting.ui.bar(target, Rect::new(head.x - width / 2, head.y.saturating_sub(3), width, 4), health, most, color);
}

/// Covers whatever reaches past a map that is smaller than the view, such as an enemy walking off its edge.
fn frame(setting: &Setting<'_>, target: &mut Picture) {
    let (ui, view) = (setting.ui, setting.layout.view);
    let Some(field) = setting.layout.field().intersect(view) else { return };
    let margins = [
        Rect { height: field.y, ..ui.screen },
        Rect { y: field.bottom(), ..ui.screen },
        Rect { width: field.x, ..ui.screen },
        Rect { x: field.right(), ..ui.screen },
    ];
    margins.into_iter().for_each(|margin| target.fill(margin, ui.skin.shade.with_alpha(255)));
    target.outline(field.shrink(-2), ui.skin.faint);
}

/// Draws part of a picture with its middle on `at`, turned so that its right side points along `heading`.
fn draw_turned(target: &mut Picture, picture: &Picture, area: Rect, at: Point, heading: Point) {
    let (cos, sin) = if heading == Point::default() { (1, 0) } else { (i64::from(heading.x), i64::from(heading.y)) };
    let length = (cos * cos).saturating_add(sin * sin).isqrt();
    let side = (area.width.max(area.height) * 3 / 2).min(256) & !1;
    let mut turned = Picture::new(Size::new(side, side));
    for (pixel, cell) in turned.pixels_mut().iter_mut().zip(Size::new(side, side).cells()) {
        // In half pixels from the middle, so that each pixel is sampled at its centre.
        let (x, y) = (i64::from(2 * cell.x + 1 - side), i64::from(2 * cell.y + 1 - side));
        let back = |along: i64, extent: i32| (along / length + i64::from(extent)).div_euclid(2) as i32;
        let source =
            area.corner() + Point::new(back(x * cos + y * sin, area.width), back(y * cos - x * sin, area.height));
        if area.contains(source) {
            *pixel = u32::from_le_bytes(picture.get(source).0);
        }
    }
    target.blit(&turned, turned.bounds(), at - Point::new(side / 2, side / 2));
}
