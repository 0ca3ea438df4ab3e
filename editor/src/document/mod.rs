//! An open project: its history, its folder, and the copies that outlive a crash.

mod history;
mod outside;
mod recovery;

use std::path::{Path, PathBuf};

pub use history::{BUDGET, History};
pub use outside::Watcher;
pub use recovery::{Recovered, Recovery};
use undercroft_engine::project::{FileId, Project, Store, StoreError, private_folder};

/// A project being edited. Panels change [`Self::project`] freely, and [`Self::commit`] finds out what they did.
pub struct Document {
    pub project: Project,
    store: Store,
    history: History,
    /// Files that were changed both here and outside, and wait for the designer to choose.
    conflicts: Vec<FileId>,
}

impl Document {
    pub fn new(store: Store) -> Self {
        let project = store.saved().clone();
        Self { history: History::new(project.clone()), project, store, conflicts: Vec::new() }
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    /// The project for editing, and the folder beside it.
    pub fn split(&mut self) -> (&mut Project, &Store) {
        (&mut self.project, &self.store)
    }

    /// Makes one undo step of all that changed since the last. An edit that passes a limit is taken back instead.
    pub fn commit(&mut self, name: Option<String>) -> Result<(), String> {
        let before = self.history.current();
        let over_limit = |file: FileId| file.key().and_then(|key| key.kind.over_limit(self.project.item(key)?));
        let refusal = before.changes(&self.project).find_map(over_limit);
        let is_change = refusal.is_none() && differing(before, &self.project).next().is_some();
        if is_change {
            self.history.push(self.project.clone(), name);
        } else {
            self.project = before.clone();
        }
        refusal.map_or(Ok(()), |limit| Err(format!("The edit was taken back: {limit}.")))
    }

    /// Goes to a place in the history, where 0 is the oldest state that it still has.
    pub fn travel(&mut self, position: usize) {
        self.project = self.history.travel(position).clone();
    }

    pub fn undo(&mut self) {
        self.travel(self.history.position().saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.travel(self.history.position() + 1);
    }

    /// The files that saving would change.
    pub fn unsaved(&self) -> impl Iterator<Item = FileId> {
        differing(self.store.saved(), &self.project)
    }

    /// Saves, and returns the number of files that changed.
    pub fn save(&mut self) -> Result<usize, String> {
        // Only undoing past an outside change, or deleting, replaces a file that failed to load.
        let saved = self.store.saved();
        for file in self
            .unsaved()
            .filter(|file| file.key().is_some_and(|key| saved.entry(key).is_some() && saved.item(key).is_none()))
        {
            keep(self.store.root(), saved, file)?;
        }
        match self.store.save(&self.project) {
            Err(error @ StoreError::ChangedOutside(_)) => {
                let mut fresh = self.store.clone();
                let changed = fresh.reload().map_err(|error| error.to_string())?;
                self.merge(fresh, &changed);
                Err(error.to_string())
            }
            saved => saved.map_err(|error| error.to_string()),
        }
    }

    /// Takes in files that were changed outside, as one undo step. `fresh` is this document's store, reloaded.
    pub fn merge(&mut self, fresh: Store, changed: &[FileId]) {
        let _ = self.commit(None);
        let unsaved: std::collections::HashSet<_> = self.unsaved().collect();
        for &file in changed {
            if !unsaved.contains(&file) {
                self.project.adopt(fresh.saved(), file);
            } else if !same(&self.project, fresh.saved(), file) && !self.conflicts.contains(&file) {
                self.conflicts.push(file);
            }
        }
        self.store = fresh;
        // Even a change to a comment alone is a step, or the next save would bring the old comment back.
        if !self.project.ptr_eq(self.history.current()) {
            self.history.push(self.project.clone(), Some("Changes made outside".into()));
        }
    }

    /// A file that was changed both here and outside.
    pub fn conflict(&self) -> Option<FileId> {
        self.conflicts.first().copied()
    }

    /// Settles [`Self::conflict`], and returns where the version that was not chosen is kept.
    pub fn resolve(&mut self, keep_mine: bool) -> Result<Option<PathBuf>, String> {
        let Some(file) = self.conflict() else { return Ok(None) };
        let kept = keep(self.store.root(), if keep_mine { self.store.saved() } else { &self.project }, file)?;
        self.conflicts.remove(0);
        if !keep_mine {
            self.project.adopt(self.store.saved(), file);
            self.commit(Some(format!("Take {file} from disk")))?;
        }
        Ok(kept)
    }
}

fn same(a: &Project, b: &Project, file: FileId) -> bool {
    match file {
        FileId::Item(key) => {
            a.item(key).zip(b.item(key)).is_some_and(|(a, b)| a.same(b)) || !(a.has(file) || b.has(file))
        }
        FileId::Asset(path) => a.asset(path).map(|file| file.bytes()) == b.asset(path).map(|file| file.bytes()),
    }
}

/// The files that say something different, which one that was edited and edited back does not.
fn differing<'a>(a: &'a Project, b: &'a Project) -> impl Iterator<Item = FileId> + 'a {
    a.changes(b).filter(move |&file| !same(a, b, file))
}

/// Copies a version of a file to where no save touches it.
fn keep(root: &Path, project: &Project, file: FileId) -> Result<Option<PathBuf>, String> {
    let Some(Ok(bytes)) = project.file_bytes(file) else { return Ok(None) };
    let kept = private_folder(root).map_err(|error| format!("{}: {error}", root.display()))?.join("kept");
    let path = (1..)
        .map(|number| kept.join(number.to_string()).join(file.to_string()))
        .find(|path| !path.exists())
        .unwrap_or(kept);
    let written = path.parent().map_or(Ok(()), std::fs::create_dir_all).and_then(|()| std::fs::write(&path, bytes));
    written.map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(Some(path))
}

/// Whether saving would change a file.
pub fn is_unsaved(project: &Project, saved: &Project, file: FileId) -> bool {
    let is_untouched = file.key().is_some_and(|key| project.entry(key) == saved.entry(key));
    !is_untouched && !same(project, saved, file)
}
