//! The pieces that panels are made of.

mod buttons;
mod cached;
pub mod charts;
mod dialogs;
mod gallery;
mod labels;
mod namer;
mod panels;
mod path_field;
mod picker;
mod pictures;
mod thumbnails;
mod words;

pub use buttons::{button, caption, icon_button, icon_button_if, icon_toggle, main_button, swatch, tab, tabs};
pub use cached::Cached;
pub use dialogs::{
    FAILED, FileDialog, cancel_button, close_button, confirm, dialog_buttons, failure, first_field, modal, some_files,
};
pub(crate) use gallery::{gallery, gallery_tile, item_button, open_picker, popup};
pub use labels::{
    advice, empty_state, error_line, labelled_number, no_items_yet, note, one_line, section, warning_line,
};
pub use namer::{Namer, free_name};
pub use panels::{
    at_right, card, fixed_inspector, folding, inspector, inspector_width, page, scrolling, tabbed_inspector,
};
pub use path_field::{Browse, PathField};
pub(crate) use picker::width_before;
pub use picker::{dropdown, pick_item, pick_look, pick_name, pick_value};
pub use pictures::{
    CRISP, color_image, color32, even_zoom, filling, fitted, paint_fitted, paint_picture, paint_texture, paint_tinted,
    size_vec,
};
pub use thumbnails::{Subject, Thumbnails};
pub use words::{count, label_of, percent, sentence};
