//! Generating into a map that exists: all of it or a selection, around whatever is pinned.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::ground::FIXED;
use super::pins::Site;
use super::{ENTRANCE, EXIT, Plan};
use crate::content::{Generator, Layer, Layout, Map, Object, Role};
use crate::geometry::{Cell, Rect, Size};
use crate::grid::{CellValue, Cells};
use crate::project::Project;
use crate::tiles::Solid;
use crate::value::{Id, Span, Symbol};
use crate::walk::{self, Link, Part};

/// A map that is about to be generated again, and what must survive that. The default is a new map.
#[derive(Clone, Debug, Default)]
pub struct Reroll {
    map: Map,
    selection: Option<Cells<()>>,
    /// The objects that something refers to, which would be missed.
    used: FxHashSet<Symbol>,
}

impl Reroll {
    /// Without a selection, the whole map.
    pub fn new(project: &Project, id: Id<Map>, selection: Option<Cells<()>>) -> Self {
        let mut used = FxHashSet::default();
        for (key, item) in project.items() {
            walk::links(key, item, &mut |_, link| match link {
                Link::Part { part: Part::Object, owner, name } if owner == id.symbol() => drop(used.insert(name)),
                _ => {}
            });
        }
        let map = project.get(id).cloned().unwrap_or_default();
        Self { map, selection: selection.filter(|cells| !cells.is_empty()), used }
    }

    /// Whether only a selection is generated. It gets no portals or locks, and its share of the chests.
    pub fn is_partial(&self) -> bool {
        self.selection.is_some()
    }

    /// The map after generating with a seed.
    pub fn map(&self, project: &Project, generator: &Generator, floor: u32, seed: u64) -> Result<Map, String> {
        if let Some(layer) = self.map.layers.iter().find(|layer| layer.locked) {
            return Err(format!("the layer `{}` is locked; unlock it, and pin the cells that should stay", layer.name));
        }
        let rolled = Plan::size_for(generator, seed)?;
        let mut kept: Vec<_> = self.map.objects.iter().filter(|object| self.stays(project, object)).cloned().collect();
        kept.iter_mut().for_each(|object| self.keep_visible(object, generator));
        let (area, generator) = match &self.selection {
            Some(selection) => self.share(selection, generator, rolled)?,
            None => (self.room_for_pins(rolled, &kept), generator.clone()),
        };
        let corner = Cell::new(area.x, area.y);
        let site = self.site(project, corner, area.size(), &kept);
        let plan = Plan::on(project, &generator, &site, floor, seed)?;
        let fresh = plan.map(project, &generator);
        let mut map = self.repainted(&fresh, &site, corner);
        map.objects = Arc::new(self.objects(project, kept, &fresh, &plan, corner));
        Ok(map)
    }

    fn is_selected(&self, cell: Cell) -> bool {
        self.selection.as_ref().is_none_or(|selection| selection.get(cell).is_some())
    }

    /// Whether an object stays on its cell.
    fn stays(&self, project: &Project, object: &Object) -> bool {
        let is_pinned = object.pinned || self.map.pinned.get(object.at).is_some() || !self.is_selected(object.at);
        let is_portal = [ENTRANCE, EXIT].contains(&&*object.name);
        let can_move = !self.is_partial() && (is_portal || matches!(object.role.resolve(project), Role::Marker(_)));
        // The other half of a lock may lie outside the selection.
        let is_lock = self.is_partial() && matches!(object.role.resolve(project), Role::Key(_) | Role::Door(_));
        is_pinned || is_lock || (!can_move && (is_portal || self.used.contains(&object.name.symbol())))
    }

    /// A portal without a sprite was shown by a doorway in the tiles, so it needs one if those are replaced.
    fn keep_visible(&self, object: &mut Object, generator: &Generator) {
        if let Role::Portal(portal) = &mut object.role
            && self.is_selected(object.at)
            && self.map.pinned.get(object.at).is_none()
            && !object.pinned
        {
            portal.sprite = portal.sprite.or(Some(generator.theme.exit));
        }
    }

    /// The whole map: as large as was rolled, or as it must be to hold what stays.
    fn room_for_pins(&self, rolled: Size, kept: &[Object]) -> Rect {
        let cells = self.map.pinned.iter().map(|(cell, ())| cell).chain(kept.iter().map(|object| object.at));
        cells.filter(|&cell| self.map.size.contains(cell)).fold(
            Rect::new(0, 0, rolled.width, rolled.height),
            |area, cell| {
                let reach = |side: i32, at: i32| side.max((at + 2).min(crate::limits::MAP_SIDE));
                Rect::new(0, 0, reach(area.width, cell.x), reach(area.height, cell.y))
            },
        )
    }

