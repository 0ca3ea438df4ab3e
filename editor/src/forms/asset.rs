//! Choosing a picture, a sound or a font, and adding one to the project.

use std::path::Path;

use egui::Ui;
use undercroft_engine::check::asset_fault;
use undercroft_engine::project::{FieldAddress, Project, read_file};
use undercroft_engine::value::{AssetKind, Symbol};
use undercroft_engine::walk::Shape;

use super::Form;
use crate::theme::Icon;
use crate::view::Cx;
use crate::widgets::{Browse, FileDialog, Subject, gallery, icon_button, item_button, pick_name, width_before};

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
            gallery(&button, self.cx, held.into(), choices, &advice).map(|path| path.to_string())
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
            let add = move |path: &Path, cx: &mut Cx<'_>| {
                *cx.project = with_file(cx.project, &field, kind, path)
                    .map_err(|cause| format!("{}: {cause}", path.display()))?;
                Ok(())
            };
            let mut dialog =
                FileDialog::new(format!("Add a {}", kind.noun()), "Add", Browse::Open(kind.extensions()), add);
            dialog.about = "It is copied into the project's assets folder when you save.";
            self.cx.dialog(dialog);
        }
        chosen
    }
}

/// The project with a file copied into it, and a field set to that.
fn with_file(project: &Project, field: &FieldAddress, kind: AssetKind, path: &Path) -> Result<Project, String> {
    let (name, mut project) = (path.file_name().unwrap_or_default().to_string_lossy(), project.clone());
    if AssetKind::of(&name) != Some(kind) {
        return Err(format!("a {} ends in {}", kind.noun(), kind.extensions().join(", ")));
    }
    let added = project.add_asset(&name, read_file(path)?);
    asset_fault(&project, added).map_or(Ok(()), Err)?;
    project.edit_field(field, |field| {
        let field = if matches!(field.shape(), Shape::Optional) { field.child_mut(0) } else { Some(field) };
        field.map_or(Ok(()), |field| field.set_text(&added)).map_err(|bad| bad.message)
    })?;
    Ok(project)
}
