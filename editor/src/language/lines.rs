//! Pairing the game's texts with their translations.

use std::collections::{HashMap, HashSet};

use undercroft_engine::content::{Language, Line};
use undercroft_engine::project::{FieldAddress, Project};
use undercroft_engine::value::{Id, Text};
use undercroft_engine::walk;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Translated,
    Missing,
    /// The text has changed since it was translated.
    Outdated,
    /// The game no longer has the text.
    Unused,
}

/// One different text of the game, or a translation of one that it used to have.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The first field that holds it.
    pub at: String,
    pub source: String,
    /// What the text was when it was translated, if that is not what it is now.
    pub was: Option<String>,
    pub text: String,
    pub state: State,
}

impl Row {
    /// Writes the translation into a language, in place of the outdated one if there is one.
    pub fn store(&self, language: &mut Language) {
        let line = Line { at: self.at.clone(), source: self.source.clone(), text: self.text.clone() };
        let position = |source: &String| language.lines.iter().position(|line| line.source == *source);
        match position(&self.source).or_else(|| position(self.was.as_ref()?)) {
            Some(index) if line.text.is_empty() => drop(language.lines.remove(index)),
            Some(index) => language.lines[index] = line,
            None => language.lines.push(line),
        }
    }
}

/// Every text that players can see in the order of the project's files, then the unused translations.
pub fn rows(project: &Project, language: Id<Language>) -> Vec<Row> {
    let (mut texts, mut used) = (Vec::new(), HashSet::new());
    for (key, item) in project.items() {
        walk::visit(item, &mut |spot| {
            let text =
                spot.value.downcast::<Text>().filter(|text| !text.trim().is_empty() && used.insert(text.0.clone()));
            texts.extend(text.map(|text| (FieldAddress { key, path: spot.path() }.to_string(), text.0.clone())));
        });
    }
    let lines = project.get(language).map_or(&[][..], |language| &language.lines);
    let by_source: HashMap<_, _> =
        lines.iter().filter(|line| !line.text.is_empty()).map(|line| (&line.source, line)).collect();
    let orphans = || lines.iter().filter(|line| !used.contains(&line.source));
    let by_place: HashMap<_, _> = orphans().map(|line| (&line.at, line)).collect();
    let pair = |(at, source): (String, String)| match (by_source.get(&source), by_place.get(&at)) {
        (Some(line), _) => Row { at, source, was: None, text: line.text.clone(), state: State::Translated },
        (None, Some(line)) => {
            Row { at, source, was: Some(line.source.clone()), text: line.text.clone(), state: State::Outdated }
        }
        (None, None) => Row { at, source, was: None, text: String::new(), state: State::Missing },
    };
    let mut rows: Vec<_> = texts.into_iter().map(pair).collect();
    let adopted: HashSet<_> = rows.iter().filter_map(|row| row.was.clone()).collect();
    let unused = orphans().filter(|line| !adopted.contains(&line.source)).cloned();
    rows.extend(unused.map(|Line { at, source, text }| Row { at, source, was: None, text, state: State::Unused }));
    rows
}
