//! A project as files, whether those lie in a folder, a template or a shipped game.

use std::borrow::Cow;
use std::fmt;

use rayon::prelude::*;

use super::{AssetFile, Entry, Project, Read};
use crate::content::{Key, Kind};
use crate::limits;
use crate::value::{AssetKind, Symbol};

/// Each file with its contents, or the reason why it could not be read.
pub type Files = Vec<(FileId, Result<Vec<u8>, String>)>;

/// A file of a project.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum FileId {
    Item(Key),
    Asset(Symbol),
}

impl FileId {
    /// What a path from the project's folder, with forward slashes, holds. `None` if it is not the project's.
    pub fn from_path(path: &str) -> Option<Self> {
        if path.split('/').any(|name| name.is_empty() || name.starts_with('.')) {
            return None;
        }
        if path.starts_with("assets/") {
            return AssetKind::of(path).map(|_| Self::Asset(path.into()));
        }
        let (stem, _) = path.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("ron"))?;
        match stem.split_once('/') {
            Some((folder, id)) => Kind::from_folder(folder).map(|kind| Self::Item(Key { kind, id: id.into() })),
            None => stem.eq_ignore_ascii_case("game").then(|| Self::Item(Key::game())),
        }
    }

    pub fn key(self) -> Option<Key> {
        match self {
            Self::Item(key) => Some(key),
            Self::Asset(_) => None,
        }
    }
}

impl fmt::Display for FileId {
    /// The path from the project's folder.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Item(key) => write!(out, "{key}.ron"),
            Self::Asset(path) => path.fmt(out),
        }
    }
}

pub(super) fn check_size(bytes: u64) -> Result<(), String> {
    if bytes > limits::FILE_BYTES {
        return Err(format!("the file is larger than the limit of {} MiB", limits::FILE_BYTES >> 20));
    }
    Ok(())
}

impl Project {
    /// Loads files. One that is broken becomes an entry that says why, and the rest load all the same.
    pub fn from_files(files: Files) -> Self {
        let mut project = Self::default();
        let (mut items, mut texts) = (Vec::new(), Vec::new());
        for (file, bytes) in files {
            match file {
                FileId::Item(key) => texts.push((key, bytes)),
                FileId::Asset(path) => drop(project.assets.insert(path, AssetFile::new(bytes))),
            }
        }
        texts.into_par_iter().map(|(key, bytes)| (key, Entry::load(key, bytes))).collect_into_vec(&mut items);
        project.items.extend(items);
        project
    }

    /// Every file, in order.
    pub fn files(&self) -> impl Iterator<Item = FileId> {
        self.reads.note(Read::Everything);
        self.items.keys().copied().map(FileId::Item).chain(self.assets.keys().copied().map(FileId::Asset))
    }

    pub fn has(&self, file: FileId) -> bool {
        match file {
            FileId::Item(key) => self.entry(key).is_some(),
            FileId::Asset(path) => self.asset(path).is_some(),
        }
    }

    /// What saving would write to a file, or why it can't be written. `None` if the project has no such file.
    pub fn file_bytes(&self, file: FileId) -> Option<Result<Cow<'_, [u8]>, String>> {
        Some(match file {
            FileId::Item(key) => self.entry(key)?.bytes(key),
            FileId::Asset(path) => self.asset(path)?.bytes().map(Cow::Borrowed).map_err(str::to_owned),
        })
    }
}
