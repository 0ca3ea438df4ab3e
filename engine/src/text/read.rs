//! Reading RON into any [`Walk`]. The `ron` crate alone decides what the text means.

use std::cell::{Cell, RefCell};
use std::fmt;
use std::ops::Range;

use ron::extensions::Extensions;
use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};

use crate::limits;
use crate::value::suggest;
use crate::walk::{Record, Shape, TextKind, Value, Walk};

/// Why a text is not a value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
pub struct ReadError {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl ReadError {
    fn at(text: &str, offset: usize, message: String) -> Self {
        let before = &text[..offset];
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        Self { line: memchr::memchr_iter(b'\n', before.as_bytes()).count() + 1, column, message }
    }
}

/// The value that a text describes. Fields that it leaves out have their defaults.
pub fn read<T: Value>(text: &str) -> Result<T, ReadError> {
    let mut value = T::default();
    read_into(text, &mut value).map(|()| value)
}

/// Replaces `value` with what the text describes. After an error it holds a part of that.
pub fn read_into(text: &str, value: &mut dyn Walk) -> Result<(), ReadError> {
    read_with(text, value, ("", &Grids::default()), usize::MAX).map(drop)
}

/// The grids that a text held, each with its place there.
#[derive(Debug, Default)]
pub struct Grids(Vec<(Range<usize>, Box<dyn Walk>)>);

/// [`read_into`] for a content file: within its limits, and without decoding again any grid that an earlier text
/// spelled in the same way.
pub fn read_content(file: &str, value: &mut dyn Walk, earlier: (&str, &Grids)) -> Result<Grids, ReadError> {
    read_with(file, value, earlier, limits::ELEMENTS)
}

fn read_with(file: &str, value: &mut dyn Walk, earlier: (&str, &Grids), room: usize) -> Result<Grids, ReadError> {
    let text = file.strip_prefix('\u{feff}').unwrap_or(file);
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME).without_recursion_limit();
    let reading = Reading {
        file,
        earlier,
        grids: RefCell::default(),
        room: Cell::new(room),
        chunks: Cell::new(0),
        blamed: Cell::new(None),
    };
    options.from_str_seed(text, Seed { value, depth: 0, reading: &reading }).map(|()| reading.grids.take()).map_err(
        |error| {
            if let Some(marker) = merge_marker(text) {
                return ReadError::at(text, marker, "the file holds the markers of an unfinished merge".into());
            }
            if text.contains('\r') && !text.contains('\n') {
                return ReadError::at(text, 0, "its lines end in CR alone; save it with LF or CRLF".into());
            }
            let end = error.span.end;
            let rest =
                text.lines().nth(end.line.saturating_sub(1)).map(|line| line.chars().skip(end.col.saturating_sub(1)));
            let is_fraction = rest.is_some_and(|mut rest| {
                rest.next() == Some('.') && rest.next().is_some_and(|next| next.is_ascii_digit())
            });
            let message = explain(if is_fraction { &ron::Error::ExpectedInteger } else { &error.code });
            match reading.blamed.get() {
                Some(offset) => ReadError::at(file, offset, message),
                None => ReadError { line: error.span.end.line, column: error.span.end.col, message },
            }
        },
    )
}

fn merge_marker(text: &str) -> Option<usize> {
    text.match_indices("<<<<<<< ").map(|(at, _)| at).find(|&at| at == 0 || text[..at].ends_with('\n'))
}

fn explain(error: &ron::Error) -> String {
    match error {
        ron::Error::ExpectedDifferentStructName { expected, found } => {
            format!("expected `{expected}(`, but found `{found}`")
        }
        ron::Error::ExpectedStructLikeEnd => "expected `,` or `)`".into(),
        ron::Error::ExpectedArrayEnd => "expected `,` or `]`".into(),
        ron::Error::ExpectedMapEnd => "expected `,` or `}`".into(),
        ron::Error::ExpectedNamedStructLike(name) => format!("expected `(` to open a {}", name.to_lowercase()),
        ron::Error::ExpectedString => "expected a text in double quotes".into(),
        ron::Error::ExpectedInteger => "expected a whole number".into(),
        other => {
            let mut message = other.to_string();
            message.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
            message
        }
    }
}

struct Reading<'a> {
    file: &'a str,
    earlier: (&'a str, &'a Grids),
    grids: RefCell<Grids>,
    /// How many more elements the lists and tables may have.
    room: Cell<usize>,
    chunks: Cell<usize>,
    /// The place inside a string that an error is about; `ron` only knows where the string ends.
    blamed: Cell<Option<usize>>,
}

impl Reading<'_> {
    fn count_element<E: Error>(&self) -> Result<(), E> {
        let too_many = || E::custom(format!("a file's lists have at most {} elements in all", limits::ELEMENTS));
        self.room.get().checked_sub(1).map(|room| self.room.set(room)).ok_or_else(too_many)
    }
}

struct Seed<'a> {
    value: &'a mut dyn Walk,
    depth: usize,
    reading: &'a Reading<'a>,
}

