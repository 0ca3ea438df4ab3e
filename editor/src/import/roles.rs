//! Turning markers into chests, portals and people, from the properties that designers usually give them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use undercroft_engine::content::{
    Actor, Chest, Command, Content, Destination, Item, Map, Marker, Object, Page, Place, Portal, Role, Sprite,
};
use undercroft_engine::geometry::Cell;
use undercroft_engine::grid::CellValue;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{Solid, tile_picture};
use undercroft_engine::value::{Id, Look};
use undercroft_engine::walk::Part;

use super::draft::{Draft, DraftMap, DraftObject};
use super::{Becomes, Options};

/// An object's properties that no field has taken yet.
struct Unused(BTreeMap<String, String>);

impl Unused {
    /// Takes the first property with one of these names whose value `read` understands.
    fn take<T>(&mut self, names: &[&str], read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let named = self.0.iter().filter(|(name, _)| names.contains(&&*folded(name)));
        let (name, value) = named.filter_map(|(name, value)| Some((name.clone(), read(value.trim())?))).next()?;
        self.0.remove(&name);
        Some(value)
    }
}

/// A name without its case and punctuation, so that `Hi_Potion` finds `hi-potion`.
fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

fn find<T: Content>(project: &Project, name: &str) -> Option<Id<T>> {
    let ids = || project.all::<T>().map(|(id, _)| id);
    ids().find(|id| id.symbol().as_str() == name).or_else(|| ids().find(|id| folded(&id.symbol()) == folded(name)))
}

impl Draft {
    /// Turns a map's markers into what their classes become, and returns the names of those that changed.
    pub(super) fn give_roles(&mut self, map: &DraftMap, options: &Options) -> BTreeSet<String> {
        let (key, mut roles) = (map.id.key(), HashMap::new());
        let placed = self.project.get(map.id).into_iter().flat_map(|map| map.objects.iter());
        let cells: HashMap<_, _> = placed.map(|object| (object.name.symbol().as_str(), object.at)).collect();
        for object in map.layers.iter().flat_map(|layer| &layer.objects) {
            let (becomes, mut unused) = (options.becomes(&object.class), Unused(object.properties.clone()));
            let role = match (becomes, cells.get(&*object.name)) {
                (Becomes::Marker, _) | (_, None) => continue,
                (_, Some(&cell)) if !map.map.size.contains(cell) => Err("they lie outside the map"),
                (Becomes::Chest, _) => self.chest(object, &mut unused),
                (Becomes::Portal, _) => self.portal(map.id, object, &mut unused),
                (Becomes::Npc, _) => self.person(object, &mut unused),
                (Becomes::Prefab(prefab), _) => Ok(Role::Prefab { prefab }),
            };
            match role {
                Ok(role) => {
                    let what =
                        format!("properties of the class `{}` that mean nothing here are left out", object.class);
                    self.notes.list(key, &what, unused.0.keys());
                    roles.insert(object.name.clone(), role);
                }
                Err(reason) => self.notes.list(key, &format!("these stay markers, as {reason}"), [&object.name]),
            }
        }
        let turned = roles.keys().cloned().collect();
        self.project.edit(map.id, |map| {
            for object in Arc::make_mut(&mut map.objects) {
                let Some(role) = roles.remove(object.name.symbol().as_str()) else { continue };
                if matches!(&object.role, Role::Marker(marker) if marker.size.area() > 1) {
                    self.notes.list(key, "these covered several cells, and now take the top left one", [object.name]);
                }
                object.role = role;
            }
        });
        turned
    }

