//! Which clip each tower and enemy shows, and where.

use rustc_hash::FxHashMap;

use super::Setting;
use crate::content::{Monster, Sprite, Status};
use crate::draw::{Picture, Sheet, Style};
use crate::geometry::{Direction, Point};
use crate::siege::stage::Recent;
use crate::siege::{Defence, Enemy, Turret};
use crate::value::{Color, Id, Look, SoundFile};

/// How long an enemy flashes after a hit.
const FLASH_TICKS: u32 = 4;
/// How far outside the view something may stand and still reach into it.
const OVERHANG: i32 = 96;

/// A clip playing on the field.
pub struct Figure<'a> {
    pub sheet: Sheet<'a>,
    pub clip: &'a str,
    /// How long the clip has played.
    pub tick: u64,
    pub foot: Point,
    pub style: Style,
    /// An enemy's health and greatest health.
    pub health: Option<(i64, i64)>,
}

impl Figure<'_> {
    /// Draws it with the effects that its frames cue, and returns the top of its head.
    pub fn draw(&self, target: &mut Picture) -> Option<Point> {
        let pose = self.sheet.pose(self.clip, self.tick).or_else(|| self.sheet.pose(self.clip, 0))?;
        self.sheet.draw(target, &pose, self.foot, self.style);
        if let Some(clip) = self.sheet.sprite.clip(self.clip) {
            self.sheet.draw_effects(target, clip, self.tick, self.foot, false);
        }
        Some(Point::new(self.foot.x, pose.bounds(self.foot).y))
    }

    /// The sound that its frame cues in this tick.
    pub fn sound(&self) -> Option<SoundFile> {
        self.sheet.sound(self.clip, self.tick)
    }
}

/// What an enemy's clip depends on: its monster and heading, its latest status, and whether it can't move.
type Bearing = (Id<Monster>, Direction, Option<Id<Status>>, bool);

/// Sheets and clips, each looked up once for a whole crowd.
pub struct Wardrobe<'a> {
    pub setting: &'a Setting<'a>,
    sheets: FxHashMap<Look, Option<Sheet<'a>>>,
    clips: FxHashMap<Bearing, Option<(Sheet<'a>, &'a str)>>,
    statuses: Recent<'a, Status>,
}

impl<'a> Wardrobe<'a> {
    pub fn new(setting: &'a Setting<'a>) -> Self {
        let statuses = Recent::new(setting.ui.project);
        Self { setting, sheets: FxHashMap::default(), clips: FxHashMap::default(), statuses }
    }

    pub fn sheet(&mut self, look: Look) -> Option<Sheet<'a>> {
        self.sheets.entry(look).or_insert_with(|| Sheet::of(self.setting.ui.project, look)).clone()
    }

    /// The towers and enemies in view.
    pub fn figures(&mut self, defence: &Defence) -> Vec<Figure<'a>> {
        let mut figures: Vec<_> =
            defence.towers.iter().filter_map(|turret| self.tower(turret, defence.clock)).collect();
        figures.extend(defence.enemies.iter().filter_map(|enemy| self.enemy(enemy, defence.clock)));
        figures
    }

    fn in_view(&self, foot: Point) -> Option<Point> {
        self.setting.layout.view.shrink(-OVERHANG).contains(foot).then_some(foot)
    }

    pub fn tower(&mut self, turret: &Turret, clock: u32) -> Option<Figure<'a>> {
        let cell = self.setting.layout.cell(turret.at);
        let foot = self.in_view(cell.corner() + Point::new(cell.width / 2, cell.height))?;
        let sheet = self.sheet(self.setting.stage.level(turret.tower, turret.level)?.sprite)?;
        let firing = sheet.sprite.named_clip("fire");
        let since = turret.fired_at.map(|then| u64::from(clock.saturating_sub(then)));
        let since = since.filter(|&since| firing.is_some_and(|clip| since < clip.duration()));
        let (clip, tick) = since.map_or(("idle", clock.into()), |since| ("fire", since));
        Some(Figure { sheet, clip, tick, foot, style: Style::PLAIN, health: None })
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
        let tick = u64::from(clock) + u64::from(enemy.number) * 7;
        let tint = status.and_then(|status| self.statuses.get(status)).map_or(Color::WHITE, |status| status.tint);
        let is_flashing = enemy.hit_at.is_some_and(|then| clock.saturating_sub(then) < FLASH_TICKS);
        let flash = if is_flashing { Color::WHITE.with_alpha(150) } else { Color::CLEAR };
        let style = Style { tint, flash, ..Style::PLAIN };
        Some(Figure { sheet, clip, tick, foot, style, health: Some((enemy.health, enemy.most_health)) })
    }
}

/// The first that the sprite has of `frozen`, the status's own clip and `walk`, each for the heading or for any.
fn clip_for(sprite: &Sprite, (_, heading, status, is_frozen): Bearing) -> &str {
    let states = [is_frozen.then_some("frozen"), status.as_deref(), Some("walk")];
    let names =
        states.into_iter().flatten().flat_map(|state| [format!("{state}-{}", heading.clip()), state.to_owned()]);
    let mut names = names.chain([heading.clip().to_owned()]);
    names.find_map(|name| sprite.named_clip(&name)).map_or("", |clip| &clip.name)
}
