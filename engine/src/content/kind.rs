//! The table of kinds, and the keys that name items.

use std::fmt;
use std::str::FromStr;

use crate::check::Check;
use crate::project::Project;
use crate::value::{Symbol, suggest};
use crate::walk::{Value, Walk};

/// What is particular to one kind of content. Ranges, references and formulas are checked for every kind alike.
pub trait Rules: Value {
    /// Reports what is wrong with this item beyond its single fields.
    fn check(&self, _check: &mut Check<'_>) {}

    /// The stated limit that this item passes, if any. Such an item is neither loaded nor accepted as an edit.
    fn over_limit(&self) -> Option<String> {
        None
    }

    /// A new item that works as it is, made from what the project already has.
    fn starter(_project: &Project) -> Self {
        Self::default()
    }
}

/// The type of a project's files of one kind.
pub trait Content: Rules {
    const KIND: Kind;
}

macro_rules! kinds {
    ($($kind:ident, $folder:literal, $noun:literal;)*) => {
        /// A kind of content.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
        pub enum Kind {
            $($kind,)*
        }

        $(impl Content for super::$kind {
            const KIND: Kind = Kind::$kind;
        })*

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The folder that holds this kind's files.
            pub fn folder(self) -> &'static str {
                match self { $(Self::$kind => $folder,)* }
            }

            /// What designers call one.
            pub fn noun(self) -> &'static str {
                match self { $(Self::$kind => $noun,)* }
            }

            /// An item with every field at its default.
            pub fn blank(self) -> Box<dyn Walk> {
                match self { $(Self::$kind => Box::new(super::$kind::default()),)* }
            }

            /// See [`Rules::starter`].
            pub fn starter(self, project: &Project) -> Box<dyn Walk> {
                match self { $(Self::$kind => Box::new(super::$kind::starter(project)),)* }
            }

            /// See [`Rules::over_limit`].
            pub fn over_limit(self, item: &dyn Walk) -> Option<String> {
                match self { $(Self::$kind => item.downcast::<super::$kind>()?.over_limit(),)* }
            }

            pub(crate) fn check(self, item: &dyn Walk, check: &mut Check<'_>) {
                match self { $(Self::$kind => item.downcast::<super::$kind>().into_iter().for_each(|item| item.check(check)),)* }
            }
        }
    };
}

kinds! {
    Game, "game", "game";
    Map, "maps", "map";
    Dungeon, "dungeons", "dungeon";
    Generator, "generators", "generator";
    Tileset, "tilesets", "tileset";
    Stamp, "stamps", "stamp";
    Prefab, "prefabs", "prefab";
    Sprite, "sprites", "sprite";
    Hero, "heroes", "hero";
    Monster, "monsters", "monster";
    Encounter, "encounters", "encounter";
    Skill, "skills", "skill";
    Status, "statuses", "status";
    Item, "items", "item";
    Loot, "loot", "loot table";
    Shop, "shops", "shop";
    Event, "events", "event";
    Fighter, "fighters", "fighter";
    Duel, "duels", "duel";
    Tower, "towers", "tower";
    Siege, "sieges", "siege";
    Language, "languages", "language";
}

impl Kind {
    /// The kind whose files lie in a folder. `game.ron` lies in none.
    pub fn from_folder(folder: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| *kind != Self::Game && kind.folder() == folder)
    }
}

/// An item of any kind: `monsters/drake`, or `game`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key {
    pub kind: Kind,
    pub id: Symbol,
}

/// What Windows bars from a file name, and the dot, which ends an id in a field's path.
const FORBIDDEN: &str = "<>:\"/\\|?*.";
const LONGEST_ID: usize = 200;

impl Key {
    pub fn game() -> Self {
        static GAME: std::sync::LazyLock<Symbol> = std::sync::LazyLock::new(|| "game".into());
        Self { kind: Kind::Game, id: *GAME }
    }

    /// Refuses an id that is not a valid file name everywhere.
    pub fn check_id(id: &str) -> Result<(), String> {
        let upper = id.to_ascii_uppercase();
        let is_port = |name| upper.strip_prefix(name).is_some_and(|number| matches!(number.as_bytes(), [b'0'..=b'9']));
        if let Some(letter) = id.chars().find(|&letter| FORBIDDEN.contains(letter) || letter.is_control()) {
            Err(format!("an id can't contain {letter:?}, as `{id}` does"))
        } else if id.is_empty() || id.trim() != id {
            Err("an id can't be empty, or start or end with a space".into())
        } else if ["CON", "PRN", "AUX", "NUL"].contains(&upper.as_str()) || is_port("COM") || is_port("LPT") {
            Err(format!("`{id}` can't be an id, as Windows reserves that file name"))
        } else if id.len() > LONGEST_ID {
            Err(format!("an id is at most {LONGEST_ID} bytes long"))
        } else {
            Ok(())
        }
    }

    /// The valid id nearest to any name.
    pub fn make_id(name: &str) -> String {
        let name = name[..name.floor_char_boundary(LONGEST_ID - 20)].trim();
        let id = name.replace(|letter: char| FORBIDDEN.contains(letter) || letter.is_control(), "-");
        if Self::check_id(&id).is_ok() { id } else { format!("{id}{}new", if id.is_empty() { "" } else { "-" }) }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.kind == Kind::Game { out.write_str("game") } else { write!(out, "{}/{}", self.kind.folder(), self.id) }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let Some((folder, id)) = text.split_once('/') else {
            return (text == "game")
                .then(Self::game)
                .ok_or_else(|| format!("`{text}` is not an item such as `maps/town`"));
        };
        let unknown =
            || format!("there is no kind `{folder}`{}", suggest(folder, Kind::ALL.iter().map(|kind| kind.folder())));
        Ok(Self { kind: Kind::from_folder(folder).ok_or_else(unknown)?, id: id.into() })
    }
}
