//! The numbers that can be turned: whole fields, and numbers written inside formulas.

use std::ops::{Range, RangeInclusive};

use crate::content::Key;
use crate::project::{FieldAddress, Project};
use crate::walk::{self, Shape, TextKind};

/// The bound on a number that has none of its own.
const FAR: i64 = 1_000_000;

/// One number of a project.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knob {
    pub address: FieldAddress,
    /// Which of a formula's numbers, if the field is a formula.
    pub literal: Option<usize>,
    /// The values that it may take.
    pub range: RangeInclusive<i64>,
}

/// Where the numbers stand in a formula. Digits that are part of a name don't count.
fn literals(source: &str) -> Vec<Range<usize>> {
    let (mut found, mut is_quoted, mut start) = (Vec::new(), false, 0);
    for (end, letter) in source.char_indices().chain([(source.len(), ' ')]) {
        if letter.is_alphanumeric() || matches!(letter, '_' | '.') {
            continue;
        }
        if !is_quoted && source[start..end].parse::<i64>().is_ok() {
            found.push(start..end);
        }
        is_quoted ^= letter == '\'';
        start = end + letter.len_utf8();
    }
    found
}

impl Knob {
    /// Every number of an item, but those of its goals.
    pub fn all_of(project: &Project, key: Key) -> Vec<Self> {
        let mut knobs = Vec::new();
        let Some(item) = project.item(key) else { return knobs };
        walk::visit(item, &mut |spot| {
            let knob = |literal, range| Self { address: FieldAddress { key, path: spot.path() }, literal, range };
            match spot.value.shape() {
                Shape::Int { min, max } => {
                    let (min, max) = spot.field.and_then(|field| field.range).unwrap_or((min.max(-FAR), max.min(FAR)));
                    let min = if spot.path() == "stats.hp".into() { min.max(1) } else { min };
                    knobs.push(knob(None, min..=max));
                }
                Shape::Text(TextKind::Formula) => {
                    knobs.extend((0..literals(&spot.value.text()).len()).map(|index| knob(Some(index), 0..=FAR)));
                }
                _ => {}
            }
        });
        knobs.retain(|knob| !knob.address.path.starts_with(&"goals".into()));
        knobs
    }

    /// What it is now, unless the field is gone.
    pub fn value(&self, project: &Project) -> Option<i64> {
        let field = project.field(&self.address).ok()?;
        match (self.literal, field.shape()) {
            (Some(index), _) => field.text()[literals(&field.text()).get(index)?.clone()].parse().ok(),
            (None, Shape::Optional) => Some(field.child(0)?.int()),
            (None, _) => Some(field.int()),
        }
    }

    pub fn set(&self, project: &mut Project, value: i64) -> Result<(), String> {
        let Some(index) = self.literal else { return project.set(&self.address, &value.to_string()) };
        project.edit_field(&self.address, |field| {
            let mut source = field.text().into_owned();
            let place = literals(&source).get(index).cloned().ok_or("the formula no longer has that number")?;
            source.replace_range(place, &value.to_string());
            field.set_text(&source).map_err(|error| error.message)
        })
    }

    /// Its path within its item, or its formula with the number in brackets.
    pub fn label(&self, project: &Project) -> String {
        let marked = self.literal.and_then(|index| {
            let source = project.field(&self.address).ok()?.text();
            let place = literals(&source).get(index)?.clone();
            Some(format!("{}[{}]{}", &source[..place.start], &source[place.clone()], &source[place.end..]))
        });
        marked.unwrap_or_else(|| self.address.path.to_string())
    }
}