    fn chest(&mut self, object: &DraftObject, unused: &mut Unused) -> Result<Role, &'static str> {
        let sprite = self.look(object, unused).or_else(|| self.sprite_with("closed", "chest"));
        let project = &self.project;
        let item = |name: &str| {
            let by_title = || project.all::<Item>().find(|(_, item)| folded(&item.name.0) == folded(name));
            find(project, name.trim()).or_else(|| Some(by_title()?.0))
        };
        let items = |names: &str| names.split(',').map(item).collect();
        Ok(Role::Chest(Chest {
            sprite: sprite.ok_or("the project has no sprite for a chest")?,
            gold: unused.take(&["gold", "money", "coins"], |gold| gold.parse().ok()).unwrap_or(0),
            items: unused.take(&["item", "items", "content", "contents"], items).unwrap_or_default(),
            loot: unused.take(&["loot"], |name| find(project, name)),
        }))
    }

    fn person(&mut self, object: &DraftObject, unused: &mut Unused) -> Result<Role, &'static str> {
        let sprite = self.look(object, unused).or_else(|| self.sprite_with("down", "villager"));
        // Braces would be read as a formula.
        let prose = |text: &str| Some(text.replace('{', "(").replace('}', ")").as_str().into());
        let speaker = unused.take(&["speaker", "name"], prose).unwrap_or_default();
        let text = unused.take(&["text", "texts", "say", "dialog", "dialogue", "message"], prose);
        let commands = text.map(|text| Command::Say { speaker, portrait: None, text }).into_iter().collect();
        let sprite = Some(sprite.ok_or("the project has no sprite for a person")?);
        Ok(Role::Actor(Actor { pages: vec![Page { sprite, commands, ..Page::default() }] }))
    }

    fn portal(&mut self, here: Id<Map>, object: &DraftObject, unused: &mut Unused) -> Result<Role, &'static str> {
        let to = self.place(here, unused).ok_or("their properties name no open place on a map of this project")?;
        Ok(Role::Portal(Portal { sprite: self.look(object, unused), to: Destination::Map(to) }))
    }

    /// Where a portal's properties lead. A cell gets a marker, as portals lead only to names.
    fn place(&mut self, here: Id<Map>, unused: &mut Unused) -> Option<Place> {
        const MAP: [&str; 4] = ["map", "destmap", "targetmap", "level"];
        let project = &self.project;
        let named_map = |name: &str| find(project, &super::files::stem(name.replace('\\', "/").as_ref()));
        let id = unused.take(&MAP, named_map);
        if unused.0.keys().any(|name| MAP.contains(&&*folded(name))) {
            return None;
        }
        let id = id.unwrap_or(here);
        let on = |map: Id<Map>, name: &str| {
            let (target, marker) = (project.get(map)?, name.into());
            (!Solid::of(project, target).at(target.object(marker)?.at)).then_some(Place { map, marker })
        };
        let anywhere =
            |name: &str| on(id, name).or_else(|| name.split_once('/').and_then(|(map, name)| on(map.into(), name)));
        if let Some(place) = unused.take(&["to", "marker", "target", "destination"], anywhere) {
            return Some(place);
        }
        let number = |text: &str| text.parse().ok();
        let at = Cell::new(unused.take(&["destx", "targetx"], number)?, unused.take(&["desty", "targety"], number)?);
        if Solid::of(project, project.get(id)?).at(at) {
            return None;
        }
        let name = format!("arrival-{}-{}", at.x, at.y);
        self.project.edit(id, |map| {
            if map.object(name.as_str().into()).is_none() {
                Arc::make_mut(&mut map.objects).push(Object::new(&name, at, Role::Marker(Marker::default())));
            }
        });
        Some(Place { map: id, marker: name.as_str().into() })
    }

    /// The sprite that an object names, or else one made of the tile that it shows.
    fn look(&mut self, object: &DraftObject, unused: &mut Unused) -> Option<Look> {
        if let Some(named) = unused.take(&["sprite"], |name| find::<Sprite>(&self.project, name)) {
            let palettes = self.project.parts(Part::Palette, named.symbol());
            let palette = unused.take(&["palette"], |name| palettes.contains(&name.into()).then(|| name.into()));
            return Some(Look { sprite: named, palette });
        }
        let tile = object.piece?.tile;
        let name = format!("{}-{}", tile.tileset, tile.word().replace(',', "-"));
        let image = self.add_picture(&name, tile_picture(&self.project, tile)?.to_png().ok()?).ok()?;
        let known = self.project.all::<Sprite>().find(|(_, sprite)| sprite.image == image).map(|(id, _)| id);
        Some(known.unwrap_or_else(|| self.add(&name, Sprite { image, ..Sprite::default() })).into())
    }

    /// A sprite that has a clip, best of all one with a word in its id.
    fn sprite_with(&self, clip: &str, word: &str) -> Option<Look> {
        let fitting = self.project.all::<Sprite>().filter(|(_, sprite)| sprite.named_clip(clip).is_some());
        fitting.map(|(id, _)| id).min_by_key(|id| !id.symbol().contains(word)).map(Look::from)
    }
}
