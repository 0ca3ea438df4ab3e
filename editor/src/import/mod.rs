//! Bringing in what other tools made.
//!
//! Files are first read into a [`Draft`], which knows nothing of formats. Finishing it with the designer's [`Options`]
//! gives a new project, so a failed import changes nothing, and the dialog can show each option's result at once.

mod collision;
mod dialog;
mod draft;
mod files;
mod finish;
mod ldtk;
mod names;
mod notes;
mod options;
mod options_form;
mod outline;
mod picture;
mod roles;
mod scenery;
pub mod sprite;
mod tiled;

use std::path::Path;

pub use dialog::{dropped, open_dialog};
pub(crate) use dialog::{show_losses, working};
pub use draft::Draft;
pub(crate) use notes::Notes;
pub use options::{Becomes, LayerChoice, Options, PictureOptions};
pub(crate) use options::{names_collision, names_overhead};
use undercroft_engine::content::Key;
use undercroft_engine::project::Project;

/// The endings of the files that can be imported.
pub const EXTENSIONS: [&str; 15] =
    ["tmx", "tmj", "tsx", "tsj", "xml", "world", "ldtk", "json", "png", "bmp", "gif", "jpg", "jpeg", "aseprite", "ase"];

/// What an import made or brought up to date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub created: Vec<Key>,
    pub warnings: Vec<String>,
}

/// Imports a map, a tileset, an animation or a picture into the project in the folder `root`. On failure it is untouched.
pub fn import(project: &mut Project, root: &Path, path: &Path, options: &Options) -> Result<Imported, String> {
    let mut draft = Draft::new(project, root);
    draft.read(path)?;
    let (finished, imported) = draft.finish(options)?;
    *project = finished;
    Ok(imported)
}
