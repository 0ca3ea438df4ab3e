//! Visiting every value inside another.

use super::{Field, FieldPath, Shape, Step, Walk};

/// A value met by [`visit`], and the way to it.
pub struct Spot<'a> {
    pub value: &'a dyn Walk,
    /// The nearest named field around the value, whose range and unit apply to it.
    pub field: Option<&'static Field>,
    /// The enclosing values from the outside in, each with the index of the child taken.
    pub trail: &'a [(&'a dyn Walk, usize)],
}

impl Spot<'_> {
    /// The path to the value. A table's key has the path of its row.
    pub fn path(&self) -> FieldPath {
        let mut in_row = false;
        let steps = self.trail.iter().filter_map(|&(parent, index)| {
            let is_row = std::mem::replace(&mut in_row, matches!(parent.shape(), Shape::Table));
            if is_row { None } else { Step::to_child(parent, index) }
        });
        FieldPath(steps.collect())
    }
}

/// Calls `visitor` on `root` and everything in it, parents first.
pub fn visit(root: &dyn Walk, visitor: &mut dyn FnMut(&Spot<'_>)) {
    descend(root, None, &mut Vec::new(), visitor);
}

fn descend<'a>(
    value: &'a dyn Walk,
    field: Option<&'static Field>,
    trail: &mut Vec<(&'a dyn Walk, usize)>,
    visitor: &mut dyn FnMut(&Spot<'_>),
) {
    visitor(&Spot { value, field, trail });
    let named = match value.shape() {
        Shape::Tuple(_) => None,
        shape => shape.record(),
    };
    for (index, child) in value.children().enumerate() {
        trail.push((value, index));
        descend(child, named.map_or(field, |record| record.fields.get(index)), trail, visitor);
        trail.pop();
    }
}
