//! Where the party arrives: the one rule, for play and for the proof.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use crate::content::{Map, Object, Role};
use crate::geometry::{Cell, Direction};
use crate::project::Project;
use crate::tiles::Solid;
use crate::value::{Name, of};

/// The cell on which the party arrives at a named object, and the way in which it faces.
pub fn arrival(project: &Project, map: &Map, name: Name<of::Object>) -> Result<(Cell, Direction), String> {
    let object = map.object(name).ok_or_else(|| format!("the map has no object `{name}` to arrive at"))?;
    let (solid, arrivals) = (Solid::of(project, map), Arrivals::new(project, map));
    let is_wall = |cell| solid.at(cell);
    let chosen = arrivals.choose(object, &arrivals.choices(object, &is_wall), &is_wall);
    chosen.ok_or_else(|| format!("there is no free cell to arrive on at `{name}`"))
}

/// A cell to arrive on, and the way to face.
type Choice = (Cell, Direction);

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

    fn is_free(&self, cell: Cell, is_wall: &impl Fn(Cell) -> bool) -> bool {
        !is_wall(cell) && self.taken.get(&cell) != Some(&true)
    }

    /// On the object, or beside it if it is solid: below, right, above, left.
    pub fn choices(&self, object: &Object, is_wall: &impl Fn(Cell) -> bool) -> SmallVec<[Choice; 4]> {
        let facing = match object.role.resolve(self.project) {
            Role::Marker(marker) => Some(marker.facing),
            Role::Actor(actor) if actor.pages.iter().any(|page| page.sprite.is_some()) => None,
            role => (!role.is_solid()).then_some(Direction::Down),
        };
        if let Some(facing) = facing {
            return self.map.size.contains(object.at).then_some((object.at, facing)).into_iter().collect();
        }
        let sides = Direction::ALL.into_iter().map(|side| (object.at.step(side), side));
        sides.filter(|&(cell, _)| self.is_free(cell, is_wall)).collect()
    }

    /// The first choice that is no pocket, or else the first.
    pub fn choose(&self, object: &Object, choices: &[Choice], is_wall: &impl Fn(Cell) -> bool) -> Option<Choice> {
        let is_roomy = |&&(cell, _): &&Choice| choices.len() == 1 || !self.is_pocket(cell, object.at, is_wall);
        choices.iter().find(is_roomy).or(choices.first()).copied()
    }

    /// Whether a cell lies in a small closed patch that touches no object but the one at `beside`.
    fn is_pocket(&self, cell: Cell, beside: Cell, is_wall: &impl Fn(Cell) -> bool) -> bool {
        const LARGEST_POCKET: usize = 256;
        let (mut seen, mut waiting) = (FxHashSet::from_iter([cell]), vec![cell]);
        while let Some(cell) = waiting.pop() {
            for next in Direction::ALL.map(|side| cell.step(side)) {
                if seen.len() > LARGEST_POCKET || (next != beside && self.taken.contains_key(&next)) {
                    return false;
                }
                if next != beside && !is_wall(next) && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        true
    }
}
