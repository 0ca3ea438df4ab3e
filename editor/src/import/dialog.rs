//! The Import dialog. It shows what an import will make and lose before anything is changed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{ScrollArea, TextureHandle, TextureOptions, Ui};
use undercroft_engine::content::{Key, Kind, Tileset};
use undercroft_engine::draw::{Picture, Sheet};
use undercroft_engine::geometry::Size;
use undercroft_engine::project::Project;
use undercroft_engine::tiles;

use super::options_form::Choices;
use super::{Draft, EXTENSIONS, Imported, Options};
use crate::job::{Live, Snapshot};
use crate::theme::{GAP, colors};
use crate::view::{Cx, Dialog};
use crate::widgets::{Browse, PathField, color_image, confirm, count, error_line, section, sentence};

/// The longest side of the preview, in points.
const PREVIEW: i32 = 200;
/// How wide the dialog grows once it has something to show.
const WIDTH: f32 = 720.0;

/// Opens the Import dialog.
pub fn open_dialog(cx: &mut Cx<'_>) {
    cx.dialog(ImportDialog::default());
}

/// Opens the Import dialog on files that were dropped on the window.
pub fn dropped(cx: &mut Cx<'_>, paths: Vec<PathBuf>) {
    let mut dialog = ImportDialog::default();
    dialog.choose(paths);
    cx.dialog(dialog);
}

#[derive(Default)]
struct ImportDialog {
    field: PathField,
    /// Files that were dropped together, in place of the one in the field.
    several: Vec<PathBuf>,
    options: Options,
    reading: Live<Files, (Files, Result<Read, String>)>,
    finishing: Live<(Files, Options), (Files, Result<Outcome, String>)>,
    texture: Option<(Arc<Picture>, TextureHandle)>,
    /// Whether Import was pressed while the result was still being worked out.
    is_confirmed: bool,
}

/// What is imported, and into what.
type Files = (Vec<PathBuf>, Snapshot);

struct Read {
    draft: Arc<Draft>,
    choices: Choices,
}

struct Outcome {
    project: Project,
    imported: Imported,
    preview: Option<Arc<Picture>>,
}

impl Dialog for ImportDialog {
    fn title(&self) -> String {
        "Import".into()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.set_width(WIDTH);
        let files = (self.choose_files(ui), Snapshot(cx.project.clone()));
        self.follow(ui.ctx(), cx.root, &files);
        let is_working = self.reading.is_working() || self.finishing.is_working();
        let read = self.reading.result().filter(|(of, _)| *of == files).map(|(_, read)| read);
        let outcome = self.finishing.result().filter(|(of, _)| *of == files).map(|(_, outcome)| outcome);
        let before = self.options.clone();
        ui.add_space(GAP);
        match read {
            _ if files.0.is_empty() => {
                _ = ui.weak("Choose or drop Tiled maps and tilesets, an LDtk project, Aseprite files or pictures.")
            }
            None => working(ui, "Reading…"),
            Some(Err(error)) => error_line(ui, error),
            Some(Ok(read)) => ui.columns_const(|[left, right]| {
                let tallest = left.ctx().content_rect().height() - 260.0;
                let scroll =
                    |name| ScrollArea::vertical().id_salt(name).max_height(tallest).min_scrolled_height(tallest);
                scroll("options").show(left, |ui| read.choices.show(ui, cx.project, &mut self.options));
                scroll("outcome").show(right, |ui| match outcome {
                    None => working(ui, "Converting…"),
                    Some(Err(error)) => error_line(ui, error),
                    Some(Ok(outcome)) => {
                        // Columns stretch wrapped text to both edges.
                        _ = ui.vertical(|ui| outcome.show(ui, &mut self.texture))
                    }
                });
            }),
        }
        let has_failed = matches!(read, Some(Err(_))) || matches!(outcome, Some(Err(_)));
        self.is_confirmed |= confirm(ui, "Import", !files.0.is_empty() && !has_failed);
        self.is_confirmed &= !has_failed && self.options == before;
        if let Some(Ok(outcome)) = outcome.filter(|_| self.is_confirmed && !is_working) {
            outcome.apply(cx);
            ui.close();
        }
    }
}

impl ImportDialog {
    fn choose(&mut self, mut paths: Vec<PathBuf>) {
        // In order, so that numbered frames join the sprite that the first one makes.
        paths.sort();
        (self.field, self.several) = match &paths[..] {
            [one] => (PathField::new(one), Vec::new()),
            _ => (PathField::default(), paths),
        };
    }

