//! The compositor: everything that a player sees is drawn here, on the CPU, into one [`Picture`].

mod blit;
mod column;
mod font;
mod picture;
mod shapes;
mod sheet;
mod ui;

pub use blit::Style;
pub use column::Column;
pub use font::Letters;
pub use picture::Picture;
pub use sheet::{Pose, Sheet};
pub use ui::{Align, Ui};
