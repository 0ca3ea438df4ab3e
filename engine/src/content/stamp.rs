use super::{Layer, Map, Rules};
use crate::check::Check;
use crate::dice::{Dice, Random};
use crate::geometry::{Cell, Size};
use crate::grid::{Cells, Tile};
use crate::limits;
use crate::project::Project;
use crate::value::{Color, Table};
use crate::walk::Walk;

/// Tiles saved to be painted again.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Stamp {
    /// The width and height.
    #[walk(default = Size::new(1, 1), range = 1..=limits::MAP_SIDE, unit = "cells", hidden)]
    pub size: Size,
    /// Its cells.
    #[walk(hidden)]
    pub tiles: Cells<Tile>,
    /// The number key that takes it up.
    #[walk(range = 1..=9)]
    pub key: Option<u8>,
    /// Whether it scatters its tiles by weight instead of laying them down as a block.
    pub random: bool,
    /// The weights of scattered tiles. One that is not listed has weight 1.
    pub weights: Table<Tile, u32>,
    /// The weight of leaving a cell as it is, when scattering.
    pub gaps: u32,
}

impl Stamp {
    pub fn weight(&self, tile: Tile) -> u32 {
        self.weights.get(&tile).copied().unwrap_or(1)
    }

    /// The tile for each cell: repeated from `origin`, or chosen by a lot that depends only on the seed and the cell,
    /// so that a preview shows what will be painted.
    pub fn pattern(&self, origin: Cell, seed: u64) -> impl Fn(Cell) -> Option<Tile> + Sync {
        let tiles = if self.random { self.tiles.values() } else { Vec::new() };
        let weights: Vec<_> = tiles.iter().map(|&tile| self.weight(tile)).chain([self.gaps]).collect();
        move |cell| {
            if self.random {
                let mut dice = Random::stream(seed, (cell.y as u64) << 32 | cell.x as u64);
                return tiles.get(dice.weighted(&weights)?).copied();
            }
            let Cell { x, y } = cell - origin;
            self.tiles.get(Cell::new(x.rem_euclid(self.size.width.max(1)), y.rem_euclid(self.size.height.max(1))))
        }
    }

    /// A map that shows the stamp: the block itself, or a patch of ground scattered with it.
    pub fn sample(&self, project: &Project) -> Map {
        const PATCH: Size = Size::new(4, 4);
        let (size, tiles) = if self.random {
            (PATCH, Cells::from_fn(PATCH, self.pattern(Cell::default(), 0)))
        } else {
            (self.size, self.tiles.clone())
        };
        let mut map = Map { size, background: Color::CLEAR, layers: vec![Layer::new("", tiles)], ..Map::default() };
        if let Some(tileset) = self.tiles.iter().next().and_then(|(_, tile)| project.get(tile.tileset)) {
            map.tile_size = tileset.tile_size;
        }
        map
    }
}

impl Rules for Stamp {
    fn check(&self, check: &mut Check<'_>) {
        crate::tiles::checks::check_tiles(&self.tiles, "tiles", check);
    }

    fn over_limit(&self) -> Option<String> {
        let is_over = self.size.width.max(self.size.height) > limits::MAP_SIDE;
        is_over.then(|| format!("a stamp is at most {0}×{0} cells, but this is {1}", limits::MAP_SIDE, self.size))
    }
}
