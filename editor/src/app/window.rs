//! The editor in a window of the system's.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use undercroft_engine::content::Key;
use undercroft_engine::project::{Store, StoreError};

use super::{Editor, Settings, settings};
use crate::theme;

/// For how many seconds a new window is still being told that it is on screen, has the focus and lies under the pointer.
const OPENING: f64 = 0.5;
/// One pass that takes in what is new, and the two in which egui lets that settle.
const OPENING_PASSES: NonZeroUsize = NonZeroUsize::new(3).unwrap();

/// Opens the editor's window, and returns when it is closed.
pub fn run(project: Option<PathBuf>, item: Option<Key>) -> Result<(), String> {
    if let Some(path) = &project {
        path.metadata()
            .map_err(|error| format!("{}: {error}; `undercroft --help` lists the commands", path.display()))?;
    }
    let loading = project.map(|path| std::thread::spawn(move || open_beside_window(&path)));
    let home = settings::home();
    let options = options(&Settings::load(&home));
    let create = |creation: &eframe::CreationContext<'_>| {
        creation.egui_ctx.options_mut(|options| options.max_passes = OPENING_PASSES);
        let mut editor = Editor::new(&creation.egui_ctx, home);
        if let Some(Ok(opened)) = loading.map(|thread| thread.join()) {
            editor.enter(opened);
            editor.workspace.iter_mut().zip(item).for_each(|(workspace, key)| workspace.open(key.into()));
        }
        Ok(Box::new(Window { editor, is_hidden: true }) as Box<dyn eframe::App>)
    };
    eframe::run_native("Undercroft", options, Box::new(create)).map_err(|error| {
        format!("the editor's window can't be opened: {error}\nWithout a display, use the commands that `undercroft --help` lists.")
    })
}

fn options(settings: &Settings) -> eframe::NativeOptions {
    let (width, height) = settings.window.unwrap_or((1280, 720));
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("undercroft")
        .with_icon(theme::window_icon())
        .with_inner_size([width, height].map(f32::from))
        .with_min_inner_size([800.0, 480.0]);
    eframe::NativeOptions { viewport, dithering: false, ..Default::default() }
}

/// Loads a project while the system makes the window, leaving that a processor of its own.
fn open_beside_window(path: &Path) -> Result<Store, StoreError> {
    let spare = rayon::ThreadPoolBuilder::new().num_threads((rayon::current_num_threads() - 1).max(1)).build();
    spare.map_or_else(|_| Store::open(path), |pool| pool.install(|| Store::open(path)))
}

struct Window {
    editor: Editor,
    is_hidden: bool,
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.is_hidden = frame.winit_window().and_then(|window| window.is_visible()) == Some(false);
        self.editor.show(ui);
        // A pass costs a fraction of a painted frame, and nobody sees the layout shift in it.
        if ui.input(|input| input.time) < OPENING && ui.has_requested_repaint() {
            ui.request_discard("the new window is settling");
        }
    }

    /// Until a new window is on screen, eframe paints it anew for each of its events.
    fn output_hook(&mut self, _ctx: &egui::Context, output: &mut egui::FullOutput) {
        if self.is_hidden {
            output.shapes.clear();
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        theme::colors_of(visuals).panel.to_normalized_gamma_f32()
    }
}