    /// The selection with a rim of its surroundings to connect to, and the generator scaled to it.
    fn share(&self, selection: &Cells<()>, generator: &Generator, rolled: Size) -> Result<(Rect, Generator), String> {
        let (mut low, mut high, mut cells) = (Cell::new(i32::MAX, i32::MAX), Cell::new(0, 0), 0_u64);
        for (cell, ()) in selection.iter().filter(|&(cell, ())| self.map.size.contains(cell)) {
            low = Cell::new(low.x.min(cell.x), low.y.min(cell.y));
            high = Cell::new(high.x.max(cell.x), high.y.max(cell.y));
            cells += 1;
        }
        let whole = Rect::new(0, 0, self.map.size.width, self.map.size.height);
        let bounds = (cells > 0).then(|| Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1));
        let bounds = bounds.ok_or("the selection lies outside the map")?;
        let scaled = |number: u64| (number * cells / rolled.area() as u64).min(cells / 8);
        let mut share = Generator {
            // A layout grows between two portals. Those of a selection only spread the ground, and are not placed.
            portal_distance: (bounds.width.max(bounds.height) / 2).max(2),
            chests: Span::new(scaled(generator.chests.min as u64) as i32, scaled(generator.chests.max as u64) as i32),
            locks: None,
            ..generator.clone()
        };
        if let Layout::Maze(maze) = &mut share.layout {
            maze.least_strips = scaled(maze.least_strips.into()) as u32;
        }
        Ok((bounds.shrink(-1).intersect(whole).unwrap_or(whole), share))
    }

    fn site(&self, project: &Project, corner: Cell, size: Size, kept: &[Object]) -> Site {
        let (mut site, solid) = (Site::empty(size), Solid::of(project, &self.map));
        for cell in size.cells() {
            let on_map = cell + corner;
            if !self.is_selected(on_map) || self.map.pinned.get(on_map).is_some() {
                site.fix(cell, !solid.at(on_map));
            }
        }
        for object in kept.iter().filter(|object| size.contains(object.at - corner)) {
            let spot = site.keep_object(object.at - corner);
            if let Some(portal) = [ENTRANCE, EXIT].iter().position(|name| *name == &*object.name) {
                site.portals[portal] = (!self.is_partial()).then_some(spot);
            }
        }
        site
    }

    /// The old map with the fresh tiles wherever the site is not fixed.
    fn repainted(&self, fresh: &Map, site: &Site, corner: Cell) -> Map {
        let mut map = self.map.clone();
        if !self.is_partial() {
            (map.size, map.tile_size) = (fresh.size, fresh.tile_size);
        }
        let paste = Paste { site, corner, size: map.size };
        let mut fresh_layers = fresh.layers.iter();
        // Layers with a grid of their own don't line up with the map's cells.
        for layer in map.layers.iter_mut().filter(|layer| layer.grid.is_none()) {
            let tiles = if layer.above { None } else { fresh_layers.next() };
            layer.tiles = paste.over(&layer.tiles, tiles.map_or(&Cells::default(), |fresh| &fresh.tiles));
        }
        let added = fresh_layers.map(|layer| Layer::new(&layer.name, paste.over(&Cells::default(), &layer.tiles)));
        map.layers.extend(added);
        map.layers.truncate(crate::limits::LAYERS);
        map.collision = paste.over(&map.collision, &fresh.collision);
        map.region_cells = paste.over(&map.region_cells, &Cells::default());
        map
    }

    fn objects(
        &self,
        project: &Project,
        mut objects: Vec<Object>,
        fresh: &Map,
        plan: &Plan,
        corner: Cell,
    ) -> Vec<Object> {
        let is_wanted = |object: &&Object| self.used.contains(&object.name.symbol()) && !self.stays(project, object);
        let is_portal = |object: &Object| [ENTRANCE, EXIT].contains(&&*object.name);
        // A marker that something leads to, such as the game's start, moves to where the party arrives.
        let arrival = plan.ground.arrival(plan.ground.spot(plan.entrance)).map(|spot| plan.ground.cell(spot));
        let markers = self.map.objects.iter().filter(is_wanted).filter(|object| !is_portal(object));
        objects.extend(markers.map(|marker| Object { at: arrival.unwrap_or(plan.entrance), ..marker.clone() }));
        let mut names: FxHashSet<_> = objects.iter().map(|object| object.name).collect();
        let mut spare_numbers = 1..;
        for object in fresh.objects.iter() {
            let mut object = Object { at: object.at + corner, ..object.clone() };
            if is_portal(&object) {
                if self.is_partial() || names.contains(&object.name) {
                    continue;
                }
                // The designer may have linked it to another map.
                let old = self.map.object(object.name.name()).filter(|old| matches!(old.role, Role::Portal(_)));
                object = old.map_or(object.clone(), |old| Object { at: object.at, ..old.clone() });
            }
            let stem = object.name.symbol().as_str().trim_end_matches(|letter: char| letter.is_ascii_digit());
            while !names.insert(object.name) {
                object.name = format!("{stem}{}", spare_numbers.next().unwrap_or(0)).as_str().into();
            }
            objects.push(object);
        }
        objects
    }
}

/// Which cells of a map take fresh values.
struct Paste<'a> {
    site: &'a Site,
    corner: Cell,
    size: Size,
}

impl Paste<'_> {
    fn over<T: CellValue>(&self, old: &Cells<T>, fresh: &Cells<T>) -> Cells<T> {
        let ground = &self.site.ground;
        let is_fresh = |cell: Cell| !ground.is(ground.spot(cell), FIXED);
        if old.is_empty() && fresh.is_empty() {
            return Cells::new(self.size);
        }
        if ground.size == self.size {
            return Cells::from_fn(self.size, |cell| if is_fresh(cell) { fresh.get(cell) } else { old.get(cell) });
        }
        // A selection shares the rest of a large map with the old one.
        let mut cells = if old.is_empty() { Cells::new(self.size) } else { old.clone() };
        for cell in ground.size.cells().filter(|&cell| is_fresh(cell)) {
            cells.set(cell + self.corner, fresh.get(cell));
        }
        cells
    }
}
