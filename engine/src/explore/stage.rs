//! What is where, looked up by cell. It all follows from the content and the state, so it is never saved.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{Person, Walker, World};
use crate::content::{Map, Object, Page, Role};
use crate::geometry::Cell;
use crate::party::Progress;
use crate::play::Fault;
use crate::project::Project;
use crate::tiles::Solid;
use crate::value::{Name, of};

/// Indices by cell.
#[derive(Clone, Debug, Default)]
pub(super) struct ByCell(FxHashMap<Cell, SmallVec<[u32; 2]>>);

impl ByCell {
    /// In rising order, so that a loaded game agrees with one that was never saved.
    pub fn at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        self.0.get(&cell).into_iter().flatten().map(|&index| index as usize)
    }

    pub fn add(&mut self, cell: Cell, index: usize) {
        let here = self.0.entry(cell).or_default();
        here.insert(here.partition_point(|&other| (other as usize) < index), index as u32);
    }

    pub fn remove(&mut self, cell: Cell, index: usize) {
        if let Some(mut here) = self.0.remove(&cell).filter(|here| here.len() > 1) {
            here.retain(|other| *other as usize != index);
            self.0.insert(cell, here);
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    /// The content that it was made from.
    project: Option<Project>,
    pub map: Arc<Map>,
    /// The objects that are not actors.
    pub things: ByCell,
    pub people: ByCell,
    pub used: FxHashSet<Name<of::Object>>,
    pub named: FxHashMap<Name<of::Object>, usize>,
    /// The object of each person.
    objects: Vec<usize>,
    /// The progress that the actors' pages were last chosen by.
    pub judged: Option<Progress>,
}

impl PartialEq for Stage {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

impl Stage {
    /// All the pages of a person.
    pub fn pages<'a>(&self, project: &'a Project, map: &'a Map, person: usize) -> &'a [Page] {
        let object = self.objects.get(person).and_then(|&object| map.objects.get(object));
        match object.map(|object| object.role.resolve(project)) {
            Some(Role::Actor(actor)) => &actor.pages,
            _ => &[],
        }
    }
}

/// A map with what it takes to ask about its cells.
pub struct Ground<'a> {
    pub project: &'a Project,
    pub map: &'a Map,
    pub solid: Solid<'a>,
}

impl<'a> Ground<'a> {
    pub fn new(project: &'a Project, map: &'a Map) -> Self {
        Self { project, map, solid: Solid::of(project, map) }
    }
}

impl World {
    /// Whether [`Self::prepare`] has seen this content.
    pub fn is_prepared(&self, project: &Project) -> bool {
        self.stage.project.as_ref().is_some_and(|known| known.ptr_eq(project))
    }

    /// Catches up with content that was edited, or that a loaded game has not met yet.
    pub fn prepare(&mut self, project: &Project) -> Result<(), Fault> {
        if !self.is_prepared(project) {
            self.set_stage(project)?;
            self.free_hero(project);
        }
        Ok(())
    }

    pub(super) fn set_stage(&mut self, project: &Project) -> Result<(), Fault> {
        let map = self.area.build(project, self.seed as u64)?;
        let used = self.area.used.iter().copied().collect();
        let mut stage = Stage { project: Some(project.clone()), map: map.clone(), used, ..Stage::default() };
        let mut known: FxHashMap<_, _> = self.area.people.drain(..).map(|one| ((one.name, one.home), one)).collect();
        for (index, Object { name, at, role, .. }) in map.objects.iter().enumerate() {
            match role.resolve(project) {
                Role::Marker(_) | Role::Prefab { .. } => {}
                Role::Actor(_) => {
                    let person = known.remove(&(name.name(), *at)).unwrap_or_else(|| Person::new(name.name(), *at));
                    stage.people.add(person.walker.at, stage.objects.len());
                    stage.named.insert(person.name, stage.objects.len());
                    stage.objects.push(index);
                    self.area.people.push(person);
                }
                _ => stage.things.add(*at, index),
            }
        }
        self.stage = stage;
        Ok(())
    }

    /// Moves a party that stands in a wall to the nearest open cell.
    pub(super) fn free_hero(&mut self, project: &Project) {
        const FARTHEST: i32 = 128;
        let map = self.stage.map.clone();
        let ground = Ground::new(project, &map);
        if !self.is_open(&ground, self.hero.at) {
            let (at, size) = (self.hero.at, ground.map.size);
            let from = Cell::new(
                at.x.min(size.width.saturating_sub(1)).max(0),
                at.y.min(size.height.saturating_sub(1)).max(0),
            );
            let ring =
                |far: i32| (-far..=far).flat_map(move |x| [1, -1].map(|way| Cell::new(x, way * (far - x.abs()))));
            let mut around = (0..=FARTHEST).flat_map(ring).map(|offset| from + offset);
            if let Some(cell) = around.find(|&cell| self.is_free(&ground, cell)) {
                self.hero = Walker::new(cell, self.hero.facing);
                self.followers.clear();
            }
        }
        self.look_around();
    }

    /// The chests, portals, keys and doors in a cell, each with its role.
    pub fn things_at<'a>(&self, ground: &Ground<'a>, cell: Cell) -> impl Iterator<Item = (&'a Object, &'a Role)> {
        let (project, map) = (ground.project, ground.map);
        let objects = self.stage.things.at(cell).filter_map(move |index| map.objects.get(index));
        objects.map(move |object| (object, object.role.resolve(project)))
    }

    /// The people who are in a cell and have a page, each with that page.
    pub fn people_at<'a>(&self, ground: &Ground<'a>, cell: Cell) -> impl Iterator<Item = (usize, &'a Page)> {
        self.stage.people.at(cell).filter_map(|index| Some((index, self.page(ground, index)?)))
    }

    /// The actor of that name on this map.
    pub fn person(&self, name: Name<of::Object>) -> Option<&Person> {
        self.area.people.get(*self.stage.named.get(&name)?)
    }

    /// The page that says what a person is now.
    pub fn page<'a>(&self, ground: &Ground<'a>, person: usize) -> Option<&'a Page> {
        let page = self.area.people.get(person)?.page?;
        self.stage.pages(ground.project, ground.map, person).get(page as usize)
    }

    /// Whether a chest was opened, a key taken, a door unlocked or an actor has vanished.
    pub fn is_used(&self, name: Name<of::Object>) -> bool {
        self.stage.used.contains(&name)
    }

    /// Whether neither a tile nor a thing blocks a cell.
    pub fn is_open(&self, ground: &Ground<'_>, cell: Cell) -> bool {
        let blocks = |(object, role): (&Object, &Role)| {
            role.is_solid() && !(matches!(role, Role::Door(_)) && self.is_used(object.name.name()))
        };
        !ground.solid.at(cell) && !self.things_at(ground, cell).any(blocks)
    }

    /// Whether a cell is open, and no actor who can be seen stands in it.
    pub fn is_free(&self, ground: &Ground<'_>, cell: Cell) -> bool {
        self.is_open(ground, cell) && self.people_at(ground, cell).all(|(_, page)| page.sprite.is_none())
    }
}
