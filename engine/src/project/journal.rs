//! Changing many files as one.
//!
//! New contents are first written to a staging folder. Then a plan that lists them is renamed into place, and from
//! that moment the save counts: whoever opens the project next finishes it. Without a plan, staged files are dropped.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use super::{FileId, PRIVATE_FOLDER, StoreError};
use crate::text;
use crate::walk::Walk;

const STAGING: &str = "saving";
const PLAN: &str = "plan.ron";

#[derive(Clone, Debug, PartialEq, Walk)]
struct Plan {
    /// The target of each staged file, which is named by its place in this list.
    write: Vec<String>,
    delete: Vec<String>,
}

/// A save in progress. It holds a lock, so that two programs never save at once.
pub(super) struct Journal {
    root: PathBuf,
    staging: PathBuf,
    plan: Plan,
    _lock: File,
}

impl Journal {
    /// Finishes or drops a save that was cut short.
    pub fn recover(root: &Path) -> Result<(), StoreError> {
        if root.join(PRIVATE_FOLDER).join(STAGING).join(PLAN).exists() { Self::begin(root).map(drop) } else { Ok(()) }
    }

    pub fn begin(root: &Path) -> Result<Self, StoreError> {
        let private = root.join(PRIVATE_FOLDER);
        let lock = lock(root).map_err(StoreError::at(&private))?;
        let journal =
            Self { root: root.to_owned(), staging: private.join(STAGING), plan: Plan::default(), _lock: lock };
        let unfinished = journal.staging.join(PLAN);
        if let Ok(plan) = fs::read_to_string(&unfinished) {
            journal.apply(&text::read(&plan).map_err(io::Error::other).map_err(StoreError::at(&unfinished))?)?;
        }
        let _ = fs::remove_dir_all(&journal.staging);
        fs::create_dir(&journal.staging).map_err(StoreError::at(&journal.staging))?;
        Ok(journal)
    }

    /// Plans to write a file, or with `None` to delete it. All that could fail later is tried now.
    pub fn stage(&mut self, path: &str, bytes: Option<&[u8]>) -> Result<(), StoreError> {
        let target = self.root.join(path);
        let staged = self.staging.join(self.plan.write.len().to_string());
        let prepare = || {
            let folder = self.folder_of(path)?;
            let permissions = target.metadata().ok().map(|metadata| metadata.permissions());
            if permissions.as_ref().is_some_and(fs::Permissions::readonly) || target.is_dir() {
                return Err(io::Error::other("the file is read-only, so nothing was saved"));
            }
            if folder.metadata()?.permissions().readonly() {
                return Err(io::Error::other("its folder is read-only, so nothing was saved"));
            }
            let Some(bytes) = bytes else { return Ok(()) };
            write_durably(&staged, bytes)?;
            permissions.map_or(Ok(()), |permissions| fs::set_permissions(&staged, permissions))
        };
        prepare().map_err(StoreError::at(&target))?;
        if bytes.is_some() { &mut self.plan.write } else { &mut self.plan.delete }.push(path.to_owned());
        Ok(())
    }

    /// Makes the folder of a project's file, and refuses a path or a link that leads anywhere else.
    fn folder_of(&self, path: &str) -> io::Result<PathBuf> {
        let outside = || io::Error::other("the path leads out of the project's folder");
        let leads_down = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
        FileId::from_path(path).filter(|_| leads_down).ok_or_else(outside)?;
        let folder = self.root.join(path).parent().ok_or_else(outside)?.to_owned();
        let existing = folder.ancestors().find(|folder| folder.exists()).ok_or_else(outside)?;
        existing.canonicalize()?.starts_with(&self.root).then_some(()).ok_or_else(outside)?;
        fs::create_dir_all(&folder).map(|()| folder)
    }

    pub fn commit(self) -> Result<(), StoreError> {
        // Replacing a single file is already atomic.
        if self.plan.write.len() + self.plan.delete.len() > 1 {
            let draft = self.staging.join("draft");
            write_durably(&draft, text::write_file(&self.plan).as_bytes())
                .and_then(|()| fs::rename(&draft, self.staging.join(PLAN)))
                .map_err(StoreError::at(&draft))?;
            sync_folder(&self.staging);
        }
        self.apply(&self.plan)
    }

    /// Carries out a plan. Doing so again after an interruption gives the same result.
    fn apply(&self, plan: &Plan) -> Result<(), StoreError> {
        let unless_done = |result: io::Result<()>| match result {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other,
        };
        let mut folders = std::collections::BTreeSet::new();
        // Deletions go first, and only while no write has happened, for where letter case is ignored the file that a
        // rename deletes may be the one that it writes.
        let has_begun_writing = !plan.write.is_empty() && !self.staging.join("0").exists();
        let deletions = plan.delete.iter().filter(|_| !has_begun_writing).map(|path| (None, path));
        for (number, path) in deletions.chain(plan.write.iter().enumerate().map(|(number, path)| (Some(number), path)))
        {
            let target = self.root.join(path);
            folders.insert(self.folder_of(path).map_err(StoreError::at(&target))?);
            let done = match number {
                Some(number) => fs::rename(self.staging.join(number.to_string()), &target),
                None => fs::remove_file(&target),
            };
            unless_done(done).map_err(StoreError::at(&target))?;
        }
        folders.iter().for_each(|folder| sync_folder(folder));
        unless_done(fs::remove_file(self.staging.join(PLAN))).map_err(StoreError::at(&self.staging))
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        if !self.staging.join(PLAN).exists() {
            let _ = fs::remove_dir_all(&self.staging);
        }
    }
}

fn lock(root: &Path) -> io::Result<File> {
    let lock = File::options().create(true).append(true).read(true).open(private_folder(root)?.join("lock"))?;
    lock.lock().map(|()| lock)
}

/// The folder of a project that git ignores. It is made if it is missing.
pub fn private_folder(root: &Path) -> io::Result<PathBuf> {
    let private = root.join(PRIVATE_FOLDER);
    fs::create_dir_all(&private)?;
    let ignore = private.join(".gitignore");
    if ignore.metadata().map_or(true, |metadata| metadata.len() == 0) {
        fs::write(&ignore, "*\n")?;
    }
    Ok(private)
}

fn write_durably(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_data()
}

/// Makes renames in a folder survive a power cut, where the system can; Windows can't open a folder as a file.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
