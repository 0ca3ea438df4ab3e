//! The list of what could not be carried over.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

/// How many names a line gives before it only counts the rest.
const MOST_NAMED: usize = 12;

/// Losses, gathered so that a thousand alike take one line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(BTreeMap<String, BTreeSet<String>>);

impl Notes {
    /// A line about an item or a file.
    pub fn say(&mut self, subject: impl Display, what: impl Display) -> &mut BTreeSet<String> {
        self.0.entry(format!("{subject}: {what}")).or_default()
    }

    /// A line that ends in the names of all that it holds for, unless there are none.
    pub fn list(&mut self, subject: impl Display, what: &str, names: impl IntoIterator<Item = impl Display>) {
        let mut names = names.into_iter().peekable();
        if names.peek().is_some() {
            self.say(subject, what).extend(names.map(|name| format!("`{name}`")));
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |(what, names): (&String, &BTreeSet<String>)| {
            let named = names.iter().take(MOST_NAMED).map(String::as_str).collect::<Vec<_>>().join(", ");
            match names.len() {
                0 => what.clone(),
                1..=MOST_NAMED => format!("{what}: {named}"),
                all => format!("{what}: {named} and {} more", all - MOST_NAMED),
            }
        };
        self.0.iter().map(line).collect()
    }
}
