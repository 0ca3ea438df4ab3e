//! Lists and tables: adding, removing, copying and dragging their elements.

use std::any::TypeId;
use std::sync::Arc;

use egui::{AtomExt, Rect, Response, RichText, Sense, Ui};
use undercroft_engine::content::Key;
use undercroft_engine::project::Project;
use undercroft_engine::walk::{Shape, Walk};

use super::record::is_inline;
use super::summary::{member_summary, summary};
use super::{Change, Form, commands, weights};
use crate::theme::{Icon, ROW, colors, glyph};
use crate::widgets::{at_right, button, card, icon_button, label_of, open_picker};

/// Elements shown at a time, so that a frame costs the same however long a list is.
const PAGE: usize = 100;

/// An element that is being dragged.
struct Dragged {
    home: Key,
    indices: Vec<usize>,
    list: TypeId,
}

/// The element that was last copied, and the type of its list.
#[derive(Clone)]
struct Copied(Arc<dyn Walk>, TypeId);

fn type_of(value: &dyn Walk) -> TypeId {
    (value as &dyn std::any::Any).type_id()
}

impl<'v> Form<'v, '_, '_> {
    pub(super) fn elements(&mut self, ui: &mut Ui, list: &'v dyn Walk) {
        if commands::is_commands(list) {
            return self.commands(ui, list);
        }
        let total = weights::total(list);
        let added = self.greet_new_row(ui, list);
        for index in self.page(ui, list) {
            let row = ui.push_id(index, |ui| match (total, list.child(index).is_some_and(is_inline)) {
                (Some(total), _) => self.weighted_row(ui, list, index, total),
                (None, true) => self.plain_row(ui, list, index),
                (None, false) => self.card_row(ui, list, index),
            });
            if added == Some(index) {
                row.response.scroll_to_me(None);
            }
            self.accept_drop(ui, row.response.rect, list, index);
        }
        // A list with no header of its own has nowhere else to grow from.
        if self.trail.last().is_none_or(|(parent, _)| parent.shape().record().is_none())
            || self.depth == self.trail.len()
        {
            let add = button(ui, Icon::Plus, "Add").accessible_name(format!("Add to {}", self.name()));
            if add.clicked() {
                self.add_row(ui, list.children().count());
            }
        }
    }

    pub(super) fn add_row(&mut self, ui: &Ui, index: usize) {
        self.change(Change::Insert(index, None));
        ui.data_mut(|data| data.insert_temp(self.id("added"), index));
    }

    /// Turns to the page of a row that was just added, and opens the picker of what it is about. Gives its index.
    fn greet_new_row(&self, ui: &Ui, list: &dyn Walk) -> Option<usize> {
        let index: usize = ui.data(|data| data.get_temp(self.id("added")))?;
        let row = list.child(index)?;
        ui.data_mut(|data| data.remove::<usize>(self.id("added")));
        ui.data_mut(|data| data.insert_temp(self.id("page"), index / PAGE));
        let subject = weights::total(list).and(weights::subject_index(row)).zip(row.shape().record());
        let field = subject.map(|(subject, record)| format!(".{}", record.names[subject])).unwrap_or_default();
        open_picker(ui, &format!("{}.{index}{field}", self.name()));
        Some(index)
    }

    /// The indices to show, with buttons to turn the page if there are more.
    fn page(&self, ui: &mut Ui, list: &dyn Walk) -> std::ops::Range<usize> {
        let (count, id) = (list.children().count(), self.id("page"));
        let last = count.saturating_sub(1) / PAGE;
        let mut page = ui.data(|data| data.get_temp(id)).unwrap_or(0).min(last);
        if last > 0 {
            ui.horizontal(|ui| {
                page = page.saturating_sub(icon_button(ui, Icon::ChevronLeft, "Previous page").clicked().into());
                ui.weak(format!("{} to {} of {count}", page * PAGE + 1, count.min((page + 1) * PAGE)));
                page = last.min(page + usize::from(icon_button(ui, Icon::ChevronRight, "Next page").clicked()));
            });
            ui.data_mut(|data| data.insert_temp(id, page));
        }
        page * PAGE..count.min((page + 1) * PAGE)
    }

