use super::symbol::{symbol_text, typed_symbol};
use crate::content::{Content, Key};
use crate::walk::{Link, Shape, TextKind, Walk};

typed_symbol! {
    /// A reference to an item of one kind, by the name of its file.
    Id
}

impl<T: Content> Id<T> {
    /// The same reference with its kind as a value.
    pub fn key(self) -> Key {
        Key { kind: T::KIND, id: self.0 }
    }
}

impl<T: Content> Walk for Id<T> {
    symbol_text!();

    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Item(T::KIND))
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        found(Link::Item(self.key()));
    }
}
