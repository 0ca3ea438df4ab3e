//! The balance lab.

use undercroft_engine::content::Key;

use crate::view::View;

pub fn view(key: Key) -> Box<dyn View> {
    Box::new(crate::forms::FormView::new(key))
}

pub fn tables() -> Box<dyn View> {
    view(Key::game())
}

pub fn autoplay() -> Box<dyn View> {
    view(Key::game())
}

/// The entries of a number's context menu in any form.
pub fn number_menu(
    _ui: &mut egui::Ui,
    _cx: &mut crate::view::Cx<'_>,
    _address: &undercroft_engine::project::FieldAddress,
) {
}
