//! Maps as thumbnails joined by portals.

pub fn view() -> Box<dyn crate::view::View> {
    Box::new(crate::forms::FormView::new(undercroft_engine::content::Key::game()))
}
