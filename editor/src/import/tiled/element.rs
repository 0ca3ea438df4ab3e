//! The tree that both of Tiled's formats are read into. Its names are those of the JSON format, which is the flatter.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::Path;

use undercroft_engine::value::Color;

use crate::import::files::{self, in_file};

/// A map, a layer, an object or any other part of a file.
#[derive(Clone, Debug, Default)]
pub(super) struct Element {
    /// The list of its parent that it is in, such as `layers`.
    pub list: String,
    /// Its line, in XML.
    pub line: Option<usize>,
    /// Every plain value as text. A list of numbers has commas between them.
    pub values: Vec<(String, String)>,
    pub children: Vec<Element>,
}

impl Element {
    /// Reads a file in either format, whatever its ending. The error names it.
    pub fn read(path: &Path) -> Result<Self, String> {
        let parse = |text: String| {
            if text.trim_start().starts_with('<') { super::xml::parse(&text) } else { files::parse_json(&text) }
        };
        files::read_text(path).and_then(parse).map_err(in_file(path))
    }

    /// What a whole file is. Older JSON doesn't say.
    pub fn sort(&self) -> &str {
        match self.text("type") {
            "" if self.has("orientation") => "map",
            "" if self.has("tilewidth") => "tileset",
            "" if self.first("maps").is_some() => "world",
            sort => sort,
        }
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.values.push((name.to_owned(), value.into()));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn text(&self, name: &str) -> &str {
        self.get(name).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.text(name).is_empty()
    }

    pub fn flag(&self, name: &str, default: bool) -> bool {
        self.get(name).map_or(default, |value| !matches!(value, "0" | "false"))
    }

    /// The class, which only Tiled 1.9 doesn't call the type.
    pub fn class(&self) -> &str {
        if self.has("class") { self.text("class") } else { self.text("type") }
    }

    pub fn number(&self, name: &str, default: f64) -> Result<f64, String> {
        let Some(text) = self.get(name) else { return Ok(default) };
        let number = text.trim().parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| self.fault(format!("`{name}` must be a number, but is `{text:.40}`")))
    }

    /// Two numbers that are 0 unless given, such as `x` and `y`.
    pub fn pair(&self, first: &str, second: &str) -> Result<[f64; 2], String> {
        Ok([self.number(first, 0.0)?, self.number(second, 0.0)?])
    }

    /// A whole number in a range. It is 0 unless given.
    pub fn whole<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<T, String>
    where
        T: TryFrom<i64> + PartialOrd + Display,
    {
        let number = self.number(name, 0.0)?;
        T::try_from(number as i64).ok().filter(|whole| range.contains(whole) && number.fract() == 0.0).ok_or_else(
            || {
                let (found, least, most) = (self.get(name).unwrap_or("missing"), range.start(), range.end());
                self.fault(format!("`{name}` must be a whole number from {least} to {most}, but is {found:.40}"))
            },
        )
    }

    /// A colour written `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
    pub fn color(&self, name: &str) -> Result<Option<Color>, String> {
        let digits = self.text(name).trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (0, _) => Ok(None),
            (6, Ok(hex)) => Ok(Some(Color::rgb(hex))),
            (8, Ok(hex)) => Ok(Some(Color(hex.rotate_left(8).to_be_bytes()))),
            _ => Err(self.fault(format!("`{name}` must be a colour such as #ff8800, but is `{digits:.40}`"))),
        }
    }

    pub fn all<'a>(&'a self, list: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.list == list)
    }

    pub fn first<'a>(&'a self, list: &'a str) -> Option<&'a Self> {
        self.all(list).next()
    }

    /// The custom properties, with the members of a class named `outer.inner`.
    pub fn properties(&self) -> BTreeMap<String, String> {
        let mut all = BTreeMap::new();
        for property in self.all("properties") {
            let (name, members) = (property.text("name"), property.properties());
            if members.is_empty() {
                all.insert(name.to_owned(), property.text("value").to_owned());
            }
            all.extend(members.into_iter().map(|(member, value)| (format!("{name}.{member}"), value)));
        }
        all
    }

    /// An error that says where this element is.
    pub fn fault(&self, cause: impl Display) -> String {
        match (self.line, self.get("name").or(self.get("id"))) {
            (Some(line), _) => format!("line {line}: {cause}"),
            _ if self.list.is_empty() => cause.to_string(),
            (_, Some(name)) => format!("in `{name}` of the {}: {cause}", self.list),
            _ => format!("in the {}: {cause}", self.list),
        }
    }
}