    fn choose_files(&mut self, ui: &mut Ui) -> Vec<PathBuf> {
        let dropped = ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        if !dropped.is_empty() {
            self.choose(dropped.iter().map(|file| file.path().to_owned()).collect());
        }
        if self.several.is_empty() {
            self.field.show(ui, "File", Browse::Open(&EXTENSIONS));
            return if self.field.is_empty() { Vec::new() } else { vec![self.field.path()] };
        }
        let names: Vec<_> = self.several.iter().filter_map(|path| Some(path.file_name()?.to_string_lossy())).collect();
        ui.add(egui::Label::new(format!("{}: {}", count(names.len(), "file"), names.join(", "))).truncate());
        self.several.clone()
    }

    /// Keeps the draft in step with the files, and the outcome with the draft and the options.
    fn follow(&mut self, ctx: &egui::Context, root: &Path, files: &Files) {
        if self.reading.result().is_some_and(|((paths, _), _)| *paths != files.0) {
            self.options = Options::default();
        }
        let root = root.to_owned();
        let read = self.reading.follow(ctx, files.clone(), move |files, worker| {
            let mut draft = Draft::new(&files.1.0, &root);
            let read = files.0.iter().take_while(|_| !worker.is_cancelled()).try_for_each(|path| draft.read(path));
            // What a cancelled job has read is not all of these files.
            let paths = if worker.is_cancelled() { Vec::new() } else { files.0 };
            ((paths, files.1), read.map(|()| Read { choices: Choices::of(&draft), draft: Arc::new(draft) }))
        });
        if let Some((_, Ok(read))) = read.filter(|(of, _)| of == files && !files.0.is_empty()) {
            let draft = read.draft.clone();
            self.finishing.follow(ctx, (files.clone(), self.options.clone()), move |(files, options), _| {
                (files, Arc::unwrap_or_clone(draft).finish(&options).map(Outcome::new))
            });
        }
    }
}

impl Outcome {
    fn new((project, imported): (Project, Imported)) -> Self {
        let preview = imported.created.first().and_then(|&key| preview(&project, key)).map(Arc::new);
        Self { project, imported, preview }
    }

    fn show(&self, ui: &mut Ui, texture: &mut Option<(Arc<Picture>, TextureHandle)>) {
        if let Some(picture) = &self.preview {
            texture.take_if(|(shown, _)| !Arc::ptr_eq(shown, picture));
            let load =
                || (picture.clone(), ui.ctx().load_texture("import", color_image(picture), TextureOptions::NEAREST));
            let image = egui::Image::new(&texture.get_or_insert_with(load).1).alt_text("Preview");
            ui.add(image.fit_to_exact_size(egui::Vec2::splat(PREVIEW as f32)));
        }
        section(ui, "Adds");
        ui.label(self.imported.created.iter().map(Key::to_string).collect::<Vec<_>>().join(", "));
        show_losses(ui, &self.imported.warnings);
    }

    fn apply(&self, cx: &mut Cx<'_>) {
        *cx.project = self.project.clone();
        let Some(&first) = self.imported.created.first() else { return cx.status("The project has all of it already") };
        cx.name_edit(format!("Import {first}"));
        cx.status(format!("Imported {}", count(self.imported.created.len(), "item")));
        cx.open(first);
    }
}

/// The list of what an import or an export can't carry over.
pub(crate) fn show_losses(ui: &mut Ui, losses: &[String]) {
    section(ui, "Not carried over");
    if losses.is_empty() {
        ui.weak("Nothing is lost.");
    }
    let mut last_subject = "";
    for loss in losses {
        let (subject, what) = loss.split_once(": ").unwrap_or(("", loss));
        if std::mem::replace(&mut last_subject, subject) != subject {
            ui.colored_label(colors(ui).warning, subject);
        }
        ui.indent(loss, |ui| ui.label(sentence(what)));
    }
}

pub(crate) fn working(ui: &mut Ui, what: &str) {
    ui.horizontal(|ui| {
        ui.spinner().accessible_name(what);
        ui.weak(what);
    });
}

fn preview(project: &Project, key: Key) -> Option<Picture> {
    let picture = match key.kind {
        Kind::Map => tiles::thumbnail(project, project.get(key.id.into())?, PREVIEW),
        Kind::Tileset => Picture::clone(&*project.get::<Tileset>(key.id.into())?.sheet(project)?),
        _ => Sheet::of(project, key.id.as_str().into())?.render(0).ok()?,
    };
    let Size { width, height } = picture.size();
    let fitted = |side: i32| (side * PREVIEW / width.max(height).max(PREVIEW)).max(1);
    Some(tiles::shrunk(&picture, Size::new(fitted(width), fitted(height))))
}
