//! The items that shops, loot tables, monsters and heroes may bring.

use rustc_hash::{FxHashMap, FxHashSet};

use super::script::Scripts;
use crate::content::{Command, Item, Key, Kind, Loot, Map, Prize, Role, Shop};
use crate::formula::{Formula, Var};
use crate::project::Project;
use crate::value::Id;
use crate::walk::{self, Link, Shape, TextKind, Walk};

/// Follows references rather than fields, so that a new way to get an item is not missed.
pub struct Supply<'a> {
    project: &'a Project,
    /// The items that open a door or that a condition reads. The others make no difference.
    wanted: FxHashSet<Id<Item>>,
    known: FxHashMap<Key, Vec<Id<Item>>>,
}

impl<'a> Supply<'a> {
    pub fn new(project: &'a Project, scripts: &Scripts<'a>) -> Self {
        let mut wanted = FxHashSet::default();
        let mut read = |var| wanted.extend(if let Var::Item(item) = var { Some(Id::from(item)) } else { None });
        for object in project.all::<Map>().flat_map(|(_, map)| map.objects.iter()) {
            match object.role.resolve(project) {
                Role::Door(door) => read(Var::Item(door.key.symbol())),
                Role::Actor(actor) => actor.pages.iter().flat_map(|page| page.when.vars()).for_each(&mut read),
                _ => {}
            }
        }
        for deed in scripts.deeds.values().flatten() {
            let value = if let Command::Set { to, .. } = deed.command { Some(to) } else { None };
            deed.guards.iter().map(|guard| guard.when).chain(value).flat_map(Formula::vars).for_each(&mut read);
        }
        Self { project, wanted, known: FxHashMap::default() }
    }

    pub fn is_wanted(&self, item: Id<Item>) -> bool {
        self.wanted.contains(&item)
    }

    /// The wanted items that shops pay for.
    pub fn sellable(&self) -> Vec<Id<Item>> {
        let has_price = |&item: &Id<Item>| self.project.get(item).is_some_and(|item| item.price > 0);
        let mut items: Vec<_> = self.wanted.iter().copied().filter(has_price).collect();
        items.sort();
        items
    }

    /// The wanted items that may come from whatever a value refers to.
    pub fn behind(&mut self, value: &dyn Walk) -> Vec<Id<Item>> {
        if self.wanted.is_empty() {
            return Vec::new();
        }
        let mut items = Vec::new();
        for key in sources(value) {
            if !self.known.contains_key(&key) {
                self.known.insert(key, self.gather(key));
            }
            items.extend(&self.known[&key]);
        }
        items.sort();
        items.dedup();
        items
    }

    fn gather(&self, key: Key) -> Vec<Id<Item>> {
        let (mut seen, mut waiting, mut items) = (FxHashSet::default(), vec![key], Vec::new());
        while let Some(key) = waiting.pop() {
            match self.project.item(key).filter(|_| seen.insert(key)) {
                Some(_) if key.kind == Kind::Item => items.push(key.id.into()),
                Some(source) => {
                    if picks_by_level(source) {
                        let has_level =
                            |&item: &Id<Item>| self.project.get(item).is_some_and(|item| item.level.is_some());
                        items.extend(self.wanted.iter().copied().filter(has_level));
                    }
                    waiting.extend(sources(source));
                }
                None => {}
            }
        }
        items.retain(|item| self.wanted.contains(item));
        items
    }
}

fn picks_by_level(source: &dyn Walk) -> bool {
    source.downcast::<Loot>().is_some_and(|loot| loot.rows.iter().any(|row| row.prize == Prize::ByLevel))
}

fn sources(value: &dyn Walk) -> impl Iterator<Item = Key> + use<> {
    referred(value).into_iter().filter(|key| key.kind != Kind::Map)
}

/// The items that a value names, except in its words and its looks.
pub fn referred(value: &dyn Walk) -> Vec<Key> {
    let mut keys = Vec::new();
    walk::links(Key::game(), value, &mut |spot, link| match link {
        _ if matches!(spot.value.shape(), Shape::Text(TextKind::Prose)) => {}
        Link::Item(Key { kind: Kind::Tileset | Kind::Sprite, .. }) => {}
        Link::Item(key) => keys.push(key),
        _ => {}
    });
    keys
}

/// All that the proof reads of a monster, a shop, an item or any other thing that items may come from.
pub fn bearing(source: &dyn Walk) -> impl PartialEq + use<> {
    let item = source.downcast::<Item>().map(|item| (item.level.is_some(), item.price > 0));
    (referred(source), picks_by_level(source), item, source.downcast::<Shop>().map(|shop| shop.pays > 0))
}
