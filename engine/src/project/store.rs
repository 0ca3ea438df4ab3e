//! A project's folder: loading it, saving to it, and noticing what others did to it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::journal::Journal;
use super::load::check_size;
use super::{FileId, Project};
use crate::content::{Key, Kind};

/// The folder in a project that holds what is no part of the game, such as a save in progress.
pub const PRIVATE_FOLDER: &str = ".undercroft";

/// Why a project could not be opened or saved.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}: not an Undercroft project, as it has no game.ron", .0.display())]
    NotAProject(PathBuf),
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{file} can't be saved: {cause}")]
    Unsavable { file: FileId, cause: String },
    #[error("{0} was changed by another program, so nothing was saved")]
    ChangedOutside(FileId),
}

impl StoreError {
    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { path: path.to_owned(), cause }
    }
}

/// A file as it was last read or written.
#[derive(Clone, Debug)]
struct OnDisk {
    /// From the project's folder, as it is really spelled.
    path: String,
    /// `None` if it could not be read.
    hash: Option<u128>,
}

/// A project's folder, and what is known to be in it.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
    saved: Project,
    files: BTreeMap<FileId, OnDisk>,
}

impl Store {
    /// Loads the project in a folder, or the one that a `game.ron` belongs to. A save that was cut short is finished.
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let mut root = path.canonicalize().map_err(StoreError::at(path))?;
        if root.is_file() {
            root.pop();
        }
        Journal::recover(&root)?;
        let mut store = Self { root, saved: Project::default(), files: BTreeMap::new() };
        store.reload()?;
        if store.saved.entry(Key::game()).is_none() {
            return Err(StoreError::NotAProject(path.to_owned()));
        }
        Ok(store)
    }

    /// Writes a project into a folder that is new or empty.
    pub fn create(path: &Path, project: &Project) -> Result<Self, StoreError> {
        std::fs::create_dir_all(path).map_err(StoreError::at(path))?;
        let mut names = std::fs::read_dir(path).map_err(StoreError::at(path))?.flatten();
        if names.any(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
            return Err(StoreError::at(path)(io::Error::other("the folder is not empty")));
        }
        let root = path.canonicalize().map_err(StoreError::at(path))?;
        let mut store = Self { root, saved: Project::default(), files: BTreeMap::new() };
        store.save(project)?;
        Ok(store)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The project as it was last loaded or saved.
    pub fn saved(&self) -> &Project {
        &self.saved
    }

    /// Reads the folder again, and returns the files that now differ in [`Self::saved`].
    pub fn reload(&mut self) -> Result<Vec<FileId>, StoreError> {
        let mut found = BTreeMap::new();
        self.list("", &mut found)?;
        let read = |(file, paths): (FileId, Vec<String>)| {
            let bytes = match &paths[..] {
                [path] => self.read(path),
                _ => Err(format!("{} name the same item", paths.join(" and "))),
            };
            let disk = OnDisk {
                hash: bytes.as_deref().ok().map(fingerprint),
                path: paths.into_iter().next().unwrap_or_default(),
            };
            let is_new = self.files.get(&file).is_none_or(|known| known.hash != disk.hash);
            ((file, disk), is_new.then_some((file, bytes)))
        };
        let (files, fresh): (BTreeMap<_, _>, Vec<_>) = found.into_par_iter().map(read).unzip();
        let fresh = Project::from_files(fresh.into_iter().flatten().collect());
        let gone = self.files.keys().copied().filter(|file| !files.contains_key(file));
        let changed: Vec<_> = fresh.files().chain(gone).collect();
        if self.files.is_empty() {
            self.saved = fresh;
        } else {
            changed.iter().for_each(|&file| self.saved.adopt(&fresh, file));
        }
        self.files = files;
        Ok(changed)
    }

    fn list(&self, folder: &str, found: &mut BTreeMap<FileId, Vec<String>>) -> Result<(), StoreError> {
        let place = self.root.join(folder);
        for entry in std::fs::read_dir(&place).map_err(StoreError::at(&place))? {
            let entry = entry.map_err(StoreError::at(&place))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = format!("{folder}{name}");
            let is_ours = !folder.is_empty() || name == "assets" || Kind::from_folder(&name).is_some();
            // A linked folder is followed only at the top, where it can't lead in a circle.
            let is_folder = if folder.is_empty() {
                entry.path().is_dir()
            } else {
                entry.file_type().is_ok_and(|kind| kind.is_dir())
            };
            if is_folder && is_ours && !name.starts_with('.') {
                self.list(&format!("{path}/"), found)?;
            } else if let Some(file) = FileId::from_path(&path) {
                found.entry(file).or_default().push(path);
            }
        }
        Ok(())
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let place = self.root.join(path).canonicalize().map_err(|error| error.to_string())?;
        if !place.starts_with(&self.root) {
            return Err("it is a link that leads out of the project's folder".into());
        }
        read_file(&place)
    }

    /// Writes the files that differ from what is on disk: all of them, or none. Returns how many that was.
    pub fn save(&mut self, project: &Project) -> Result<usize, StoreError> {
        let changed: Vec<_> = self.saved.changes(project).collect();
        let prepare = |&file: &FileId| {
            let bytes = project.file_bytes(file).transpose().map_err(|cause| StoreError::Unsavable { file, cause })?;
            let (hash, known) = (bytes.as_deref().map(fingerprint), self.files.get(&file));
            let path = known.map_or_else(|| file.to_string(), |known| known.path.clone());
            let differs = known.map(|known| known.hash) != hash.map(Some);
            Ok(differs.then_some((file, OnDisk { path, hash }, bytes)))
        };
        let writes: Vec<_> =
            changed.par_iter().filter_map(|file| prepare(file).transpose()).collect::<Result<_, StoreError>>()?;
        if !writes.is_empty() {
            let mut journal = Journal::begin(&self.root)?;
            let hash_now = |path: &str| self.read(path).as_deref().ok().map(fingerprint);
            // Where letter case is ignored, a file that is renamed only in case seems to be in its own way.
            let leaving: Vec<_> =
                writes.iter().filter(|write| write.2.is_none()).map(|write| write.1.path.to_lowercase()).collect();
            for (file, disk, bytes) in &writes {
                let (known, now) = (self.files.get(file).and_then(|known| known.hash), hash_now(&disk.path));
                if now.is_some() && now != known && (known.is_some() || !leaving.contains(&disk.path.to_lowercase())) {
                    return Err(StoreError::ChangedOutside(*file));
                }
                journal.stage(&disk.path, bytes.as_deref())?;
            }
            journal.commit()?;
        }
        let count = writes.len();
        for (file, disk, bytes) in writes {
            match bytes {
                Some(_) => self.files.insert(file, disk),
                None => self.files.remove(&file),
            };
        }
        self.saved = project.clone();
        Ok(count)
    }
}

/// A hash of some bytes that is the same on every machine and in every version.
pub fn fingerprint(bytes: &[u8]) -> u128 {
    xxhash_rust::xxh3::xxh3_128(bytes)
}

/// Reads a file, refusing one past the size limit before taking memory for it. The error doesn't name the file.
pub fn read_file(place: &Path) -> Result<Vec<u8>, String> {
    let metadata = place.metadata().map_err(|error| error.to_string())?;
    if !metadata.is_file() {
        return Err("it is not an ordinary file".into());
    }
    check_size(metadata.len())?;
    std::fs::read(place).map_err(|error| error.to_string())
}
