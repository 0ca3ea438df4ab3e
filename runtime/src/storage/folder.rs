//! Saved games and settings as files in the user's data folder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use undercroft_engine::play::Replay;
use undercroft_engine::project::read_file;

/// Where one game keeps its texts between runs.
pub struct Storage {
    folder: Option<PathBuf>,
}

impl Storage {
    /// The place for the game of this name.
    pub fn of(name: &str) -> Self {
        Self { folder: directories::BaseDirs::new().map(|user| user.data_dir().join("undercroft-games").join(name)) }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { folder: Some(folder) }
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<String>, String> {
        let path = self.folder.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists());
        path.map(|path| read_text(&path).map_err(|cause| format!("{}: {cause}", path.display()))).transpose()
    }

    pub(crate) fn write(&self, name: &str, text: &str) -> Result<(), String> {
        let folder = self.folder.as_ref().ok_or("this user has no data folder")?;
        std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        write_atomically(&folder.join(name), text.as_bytes(), false)
    }
}

fn read_text(path: &Path) -> Result<String, String> {
    String::from_utf8(read_file(path)?).map_err(|_| "the file is not UTF-8 text".into())
}

/// Reads a recording. The error names the file.
pub fn read_replay(path: &Path) -> Result<Replay, String> {
    read_text(path).and_then(|text| Replay::read(&text)).map_err(|cause| format!("{}: {cause}", path.display()))
}

/// Replaces a file wholly or not at all, even if the power fails. The error names the file.
pub fn write_atomically(path: &Path, bytes: &[u8], is_program: bool) -> Result<(), String> {
    let write = || {
        // Renaming over a device or a pipe would replace it.
        if path.metadata().is_ok_and(|there| !there.is_file()) {
            return std::fs::write(path, bytes);
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = tempfile::Builder::new().make_in(folder, |draft| create(draft, is_program))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|failed| failed.error)
    };
    write().map_err(|error| format!("{}: {error}", path.display()))
}

fn create(path: &Path, is_program: bool) -> io::Result<std::fs::File> {
    let mut options = std::fs::File::options();
    cfg_select! {
        unix => {
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, if is_program { 0o777 } else { 0o666 });
        }
        _ => {
            let _ = is_program;
        }
    }
    options.write(true).create_new(true).open(path)
}
