//! How a terrain picks its tile: from its neighbours and its place alone, so the order of painting never matters.

use smallvec::SmallVec;

use crate::content::{Joins, Terrain, TerrainLayout};
use crate::dice::scramble;
use crate::geometry::{Cell, Size};
use crate::grid::{Cells, Tile, TileKind};
use crate::project::Project;

const SIDES: u8 = 0b0101_0101;

impl Joins {
    /// Where each neighbour lies, in the order of the bits.
    pub const NEIGHBOURS: [Cell; 8] = [
        Cell::new(0, -1),
        Cell::new(1, -1),
        Cell::new(1, 0),
        Cell::new(1, 1),
        Cell::new(0, 1),
        Cell::new(-1, 1),
        Cell::new(-1, 0),
        Cell::new(-1, -1),
    ];

    /// The inside of a large patch.
    pub const ALL: Self = Self(u8::MAX);

    /// The neighbours for whose offset `is_same` holds.
    #[inline]
    pub fn from_fn(is_same: impl Fn(Cell) -> bool) -> Self {
        Self((0..8).fold(0, |bits, bit| bits | u8::from(is_same(Self::NEIGHBOURS[bit])) << bit))
    }
}

impl TerrainLayout {
    /// The joins that this layout tells apart. A corner counts only together with both its sides.
    #[inline]
    pub fn relevant(self, Joins(bits): Joins) -> Joins {
        let sides = bits & SIDES;
        Joins(match self {
            Self::Blob => sides | bits & sides.rotate_left(1) & sides.rotate_right(1),
            Self::Edges => sides,
            Self::Plain => 0,
        })
    }

    /// Every set of joins that needs a tile, in the order in which sheets usually list them.
    pub fn shapes(self) -> impl Iterator<Item = Joins> {
        (0..=u8::MAX).map(Joins).filter(move |&joins| self.relevant(joins) == joins)
    }
}

impl Terrain {
    /// The tiles for some joins, each with the sum of the weights up to it. A terrain that lacks those joins falls
    /// back on the most alike, in which a wrong side counts for more than all four corners.
    pub fn variants(&self, joins: Joins) -> SmallVec<[(u64, Cell); 4]> {
        let usable = || self.tiles.iter().filter(|tile| tile.weight > 0);
        let unlikeness = |other: Joins| {
            let wrong = self.layout.relevant(other).0 ^ self.layout.relevant(joins).0;
            (5 * (wrong & SIDES).count_ones() + (wrong & !SIDES).count_ones(), wrong)
        };
        let best = usable().map(|tile| unlikeness(tile.joins)).min();
        let mut sum = 0;
        let fitting = usable().filter(|tile| Some(unlikeness(tile.joins)) == best);
        let with_sums = fitting.map(|tile| {
            sum += u64::from(tile.weight);
            (sum, tile.tile)
        });
        with_sums.collect()
    }

    /// The sets of joins that the layout needs and no tile has.
    pub fn missing_shapes(&self) -> impl Iterator<Item = Joins> {
        let has = |shape| self.tiles.iter().any(|tile| tile.weight > 0 && self.layout.relevant(tile.joins) == shape);
        self.layout.shapes().filter(move |&shape| !has(shape))
    }

    /// The tile that stands for the terrain in a list.
    pub fn emblem(&self) -> Option<Cell> {
        let joins = if self.layout == TerrainLayout::Edges { Joins(0b0100_0100) } else { Joins(0) };
        self.variants(joins).first().map(|&(_, tile)| tile)
    }
}

/// A number below `total` that depends only on the cell.
#[inline]
pub(super) fn lot(cell: Cell, total: u64) -> u64 {
    let bits = scramble((u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32)).wrapping_add(1));
    ((u128::from(bits) * u128::from(total)) >> 64) as u64
}

/// The tile of a sheet that a cell shows, in a layer of `size` cells.
pub fn shown_tile(project: &Project, tiles: &Cells<Tile>, size: Size, cell: Cell) -> Option<Tile> {
    let tile = tiles.get(cell)?;
    let TileKind::Terrain(name) = tile.kind else { return Some(tile) };
    let terrain = project.get(tile.tileset)?.terrain(name)?;
    let is_met = |other| other == tile || terrain.meets.iter().any(|&name| other == Tile::terrain(tile.tileset, name));
    let variants = terrain.variants(Joins::from_fn(|offset| {
        if size.contains(cell + offset) { tiles.get(cell + offset).is_some_and(is_met) } else { terrain.leaves_map }
    }));
    let lot = lot(cell, variants.last()?.0);
    variants.iter().find(|(below, _)| lot < *below).map(|&(_, at)| Tile::sheet(tile.tileset, at))
}
