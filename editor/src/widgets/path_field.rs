//! The field of a file or a folder.

use std::path::{Path, PathBuf};

use egui::Ui;

use crate::job::Job;
use crate::theme::Icon;

/// What a [`PathField`] asks the system's file dialog for.
#[derive(Clone, Copy)]
pub enum Browse {
    Folder,
    /// A file that exists, with one of these endings, or with any if there are none.
    Open(&'static [&'static str]),
    Save,
}

/// A path that can be typed, dropped or browsed for. Some systems have no file dialog, so browsing is never the only way.
#[derive(Default)]
pub struct PathField {
    text: String,
    browsing: Option<Job<Option<PathBuf>>>,
    was_shown: bool,
}

impl PathField {
    pub fn new(path: &Path) -> Self {
        Self { text: path.display().to_string(), ..Self::default() }
    }

    /// The path, without the quotes that "Copy as path" adds, and with `~` as the home folder.
    pub fn path(&self) -> PathBuf {
        let text = self.text.trim().trim_matches('"');
        let home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        home.unwrap_or_else(|| text.into())
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// Shows the field under its label. At first, typing replaces its text.
    pub fn show(&mut self, ui: &mut Ui, label: &str, browse: Browse) -> egui::Response {
        let dropped = ui.input_mut(|input| input.raw.dropped_files.pop()).map(|file| file.path().to_owned());
        if let Some(path) = dropped.or_else(|| self.browsing.as_ref()?.take().flatten()) {
            self.text = path.display().to_string();
        }
        ui.add_space(2.0);
        let caption = ui.weak(label);
        let row = |ui: &mut Ui| {
            if super::button(ui, Icon::FolderOpen, "Browse…").clicked() {
                let start = self.path();
                self.browsing = Some(Job::spawn(ui.ctx(), move |_| ask(&start, browse)));
            }
            super::first_field(ui, &mut self.text, &mut self.was_shown).labelled_by(caption.id)
        };
        ui.horizontal(|ui| super::at_right(ui, row)).inner
    }
}

fn ask(start: &Path, browse: Browse) -> Option<PathBuf> {
    let folder = start.ancestors().find(|folder| folder.is_dir()).unwrap_or(Path::new("."));
    let dialog = rfd::FileDialog::new().set_directory(folder);
    match browse {
        Browse::Folder => dialog.pick_folder(),
        Browse::Open([]) => dialog.pick_file(),
        Browse::Open(endings) => dialog.add_filter(endings.join(", "), endings).pick_file(),
        Browse::Save => dialog.set_file_name(start.file_name().unwrap_or_default().to_string_lossy()).save_file(),
    }
}
