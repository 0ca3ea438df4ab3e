//! Drawing sprites.

use std::hash::BuildHasher;
use std::sync::Arc;

use super::{Picture, Style};
use crate::content::{Clip, Sprite};
use crate::geometry::{Point, Rect};
use crate::project::Project;
use crate::value::Look;

/// A sprite with its pixels in one palette. Looking one up costs more than drawing it, so crowds should share it.
#[derive(Clone)]
pub struct Sheet<'a> {
    pub sprite: &'a Sprite,
    pub picture: Arc<Picture>,
}

/// One frame of a sprite, and how it stands on its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// Its pixels on the sheet.
    pub area: Rect,
    pub pivot: Point,
    pub offset: Point,
    /// In percent.
    pub scale: i32,
    /// Whether the picture is mirrored about the pivot.
    pub mirror: bool,
}

impl Pose {
    /// The same pose facing the other way, if `turn` is true.
    pub fn turned(self, turn: bool) -> Self {
        if turn {
            Self { mirror: !self.mirror, offset: Point::new(self.offset.x.saturating_neg(), self.offset.y), ..self }
        } else {
            self
        }
    }

    /// Where a rectangle in the frame's own pixels lies when the sprite stands on `at`.
    pub fn place(&self, part: Rect, at: Point) -> Rect {
        let scaled = |length: i32| (i64::from(length) * i64::from(self.scale) / 100).clamp(-1 << 24, 1 << 24) as i32;
        let corner = part.corner() - self.pivot;
        let (left, width) = (scaled(corner.x), scaled(part.width));
        let corner = at + self.offset + Point::new(if self.mirror { -left - width } else { left }, scaled(corner.y));
        Rect::new(corner.x, corner.y, width, scaled(part.height))
    }

    /// Where the whole frame lies when the sprite stands on `at`.
    pub fn bounds(&self, at: Point) -> Rect {
        self.place(Rect::at(Point::default(), self.area.size()), at)
    }
}

impl<'a> Sheet<'a> {
    /// `None` if the sprite or its picture is missing or broken.
    pub fn of(project: &'a Project, look: Look) -> Option<Self> {
        let sprite = project.get(look.sprite)?;
        let file = project.asset(sprite.image.symbol())?;
        let plain = file.picture().ok()?;
        let picture = match sprite.palettes.iter().find(|palette| Some(palette.name.name()) == look.palette) {
            Some(palette) => file.derived(rustc_hash::FxBuildHasher.hash_one(&palette.colors), || {
                let colors: rustc_hash::FxHashMap<_, _> = palette.colors.iter().copied().collect();
                plain.recolored(|color| colors.get(&color).copied().unwrap_or(color))
            }),
            None => plain.clone(),
        };
        Some(Self { sprite, picture })
    }

    /// One picture of the sheet, as `clip` would show it.
    pub fn still(&self, picture: usize, clip: Option<&Clip>) -> Option<Pose> {
        let area = self.sprite.cut.area(self.picture.size(), picture)?;
        let pivot = self.sprite.pivot.unwrap_or(Point::new(area.width / 2, area.height));
        let (offset, scale, mirror) =
            clip.map_or((Point::default(), 100, false), |clip| (clip.offset, clip.scale, clip.mirror));
        Some(Pose { area, pivot, offset, scale, mirror })
    }

    /// What a clip shows `tick` ticks after it started. A sprite with no clips shows its first picture.
    pub fn pose(&self, clip: &str, tick: u64) -> Option<Pose> {
        match self.sprite.clip(clip) {
            Some(clip) => self.still(clip.frames[clip.frame_at(tick)?].picture as usize, Some(clip)),
            None => self.still(0, None),
        }
    }

    /// Draws a pose standing on `at`.
    pub fn draw(&self, target: &mut Picture, pose: &Pose, at: Point, mut style: Style) {
        style.flip.x ^= pose.mirror;
        target.blit_styled(&self.picture, pose.area, pose.bounds(at), &style);
    }

    /// Draws a clip standing on `at`.
    pub fn play(&self, target: &mut Picture, clip: &str, tick: u64, at: Point) {
        if let Some(pose) = self.pose(clip, tick) {
            self.draw(target, &pose, at, Style::PLAIN);
        }
    }

    /// Draws the first frame in the middle of a rectangle, shrunk if it would not fit.
    pub fn icon(&self, target: &mut Picture, within: Rect) {
        let Some(Pose { area, .. }) = self.pose("", 0) else { return };
        let percent = (within.width * 100 / area.width.max(1)).min(within.height * 100 / area.height.max(1)).min(100);
        let (width, height) = (area.width * percent / 100, area.height * percent / 100);
        let to =
            Rect::new(within.x + (within.width - width) / 2, within.y + (within.height - height) / 2, width, height);
        target.blit_styled(&self.picture, area, to, &Style::PLAIN);
    }
}
