use super::Symbol;
use super::symbol::{symbol_text, typed_symbol};
use crate::walk::{Link, Part, Shape, TextKind, Walk};

/// Marker types that say which [`Part`] a [`Name`] is of.
pub mod of {
    use crate::walk::Part;

    /// Ties a marker type to its [`Part`].
    pub trait Marker: 'static {
        const PART: Part;
    }

    macro_rules! markers {
        ($($part:ident),*) => {$(
            pub enum $part {}

            impl Marker for $part {
                const PART: Part = Part::$part;
            }
        )*};
    }
    markers!(Stat, Flag, Variable, Element, Slot, Object, Region, Terrain, Clip, Palette, Move);
}

typed_symbol! {
    /// A reference to a part of an item; [`crate::walk::owner_in`] says which item.
    Name
}

impl<P: of::Marker> Walk for Name<P> {
    symbol_text!();

    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Name(P::PART))
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        found(Link::Part { part: P::PART, owner: Symbol::default(), name: self.0 });
    }
}

typed_symbol! {
    /// The field in which a part gets the name that a [`Name`] refers to.
    Declared
}

impl<P> Declared<P> {
    /// A reference to this part.
    pub fn name(self) -> Name<P> {
        self.0.into()
    }
}

impl<P: of::Marker> Walk for Declared<P> {
    symbol_text!();

    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Declares(P::PART))
    }

    fn fault(&self) -> Option<String> {
        P::PART.check_name(self).err()
    }
}

impl Part {
    /// Whether a reference could spell a name with this letter in it.
    pub fn allows(self, letter: char) -> bool {
        let forbidden = match self {
            Self::Terrain | Self::Region => " *\"<>",
            Self::Stat | Self::Flag | Self::Variable => "'.{}",
            _ => "",
        };
        !forbidden.contains(letter) && !letter.is_control()
    }

    /// Refuses a name that a reference could not spell.
    pub fn check_name(self, name: &str) -> Result<(), String> {
        match name.chars().find(|&letter| !self.allows(letter)) {
            Some(letter) => Err(format!("the name of a {} can't contain {letter:?}", self.noun())),
            None if name.is_empty() => Err(format!("this {} needs a name", self.noun())),
            None => Ok(()),
        }
    }
}
