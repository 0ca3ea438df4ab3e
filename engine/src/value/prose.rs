use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use crate::formula::Formula;
use crate::walk::{BadText, Link, Shape, TextKind, Walk};

/// Text that players see, and so can be translated. Where its field has a vocabulary, `{var.coins}` shows a formula's
/// value, and `{{` shows a brace.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Text(pub String);

/// A stretch of a [`Text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    /// Shown as it stands.
    Words(&'a str),
    /// What stood between two braces.
    Blank(&'a str),
}

impl Piece<'_> {
    /// Splits a text at its braces. One that is never closed is shown as it stands.
    pub fn split(mut rest: &str) -> impl Iterator<Item = Piece<'_>> {
        std::iter::from_fn(move || {
            let (piece, length) = match rest.find('{') {
                _ if rest.is_empty() => return None,
                Some(0) if rest.starts_with("{{") => (Piece::Words("{"), 2),
                Some(0) => rest
                    .find('}')
                    .map_or((Piece::Words(rest), rest.len()), |end| (Piece::Blank(&rest[1..end]), end + 1)),
                Some(start) => (Piece::Words(&rest[..start]), start),
                None => (Piece::Words(rest), rest.len()),
            };
            rest = &rest[length..];
            Some(piece)
        })
    }
}

impl Text {
    /// The formulas between braces.
    pub fn formulas(&self) -> impl Iterator<Item = Formula> {
        Piece::split(self).filter_map(|piece| match piece {
            Piece::Blank(source) => Some(source.into()),
            Piece::Words(_) => None,
        })
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(text.to_owned())
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Walk for Text {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Prose)
    }

    fn text(&self) -> Cow<'_, str> {
        Cow::Borrowed(self)
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        self.0.set_text(text)
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        self.formulas().for_each(|formula| formula.each_link(found));
    }

    fn replace_link(&mut self, old: Link, new: &str) {
        let pieces = Piece::split(self).map(|piece| match piece {
            Piece::Words("{") => "{{".to_owned(),
            Piece::Words(words) => words.to_owned(),
            Piece::Blank(source) => {
                let mut formula = Formula::from(source);
                formula.replace_link(old, new);
                format!("{{{}}}", formula.source())
            }
        });
        self.0 = pieces.collect();
    }
}
