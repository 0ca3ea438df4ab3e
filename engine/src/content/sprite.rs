use super::Rules;
use crate::geometry::{Point, Rect, Size};
use crate::limits;
use crate::value::{Color, Declared, ImageFile, Look, SoundFile, Table, of};
use crate::walk::Walk;

/// A sheet cut into pictures, and the clips that play them.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Sprite {
    /// The sheet.
    pub image: ImageFile,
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
}

impl Sprite {
    /// The clip of that name, or else the first.
    pub fn clip(&self, name: &str) -> Option<&Clip> {
        self.clips.iter().find(|clip| &*clip.name == name).or(self.clips.first())
    }
}

impl Rules for Sprite {
    fn over_limit(&self) -> Option<String> {
        let areas = if let Cut::Areas { areas } = &self.cut { areas.len() } else { 0 };
        let most = self.clips.iter().map(|clip| clip.frames.len()).fold(areas, usize::max);
        (most > limits::FRAMES).then(|| format!("a sprite has at most {} frames", limits::FRAMES))
    }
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
                Some(Rect::in_grid(
                    crate::geometry::Cell::new(picture % columns, picture / columns),
                    cell,
                    margin,
                    spacing,
                ))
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
}

/// Other colours for a sprite.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Palette {
    /// What follows the sprite's id where it is used, as in "drake:frost".
    pub name: Declared<of::Palette>,
    /// Each colour of the sheet that changes, and what it becomes.
    pub colors: Table<Color, Color>,
}
