//! References: finding them, and following a rename.

use super::{Shape, Spot, TextKind, Walk, visit};
use crate::content::{Key, Kind};
use crate::value::Symbol;

/// A sort of named thing that lives inside an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
pub enum Part {
    Stat,
    Flag,
    Variable,
    Element,
    Slot,
    Object,
    Region,
    Terrain,
    Clip,
    Palette,
    Move,
}

impl Part {
    /// The kind of item that declares such parts.
    pub fn owner(self) -> Kind {
        match self {
            Self::Stat | Self::Flag | Self::Variable | Self::Element | Self::Slot => Kind::Game,
            Self::Object | Self::Region => Kind::Map,
            Self::Terrain => Kind::Tileset,
            Self::Clip | Self::Palette => Kind::Sprite,
            Self::Move => Kind::Fighter,
        }
    }

    /// What designers call it.
    pub fn noun(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What a reference points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Link {
    Item(Key),
    /// A part of the item whose id is `owner`. A bare name leaves `owner` empty for [`links`] to fill in.
    Part {
        part: Part,
        owner: Symbol,
        name: Symbol,
    },
    Asset(Symbol),
}

impl Link {
    /// A part that `game.ron` declares.
    pub fn of_game(part: Part, name: Symbol) -> Self {
        Self::Part { part, owner: Key::game().id, name }
    }

    /// The item that is or holds the target.
    pub fn item(self) -> Option<Key> {
        match self {
            Self::Item(key) => Some(key),
            Self::Part { part, owner, .. } => Some(Key { kind: part.owner(), id: owner }),
            Self::Asset(_) => None,
        }
    }
}

/// Whose part a bare name means: the item that a field of the nearest enclosing record refers to, or else the item
/// `home` that the name stands in. `around` lists the enclosing values from the inside out.
pub fn owner_in<'a>(part: Part, home: Key, around: impl Iterator<Item = &'a dyn Walk>) -> Symbol {
    let kind = part.owner();
    if kind == Kind::Game {
        return Key::game().id;
    }
    for field in around.filter(|value| value.shape().record().is_some()).flat_map(|record| record.children()) {
        let (field, mut owner) = (field.filling(), None);
        if matches!(field.shape(), Shape::Text(TextKind::Item(_) | TextKind::Look)) {
            field.each_link(&mut |link| owner = owner.or(link.item().filter(|key| key.kind == kind)));
        }
        if let Some(owner) = owner {
            return owner.id;
        }
    }
    if home.kind == kind { home.id } else { Symbol::default() }
}

/// Calls `found` with each link as the text holds it and as it is meant.
fn resolved(home: Key, root: &dyn Walk, found: &mut dyn FnMut(&Spot<'_>, Link, Link)) {
    visit(root, &mut |spot| {
        spot.value.each_link(&mut |held| {
            let meant = match held {
                Link::Part { part, owner, name } if owner.is_empty() => {
                    let around = spot.trail.iter().rev().map(|&(value, _)| value);
                    Link::Part { part, owner: owner_in(part, home, around), name }
                }
                other => other,
            };
            found(spot, held, meant);
        });
    });
}

/// Calls `found` with every reference in `root`, which is or lies in the item `home`.
pub fn links(home: Key, root: &dyn Walk, found: &mut dyn FnMut(&Spot<'_>, Link)) {
    resolved(home, root, &mut |spot, _, meant| found(spot, meant));
}

/// A copy of `root` in which every reference to `old` has the name `new`, or `None` if it has no such reference.
pub fn relink(home: Key, root: &dyn Walk, old: Link, new: &str) -> Option<Box<dyn Walk>> {
    let mut copy = None;
    resolved(home, root, &mut |spot, held, meant| {
        if meant == old {
            let copy = copy.get_or_insert_with(|| root.boxed()).as_mut();
            if let Some(text) = spot.trail.iter().try_fold(copy, |here, &(_, index)| here.child_mut(index)) {
                text.replace_link(held, new);
            }
        }
    });
    copy
}

/// The names that `root` gives to parts of one sort, in order.
pub fn declared(root: &dyn Walk, part: Part) -> Vec<Symbol> {
    let mut names = Vec::new();
    visit(root, &mut |spot| {
        if matches!(spot.value.shape(), Shape::Text(TextKind::Declares(found)) if found == part) {
            names.push(spot.value.text().as_ref().into());
        }
    });
    names
}
