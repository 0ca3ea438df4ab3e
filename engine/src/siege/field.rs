//! A siege's map, reduced to what the rules need.

use xxhash_rust::xxh3::xxh3_64;

use crate::content::{Ground, Map, Role, Routing, Siege};
use crate::geometry::{Cell, Size};
use crate::grid::{Flip, Tile, TileKind};
use crate::project::Project;
use crate::tiles::Solid;
use crate::value::{Name, of};
use crate::walk::Walk;

/// A place on the field, in the siege's units from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
#[walk(tuple)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub(super) fn squared_distance(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2).saturating_add(u64::from(self.y.abs_diff(other.y)).pow(2))
    }

    pub(super) fn is_within(self, range: u32, other: Self) -> bool {
        self.squared_distance(other) <= u64::from(range).pow(2)
    }

    /// The place `part` of the `whole` way to `other`, to the nearest unit.
    pub(super) fn towards(self, other: Self, part: u32, whole: u32) -> Self {
        let (part, whole) = (i64::from(part.min(whole).min(1 << 28)), i64::from(whole.clamp(1, 1 << 28)));
        let mix = |from: i32, to: i32| {
            let way = i64::from(to) - i64::from(from);
            (i64::from(from) + (2 * way * part + way.signum() * whole) / (2 * whole)) as i32
        };
        Self { x: mix(self.x, other.x), y: mix(self.y, other.y) }
    }
}

/// The lane, plots, entrances and goals of a siege.
#[derive(Clone, Debug)]
pub struct Field {
    pub size: Size,
    /// The side of a cell in units.
    pub cell: u32,
    /// The markers that groups come from, in the order of their first use.
    pub entrances: Vec<(Name<of::Object>, Cell)>,
    /// The cells on which a route may end, in order.
    pub goals: Vec<Cell>,
    /// Whether the goals are the right-hand column, from which enemies walk off the map.
    pub leaves_by_edge: bool,
    /// Where the goals' markers stand, on the lane or not.
    pub(super) goal_markers: Vec<Cell>,
    pub(super) routing: Routing,
    /// Changes whenever routes might.
    pub(super) fingerprint: i64,
    pub(super) lane: Vec<bool>,
    plots: Vec<bool>,
}

impl Field {
    pub fn new(project: &Project, siege: &Siege, map: &Map) -> Self {
        let open = Solid::of(project, map).open_cells();
        let mut field = Self {
            size: map.size,
            cell: siege.cell.clamp(1, Siege::LARGEST_CELL),
            entrances: entrances(siege, map),
            goals: Vec::new(),
            leaves_by_edge: siege.goals.is_empty(),
            goal_markers: siege.goals.iter().filter_map(|&name| Some(map.object(name)?.at)).collect(),
            routing: siege.routing,
            fingerprint: 0,
            lane: cells_of(&siege.lane, map, &open),
            plots: cells_of(&siege.plots, map, &open),
        };
        field.goals = goals(siege, map).filter(|&goal| field.is_lane(goal)).collect();
        field.goals.sort();
        let starts: Vec<_> = field.entrances.iter().map(|&(_, cell)| (cell.x, cell.y)).collect();
        let ends: Vec<_> = field.goals.iter().map(|goal| (goal.x, goal.y)).collect();
        let rules = format!("{} {starts:?} {ends:?} {} {}", map.size, siege.routing as u8, field.leaves_by_edge);
        field.fingerprint = (xxh3_64(rules.as_bytes()) ^ xxh3_64(bytemuck::cast_slice(&field.lane))) as i64;
        field
    }

    pub fn is_lane(&self, cell: Cell) -> bool {
        self.size.index_of(cell).is_some_and(|index| self.lane[index])
    }

    pub fn is_goal(&self, cell: Cell) -> bool {
        self.goals.binary_search(&cell).is_ok()
    }

    /// Whether a tower could stand on a cell. A trail can't go round one, so its lane is never a plot.
    pub fn is_plot(&self, cell: Cell) -> bool {
        let is_needed =
            || self.routing == Routing::Trail || self.is_goal(cell) || self.entrances.iter().any(|&(_, at)| at == cell);
        self.size.index_of(cell).is_some_and(|index| self.plots[index] && !(self.lane[index] && is_needed()))
    }

    /// Every plot, row by row.
    pub fn plots(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_plot(cell))
    }

    pub fn centre(&self, cell: Cell) -> Spot {
        let side = self.cell as i32;
        let along = |index: i32| index.saturating_mul(side).saturating_add(side / 2);
        Spot { x: along(cell.x), y: along(cell.y) }
    }

    pub(super) fn cell_at(&self, spot: Spot) -> Cell {
        Cell::new(spot.x.div_euclid(self.cell as i32), spot.y.div_euclid(self.cell as i32))
    }
}

fn cells_of(grounds: &[Ground], map: &Map, open: &[bool]) -> Vec<bool> {
    let mut marked = vec![false; map.size.area()];
    let mut mark = |cell| map.size.index_of(cell).into_iter().for_each(|index| marked[index] = open[index]);
    for ground in grounds {
        match *ground {
            Ground::Open => return open.to_vec(),
            Ground::Region { region } => {
                map.region_cells.iter().filter(|&(_, held)| held == region).for_each(|(cell, _)| mark(cell));
            }
            Ground::Painted { tile } => {
                let painted = map.layers.iter().flat_map(|layer| layer.tiles.iter());
                painted.filter(|&(_, held)| unflipped(held) == unflipped(tile)).for_each(|(cell, _)| mark(cell));
            }
        }
    }
    marked
}

fn unflipped(mut tile: Tile) -> Tile {
    if let TileKind::Sheet { flip, .. } = &mut tile.kind {
        *flip = Flip::NONE;
    }
    tile
}

fn entrances(siege: &Siege, map: &Map) -> Vec<(Name<of::Object>, Cell)> {
    let mut seen = rustc_hash::FxHashSet::default();
    let names = siege.groups().map(|(.., group)| group.entrance).filter(|&name| seen.insert(name));
    names.filter_map(|name| Some((name, map.object(name)?.at))).collect()
}

/// The cells that the goals' markers cover, or with none the right-hand column.
fn goals(siege: &Siege, map: &Map) -> impl Iterator<Item = Cell> {
    let markers = siege.goals.iter().filter_map(|&name| map.object(name)).map(|object| match &object.role {
        Role::Marker(marker) => (object.at, marker.size),
        _ => (object.at, Size::new(1, 1)),
    });
    let edge = siege.goals.is_empty().then(|| (Cell::new(map.size.width.max(1) - 1, 0), Size::new(1, map.size.height)));
    markers.chain(edge).flat_map(|(corner, size)| {
        let size = Size::new(size.width.min(map.size.width), size.height.min(map.size.height));
        size.cells().map(move |offset| corner + offset)
    })
}
