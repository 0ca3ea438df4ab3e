//! Bringing in what other tools made.

pub mod sprite;

/// Opens the Import dialog.
pub fn open_dialog(_cx: &mut crate::view::Cx<'_>) {}

/// Imports files that were dropped on the window.
pub fn dropped(_cx: &mut crate::view::Cx<'_>, _paths: Vec<std::path::PathBuf>) {}