    fn plain_row(&mut self, ui: &mut Ui, list: &'v dyn Walk, index: usize) {
        let row = ui.horizontal(|ui| {
            self.handle(ui, list, index);
            self.inside(list, index, |form, element| match element.shape() {
                Shape::Tuple(_) if matches!(list.shape(), Shape::Table) => {
                    let key =
                        |ui: &mut Ui| form.inside(element, 0, |form, key| ui.push_id("key", |ui| form.inline(ui, key)));
                    ui.allocate_ui(egui::vec2(ui.available_width() * 0.6, ROW), key);
                    form.inside(element, 1, |form, value| form.inline(ui, value));
                }
                _ => form.inline(ui, element),
            });
            self.remove_button(ui, index);
        });
        self.inside(list, index, |form, _| form.annotate(ui, row.response.rect, true));
    }

    fn card_row(&mut self, ui: &mut Ui, list: &'v dyn Walk, index: usize) {
        /// In a longer list, cards start folded.
        const MOST_UNFOLDED: usize = 4;
        let starts_open = list.child(MOST_UNFOLDED).is_none() || list.child(index + 1).is_none();
        card(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let header = ui.horizontal(|ui| {
                self.handle(ui, list, index);
                let title = title(self.cx.project, list, index);
                let is_open = self.inside(list, index, |form, _| form.fold(ui, title.into(), starts_open));
                at_right(ui, |ui| self.remove_button(ui, index));
                is_open == Some(true)
            });
            self.inside(list, index, |form, element| {
                form.annotate(ui, header.response.rect, !header.inner);
                if header.inner {
                    form.body(ui, element);
                }
            });
        });
    }

    /// A title that folds and unfolds the value being shown. Says whether that is open.
    pub(super) fn fold(&self, ui: &mut Ui, title: egui::WidgetText, starts_open: bool) -> bool {
        let id = self.id("fold");
        let mut is_open = self.holds_spotlight() || ui.data(|data| data.get_temp(id)).unwrap_or(starts_open);
        let chevron = RichText::new(glyph(if is_open { Icon::ChevronDown } else { Icon::ChevronRight })).weak();
        let title = |ui: &mut Ui| ui.add(egui::Button::new((chevron, title.atom_shrink(true))).frame(false).truncate());
        let title = ui.allocate_ui(egui::vec2((ui.available_width() - ROW - 12.0).max(ROW), ROW), title).inner;
        is_open ^= title.accessible_name(format!("{} row", self.name())).clicked();
        ui.data_mut(|data| data.insert_temp(id, is_open));
        is_open
    }

    pub(super) fn remove_button(&mut self, ui: &mut Ui, index: usize) {
        ui.visuals_mut().widgets.inactive.fg_stroke.color = colors(ui).weak;
        if icon_button(ui, Icon::Trash, &format!("Remove {}.{index}", self.name())).clicked() {
            self.change(Change::Remove(index));
        }
    }

    /// The grip that drags an element, and opens its menu.
    pub(super) fn handle(&mut self, ui: &mut Ui, list: &dyn Walk, index: usize) -> Response {
        let grip = egui::Button::new(RichText::new(glyph(Icon::GripVertical)).weak())
            .frame(false)
            .sense(Sense::click_and_drag());
        let grip = ui.add(grip).accessible_name(format!("Move {}.{index}", self.name()));
        let grip = grip.on_hover_cursor(egui::CursorIcon::Grab).on_hover_text("Drag to reorder, or click for more.");
        grip.dnd_set_drag_payload(Dragged {
            home: self.home,
            indices: [self.indices(), vec![index]].concat(),
            list: type_of(list),
        });
        egui::Popup::menu(&grip).show(|ui| self.element_menu(ui, list, index));
        grip
    }

    fn element_menu(&mut self, ui: &mut Ui, list: &dyn Walk, index: usize) {
        let Some(element) = list.child(index) else { return };
        let from = [self.indices(), vec![index]].concat();
        if index > 0 && button(ui, Icon::ArrowUp, "Move up").clicked() {
            self.change(Change::Take { from: from.clone(), to: index - 1 });
        }
        if list.child(index + 1).is_some() && button(ui, Icon::ArrowDown, "Move down").clicked() {
            self.change(Change::Take { from, to: index + 2 });
        }
        if button(ui, Icon::CopyPlus, "Duplicate").clicked() {
            self.change(Change::Paste(index + 1, element.boxed()));
        }
        let (is_cut, is_copied) =
            (button(ui, Icon::Scissors, "Cut").clicked(), button(ui, Icon::Copy, "Copy").clicked());
        if is_cut || is_copied {
            ui.data_mut(|data| data.insert_temp(egui::Id::NULL, Copied(element.boxed().into(), type_of(list))));
        }
        self.paste_entry(ui, list, index + 1, "Paste below");
        if is_cut || button(ui, Icon::Trash, "Delete").clicked() {
            self.change(Change::Remove(index));
        }
    }

    /// A menu entry that pastes the copied element, if that fits this list.
    pub(super) fn paste_entry(&mut self, ui: &mut Ui, list: &dyn Walk, index: usize, label: &str) {
        let copied = ui.data(|data| data.get_temp::<Copied>(egui::Id::NULL)).filter(|copied| copied.1 == type_of(list));
        if let Some(Copied(element, _)) = copied.filter(|_| button(ui, Icon::ClipboardPaste, label).clicked()) {
            self.change(Change::Paste(index, element.boxed()));
        }
    }

    /// Lets an element from any list of this type in the same item be dropped above or below a row.
    pub(super) fn accept_drop(&mut self, ui: &Ui, row: Rect, list: &dyn Walk, index: usize) {
        let dragged = egui::DragAndDrop::payload::<Dragged>(ui.ctx())
            .filter(|dragged| dragged.home == self.home && dragged.list == type_of(list));
        let Some((dragged, pointer)) = dragged.zip(ui.ctx().pointer_latest_pos()) else { return };
        if !row.expand2(egui::vec2(0.0, 2.0)).contains(pointer) || self.indices().starts_with(&dragged.indices) {
            return;
        }
        let is_below = pointer.y > row.center().y && list.child(index).is_some();
        ui.painter().hline(
            row.x_range(),
            if is_below { row.bottom() + 2.0 } else { row.top() - 2.0 },
            (2.0, colors(ui).accent),
        );
        if ui.input(|input| input.pointer.any_released()) {
            egui::DragAndDrop::clear_payload(ui.ctx());
            self.change(Change::Take { from: dragged.indices.clone(), to: index + usize::from(is_below) });
        }
    }
}

/// An element's title: its condition if it has one, or else what it says.
fn title(project: &Project, list: &dyn Walk, index: usize) -> String {
    let Some(element) = list.child(index) else { return String::new() };
    if let Some(member) = element.downcast() {
        return member_summary(project, member);
    }
    let record = element.shape().record();
    let is_rule = matches!(element.shape(), Shape::Record(record) if record.names.first() == Some(&"when"));
    match (element.child(0).filter(|_| is_rule).map(|when| when.text()), summary(element)) {
        (Some(when), _) if !when.trim().is_empty() => format!("When {when}"),
        (Some(_), _) => if index == 0 { "Always" } else { "Otherwise" }.to_owned(),
        (None, summary) if summary.is_empty() => {
            format!("{} {}", label_of(record.map_or("Row", |record| record.name)), index + 1)
        }
        (None, summary) => summary,
    }
}
