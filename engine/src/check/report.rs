//! Problems as they are told: with their lines, or as the difference that an edit makes.

use std::fmt;

use rustc_hash::FxHashMap;

use super::{Problem, Severity, check_some};
use crate::content::Kind;
use crate::project::{FileId, Project};
use crate::text::Outline;

/// A problem and its line, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located {
    pub problem: Problem,
    pub line: usize,
}

impl Located {
    /// The cause, after the field that it is about.
    pub fn message(&self) -> String {
        let Problem { path, message, .. } = &self.problem;
        if path.0.is_empty() { message.clone() } else { format!("{path}: {message}") }
    }
}

impl fmt::Display for Located {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.problem.severity == Severity::Error { "error" } else { "warning" };
        write!(out, "{}:{}: {severity}: {}", self.problem.file, self.line, self.message())
    }
}

/// Finds each problem's line in its file, as that is or would be saved.
pub fn locate(project: &Project, problems: &[Problem]) -> Vec<Located> {
    let in_file = |problems: &[Problem]| -> Vec<Located> {
        let with = |line: &dyn Fn(&Problem) -> usize| {
            problems.iter().map(|problem| Located { line: line(problem), problem: problem.clone() }).collect()
        };
        let Some(entry) = problems[0].file.key().and_then(|key| project.entry(key)) else { return with(&|_| 1) };
        match entry.value() {
            Ok(item) => {
                let text = entry.text();
                let outline = Outline::new(&text);
                with(&|problem| outline.line(item, &problem.path))
            }
            Err(error) => with(&|_| error.line),
        }
    };
    problems.chunk_by(|a, b| a.file == b.file).flat_map(in_file).collect()
}

/// The errors that `after` has and `before` has not.
pub fn added_errors(before: &Project, after: &Project) -> Vec<Problem> {
    // Sprites and assets refer only to each other, and checking them means decoding every picture.
    let is_art = |file: FileId| file.key().is_none_or(|key| key.kind == Kind::Sprite);
    let has_new_art = before.changes(after).any(is_art);
    let check = |project| check_some(project, &|file| has_new_art || !is_art(file));
    let mut errors: Vec<_> = check(after).into_iter().filter(Problem::is_error).collect();
    if !errors.is_empty() {
        // Without their paths, so that an old error is still known when an edit moves it within a list.
        let mut old: FxHashMap<_, usize> = FxHashMap::default();
        for problem in check(before) {
            *old.entry((problem.file, problem.message)).or_default() += 1;
        }
        errors.retain(|error| match old.get_mut(&(error.file, error.message.clone())) {
            Some(left @ 1..) => {
                *left -= 1;
                false
            }
            _ => true,
        });
    }
    errors
}
