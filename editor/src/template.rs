//! Starting a project from a template.

use std::path::Path;

use undercroft_content::Template;
use undercroft_engine::project::{FileId, Project, Store, StoreError};

/// The template's project.
pub fn load(template: &'static Template) -> Project {
    let file = |(path, bytes): (String, &[u8])| Some((FileId::from_path(&path)?, Ok(bytes.to_vec())));
    Project::from_files(template.files().into_iter().filter_map(file).collect())
}

/// Writes the template into a folder that is new or empty.
pub fn create(folder: &Path, template: &'static Template) -> Result<Store, StoreError> {
    Store::create(folder, &load(template))
}