impl Seed<'_> {
    fn child<E: Error>(&mut self, index: usize) -> Result<Seed<'_>, E> {
        let value = self.value.child_mut(index).ok_or_else(|| E::custom("there are too many values here"))?;
        Ok(Seed { value, depth: self.depth + 1, reading: self.reading })
    }

    fn fields<'de, A: MapAccess<'de>>(mut self, record: &Record, mut fields: A) -> Result<(), A::Error> {
        let mut seen = vec![false; record.names.len()];
        while let Some(index) = fields.next_key_seed(OneOf("field", &mut record.names.iter().copied()))? {
            if std::mem::replace(&mut seen[index], true) {
                return Err(Error::custom(format!("`{}` is given twice", record.names[index])));
            }
            fields.next_value_seed(self.child(index)?)?;
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Seed<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        if self.depth > limits::NESTING {
            return Err(Error::custom(format!("the file is nested more than {} levels deep", limits::NESTING)));
        }
        let shape = self.value.shape();
        if !matches!(shape, Shape::Int { .. } | Shape::Bool | Shape::Text(_)) {
            self.value.assign(self.value.fresh().as_ref());
        }
        match shape {
            Shape::Int { .. } => input.deserialize_i64(self),
            Shape::Bool => input.deserialize_bool(self),
            Shape::Text(_) => input.deserialize_str(self),
            Shape::Record(record) => input.deserialize_struct(record.name, record.names, self),
            Shape::Tuple(record) => input.deserialize_tuple(record.names.len(), self),
            Shape::Choice { .. } => input.deserialize_enum("", &[], self),
            Shape::List => input.deserialize_seq(self),
            Shape::Table => input.deserialize_map(self),
            Shape::Optional => input.deserialize_option(self),
        }
    }
}

impl<'de> Visitor<'de> for Seed<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "a value such as {}", super::write_value(self.value))
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.value.set_int(value.into());
        Ok(())
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<(), E> {
        if let Shape::Int { min, max } = self.value.shape()
            && !(min..=max).contains(&value)
        {
            return Err(E::custom(format!("{value} is out of range; this field holds {min} to {max}")));
        }
        self.value.set_int(value);
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let Reading { file, earlier: (earlier, known), grids, chunks, blamed, .. } = self.reading;
        // A string with escapes in it is a copy, and has no place in the file.
        let is_borrowed = file.as_bytes().as_ptr_range().contains(&text.as_ptr());
        let start = is_borrowed.then(|| text.as_ptr().addr() - file.as_ptr().addr());
        let is_grid = matches!(self.value.shape(), Shape::Text(TextKind::Grid));
        let is_twin = |(span, grid): &&(Range<usize>, Box<dyn Walk>)| {
            is_grid && grid.type_name() == self.value.type_name() && earlier[span.clone()] == *text
        };
        match known.0.iter().find(is_twin) {
            Some((_, grid)) => self.value.assign(grid.as_ref()),
            None => self.value.set_text(text).map_err(|bad| {
                blamed.set(start.map(|start| start + bad.offset));
                E::custom(bad.message)
            })?,
        }
        let mut grids = grids.borrow_mut();
        if let Some(start) = start.filter(|_| is_grid && grids.0.len() <= limits::LAYERS) {
            grids.0.push((start..start + text.len(), self.value.boxed()));
        }
        chunks.set(chunks.get() + self.value.chunks());
        if chunks.get() > limits::CHUNKS {
            return Err(E::custom(format!("a map has at most {} non-empty chunks", limits::CHUNKS)));
        }
        Ok(())
    }

    fn visit_none<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_some<D: Deserializer<'de>>(mut self, input: D) -> Result<(), D::Error> {
        self.value.insert(0);
        self.depth -= usize::from(self.depth > 0);
        self.child(0)?.deserialize(input)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<(), A::Error> {
        if let Shape::Tuple(record) = self.value.shape() {
            for index in 0..record.names.len() {
                let short = || Error::custom(format!("expected ({})", record.names.join(", ")));
                elements.next_element_seed(self.child(index)?)?.ok_or_else(short)?;
            }
            return Ok(());
        }
        for index in 0.. {
            self.value.insert(index);
            if elements.next_element_seed(self.child(index)?)?.is_none() {
                self.value.remove(index);
                break;
            }
            self.reading.count_element()?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut rows: A) -> Result<(), A::Error> {
        if let Some(record) = self.value.shape().record() {
            return self.fields(record, rows);
        }
        for index in 0.. {
            self.value.insert(index);
            let mut row = self.child(index)?;
            if rows.next_key_seed(row.child(0)?)?.is_none() {
                self.value.remove(index);
                break;
            }
            rows.next_value_seed(row.child(1)?)?;
            self.reading.count_element()?;
        }
        Ok(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, choice: A) -> Result<(), A::Error> {
        let Shape::Choice { variants, .. } = self.value.shape() else {
            return Err(Error::invalid_type(de::Unexpected::Enum, &self));
        };
        let (index, body) = choice.variant_seed(OneOf("choice", &mut variants.iter().map(|variant| variant.name)))?;
        self.value.choose(index);
        match variants[index].names {
            [] => body.unit_variant(),
            names => body.struct_variant(names, self),
        }
    }
}

/// Reads an identifier as its index among the known ones.
struct OneOf<'a>(&'static str, &'a mut dyn Iterator<Item = &'static str>);

impl<'de> DeserializeSeed<'de> for OneOf<'_> {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<usize, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl Visitor<'_> for OneOf<'_> {
    type Value = usize;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "the name of a {}", self.0)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<usize, E> {
        let Self(noun, known) = self;
        let known: smallvec::SmallVec<[_; 32]> = known.collect();
        known.iter().position(|known| *known == name).ok_or_else(|| match suggest(name, &known) {
            hint if hint.is_empty() => {
                E::custom(format!("unknown {noun} `{name}`; expected one of {}", known.join(", ")))
            }
            hint => E::custom(format!("unknown {noun} `{name}`{hint}")),
        })
    }
}
