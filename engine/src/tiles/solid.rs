//! Which cells block the way.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::content::{Layer, Map, Tileset};
use crate::geometry::{Cell, MapPoint, Point, Size};
use crate::grid::{CHUNK, CellValue, Cells, Passage, Tile, TileKind};
use crate::project::Project;
use crate::value::Id;

/// What the tiles and the collision overlay say, without the objects.
///
/// The overlay comes first. Then the highest tile that is marked solid or open decides, in hidden layers too, so that
/// a bridge opens the water under it. A cell with no such tile is open.
pub struct Solid<'a> {
    map: &'a Map,
    tilesets: SmallVec<[Marks<'a>; 4]>,
}

struct Marks<'a> {
    id: Id<Tileset>,
    tileset: &'a Tileset,
    by_tile: OnceLock<FxHashMap<Cell, Passage>>,
}

impl<'a> Solid<'a> {
    pub fn of(project: &'a Project, map: &'a Map) -> Self {
        let tilesets = project.all().map(|(id, tileset)| Marks { id, tileset, by_tile: OnceLock::new() });
        Self { map, tilesets: tilesets.collect() }
    }

    /// Whether a cell blocks the way, as all do outside the map.
    pub fn at(&self, cell: Cell) -> bool {
        let by_tiles = || self.map.layers.iter().rev().find_map(|layer| self.in_layer(layer, cell));
        !self.map.size.contains(cell) || self.map.collision.get(cell).or_else(by_tiles) == Some(Passage::Solid)
    }

    /// For every cell, row by row, whether it can be walked on.
    pub fn open_cells(&self) -> Vec<bool> {
        let size = self.map.size;
        let mut open = vec![true; size.area()];
        for layer in &self.map.layers {
            if self.is_aligned(layer) {
                overrule(&mut open, size, &layer.tiles, |tile| self.passage(tile));
            } else {
                for (open, cell) in open.iter_mut().zip(size.cells()) {
                    *open = self.in_layer(layer, cell).map_or(*open, |passage| passage == Passage::Open);
                }
            }
        }
        overrule(&mut open, size, &self.map.collision, Some);
        open
    }

    /// What a tile is marked as, if anything.
    pub fn passage(&self, tile: Tile) -> Option<Passage> {
        let Marks { tileset, by_tile, .. } = self.tilesets.iter().find(|marks| marks.id == tile.tileset)?;
        match tile.kind {
            TileKind::Terrain(name) => tileset.terrain(name)?.solid.then_some(Passage::Solid),
            TileKind::Sheet { column, row, .. } => {
                let gather = || {
                    let open = tileset.open.iter().map(|&tile| (tile, Passage::Open));
                    open.chain(tileset.solid.iter().map(|&tile| (tile, Passage::Solid))).collect()
                };
                by_tile.get_or_init(gather).get(&Cell::new(column.into(), row.into())).copied()
            }
        }
    }

    fn is_aligned(&self, layer: &Layer) -> bool {
        layer.offset == Point::default() && layer.grid.is_none_or(|grid| grid == self.map.tile_size)
    }

    /// A layer with a grid or an offset of its own is asked about the middle of the map's cell.
    fn in_layer(&self, layer: &Layer, mut cell: Cell) -> Option<Passage> {
        if !self.is_aligned(layer) {
            let size = self.map.cell_size();
            let middle = cell.corner(size) + MapPoint::new(size.width / 2, size.height / 2);
            cell = (middle - MapPoint::new(layer.offset.x, layer.offset.y)).cell(self.map.grid(layer));
        }
        self.passage(layer.tiles.get(cell)?)
    }
}

/// Whether a tile or terrain is marked as blocking the way.
pub fn is_solid(project: &Project, tile: Tile) -> bool {
    Solid::of(project, &Map::default()).passage(tile) == Some(Passage::Solid)
}

/// Writes what each value of `cells` says into `open`, asking once for each different value of a chunk.
fn overrule<T: CellValue>(open: &mut [bool], size: Size, cells: &Cells<T>, passage: impl Fn(T) -> Option<Passage>) {
    let mut by_slot = Vec::new();
    for (at, chunk) in cells.all_chunks() {
        let corner = Cell::new(at.x * CHUNK, at.y * CHUNK);
        by_slot.clear();
        by_slot.extend(chunk.palette().map(|value| Some(passage(value?)? == Passage::Open)));
        if !size.contains(corner) || by_slot.iter().all(Option::is_none) {
            continue;
        }
        let rows = open.chunks_mut(size.width as usize).skip(corner.y as usize);
        for (row, slots) in rows.zip(chunk.slots().chunks(CHUNK as usize)) {
            for (open, &slot) in row[corner.x as usize..].iter_mut().zip(slots) {
                *open = by_slot[usize::from(slot)].unwrap_or(*open);
            }
        }
    }
}
