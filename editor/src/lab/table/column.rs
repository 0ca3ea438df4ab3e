//! The columns of a table, which follow from the fields of its kind, and reading and writing their cells.

use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::{FieldAddress, Project};
use undercroft_engine::walk::{Field, FieldPath, Shape, Step, TextKind, Walk};

use crate::widgets::label_of;

pub struct Column {
    pub title: String,
    pub path: FieldPath,
    pub field: &'static Field,
    pub shape: Shape,
    /// Whether an item may have no value here: the field is optional, or is a row of a table.
    may_be_blank: bool,
}

/// What is put into cells.
pub enum Entry {
    /// A text, a name, a number, or a change to a number such as `+5` or `*1.2`.
    Typed(String),
    Variant(usize),
    /// No value, or the default where there must be one.
    Blank,
}

/// The value, or if it is optional, what it holds.
fn inner(value: &dyn Walk) -> Option<&dyn Walk> {
    if let Shape::Optional = value.shape() { value.child(0) } else { Some(value) }
}

impl Column {
    /// One for each field that fits in a cell, and one for each stat or element of a table of them.
    pub fn all(project: &Project, kind: Kind) -> Vec<Self> {
        let mut blank = kind.blank();
        let fields = blank.shape().record().map_or(&[][..], |record| record.fields);
        let mut columns = Vec::new();
        for (index, field) in fields.iter().enumerate().filter(|(_, field)| !field.hidden) {
            if let Some(value) = blank.child_mut(index) {
                // An optional value, a table or a list shows what it holds only once it holds something.
                value.insert(0);
                columns.extend(Self::of_field(project, field, value));
            }
        }
        // Numbers are what a table is for, so they come before pictures and sounds.
        let is_picture =
            |column: &Self| matches!(column.shape, Shape::Text(TextKind::Look | TextKind::Asset(_) | TextKind::Color));
        columns.sort_by_key(|column| (is_picture(column), column.field.name == "description"));
        columns
    }

    fn of_field(project: &Project, field: &'static Field, value: &dyn Walk) -> Vec<Self> {
        let (path, title) = (FieldPath::from(field.name), label_of(field.name));
        let may_be_blank = matches!(value.shape(), Shape::Optional | Shape::Table);
        let column = |title, path, field, shape| Self { title, path, field, shape, may_be_blank };
        let part = |index| value.child(0)?.child(index).map(|part| part.shape());
        match (inner(value).map(|inner| inner.shape()), part(0), part(1)) {
            (Some(shape @ (Shape::Int { .. } | Shape::Bool | Shape::Text(_) | Shape::Choice { .. })), ..) => {
                vec![column(title, path, field, shape)]
            }
            (Some(Shape::Table), Some(Shape::Text(TextKind::Name(part))), Some(shape)) => {
                let heading = |name| match (field.name, field.unit) {
                    (_, "%") => format!("{name} %"),
                    ("stats", _) => format!("{name}"),
                    _ => format!("{title} {name}"),
                };
                let stats = &project.game().stats;
                let is_payable = |name: &_| stats.iter().any(|stat| stat.id.symbol() == *name && stat.is_spendable());
                let names = project
                    .parts(part, Key::game().id)
                    .into_iter()
                    .filter(|name| field.name != "cost" || is_payable(name));
                names.map(|name| column(heading(name), path.then(Step::Name(name)), field, shape)).collect()
            }
            // A list of effects shows the amount of its first.
            (Some(Shape::List), Some(shape @ Shape::Text(TextKind::Formula)), _) => {
                let first = value.child(0).and_then(|first| first.shape().record()?.fields.first());
                let amount = |first: &'static Field| {
                    column(
                        label_of(first.name),
                        path.then(Step::Index(0)).then(Step::Name(first.name.into())),
                        first,
                        shape,
                    )
                };
                first.filter(|first| first.name == "amount").map(amount).into_iter().collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn address(&self, key: Key) -> FieldAddress {
        FieldAddress { key, path: self.path.clone() }
    }

    pub fn value<'a>(&self, project: &'a Project, key: Key) -> Option<&'a dyn Walk> {
        inner(self.path.get(project.item(key)?).ok()?)
    }

    /// Whether the item has this field, or could have.
    pub fn applies(&self, project: &Project, key: Key) -> bool {
        project.item(key).is_some() && (self.may_be_blank || self.value(project, key).is_some())
    }

