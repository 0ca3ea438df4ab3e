//! The faces of one layer's tiles, each prepared when it is first met.

use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::face::Face;
use super::terrain;
use crate::content::{Joins, Terrain, Tileset};
use crate::draw::{Picture, Style};
use crate::geometry::{Cell, Rect};
use crate::grid::{Flip, Tile, TileKind};
use crate::project::Project;
use crate::value::Color;

/// Stands for one [`Tile`] on a [`Shelf`].
pub(super) type Ticket = u32;

/// The ticket of an empty cell.
pub(super) const EMPTY: Ticket = 0;
/// The ticket of a cell beyond the layer's edge.
pub(super) const OUTSIDE: Ticket = Ticket::MAX;

/// Which of a layer's tiles to draw.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Only {
    Any,
    Underfoot,
    Overhead,
}

pub(super) struct Shelf<'a> {
    project: &'a Project,
    only: Only,
    tint: Color,
    tick: u64,
    shrink: i32,
    tickets: FxHashMap<Tile, Ticket>,
    goods: Vec<Good<'a>>,
    /// The tiles of terrains, each with the sum of the weights up to it among those with the same joins.
    variants: Vec<(u64, Option<Face>)>,
    /// Whether any tile met so far changes with the tick.
    pub is_animated: bool,
}

enum Good<'a> {
    Missing,
    Unprepared(Tile),
    Face(Face),
    Terrain(Box<Patch<'a>>),
}

struct Patch<'a> {
    tileset: &'a Tileset,
    terrain: &'a Terrain,
    /// The other tickets that count as more of the same.
    meets: SmallVec<[Ticket; 4]>,
    /// The variants for each set of joins that has been asked for.
    known: [Range<u32>; 256],
}

impl<'a> Shelf<'a> {
    pub fn new(project: &'a Project, only: Only, tint: Color, tick: u64, shrink: i32) -> Self {
        let (tickets, goods, variants) = (FxHashMap::default(), vec![Good::Missing], Vec::new());
        Self { project, only, tint, tick, shrink, tickets, goods, variants, is_animated: false }
    }

    pub fn ticket(&mut self, tile: Option<Tile>) -> Ticket {
        let Some(tile) = tile else { return EMPTY };
        *self.tickets.entry(tile).or_insert_with(|| {
            self.goods.push(Good::Unprepared(tile));
            self.goods.len() as Ticket - 1
        })
    }

    /// What a ticket looks like in a cell. Only a terrain asks for the cell's `joins`, naming what it meets.
    #[inline]
    pub fn face(&mut self, ticket: Ticket, cell: Cell, joins: impl FnOnce(&[Ticket]) -> Joins) -> Option<&Face> {
        let index = ticket as usize;
        if let Good::Unprepared(tile) = self.goods[index] {
            self.goods[index] = self.prepare(tile).unwrap_or(Good::Missing);
        }
        if let Good::Terrain(patch) = &self.goods[index] {
            let (tileset, terrain) = (patch.tileset, patch.terrain);
            let joins = terrain.layout.relevant(joins(&patch.meets));
            let mut range = patch.known[usize::from(joins.0)].clone();
            if range.is_empty() {
                range = self.prepare_variants(index, tileset, terrain, joins);
            }
            let variants = &self.variants[range.start as usize..range.end as usize];
            let lot = terrain::lot(cell, variants.last()?.0);
            return variants.iter().find(|(below, _)| lot < *below)?.1.as_ref();
        }
        match &self.goods[index] {
            Good::Face(face) => Some(face),
            _ => None,
        }
    }

    fn prepare(&mut self, tile: Tile) -> Option<Good<'a>> {
        let tileset = self.project.get(tile.tileset)?;
        match tile.kind {
            TileKind::Sheet { column, row, flip } => {
                self.cut(tileset, Cell::new(column.into(), row.into()), flip).map(Good::Face)
            }
            TileKind::Terrain(name) => {
                let terrain = tileset.terrain(name)?;
                let is_skipped = self.only == Only::Overhead
                    && !terrain.tiles.iter().any(|own| tileset.overhead.contains(&own.tile));
                let meets = terrain.meets.iter().map(|&other| self.ticket(Some(Tile::terrain(tile.tileset, other))));
                let meets = meets.chain(terrain.leaves_map.then_some(OUTSIDE)).collect();
                (!is_skipped)
                    .then(|| Good::Terrain(Box::new(Patch { tileset, terrain, meets, known: [const { 0..0 }; 256] })))
            }
        }
    }

    fn prepare_variants(&mut self, index: usize, tileset: &Tileset, terrain: &Terrain, joins: Joins) -> Range<u32> {
        let start = self.variants.len() as u32;
        for (below, tile) in terrain.variants(joins) {
            let face = self.cut(tileset, tile, Flip::NONE);
            self.variants.push((below, face));
        }
        let range = start..self.variants.len() as u32;
        if let Good::Terrain(patch) = &mut self.goods[index] {
            patch.known[usize::from(joins.0)] = range.clone();
        }
        range
    }

    fn cut(&mut self, tileset: &Tileset, tile: Cell, flip: Flip) -> Option<Face> {
        if self.only != Only::Any && tileset.overhead.contains(&tile) != (self.only == Only::Overhead) {
            return None;
        }
        let animation = tileset.animation(tile);
        self.is_animated |= animation.is_some();
        let shown = animation.and_then(|animation| animation.frame_at(self.tick)).unwrap_or(tile);
        let (picture, area) = tileset.pixels(self.project, shown)?;
        Some(Face::new(picture, area, tileset.offset, Style { flip, tint: self.tint, ..Style::PLAIN }, self.shrink))
    }
}

impl Tileset {
    /// The picture that holds a tile, and the tile's part of it. `None` if there is no such tile.
    pub fn pixels(&self, project: &Project, tile: Cell) -> Option<(Arc<Picture>, Rect)> {
        if let Some(own) = self.pictures.iter().find(|picture| picture.tile == tile) {
            let picture = project.picture(own.image)?;
            return Some((picture.clone(), own.area.unwrap_or(picture.bounds()).intersect(picture.bounds())?));
        }
        let sheet = self.sheet(project)?;
        let area = Rect::in_grid(tile, self.tile_size, self.margin, self.spacing);
        (area.intersect(sheet.bounds()) == Some(area)).then_some((sheet, area))
    }

    /// The sheet, with its colour key made transparent.
    pub fn sheet(&self, project: &Project) -> Option<Arc<Picture>> {
        let file = project.asset(self.image?.symbol())?;
        let plain = file.picture().ok()?;
        Some(match self.color_key {
            Some(key) => file.derived(u32::from_le_bytes(key.0).into(), || {
                plain.recolored(|color| if color == key { Color::CLEAR } else { color })
            }),
            None => plain.clone(),
        })
    }
}
