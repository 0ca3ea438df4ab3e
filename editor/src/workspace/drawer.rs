//! The bottom of the window: problems, history and the status line.

use egui::{AtomExt, Button, RichText, Ui};
use undercroft_engine::check::Problem;

use super::Workspace;
use crate::command::Command;
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::Target;
use crate::widgets::{count, sentence};

/// What the drawer above the status line shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawer {
    Closed,
    Problems,
    History,
}

impl Drawer {
    pub fn toggle(&mut self, page: Self) {
        *self = if *self == page { Self::Closed } else { page };
    }
}

impl Workspace {
    pub(super) fn status_bar(&mut self, ui: &mut Ui) {
        egui::Panel::bottom("status").show(ui, |ui| {
            ui.horizontal(|ui| {
                let ((icon, color), summary) = match self.desk.problems.result().map(Vec::as_slice) {
                    None => ((Icon::Hourglass, colors(ui).weak), "Checking…".to_owned()),
                    Some([]) => ((Icon::CircleCheck, colors(ui).good), "No problems".to_owned()),
                    Some(problems @ [worst, ..]) => (colors(ui).mark(worst.severity), tally(problems)),
                };
                let pages = [
                    (Drawer::Problems, Command::Problems, RichText::new(glyph(icon)).color(color), summary),
                    (
                        Drawer::History,
                        Command::History,
                        RichText::new(glyph(Command::History.icon())),
                        "History".to_owned(),
                    ),
                ];
                for (page, command, icon, text) in pages {
                    let button = ui
                        .add(Button::selectable(self.drawer == page, (icon, text)))
                        .accessible_name(format!("{} panel", command.label()));
                    if button.on_hover_text(command.tooltip(ui.ctx())).clicked() {
                        self.drawer.toggle(page);
                    }
                }
                ui.separator();
                ui.add(egui::Label::new(RichText::new(&self.status).weak()).truncate());
            });
        });
    }

    pub(super) fn show_drawer(&mut self, ui: &mut Ui, height: &mut u16) {
        if self.drawer == Drawer::Closed {
            return;
        }
        let panel = egui::Panel::bottom("drawer").resizable(true).default_size((*height).into());
        let shown = panel.size_range(70.0..=(ui.available_height() * 0.6).max(70.0)).show(ui, |ui| {
            ui.add_space(3.0);
            ui.spacing_mut().item_spacing.y = 0.0;
            if self.drawer == Drawer::Problems { self.list_problems(ui) } else { self.list_history(ui) }
        });
        *height = shown.response.rect.height() as u16;
    }

    fn list_problems(&mut self, ui: &mut Ui) {
        let mut cx = self.desk.cx(false);
        let problems = cx.problems;
        if problems.is_empty() {
            ui.weak("Every file loads, every reference leads somewhere, and everything can be reached.");
        }
        egui::ScrollArea::vertical().id_salt("problems").auto_shrink(false).show_rows(
            ui,
            ROW,
            problems.len(),
            |ui, shown| {
                for problem in &problems[shown] {
                    let (icon, color) = colors(ui).mark(problem.severity);
                    let broken = problem.file.key().and_then(|key| cx.project.entry(key)?.value().err());
                    let place = match (broken, problem.cell) {
                        (Some(error), _) => format!("line {}", error.line),
                        (None, Some(cell)) => format!("at {cell}"),
                        (None, None) => problem.path.to_string(),
                    };
                    let (place, message) = (format!("{}  {place}", problem.file), sentence(&problem.message));
                    let row = Button::new((
                        RichText::new(glyph(icon)).color(color),
                        RichText::new(&place).weak(),
                        message.as_str().atom_shrink(true),
                    ));
                    let row =
                        ui.add(row.truncate().frame_when_inactive(false)).accessible_name(format!("{place} {message}"));
                    if let Some(key) = problem.file.key().filter(|_| row.on_hover_text(message).clicked()) {
                        cx.open(Target { key, path: problem.path.clone(), cell: problem.cell });
                    }
                }
            },
        );
    }

    fn list_history(&mut self, ui: &mut Ui) {
        let (history, mut chosen) = (self.document().history(), None);
        let list = egui::ScrollArea::vertical().id_salt("history").auto_shrink(false).stick_to_bottom(true);
        list.show_rows(ui, ROW, history.count(), |ui, shown| {
            for position in shown {
                let name = RichText::new(history.name(position));
                let name = if position > history.position() { name.weak() } else { name };
                chosen =
                    chosen.or(ui.selectable_label(position == history.position(), name).clicked().then_some(position));
            }
        });
        if let Some(position) = chosen {
            self.commit();
            self.desk.document.travel(position);
        }
    }
}

/// `2 errors, 1 warning`.
fn tally(problems: &[Problem]) -> String {
    let errors = problems.partition_point(Problem::is_error);
    let kinds = [(errors, "error"), (problems.len() - errors, "warning")].into_iter();
    kinds.filter(|(number, _)| *number > 0).map(|(number, noun)| count(number, noun)).collect::<Vec<_>>().join(", ")
}