    /// Whether its cells are typed into, as opposed to picked.
    pub fn is_typed(&self) -> bool {
        matches!(
            self.shape,
            Shape::Int { .. } | Shape::Text(TextKind::Plain | TextKind::Prose | TextKind::Formula | TextKind::Color)
        )
    }

    pub fn text(&self, project: &Project, key: Key) -> String {
        self.value(project, key).map_or_else(String::new, |value| match value.shape() {
            Shape::Int { .. } => value.int().to_string(),
            Shape::Bool => if value.int() == 0 { "No" } else { "Yes" }.to_owned(),
            shape @ Shape::Choice { .. } => shape.record().map(|variant| label_of(variant.name)).unwrap_or_default(),
            _ => value.text().into_owned(),
        })
    }

    /// Numbers sort as numbers, and blanks come first.
    pub fn rank(&self, project: &Project, key: Key) -> (Option<i64>, String) {
        (self.value(project, key).map(|value| value.int()), self.text(project, key).to_lowercase())
    }

    pub fn write(&self, project: &mut Project, key: Key, entry: &Entry) -> Result<(), String> {
        let address = self.address(key);
        let written = match entry {
            Entry::Typed(text) if text.trim().is_empty() => self.clear(project, key),
            // A blank is not 0: an element that isn't listed is taken in full.
            Entry::Typed(text) if is_change(text) && self.value(project, key).is_none() => Ok(()),
            Entry::Blank => self.clear(project, key),
            Entry::Variant(variant) => project.edit_field(&address, |field| {
                field.choose(*variant);
                Ok(())
            }),
            Entry::Typed(text) => project.edit_field(&address, |field| self.type_into(field, text)),
        };
        written.map_err(|message| format!("{address}: {message}"))
    }

    fn type_into(&self, field: &mut dyn Walk, text: &str) -> Result<(), String> {
        match field.shape() {
            Shape::Optional => {
                if field.child(0).is_none() {
                    field.insert(0);
                }
                return field.child_mut(0).map_or(Ok(()), |inner| self.type_into(inner, text));
            }
            Shape::Int { min, max } => {
                let (number, (min, max)) = (calculate(field.int(), text)?, self.field.range.unwrap_or((min, max)));
                if !(min..=max).contains(&number) {
                    return Err(format!("{number} is out of range; it must be from {min} to {max}"));
                }
                field.set_int(number);
            }
            Shape::Bool => field.set_int(calculate(0, text)?),
            _ => field.set_text(text).map_err(|bad| bad.message)?,
        }
        Ok(())
    }

    fn clear(&self, project: &mut Project, key: Key) -> Result<(), String> {
        let Some((last, parent)) = self.path.0.split_last() else { return Ok(()) };
        project.edit_field(&FieldAddress { key, path: FieldPath(parent.to_vec()) }, |parent| {
            let (blank, index) = (parent.blank(), last.index_in(parent));
            match (parent.shape(), index) {
                (Shape::Table, Some(index)) => parent.remove(index),
                (_, Some(index)) => {
                    parent.child_mut(index).zip(blank.child(index)).into_iter().for_each(|(it, blank)| it.assign(blank))
                }
                (_, None) => {}
            }
            Ok(())
        })
    }
}

fn is_change(typed: &str) -> bool {
    let text = typed.trim();
    text.starts_with(['+', '*', '/']) || text.starts_with("-=") || (text.starts_with('-') && text.ends_with('%'))
}

/// What a number becomes: `12` or `-12` replaces it, and `+5`, `-=5`, `*1.2`, `/2` and `+10%` change it.
fn calculate(held: i64, typed: &str) -> Result<i64, String> {
    let refusal = || format!("`{typed}` is not a whole number, or a change such as +5, -=5, *1.2 or +10%");
    let text = typed.replace(' ', "");
    if !is_change(&text) {
        return text.parse().map_err(|_| refusal());
    }
    let (operator, operand) = text.split_at(1);
    let (held, share) = (held as f64, operand.ends_with('%'));
    let operand: f64 = operand.trim_start_matches('=').trim_end_matches('%').parse().map_err(|_| refusal())?;
    let (factor, term) = if share { (operand / 100.0, held * operand / 100.0) } else { (operand, operand) };
    let result = match operator {
        "+" => held + term,
        "-" => held - term,
        "*" => held * factor,
        _ => held / factor,
    };
    if result.is_finite() { Ok(result.round() as i64) } else { Err(refusal()) }
}
