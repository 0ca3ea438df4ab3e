//! Building the model: every map that the title screen leads to, one after another.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};

use super::arrival::Arrivals;
use super::model::{Cause, Effect, Model, Node, PLENTY, Placed};
use super::range::Range;
use super::script::Scripts;
use super::stretches::{Stretch, Stretches};
use super::supply::Supply;
use crate::content::{Destination, Dungeon, FloorLayout, Item, Map, Place, Role, TitleAction};
use crate::formula::Var;
use crate::generate::ENTRANCE;
use crate::geometry::{Cell, Direction};
use crate::project::Project;
use crate::tiles::Solid;
use crate::value::{Id, Symbol};
use crate::walk::Walk;

/// A dungeon, and the numbers of some of its floors.
type Run = (Id<Dungeon>, RangeInclusive<u32>);

/// The model, and how it relates to the project.
pub struct Chart<'a> {
    pub project: &'a Project,
    pub model: Model<'a>,
    pub scripts: Scripts<'a>,
    pub supply: Supply<'a>,
    /// The maps that something leads to.
    pub sheets: BTreeMap<Id<Map>, Sheet<'a>>,
    /// The floors that painted maps stand for.
    pub floors: FxHashMap<Id<Map>, Vec<Run>>,
    /// The nodes of runs of generated floors, by their first floor.
    pub runs: BTreeMap<(Id<Dungeon>, u32), Node>,
    /// The runs whose ways up and down are still to be added.
    pub unlinked_runs: Vec<(Id<Dungeon>, RangeInclusive<u32>, Node)>,
    /// The places at which the party arrives, in the order in which they were first named.
    landings: Vec<(Place, Node)>,
    landing_nodes: FxHashMap<Place, Node>,
    /// The objects at which the party would arrive inside a wall.
    pub walled_in: Vec<Placed<'a>>,
    /// The portals that lead up or down where there is no floor.
    pub dead_ends: Vec<(Node, Placed<'a>)>,
    /// The gate of every door, and its key.
    pub doors: Vec<(Node, Placed<'a>, Id<Item>)>,
    /// The objects that are marked as intended.
    pub excused: FxHashSet<Node>,
    /// Where the map that is judged on its own is entered.
    pub own_starts: Vec<Node>,
    /// What opens gates on maps that may not have been charted yet.
    pub openings: Vec<(Cause<'a>, Id<Map>, Cell)>,
    /// Likewise, where events walk the party to, which may be past a guard.
    pub walks: Vec<(Cause<'a>, Id<Map>, Cell)>,
}

/// The ground of one map.
pub struct Sheet<'a> {
    pub map: &'a Map,
    /// Reached as soon as any part of the map is.
    pub node: Node,
    pub stretches: Stretches,
    /// The stretches that touch something.
    pub nodes: FxHashMap<Stretch, Node>,
    /// The cells that a door, a standing actor or a changing tile may block.
    pub gates: FxHashMap<Cell, Node>,
    /// The nodes of the objects that are not marked as intended.
    pub objects: Vec<Node>,
    is_risky: bool,
    by_name: FxHashMap<Symbol, usize>,
    arrivals: Arrivals<'a>,
    solid: Solid<'a>,
}

impl Sheet<'_> {
    /// The stretch or gate that a cell belongs to.
    pub fn node_at(&mut self, model: &mut Model<'_>, cell: Cell) -> Option<Node> {
        let Some(stretch) = self.stretches.at(cell) else { return self.gates.get(&cell).copied() };
        Some(*self.nodes.entry(stretch).or_insert_with(|| {
            let node = model.add_node();
            model.nodes[node].is_risky = self.is_risky;
            model.add_way(node, self.node);
            node
        }))
    }

    pub fn nodes_around(&mut self, model: &mut Model<'_>, cell: Cell) -> Vec<Node> {
        Direction::ALL.into_iter().filter_map(|side| self.node_at(model, cell.step(side))).collect()
    }
}

impl<'a> Chart<'a> {
    /// `also` is charted even if nothing leads to it.
    pub fn new(project: &'a Project, also: Option<Id<Map>>) -> Self {
        let mut chart = Self::blank(project);
        chart.add_starts();
        if let Some((id, map)) = also.and_then(|id| Some((id, project.get(id)?))) {
            let is_way_in = |role: &Role| matches!(role.resolve(project), Role::Marker(_) | Role::Portal(_));
            let ways_in = match map.object(ENTRANCE.into()) {
                Some(entrance) => vec![entrance],
                None => map.objects.iter().filter(|object| is_way_in(&object.role)).collect(),
            };
            let places = ways_in.into_iter().map(|object| Place { map: id, marker: object.name.name() });
            chart.own_starts = places.map(|place| chart.landing(place)).collect();
        }
        let mut landed = 0;
        loop {
            if let Some(&(place, node)) = chart.landings.get(landed) {
                chart.land(place, node);
                landed += 1;
            } else if let Some((dungeon, floors, node)) = chart.unlinked_runs.pop() {
                chart.link_run(dungeon, floors, node);
            } else {
                break;
            }
        }
        chart.add_late_rules();
        chart.model.cleared = std::mem::take(&mut chart.scripts.cleared);
        chart.model.setters = std::mem::take(&mut chart.scripts.setters);
        chart
    }

    /// The rules about cells, now that every map is charted.
    fn add_late_rules(&mut self) {
        for (cause, map, cell) in std::mem::take(&mut self.openings) {
            if let Some(&gate) = self.sheets.get(&map).and_then(|sheet| sheet.gates.get(&cell)) {
                self.model.add_rule(cause, Effect::Open(gate));
            }
        }
        for (cause, map, cell) in std::mem::take(&mut self.walks) {
            let Some(sheet) = self.sheets.get_mut(&map) else { continue };
            let ends =
                sheet.nodes_around(&mut self.model, cell).into_iter().chain(sheet.node_at(&mut self.model, cell));
            ends.for_each(|end| self.model.add_rule(cause.clone(), Effect::Go(end)));
        }
    }

    fn blank(project: &'a Project) -> Self {
        let scripts = Scripts::new(project);
        let mut floors = FxHashMap::<_, Vec<_>>::default();
        for (id, dungeon) in project.all::<Dungeon>() {
            for (numbers, run) in dungeon.runs() {
                if let FloorLayout::Painted { map } = run.layout {
                    floors.entry(map).or_default().push((id, numbers));
                }
            }
        }
        Self {
            project,
            model: Model::default(),
            supply: Supply::new(project, &scripts),
            scripts,
            sheets: BTreeMap::new(),
            floors,
            runs: BTreeMap::new(),
            unlinked_runs: Vec::new(),
            landings: Vec::new(),
            landing_nodes: FxHashMap::default(),
            walled_in: Vec::new(),
            dead_ends: Vec::new(),
            doors: Vec::new(),
            excused: FxHashSet::default(),
            own_starts: Vec::new(),
            openings: Vec::new(),
            walks: Vec::new(),
        }
    }

    fn add_starts(&mut self) {
        let game = self.project.game();
        for entry in &game.title_screen.entries {
            let to = match entry.action {
                TitleAction::Explore(place) => Destination::Map(place),
                TitleAction::Dungeon { dungeon } => Destination::Dungeon { dungeon, floor: 1 },
                _ => continue,
            };
            let start = self.model.add_node();
            self.model.starts.push(start);
            self.destinations(to, None).into_iter().for_each(|to| self.model.add_way(start, to));
            for &(item, count) in game.items.iter() {
                self.give(&Cause::reaching(start), item, count.into(), count.into());
            }
            for hero in &game.party {
                let joined = Effect::Set(Var::Member(hero.symbol()), Range::ONE);
                self.model.add_rule(Cause::reaching(start), joined);
            }
            self.may_give(&Cause::reaching(start), &game.party);
            self.may_give(&Cause::reaching(start), &game.explore);
        }
    }

    /// The node from which the party arrives at a place.
    pub fn landing(&mut self, place: Place) -> Node {
        *self.landing_nodes.entry(place).or_insert_with(|| {
            let node = self.model.add_node();
            self.landings.push((place, node));
            node
        })
    }

    fn land(&mut self, place: Place, landing: Node) {
        let Some(map) = self.project.get(place.map) else { return };
        if !self.sheets.contains_key(&place.map) {
            let mut sheet = self.sheet(place.map, map);
            self.add_objects(place.map, &mut sheet);
            self.sheets.insert(place.map, sheet);
        }
        let (model, Some(sheet)) = (&mut self.model, self.sheets.get_mut(&place.map)) else { return };
        let Some(&index) = sheet.by_name.get(&place.marker.symbol()) else { return };
        let object = &map.objects[index];
        let cell = sheet.arrivals.at(object, |cell| sheet.solid.at(cell)).map(|(cell, _)| cell);
        let mut ways = vec![sheet.node];
        match cell.filter(|&cell| sheet.stretches.at(cell).is_some()) {
            Some(cell) => ways.extend(sheet.node_at(model, cell)),
            // The party may step off a cell that it could not have stepped on.
            None => ways.extend(sheet.nodes_around(model, cell.unwrap_or(object.at))),
        }
        // A changed tile may become the cell to arrive on.
        let beside = Direction::ALL.map(|side| object.at.step(side));
        let changing: Vec<_> =
            beside.iter().filter(|&&cell| sheet.solid.at(cell)).filter_map(|cell| sheet.gates.get(cell)).collect();
        let is_walled_in = match cell {
            Some(cell) => sheet.solid.at(cell) && !sheet.gates.contains_key(&cell),
            None => changing.is_empty(),
        };
        ways.extend(changing);
        ways.into_iter().for_each(|to| model.add_way(landing, to));
        self.walled_in.extend(is_walled_in.then_some(Placed { map: place.map, index, object }));
    }

    /// Divides a map into stretches and gates, and joins them.
    fn sheet(&mut self, id: Id<Map>, map: &'a Map) -> Sheet<'a> {
        let solid = Solid::of(self.project, map);
        let mut open = solid.open_cells();
        let changing = self.scripts.opened.get(&id).into_iter().flatten().copied();
        let mut gates: Vec<_> = changing.filter(|&cell| map.size.contains(cell) && solid.at(cell)).collect();
        let mut walls = FxHashSet::default();
        for (index, object) in map.objects.iter().enumerate().filter(|(_, object)| !solid.at(object.at)) {
            match object.role.resolve(self.project) {
                Role::Chest(_) | Role::Portal(_) => drop(walls.insert(object.at)),
                _ if self.is_gate(Placed { map: id, index, object }) => gates.push(object.at),
                _ => continue,
            }
            open[object.at.y as usize * map.size.width as usize + object.at.x as usize] = false;
        }
        gates.retain(|&cell| walls.insert(cell));
        let is_risky = self.is_risky(id, map);
        let mut sheet = Sheet {
            map,
            node: self.model.add_node(),
            stretches: Stretches::new(map.size, &open),
            nodes: FxHashMap::default(),
            gates: gates.iter().map(|&cell| (cell, self.model.add_node())).collect(),
            objects: Vec::new(),
            is_risky,
            by_name: map
                .objects
                .iter()
                .enumerate()
                .rev()
                .map(|(index, object)| (object.name.symbol(), index))
                .collect(),
            arrivals: Arrivals::new(self.project, map),
            solid,
        };
        for cell in gates {
            let gate = sheet.gates[&cell];
            (self.model.nodes[gate].is_gate, self.model.nodes[gate].is_risky) = (true, is_risky);
            for side in sheet.nodes_around(&mut self.model, cell) {
                self.model.add_way(gate, side);
                self.model.add_way(side, gate);
            }
        }
        sheet
    }

    /// Adds a rule that gives an item.
    pub fn give(&mut self, cause: &Cause<'a>, item: Id<Item>, at_least: i64, at_most: i64) {
        if self.supply.is_wanted(item) {
            let at_least = if self.scripts.taken.contains(&item) { 0 } else { at_least };
            self.model.add_rule(cause.clone(), Effect::Give { item, at_least, at_most });
        }
    }

    /// Adds rules for any number of each item that may come from what `source` refers to.
    pub fn may_give(&mut self, cause: &Cause<'a>, source: &dyn Walk) {
        for item in self.supply.behind(source) {
            self.give(cause, item, 0, PLENTY);
        }
    }
}
