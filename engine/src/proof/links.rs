//! Where portals and teleports lead, through dungeons too.

use std::ops::RangeInclusive;

use super::chart::Chart;
use super::model::{Cause, Feature, Node};
use crate::content::{Destination, Dungeon, FloorLayout, Map, Place};
use crate::generate::{ENTRANCE, EXIT};
use crate::value::Id;

impl Chart<'_> {
    /// Every node that a destination may mean on a map.
    pub fn destinations(&mut self, to: Destination, from: Option<Id<Map>>) -> Vec<Node> {
        match to {
            Destination::Map(place) => vec![self.landing(place)],
            Destination::Dungeon { dungeon, floor } => self.floor(dungeon, floor, ENTRANCE).into_iter().collect(),
            Destination::Down | Destination::Up => {
                let runs = from.and_then(|map| self.floors.get(&map)).cloned().unwrap_or_default();
                runs.into_iter().flat_map(|(dungeon, floors)| self.beyond(dungeon, &floors, to)).collect()
            }
        }
    }

    /// Whether a map stands for several places, each with its own chests and doors.
    pub fn repeats(&self, map: Id<Map>) -> bool {
        self.floors.get(&map).is_some_and(|runs| {
            runs.len() > 1 || runs.iter().any(|(_, run)| run.start() < run.end()) || self.scripts.named.contains(&map)
        })
    }

    /// Where going up or down from any floor of a run leads.
    fn beyond(&mut self, id: Id<Dungeon>, floors: &RangeInclusive<u32>, way: Destination) -> Vec<Node> {
        let (first, last) = (*floors.start(), *floors.end());
        if way == Destination::Down {
            let below = [first, last].into_iter().filter_map(|floor| floor.checked_add(1));
            return below.filter_map(|floor| self.floor(id, floor, ENTRANCE)).collect();
        }
        let way_out = self.project.get(id).and_then(|dungeon| dungeon.way_out).filter(|_| first == 1);
        let way_out = way_out.map(|place| self.landing(place));
        [first, last].into_iter().filter_map(|floor| self.floor(id, floor - 1, EXIT)).chain(way_out).collect()
    }

    /// Where the party arrives on a floor. A run of generated floors is one node, as each of them can be crossed.
    fn floor(&mut self, id: Id<Dungeon>, floor: u32, at: &str) -> Option<Node> {
        let (floors, run) = self.project.get(id)?.runs().find(|(floors, _)| floors.contains(&floor))?;
        if let FloorLayout::Painted { map } = run.layout {
            let landing = self.landing(Place { map, marker: at.into() });
            self.may_give(&Cause::reaching(landing), &run.encounters);
            return Some(landing);
        }
        if let Some(&node) = self.runs.get(&(id, *floors.start())) {
            return Some(node);
        }
        let node = self.model.add_node(Feature::Floors(id));
        self.runs.insert((id, *floors.start()), node);
        self.unlinked_runs.push((id, floors, node));
        self.may_give(&Cause::reaching(node), run);
        Some(node)
    }

    pub fn link_run(&mut self, dungeon: Id<Dungeon>, floors: RangeInclusive<u32>, node: Node) {
        for way in [Destination::Down, Destination::Up] {
            self.beyond(dungeon, &floors, way).into_iter().for_each(|to| self.model.add_way(node, to));
        }
    }
}
