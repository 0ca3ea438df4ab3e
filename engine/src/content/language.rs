use super::Rules;
use crate::walk::Walk;

/// A translation of the game's text.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Language {
    /// The language's name in itself, as the settings show it.
    pub name: String,
    /// The least distance from one line of text to the next.
    #[walk(default = 16, range = 6..=128, unit = "px")]
    pub line_height: i32,
    /// The translated lines.
    #[walk(hidden)]
    pub lines: Vec<Line>,
}

/// One translated text.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Line {
    /// The text as the content has it.
    pub source: String,
    /// The same in this language.
    pub text: String,
}

impl Language {
    /// The translation of a text, if it has one.
    pub fn translate(&self, source: &str) -> Option<&str> {
        self.lines.iter().find(|line| line.source == source && !line.text.is_empty()).map(|line| line.text.as_str())
    }
}

impl Rules for Language {}
