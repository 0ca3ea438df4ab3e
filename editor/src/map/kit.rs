//! What the designer has in hand: the layer, the stamp and the selection, which every tool shares.

use std::collections::BTreeSet;

use undercroft_engine::content::{Layer, Map, Stamp};
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{CellValue, Cells, Passage, TileKind};
use undercroft_engine::value::{Name, of};

use super::area::Area;
use super::things::Thing;

/// The most cells that a brush is wide.
pub const WIDEST: i32 = 32;

/// What the tools paint on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Layer(usize),
    Collision,
    Regions,
}

pub struct Kit {
    pub target: Target,
    pub stamp: Stamp,
    pub passage: Passage,
    pub region: Option<Name<of::Region>>,
    /// The side of the square that a stamp of one cell covers.
    pub width: i32,
    /// Whether rectangles and ellipses are only their borders.
    pub is_hollow: bool,
    /// Whether moving, cutting and copying take every layer and the objects, not only the target.
    pub takes_everything: bool,
    /// While there is one, painting stays inside it.
    pub selection: Area,
    /// The places of the selected objects in the map's list.
    pub chosen: BTreeSet<usize>,
    pub thing: Thing,
    /// The page of the chosen actor whose route is drawn.
    pub page: usize,
    /// What is waiting to be pasted.
    pub clipping: Map,
    /// Where the last gesture ended.
    pub last_cell: Option<Cell>,
    /// Changes after each gesture, so that painting a place again gives other random tiles.
    pub seed: u64,
}

impl Default for Kit {
    fn default() -> Self {
        Self {
            target: Target::Layer(0),
            stamp: Stamp::default(),
            passage: Passage::Solid,
            region: None,
            width: 1,
            is_hollow: false,
            takes_everything: false,
            selection: Area::default(),
            chosen: BTreeSet::new(),
            thing: Thing::Chest,
            page: 0,
            clipping: Map::default(),
            last_cell: None,
            seed: 0,
        }
    }
}

impl Kit {
    pub fn layer<'a>(&self, map: &'a Map) -> Option<&'a Layer> {
        if let Target::Layer(index) = self.target { map.layers.get(index) } else { None }
    }

    /// All the cells of the target.
    pub fn bounds(&self, map: &Map) -> Rect {
        Rect::at(Point::default(), self.layer(map).map_or(map.size, |layer| map.cells_of(layer)))
    }

    /// Why the target can't be changed.
    pub fn refusal(&self, map: &Map) -> Option<String> {
        match (self.target, self.layer(map)) {
            (Target::Layer(_), None) => Some("Add a layer to paint on".into()),
            (_, Some(layer)) if layer.locked => Some(format!("The layer {} is locked", layer.name)),
            (_, Some(layer)) if !layer.visible => Some(format!("The layer {} is hidden", layer.name)),
            (Target::Regions, _) if self.region.is_none() => Some("Add a region to paint with".into()),
            _ => None,
        }
    }

    /// The stamp's size, if it is laid down whole and is more than one cell.
    pub fn block(&self) -> Option<Size> {
        (matches!(self.target, Target::Layer(_)) && !self.stamp.random && self.stamp.size.area() > 1)
            .then_some(self.stamp.size)
    }

    /// Whether what is painted has to hang together side to side to be of use.
    pub fn needs_joining(&self) -> bool {
        !matches!(self.target, Target::Layer(_))
            || self.stamp.tiles.get(Cell::default()).is_some_and(|tile| matches!(tile.kind, TileKind::Terrain(_)))
    }

    /// The cells that a nib `width` cells wide covers.
    pub fn nib(&self, cell: Cell) -> Rect {
        centred(cell, Size::new(self.width, self.width))
    }

    /// The cells inside `bounds` that hold the same as `start` and are joined to it.
    pub fn alike(&self, map: &Map, start: Cell, bounds: Rect) -> Area {
        fn flood<T: CellValue>(cells: &Cells<T>, start: Cell, bounds: Rect) -> Area {
            let value = cells.get(start);
            Area::flood(start, bounds, |cell| cells.get(cell) == value)
        }
        match self.target {
            Target::Layer(_) => self.layer(map).map(|layer| flood(&layer.tiles, start, bounds)).unwrap_or_default(),
            Target::Collision => flood(&map.collision, start, bounds),
            Target::Regions => flood(&map.region_cells, start, bounds),
        }
    }

    /// Paints an area, repeating the stamp from `origin`. The stamp's empty cells leave the map as it is.
    pub fn paint(&self, map: &mut Map, area: &Area, origin: Cell) {
        let (area, size) = (self.allowed(map, area), self.bounds(map).size());
        match self.target {
            Target::Layer(index) => {
                let (tile, Some(layer)) = (self.stamp.pattern(origin, self.seed), map.layers.get_mut(index)) else {
                    return;
                };
                change(&mut layer.tiles, size, &area, |cell, old| tile(cell).or(old));
            }
            Target::Collision => change(&mut map.collision, size, &area, |_, _| Some(self.passage)),
            Target::Regions => change(&mut map.region_cells, size, &area, |_, _| self.region),
        }
    }

    pub fn erase(&self, map: &mut Map, area: &Area) {
        let (area, size) = (self.allowed(map, area), self.bounds(map).size());
        match self.target {
            Target::Layer(index) => {
                map.layers.get_mut(index).into_iter().for_each(|layer| clear(&mut layer.tiles, size, &area))
            }
            Target::Collision => clear(&mut map.collision, size, &area),
            Target::Regions => clear(&mut map.region_cells, size, &area),
        }
    }

    fn allowed(&self, map: &Map, area: &Area) -> Area {
        match self.refusal(map) {
            Some(_) => Area::default(),
            None if self.selection.is_empty() => area.clone(),
            None => area.within(&self.selection),
        }
    }
}

/// A block of cells with the pointer's cell in its middle.
pub fn centred(cell: Cell, size: Size) -> Rect {
    Rect::new(cell.x - size.width / 2, cell.y - size.height / 2, size.width, size.height)
}

/// Passes each cell of an area, inside a grid of `size`, through `new`.
pub fn change<T: CellValue>(
    cells: &mut Cells<T>,
    size: Size,
    area: &Area,
    new: impl Fn(Cell, Option<T>) -> Option<T> + Sync,
) {
    /// Past this many cells, building whole chunks on every core beats setting cells one by one.
    const MANY: usize = 1 << 21;
    let area = area.clipped(Rect::at(Point::default(), size));
    if area.len() > MANY {
        *cells =
            Cells::from_fn(size, |cell| if area.contains(cell) { new(cell, cells.get(cell)) } else { cells.get(cell) });
    } else {
        area.cells().for_each(|cell| cells.set(cell, new(cell, cells.get(cell))));
    }
}

pub fn clear<T: CellValue>(cells: &mut Cells<T>, size: Size, area: &Area) {
    if !cells.is_empty() {
        change(cells, size, area, |_, _| None);
    }
}
