//! What the tests and the benchmarks share.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod command_line;
mod session;

use std::io::Write;
use std::path::{Path, PathBuf};

pub use command_line::{Said, binary, undercroft};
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
