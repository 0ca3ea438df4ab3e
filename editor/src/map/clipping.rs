//! Parts of a map on the move. A clipping is itself a small map, so the clipboard holds it as a map's text.

use std::collections::BTreeSet;
use std::sync::Arc;

use undercroft_engine::content::{Layer, Map, Object, Rules};
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{CellValue, Cells};
use undercroft_engine::text;
use undercroft_engine::tiles::shift_cells;

use super::area::{Area, between};
use super::kit::{Kit, Target, change, clear};
use crate::widgets::Namer;

fn corner(bounds: Rect) -> Cell {
    Cell::new(bounds.x, bounds.y)
}

/// Whether an operation on the selection reaches a target. "Everything" leaves out layers on a grid of their own.
fn takes(kit: &Kit, map: &Map, target: Target) -> bool {
    let Target::Layer(index) = target else { return kit.takes_everything || kit.target == target };
    let is_alike = |layer| map.grid(layer) == kit.layer(map).map_or(map.cell_size(), |own| map.grid(own));
    map.layers.get(index).is_some_and(|layer| {
        !layer.locked && layer.visible && (kit.target == target || (kit.takes_everything && is_alike(layer)))
    })
}

fn layers_taken(kit: &Kit, map: &Map) -> Vec<usize> {
    (0..map.layers.len()).filter(|&index| takes(kit, map, Target::Layer(index))).collect()
}

/// The objects that go with the selected cells.
fn objects_taken(kit: &Kit, map: &Map) -> BTreeSet<usize> {
    (0..map.objects.len())
        .filter(|&index| kit.takes_everything && kit.selection.contains(map.objects[index].at))
        .collect()
}

/// The selected cells, without objects.
fn lift_cells(kit: &Kit, map: &Map, bounds: Rect) -> Map {
    fn part<T: CellValue>(cells: &Cells<T>, area: &Area, bounds: Rect) -> Cells<T> {
        Cells::from_fn(bounds.size(), |cell| {
            cells.get(cell + corner(bounds)).filter(|_| area.contains(cell + corner(bounds)))
        })
    }
    let layer =
        |index: usize| Layer::new(&map.layers[index].name, part(&map.layers[index].tiles, &kit.selection, bounds));
    let mut clipping =
        Map { size: bounds.size(), layers: layers_taken(kit, map).into_iter().map(layer).collect(), ..Map::default() };
    if takes(kit, map, Target::Collision) {
        clipping.collision = part(&map.collision, &kit.selection, bounds);
    }
    if takes(kit, map, Target::Regions) {
        clipping.region_cells = part(&map.region_cells, &kit.selection, bounds);
        let used = clipping.region_cells.values();
        clipping.regions = map.regions.iter().filter(|region| used.contains(&region.name.name())).cloned().collect();
    }
    clipping
}

fn lift_objects(map: &Map, chosen: &BTreeSet<usize>, bounds: Rect) -> Arc<Vec<Object>> {
    let mut objects: Vec<_> = chosen.iter().filter_map(|&index| map.objects.get(index)).cloned().collect();
    objects.iter_mut().for_each(|object| shift_cells(object, Cell::default() - corner(bounds)));
    objects.into()
}

/// A copy of what is selected.
pub fn of_selection(kit: &Kit, map: &Map) -> Option<Map> {
    let bounds = kit.selection.bounds()?;
    Some(Map { objects: lift_objects(map, &objects_taken(kit, map), bounds), ..lift_cells(kit, map, bounds) })
}

/// A copy of the chosen objects.
pub fn of_objects(kit: &Kit, map: &Map) -> Option<Map> {
    let cells =
        kit.chosen.iter().filter_map(|&index| map.objects.get(index)).filter(|object| map.size.contains(object.at));
    let bounds = cells.map(|object| between(object.at, object.at)).collect::<Area>().bounds()?;
    Some(Map { size: bounds.size(), objects: lift_objects(map, &kit.chosen, bounds), ..Map::default() })
}

fn clear_cells(kit: &Kit, map: &mut Map) {
    for index in layers_taken(kit, map) {
        let size = map.cells_of(&map.layers[index]);
        clear(&mut map.layers[index].tiles, size, &kit.selection);
    }
    if takes(kit, map, Target::Collision) {
        clear(&mut map.collision, map.size, &kit.selection);
    }
    if takes(kit, map, Target::Regions) {
        clear(&mut map.region_cells, map.size, &kit.selection);
    }
}

pub fn delete_selection(kit: &Kit, map: &mut Map) {
    clear_cells(kit, map);
    delete_objects(map, &objects_taken(kit, map));
}

