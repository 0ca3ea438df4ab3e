use std::sync::Arc;

use super::{Encounter, Object, Rules, Tileset};
use crate::check::Check;
use crate::geometry::{Cell, Point, Size};
use crate::grid::{Cells, Passage, Tile};
use crate::limits;
use crate::project::Project;
use crate::tiles::checks;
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
    #[walk(default = Size::new(16, 16), range = 1..=LARGEST_CELL, unit = "px")]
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

    /// The layer in which an event changes a tile: the one of that name, or the lowest if none is named.
    pub fn layer_to_change(&self, name: &str) -> Option<usize> {
        self.layers.iter().position(|layer| name.is_empty() || layer.name == name)
    }

    /// The size of one cell, brought into range so that it is safe to compute with.
    pub fn cell_size(&self) -> Size {
        within(self.tile_size, LARGEST_CELL)
    }

    /// The width and height in pixels.
    pub fn pixel_size(&self) -> Size {
        let size = within(self.size, limits::MAP_SIDE);
        let corner = Cell::new(size.width, size.height).corner(self.cell_size());
        Size::new(corner.x, corner.y)
    }

    /// The size of one cell of a layer.
    pub fn grid(&self, layer: &Layer) -> Size {
        within(layer.grid.unwrap_or(self.tile_size), LARGEST_CELL)
    }

    /// How many of a layer's own cells it takes to cover the map.
    pub fn cells_of(&self, layer: &Layer) -> Size {
        let (pixels, grid) = (self.pixel_size(), self.grid(layer));
        within(Size::new((pixels.width - 1) / grid.width + 1, (pixels.height - 1) / grid.height + 1), limits::MAP_SIDE)
    }
}

const LARGEST_CELL: i32 = 1024;

fn within(size: Size, most: i32) -> Size {
    Size::new(size.width.clamp(1, most), size.height.clamp(1, most))
}

impl Rules for Map {
    fn check(&self, check: &mut Check<'_>) {
        checks::check_map(self, check);
        super::check_events(self, check);
    }

    /// About a screenful, with the usual three layers and the cell size that most maps have.
    fn starter(project: &Project) -> Self {
        let sizes = project.all::<Self>().map(|(_, map)| map.tile_size);
        let mut sizes: Vec<_> = sizes.chain(project.all::<Tileset>().map(|(_, tileset)| tileset.tile_size)).collect();
        sizes.sort_by_key(|size| (size.width, size.height));
        let mut map = Self::new(Size::new(30, 20));
        map.tile_size = sizes.get(sizes.len().saturating_sub(1) / 2).copied().unwrap_or(map.tile_size);
        let layer = |name, above| Layer { above, ..Layer::new(name, Cells::new(map.size)) };
        map.layers = vec![layer("Ground", false), layer("Things", false), layer("Overhead", true)];
        map
    }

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
    /// Whether it holds a backdrop or placed pictures, not the map's own tiles. `render --tiles-only` leaves it out.
    pub scenery: bool,
    /// From 0 for invisible to 255 for opaque.
    #[walk(default = 255)]
    pub opacity: u8,
    /// Multiplies its colours.
    pub tint: Color,
    /// Shifts its picture.
    #[walk(unit = "px")]
    pub offset: Point,
    /// The size of its cells, if that is not the map's.
    #[walk(range = 1..=LARGEST_CELL, unit = "px")]
    pub grid: Option<Size>,
    /// Its cells.
    #[walk(hidden)]
    pub tiles: Cells<Tile>,
}

impl Layer {
    pub fn new(name: &str, tiles: Cells<Tile>) -> Self {
        Self { name: name.to_owned(), tiles, ..Self::default() }
    }

    /// What its tint and opacity together multiply its pixels by.
    pub fn color(&self) -> Color {
        self.tint.with_alpha(((u32::from(self.tint.0[3]) * u32::from(self.opacity) + 127) / 255) as u8)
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
