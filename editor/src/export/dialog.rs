//! The dialog that exports a map for Tiled.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;
use undercroft_engine::content::Map;
use undercroft_engine::value::Id;

use super::Export;
use crate::import::{show_losses, working};
use crate::job::{Job, Live, Snapshot};
use crate::theme::colors;
use crate::view::{Cx, Dialog};
use crate::widgets::{Browse, PathField, confirm, count, error_line};

/// Opens the dialog that exports a map for Tiled.
pub fn open_dialog(cx: &mut Cx<'_>, map: Id<Map>) {
    let field = PathField::new(&cx.root.with_file_name(format!("{map}.tmx")));
    cx.dialog(ExportDialog { map, field, export: Live::default(), is_confirmed: false, writing: None, failure: None });
}

struct ExportDialog {
    map: Id<Map>,
    field: PathField,
    export: Live<(PathBuf, Snapshot), Result<Arc<Export>, String>>,
    /// Whether Export was pressed while the files were still being made.
    is_confirmed: bool,
    writing: Option<Job<Result<(), String>>>,
    failure: Option<String>,
}

impl Dialog for ExportDialog {
    fn title(&self) -> String {
        format!("Export {} for Tiled", self.map.key())
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.field.show(ui, "File", Browse::Save).changed() {
            (self.failure, self.is_confirmed) = (None, false);
        }
        let (map, path) = (self.map, self.field.path());
        let make = move |(path, project): (PathBuf, Snapshot), _: &_| Export::new(&project.0, map, &path).map(Arc::new);
        let export = self.export.follow(ui.ctx(), (path.clone(), Snapshot(cx.project.clone())), make).cloned();
        match &export {
            None => working(ui, "Converting…"),
            Some(Err(error)) => error_line(ui, error),
            Some(Ok(export)) => describe(ui, export),
        }
        self.failure.iter().for_each(|failure| error_line(ui, failure));
        let is_possible = self.writing.is_none() && !matches!(export, Some(Err(_)));
        self.is_confirmed = (confirm(ui, "Export", is_possible) || self.is_confirmed) && is_possible;
        if let Some(Ok(export)) = export.filter(|_| self.is_confirmed && !self.export.is_working()) {
            self.writing = Some(Job::spawn(ui.ctx(), move |_| export.write()));
        }
        match self.writing.as_ref().and_then(Job::take) {
            Some(Ok(())) => {
                cx.status(format!("Exported {}", path.display()));
                ui.close();
            }
            Some(Err(failure)) => (self.writing, self.failure) = (None, Some(failure)),
            None => {}
        }
    }
}

fn describe(ui: &mut Ui, export: &Export) {
    ui.weak(format!("Writes the map, and {} in a folder beside it.", count(export.paths().count() - 1, "picture")));
    if export.paths().next().is_some_and(|map| map.exists()) {
        ui.colored_label(colors(ui).warning, "There is already a file of that name, which will be replaced.");
    }
    egui::ScrollArea::vertical().max_height(280.0).show(ui, |ui| show_losses(ui, &export.warnings));
}