pub fn delete_objects(map: &mut Map, chosen: &BTreeSet<usize>) {
    let kept = map.objects.iter().enumerate().filter(|(index, _)| !chosen.contains(index));
    map.objects = Arc::new(kept.map(|(_, object)| object.clone()).collect());
}

/// Moves objects, with their routes, no further than keeps them all on the map.
pub fn move_objects(map: &mut Map, chosen: &BTreeSet<usize>, mut by: Cell) {
    for at in chosen.iter().filter_map(|&index| Some(map.objects.get(index)?.at)).filter(|&at| map.size.contains(at)) {
        by = Cell::new(by.x.clamp(-at.x, map.size.width - 1 - at.x), by.y.clamp(-at.y, map.size.height - 1 - at.y));
    }
    if by != Cell::default() && !chosen.is_empty() {
        let objects = Arc::make_mut(&mut map.objects).iter_mut().enumerate();
        objects.filter(|(index, _)| chosen.contains(index)).for_each(|(_, object)| shift_cells(object, by));
    }
}

/// Adds copies of objects, moved by `by` and with names of their own, and gives their places in the list.
pub fn add_objects(map: &mut Map, objects: impl IntoIterator<Item = Object>, by: Cell) -> BTreeSet<usize> {
    let (first, mut namer) = (map.objects.len(), Namer::new(map.objects.iter().map(|object| object.name)));
    for mut object in objects {
        shift_cells(&mut object, by);
        object.name = namer.name(&object.name).into();
        if map.size.contains(object.at) {
            Arc::make_mut(&mut map.objects).push(object);
        }
    }
    (first..map.objects.len()).collect()
}

/// Moves what is selected.
pub fn move_selection(kit: &Kit, map: &mut Map, by: Cell) {
    let Some(bounds) = kit.selection.bounds() else { return };
    let (clipping, layers) = (lift_cells(kit, map, bounds), layers_taken(kit, map));
    clear_cells(kit, map);
    lay_cells(map, &clipping, layers.into_iter().map(Some), corner(bounds) + by);
    move_objects(map, &objects_taken(kit, map), by);
}

/// Lays a clipping down with its corner at `at`, and gives the places of the objects that this adds.
///
/// One layer goes to the target. Of several, each goes to the layer of its name, or else to the one at its height.
pub fn paste(kit: &Kit, map: &mut Map, clipping: &Map, at: Cell) -> BTreeSet<usize> {
    let home = |(height, own): (usize, &Layer)| {
        let named = map.layers.iter().position(|layer| layer.name == own.name);
        let index = match kit.target {
            Target::Layer(index) if clipping.layers.len() == 1 => index,
            _ => named.unwrap_or(height.min(map.layers.len().saturating_sub(1))),
        };
        map.layers.get(index).is_some_and(|layer| !layer.locked).then_some(index)
    };
    let homes: Vec<_> = clipping.layers.iter().enumerate().map(home).collect();
    lay_cells(map, clipping, homes.into_iter(), at);
    add_objects(map, clipping.objects.iter().cloned(), at)
}

fn lay_cells(map: &mut Map, clipping: &Map, homes: impl Iterator<Item = Option<usize>>, at: Cell) {
    fn lay<T: CellValue>(cells: &mut Cells<T>, size: Size, part: &Cells<T>, block: Rect) {
        if !part.is_empty() {
            change(cells, size, &Area::rectangle(block), |cell, old| part.get(cell - corner(block)).or(old));
        }
    }
    let block = Rect::at(Point::new(at.x, at.y), clipping.size);
    for (own, index) in clipping.layers.iter().zip(homes).filter_map(|(own, index)| Some((own, index?))) {
        let size = map.cells_of(&map.layers[index]);
        lay(&mut map.layers[index].tiles, size, &own.tiles, block);
    }
    lay(&mut map.collision, map.size, &clipping.collision, block);
    lay(&mut map.region_cells, map.size, &clipping.region_cells, block);
    let is_new = |name| map.regions.iter().all(|region| region.name != name);
    let regions: Vec<_> = clipping.regions.iter().filter(|region| is_new(region.name)).cloned().collect();
    map.regions.extend(regions);
}

/// The clipping that a text from the clipboard holds, if it holds one.
pub fn from_text(text: &str) -> Option<Map> {
    let mut clipping = Map::default();
    text::read_into(text, &mut clipping).ok()?;
    (clipping.over_limit().is_none() && clipping.size.area() > 0).then_some(clipping)
}
