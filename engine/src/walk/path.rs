//! The address of a field inside a value, such as `ai.0.choose.1.weight`.

use std::fmt;

use super::{Shape, Walk};
use crate::value::{Symbol, suggest};

/// One step down: a field's name, a table's key or a list's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Step {
    Name(Symbol),
    Index(usize),
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => name.fmt(out),
            Self::Index(index) => index.fmt(out),
        }
    }
}

impl Step {
    /// The step to a child of `parent`. An optional value is passed through without one.
    pub fn to_child(parent: &dyn Walk, index: usize) -> Option<Self> {
        let shape = parent.shape();
        match (shape, shape.record()) {
            (Shape::Optional, _) => None,
            (Shape::Table, _) => Some(Self::Name(key_text(parent.child(index)?).as_str().into())),
            (_, Some(record)) => Some(Self::Name((*record.names.get(index)?).into())),
            _ => Some(Self::Index(index)),
        }
    }

    /// Which child of `parent` this step leads to.
    pub fn index_in(self, parent: &dyn Walk) -> Option<usize> {
        match (self, parent.shape()) {
            (_, Shape::Table) => parent.children().position(|row| key_text(row) == self.to_string()),
            (Self::Name(name), shape) => shape.record()?.names.iter().position(|field| *field == &*name),
            (Self::Index(index), Shape::List | Shape::Tuple(_)) => parent.child(index).map(|_| index),
            _ => None,
        }
    }

    fn missing_from(self, parent: &dyn Walk) -> String {
        let step = self.to_string();
        match (parent.shape(), parent.shape().record()) {
            (Shape::List, _) => format!("there is no element {step} in a list of {}", parent.children().count()),
            (Shape::Table, _) => format!("there is no row `{step}`{}", suggest(&step, parent.children().map(key_text))),
            (_, Some(record)) => format!("there is no field `{step}`{}", suggest(&step, record.names)),
            _ => format!("there is no field `{step}`"),
        }
    }
}

fn key_text(row: &dyn Walk) -> String {
    row.child(0).map_or_else(String::new, |key| match key.shape() {
        Shape::Text(_) => key.text().into_owned(),
        _ => crate::text::write_value(key),
    })
}

/// The steps from an item to one of its fields. The empty path is the item itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FieldPath(pub Vec<Step>);

impl FieldPath {
    /// This path and one more step.
    pub fn then(&self, step: Step) -> Self {
        Self(self.0.iter().copied().chain([step]).collect())
    }

    /// Whether this is `other` or lies inside it.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The child indices that lead from `root` to the field.
    pub fn indices(&self, root: &dyn Walk) -> Result<Vec<usize>, String> {
        let (mut here, mut indices) = (root, Vec::new());
        for step in &self.0 {
            if let (Shape::Optional, Some(inner)) = (here.shape(), here.child(0)) {
                indices.push(0);
                here = inner;
            }
            let index = step.index_in(here).ok_or_else(|| step.missing_from(here))?;
            let in_row = matches!(here.shape(), Shape::Table).then_some(1);
            for index in [index].into_iter().chain(in_row) {
                indices.push(index);
                here = here.child(index).ok_or_else(|| step.missing_from(here))?;
            }
        }
        Ok(indices)
    }

    /// The field inside `root`.
    pub fn get<'a>(&self, root: &'a dyn Walk) -> Result<&'a dyn Walk, String> {
        self.indices(root)?.into_iter().try_fold(root, |here, index| here.child(index)).ok_or_else(|| self.gone())
    }

    /// The field inside `root`, for editing.
    pub fn get_mut<'a>(&self, root: &'a mut dyn Walk) -> Result<&'a mut dyn Walk, String> {
        self.indices(root)?.into_iter().try_fold(root, |here, index| here.child_mut(index)).ok_or_else(|| self.gone())
    }

    fn gone(&self) -> String {
        format!("there is no field `{self}`")
    }
}

impl From<&str> for FieldPath {
    fn from(path: &str) -> Self {
        let step = |step: &str| step.parse().map_or_else(|_| Step::Name(step.into()), Step::Index);
        Self(if path.is_empty() { Vec::new() } else { path.split('.').map(step).collect() })
    }
}

impl From<String> for FieldPath {
    fn from(path: String) -> Self {
        path.as_str().into()
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(n, step)| write!(out, "{}{step}", if n == 0 { "" } else { "." }))
    }
}
