//! Translating the game's text.

use undercroft_engine::content::Key;

use crate::view::View;

pub fn view(key: Key) -> Box<dyn View> {
    Box::new(crate::forms::FormView::new(key))
}
