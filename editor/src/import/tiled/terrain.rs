//! Terrain sets. Tiled colours the corners and sides of tiles; here a terrain fills cells, and has its edge inside them.

use std::collections::{BTreeMap, HashMap};

use undercroft_engine::content::{Joins, Terrain, TerrainLayout, TerrainTile};
use undercroft_engine::geometry::Cell;
use undercroft_engine::walk::Part;

use super::element::Element;
use super::tileset::{Losses, Places};
use crate::import::names::Names;

const SIDES: u8 = 0b0101_0101;
const CORNERS: u8 = !SIDES;
/// The weight of a tile whose probability is 1.
const FULL_WEIGHT: f64 = 100.0;
/// As many colours as Tiled allows in a set.
const MOST_COLORS: usize = 255;

/// A tile and its colour towards each neighbour, clockwise from north. 0 is no colour.
struct Colored {
    tile: Cell,
    colors: [u8; 8],
    weight: u32,
}

impl Colored {
    fn bits(&self, color: u8) -> u8 {
        (0..8).fold(0, |bits, bit| bits | u8::from(self.colors[bit] == color) << bit)
    }
}

/// One terrain for each colour of each set, and of the single set that Tiled had before 1.5.
pub(super) fn read(tileset: &Element, places: &Places, losses: &mut Losses) -> Result<Vec<Terrain>, String> {
    let (mut weights, mut old_set) = (HashMap::new(), Vec::new());
    for tile in tileset.all("tiles") {
        let (number, chance) = (tile.whole("id", 0..=u32::MAX)?, tile.number("probability", 1.0)?);
        weights.insert(number, (chance.min(10_000.0) * FULL_WEIGHT).ceil() as u32);
        let corners =
            tile.text("terrain").split(',').map(|index| index.parse().map_or(0, |index: u8| index.saturating_add(1)));
        if let [nw, ne, sw, se] = corners.collect::<Vec<_>>()[..] {
            old_set.push((number, [0, ne, 0, se, 0, sw, 0, nw]));
        }
    }
    let mut sets = vec![("", tileset.all("terrains").collect::<Vec<_>>(), old_set)];
    for set in tileset.all("wangsets") {
        let mut tiles = Vec::new();
        for tile in set.all("wangtiles") {
            let colors: Option<Vec<u8>> =
                tile.text("wangid").split(',').map(|color| color.trim().parse::<u8>().ok()).collect();
            tiles.extend(colors.and_then(|colors| colors.try_into().ok()).zip(tile.whole("tileid", 0..=u32::MAX).ok()));
        }
        if set.first("colors").is_none() {
            losses.push(("terrain sets that are empty or older than Tiled 1.5 are left out", set.text("name").into()));
        }
        sets.push((
            set.text("name"),
            set.all("colors").collect(),
            tiles.into_iter().map(|(colors, tile)| (tile, colors)).collect(),
        ));
    }
    let (mut terrains, mut names) = (Vec::new(), Names::default());
    for (set_name, colors, tiles) in sets {
        let colored = |(number, colors)| {
            let weight = weights.get(&number).copied().unwrap_or(FULL_WEIGHT as u32);
            Some(Colored { tile: places.of(number)?, colors, weight }).filter(|_| weight > 0)
        };
        let tiles: Vec<_> = tiles.into_iter().filter_map(colored).collect();
        for (color, source) in (1..=u8::MAX).zip(colors.iter().take(MOST_COLORS)) {
            let name = [source.text("name").trim(), set_name.trim()].into_iter().find(|name| !name.is_empty());
            let name = names.unique(&name.unwrap_or("terrain").replace(|letter| !Part::Terrain.allows(letter), "-"));
            match terrain(&name, color, &tiles, losses) {
                Some(terrain) => terrains.push(terrain),
                None => losses.push(("terrains with no tiles of their own are left out", name)),
            }
        }
    }
    Ok(terrains)
}

fn terrain(name: &str, color: u8, set: &[Colored], losses: &mut Losses) -> Option<Terrain> {
    let is_used = |part: u8| set.iter().any(|tile| !tile.bits(0) & part != 0);
    let used = [SIDES, CORNERS].into_iter().filter(|&part| is_used(part)).sum::<u8>();
    let own: Vec<_> = set.iter().filter(|tile| tile.bits(color) != 0).collect();
    let mut neighbours = BTreeMap::<u8, usize>::new();
    for tile in &own {
        let others =
            (0..8).filter(|bit| used >> bit & 1 == 1).map(|bit| tile.colors[bit]).filter(|&other| other != color);
        others.for_each(|other| *neighbours.entry(other).or_default() += 1);
    }
    // Of two colours that meet, the later is painted on the earlier and draws the edge between them.
    neighbours.retain(|&other, _| other < color);
    let ground = neighbours.iter().max_by_key(|(_, count)| **count).map(|(&ground, _)| ground);
    if neighbours.len() > 1 {
        losses.push(("a terrain keeps its edges towards only one other, in", name.into()));
    }
    let fitting = own.into_iter().filter(|tile| (tile.bits(color) | tile.bits(ground.unwrap_or(color))) & used == used);
    let entry = |tile: &Colored, joins| TerrainTile { tile: tile.tile, joins, weight: tile.weight };
    let layout = match (ground, used) {
        (None, _) => TerrainLayout::Plain,
        (_, SIDES) => TerrainLayout::Edges,
        _ => TerrainLayout::Blob,
    };
    let tiles: Vec<_> = if used == CORNERS && layout == TerrainLayout::Blob {
        // A strip one cell wide has no corner inside it, and shows the full tile rather than nothing.
        let corners = |shape: Joins| if shape.0 & CORNERS == 0 { CORNERS } else { shape.0 & CORNERS };
        let shapes = |tile: &Colored| {
            let bits = tile.bits(color);
            layout.shapes().filter(move |&shape| corners(shape) == bits)
        };
        fitting.flat_map(|tile| shapes(tile).map(|shape| entry(tile, shape))).collect()
    } else {
        fitting.map(|tile| entry(tile, layout.relevant(Joins(tile.bits(color))))).collect()
    };
    (!tiles.is_empty()).then(|| Terrain { name: name.into(), layout, tiles, ..Terrain::default() })
}
