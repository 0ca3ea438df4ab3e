use std::borrow::Cow;

use super::Rules;
use crate::geometry::{Cell, Point, Rect, Size};
use crate::value::{Color, Declared, ImageFile, of};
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
    /// Tiles that change as time passes.
    pub animations: Vec<TileAnimation>,
    /// Ground that picks its own edge and corner tiles.
    pub terrains: Vec<Terrain>,
}

impl Rules for Tileset {}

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
