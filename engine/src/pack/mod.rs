//! The content of a shipped game: what it uses of a project, as one run of bytes.

mod atlas;
mod file;
mod used;

use std::io::{Read, Seek};

pub use file::{PackError, without_pack};
use rayon::prelude::*;

use crate::play::content_hash;
use crate::project::{FileId, Project};
use crate::text::write_file;
use crate::value::AssetKind;

/// A project made ready for players. The same project always gives the same bytes.
pub struct Pack {
    /// Stands alone, or follows the runtime in one file.
    pub bytes: Vec<u8>,
    /// Each file that went in, with the bytes that it takes.
    pub files: Vec<(FileId, usize)>,
    /// The project's files that the game never reaches.
    pub left_out: Vec<FileId>,
}

impl Pack {
    /// Packs a project that has passed its checks.
    pub fn new(project: &Project) -> Result<Self, String> {
        let mut game = used::for_players(project);
        let left_out = project.files().filter(|&file| !game.has(file)).collect();
        atlas::gather(&mut game)?;
        let store = |file| match clean_bytes(&game, file) {
            Ok(bytes) => Ok((file, file::stored(file, &bytes))),
            Err(cause) => Err(format!("{file}: {cause}")),
        };
        let files: Vec<_> = used::files(&game).into_par_iter().map(store).collect::<Result<_, _>>()?;
        Ok(Self {
            bytes: file::write(&content_hash(project), &files),
            files: files.iter().map(|(file, bytes)| (*file, bytes.len())).collect(),
            left_out,
        })
    }
}

/// Items and pictures are written afresh from their values, which leaves their comments and metadata behind.
fn clean_bytes(project: &Project, file: FileId) -> Result<Vec<u8>, String> {
    match file {
        FileId::Item(key) => Ok(write_file(project.require(key)?).into_bytes()),
        FileId::Asset(path) => {
            let asset = project.asset(path).ok_or("there is no such file")?;
            match AssetKind::of(&path) {
                Some(AssetKind::Image) => asset.picture()?.to_small_png(),
                _ => Ok(asset.bytes()?.to_vec()),
            }
        }
    }
}

/// The game in the pack at the end of `source`, and the content hash of the project that it was made from.
pub fn unpack(source: impl Read + Seek) -> Result<(Project, String), PackError> {
    file::read(source).map(|(hash, files)| (Project::from_files(files), hash))
}
