//! Just enough XML to write TMX.

use std::fmt::{self, Display, Formatter};

use undercroft_engine::geometry::Size;

/// An element.
pub struct Tag {
    name: &'static str,
    attributes: Vec<(&'static str, String)>,
    children: Vec<Tag>,
    /// Written as it is, so only for numbers.
    data: String,
}

impl Tag {
    pub fn new(name: &'static str) -> Self {
        Self { name, attributes: Vec::new(), children: Vec::new(), data: String::new() }
    }

    /// A layer's cells.
    pub fn csv(data: String) -> Self {
        Self { data, ..Self::new("data").with("encoding", "csv") }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    /// [`Self::with`], if there is a value.
    pub fn with_any(self, name: &'static str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |tag, value| tag.with(name, value))
    }

    pub fn sized(self, size: Size) -> Self {
        self.with("width", size.width).with("height", size.height)
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Adds custom properties. Those that read as a flag or a whole number get that type.
    pub fn with_properties(self, properties: impl IntoIterator<Item = (impl Display, impl Display)>) -> Self {
        let property = |(name, value): (_, String)| {
            let is_whole = value.parse::<i32>().is_ok_and(|number| number.to_string() == value);
            let sort = if is_whole { Some("int") } else { value.parse::<bool>().ok().map(|_| "bool") };
            Self::new("property").with("name", name).with_any("type", sort).with("value", value)
        };
        let list = Self::new("properties")
            .holding(properties.into_iter().map(|(name, value)| property((name, value.to_string()))));
        self.holding(list.unless_empty())
    }

    pub fn unless_empty(self) -> Option<Self> {
        (!self.children.is_empty()).then_some(self)
    }

    /// A whole file with this as its root.
    pub fn document(&self) -> String {
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", fmt::from_fn(|out| self.write(out, 0)))
    }

    fn write(&self, out: &mut Formatter<'_>, depth: usize) -> fmt::Result {
        write!(out, "{:depth$}<{}", "", self.name)?;
        for (name, value) in &self.attributes {
            write!(out, " {name}=\"{}\"", fmt::from_fn(|out| escape(out, value)))?;
        }
        if self.children.is_empty() && self.data.is_empty() {
            return writeln!(out, "/>");
        }
        write!(out, ">\n{}", self.data)?;
        self.children.iter().try_for_each(|child| child.write(out, depth + 1))?;
        writeln!(out, "{:depth$}</{}>", "", self.name)
    }
}

fn escape(out: &mut Formatter<'_>, text: &str) -> fmt::Result {
    text.chars().try_for_each(|letter| match letter {
        '&' => out.write_str("&amp;"),
        '<' => out.write_str("&lt;"),
        '"' => out.write_str("&quot;"),
        '\t' | '\n' | '\r' => write!(out, "&#{};", u32::from(letter)),
        // XML has no way to write these.
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => out.write_str(" "),
        _ => write!(out, "{letter}"),
    })
}
