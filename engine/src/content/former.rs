use super::{Key, Kind};
use crate::walk::{Link, Part, Walk};

/// One rename. A player's save counts the renames that it knows of, and follows the later ones when it is loaded.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Former {
    /// The kind of the item that was renamed, or that holds the part.
    pub kind: Kind,
    /// The sort of part, if it was a part that was renamed.
    pub part: Option<Part>,
    /// The id of the item that held the part.
    pub owner: String,
    /// The old name.
    pub was: String,
    /// The new name.
    pub now: String,
}

impl Former {
    pub fn new(old: Link, now: &str) -> Self {
        let kind = old.item().unwrap_or_default().kind;
        let (part, owner, was) = match old {
            Link::Part { part, owner, name } => (Some(part), owner.to_string(), name),
            Link::Item(Key { id, .. }) | Link::Asset(id) => (None, String::new(), id),
        };
        Self { kind, part, owner, was: was.to_string(), now: now.to_owned() }
    }

    /// What references said before the rename.
    pub fn old(&self) -> Link {
        let name = self.was.as_str().into();
        match self.part {
            Some(part) => Link::Part { part, owner: self.owner.as_str().into(), name },
            None => Link::Item(Key { kind: self.kind, id: name }),
        }
    }
}
