//! Writing any [`Walk`] as a designer would: defaults left out, and short things on one line.

use std::fmt::Write;

use rustc_hash::FxHashMap;

use super::moves::Address;
use super::syntax::outer_lines;
use crate::walk::{Shape, TextKind, Walk};

pub(super) const INDENT: &str = "    ";
const WIDTH: usize = 110;

/// A whole file: the record's name, and a field to a line.
pub fn write_file(value: &dyn Walk) -> String {
    let mut writer = Writer::new("\n");
    if let Shape::Record(record) = value.shape() {
        writer.out.push_str(record.name);
    }
    match Group::of(value) {
        Some(group) => writer.tall(&group, ""),
        None => writer.value(value, ""),
    }
    writer.out + "\n"
}

/// A value on its own, as `set` takes it.
pub fn write_value(value: &dyn Walk) -> String {
    let mut writer = Writer::new("\n");
    writer.value(value, "");
    writer.out
}

/// A row that brings its own text from another list, for the sake of its comments.
pub(super) struct Carried {
    /// The comments above it, each on a line, and then the row, all indented by `indent` after the first line.
    pub text: String,
    pub indent: String,
    /// The comments that follow its comma.
    pub trail: String,
}

/// Appends values to a text.
pub(super) struct Writer {
    pub out: String,
    pub newline: &'static str,
    pub carried: FxHashMap<Address, Carried>,
}

impl Writer {
    pub fn new(newline: &'static str) -> Self {
        Self { out: String::new(), newline, carried: FxHashMap::default() }
    }

    /// Appends a value that starts on a line indented by `indent`.
    pub fn value(&mut self, value: &dyn Walk, indent: &str) {
        let Some(group) = Group::of(value.filling()) else { return self.leaf(value.filling()) };
        let start = self.out.len();
        let limit = start + WIDTH.saturating_sub(indent.len() + INDENT.len() * 3);
        if self.flat(&group, limit).is_some() {
            return;
        }
        self.out.truncate(start);
        if self.hugging(&group, limit, indent).is_none() {
            self.out.truncate(start);
            self.tall(&group, indent);
        }
    }

    /// Appends a member and its comma, and says whether a comment follows them.
    pub fn member(&mut self, member: Member<'_>, indent: &str, comma: &str) -> bool {
        let Some(carried) = member.address().and_then(|row| self.carried.get(&row)) else {
            self.label(member);
            self.value(member.value(), indent);
            self.out.push_str(comma);
            return false;
        };
        for (number, line) in outer_lines(&carried.text).enumerate() {
            let own = line.strip_prefix(&carried.indent).filter(|_| number > 0 && !line.trim().is_empty());
            self.out.extend(own.map_or(["", line], |own| [indent, own]));
        }
        self.out.extend([comma, &carried.trail]);
        !carried.trail.is_empty()
    }

    pub fn carries(&self, member: Member<'_>) -> bool {
        member.address().is_some_and(|row| self.carried.contains_key(&row))
    }

    fn leaf(&mut self, value: &dyn Walk) {
        let out = &mut self.out;
        match value.shape() {
            Shape::Int { .. } => _ = write!(out, "{}", value.int()),
            Shape::Bool => _ = write!(out, "{}", value.int() != 0),
            Shape::Text(TextKind::Grid) => {
                let rows = value.text();
                // Only a name that `check` refuses holds a quote, but the map must still be saved.
                let longest = rows.split('"').skip(1).map(|after| after.len() - after.trim_start_matches('#').len());
                let fence = "#".repeat(longest.max().map_or(0, |hashes| hashes + 1));
                let rows = if self.newline == "\n" { rows } else { rows.replace('\n', self.newline).into() };
                out.extend(["r", &fence, "\"", &rows, "\"", &fence]);
            }
            Shape::Text(_) => {
                out.push_str(&ron::to_string(value.text().as_ref()).unwrap_or_default().replace("\\'", "'"))
            }
            Shape::Choice { variants, current } => out.push_str(variants[current].name),
            _ => out.push_str("None"),
        }
    }

