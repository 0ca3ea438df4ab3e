//! Where the party arrives: the one rule, for play and for the proof.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::{Map, Object, Role};
use crate::geometry::{Cell, Direction};
use crate::project::Project;
use crate::tiles::Solid;
use crate::value::{Name, of};

/// The cell on which the party arrives at a named object, and the way in which it faces.
pub fn arrival(project: &Project, map: &Map, name: Name<of::Object>) -> Result<(Cell, Direction), String> {
    let object = map.object(name).ok_or_else(|| format!("the map has no object `{name}` to arrive at"))?;
    let solid = Solid::of(project, map);
    let arrivals = Arrivals::new(project, map);
    arrivals.at(object, |cell| solid.at(cell)).ok_or_else(|| format!("there is no free cell to arrive on at `{name}`"))
}

/// Works out the arrivals of one map.
pub(super) struct Arrivals<'a> {
    project: &'a Project,
    map: &'a Map,
    /// The cells with an object, and whether one there is solid.
    taken: FxHashMap<Cell, bool>,
}

impl<'a> Arrivals<'a> {
    pub fn new(project: &'a Project, map: &'a Map) -> Self {
        let mut taken = FxHashMap::default();
        for object in map.objects.iter() {
            *taken.entry(object.at).or_default() |= object.role.resolve(project).is_solid();
        }
        Self { project, map, taken }
    }

    /// On the object, or beside it if it is solid: below if possible, else right, above, left.
    pub fn at(&self, object: &Object, is_wall: impl Fn(Cell) -> bool) -> Option<(Cell, Direction)> {
        let is_free = |cell| !is_wall(cell) && self.taken.get(&cell) != Some(&true);
        let facing = match object.role.resolve(self.project) {
            Role::Marker(marker) => Some(marker.facing),
            Role::Actor(actor) if actor.pages.iter().any(|page| page.sprite.is_some()) => None,
            role => (!role.is_solid()).then_some(Direction::Down),
        };
        if let Some(facing) = facing {
            return self.map.size.contains(object.at).then_some((object.at, facing));
        }
        let sides = Direction::ALL.into_iter().map(|side| (object.at.step(side), side));
        let mut free = sides.filter(|&(cell, _)| is_free(cell));
        free.clone().find(|&(cell, _)| !self.is_pocket(cell, object.at, &is_free)).or(free.next())
    }

    /// Whether a cell lies in a small closed patch that touches no object but the one at `beside`.
    fn is_pocket(&self, cell: Cell, beside: Cell, is_free: &impl Fn(Cell) -> bool) -> bool {
        const LARGEST_POCKET: usize = 256;
        let (mut seen, mut waiting) = (FxHashSet::from_iter([cell]), vec![cell]);
        while let Some(cell) = waiting.pop() {
            for next in Direction::ALL.map(|side| cell.step(side)) {
                if seen.len() > LARGEST_POCKET || (next != beside && self.taken.contains_key(&next)) {
                    return false;
                }
                if next != beside && is_free(next) && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        true
    }
}
