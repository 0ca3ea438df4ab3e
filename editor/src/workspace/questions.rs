//! What the workspace asks unprompted: about errors, recovered work and files changed on both sides.

use egui::Ui;
use undercroft_engine::project::FileId;

use super::Workspace;
use crate::widgets::{FAILED, count, dialog_buttons, failure, main_button, modal, some_files};

impl Workspace {
    /// Shows the most urgent question, and says whether there was one.
    pub(super) fn ask_questions(&mut self) -> bool {
        let ctx = self.ctx.clone();
        if let Some(error) = self.errors.front() {
            let is_read = modal(&ctx, FAILED, |ui| failure(ui, error));
            self.errors.pop_front_if(|_| is_read);
        } else if self.recovered.is_some() {
            modal(&ctx, "Recover unsaved work?", |ui| self.ask_about_recovery(ui));
        } else if let Some(file) = self.document().conflict() {
            modal(&ctx, "Changed in two places", |ui| self.ask_about_conflict(ui, file));
        } else {
            return false;
        }
        true
    }

    fn ask_about_recovery(&mut self, ui: &mut Ui) {
        let files = self.recovered.as_ref().map_or(&[][..], |recovered| &recovered.files);
        ui.label(format!(
            "The editor didn't close properly, and had unsaved changes to {}.",
            count(files.len(), "file")
        ));
        some_files(ui, files);
        let (recovers, discards) =
            dialog_buttons(ui, |ui| (main_button(ui, "Recover", true).clicked(), ui.button("Discard them").clicked()));
        match self.recovered.take_if(|_| recovers || discards) {
            Some(work) if recovers => {
                self.errors.extend(work.restore(&mut self.desk.document, self.recovery.as_ref()).err())
            }
            Some(work) => work.discard(),
            None => {}
        }
    }

    fn ask_about_conflict(&mut self, ui: &mut Ui, file: FileId) {
        let deed = if self.document().store().saved().has(file) { "changed" } else { "deleted" };
        ui.label(format!("Another program {deed} {file}, and you have unsaved changes to it."));
        ui.weak("Whichever you choose, a copy of the other is kept in the project's .undercroft/kept folder.");
        let (mine, theirs) = dialog_buttons(ui, |ui| {
            (main_button(ui, "Keep mine", true).clicked(), ui.button("Take the one on disk").clicked())
        });
        if mine || theirs {
            match self.desk.document.resolve(mine) {
                Ok(Some(kept)) => self.status = format!("The other version is in {}", kept.display()),
                Ok(None) => {}
                Err(error) => self.errors.push_back(error),
            }
        }
    }
}
