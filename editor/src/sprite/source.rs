//! What a sprite was imported from, and how its delays were rounded.

use egui::Ui;
use undercroft_engine::content::{Clip, Sprite, SpriteSource};
use undercroft_engine::value::Id;

use crate::import::Imported;
use crate::import::sprite::{self, EXTENSIONS, milliseconds, source_path};
use crate::theme::{Icon, colors};
use crate::view::{Cx, Dialog};
use crate::widgets::{Browse, PathField, button, confirm, error_line, section, sentence};

pub fn panel(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sprite: &Sprite, clip: Option<&Clip>) {
    let Some(source) = &sprite.source else { return };
    let path = source_path(cx.root, source);
    section(ui, "Source");
    ui.add(egui::Label::new(path.file_name().unwrap_or_default().to_string_lossy()).truncate())
        .on_hover_text(&source.file);
    if !path.exists() {
        ui.colored_label(colors(ui).warning, "The file is not there, so changes to it can't be followed.");
    } else if !sprite::is_followed(cx.root, source) {
        ui.weak("It was imported into another copy of the project. Import it again to follow it here.");
    }
    ui.horizontal_wrapped(|ui| {
        if button(ui, Icon::RefreshCw, "Import again…").on_hover_text("Boxes, cues and your timing are kept.").clicked()
        {
            cx.dialog(Reimport { id, path: PathField::new(&path), error: None });
        }
        if button(ui, Icon::Unlink, "Stop following").on_hover_text("The sprite stays as it is.").clicked() {
            cx.project.edit(id, |sprite| sprite.source = None);
        }
    });
    if let Some(clip) = clip.filter(|_| !source.delays.is_empty()) {
        rounding(ui, source, clip);
    }
}

/// Each frame's delay in the file beside the ticks that it has now, and how far apart the two clocks are at its end.
fn rounding(ui: &mut Ui, source: &SpriteSource, clip: &Clip) {
    const MOST_LISTED: usize = 64;
    let (mut in_file, mut now) = (0.0, 0.0);
    egui::Grid::new("rounding").striped(true).min_row_height(16.0).show(ui, |ui| {
        ["Picture", "In the file", "Now", "Ends"].iter().for_each(|&heading| drop(ui.weak(heading)));
        ui.end_row();
        for (row, (frame, span)) in clip.spans().enumerate() {
            let (delay, ticks) =
                (source.delays.get(frame.picture as usize).copied().unwrap_or(0), span.end - span.start);
            (in_file, now) = (in_file + f64::from(delay), milliseconds(span.end));
            if row < MOST_LISTED {
                let cells = [
                    frame.picture.to_string(),
                    format!("{delay} ms"),
                    format!("{ticks} ticks"),
                    format!("{:+.1} ms", now - in_file),
                ];
                cells.into_iter().for_each(|cell| drop(ui.label(cell)));
                ui.end_row();
            }
        }
    });
    ui.weak(format!("One pass: {in_file:.0} ms in the file, {now:.0} ms now."));
}

/// Says in the status bar that a sprite was brought up to date.
pub fn report(cx: &mut Cx<'_>, id: Id<Sprite>, imported: &Imported) {
    let warnings: String = imported.warnings.iter().map(|warning| format!(" {}.", sentence(warning))).collect();
    cx.name_edit(format!("Import {id} again"));
    cx.status(format!("Imported {} again.{warnings}", id.key()));
}

struct Reimport {
    id: Id<Sprite>,
    path: PathField,
    error: Option<String>,
}

impl Dialog for Reimport {
    fn title(&self) -> String {
        format!("Import {} again", self.id)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.path.show(ui, "File", Browse::Open(&EXTENSIONS));
        self.error.iter().for_each(|error| error_line(ui, error));
        if confirm(ui, "Import", !self.path.is_empty()) {
            match sprite::update(cx.project, cx.root, self.id, &cx.root.join(self.path.path())) {
                Ok(imported) => {
                    report(cx, self.id, &imported);
                    ui.close();
                }
                Err(error) => self.error = Some(error),
            }
        }
    }
}
