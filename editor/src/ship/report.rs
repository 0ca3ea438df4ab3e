//! What went into a shipped game.

use std::fmt;
use std::path::PathBuf;

use undercroft_engine::pack::Pack;
use undercroft_engine::project::FileId;
use undercroft_engine::value::AssetKind;

/// What was written, and what it is made of.
#[derive(Clone, Debug)]
pub struct Report {
    /// The executable, or the folder and the zip, each with its size in bytes.
    pub written: Vec<(PathBuf, usize)>,
    /// What takes the room, such as `12 pictures`, with its size in bytes.
    pub parts: Vec<(String, usize)>,
    /// The project's files that the game never reaches.
    pub left_out: Vec<FileId>,
}

impl Report {
    pub(super) fn new(pack: &Pack, runtime: usize) -> Self {
        let noun = |file| match file {
            FileId::Item(_) => "content file",
            FileId::Asset(path) => AssetKind::of(&path).map_or("file", AssetKind::noun),
        };
        let mut files: Vec<_> = pack.files.iter().map(|&(file, bytes)| (noun(file), bytes)).collect();
        files.sort_unstable();
        let sorts = files
            .chunk_by(|a, b| a.0 == b.0)
            .map(|sort| (crate::widgets::count(sort.len(), sort[0].0), sort.iter().map(|(_, bytes)| bytes).sum()));
        let parts = std::iter::once(("the runtime".to_owned(), runtime)).chain(sorts).collect();
        Self { written: Vec::new(), parts, left_out: pack.left_out.clone() }
    }
}

pub(super) fn size(bytes: usize) -> String {
    indicatif::DecimalBytes(bytes as u64).to_string()
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (path, bytes) in &self.written {
            writeln!(out, "Wrote {} ({})", path.display(), size(*bytes))?;
        }
        for (part, bytes) in &self.parts {
            writeln!(out, "{:>12}  {part}", size(*bytes))?;
        }
        if !self.left_out.is_empty() {
            writeln!(out, "Left out, as the game doesn't use them:")?;
        }
        self.left_out.iter().try_for_each(|file| writeln!(out, "  {file}"))
    }
}
