//! Tiled's JSON as [`Element`]s, read directly because a general JSON value takes 32 bytes for every cell.

use std::fmt::{self, Display, Write};

use serde::de::{Deserialize, DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::element::Element;

impl<'de> Deserialize<'de> for Element {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        let mut holder = Self::default();
        json.deserialize_map(Member { parent: &mut holder, name: "", listed: None })?;
        Ok(holder.children.pop().unwrap_or_default())
    }
}

/// Adds one JSON value to an element: an object as a child, and anything plain as a value.
struct Member<'a> {
    parent: &'a mut Element,
    name: &'a str,
    /// Inside an array, its plain values so far.
    listed: Option<&'a mut String>,
}

impl Member<'_> {
    fn plain<E: Error>(self, value: impl Display) -> Result<(), E> {
        match self.listed {
            Some(listed) => write!(listed, "{value},").map_err(E::custom)?,
            None => self.parent.set(self.name, value.to_string()),
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Member<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Member<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a Tiled map or tileset")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.plain(value)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<(), E> {
        self.plain(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        self.plain(value)
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<(), E> {
        self.plain(value)
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<(), E> {
        self.plain(value)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<(), A::Error> {
        let (Self { parent, name, .. }, mut listed) = (self, String::new());
        while array.next_element_seed(Member { parent, name, listed: Some(&mut listed) })?.is_some() {}
        if listed.pop().is_some() {
            parent.set(name, listed);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut child = Element { list: self.name.to_owned(), ..Element::default() };
        // A class's members are keyed by name, and so were properties and tiles before Tiled 1.2.
        let keyed = match (self.name, self.listed.is_some()) {
            ("value" | "properties", false) => Some(("properties", "name")),
            ("tiles" | "tileproperties", false) => Some(("tiles", "id")),
            ("value", true) => {
                child.list = "properties".into();
                child.set("name", self.parent.children.len().to_string());
                None
            }
            _ => None,
        };
        while let Some(key) = object.next_key::<String>()? {
            let Some((list, key_name)) = keyed else {
                object.next_value_seed(Member { parent: &mut child, name: &key, listed: None })?;
                continue;
            };
            let mut entry = Element::default();
            let name = match self.name {
                "tiles" => "tile",
                "tileproperties" => "properties",
                _ => "value",
            };
            object.next_value_seed(Member { parent: &mut entry, name, listed: None })?;
            if name == "tile" {
                entry = entry.children.pop().unwrap_or_default();
            }
            entry.set(key_name, key);
            self.parent.children.push(Element { list: list.to_owned(), ..entry });
        }
        if keyed.is_none() {
            self.parent.children.push(child);
        }
        Ok(())
    }
}
