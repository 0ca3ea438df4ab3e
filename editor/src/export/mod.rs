//! Writing maps for other tools.

/// Opens the dialog that exports a map for Tiled.
pub fn open_dialog(_cx: &mut crate::view::Cx<'_>, _map: undercroft_engine::value::Id<undercroft_engine::content::Map>) {
}
