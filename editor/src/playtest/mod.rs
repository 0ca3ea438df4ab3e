//! Playing the unsaved project inside the editor.

use undercroft_engine::content::{Key, Map};
use undercroft_engine::geometry::Cell;
use undercroft_engine::value::Id;

use crate::view::Cx;

/// What to play.
#[derive(Clone, Debug)]
pub enum Run {
    Title,
    Item(Key),
    Cell(Id<Map>, Cell),
}

/// The running game, if there is one.
#[derive(Default)]
pub struct Playtest {}

impl Playtest {
    pub fn start(&mut self, _run: Run, _cx: &mut Cx<'_>) {}

    /// Called every frame, after the browser and before the open tab takes the room that is left.
    pub fn show(&mut self, _ui: &mut egui::Ui, _cx: &mut Cx<'_>) {}
}

/// A button that plays a sound file, for forms.
pub fn sound_button(_ui: &mut egui::Ui, _cx: &mut Cx<'_>, _sound: undercroft_engine::value::SoundFile) {}
