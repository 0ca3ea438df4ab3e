//! One walk over the fields of any value.
//!
//! Reading and writing RON, forms, range checks, rename, find-usages, `set` and the format reference are each written
//! once against [`Walk`], so a new field gets all of them by being declared.

mod links;
mod path;
mod standard;
mod visit;

use std::any::Any;
use std::borrow::Cow;
use std::fmt::Debug;

pub use links::{Link, Part, declared, links, owner_in, relink};
pub use path::{FieldPath, Step};
pub use undercroft_derive::Walk;
pub use visit::{Spot, visit};

use crate::content::Kind;
use crate::formula::Vocabulary;
use crate::value::AssetKind;

/// A value whose structure can be inspected and edited without knowing its type.
///
/// `#[derive(Walk)]` implements this and `Default` (the first variant of an enum). A variant has named fields, none,
/// or wraps one struct whose fields it takes as its own. Doc comments become tooltips and the format reference.
///
/// | On a field | Means |
/// | --- | --- |
/// | `default = 3` | The value when a file leaves the field out. |
/// | `range = 1..=99` | Every number in the field must lie here. |
/// | `unit = "ticks"` | Shown after the number. |
/// | `reads = VOCABULARY` | What a formula in the field may name. |
/// | `always` | Written even at its default. |
/// | `hidden` | Saved, but left out of forms because a dedicated tool edits it. |
/// | `skip` | Neither walked nor saved. |
///
/// On a struct, `tuple` writes it as `(1, 2)`, `own_line` turns on [`Walk::has_own_line`], and `fault = function`
/// supplies [`Walk::fault`].
pub trait Walk: Dynamic {
    /// What sort of value this is, and so which of the other methods apply.
    fn shape(&self) -> Shape;

    /// A field, element or table row.
    fn child(&self, _index: usize) -> Option<&dyn Walk> {
        None
    }

    /// A field, element or table row, for editing.
    fn child_mut(&mut self, _index: usize) -> Option<&mut dyn Walk> {
        None
    }

    /// A number, or a truth value as 0 or 1.
    fn int(&self) -> i64 {
        0
    }

    /// Sets a number, clamped to what its type holds, or a truth value.
    fn set_int(&mut self, _value: i64) {}

    /// A text, as it stands between the quotes in a file.
    fn text(&self) -> Cow<'_, str> {
        Cow::Borrowed("")
    }

    /// Sets a text, or says why the value can't hold it.
    fn set_text(&mut self, _text: &str) -> Result<(), BadText> {
        Ok(())
    }

    /// Adds a default element to a list or table, or fills an optional value.
    fn insert(&mut self, _index: usize) {}

    /// Removes an element from a list or table, or empties an optional value.
    fn remove(&mut self, _index: usize) {}

    /// Moves an element of a list or table so that it ends up at `to`.
    fn shift(&mut self, _from: usize, _to: usize) {}

    /// Becomes the given variant, with its fields at their defaults.
    fn choose(&mut self, _variant: usize) {}

    /// Reports what this text refers to.
    fn each_link(&self, _found: &mut dyn FnMut(Link)) {}

    /// Replaces the name in each of this text's links that equals `old`.
    fn replace_link(&mut self, _old: Link, _new: &str) {}

    /// What is wrong with this value, judged on its own.
    fn fault(&self) -> Option<String> {
        None
    }

    /// Whether this is written on a line of its own even as the only row of a list, so that it merges by itself.
    fn has_own_line(&self) -> bool {
        false
    }

    /// How many non-empty map chunks this value holds directly.
    fn chunks(&self) -> usize {
        0
    }
}

/// The sort of a value.
#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// A whole number whose type holds `min..=max`.
    Int { min: i64, max: i64 },
    /// True or false.
    Bool,
    /// Anything written as a string.
    Text(TextKind),
    /// Named fields.
    Record(&'static Record),
    /// Fields written in order, without their names.
    Tuple(&'static Record),
    /// One of several records.
    Choice { variants: &'static [Record], current: usize },
    /// Any number of elements.
    List,
    /// Rows, each a tuple of key and value.
    Table,
    /// No child or one.
    Optional,
}

impl Shape {
    /// The fields that the children correspond to.
    pub fn record(self) -> Option<&'static Record> {
        match self {
            Self::Record(record) | Self::Tuple(record) => Some(record),
            Self::Choice { variants, current } => variants.get(current),
            _ => None,
        }
    }
}

/// What a string means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextKind {
    /// Text that only designers see.
    Plain,
    /// Text that players see, and that can be translated.
    Prose,
    /// A formula.
    Formula,
    /// The id of an item.
    Item(Kind),
    /// A sprite with an optional palette.
    Look,
    /// The name of a part of an item.
    Name(Part),
    /// The place where a part gets its name.
    Declares(Part),
    /// The path of a file under `assets/`.
    Asset(AssetKind),
    /// `#rrggbb` or `#rrggbbaa`.
    Color,
    /// One tile or terrain of a tileset.
    Tile,
    /// The cells of a map layer, over many lines.
    Grid,
}

