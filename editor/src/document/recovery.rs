//! Unsaved edits, kept apart from the project so that they outlive a crash.
//!
//! Each open editor has a folder of its own, with a lock that dies with the process. A folder whose lock is free
//! belongs to an editor that never closed.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use undercroft_engine::project::{FileId, Project};

use super::Document;
use crate::job::Job;

const INTERVAL: Duration = Duration::from_secs(2);
const EDITS: &str = "edits.zip";
const LOCK: &str = "lock";
/// Before the path of a file that was deleted.
const DELETED: &str = "deleted/";

/// Keeps one editor's unsaved edits.
pub struct Recovery {
    folder: PathBuf,
    /// The edited and the saved project that the copy on disk was made from.
    kept: (Project, Project),
    last_write: Option<Instant>,
    writing: Option<Job<io::Result<()>>>,
    lock: Option<File>,
}

impl Recovery {
    /// Starts keeping the document's edits under `home`.
    pub fn new(home: &Path, document: &Document) -> io::Result<Self> {
        let parent = folder_for(home, document.store().root());
        std::fs::create_dir_all(&parent)?;
        let folder = tempfile::Builder::new().prefix("editor-").tempdir_in(parent)?.keep();
        let lock = File::create(folder.join(LOCK))?;
        lock.lock()?;
        let saved = document.store().saved();
        Ok(Self { folder, kept: (saved.clone(), saved.clone()), last_write: None, writing: None, lock: Some(lock) })
    }

    /// Call every frame. Writes the edits off the UI thread, at most once in [`INTERVAL`].
    pub fn poll(&mut self, ctx: &egui::Context, document: &Document) -> io::Result<()> {
        self.writing.take_if(|job| job.is_finished()).and_then(|job| job.take()).transpose()?;
        let (project, saved) = (&document.project, document.store().saved());
        if self.writing.is_some() || (self.kept.0.ptr_eq(project) && self.kept.1.ptr_eq(saved)) {
            return Ok(());
        }
        let files: Vec<_> = document.unsaved().collect();
        match self.last_write.and_then(|last| INTERVAL.checked_sub(last.elapsed())).filter(|_| !files.is_empty()) {
            Some(wait) => ctx.request_repaint_after(wait),
            None => {
                (self.kept, self.last_write) = ((project.clone(), saved.clone()), Some(Instant::now()));
                let (folder, project) = (self.folder.clone(), project.clone());
                self.writing = Some(Job::spawn(ctx, move |_| write(&folder, &project, &files)));
            }
        }
        Ok(())
    }

    /// Ends the keeping, because the edits were saved or dropped on purpose.
    pub fn finish(mut self) {
        while self.writing.as_ref().is_some_and(|job| !job.is_finished()) {
            std::thread::sleep(Duration::from_millis(5));
        }
        self.lock = None;
        let _ = std::fs::remove_dir_all(&self.folder);
    }
}

fn folder_for(home: &Path, root: &Path) -> PathBuf {
    let name = root.file_name().unwrap_or_default().to_string_lossy();
    let hash = undercroft_engine::project::fingerprint(root.as_os_str().as_encoded_bytes());
    home.join("recovery").join(format!("{}-{:016x}", undercroft_engine::content::Key::make_id(&name), hash as u64))
}

fn write(folder: &Path, project: &Project, files: &[FileId]) -> io::Result<()> {
    let mut archive = zip::ZipWriter::new(tempfile::NamedTempFile::new_in(folder)?);
    let options = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for &file in files {
        match project.file_bytes(file) {
            Some(bytes) => {
                archive.start_file(file.to_string(), options)?;
                archive.write_all(&bytes.map_err(|cause| io::Error::other(format!("{file}: {cause}")))?)?;
            }
            None => archive.start_file(format!("{DELETED}{file}"), options)?,
        }
    }
    let written = archive.finish()?;
    written.as_file().sync_data()?;
    written.persist(folder.join(EDITS))?;
    Ok(())
}

/// The unsaved edits of an editor that never closed.
pub struct Recovered {
    folder: PathBuf,
    edits: Project,
    /// The files that were changed, added or deleted.
    pub files: Vec<FileId>,
}

impl Recovered {
    /// Looks under `home` for edits to the document's project that it doesn't have.
    pub fn find(home: &Path, document: &Document) -> Option<Self> {
        let folders =
            std::fs::read_dir(folder_for(home, document.store().root())).ok()?.flatten().map(|entry| entry.path());
        let mut abandoned =
            folders.filter(|folder| File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()));
        abandoned.find_map(|folder| {
            let mut found = Self { folder, edits: Project::default(), files: Vec::new() };
            if found.folder.join(EDITS).exists() {
                found.read().ok()?;
            }
            found.files.retain(|&file| !super::same(&found.edits, &document.project, file));
            if found.files.is_empty() {
                found.discard();
                return None;
            }
            Some(found)
        })
    }

    fn read(&mut self) -> io::Result<()> {
        let mut archive = zip::ZipArchive::new(File::open(self.folder.join(EDITS))?)?;
        let mut contents = Vec::new();
        for index in 0..archive.len() {
            let (mut entry, mut bytes) = (archive.by_index(index)?, Vec::new());
            entry.read_to_end(&mut bytes)?;
            let name = String::from_utf8_lossy(entry.name_raw());
            let deleted = name.strip_prefix(DELETED);
            let Some(file) = FileId::from_path(deleted.unwrap_or(&name)) else { continue };
            self.files.push(file);
            contents.extend(deleted.is_none().then_some((file, Ok(bytes))));
        }
        self.edits = Project::from_files(contents);
        Ok(())
    }

    /// Applies the edits as one undo step. They stay kept, now by `keeper`.
    pub fn restore(self, document: &mut Document, keeper: Option<&Recovery>) -> Result<(), String> {
        self.files.iter().for_each(|&file| document.project.adopt(&self.edits, file));
        document.commit(Some("Recover unsaved work".into()))?;
        if keeper.is_some_and(|keeper| std::fs::rename(self.folder.join(EDITS), keeper.folder.join(EDITS)).is_ok()) {
            self.discard();
        }
        Ok(())
    }

    pub fn discard(self) {
        let _ = std::fs::remove_dir_all(self.folder);
    }
}
