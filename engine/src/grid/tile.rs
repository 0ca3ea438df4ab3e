//! The values that map cells hold.

use std::borrow::Cow;

use super::CellValue;
use crate::content::Tileset;
use crate::geometry::Cell;
use crate::value::{Id, Name, Symbol, of};
use crate::walk::{BadText, Link, Part, Shape, TextKind, Walk};

/// One of the eight ways to lay a tile. As in Tiled, the axes are swapped first and mirrored afterwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flip {
    pub x: bool,
    pub y: bool,
    pub diagonal: bool,
}

impl Flip {
    pub const NONE: Self = Self { x: false, y: false, diagonal: false };
}

/// What a cell of a layer holds. On its own it is written `"dungeon:3,1"` or `"dungeon:~wall"`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tile {
    pub tileset: Id<Tileset>,
    pub kind: TileKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileKind {
    /// The picture at a column and row of the tileset.
    Sheet { column: u16, row: u16, flip: Flip },
    /// A terrain, whose picture follows from its neighbours.
    Terrain(Name<of::Terrain>),
}

impl Default for TileKind {
    fn default() -> Self {
        Self::Sheet { column: 0, row: 0, flip: Flip::NONE }
    }
}

impl Tile {
    /// The unflipped tile at a place in a tileset.
    pub fn sheet(tileset: Id<Tileset>, at: Cell) -> Self {
        Self { tileset, kind: TileKind::Sheet { column: at.x as u16, row: at.y as u16, flip: Flip::NONE } }
    }

    pub fn terrain(tileset: Id<Tileset>, terrain: Name<of::Terrain>) -> Self {
        Self { tileset, kind: TileKind::Terrain(terrain) }
    }
}

impl CellValue for Tile {
    fn scope(self) -> Symbol {
        self.tileset.symbol()
    }

    fn word(self) -> String {
        match self.kind {
            TileKind::Terrain(name) => format!("~{name}"),
            TileKind::Sheet { column, row, flip } => {
                let mark = |on, mark| if on { mark } else { "" };
                format!("{column},{row}{}{}{}", mark(flip.x, "x"), mark(flip.y, "y"), mark(flip.diagonal, "d"))
            }
        }
    }

    fn from_word(scope: Symbol, word: &str) -> Result<Self, String> {
        if scope.is_empty() {
            return Err(format!("`{word}` needs the name of its tileset before it"));
        }
        if let Some(name) = word.strip_prefix('~') {
            return Ok(Self::terrain(scope.into(), name.into()));
        }
        let place = word.trim_end_matches(['x', 'y', 'd']);
        let marks = &word[place.len()..];
        let flip = Flip { x: marks.contains('x'), y: marks.contains('y'), diagonal: marks.contains('d') };
        match place.split_once(',').map(|(column, row)| (column.parse(), row.parse())) {
            Some((Ok(column), Ok(row))) => {
                Ok(Self { tileset: scope.into(), kind: TileKind::Sheet { column, row, flip } })
            }
            _ => Err(format!("`{word}` is neither a tile such as `3,1` nor a terrain such as `~wall`")),
        }
    }

    fn links(self) -> impl Iterator<Item = Link> {
        let terrain = match self.kind {
            TileKind::Terrain(name) => {
                Some(Link::Part { part: Part::Terrain, owner: self.scope(), name: name.symbol() })
            }
            TileKind::Sheet { .. } => None,
        };
        [Link::Item(self.tileset.key())].into_iter().chain(terrain)
    }

    fn relinked(self, old: Link, new: Symbol) -> Self {
        match old {
            Link::Item(_) => Self { tileset: new.into(), ..self },
            _ => Self::terrain(self.tileset, new.into()),
        }
    }
}

impl Walk for Tile {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Tile)
    }

    fn text(&self) -> Cow<'_, str> {
        if self.tileset.is_empty() { "".into() } else { format!("{}:{}", self.tileset, self.word()).into() }
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        *self = match text.split_once(':') {
            Some((tileset, word)) => Self::from_word(tileset.into(), word)?,
            None if text.is_empty() => Self::default(),
            None => return Err(format!("`{text}` is not a tile such as \"dungeon:3,1\" or \"dungeon:~wall\"").into()),
        };
        Ok(())
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        self.links().for_each(found);
    }

    fn replace_link(&mut self, old: Link, new: &str) {
        *self = self.relinked(old, new.into());
    }
}

/// A cell of the collision overlay, which overrules what the tiles say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Passage {
    Solid,
    Open,
}

impl CellValue for Passage {
    fn word(self) -> String {
        if self == Self::Solid { "X" } else { "o" }.to_owned()
    }

    fn from_word(_scope: Symbol, word: &str) -> Result<Self, String> {
        match word {
            "X" => Ok(Self::Solid),
            "o" => Ok(Self::Open),
            _ => Err(format!("`{word}` is neither `X` for solid nor `o` for open")),
        }
    }
}

impl CellValue for Name<of::Region> {
    fn word(self) -> String {
        format!("~{self}")
    }

    fn from_word(_scope: Symbol, word: &str) -> Result<Self, String> {
        word.strip_prefix('~').map(Self::from).ok_or_else(|| format!("`{word}` is not a region such as `~swamp`"))
    }

    fn links(self) -> impl Iterator<Item = Link> {
        [Link::Part { part: Part::Region, owner: Symbol::default(), name: self.symbol() }].into_iter()
    }

    fn relinked(self, _old: Link, new: Symbol) -> Self {
        new.into()
    }
}

/// A cell that is only marked or not: pinned, selected or seen.
impl CellValue for () {
    fn word(self) -> String {
        "X".to_owned()
    }

    fn from_word(_scope: Symbol, word: &str) -> Result<Self, String> {
        if word == "X" { Ok(()) } else { Err(format!("`{word}` is neither `X` nor `.`")) }
    }
}
