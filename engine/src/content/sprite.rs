use std::ops::Range;

use super::Rules;
use crate::check::Check;
use crate::draw::Sheet;
use crate::geometry::{Cell, Point, Rect, Size};
use crate::limits;
use crate::project::Project;
use crate::value::{AssetKind, Color, Declared, Id, ImageFile, Look, SoundFile, Table, of};
use crate::walk::{self, Link, Walk};

/// A sheet cut into pictures, and the clips that play them.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Sprite {
    /// The sheet.
    pub image: ImageFile,
    /// Which of its pixels are clear.
    pub transparency: Transparency,
    /// How the sheet is cut into pictures, which count from 0.
    pub cut: Cut,
    /// The point of a picture that stands on the sprite's place. Without one, the middle of its lower edge.
    #[walk(unit = "px")]
    pub pivot: Option<Point>,
    /// Its animations. Where a scene asks for one that is missing, the first plays.
    #[walk(hidden)]
    pub clips: Vec<Clip>,
    /// Other colours for the same pictures.
    #[walk(hidden)]
    pub palettes: Vec<Palette>,
    /// What it was imported from.
    #[walk(hidden)]
    pub source: Option<SpriteSource>,
}

impl Sprite {
    /// The clip of exactly that name.
    pub fn named_clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| &*clip.name == name)
    }

    /// The clip of that name, or else the first.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.named_clip(name).or(self.clips.first())
    }
}

impl Rules for Sprite {
    fn check(&self, check: &mut Check<'_>) {
        let Some(sheet) = Sheet::of(check.project, Id::from(check.key.id).into()) else { return };
        let (size, count) = (sheet.picture.size(), sheet.count());
        if count == 0 {
            check.error("cut", format!("this cuts no picture from a sheet of {size}"));
            return;
        }
        if let Cut::Areas { areas } = &self.cut
            && let Some(index) = areas.iter().position(|&area| area.intersect(sheet.picture.bounds()) != Some(area))
        {
            check.warn(
                &*format!("cut.areas.{index}"),
                format!("picture {index} is empty or leaves the sheet of {size}"),
            );
        }
        for (index, clip) in self.clips.iter().enumerate() {
            if clip.frames.is_empty() {
                check.warn(&*format!("clips.{index}"), format!("the clip `{}` has no frames", clip.name));
            }
            let is_flat = |frame: &Frame| {
                frame.body.iter().chain(&frame.hurt).chain(&frame.hit).any(|area| area.size().area() == 0)
            };
            if let Some(at) = clip.frames.iter().position(is_flat) {
                check.warn(&*format!("clips.{index}.frames.{at}"), "a box of this frame has no width or no height");
            }
            if let Some(at) = clip.frames.iter().position(|frame| frame.picture as usize >= count) {
                let message = format!("there is no picture {}; the last is {}", clip.frames[at].picture, count - 1);
                check.error(&*format!("clips.{index}.frames.{at}.picture"), message);
            }
        }
    }

    fn starter(project: &Project) -> Self {
        let images =
            project.assets().map(|(path, _)| path).filter(|path| AssetKind::of(path) == Some(AssetKind::Image));
        let mut used = std::collections::BTreeSet::new();
        for (key, item) in project.items() {
            walk::links(key, item, &mut |_, link| used.extend([link]));
        }
        // A picture that nothing uses yet is most likely the one that was just added.
        let image = images.min_by_key(|&path| used.contains(&Link::Asset(path)));
        Self { image: image.unwrap_or_default().into(), ..Self::default() }
    }

    fn over_limit(&self) -> Option<String> {
        let areas = if let Cut::Areas { areas } = &self.cut { areas.len() } else { 0 };
        let most = self.clips.iter().map(|clip| clip.frames.len()).fold(areas, usize::max);
        (most > limits::FRAMES).then(|| format!("a sprite has at most {} frames", limits::FRAMES))
    }
}

