//! Where a sprite's source is, said so that it holds on a colleague's machine and gives away no user's name.

use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};

use undercroft_engine::content::SpriteSource;
use undercroft_engine::project::{PRIVATE_FOLDER, fingerprint, private_folder};

/// The file that a sprite of the project in the folder `root` came from.
pub fn source_path(root: &Path, source: &SpriteSource) -> PathBuf {
    let (start, rest) = match (source.file.strip_prefix("~/"), home()) {
        (Some(rest), Some(home)) => (home, rest),
        _ => (root.to_owned(), &*source.file),
    };
    // Without `..`, since the path is compared with those of imports and of the watcher's events.
    Path::new(rest).components().fold(start, |mut path, part| {
        if part == Component::ParentDir {
            _ = path.pop()
        } else {
            path.push(part)
        }
        path
    })
}

/// The inverse of [`source_path`]. Both paths are [`real`].
pub fn spell(root: &Path, file: &Path) -> String {
    let at_home = home()
        .filter(|home| !root.starts_with(home))
        .and_then(|home| Some(("~/".to_owned(), file.strip_prefix(home).ok()?)));
    // A file that shares only the top of a drive with the project doesn't move with it.
    let mut above = root.ancestors().take_while(|folder| folder.parent().is_some()).enumerate();
    let nearby = || above.find_map(|(steps, folder)| Some(("../".repeat(steps), file.strip_prefix(folder).ok()?)));
    match at_home.or_else(nearby) {
        Some((start, rest)) => start + &rest.iter().map(OsStr::to_string_lossy).collect::<Vec<_>>().join("/"),
        None => file.display().to_string(),
    }
}

/// Notes that a file was imported into this copy of the project. If that can't be written, it is not followed.
pub fn claim(root: &Path, file: &Path) {
    _ = private_folder(root).and_then(|_| std::fs::write(claim_of(root, file), ""));
}

/// Whether changes to a source are imported unasked. On a colleague's machine, `~/hero.png` may be any picture.
pub fn is_followed(root: &Path, source: &SpriteSource) -> bool {
    let file = source_path(root, source);
    Path::new(&source.file).is_absolute() || file.starts_with(root) || claim_of(root, &real(&file)).exists()
}

fn claim_of(root: &Path, file: &Path) -> PathBuf {
    root.join(PRIVATE_FOLDER).join(format!("source-{:x}", fingerprint(file.as_os_str().as_encoded_bytes())))
}

/// A path from the top, with no link in it. One that leads nowhere stays as it is, for reading it to say so.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn home() -> Option<PathBuf> {
    std::env::home_dir().map(|home| real(&home))
}
