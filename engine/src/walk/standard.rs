//! [`Walk`] for the standard library's types.

use std::borrow::Cow;
use std::sync::Arc;

use super::{BadText, Field, Record, Shape, TextKind, Value, Walk};

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl Walk for $int {
            fn shape(&self) -> Shape {
                Shape::Int { min: Self::MIN.into(), max: Self::MAX.into() }
            }

            fn int(&self) -> i64 {
                (*self).into()
            }

            fn set_int(&mut self, value: i64) {
                *self = value.clamp(Self::MIN.into(), Self::MAX.into()) as Self;
            }
        }
    )*};
}
integers!(u8, u16, u32, i8, i16, i32, i64);

impl Walk for bool {
    fn shape(&self) -> Shape {
        Shape::Bool
    }

    fn int(&self) -> i64 {
        (*self).into()
    }

    fn set_int(&mut self, value: i64) {
        *self = value != 0;
    }
}

impl Walk for String {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Plain)
    }

    fn text(&self) -> Cow<'_, str> {
        Cow::Borrowed(self)
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        text.clone_into(self);
        Ok(())
    }
}

impl<T: Value> Walk for Option<T> {
    fn shape(&self) -> Shape {
        Shape::Optional
    }

    fn child(&self, index: usize) -> Option<&dyn Walk> {
        Some(self.as_slice().get(index)?)
    }

    fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> {
        Some(self.as_mut_slice().get_mut(index)?)
    }

    fn insert(&mut self, _index: usize) {
        *self = Some(T::default());
    }

    fn remove(&mut self, _index: usize) {
        *self = None;
    }
}

impl<T: Value> Walk for Vec<T> {
    fn shape(&self) -> Shape {
        Shape::List
    }

    fn child(&self, index: usize) -> Option<&dyn Walk> {
        Some(self.get(index)?)
    }

    fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> {
        Some(self.get_mut(index)?)
    }

    fn insert(&mut self, index: usize) {
        Vec::insert(self, index.min(self.len()), T::default());
    }

    fn remove(&mut self, index: usize) {
        if index < self.len() {
            Vec::remove(self, index);
        }
    }

    fn shift(&mut self, from: usize, to: usize) {
        if from.max(to) < self.len() {
            let element = Vec::remove(self, from);
            Vec::insert(self, to, element);
        }
    }
}

impl<K: Value, V: Value> Walk for (K, V) {
    fn shape(&self) -> Shape {
        const PAIR: Record = Record {
            name: "",
            doc: "",
            names: &["key", "value"],
            fields: &[Field::named("key"), Field::named("value")],
        };
        Shape::Tuple(&PAIR)
    }

    fn child(&self, index: usize) -> Option<&dyn Walk> {
        [&self.0 as &dyn Walk, &self.1].into_iter().nth(index)
    }

    fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> {
        [&mut self.0 as &mut dyn Walk, &mut self.1].into_iter().nth(index)
    }
}

/// A shared list or record, copied when first edited. Texts are cheap to copy and need no sharing.
impl<T: Value> Walk for Arc<T> {
    fn shape(&self) -> Shape {
        T::shape(self)
    }

    fn child(&self, index: usize) -> Option<&dyn Walk> {
        T::child(self, index)
    }

    fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> {
        Arc::make_mut(self).child_mut(index)
    }

    fn insert(&mut self, index: usize) {
        Arc::make_mut(self).insert(index);
    }

    fn remove(&mut self, index: usize) {
        Arc::make_mut(self).remove(index);
    }

    fn shift(&mut self, from: usize, to: usize) {
        Arc::make_mut(self).shift(from, to);
    }

    fn choose(&mut self, variant: usize) {
        Arc::make_mut(self).choose(variant);
    }

    fn fault(&self) -> Option<String> {
        T::fault(self)
    }
}