/// Where a sheet's transparency comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Transparency {
    /// The file's own alpha channel.
    Alpha,
    /// One colour is clear.
    ColorKey {
        /// That colour.
        #[walk(default = Color::rgb(0xff00ff), always)]
        color: Color,
    },
    /// The right half of the file is a black-and-white mask for the left.
    MaskBeside {
        /// Whether white marks what shows. Otherwise black does.
        white_shows: bool,
    },
    /// The lower half of the file is a black-and-white mask for the upper.
    MaskBelow {
        /// Whether white marks what shows. Otherwise black does.
        white_shows: bool,
    },
}

/// How a sheet is cut into pictures.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Cut {
    /// The sheet is one picture.
    Whole,
    /// Equal cells, row by row.
    Grid {
        /// The size of one cell.
        #[walk(default = Size::new(16, 16), range = 1..=limits::IMAGE_SIDE, unit = "px", always)]
        cell: Size,
        /// The border around the sheet.
        #[walk(range = 0..=1024, unit = "px")]
        margin: i32,
        /// The gap between cells.
        #[walk(range = 0..=1024, unit = "px")]
        spacing: i32,
    },
    /// Any rectangles.
    Areas {
        /// One for each picture.
        #[walk(range = 0..=limits::IMAGE_SIDE, unit = "px")]
        areas: Vec<Rect>,
    },
}

impl Cut {
    /// Where a picture lies on a sheet of the given size.
    pub fn area(&self, sheet: Size, picture: usize) -> Option<Rect> {
        match *self {
            Self::Whole => (picture == 0).then_some(Rect::at(Point::default(), sheet)),
            Self::Grid { cell, margin, spacing } => {
                let grid = sheet.grid_of(cell, margin, spacing);
                let (columns, picture) =
                    (grid.width.max(1), i32::try_from(picture).ok().filter(|_| picture < grid.area())?);
                Some(Rect::in_grid(Cell::new(picture % columns, picture / columns), cell, margin, spacing))
            }
            Self::Areas { ref areas } => areas.get(picture).copied(),
        }
    }

    /// How many pictures a sheet of the given size has.
    pub fn count(&self, sheet: Size) -> usize {
        match *self {
            Self::Whole => 1,
            Self::Grid { cell, margin, spacing } => sheet.grid_of(cell, margin, spacing).area(),
            Self::Areas { ref areas } => areas.len(),
        }
    }
}

/// One animation.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Clip {
    /// What scenes ask for, such as `idle`, `down` or `walk-down`.
    pub name: Declared<of::Clip>,
    /// How long a frame is shown; 60 ticks are a second.
    #[walk(default = 8, range = 1..=36_000, unit = "ticks", always)]
    pub ticks: u32,
    /// What happens after the last frame.
    pub playback: Playback,
    /// Shifts every frame.
    #[walk(range = -4096..=4096, unit = "px")]
    pub offset: Point,
    /// Enlarges or shrinks every frame.
    #[walk(default = 100, range = 1..=1600, unit = "%")]
    pub scale: i32,
    /// Whether left and right are swapped.
    pub mirror: bool,
    /// What it shows in turn.
    #[walk(hidden)]
    pub frames: Vec<Frame>,
}

impl Clip {
    /// The frames of one pass in playing order, each with its index and its ticks.
    fn pass(&self) -> impl Iterator<Item = (usize, u64)> {
        let count = self.frames.len();
        let back = if self.playback == Playback::PingPong { 1..count.saturating_sub(1) } else { 0..0 };
        (0..count).chain(back.rev()).map(|index| (index, self.frames[index].ticks.unwrap_or(self.ticks).max(1).into()))
    }

    /// The frames of one pass in playing order, each with the ticks during which it is shown.
    pub fn spans(&self) -> impl Iterator<Item = (&Frame, Range<u64>)> {
        self.pass().scan(0, |end, (index, ticks)| {
            *end += ticks;
            Some((&self.frames[index], *end - ticks..*end))
        })
    }

