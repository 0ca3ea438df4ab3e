//! A map's objects, with the classes and properties from which an import can make them again.

use undercroft_engine::content::{Command, Destination, Object, Role};
use undercroft_engine::geometry::{Cell, Direction, Size};
use undercroft_engine::value::Look;

use super::Writer;
use super::xml::Tag;

impl Writer<'_> {
    pub(super) fn objects(&mut self) -> Option<Tag> {
        let objects: Vec<_> = self.map.objects.iter().map(|object| self.object(object)).collect();
        Tag::new("objectgroup").with("name", "Objects").holding(objects).unless_empty()
    }

    fn object(&mut self, object: &Object) -> Tag {
        let (role, cell) = (object.role.resolve(self.project), self.map.cell_size());
        let cells = if let Role::Marker(marker) = role { marker.size } else { Size::new(1, 1) };
        let (corner, extent) = (object.at.corner(cell), Cell::new(cells.width, cells.height).corner(cell));
        let actor = matches!(role, Role::Actor(_)).then_some(object.name);
        self.notes.list(self.id.key(), "actors keep only their sprite and their first line", actor);
        let prefab = matches!(object.role, Role::Prefab { .. }).then_some(object.name);
        self.notes.list(self.id.key(), "these no longer follow their prefabs", prefab);
        let has_more = match role {
            Role::Marker(marker) => marker.facing != Direction::default(),
            Role::Door(door) => !door.spends_key,
            _ => false,
        };
        let what = "a marker's facing, a key that is not used up and `intended` are left out, in";
        self.notes.list(self.id.key(), what, (has_more || object.intended).then_some(object.name));
        let (class, look, others) = describe(role);
        let sprite = look.map(|look| ("sprite", look.sprite.to_string()));
        let palette = look.and_then(|look| look.palette).map(|palette| ("palette", palette.to_string()));
        let properties = [sprite, palette].into_iter().chain(others).flatten();
        let tag = self.new_object().with("name", object.name).with_any("type", (!class.is_empty()).then_some(class));
        tag.with("x", corner.x).with("y", corner.y).sized(Size::new(extent.x, extent.y)).with_properties(properties)
    }
}

/// A name and a value, unless there is nothing to say.
type Property<'a> = Option<(&'a str, String)>;

/// A role's class, what it looks like, and its other properties.
fn describe(role: &Role) -> (&str, Option<Look>, Vec<Property<'_>>) {
    match role {
        Role::Marker(marker) => (
            &*marker.class,
            None,
            marker.properties.iter().map(|(name, value)| Some((&**name, value.clone()))).collect(),
        ),
        Role::Chest(chest) => {
            let items: Vec<_> = chest.items.iter().map(ToString::to_string).collect();
            let items = (!items.is_empty()).then(|| ("items", items.join(", ")));
            let loot = chest.loot.map(|loot| ("loot", loot.to_string()));
            ("chest", Some(chest.sprite), vec![Some(("gold", chest.gold.to_string())), items, loot])
        }
        Role::Portal(portal) => ("portal", portal.sprite, vec![Some(("to", destination(portal.to)))]),
        Role::Key(pickup) => ("key", Some(pickup.sprite), vec![Some(("item", pickup.item.to_string()))]),
        Role::Door(door) => ("door", Some(door.sprite), vec![Some(("key", door.key.to_string()))]),
        Role::Actor(actor) => {
            let line = actor.pages.iter().rev().flat_map(|page| &page.commands).find_map(|command| match command {
                Command::Say { text, .. } => Some(("text", text.0.clone())),
                _ => None,
            });
            ("npc", actor.pages.iter().rev().find_map(|page| page.sprite), vec![line])
        }
        Role::Prefab { prefab } => (prefab.symbol().as_str(), None, Vec::new()),
    }
}

fn destination(to: Destination) -> String {
    match to {
        Destination::Map(place) => format!("{}/{}", place.map, place.marker),
        Destination::Dungeon { dungeon, floor } => format!("floor {floor} of {dungeon}"),
        Destination::Down => "the floor below".into(),
        Destination::Up => "the floor above".into(),
    }
}
