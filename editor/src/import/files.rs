//! Finding and reading the files that another file names.

use std::fmt::Display;
use std::path::{Component, Path, PathBuf};

use serde::de::DeserializeOwned;
use undercroft_engine::limits::NESTING;
use undercroft_engine::project::read_file;

/// Puts a file's name before the cause of an error.
pub fn in_file<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |cause| format!("{}: {cause}", path.display())
}

/// A file's text, without its byte order mark.
pub fn read_text(path: &Path) -> Result<String, String> {
    let mut text = String::from_utf8(read_file(path)?).map_err(|_| "it is not UTF-8 text")?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.trim().is_empty() { Err("it is empty".into()) } else { Ok(text) }
}

pub fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string().replace("recursion limit exceeded", &too_deep()))
}

pub fn too_deep() -> String {
    format!("a file has at most {NESTING} levels of nesting")
}

/// A file's name without its ending.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// The file that `from` names. One written on Windows may use backslashes and any letter case.
pub fn beside(from: &Path, reference: &str) -> PathBuf {
    let (folder, reference) = (from.parent().unwrap_or(Path::new("")), reference.replace('\\', "/"));
    let exact = folder.join(&reference);
    let in_any_case = || Path::new(&reference).components().try_fold(folder.to_owned(), step_in_any_case);
    if exact.exists() { exact } else { in_any_case().unwrap_or(exact) }
}

fn step_in_any_case(folder: PathBuf, part: Component<'_>) -> Option<PathBuf> {
    let (exact, wanted) = (folder.join(part), part.as_os_str().to_string_lossy().to_lowercase());
    if exact.exists() {
        return Some(exact);
    }
    let names = Path::new(".").join(&folder).read_dir().ok()?.flatten().map(|entry| entry.file_name());
    names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min().map(|name| folder.join(name))
}
