//! The dialogs that save a playtest's inputs, and open them again.

use std::path::Path;

use egui::Ui;
use undercroft_engine::play::Replay;
use undercroft_runtime::{read_replay, write_atomically};

use super::Run;
use crate::theme::colors;
use crate::view::{Cx, Dialog};
use crate::widgets::{Browse, PathField, confirm, error_line};

const ENDING: &str = "replay";

pub(super) struct SaveRecording {
    replay: Replay,
    /// Why it may not play back as it was seen.
    doubt: Option<&'static str>,
    file: PathField,
    error: Option<String>,
}

impl SaveRecording {
    pub fn new(replay: Replay, doubt: Option<&'static str>, root: &Path) -> Self {
        let free = (1..).map(|number| root.join(format!("playtest-{number}.{ENDING}"))).find(|path| !path.exists());
        Self { replay, doubt, file: PathField::new(&free.unwrap_or_default()), error: None }
    }
}

impl Dialog for SaveRecording {
    fn title(&self) -> String {
        "Save the recording".into()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.weak("Play it back here, or with undercroft-play or the shipped game and --replay FILE.");
        self.file.show(ui, "Recording", Browse::Save);
        if let Some(doubt) = self.doubt {
            ui.colored_label(colors(ui).warning, doubt);
        }
        self.error.iter().for_each(|error| error_line(ui, error));
        let path = self.file.path();
        if confirm(ui, if path.is_file() { "Replace" } else { "Save" }, !self.file.is_empty()) {
            self.error = write_atomically(&path, self.replay.write().as_bytes(), false).err();
            if self.error.is_none() {
                cx.status(format!("Saved the recording as {}.", path.display()));
                ui.close();
            }
        }
    }
}

pub(super) struct OpenRecording {
    file: PathField,
    error: Option<String>,
}

impl OpenRecording {
    pub fn new(root: &Path) -> Self {
        Self { file: PathField::new(&root.join(format!("playtest-1.{ENDING}"))), error: None }
    }
}

impl Dialog for OpenRecording {
    fn title(&self) -> String {
        "Open a recording".into()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.file.show(ui, "Recording", Browse::Open(&[]));
        self.error.iter().for_each(|error| error_line(ui, error));
        if confirm(ui, "Open", !self.file.is_empty()) {
            match read_replay(&self.file.path()) {
                Ok(replay) => {
                    cx.play(Run::Replay(replay.into()));
                    ui.close();
                }
                Err(error) => self.error = Some(error),
            }
        }
    }
}
