//! A place, and what the player has done to it.

use std::sync::Arc;

use super::Person;
use crate::content::{Dungeon, FloorLayout, Floors, Generator, Key, Map};
use crate::draw::Ui;
use crate::generate;
use crate::geometry::Cell;
use crate::grid::{Cells, Tile};
use crate::play::Fault;
use crate::project::Project;
use crate::value::{Id, Name, of};
use crate::walk::Walk;

/// Which place it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
pub enum Site {
    Map {
        map: Id<Map>,
    },
    Floor {
        dungeon: Id<Dungeon>,
        floor: u32,
    },
    /// A floor of a generator that is being tried out without a dungeon.
    Trial {
        generator: Id<Generator>,
        floor: u32,
    },
}

impl Site {
    /// The item that it comes from.
    pub fn key(self) -> Key {
        match self {
            Self::Map { map } => map.key(),
            Self::Floor { dungeon, .. } => dungeon.key(),
            Self::Trial { generator, .. } => generator.key(),
        }
    }

    /// Its floor from 1, or 0 outside dungeons.
    pub fn floor(self) -> u32 {
        match self {
            Self::Map { .. } => 0,
            Self::Floor { floor, .. } | Self::Trial { floor, .. } => floor,
        }
    }

    /// What players call it.
    pub fn label(self, ui: &Ui<'_>) -> String {
        let name = match self {
            Self::Map { map } => return ui.name(map).to_owned(),
            Self::Floor { dungeon, .. } => ui.name(dungeon),
            Self::Trial { .. } => "",
        };
        ui.phrase(&ui.words.explore.floor, &[("dungeon", &name), ("floor", &self.floor())]).trim().to_owned()
    }

    fn run(self, project: &Project) -> Option<&Floors> {
        let Self::Floor { dungeon, floor } = self else { return None };
        project.get(dungeon)?.run(floor)
    }

    /// The map that a designer painted for it, unless it is generated.
    pub(super) fn painted(self, project: &Project) -> Option<Id<Map>> {
        match (self, self.run(project).map(|run| &run.layout)) {
            (Self::Map { map }, _) | (_, Some(&FloorLayout::Painted { map })) => Some(map),
            _ => None,
        }
    }

    /// Whether the content has such a place.
    pub fn exists(self, project: &Project) -> bool {
        match (self, self.painted(project)) {
            (_, Some(map)) => project.get(map).is_some(),
            (Self::Trial { generator, floor }, _) => floor > 0 && project.get(generator).is_some(),
            _ => self.run(project).is_some(),
        }
    }

    fn make(self, project: &Project, seed: u64) -> Result<Arc<Map>, String> {
        match self {
            Self::Map { map } => project.shared(map).ok_or_else(|| project.missing(map.key())),
            Self::Floor { dungeon, floor } => generate::floor(project, dungeon, floor, seed).map(Arc::new),
            Self::Trial { generator, floor } => {
                let (mut project, dungeon) = (project.clone(), Id::from(generator.symbol()));
                let run = Floors { layout: FloorLayout::Generated { generator }, ..Floors::default() };
                project.put(dungeon, Dungeon { floors: vec![run], ..Dungeon::default() });
                Self::Floor { dungeon, floor }.make(&project, seed)
            }
        }
    }
}

/// A place as the party left it. A painted map is not copied, so later edits to it reach old saves.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Area {
    pub site: Site,
    /// The painted map, whose renamed objects the names here follow.
    pub(super) map: Option<Id<Map>>,
    /// Kept whole, since the generator may be retuned.
    pub(super) generated: Option<Arc<Map>>,
    /// The chests opened, keys taken, doors unlocked and actors gone.
    pub(super) used: Vec<Name<of::Object>>,
    pub people: Vec<Person>,
    /// The actors whose events wait to start by themselves.
    pub(super) due: Vec<Name<of::Object>>,
    pub(super) changes: Vec<TileChange>,
    /// What the fog of war has lifted from.
    pub(super) seen: Cells<()>,
}

/// A tile that an event has changed.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct TileChange {
    pub at: Cell,
    pub layer: String,
    pub tile: Option<Tile>,
}

impl Area {
    pub(super) fn new(site: Site) -> Self {
        Self { site, ..Self::default() }
    }

    /// The map as it stands now.
    pub(super) fn build(&mut self, project: &Project, seed: u64) -> Result<Arc<Map>, Fault> {
        let site = self.site;
        let make = || site.make(project, seed).map_err(|cause| Fault::new(site.key(), cause));
        self.map = site.painted(project);
        let mut map = match (&self.generated, self.map) {
            (Some(kept), None) => kept.clone(),
            (None, None) => self.generated.insert(make()?).clone(),
            (_, Some(_)) => make()?,
        };
        if let Some(run) = site.run(project) {
            let map = Arc::make_mut(&mut map);
            (map.music, map.sight) = (run.music.or(map.music), run.sight.or(map.sight));
            if !run.encounters.table.is_empty() {
                map.encounters = run.encounters.clone();
            }
        }
        self.changes.iter().for_each(|change| change.apply(Arc::make_mut(&mut map)));
        Ok(map)
    }
}

impl TileChange {
    pub(super) fn apply(&self, map: &mut Map) {
        if let Some(layer) = map.layer_to_change(&self.layer) {
            map.layers[layer].tiles.set(self.at, self.tile);
        }
    }
}