    /// Each frame that has started by `tick`, with the ticks since it last did.
    pub fn started(&self, tick: u64) -> impl Iterator<Item = (&Frame, u64)> {
        let period =
            if matches!(self.playback, Playback::Loop | Playback::PingPong) { self.duration() } else { u64::MAX };
        self.spans().filter_map(move |(frame, span)| Some((frame, tick.checked_sub(span.start)? % period)))
    }

    /// The sound that is cued exactly `tick` ticks after the clip started.
    pub fn sound_at(&self, tick: u64) -> Option<SoundFile> {
        // Every scene asks in every tick, and most clips are silent.
        self.frames.iter().find_map(|frame| frame.sound)?;
        self.started(tick).find(|&(_, since)| since == 0)?.0.sound
    }

    /// Whether any frame has a hit box.
    pub fn strikes(&self) -> bool {
        self.frames.iter().any(|frame| !frame.hit.is_empty())
    }

    /// The ticks of one pass.
    pub fn duration(&self) -> u64 {
        self.pass().map(|(_, ticks)| ticks).sum()
    }

    /// The index of the frame shown `tick` ticks after the clip started; `None` once a clip that plays once is over.
    pub fn frame_at(&self, tick: u64) -> Option<usize> {
        let mut left = match self.playback {
            Playback::Loop | Playback::PingPong => tick.checked_rem(self.duration())?,
            Playback::Once => tick,
            Playback::Hold => tick.min(self.duration().checked_sub(1)?),
        };
        self.pass().find_map(|(index, ticks)| {
            let is_now = left < ticks;
            left = left.wrapping_sub(ticks);
            is_now.then_some(index)
        })
    }
}

/// What a clip does after its last frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Playback {
    /// Starts again.
    Loop,
    /// Vanishes.
    Once,
    /// Stays on the last frame.
    Hold,
    /// Runs backwards, then starts again.
    PingPong,
}

/// One step of a clip. Its boxes are in the pixels of its picture.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Frame {
    /// Which picture of the sheet it shows.
    #[walk(always)]
    pub picture: u32,
    /// How long it is shown, if not as long as the clip says.
    #[walk(range = 1..=36_000, unit = "ticks")]
    pub ticks: Option<u32>,
    /// The space that a fighter takes up.
    pub body: Option<Rect>,
    /// Where a fighter can be hit. With none, the body.
    pub hurt: Vec<Rect>,
    /// Where an attack strikes.
    pub hit: Vec<Rect>,
    /// Played when the frame starts.
    pub sound: Option<SoundFile>,
    /// Shown when the frame starts.
    pub effect: Option<Look>,
    /// The point of the picture on which the effect stands. Without one, the pivot.
    #[walk(range = -16_384..=16_384, unit = "px")]
    pub effect_at: Option<Point>,
}

/// Other colours for a sprite.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Palette {
    /// What follows the sprite's id where it is used, as in "drake:frost".
    pub name: Declared<of::Palette>,
    /// Each colour of the sheet that changes, and what it becomes.
    pub colors: Table<Color, Color>,
}

/// A file as it was last imported. Importing it again compares with this to tell the designer's changes from the artist's.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct SpriteSource {
    /// Its path: from the project's folder, from the user's home folder after `~/`, or absolute.
    pub file: String,
    /// A checksum of all that was read, to notice when it changes.
    pub checksum: u32,
    /// How long it shows each picture.
    #[walk(unit = "ms")]
    pub delays: Vec<u32>,
    /// The animations that it names.
    pub tags: Vec<SourceTag>,
    /// The pivot that it gives.
    #[walk(unit = "px")]
    pub pivot: Option<Point>,
}

/// A run of pictures that a source file names.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct SourceTag {
    /// The name of its clip.
    pub name: String,
    /// The first picture.
    pub from: u32,
    /// The last picture.
    pub to: u32,
    /// Whether it starts at the last.
    pub reverse: bool,
    /// Whether it turns round at either end.
    pub ping_pong: bool,
    /// How often it plays; 0 is for ever.
    pub repeat: u32,
}
