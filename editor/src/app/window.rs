//! The editor in a window of the system's.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use undercroft_engine::content::Key;
use undercroft_engine::project::{Store, StoreError};
use winit::event_loop::EventLoop;

use super::opening::Opening;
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
    let mut was_opened = false;
    let create = |creation: &eframe::CreationContext<'_>| {
        was_opened = true;
        creation.egui_ctx.options_mut(|options| options.max_passes = OPENING_PASSES);
        let mut editor = Editor::new(&creation.egui_ctx, home);
        if let Some(Ok(opened)) = loading.map(|thread| thread.join()) {
            editor.enter(opened);
            editor.workspace.iter_mut().zip(item).for_each(|(workspace, key)| workspace.open(key.into()));
        }
        Ok(Box::new(editor) as Box<dyn eframe::App>)
    };
    let event_loop = EventLoop::with_user_event().build().map_err(refusal)?;
    let app = eframe::create_native("Undercroft", options, Box::new(create), &event_loop);
    let ran = event_loop.run_app(&mut Opening::new(app));
    if was_opened { ran.map_err(refusal) } else { Err(refusal("the graphics driver offers no OpenGL 2.0")) }
}

fn refusal(cause: impl ToString) -> String {
    // winit starts with the place in its own source.
    let cause = cause.to_string();
    let cause = cause.rsplit(": ").next().unwrap_or_default();
    format!(
        "the editor's window can't be opened: {cause}\nWithout a display, use the commands that `undercroft --help` lists."
    )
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

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
        // A pass costs a fraction of a painted frame, and nobody sees the layout shift in it.
        if ui.input(|input| input.time) < OPENING && ui.has_requested_repaint() {
            ui.request_discard("the new window is settling");
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        theme::colors_of(visuals).panel.to_normalized_gamma_f32()
    }
}
