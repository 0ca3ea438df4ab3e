//! Windows that must be answered first.

use std::path::Path;

use egui::{Label, Ui};
use undercroft_engine::project::FileId;

use super::{Browse, PathField, at_right, error_line, main_button, sentence, warning_line};
use crate::theme::GAP;
use crate::view::{Cx, Dialog};

/// A modal window. True once it should close.
pub fn modal(ctx: &egui::Context, title: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    let frame = egui::Frame::popup(&ctx.global_style()).inner_margin(16);
    let shown = egui::Modal::new(egui::Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(440.0);
        ui.heading(title);
        ui.add_space(GAP / 2.0);
        contents(ui);
    });
    // A stray click beside a dialog should not throw away what was typed into it.
    shown.should_close() && !shown.backdrop_response.clicked()
}

/// A text field across a dialog. When it is first shown it takes the focus, so that typing replaces its text.
pub fn first_field(ui: &mut Ui, text: &mut String, was_shown: &mut bool) -> egui::Response {
    let mut field = egui::TextEdit::singleline(text).desired_width(f32::INFINITY).show(ui);
    if !ui.is_sizing_pass() && !std::mem::replace(was_shown, true) {
        field.response.request_focus();
        field.state.cursor.set_char_range(Some(egui::text::CCursorRange::select_all(&field.galley)));
        field.state.store(ui.ctx(), field.response.id);
    }
    field.response.response
}

/// The last row of a dialog, filled from the right.
pub fn dialog_buttons<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(GAP);
    ui.horizontal(|ui| at_right(ui, buttons)).inner
}

/// The last row of a dialog: its main button and Cancel. True when that was clicked or Enter pressed.
pub fn confirm(ui: &mut Ui, label: &str, enabled: bool) -> bool {
    dialog_buttons(ui, |ui| {
        let confirmed = main_button(ui, label, enabled).clicked()
            || (enabled && ui.input(|input| input.key_pressed(egui::Key::Enter)));
        cancel_button(ui);
        confirmed
    })
}

pub fn cancel_button(ui: &mut Ui) {
    if ui.button("Cancel").clicked() {
        ui.close();
    }
}

/// The main button of a dialog that only tells something.
pub fn close_button(ui: &mut Ui, label: &str) {
    if main_button(ui, label, true).clicked() {
        ui.close();
    }
}

/// The title of a dialog that shows a [`failure`].
pub const FAILED: &str = "That didn't work";

/// The whole of a dialog that says what went wrong. The text can be copied.
pub fn failure(ui: &mut Ui, message: &str) {
    egui::ScrollArea::vertical()
        .max_height(300.0)
        .show(ui, |ui| ui.add(Label::new(sentence(message)).selectable(true)));
    dialog_buttons(ui, |ui| close_button(ui, "Close"));
}

/// The first few of the files that a question is about.
pub fn some_files(ui: &mut Ui, files: &[FileId]) {
    const MOST_LISTED: usize = 6;
    let (listed, rest) = files.split_at(files.len().min(MOST_LISTED));
    listed.iter().for_each(|file| drop(ui.weak(file.to_string())));
    if !rest.is_empty() {
        ui.weak(format!("and {} more", rest.len()));
    }
}

/// Asks for a file and does something with it. If that fails, it says why and stays open.
pub struct FileDialog<F> {
    title: String,
    verb: &'static str,
    browse: Browse,
    act: F,
    pub file: PathField,
    pub about: &'static str,
    pub warning: Option<&'static str>,
    error: Option<String>,
}

impl<F: FnMut(&Path, &mut Cx<'_>) -> Result<(), String>> FileDialog<F> {
    /// `verb` is the main button, which calls `act`.
    pub fn new(title: impl Into<String>, verb: &'static str, browse: Browse, act: F) -> Self {
        let (file, about, warning, error) = Default::default();
        Self { title: title.into(), verb, browse, act, file, about, warning, error }
    }
}

impl<F: FnMut(&Path, &mut Cx<'_>) -> Result<(), String>> Dialog for FileDialog<F> {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if !self.about.is_empty() {
            ui.weak(self.about);
        }
        self.file.show(ui, "File", self.browse);
        self.warning.into_iter().for_each(|warning| warning_line(ui, warning));
        self.error.iter().for_each(|error| error_line(ui, error));
        let path = self.file.path();
        let replaces = matches!(self.browse, Browse::Save) && path.is_file();
        if confirm(ui, if replaces { "Replace" } else { self.verb }, !self.file.is_empty()) {
            self.error = (self.act)(&path, cx).err();
            if self.error.is_none() {
                ui.close();
            }
        }
    }
}
