//! The list of everything in the project.

use std::collections::BTreeSet;
use std::sync::Arc;

use egui::{Align2, Rect, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use rayon::prelude::*;
use undercroft_engine::check::{Problem, Severity};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::walk::{self, Shape, TextKind};

use super::item_dialogs::{NameDialog, UsagesDialog};
use crate::command::Command;
use crate::job::{Live, Snapshot};
use crate::theme::{Icon, RADIUS, colors, glyph, kind_icon};
use crate::view::{Cx, Page};
use crate::widgets::{Subject, icon_button, label_of, one_line};

const ROW: f32 = 24.0;

#[derive(Clone, Copy)]
enum Row {
    /// A kind, and how many of its items match the search.
    Folder(Kind, usize),
    Item(Key),
}

#[derive(Default)]
pub struct Browser {
    search: String,
    unfolded: BTreeSet<Kind>,
    /// The folder that is unfolded only because an item in it was opened.
    lent: Option<Kind>,
    /// The rows, kept until they are outdated so that a frame costs the same in any project.
    rows: Option<Arc<[Row]>>,
    listed: Project,
    /// The rows that match the search. Finding them reads the whole project, so it is done on another thread.
    found: Live<(String, Snapshot), Arc<[Row]>>,
    scroll_to: Option<Key>,
    shown: Option<Page>,
}

impl Browser {
    /// Unfolds an item's folder and scrolls to it. The folder that was last unfolded in this way folds again.
    pub fn reveal(&mut self, key: Key) {
        if self.unfolded.insert(key.kind) {
            if let Some(kind) = self.lent.replace(key.kind).filter(|kind| *kind != key.kind) {
                self.unfolded.remove(&kind);
            }
            self.rows = None;
        }
        self.scroll_to = Some(key);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, page: Option<Page>, width: &mut u16) {
        if let (None, Some(Page::Item(key))) = (std::mem::replace(&mut self.shown, page), page) {
            self.reveal(key);
        }
        let panel =
            egui::Panel::left("browser").default_size((*width).into()).size_range(150.0..=480.0).show(ui, |ui| {
                ui.add_space(4.0);
                let field = egui::TextEdit::singleline(&mut self.search)
                    .prefix(glyph(Icon::Search))
                    .hint_text("Search content");
                ui.add(field.desired_width(f32::INFINITY)).accessible_name("Search content");
                let rows = self.found(ui.ctx(), cx.project).unwrap_or_else(|| self.folders(cx.project));
                self.show_rows(ui, cx, &rows);
            });
        *width = panel.response.rect.width() as u16;
    }

    fn found(&mut self, ctx: &egui::Context, project: &Project) -> Option<Arc<[Row]>> {
        let search = self.search.trim().to_lowercase();
        if search.is_empty() {
            self.found = Live::default();
            return None;
        }
        let input = (search, Snapshot(project.clone()));
        self.found.follow(ctx, input, |(search, Snapshot(project)), _| matches(&project, &search)).cloned()
    }

    fn folders(&mut self, project: &Project) -> Arc<[Row]> {
        let listed = std::mem::replace(&mut self.listed, project.clone());
        self.rows.take_if(|_| listed.changes(project).any(|file| listed.has(file) != project.has(file)));
        let folder = |&kind: &Kind| {
            let is_open = kind == Kind::Game || self.unfolded.contains(&kind);
            heading(kind, project.keys(kind).count())
                .chain(project.keys(kind).take_while(move |_| is_open).map(Row::Item))
        };
        self.rows.get_or_insert_with(|| Kind::ALL.iter().flat_map(folder).collect()).clone()
    }

    fn show_rows(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, rows: &[Row]) {
        if rows.is_empty() {
            ui.weak("No id or text matches.");
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, shown| {
            let sought = self
                .scroll_to
                .take()
                .and_then(|key| rows.iter().position(|row| matches!(row, Row::Item(item) if *item == key)));
            let corner = |index: usize| ui.cursor().min + vec2(0.0, (index as f32 - shown.start as f32) * ROW);
            let place = sought.map(|index| Rect::from_min_size(corner(index), vec2(1.0, ROW)));
            if let Some(place) = place.filter(|&place| !ui.clip_rect().contains_rect(place)) {
                ui.scroll_to_rect(place, Some(egui::Align::Center));
            }
            for &row in &rows[shown] {
                match row {
                    Row::Folder(kind, count) => self.folder(ui, cx, kind, count),
                    Row::Item(key) => self.item(ui, cx, key),
                }
            }
        });
    }

    fn folder(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, kind: Kind, count: usize) {
        let (title, is_open) = (label_of(kind.folder()), !self.search.is_empty() || self.unfolded.contains(&kind));
        let (rect, response) = row(ui, &title, false);
        let (font, colors) = (TextStyle::Body.resolve(ui.style()), colors(ui));
        let write = |x: f32, text: String, color| {
            ui.painter().text(rect.left_center() + vec2(x, 0.0), Align2::LEFT_CENTER, text, font.clone(), color)
        };
        write(0.0, glyph(if is_open { Icon::ChevronDown } else { Icon::ChevronRight }), colors.weak);
        write(16.0, glyph(kind_icon(kind)), colors.weak);
        let end = write(36.0, title, if count == 0 { colors.weak } else { colors.text }).right();
        write(end - rect.left() + 6.0, if count == 0 { String::new() } else { count.to_string() }, colors.weak);
        if response.clicked() {
            self.rows = None;
            self.lent.take_if(|lent| *lent == kind);
            if !self.unfolded.remove(&kind) {
                self.unfolded.insert(kind);
            }
        }
        let mut corner =
            ui.new_child(egui::UiBuilder::new().id_salt(kind).max_rect(rect.with_min_x(rect.right() - 36.0)));
        corner.visuals_mut().widgets.inactive.fg_stroke.color = colors.weak;
        if icon_button(&mut corner, Icon::Plus, &format!("New {}", kind.noun())).clicked() {
            cx.dialog(NameDialog::create(cx.project, kind));
        }
    }

    fn item(&self, ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
        let (rect, response) = row(ui, &key.to_string(), self.shown == Some(Page::Item(key)));
        let picture = Rect::from_min_size(
            rect.min + vec2(if key.kind == Kind::Game { 12.0 } else { 22.0 }, 2.0),
            vec2(20.0, 20.0),
        );
        cx.thumbnails.paint(ui, cx.project, Subject::Item(key), picture);
        let color = worst(cx.problems, key).map_or(colors(ui).text, |severity| colors(ui).mark(severity).1);
        let font = TextStyle::Body.resolve(ui.style());
        let title = one_line(ui, Page::Item(key).title(), font, color, rect.right() - picture.right() - 12.0);
        ui.painter().galley(picture.right_center() + vec2(5.0, -title.size().y / 2.0), title, color);
        if response.clicked() {
            cx.open(key);
        }
        if key.kind != Kind::Game {
            response.context_menu(|ui| {
                if Command::DuplicateItem.menu_entry(ui, true).clicked() {
                    cx.dialog(NameDialog::duplicate(cx.project, key));
                }
                if Command::RenameItem.menu_entry(ui, true).clicked() {
                    cx.dialog(NameDialog::rename(key));
                }
                for (command, deletes) in [(Command::FindUsages, false), (Command::DeleteItem, true)] {
                    if command.menu_entry(ui, true).clicked() {
                        cx.dialog(UsagesDialog::new(cx.project, key, deletes));
                    }
                }
            });
        }
    }
}

fn row(ui: &mut Ui, name: &str, is_selected: bool) -> (Rect, egui::Response) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    let response = ui.interact(rect, egui::Id::unique(("browser", name)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if is_selected || response.hovered() {
        ui.painter().rect_filled(rect, RADIUS, if is_selected { colors(ui).selection } else { colors(ui).button });
    }
    (rect, response)
}

/// The game is the only one of its kind, and needs no folder.
fn heading(kind: Kind, count: usize) -> impl Iterator<Item = Row> {
    (kind != Kind::Game).then_some(Row::Folder(kind, count)).into_iter()
}

/// The severity of an item's worst problem.
fn worst(problems: &[Problem], key: Key) -> Option<Severity> {
    let place = |problem: &Problem| (problem.severity, problem.file);
    [Severity::Error, Severity::Warning]
        .into_iter()
        .find(|&severity| problems.binary_search_by_key(&(severity, FileId::Item(key)), place).is_ok())
}

fn matches(project: &Project, search: &str) -> Arc<[Row]> {
    let keys: Vec<_> = Kind::ALL.iter().flat_map(|&kind| project.keys(kind)).collect();
    let keys: Vec<_> = keys.into_par_iter().filter(|&key| mentions(project, key, search)).collect();
    let folders = keys.chunk_by(|first, second| first.kind == second.kind);
    folders.flat_map(|keys| heading(keys[0].kind, keys.len()).chain(keys.iter().copied().map(Row::Item))).collect()
}

/// Whether an item's id, or any text that a designer typed into it, holds `search`.
fn mentions(project: &Project, key: Key, search: &str) -> bool {
    let mut found = key.to_string().to_lowercase().contains(search);
    if let Some(item) = project.item(key).filter(|_| !found) {
        walk::visit(item, &mut |spot| {
            let is_typed = matches!(
                spot.value.shape(),
                Shape::Text(TextKind::Plain | TextKind::Prose | TextKind::Formula | TextKind::Declares(_))
            );
            found = found || (is_typed && spot.value.text().to_lowercase().contains(search));
        });
    }
    found
}