/// A struct or variant.
#[derive(Debug)]
pub struct Record {
    pub name: &'static str,
    pub doc: &'static str,
    /// The names of `fields`, in the form that serde asks for.
    pub names: &'static [&'static str],
    pub fields: &'static [Field],
}

/// One field of a [`Record`]; see [`Walk`] for the options.
#[derive(Debug)]
pub struct Field {
    pub name: &'static str,
    pub doc: &'static str,
    pub range: Option<(i64, i64)>,
    pub unit: &'static str,
    pub reads: Option<&'static Vocabulary>,
    pub always: bool,
    pub hidden: bool,
}

impl Field {
    /// A field with no options.
    pub const fn named(name: &'static str) -> Self {
        Self { name, doc: "", range: None, unit: "", reads: None, always: false, hidden: false }
    }
}

/// A struct whose fields are known at compile time, so that a variant can adopt them.
pub trait Fields {
    const RECORD: Record;
}

/// Why a string was refused.
#[derive(Debug, PartialEq, Eq)]
pub struct BadText {
    /// The byte of the string at which the trouble starts.
    pub offset: usize,
    pub message: String,
}

impl<T: Into<String>> From<T> for BadText {
    fn from(message: T) -> Self {
        Self { offset: 0, message: message.into() }
    }
}

/// Everything that a field's type needs to be.
pub trait Value: Walk + Clone + Default + PartialEq {}

impl<T: Walk + Clone + Default + PartialEq> Value for T {}

/// `Clone`, `PartialEq` and `Default` for trait objects.
pub trait Dynamic: Any + Debug + Send + Sync {
    /// Whether `other` has the same type and value.
    fn same(&self, other: &dyn Walk) -> bool;
    /// A copy.
    fn boxed(&self) -> Box<dyn Walk>;
    /// Becomes a copy of `other`, if that has the same type.
    fn assign(&mut self, other: &dyn Walk);
    /// The default of this type.
    fn fresh(&self) -> Box<dyn Walk>;
    /// The type's name in Rust, for the format reference.
    fn type_name(&self) -> &'static str;
}

impl<T: Walk + Clone + Default + PartialEq + Debug + Send + Sync> Dynamic for T {
    fn same(&self, other: &dyn Walk) -> bool {
        other.downcast::<T>().is_some_and(|other| std::ptr::eq(self, other) || self == other)
    }

    fn boxed(&self) -> Box<dyn Walk> {
        Box::new(self.clone())
    }

    fn assign(&mut self, other: &dyn Walk) {
        if let Some(other) = other.downcast() {
            self.clone_from(other);
        }
    }

    fn fresh(&self) -> Box<dyn Walk> {
        Box::new(T::default())
    }

    fn type_name(&self) -> &'static str {
        std::any::type_name::<T>()
    }
}

impl dyn Walk {
    /// This value as its own type.
    pub fn downcast<T: Any>(&self) -> Option<&T> {
        (self as &dyn Any).downcast_ref()
    }

    /// This value as its own type, for editing.
    pub fn downcast_mut<T: Any>(&mut self) -> Option<&mut T> {
        (self as &mut dyn Any).downcast_mut()
    }

    /// The fields, elements or rows in order.
    pub fn children(&self) -> impl Iterator<Item = &dyn Walk> {
        (0..).map_while(|index| self.child(index))
    }

    /// What an optional value holds, or else this value.
    pub fn filling(&self) -> &dyn Walk {
        if matches!(self.shape(), Shape::Optional) { self.child(0).unwrap_or(self) } else { self }
    }

    /// The same variant as this, with every field at its default.
    pub fn blank(&self) -> Box<dyn Walk> {
        let mut blank = self.fresh();
        if let Shape::Choice { current, .. } = self.shape() {
            blank.choose(current);
        }
        blank
    }
}
