//! Drawing sprites.

use std::hash::BuildHasher;
use std::sync::Arc;

use super::{Picture, Style};
use crate::content::{Clip, Sprite, Transparency};
use crate::geometry::{Point, Rect, Size};
use crate::project::Project;
use crate::value::{Color, Look, SoundFile};

/// A sprite with its pixels in one palette. Looking one up costs more than drawing it, so crowds should share it.
#[derive(Clone)]
pub struct Sheet<'a> {
    pub sprite: &'a Sprite,
    pub picture: Arc<Picture>,
    project: &'a Project,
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
        let palette = sprite.palettes.iter().find(|palette| Some(palette.name.name()) == look.palette);
        let picture = match (sprite.transparency, palette.map(|palette| &palette.colors)) {
            (Transparency::Alpha, None) => plain.clone(),
            recipe @ (transparency, colors) => file.derived(rustc_hash::FxBuildHasher.hash_one(recipe), || {
                let colors: rustc_hash::FxHashMap<_, _> =
                    colors.iter().flat_map(|colors| colors.iter()).copied().collect();
                cleared(plain, transparency).recolored(|color| colors.get(&color).copied().unwrap_or(color))
            }),
        };
        Some(Self { sprite, picture, project })
    }

    /// How many pictures the sheet is cut into.
    pub fn count(&self) -> usize {
        self.sprite.cut.count(self.picture.size())
    }

    /// Frame `number` in the order of the source file, at 1:1 on a transparent ground.
    pub fn render(&self, number: usize) -> Result<Picture, String> {
        let area = self.sprite.cut.area(self.picture.size(), number).ok_or_else(|| match self.count() {
            0 => "the sprite has no frames".to_owned(),
            count => format!("there is no frame {number}; the sprite's frames are 0 to {}", count - 1),
        })?;
        Picture::check_size(area.width.max(0) as u64, area.height.max(0) as u64)?;
        Ok(self.picture.crop(area))
    }

    /// The rectangle around what is not clear in a part of the sheet, from that part's corner.
    pub fn inked(&self, area: Rect) -> Option<Rect> {
        let find = || {
            let seen = area.intersect(self.picture.bounds())?;
            let pixels = seen.size().cells().map(|cell| seen.corner() + Point::new(cell.x, cell.y));
            let inked = pixels.filter(|&at| self.picture.get(at).0[3] > 0);
            inked.map(|at| Rect::at(at - area.corner(), Size::new(1, 1))).reduce(Rect::union)
        };
        let recipe = rustc_hash::FxBuildHasher.hash_one((area, self.sprite.transparency));
        *self.project.asset(self.sprite.image.symbol())?.derived(recipe, find)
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

    /// Draws a clip standing on `at`, with the effects that it cues.
    pub fn play(&self, target: &mut Picture, clip: &str, tick: u64, at: Point) {
        if let Some(pose) = self.pose(clip, tick) {
            self.draw(target, &pose, at, Style::PLAIN);
        }
        if let Some(clip) = self.sprite.clip(clip) {
            self.draw_effects(target, clip, tick, at, false);
        }
    }

    /// Draws the effects that the frames of a clip have cued and that are still running, each for one pass.
    pub fn draw_effects(&self, target: &mut Picture, clip: &Clip, tick: u64, at: Point, turn: bool) {
        if clip.frames.iter().all(|frame| frame.effect.is_none()) {
            return;
        }
        for (frame, since) in clip.started(tick) {
            let effect = frame.effect.and_then(|look| Self::of(self.project, look));
            if let Some((effect, pose)) = effect.zip(self.still(frame.picture as usize, Some(clip))) {
                let spot = Rect::at(frame.effect_at.unwrap_or(pose.pivot), Size::default());
                effect.flourish(target, since, pose.turned(turn).place(spot, at).corner(), turn);
            }
        }
    }

    /// How long the sprite lasts as an effect: one pass of its first clip.
    pub fn flourish_ticks(&self) -> u64 {
        self.sprite.clips.first().map_or(Clip::default().ticks.into(), Clip::duration)
    }

    /// Draws the sprite as an effect that started `tick` ticks ago.
    pub fn flourish(&self, target: &mut Picture, tick: u64, at: Point, turn: bool) {
        if let Some(pose) = self.pose("", tick).filter(|_| tick < self.flourish_ticks()) {
            self.draw(target, &pose.turned(turn), at, Style::PLAIN);
        }
    }

    /// The sound that a clip cues exactly `tick` ticks after it started.
    pub fn sound(&self, clip: &str, tick: u64) -> Option<SoundFile> {
        self.sprite.clip(clip)?.sound_at(tick)
    }

    /// Draws the first frame in the middle of a rectangle, shrunk if it would not fit.
    pub fn icon(&self, target: &mut Picture, within: Rect) {
        let Some(Pose { area, .. }) = self.pose("", 0) else { return };
        let percent = (within.width * 100 / area.width.max(1)).min(within.height * 100 / area.height.max(1)).min(100);
        let to = within.centered(area.width * percent / 100, area.height * percent / 100);
        target.blit_styled(&self.picture, area, to, &Style::PLAIN);
    }
}

/// A file's picture with its colour key or mask turned into alpha.
fn cleared(file: &Picture, transparency: Transparency) -> Picture {
    let Size { width, height } = file.size();
    let (size, to_mask, white_shows) = match transparency {
        Transparency::Alpha => return file.clone(),
        Transparency::ColorKey { color: key } => {
            return file.recolored(|color| if color.0[..3] == key.0[..3] { Color::CLEAR } else { color });
        }
        Transparency::MaskBeside { white_shows } => {
            (Size::new(width / 2, height), Point::new(width - width / 2, 0), white_shows)
        }
        Transparency::MaskBelow { white_shows } => {
            (Size::new(width, height / 2), Point::new(0, height - height / 2), white_shows)
        }
    };
    let mut picture = file.crop(Rect::at(Point::default(), size));
    let mask = file.crop(Rect::at(to_mask, size));
    for (pixel, mask) in picture.pixels_mut().iter_mut().zip(mask.pixels()) {
        let is_white = mask.to_le_bytes()[..3].iter().map(|&channel| u32::from(channel)).sum::<u32>() > 3 * 127;
        if is_white != white_shows {
            *pixel = 0;
        }
    }
    picture
}