    fn label(&mut self, member: Member<'_>) {
        match member {
            Member::Field(name, _) => self.out.push_str(name),
            Member::Row(key, _) => self.value(key, ""),
            Member::Element(_) | Member::Unnamed(_) => return,
        }
        self.out.push_str(": ");
    }

    /// Opens a group and appends some of its members on one line, unless they pass `limit` or need more lines.
    fn open_with(&mut self, group: &Group<'_>, members: &[Member<'_>], limit: usize) -> Option<()> {
        self.out.extend([group.name, group.brackets().0]);
        for (index, &member) in members.iter().enumerate() {
            self.out.push_str(if index == 0 { "" } else { ", " });
            self.label(member);
            let value = member.value().filling();
            match Group::of(value) {
                _ if self.carries(member) || matches!(value.shape(), Shape::Text(TextKind::Grid)) => return None,
                Some(group) => self.flat(&group, limit)?,
                None => self.leaf(value),
            }
            (self.out.len() <= limit).then_some(())?;
        }
        Some(())
    }

    fn flat(&mut self, group: &Group<'_>, limit: usize) -> Option<()> {
        (!group.is_rows()).then_some(())?;
        self.open_with(group, &group.members, limit)?;
        self.out.push_str(group.brackets().1);
        Some(())
    }

    /// A record on one line but for its last field, a list: `(when: "…", choose: [` … `])`.
    fn hugging(&mut self, group: &Group<'_>, limit: usize, indent: &str) -> Option<()> {
        let (last @ Member::Field(..), others) = group.members.split_last()? else { return None };
        let list = Group::of(last.value()).filter(|group| matches!(group.shape, Shape::List))?;
        self.open_with(group, others, limit)?;
        self.out.push_str(if others.is_empty() { "" } else { ", " });
        self.label(*last);
        self.tall(&list, indent);
        self.out.push(')');
        Some(())
    }

    fn tall(&mut self, group: &Group<'_>, indent: &str) {
        let (open, close) = group.brackets();
        let inner = format!("{indent}{INDENT}");
        self.out.extend([group.name, open.trim()]);
        for &member in &group.members {
            self.out.extend([self.newline, &inner]);
            self.member(member, &inner, ",");
        }
        self.out.extend([self.newline, indent, close.trim()]);
    }
}

/// A member of a group, and what stands before its colon.
#[derive(Clone, Copy)]
pub(super) enum Member<'a> {
    Field(&'static str, &'a dyn Walk),
    Row(&'a dyn Walk, &'a dyn Walk),
    /// Of a list.
    Element(&'a dyn Walk),
    /// Of a tuple.
    Unnamed(&'a dyn Walk),
}

impl<'a> Member<'a> {
    /// The child of `parent` at `index`.
    pub(super) fn of(parent: &'a dyn Walk, index: usize) -> Option<Self> {
        let child = parent.child(index)?;
        Some(match (parent.shape(), parent.shape().record()) {
            (Shape::Table, _) => Self::Row(child.child(0)?, child.child(1)?),
            (Shape::Tuple(_), _) => Self::Unnamed(child),
            (_, None) => Self::Element(child),
            (_, Some(record)) => Self::Field(record.names[index], child),
        })
    }

    pub(super) fn value(self) -> &'a dyn Walk {
        let (Self::Field(_, value) | Self::Row(_, value) | Self::Element(value) | Self::Unnamed(value)) = self;
        value
    }

    fn address(self) -> Option<Address> {
        if let Self::Element(row) = self { Some(Address::of(row)) } else { None }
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
        let is_record =
            |row: &dyn Walk| matches!(row.shape(), Shape::Record(_) | Shape::Choice { .. }) && row.child(0).is_some();
        let mut rows = self.members.iter().map(|member| member.value());
        matches!(self.shape, Shape::List)
            && rows.any(|row| row.has_own_line() || (self.members.len() > 1 && is_record(row)))
    }
}
