//! Building the model: every map that the title screen leads to, one after another.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{Cause, Effect, Feature, Model, Node, PLENTY, Placed};
use super::range::Range;
use super::script::Scripts;
use super::sheet::Sheet;
use super::supply::Supply;
use super::survey::{Survey, TileChange};
use crate::content::{Destination, Dungeon, FloorLayout, Item, Map, Place, Role, TitleAction};
use crate::formula::Var;
use crate::generate::ENTRANCE;
use crate::geometry::Cell;
use crate::project::Project;
use crate::value::Id;
use crate::walk::Walk;

/// The ground of the maps that have been looked at, which is kept from one proof to the next.
pub type Surveys = FxHashMap<Id<Map>, Arc<Survey>>;

/// A dungeon, and the numbers of some of its floors.
type Run = (Id<Dungeon>, RangeInclusive<u32>);

/// The model, and how it relates to the project.
pub struct Chart<'a> {
    pub project: &'a Project,
    pub model: Model<'a>,
    pub scripts: Scripts<'a>,
    pub supply: Supply<'a>,
    /// The maps that something leads to.
    pub sheets: BTreeMap<Id<Map>, Sheet>,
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
    /// The tiles that events change, on maps that may not have been charted yet.
    pub changes: Vec<(Cause<'a>, Id<Map>, TileChange)>,
    /// Likewise, what opens gates.
    pub openings: Vec<(Cause<'a>, Id<Map>, Cell)>,
    /// Likewise, where events walk the party to, which may be past a guard.
    pub walks: Vec<(Cause<'a>, Id<Map>, Cell)>,
}

impl<'a> Chart<'a> {
    /// From every entry of the title screen.
    pub fn of_game(project: &'a Project, surveys: &mut Surveys) -> Self {
        let mut chart = Self::blank(project);
        chart.add_starts();
        chart.finish(surveys)
    }

    /// From a map's entrance, or else from all its markers and portals.
    pub fn of_map(project: &'a Project, surveys: &mut Surveys, id: Id<Map>) -> Self {
        let mut chart = Self::blank(project);
        let is_way_in = |role: &Role| matches!(role.resolve(project), Role::Marker(_) | Role::Portal(_));
        let ways_in = project.get(id).into_iter().flat_map(|map| match map.object(ENTRANCE.into()) {
            Some(entrance) => vec![entrance],
            None => map.objects.iter().filter(|object| is_way_in(&object.role)).collect(),
        });
        chart.model.starts =
            ways_in.map(|object| chart.landing(Place { map: id, marker: object.name.name() })).collect();
        chart.finish(surveys)
    }

    fn finish(mut self, surveys: &mut Surveys) -> Self {
        let mut landed = 0;
        loop {
            if let Some(&(place, node)) = self.landings.get(landed) {
                self.add_sheet(place.map, surveys);
                self.land(place, node);
                landed += 1;
            } else if let Some((dungeon, floors, node)) = self.unlinked_runs.pop() {
                self.link_run(dungeon, floors, node);
            } else {
                break;
            }
        }
        self.add_late_rules();
        self.model.sellable = self.supply.sellable();
        self.model.mark_hazards();
        self
    }

    /// The rules about cells, now that every map is charted.
    fn add_late_rules(&mut self) {
        for (cause, map, change) in std::mem::take(&mut self.changes) {
            let Some(sheet) = self.sheets.get(&map) else { continue };
            if let Some(gate) =
                sheet.under(change.0).filter(|_| sheet.spot(change.0).is_some_and(|spot| spot.is_changing))
            {
                self.model.add_rule(cause, Effect::Open(gate, sheet.outline().changes[&change]));
            }
        }
        for (cause, map, cell) in std::mem::take(&mut self.openings) {
            if let Some(gate) = self.sheets.get(&map).and_then(|sheet| sheet.gate(cell)) {
                self.model.add_rule(cause, Effect::Open(gate, Range::ONE));
            }
        }
        for (cause, map, cell) in std::mem::take(&mut self.walks) {
            let Some(sheet) = self.sheets.get(&map) else { continue };
            // A walk to a cell that may be taken may end beside it.
            let is_plain = sheet.under(cell).is_some() && sheet.spot(cell).is_none();
            let ends = sheet.around(cell).filter(|_| !is_plain).chain(sheet.under(cell));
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
            changes: Vec::new(),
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
            let start = self.model.add_node(Feature::Landing);
            self.model.starts.push(start);
            self.destinations(to, None).into_iter().for_each(|to| self.model.add_way(start, to));
            for &(item, count) in game.items.iter().filter(|(_, count)| *count > 0) {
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
            let node = self.model.add_node(Feature::Landing);
            self.landings.push((place, node));
            node
        })
    }

    fn land(&mut self, place: Place, landing: Node) {
        let Some((sheet, map)) = self.sheets.get(&place.map).zip(self.project.get(place.map)) else { return };
        let Some(&index) = sheet.by_name.get(&place.marker.symbol()) else { return };
        let landfall = &sheet.outline().arrivals[index];
        (self.model.nodes[landing].map, self.model.nodes[landing].is_doubtful) =
            (Some(sheet.node), landfall.is_changeable);
        sheet.nodes(&landfall.patches).chain([sheet.node]).for_each(|to| self.model.add_way(landing, to));
        self.walled_in.extend(landfall.is_walled_in.then_some(Placed {
            map: place.map,
            index,
            object: &map.objects[index],
        }));
    }

    /// Charts a map, unless that is done. Its ground is surveyed only if there is no survey that still holds.
    fn add_sheet(&mut self, id: Id<Map>, surveys: &mut Surveys) {
        let Some(map) = self.project.get(id).filter(|_| !self.sheets.contains_key(&id)) else { return };
        let influence = self.scripts.influence.remove(&id).unwrap_or_default();
        if surveys.get(&id).is_none_or(|survey| survey.influence != influence) {
            surveys.insert(id, Arc::new(Survey::new(self.project, map, influence)));
        }
        let repeats = self.repeats(id);
        let mut sheet = Sheet::new(&mut self.model, map, surveys[&id].clone(), repeats);
        self.add_objects(id, map, &mut sheet);
        self.sheets.insert(id, sheet);
    }

    /// Adds a rule that gives an item.
    pub fn give(&mut self, cause: &Cause<'a>, item: Id<Item>, at_least: i64, at_most: i64) {
        if self.supply.is_wanted(item) {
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
