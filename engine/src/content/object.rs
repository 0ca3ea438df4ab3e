use super::{Actor, Dungeon, Item, Loot, Place, Rules};
use crate::check::Check;
use crate::geometry::{Cell, Direction, Size};
use crate::project::Project;
use crate::value::{Declared, Id, Look, Table, of};
use crate::walk::Walk;

/// Something placed on a map.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Object {
    /// What portals, events and player saves know it by.
    pub name: Declared<of::Object>,
    /// Its cell.
    #[walk(always)]
    pub at: Cell,
    /// What it is.
    #[walk(always)]
    pub role: Role,
    /// Whether it is meant to be out of reach or a trap, so that checks let it be.
    pub intended: bool,
    /// Whether generating the map again leaves it alone.
    pub pinned: bool,
}

impl Object {
    pub fn new(name: &str, at: Cell, role: Role) -> Self {
        Self { name: name.into(), at, role, intended: false, pinned: false }
    }
}

/// What an object is.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Role {
    /// A named place, which players don't see.
    Marker(Marker),
    /// Solid, and opens once.
    Chest(Chest),
    /// Solid, and leads elsewhere.
    Portal(Portal),
    /// Lies on the ground until the party steps on it.
    Key(Pickup),
    /// Solid until it is unlocked.
    Door(Door),
    /// A person, a roaming monster or an unseen trigger.
    Actor(Actor),
    /// Whatever a prefab is, following its changes.
    Prefab {
        /// The prefab.
        prefab: Id<Prefab>,
    },
}

impl Role {
    /// This role, or that of the prefab which it names. A missing prefab stays as it is.
    pub fn resolve<'a>(&'a self, project: &'a Project) -> &'a Self {
        match self {
            Self::Prefab { prefab } => project.get(*prefab).map_or(self, |prefab| &prefab.role),
            _ => self,
        }
    }

    /// Whether a [resolved](Self::resolve) role blocks its cell at first. Whether an actor does is up to its page.
    pub fn is_solid(&self) -> bool {
        matches!(self, Self::Chest(_) | Self::Portal(_) | Self::Door(_))
    }
}

/// A named place.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Marker {
    /// The way in which the party faces on arriving.
    pub facing: Direction,
    /// The cells that it covers.
    #[walk(default = Size::new(1, 1), range = 1..=crate::limits::MAP_SIDE, unit = "cells")]
    pub size: Size,
    /// Its class in the tool that it was imported from.
    pub class: String,
    /// Its properties in the tool that it was imported from.
    pub properties: Table<String, String>,
}

/// Treasure.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Chest {
    /// Its sprite, with the clips `closed` and `open`.
    pub sprite: Look,
    /// The gold in it.
    pub gold: u32,
    /// The items in it.
    pub items: Vec<Id<Item>>,
    /// Rolled when it is opened, on top of the gold and items.
    pub loot: Option<Id<Loot>>,
}

/// A way to another place.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Portal {
    /// Its sprite. Without one it is unseen, like a doorway painted in tiles.
    pub sprite: Option<Look>,
    /// Where it leads.
    #[walk(always)]
    pub to: Destination,
}

/// Where a portal or a teleport leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Destination {
    /// An object on a map.
    Map(Place),
    /// The entrance of a dungeon's floor.
    Dungeon {
        /// The dungeon.
        dungeon: Id<Dungeon>,
        /// The floor, from 1.
        #[walk(default = 1, range = 1..=1_000_000)]
        floor: u32,
    },
    /// The entrance of the floor below, in the dungeon that the party is in.
    Down,
    /// The exit of the floor above; from the first floor, the dungeon's way out.
    Up,
}

/// A key, or any other item to pick up.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Pickup {
    /// Its sprite.
    pub sprite: Look,
    /// What the party gets.
    pub item: Id<Item>,
}

/// A locked door.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Door {
    /// Its sprite, with the clips `closed` and `open`.
    pub sprite: Look,
    /// The item that unlocks it.
    pub key: Id<Item>,
    /// Whether unlocking it uses the key up.
    #[walk(default = true)]
    pub spends_key: bool,
}

/// An object that can be placed many times and changed in one place.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Prefab {
    /// What it is.
    #[walk(always)]
    pub role: Role,
}

impl Rules for Prefab {
    fn check(&self, check: &mut Check<'_>) {
        super::check_events(self, check);
        if matches!(self.role, Role::Prefab { .. }) {
            check.error("role", "a prefab can't be another prefab");
        }
    }
}
