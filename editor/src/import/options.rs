//! What the designer decides about an import.

use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

use undercroft_engine::content::{Key, Kind, Prefab};
use undercroft_engine::geometry::Size;
use undercroft_engine::value::{Color, Id};

/// How to finish an import.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The layers that block the way. Without a choice, those whose names say so.
    pub collision: Option<BTreeSet<String>>,
    /// Whether the tiles of those layers are hidden.
    pub hide_collision: bool,
    /// The layers that are drawn over the actors. Without a choice, the first whose name says so and all higher ones.
    pub above: Option<BTreeSet<String>>,
    /// What the objects of each class become, if not markers.
    pub classes: BTreeMap<String, Becomes>,
    pub picture: PictureOptions,
}

impl Options {
    pub(super) fn becomes(&self, class: &str) -> Becomes {
        self.classes.get(class).copied().unwrap_or_default()
    }
}

/// What to make of a still picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PictureOptions {
    /// Whether it becomes a tileset rather than a sprite.
    pub as_tileset: bool,
    /// The size of the frames or tiles to cut it into.
    pub cell: Option<Size>,
    /// A colour to make transparent.
    pub color_key: Option<Color>,
}

/// What an imported object turns into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Becomes {
    #[default]
    Marker,
    Chest,
    Portal,
    Npc,
    Prefab(Id<Prefab>),
}

impl FromStr for Becomes {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (&*text.to_lowercase(), text.parse()) {
            ("marker", _) => Ok(Self::Marker),
            ("chest", _) => Ok(Self::Chest),
            ("portal", _) => Ok(Self::Portal),
            ("npc", _) => Ok(Self::Npc),
            (_, Ok(Key { kind: Kind::Prefab, id })) => Ok(Self::Prefab(id.into())),
            _ => Err(format!("`{text}` is not marker, chest, portal, npc or prefabs/ID")),
        }
    }
}

/// A layer, or one value of an LDtk IntGrid layer, as the options name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayerChoice {
    pub name: String,
    /// Whether it blocks the way unless the designer chooses.
    pub is_collision: bool,
    /// Whether it is drawn over the actors unless the designer chooses. A value has no such choice.
    pub is_above: Option<bool>,
}

/// Whether the name of a layer or of a property says that it blocks the way.
pub(crate) fn names_collision(name: &str) -> bool {
    let is_telling = |word: &str| word.starts_with("collision") || ["collide", "collides", "solid"].contains(&word);
    name.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(is_telling)
}

/// Whether a layer's name says that it is drawn over the actors.
pub(crate) fn names_overhead(name: &str) -> bool {
    let is_telling = |word: &str| ["above", "over", "overhead", "foreground", "canopy"].contains(&word);
    name.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(is_telling)
}
