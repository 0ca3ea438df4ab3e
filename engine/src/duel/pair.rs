use std::ops::{Deref, DerefMut};

use crate::walk::{Field, Record, Shape, Value, Walk};

/// Something of each side: 0 starts on the left, and 1 on the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Deref for Pair<T> {
    type Target = [T; 2];

    fn deref(&self) -> &[T; 2] {
        &self.0
    }
}

impl<T> DerefMut for Pair<T> {
    fn deref_mut(&mut self) -> &mut [T; 2] {
        &mut self.0
    }
}

impl<T: Value> Walk for Pair<T> {
    fn shape(&self) -> Shape {
        const SIDES: Record = Record {
            name: "",
            doc: "",
            names: &["left", "right"],
            fields: &[Field::named("left"), Field::named("right")],
        };
        Shape::Tuple(&SIDES)
    }

    fn child(&self, index: usize) -> Option<&dyn Walk> {
        Some(self.0.get(index)?)
    }

    fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> {
        Some(self.0.get_mut(index)?)
    }
}
