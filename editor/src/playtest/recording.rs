//! The dialogs that save a playtest's inputs, and open them again.

use std::path::{Path, PathBuf};

use undercroft_engine::play::Replay;
use undercroft_runtime::{read_replay, write_atomically};

use super::Run;
use crate::view::{Cx, Dialog};
use crate::widgets::{Browse, FileDialog, PathField};

fn usual_path(root: &Path, number: u32) -> PathBuf {
    root.join(format!("playtest-{number}.replay"))
}

/// `doubt` is why it may not play back as it was seen.
pub fn save_dialog(replay: Replay, doubt: Option<&'static str>, root: &Path) -> impl Dialog + use<> {
    let mut dialog =
        FileDialog::new("Save the recording", "Save", Browse::Save, move |path: &Path, cx: &mut Cx<'_>| {
            write_atomically(path, replay.write().as_bytes(), false)?;
            cx.status(format!("Saved the recording as {}.", path.display()));
            Ok(())
        });
    let free = (1..).map(|number| usual_path(root, number)).find(|path| !path.exists());
    (dialog.file, dialog.warning) = (PathField::new(&free.unwrap_or_default()), doubt);
    dialog.about = "Play it back here, or with undercroft-play or the shipped game and --replay FILE.";
    dialog
}

pub fn open_dialog(root: &Path) -> impl Dialog + use<> {
    let mut dialog = FileDialog::new("Open a recording", "Open", Browse::Open(&[]), |path: &Path, cx: &mut Cx<'_>| {
        cx.play(Run::Replay(read_replay(path)?.into()));
        Ok(())
    });
    dialog.file = PathField::new(&usual_path(root, 1));
    dialog
}
