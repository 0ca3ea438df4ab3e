use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Rules;
use crate::check::Check;
use crate::project::Project;
use crate::value::Piece;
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
    /// Finds a line by its source.
    #[walk(skip)]
    pub index: LineIndex,
}

/// One translated text.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Line {
    /// Where the text stood when it was translated, such as `items/potion.name`, so that a changed one can be flagged.
    pub at: String,
    /// The text as the content has it.
    pub source: String,
    /// The same in this language.
    pub text: String,
}

impl Language {
    /// The translation of a text, if it has one.
    pub fn translate(&self, source: &str) -> Option<&str> {
        let index = self.index.0.get_or_init(|| {
            let translated = self.lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty());
            translated.rev().map(|(number, line)| (line.source.clone(), number)).collect()
        });
        Some(&self.lines.get(*index.get(source)?)?.text)
    }
}

/// Built on the first look-up. A language is edited by changing a copy, so a copy starts without it.
#[derive(Debug, Default)]
pub struct LineIndex(OnceLock<FxHashMap<String, usize>>);

impl Clone for LineIndex {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for LineIndex {
    fn eq(&self, _other: &Self) -> bool {
        true
    }
}

/// What stands between the braces of a text.
pub(super) fn blanks(text: &str) -> impl Iterator<Item = &str> {
    Piece::split(text).filter_map(|piece| if let Piece::Blank(name) = piece { Some(name) } else { None })
}

impl Rules for Language {
    fn check(&self, check: &mut Check<'_>) {
        if self.name.is_empty() {
            check.warn("name", "this language has no name, so the settings show an empty line");
        }
        for (index, Line { source, text, .. }) in self.lines.iter().enumerate().filter(|(_, it)| !it.text.is_empty()) {
            let only_in = |one, other| blanks(one).find(|name| blanks(other).all(|known| known != *name));
            if let Some(name) = only_in(text, source) {
                check
                    .error(format!("lines.{index}.text"), format!("`{{{name}}}` is not in the original, \"{source}\""));
            } else if let Some(name) = only_in(source, text) {
                check.warn(
                    format!("lines.{index}.text"),
                    format!("the translation of \"{source}\" leaves out `{{{name}}}`"),
                );
            }
        }
    }

    fn starter(_project: &Project) -> Self {
        Self { name: "New language".into(), ..Self::default() }
    }
}
