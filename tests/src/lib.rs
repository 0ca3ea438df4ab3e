//! What the tests and the benchmarks share.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod command_line;
mod mutate;
mod session;

use std::io::Write;
use std::path::{Path, PathBuf};

pub use command_line::{Said, binary, undercroft};
pub use mutate::{any, damage, mutate, mutate_project};
pub use session::Session;
use undercroft_engine::project::{FileId, Project, Store};

/// The folder that an environment variable such as `UNDERCROFT_CORPUS` names. Without it, says so and gives `None`.
pub fn outside(variable: &str) -> Option<PathBuf> {
    let folder = std::env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_dir());
    if folder.is_none() {
        // Straight to the stream, which the test runner doesn't capture.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        let _ = writeln!(std::io::stderr(), "SKIPPED {test}: {variable} names no folder");
    }
    folder
}

/// One of the projects under `content/`.
pub fn template(name: &str) -> Project {
    Store::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../content").join(name)).unwrap().saved().clone()
}

/// `project` with these files added or replaced. Each must load.
pub fn with_files(mut project: Project, files: &[(&str, &str)]) -> Project {
    let read = |&(path, text): &(&str, &str)| (FileId::from_path(path).unwrap(), Ok(text.as_bytes().to_vec()));
    let added = Project::from_files(files.iter().map(read).collect());
    for (key, _) in added.entries() {
        added.require(key).unwrap();
        project.adopt(&added, FileId::Item(key));
    }
    project
}

/// The names of the projects under `content/`.
pub const TEMPLATES: [&str; 3] = ["blank", "classic", "sample"];

/// Every file under a folder with its bytes, leaving out hidden folders.
pub fn files_in(folder: &Path) -> std::collections::BTreeMap<PathBuf, Vec<u8>> {
    let (mut files, mut folders) = (std::collections::BTreeMap::new(), vec![folder.to_owned()]);
    while let Some(next) = folders.pop() {
        for path in std::fs::read_dir(next).unwrap().map(|entry| entry.unwrap().path()) {
            if !path.is_dir() {
                files.insert(path.strip_prefix(folder).unwrap().to_owned(), std::fs::read(&path).unwrap());
            } else if !path.file_name().unwrap().as_encoded_bytes().starts_with(b".") {
                folders.push(path);
            }
        }
    }
    files
}

/// A project saved in a temporary folder.
pub fn on_disk(project: &Project) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    Store::create(folder.path(), project).unwrap();
    folder
}

/// How many times a long-running test should repeat: `UNDERCROFT_REPEATS` if that is set, or else `usual`.
pub fn repeats(usual: u64) -> u64 {
    std::env::var("UNDERCROFT_REPEATS").map_or(usual, |repeats| repeats.parse().unwrap())
}
