//! Turning a project into something that players can open.

/// Opens the Ship dialog.
pub fn open_dialog(_cx: &mut crate::view::Cx<'_>) {}
