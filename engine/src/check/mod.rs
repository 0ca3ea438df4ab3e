//! Finding every problem in a project.

mod fields;
mod report;

use rayon::prelude::*;
pub use report::{Located, added_errors, locate};

use crate::content::{Key, Kind};
use crate::geometry::Cell;
use crate::project::{FileId, Memo, Project};
use crate::proof::Prover;
use crate::value::AssetKind;
use crate::walk::FieldPath;

/// How bad a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Severity {
    /// What won't load, a dangling reference, a value out of range, or a game proven broken.
    Error,
    /// Probably a mistake, but the game can ship.
    Warning,
}

/// Something wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    pub severity: Severity,
    pub file: FileId,
    pub path: FieldPath,
    /// The cell of the map in `file` that the problem is about.
    pub cell: Option<Cell>,
    pub message: String,
}

impl Problem {
    pub fn new(severity: Severity, key: Key, path: impl Into<FieldPath>, message: impl Into<String>) -> Self {
        Self { severity, file: FileId::Item(key), path: path.into(), cell: None, message: message.into() }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// What an item's own rules are given: the project to look at, and a place to report.
pub struct Check<'a> {
    pub project: &'a Project,
    /// The item being checked.
    pub key: Key,
    problems: Vec<Problem>,
}

impl Check<'_> {
    /// Reports an error in a field of the item. The result can be given a cell, or another file.
    pub fn error(&mut self, path: impl Into<FieldPath>, message: impl Into<String>) -> &mut Problem {
        self.problems.push_mut(Problem::new(Severity::Error, self.key, path, message))
    }

    /// Reports a warning about a field of the item.
    pub fn warn(&mut self, path: impl Into<FieldPath>, message: impl Into<String>) -> &mut Problem {
        self.problems.push_mut(Problem::new(Severity::Warning, self.key, path, message))
    }
}

/// Every problem, errors first.
pub fn check(project: &Project) -> Vec<Problem> {
    check_some(project, &|_| true)
}

type Wanted<'a> = &'a (dyn Fn(FileId) -> bool + Sync);

fn check_some(project: &Project, wanted: Wanted<'_>) -> Vec<Problem> {
    let (in_files, proof) = rayon::join(|| check_some_files(project, wanted), || crate::proof::problems(project));
    in_order(in_files.into_iter().chain(proof))
}

fn in_order(problems: impl IntoIterator<Item = Problem>) -> Vec<Problem> {
    let mut problems = Vec::from_iter(problems);
    problems.sort_by_key(|problem| (problem.severity, problem.file));
    problems.dedup();
    problems
}

/// The problems of each file, without the proof that the game can be finished.
pub fn check_files(project: &Project) -> Vec<Problem> {
    check_some_files(project, &|_| true)
}

fn check_some_files(project: &Project, wanted: Wanted<'_>) -> Vec<Problem> {
    let parts = fields::Parts::default();
    let files = project.files().filter(|&file| wanted(file)).map(Subject::File);
    let subjects: Vec<_> = files.chain(Kind::ALL.iter().copied().map(Subject::Ids)).collect();
    subjects.into_par_iter().flat_map_iter(|subject| subject.problems(project, &parts)).collect()
}

/// Follows a project through its edits, and checks again only what each edit could have changed.
#[derive(Default)]
pub struct Checker {
    subjects: Memo<Subject, Vec<Problem>>,
    prover: Prover,
}

impl Checker {
    /// One that shares the proof with whoever else holds `prover`.
    pub fn new(prover: Prover) -> Self {
        Self { subjects: Memo::default(), prover }
    }

    /// What [`check`] gives.
    pub fn check(&mut self, project: &Project) -> Vec<Problem> {
        let parts = fields::Parts::default();
        let subjects =
            |file: FileId| file.key().map(|key| Subject::Ids(key.kind)).into_iter().chain([Subject::File(file)]);
        let problems = |project: &Project, subject: Subject| {
            Some(subject.problems(project, &parts)).filter(|found| !found.is_empty())
        };
        let (in_files, proof) =
            rayon::join(|| self.subjects.update(project, subjects, problems), || self.prover.problems(project));
        in_order(in_files.values().flatten().cloned().chain(proof))
    }
}

/// What is checked in one go.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Subject {
    File(FileId),
    /// The ids of one kind, beside each other.
    Ids(Kind),
}

impl Subject {
    fn problems(self, project: &Project, parts: &fields::Parts) -> Vec<Problem> {
        match self {
            Self::File(FileId::Item(key)) => check_item(project, key, parts),
            Self::File(file @ FileId::Asset(path)) => {
                let error = |message| Problem {
                    severity: Severity::Error,
                    file,
                    path: FieldPath::default(),
                    cell: None,
                    message,
                };
                asset_fault(project, path).map(error).into_iter().collect()
            }
            Self::Ids(kind) => {
                let mut folded = rustc_hash::FxHashMap::default();
                let clash = |key: Key| {
                    let twin = folded.insert(key.id.to_lowercase(), key)?;
                    Some(Problem::new(
                        Severity::Error,
                        key,
                        "",
                        format!("its id differs from {twin} only by letter case"),
                    ))
                };
                project.keys(kind).filter_map(clash).collect()
            }
        }
    }
}

/// The problems of some items alone.
pub fn check_items(project: &Project, keys: impl IntoIterator<Item = Key>) -> Vec<Problem> {
    let parts = fields::Parts::default();
    keys.into_iter().flat_map(|key| check_item(project, key, &parts)).collect()
}

fn check_item(project: &Project, key: Key, parts: &fields::Parts) -> Vec<Problem> {
    let mut check = Check { project, key, problems: Vec::new() };
    match project.entry(key).map(|entry| entry.value()) {
        Some(Ok(item)) => {
            fields::check(item, parts, &mut check);
            key.kind.check(item, &mut check);
        }
        Some(Err(error)) => drop(check.error("", &error.message)),
        None => {}
    }
    check.problems
}

/// Why a file under `assets/` can't be used.
pub fn asset_fault(project: &Project, path: crate::value::Symbol) -> Option<String> {
    let file = project.asset(path)?;
    match (file.bytes(), AssetKind::of(&path)?) {
        (Err(cause), _) => Some(cause.to_owned()),
        (Ok(_), AssetKind::Image) => file.picture().err().map(str::to_owned),
        (Ok(bytes), AssetKind::Font) => {
            ab_glyph::FontRef::try_from_slice(bytes).err().map(|_| "it is not a TrueType or OpenType font".into())
        }
        (Ok(bytes), AssetKind::Sound) => crate::play::sound_fault(bytes),
    }
}
