//! Entities as objects.

use std::collections::HashMap;

use serde_json::Value;
use undercroft_engine::content::Map;
use undercroft_engine::value::Id;

use super::model::{Entity, LayerInstance, Level};
use crate::import::draft::{DraftMap, DraftObject};
use crate::import::names::Names;
use crate::import::outline::rectangle;

/// The map and the name of every entity, by its unique id.
pub struct Directory(HashMap<String, (Id<Map>, String)>);

impl Directory {
    pub fn new<'a>(levels: impl Iterator<Item = (&'a Level, &'a DraftMap)>) -> Self {
        let mut directory = HashMap::new();
        for (level, map) in levels {
            let mut names = Names::default();
            for entity in level.layers().flat_map(|layer| &layer.entity_instances) {
                directory.insert(entity.iid.clone(), (map.id, names.unique(entity.wished_name())));
            }
        }
        Self(directory)
    }

    /// The objects of a layer. `names` must have been given the level's lower layers, as this directory's were.
    pub fn objects(&self, map: Id<Map>, layer: &LayerInstance, names: &mut Names) -> Vec<DraftObject> {
        let object = |entity: &Entity| {
            let Entity { px: [x, y], pivot, width, height, .. } = *entity;
            let corner = [x + layer.offset_x - width * pivot[0], y + layer.offset_y - height * pivot[1]];
            let fields =
                entity.field_instances.iter().map(|field| (field.identifier.clone(), self.text(map, &field.value)));
            let tags = (!entity.tags.is_empty()).then(|| ("tags".to_owned(), entity.tags.join(", ")));
            DraftObject {
                name: names.unique(entity.wished_name()),
                is_named: true,
                class: entity.identifier.clone(),
                outline: rectangle(corner, [width, height]),
                is_closed: true,
                properties: tags.into_iter().chain(fields).collect(),
                piece: None,
            }
        };
        layer.entity_instances.iter().map(object).collect()
    }

    /// A field's value as a property. A reference is the other entity's name, after its map's if that is another.
    fn text(&self, here: Id<Map>, value: &Value) -> String {
        match (value, value["entityIid"].as_str().and_then(|iid| self.0.get(iid))) {
            (_, Some((map, name))) if *map == here => name.clone(),
            (_, Some((map, name))) => format!("{map}/{name}"),
            (Value::Null, _) => String::new(),
            (Value::String(text), _) => text.clone(),
            (Value::Array(all), _) => all.iter().map(|one| self.text(here, one)).collect::<Vec<_>>().join(", "),
            (point, _) if point["cx"].is_number() => format!("({}, {})", point["cx"], point["cy"]),
            (other, _) => other.to_string(),
        }
    }
}

impl Entity {
    /// Entities have no names, but designers often give them a field for one.
    fn wished_name(&self) -> &str {
        let named = self.field_instances.iter().find(|field| field.identifier.eq_ignore_ascii_case("name"));
        let wishes = named.and_then(|field| field.value.as_str()).into_iter().chain([self.identifier.as_str()]);
        wishes.map(str::trim).find(|name| !name.is_empty()).unwrap_or("entity")
    }
}
