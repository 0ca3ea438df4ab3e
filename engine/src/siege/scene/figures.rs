//! Drawing the field: the map, and the towers, enemies and shots on it.

use rustc_hash::FxHashMap;

use super::{Focus, Setting, SiegeScene};
use crate::content::{Monster, Sprite, Status};
use crate::draw::{Picture, Pose, Sheet, Style};
use crate::geometry::{Direction, Point, Rect, Size};
use crate::siege::stage::Recent;
use crate::siege::{Enemy, Turret};
use crate::tiles::{MapPainter, Pass, draw_objects};
use crate::value::{Color, Id, Look};

/// How long an enemy flashes after a hit.
const FLASH_TICKS: u32 = 4;
/// How far outside the view something may stand and still reach into it.
const OVERHANG: i32 = 96;

/// One picture standing on the field.
struct Figure<'a> {
    sheet: Sheet<'a>,
    pose: Pose,
    foot: Point,
    style: Style,
    /// An enemy's health and greatest health.
    health: Option<(i64, i64)>,
}

/// What an enemy's clip depends on: its monster and heading, its latest status, and whether it can't move.
type Bearing = (Id<Monster>, Direction, Option<Id<Status>>, bool);

/// Sheets and clips, each looked up once for a whole crowd.
struct Wardrobe<'a> {
    setting: &'a Setting<'a>,
    sheets: FxHashMap<Look, Option<Sheet<'a>>>,
    clips: FxHashMap<Bearing, Option<(Sheet<'a>, &'a str)>>,
    statuses: Recent<'a, Status>,
}

impl SiegeScene {
    pub(super) fn draw_field(&self, setting: &Setting<'_>, target: &mut Picture) {
        let Setting { ui, stage, layout } = setting;
        let (painter, clock) = (MapPainter::new(ui.project, stage.map), self.defence.clock);
        target.fill(layout.field(), stage.map.background);
        painter.draw(target, layout.camera, clock.into(), Pass::Below);
        draw_objects(ui.project, stage.map, target, layout.camera);
        self.draw_ground_marks(setting, target);

        let mut wardrobe = Wardrobe::new(setting);
        let mut figures: Vec<_> =
            self.defence.towers.iter().filter_map(|turret| wardrobe.tower(turret, clock)).collect();
        figures.extend(self.ghost(&mut wardrobe));
        figures.extend(self.defence.enemies.iter().filter_map(|enemy| wardrobe.enemy(enemy, clock)));
        figures.sort_by_key(|figure| figure.foot.y);
        for Figure { sheet, pose, foot, style, .. } in &figures {
            sheet.draw(target, pose, *foot, *style);
        }
        painter.draw(target, layout.camera, clock.into(), Pass::Above);
        figures.iter().for_each(|figure| figure.draw_bar(setting, target));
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

impl<'a> Wardrobe<'a> {
    fn new(setting: &'a Setting<'a>) -> Self {
        Self {
            setting,
            sheets: FxHashMap::default(),
            clips: FxHashMap::default(),
            statuses: Recent::new(setting.ui.project),
        }
    }

    fn sheet(&mut self, look: Look) -> Option<Sheet<'a>> {
        self.sheets.entry(look).or_insert_with(|| Sheet::of(self.setting.ui.project, look)).clone()
    }

    fn in_view(&self, foot: Point) -> Option<Point> {
        self.setting.layout.view.shrink(-OVERHANG).contains(foot).then_some(foot)
    }

    fn tower(&mut self, turret: &Turret, clock: u32) -> Option<Figure<'a>> {
        let cell = self.setting.layout.cell(turret.at);
        let foot = self.in_view(cell.corner() + Point::new(cell.width / 2, cell.height))?;
        let sheet = self.sheet(self.setting.stage.level(turret.tower, turret.level)?.sprite)?;
        let firing = sheet.sprite.clips.iter().find(|clip| &*clip.name == "fire");
        let since = turret.fired_at.map(|then| u64::from(clock.saturating_sub(then)));
        let pose = match since.filter(|&since| firing.is_some_and(|clip| since < clip.duration())) {
            Some(since) => sheet.pose("fire", since),
            None => sheet.pose("idle", clock.into()),
        }?;
        Some(Figure { sheet, pose, foot, style: Style::PLAIN, health: None })
    }

    fn enemy(&mut self, enemy: &Enemy, clock: u32) -> Option<Figure<'a>> {
        let Setting { ui, stage, layout } = self.setting;
        let foot = self.in_view(layout.point(enemy.spot(&stage.field)) + Point::new(0, layout.tile.height * 5 / 16))?;
        let status = enemy.statuses.0.last().map(|&(status, _)| status);
        let bearing = (enemy.monster, enemy.heading(), status, enemy.haste(&mut self.statuses) == 0);
        let dress = || {
            let monster = ui.project.get(enemy.monster)?;
            let sheet = Sheet::of(ui.project, monster.walker.unwrap_or(monster.sprite))?;
            let clip = clip_for(sheet.sprite, bearing);
            Some((sheet, clip))
        };
        let (sheet, clip) = self.clips.entry(bearing).or_insert_with(dress).clone()?;
        // Out of step with each other, or a file of them would look like one picture repeated.
        let pose = sheet.pose(clip, u64::from(clock) + u64::from(enemy.number) * 7).or_else(|| sheet.pose(clip, 0))?;
        let tint = status.and_then(|status| self.statuses.get(status)).map_or(Color::WHITE, |status| status.tint);
        let is_flashing = enemy.hit_at.is_some_and(|then| clock.saturating_sub(then) < FLASH_TICKS);
        let flash = if is_flashing { Color::WHITE.with_alpha(150) } else { Color::CLEAR };
        let style = Style { tint, flash, ..Style::PLAIN };
        Some(Figure { sheet, pose, foot, style, health: Some((enemy.health, enemy.most_health)) })
    }
}

/// The first that the sprite has of `frozen`, the status's own clip and `walk`, each for the heading or for any.
fn clip_for(sprite: &Sprite, (_, heading, status, is_frozen): Bearing) -> &str {
    let states = [is_frozen.then_some("frozen"), status.as_deref(), Some("walk")];
    let names =
        states.into_iter().flatten().flat_map(|state| [format!("{state}-{}", heading.clip()), state.to_owned()]);
    let mut names = names.chain([heading.clip().to_owned()]);
    names.find_map(|name| sprite.clips.iter().find(|clip| *clip.name == name)).map_or("", |clip| &clip.name)
}

impl Figure<'_> {
    fn draw_bar(&self, setting: &Setting<'_>, target: &mut Picture) {
        let Some((health, most)) = self.health else { return };
        let (skin, width) = (setting.ui.skin, (setting.layout.tile.width * 3 / 4).max(6));
        let color = match health {
            _ if health > most / 2 => skin.good,
            _ if health > most / 4 => skin.accent,
            _ => skin.bad,
        };
        let area = Rect::new(self.foot.x - width / 2, self.pose.bounds(self.foot).y.saturating_sub(3), width, 4);
        setting.ui.bar(target, area, health, most, color);
    }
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
