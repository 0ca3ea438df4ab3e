//! Reaching one field of a project by its written path.

use std::fmt;
use std::str::FromStr;

use super::Project;
use crate::content::Key;
use crate::text;
use crate::walk::{self, FieldPath, Shape, Step, TextKind, Walk};

/// An item and a field in it: `monsters/classic.ai.0.choose.1.weight`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct FieldAddress {
    pub key: Key,
    pub path: FieldPath,
}

impl FromStr for FieldAddress {
    type Err = String;

    fn from_str(address: &str) -> Result<Self, String> {
        let (key, path) = address.split_once('.').unwrap_or((address, ""));
        Ok(Self { key: key.parse()?, path: path.into() })
    }
}

impl fmt::Display for FieldAddress {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}{}", self.key, if self.path.0.is_empty() { "" } else { "." }, self.path)
    }
}

impl Project {
    /// The item, or why it can't be had.
    pub fn require(&self, key: Key) -> Result<&dyn Walk, String> {
        let entry = self.entry(key).ok_or_else(|| self.missing(key))?;
        entry.value().map_err(|error| format!("{key}.ron:{}: {}", error.line, error.message))
    }

    /// The value of a field.
    pub fn field(&self, address: &FieldAddress) -> Result<&dyn Walk, String> {
        address.path.get(self.require(address.key)?)
    }

    /// Changes a field. A table row that is not there yet is added, and a part that gets a new name keeps its uses.
    pub fn edit_field(
        &mut self,
        address: &FieldAddress,
        change: impl FnOnce(&mut dyn Walk) -> Result<(), String>,
    ) -> Result<(), String> {
        let mut item = self.require(address.key)?.boxed();
        add_missing_row(item.as_mut(), &address.path);
        let field = address.path.get_mut(item.as_mut())?;
        let before = field.boxed();
        change(field)?;
        if let Shape::Text(TextKind::Declares(part)) = field.shape()
            && walk::declared(self.require(address.key)?, part).iter().filter(|name| ***name == before.text()).count()
                == 1
        {
            return self.rename_part(part, address.key.id, before.text().as_ref().into(), &field.text());
        }
        if let Some(message) = address.key.kind.over_limit(item.as_ref()) {
            return Err(message);
        }
        self.put_item(address.key, item);
        Ok(())
    }

    /// Sets a field to a value written in RON.
    pub fn set(&mut self, address: &FieldAddress, value: &str) -> Result<(), String> {
        let read = |field: &mut dyn Walk| {
            text::read_into(value, field).map_err(|error| format!("`{value}`: {}", error.message))
        };
        self.edit_field(address, read).map_err(|message| format!("{address}: {message}"))
    }
}

fn add_missing_row(item: &mut dyn Walk, path: &FieldPath) {
    if let Some((step @ Step::Name(name), parent)) = path.0.split_last()
        && let Ok(table) = FieldPath(parent.to_vec()).get_mut(item)
        && matches!(table.shape(), Shape::Table)
        && step.index_in(table).is_none()
    {
        let end = table.children().count();
        table.insert(end);
        if table.child_mut(end).and_then(|row| row.child_mut(0)).is_none_or(|key| key.set_text(name).is_err()) {
            table.remove(end);
        }
    }
}
