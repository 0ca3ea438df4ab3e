//! The Ship dialog.

use std::path::{Path, PathBuf};

use egui::Ui;
use undercroft_engine::check::Problem;
use undercroft_engine::content::Key;
use undercroft_engine::project::Project;

use super::report::size;
use super::{Order, Report, ShipError, Target, Watcher, runtime, ship};
use crate::forms::{form, row};
use crate::job::Job;
use crate::theme::{Icon, colors, glyph};
use crate::view::{self, Cx, Dialog};
use crate::widgets::{
    Browse, PathField, close_button, confirm, count, dialog_buttons, error_line, folding, section, sentence,
    warning_line,
};

/// Opens the Ship dialog.
pub fn open_dialog(cx: &mut Cx<'_>) {
    cx.dialog(ShipDialog::default());
}

/// In a folder of the project's that holds no content, so that nothing of the designer's is in the way.
fn usual_output(root: &Path, project: &Project, target: Target) -> PathBuf {
    let name = Key::make_id(&project.game().title).to_lowercase().replace(' ', "-");
    root.join("dist").join(name + if target == Target::Web { "-web" } else { std::env::consts::EXE_SUFFIX })
}

enum News {
    Doing(String),
    Done(Result<Report, ShipError>),
}

#[derive(Default)]
struct ShipDialog {
    target: Target,
    output: PathField,
    /// The last output that was suggested. It follows the title and the target until the designer names another.
    suggested: PathBuf,
    has_own_runtime: bool,
    runtime: PathField,
    job: Option<Job<News>>,
    news: Option<News>,
}

impl Dialog for ShipDialog {
    fn title(&self) -> String {
        "Ship the game".into()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.news = self.job.as_ref().and_then(Job::take).or(self.news.take());
        match &self.news {
            Some(News::Doing(step)) => {
                ui.horizontal(|ui| {
                    (ui.spinner().accessible_name("Working"), ui.add(egui::Label::new(step).truncate()))
                });
                if dialog_buttons(ui, |ui| ui.button("Cancel").clicked()) {
                    (self.job, self.news) = (None, None);
                }
            }
            Some(News::Done(Ok(report))) => show_report(ui, report),
            Some(News::Done(Err(_))) | None => self.ask(ui, cx),
        }
    }
}

impl ShipDialog {
    fn ask(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        form(ui, cx, Key::game(), "", &|field| ["title", "version", "icon"].contains(&field.name));
        self.choose_target(ui, cx);
        self.output.show(ui, if self.target == Target::Web { "Folder" } else { "File" }, Browse::Save);
        ui.checkbox(&mut self.has_own_runtime, "Use another runtime, such as one built for another platform");
        let mut can_ship = !self.output.is_empty();
        if self.has_own_runtime {
            self.runtime.show(ui, "Runtime", Browse::Open(&[]));
            can_ship &= !self.runtime.is_empty();
        } else if self.target == Target::Web
            && let Err(missing) = runtime::beside_editor(Target::Web)
        {
            warning_line(ui, &missing.to_string());
            can_ship = false;
        }
        let errors: Vec<_> = cx.problems.iter().filter(|problem| problem.is_error()).collect();
        match (&self.news, &errors[..]) {
            (_, [first, ..]) => refuse(ui, cx, first, errors.len()),
            (Some(News::Done(Err(error))), []) => error_line(ui, &error.to_string()),
            _ => {}
        }
        if confirm(ui, "Ship", can_ship && errors.is_empty()) {
            self.begin(ui.ctx(), cx.project.clone());
        }
    }

    fn choose_target(&mut self, ui: &mut Ui, cx: &Cx<'_>) {
        row(ui, "Make", "", |ui| {
            ui.selectable_value(&mut self.target, Target::Native, "One executable");
            ui.selectable_value(&mut self.target, Target::Web, "A web page and a zip");
        });
        let (usual, is_suggested) =
            (usual_output(cx.root, cx.project, self.target), self.output.path() == self.suggested);
        if usual != self.suggested && is_suggested {
            self.output = PathField::new(&usual);
        }
        self.suggested = usual;
    }

    fn begin(&mut self, ctx: &egui::Context, project: Project) {
        let runtime = self.has_own_runtime.then(|| self.runtime.path());
        let order = Order { target: self.target, output: self.output.path(), runtime };
        self.news = Some(News::Doing(String::new()));
        self.job = Some(Job::spawn(ctx, move |worker| {
            let watch = |step: &str| {
                worker.report(News::Doing(step.to_owned()));
                !worker.is_cancelled()
            };
            News::Done(ship(&project, &order, &Watcher(&watch)))
        }));
    }
}

fn refuse(ui: &mut Ui, cx: &mut Cx<'_>, first: &Problem, errors: usize) {
    let errors = count(errors, "error");
    error_line(ui, &format!("The project can't ship with {errors}. In {}: {}", first.file, first.message));
    if let Some(key) = first.file.key().filter(|_| ui.link("Go to it").clicked()) {
        cx.open(view::Target { key, path: first.path.clone(), cell: first.cell });
        ui.close();
    }
}

fn show_report(ui: &mut Ui, report: &Report) {
    for (path, bytes) in &report.written {
        ui.horizontal_wrapped(|ui| {
            ui.colored_label(colors(ui).good, glyph(Icon::Check));
            ui.label(format!("Wrote {} ({})", path.display(), size(*bytes)));
        });
    }
    section(ui, "What went in");
    for (part, bytes) in &report.parts {
        row(ui, &sentence(part), "", |ui| ui.label(size(*bytes)));
    }
    if !report.left_out.is_empty() {
        folding(ui, &format!("{} left out as unused", count(report.left_out.len(), "file")), |ui| {
            let list = egui::ScrollArea::vertical().max_height(160.0).auto_shrink([false, true]);
            list.show_rows(ui, ui.text_style_height(&egui::TextStyle::Body), report.left_out.len(), |ui, rows| {
                report.left_out[rows].iter().for_each(|file| drop(ui.weak(file.to_string())));
            });
        });
    }
    dialog_buttons(ui, |ui| close_button(ui, "Done"));
}
