use std::sync::Arc;

use super::{Encounter, Object, Rules};
use crate::geometry::{Point, Size};
use crate::grid::{Cells, Passage, Tile};
use crate::limits;
use crate::value::{Color, Declared, Id, Name, SoundFile, Text, Weighted, of};
use crate::walk::Walk;

/// A place to walk in.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Map {
    /// What players see.
    pub name: Text,
    /// The width and height.
    #[walk(default = Size::new(32, 32), range = 1..=limits::MAP_SIDE, unit = "cells", always, hidden)]
    pub size: Size,
    /// The size of one cell.
    #[walk(default = Size::new(16, 16), range = 1..=1024, unit = "px")]
    pub tile_size: Size,
    /// Shown where no tile is.
    #[walk(default = Color::BLACK)]
    pub background: Color,
    /// Loops while the party is here.
    pub music: Option<SoundFile>,
    /// How far the party sees. Without it there is no fog of war.
    #[walk(range = 1..=64, unit = "cells")]
    pub sight: Option<i32>,
    /// Random encounters outside every region.
    pub encounters: Encounters,
    /// Areas with random encounters of their own.
    pub regions: Vec<Region>,
    /// Chests, portals, markers and people.
    #[walk(hidden)]
    pub objects: Arc<Vec<Object>>,
    /// The tiles, from the lowest layer up.
    #[walk(hidden)]
    pub layers: Vec<Layer>,
    /// Cells that are solid or open whatever their tiles say.
    #[walk(hidden)]
    pub collision: Cells<Passage>,
    /// The region that each cell belongs to.
    #[walk(hidden)]
    pub region_cells: Cells<Name<of::Region>>,
    /// Cells that generating the map again leaves alone.
    #[walk(hidden)]
    pub pinned: Cells<()>,
}

impl Map {
    /// A map with no layers.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            collision: Cells::new(size),
            region_cells: Cells::new(size),
            pinned: Cells::new(size),
            ..Self::default()
        }
    }

    pub fn object(&self, name: Name<of::Object>) -> Option<&Object> {
        self.objects.iter().find(|object| object.name.name() == name)
    }
}

impl Rules for Map {
    fn over_limit(&self) -> Option<String> {
        let overlays = self.collision.chunks() + self.region_cells.chunks() + self.pinned.chunks();
        if self.size.width.max(self.size.height) > limits::MAP_SIDE {
            Some(format!("a map is at most {0}×{0} cells, but this is {1}", limits::MAP_SIDE, self.size))
        } else if self.layers.len() > limits::LAYERS {
            Some(format!("a map has at most {} layers", limits::LAYERS))
        } else if self.layers.iter().map(|layer| layer.tiles.chunks()).sum::<usize>() + overlays > limits::CHUNKS {
            Some(format!("a map has at most {} non-empty chunks", limits::CHUNKS))
        } else {
            None
        }
    }
}

/// One sheet of tiles.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Layer {
    /// What the editor shows.
    pub name: String,
    /// Whether it is drawn, in the editor and in the game.
    #[walk(default = true)]
    pub visible: bool,
    /// Whether the editor refuses to paint on it.
    pub locked: bool,
    /// Whether it is drawn over the actors.
    pub above: bool,
    /// From 0 for invisible to 255 for opaque.
    #[walk(default = 255)]
    pub opacity: u8,
    /// Multiplies its colours.
    pub tint: Color,
    /// Shifts its picture.
    #[walk(unit = "px")]
    pub offset: Point,
    /// The size of its cells, if that is not the map's.
    #[walk(range = 1..=1024, unit = "px")]
    pub grid: Option<Size>,
    /// Its cells.
    #[walk(hidden)]
    pub tiles: Cells<Tile>,
}

impl Layer {
    pub fn new(name: &str, tiles: Cells<Tile>) -> Self {
        Self { name: name.to_owned(), tiles, ..Self::default() }
    }
}

/// An area of a map.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Region {
    /// What the editor shows.
    pub name: Declared<of::Region>,
    /// Random encounters inside it.
    pub encounters: Encounters,
}

/// Battles that start by chance while the party walks.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Encounters {
    /// Each step starts a battle one time in this many.
    #[walk(default = 20, range = 1..=100_000, unit = "steps")]
    pub one_in: u32,
    /// The least number of steps between two battles.
    #[walk(unit = "steps")]
    pub least_steps: u32,
    /// Which battle it is. With no rows there are none.
    pub table: Vec<EncounterRow>,
}

/// One possible battle.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct EncounterRow {
    /// Its share of the chance.
    #[walk(default = 1, always)]
    pub weight: u32,
    /// The battle.
    pub encounter: Id<Encounter>,
}

impl Weighted for EncounterRow {
    fn weight(&self) -> u32 {
        self.weight
    }
}

/// Tiles saved to be painted again.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Stamp {
    /// The width and height.
    #[walk(default = Size::new(1, 1), range = 1..=limits::MAP_SIDE, unit = "cells", hidden)]
    pub size: Size,
    /// Its cells.
    #[walk(hidden)]
    pub tiles: Cells<Tile>,
}

impl Rules for Stamp {}
