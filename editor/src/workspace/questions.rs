//! What the workspace asks unprompted: about errors, recovered work and files changed on both sides.

use egui::Ui;
use undercroft_engine::project::FileId;

use super::Workspace;
use crate::widgets::{count, dialog_buttons, main_button, modal, sentence};

impl Workspace {
    /// Shows the most urgent question, and says whether there was one.
    pub(super) fn ask_questions(&mut self) -> bool {
        let ctx = self.ctx.clone();
        if let Some(error) = self.errors.front() {
            let is_read = modal(&ctx, "That didn't work", |ui| {
                egui::ScrollArea::vertical()
                    .max_height(300.0)
                    .show(ui, |ui| ui.add(egui::Label::new(sentence(error)).selectable(true)));
                if dialog_buttons(ui, |ui| main_button(ui, "Close", true).clicked()) {
                    ui.close();
                }
            });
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
        files.iter().take(6).for_each(|file| drop(ui.weak(file.to_string())));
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
