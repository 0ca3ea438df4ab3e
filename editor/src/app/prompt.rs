//! The dialogs that need no open project.

use std::path::PathBuf;

use egui::Ui;
use undercroft_content::TEMPLATES;
use undercroft_engine::project::{Store, StoreError};

use super::Editor;
use crate::command::Command;
use crate::sprite::Animator;
use crate::widgets::{
    Browse, FAILED, PathField, close_button, confirm, count, dialog_buttons, error_line, failure, main_button, modal,
    section, some_files,
};

/// What follows once the open project has been left.
#[derive(Clone)]
pub enum Next {
    New,
    Other,
    Recent(PathBuf),
    Welcome,
    Quit,
}

pub enum Prompt {
    New { template: usize, form: FolderForm },
    Open(FolderForm),
    Unsaved(Next),
    Message(String),
    Shortcuts,
    About,
}

/// A folder, and why the last attempt with it failed.
#[derive(Default)]
pub struct FolderForm {
    folder: PathField,
    error: String,
}

impl Prompt {
    pub fn new_project(template: usize) -> Self {
        let folders = directories::UserDirs::new();
        let parent =
            folders.map(|folders| folders.document_dir().unwrap_or(folders.home_dir()).to_owned()).unwrap_or_default();
        let names = std::iter::once("my-game".to_owned()).chain((2..).map(|number| format!("my-game-{number}")));
        let free = names.map(|name| parent.join(name)).find(|folder| !folder.exists()).unwrap_or_default();
        Self::New { template, form: FolderForm { folder: PathField::new(&free), error: String::new() } }
    }

    pub fn open_project() -> Self {
        Self::Open(FolderForm::default())
    }

    fn title(&self) -> &'static str {
        match self {
            Self::New { .. } => "New project",
            Self::Open(_) => "Open a project",
            Self::Unsaved(_) => "Save your changes?",
            Self::Message(_) => FAILED,
            Self::Shortcuts => "Shortcuts",
            Self::About => "Undercroft",
        }
    }
}

impl Editor {
    pub(super) fn show_prompt(&mut self) {
        let Some(mut prompt) = self.prompt.take() else { return };
        let is_closed = modal(&self.ctx.clone(), prompt.title(), |ui| match &mut prompt {
            Prompt::New { template, form } => {
                ui.horizontal(|ui| {
                    TEMPLATES
                        .iter()
                        .enumerate()
                        .for_each(|(index, choice)| drop(ui.radio_value(template, index, choice.title)));
                });
                ui.weak(TEMPLATES[*template].description);
                ui.add_space(crate::theme::GAP);
                self.folder_form(ui, form, "Create", |folder| crate::template::create(folder, &TEMPLATES[*template]));
            }
            Prompt::Open(form) => self.folder_form(ui, form, "Open", Store::open),
            Prompt::Unsaved(next) => self.unsaved(ui, next),
            Prompt::Message(message) => failure(ui, message),
            Prompt::Shortcuts => closing(ui, shortcuts),
            Prompt::About => closing(ui, |ui| {
                ui.label(format!("Version {}, under the MIT licence.", env!("CARGO_PKG_VERSION")));
                ui.weak("Icons by Lucide. The built-in game font is GNU Unifont.");
            }),
        });
        if !is_closed && self.prompt.is_none() {
            self.prompt = Some(prompt);
        }
    }

    fn folder_form(
        &mut self,
        ui: &mut Ui,
        form: &mut FolderForm,
        action: &str,
        open: impl FnOnce(&std::path::Path) -> Result<Store, StoreError>,
    ) {
        form.folder.show(ui, "Project folder", Browse::Folder);
        if !form.error.is_empty() {
            error_line(ui, &form.error);
        }
        if confirm(ui, action, !form.folder.is_empty()) {
            match open(&form.folder.path()) {
                Ok(store) => {
                    self.enter(Ok(store));
                    ui.close();
                }
                Err(error) => form.error = error.to_string(),
            }
        }
    }

    fn unsaved(&mut self, ui: &mut Ui, next: &Next) {
        let files: Vec<_> = self.workspace.iter().flat_map(|workspace| workspace.document().unsaved()).collect();
        ui.label(format!("There are unsaved changes to {}.", count(files.len(), "file")));
        some_files(ui, &files);
        dialog_buttons(ui, |ui| {
            let (save, discard, cancel) = (main_button(ui, "Save", true), ui.button("Don't save"), ui.button("Cancel"));
            let is_saved = save.clicked() && self.workspace.as_mut().is_some_and(|workspace| workspace.save());
            if is_saved || discard.clicked() {
                self.leave(next.clone());
            }
            if save.clicked() || discard.clicked() || cancel.clicked() {
                ui.close();
            }
        });
    }
}

fn closing(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    contents(ui);
    dialog_buttons(ui, |ui| close_button(ui, "Close"));
}

fn shortcuts(ui: &mut Ui) {
    let commands = Command::ALL.iter().map(|command| (command.shortcut_text(ui.ctx()), command.label()));
    let of_sprites = Animator::offers(true).into_iter().map(|offer| (offer.shortcut_words(), offer.label()));
    let tables =
        [("Everywhere", commands.collect()), ("On a map", crate::map::keys()), ("On a sprite", of_sprites.collect())];
    let list =
        egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() * 0.6).auto_shrink([false, true]);
    list.show(ui, |ui| {
        for (title, rows) in tables {
            section(ui, title);
            egui::Grid::new(title).min_col_width(205.0).max_col_width(205.0).striped(true).show(ui, |ui| {
                for (keys, action) in rows.into_iter().filter(|(keys, _)| !keys.is_empty()) {
                    ui.label(action.trim_end_matches('…'));
                    ui.weak(keys);
                    ui.end_row();
                }
            });
        }
    });
}
