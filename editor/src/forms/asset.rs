//! Choosing a picture, a sound or a font, and adding one to the project.

use egui::Ui;
use undercroft_engine::project::{FieldAddress, Project};
use undercroft_engine::value::{AssetKind, Symbol};

use super::Form;
use crate::theme::Icon;
use crate::view::{Cx, Dialog};
use crate::widgets::{
    Browse, PathField, Subject, confirm, error_line, gallery, icon_button, item_button, pick_name, width_before,
};

/// The project's files of one sort.
pub fn paths(project: &Project, kind: AssetKind) -> impl Iterator<Item = Symbol> {
    project.assets().map(|(path, _)| path).filter(move |path| AssetKind::of(path) == Some(kind))
}

fn short(path: &str) -> &str {
    path.strip_prefix("assets/").unwrap_or(path)
}

impl Form<'_, '_, '_> {
    pub(super) fn asset(&mut self, ui: &mut Ui, kind: AssetKind, held: &str) -> Option<String> {
        let (name, advice) =
            (self.name(), format!("The project has no {} yet. Add one with the button beside this list.", kind.noun()));
        let chosen = if kind == AssetKind::Image {
            let button = item_button(ui, self.cx, &name, Subject::Image(held.into()), short(held), width_before(ui, 2));
            let choices = |cx: &Cx<'_>| {
                paths(cx.project, kind)
                    .map(|path| (path, Subject::Image(path.into()), short(&path).to_owned()))
                    .collect()
            };
            gallery(&button, self.cx, choices, &advice).map(|path| path.to_string())
        } else {
            if kind == AssetKind::Sound {
                crate::playtest::sound_button(ui, self.cx, held.into());
            }
            let names = || paths(self.cx.project, kind).map(|path| short(&path).into()).collect();
            let list = |ui: &mut Ui| pick_name(ui, &name, short(held), names, &advice);
            ui.allocate_ui(egui::vec2(ui.available_width() - 32.0, crate::theme::ROW), list)
                .inner
                .map(|name| format!("assets/{name}"))
        };
        if let Some(field) =
            self.address().filter(|_| icon_button(ui, Icon::FilePlus, &format!("Add a file for {name}")).clicked())
        {
            self.cx.dialog(AddFile { field, kind, file: PathField::default(), error: String::new() });
        }
        chosen
    }
}

/// Copies a file into the project, and sets a field to it.
struct AddFile {
    field: FieldAddress,
    kind: AssetKind,
    file: PathField,
    error: String,
}

impl AddFile {
    fn add(&self, project: &Project) -> Result<Project, String> {
        let (path, mut project) = (self.file.path(), project.clone());
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if AssetKind::of(&name) != Some(self.kind) {
            return Err(format!("a {} ends in {}", self.kind.noun(), self.kind.extensions().join(", ")));
        }
        let added = project.add_asset(&name, undercroft_engine::project::read_file(&path)?);
        undercroft_engine::check::asset_fault(&project, added).map_or(Ok(()), Err)?;
        project.edit_field(&self.field, |field| {
            let is_optional = matches!(field.shape(), undercroft_engine::walk::Shape::Optional);
            if is_optional { field.child_mut(0) } else { Some(field) }
                .map_or(Ok(()), |field| field.set_text(&added))
                .map_err(|bad| bad.message)
        })?;
        Ok(project)
    }
}

impl Dialog for AddFile {
    fn title(&self) -> String {
        format!("Add a {}", self.kind.noun())
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.weak("It is copied into the project's assets folder when you save.");
        self.file.show(ui, "File", Browse::Open(self.kind.extensions()));
        if !self.error.is_empty() {
            error_line(ui, &self.error);
        }
        if confirm(ui, "Add", !self.file.is_empty()) {
            match self.add(cx.project) {
                Ok(project) => {
                    *cx.project = project;
                    ui.close();
                }
                Err(cause) => self.error = format!("{}: {cause}", self.file.path().display()),
            }
        }
    }
}
