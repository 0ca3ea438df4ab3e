use std::borrow::Cow;

use super::Rules;
use crate::check::Check;
use crate::geometry::{Cell, Point, Rect, Size};
use crate::project::Project;
use crate::value::{Color, Declared, ImageFile, Name, of};
use crate::walk::{BadText, Shape, TextKind, Walk};

/// Pictures to paint maps with. A tile is known by its column and row.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Tileset {
    /// The sheet. A tileset made only of separate pictures has none.
    pub image: Option<ImageFile>,
    /// The size of one tile. One larger than the map's cells grows up and to the right.
    #[walk(default = Size::new(16, 16), range = 1..=crate::limits::IMAGE_SIDE, unit = "px")]
    pub tile_size: Size,
    /// The border around the sheet.
    #[walk(range = 0..=1024, unit = "px")]
    pub margin: i32,
    /// The gap between tiles.
    #[walk(range = 0..=1024, unit = "px")]
    pub spacing: i32,
    /// Shifts every tile when it is drawn.
    #[walk(unit = "px")]
    pub offset: Point,
    /// A colour of the sheet that is drawn as transparent.
    pub color_key: Option<Color>,
    /// Tiles that come from pictures of their own.
    pub pictures: Vec<TilePicture>,
    /// The tiles that block the way.
    #[walk(hidden)]
    pub solid: Vec<Cell>,
    /// The tiles that open the way over solid ones in lower layers, as a bridge does.
    #[walk(hidden)]
    pub open: Vec<Cell>,
    /// The tiles that are drawn over the actors in any layer, such as treetops.
    #[walk(hidden)]
    pub overhead: Vec<Cell>,
    /// Tiles that change as time passes.
    #[walk(hidden)]
    pub animations: Vec<TileAnimation>,
    /// Ground that picks its own edge and corner tiles.
    #[walk(hidden)]
    pub terrains: Vec<Terrain>,
}

impl Tileset {
    pub fn terrain(&self, name: Name<of::Terrain>) -> Option<&Terrain> {
        self.terrains.iter().find(|terrain| terrain.name.name() == name)
    }

    pub fn animation(&self, tile: Cell) -> Option<&TileAnimation> {
        self.animations.iter().find(|animation| animation.tile == tile)
    }

    /// Whether the same tiles and terrains block and open the way in both.
    pub fn blocks_like(&self, other: &Self) -> bool {
        let marks = |terrain: &Terrain| (terrain.name, terrain.solid);
        (&self.solid, &self.open) == (&other.solid, &other.open)
            && self.terrains.iter().map(marks).eq(other.terrains.iter().map(marks))
    }

    /// The columns and rows of the sheet.
    pub fn sheet_size(&self, project: &Project) -> Size {
        let sheet = self.image.and_then(|image| project.picture(image));
        sheet.map_or(Size::default(), |sheet| sheet.size().grid_of(self.tile_size, self.margin, self.spacing))
    }
}

impl Rules for Tileset {
    fn check(&self, check: &mut Check<'_>) {
        crate::tiles::checks::check_tileset(self, check);
    }

    fn starter(project: &Project) -> Self {
        Self { tile_size: super::Map::starter(project).tile_size, ..Self::default() }
    }
}

/// A tile with a picture of its own.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TilePicture {
    /// The column and row that maps know it by.
    #[walk(always)]
    pub tile: Cell,
    /// The picture.
    pub image: ImageFile,
    /// The part of the picture, if not all of it.
    pub area: Option<Rect>,
}

/// A tile that changes as time passes.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TileAnimation {
    /// The tile that is painted.
    #[walk(always)]
    pub tile: Cell,
    /// What it shows in turn.
    pub frames: Vec<TileFrame>,
}

impl TileAnimation {
    /// The tile shown at a tick, unless there are no frames.
    pub fn frame_at(&self, tick: u64) -> Option<Cell> {
        let mut left = tick.checked_rem(self.frames.iter().map(|frame| u64::from(frame.ticks)).sum())?;
        let shown = self.frames.iter().find(|frame| {
            let is_now = left < frame.ticks.into();
            left = left.wrapping_sub(frame.ticks.into());
            is_now
        });
        shown.map(|frame| frame.tile)
    }
}

/// One picture of an animated tile.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TileFrame {
    /// The tile shown.
    #[walk(always)]
    pub tile: Cell,
    /// How long it is shown.
    #[walk(default = 10, range = 1..=36_000, unit = "ticks")]
    pub ticks: u32,
}

/// Ground that picks its own tiles from which of its neighbours are the same.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Terrain {
    /// What maps and generators call it.
    pub name: Declared<of::Terrain>,
    /// Which neighbours matter.
    pub layout: TerrainLayout,
    /// Whether it blocks the way.
    pub solid: bool,
    /// Whether it runs on past the edge of the map, like a road, or ends there, like a fence.
    #[walk(default = true)]
    pub leaves_map: bool,
    /// Other terrains that it runs into without an edge, as a road does into a square.
    pub meets: Vec<Name<of::Terrain>>,
    /// Its tiles. Those with the same joins are variants, chosen by weight.
    #[walk(hidden)]
    pub tiles: Vec<TerrainTile>,
}

/// Which neighbours decide a terrain's tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum TerrainLayout {
    /// All eight: the 47-tile layout.
    Blob,
    /// The four sides: the 16-tile layout.
    Edges,
    /// None: the tiles are variants of each other.
    Plain,
}

/// One tile of a terrain.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TerrainTile {
    /// Its column and row.
    #[walk(always)]
    pub tile: Cell,
    /// The neighbours that the terrain continues into, such as "n ne e".
    pub joins: Joins,
    /// Its share among the tiles with the same joins.
    #[walk(default = 1)]
    pub weight: u32,
}

/// A set of neighbours, one bit each, clockwise from north.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Joins(pub u8);

impl Joins {
    const NAMES: [&str; 8] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
}

impl Walk for Joins {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Plain)
    }

    fn text(&self) -> Cow<'_, str> {
        let names = (0..8).filter(|bit| self.0 >> bit & 1 == 1).map(|bit| Self::NAMES[bit]);
        names.collect::<Vec<_>>().join(" ").into()
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        self.0 = text.split_whitespace().try_fold(0, |bits, word| {
            match Self::NAMES.iter().position(|name| *name == word) {
                Some(bit) => Ok(bits | 1 << bit),
                None => Err(format!("`{word}` is not one of {}", Self::NAMES.join(", "))),
            }
        })?;
        Ok(())
    }
}
