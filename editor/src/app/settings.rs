//! What the editor remembers between runs.

use std::path::{Path, PathBuf};

use undercroft_engine::text;
use undercroft_engine::value::Table;
use undercroft_engine::walk::Walk;

const FILE: &str = "editor.ron";
const MOST_RECENT: usize = 10;

#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Settings {
    pub light: bool,
    /// The size of the interface, in percent.
    #[walk(default = 100)]
    pub scale: u16,
    /// Projects, with the newest first.
    pub recent: Vec<Recent>,
    /// The window's size in points.
    pub window: Option<(u16, u16)>,
    #[walk(default = 210)]
    pub browser_width: u16,
    #[walk(default = 150)]
    pub drawer_height: u16,
    #[walk(default = 330)]
    pub inspector_width: u16,
}

/// A project, and how it was left.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Recent {
    pub folder: String,
    /// The items in its tabs, and whether each was the one shown.
    pub tabs: Table<String, bool>,
}

impl Settings {
    /// The settings under `home`. None of them is worth refusing to start for.
    pub fn load(home: &Path) -> Self {
        std::fs::read_to_string(home.join(FILE)).ok().and_then(|file| text::read(&file).ok()).unwrap_or_default()
    }

    pub fn save(&self, home: &Path) {
        let _ = std::fs::create_dir_all(home).and_then(|()| std::fs::write(home.join(FILE), text::write_file(self)));
    }

    /// The entry of a project, moved to the top of the list.
    pub fn remember(&mut self, folder: &Path) -> &mut Recent {
        let folder = folder.display().to_string();
        let known =
            self.recent.iter().position(|recent| recent.folder == folder).map(|index| self.recent.remove(index));
        self.recent.truncate(MOST_RECENT - 1);
        self.recent.insert_mut(0, known.unwrap_or(Recent { folder, ..Recent::default() }))
    }

    pub fn apply(&self, ctx: &egui::Context) {
        ctx.set_theme(if self.light { egui::Theme::Light } else { egui::Theme::Dark });
        ctx.set_zoom_factor(f32::from(self.scale.clamp(50, 300)) / 100.0);
    }
}

/// Where the editor keeps its settings and unsaved edits.
pub fn home() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "undercroft");
    folders.map_or_else(|| std::env::temp_dir().join("undercroft"), |folders| folders.data_local_dir().join("editor"))
}
