//! Writing any [`Walk`] as a designer would: defaults left out, and short things on one line.

use std::fmt::Write;

use crate::walk::{Shape, TextKind, Walk};

pub(super) const INDENT: &str = "    ";
const WIDTH: usize = 110;

/// A whole file: the record's name, and a field to a line.
pub fn write_file(value: &dyn Walk) -> String {
    let mut out = String::new();
    if let Shape::Record(record) = value.shape() {
        out.push_str(record.name);
    }
    match Group::of(value) {
        Some(group) => group.write_tall("", &mut out),
        None => write_at(value, "", &mut out),
    }
    out + "\n"
}

/// A value on its own, as `set` takes it.
pub fn write_value(value: &dyn Walk) -> String {
    let mut out = String::new();
    write_at(value, "", &mut out);
    out
}

/// Appends a value that starts on a line indented by `indent`.
pub(super) fn write_at(value: &dyn Walk, indent: &str, out: &mut String) {
    let value = unwrapped(value);
    let Some(group) = Group::of(value) else { return write_leaf(value, out) };
    let start = out.len();
    let limit = start + WIDTH.saturating_sub(indent.len() + INDENT.len() * 3);
    if group.write_flat(limit, out).is_some() {
        return;
    }
    out.truncate(start);
    if group.write_hugging(limit, indent, out).is_none() {
        out.truncate(start);
        group.write_tall(indent, out);
    }
}

fn unwrapped(value: &dyn Walk) -> &dyn Walk {
    if matches!(value.shape(), Shape::Optional) { value.child(0).unwrap_or(value) } else { value }
}

fn write_leaf(value: &dyn Walk, out: &mut String) {
    let _ = match value.shape() {
        Shape::Int { .. } => write!(out, "{}", value.int()),
        Shape::Bool => write!(out, "{}", value.int() != 0),
        Shape::Text(TextKind::Grid) => write!(out, "r\"{}\"", value.text()),
        Shape::Text(_) => {
            write!(out, "{}", ron::to_string(value.text().as_ref()).unwrap_or_default().replace("\\'", "'"))
        }
        Shape::Choice { variants, current } => write!(out, "{}", variants[current].name),
        _ => write!(out, "None"),
    };
}

/// A member of a group, and what stands before its colon.
#[derive(Clone, Copy)]
pub(super) enum Member<'a> {
    Field(&'static str, &'a dyn Walk),
    Row(&'a dyn Walk, &'a dyn Walk),
    Element(&'a dyn Walk),
}

impl<'a> Member<'a> {
    /// The child of `parent` at `index`.
    pub(super) fn of(parent: &'a dyn Walk, index: usize) -> Option<Self> {
        let child = parent.child(index)?;
        Some(match (parent.shape(), parent.shape().record()) {
            (Shape::Table, _) => Self::Row(child.child(0)?, child.child(1)?),
            (Shape::Tuple(_), _) | (_, None) => Self::Element(child),
            (_, Some(record)) => Self::Field(record.names[index], child),
        })
    }

    pub(super) fn value(self) -> &'a dyn Walk {
        let (Self::Field(_, value) | Self::Row(_, value) | Self::Element(value)) = self;
        value
    }

    fn write_label(self, out: &mut String) {
        match self {
            Self::Field(name, _) => out.push_str(name),
            Self::Row(key, _) => write_at(key, "", out),
            Self::Element(_) => return,
        }
        out.push_str(": ");
    }

    pub(super) fn write(self, indent: &str, out: &mut String) {
        self.write_label(out);
        write_at(self.value(), indent, out);
    }

    fn write_flat(self, limit: usize, out: &mut String) -> Option<()> {
        self.write_label(out);
        let value = unwrapped(self.value());
        match Group::of(value) {
            Some(group) => group.write_flat(limit, out)?,
            None if matches!(value.shape(), Shape::Text(TextKind::Grid)) => return None,
            None => write_leaf(value, out),
        }
        (out.len() <= limit).then_some(())
    }
}

/// Anything written between brackets.
struct Group<'a> {
    name: &'static str,
    shape: Shape,
    members: Vec<Member<'a>>,
}

impl<'a> Group<'a> {
    fn of(value: &'a dyn Walk) -> Option<Self> {
        let shape = value.shape();
        let mut members: Vec<_> = (0..).map_while(|index| Member::of(value, index)).collect();
        let name = match shape {
            Shape::Choice { variants, current } if !members.is_empty() => variants[current].name,
            Shape::Record(_) | Shape::Tuple(_) | Shape::List | Shape::Table => "",
            _ => return None,
        };
        if let (Some(record), false) = (shape.record(), matches!(shape, Shape::Tuple(_))) {
            let blank = value.blank();
            let mut defaults = record.fields.iter().zip(blank.children());
            members.retain(|member| {
                defaults.next().is_some_and(|(field, blank)| field.always || !blank.same(member.value()))
            });
        }
        Some(Self { name, shape, members })
    }

    fn brackets(&self) -> (&'static str, &'static str) {
        match self.shape {
            Shape::List => ("[", "]"),
            Shape::Table if !self.members.is_empty() => ("{ ", " }"),
            Shape::Table => ("{", "}"),
            _ => ("(", ")"),
        }
    }

    /// Whether this is a list of records, which reads and merges best at one to a line.
    fn is_rows(&self) -> bool {
        let is_record = |member: &Member<'_>| {
            matches!(member.value().shape(), Shape::Record(_) | Shape::Choice { .. })
                && member.value().child(0).is_some()
        };
        matches!(self.shape, Shape::List) && self.members.len() > 1 && self.members.iter().any(is_record)
    }

    fn open_with(&self, members: &[Member<'_>], limit: usize, out: &mut String) -> Option<()> {
        out.extend([self.name, self.brackets().0]);
        members.iter().enumerate().try_for_each(|(index, member)| {
            out.push_str(if index == 0 { "" } else { ", " });
            member.write_flat(limit, out)
        })
    }

    fn write_flat(&self, limit: usize, out: &mut String) -> Option<()> {
        (!self.is_rows()).then_some(())?;
        self.open_with(&self.members, limit, out)?;
        out.push_str(self.brackets().1);
        Some(())
    }

    /// A record on one line but for its last field, a list: `(when: "…", choose: [` … `])`.
    fn write_hugging(&self, limit: usize, indent: &str, out: &mut String) -> Option<()> {
        let (last @ Member::Field(..), others) = self.members.split_last()? else { return None };
        let list = Group::of(last.value()).filter(|group| matches!(group.shape, Shape::List))?;
        self.open_with(others, limit, out)?;
        out.push_str(if others.is_empty() { "" } else { ", " });
        last.write_label(out);
        list.write_tall(indent, out);
        out.push(')');
        Some(())
    }

    fn write_tall(&self, indent: &str, out: &mut String) {
        let (open, close) = self.brackets();
        let inner = format!("{indent}{INDENT}");
        out.extend([self.name, open.trim(), "\n"]);
        for member in &self.members {
            out.push_str(&inner);
            member.write(&inner, out);
            out.push_str(",\n");
        }
        out.extend([indent, close.trim()]);
    }
}
