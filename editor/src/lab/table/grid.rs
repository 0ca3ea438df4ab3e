//! The table itself: sorting, selecting and editing in place.

use egui::{Align, Key as KeyCode, Layout, RichText, Sense, TextEdit, Ui};
use egui_extras::TableBuilder;
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::walk::{Shape, TextKind, Walk};

use super::column::{Column, Entry};
use super::selection::{Place, Selection};
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::{Cx, Target};
use crate::widgets::{Subject, advice, count, label_of, no_items_yet, pick_item, pick_look, pick_name};

const ADVICE: &str =
    "Drag or Shift-click to select cells, then type a value for all of them, or a change: +5, -=5, *1.2, +10%.";

pub struct Grid {
    pub kind: Kind,
    filter: String,
    /// The column, and whether it runs from the greatest down. Without one, rows go by id.
    sort: Option<(usize, bool)>,
    selection: Selection,
    /// What is being typed into the anchor, and whether its field has had the focus yet.
    draft: Option<(String, bool)>,
    /// What goes into the selected cells once the table has been shown.
    entry: Option<Entry>,
    is_dragging: bool,
}

fn draft_id() -> egui::Id {
    egui::Id::unique("table draft")
}

impl Grid {
    pub fn new(kind: Kind) -> Self {
        let (filter, selection) = Default::default();
        Self { kind, filter, sort: None, selection, draft: None, entry: None, is_dragging: false }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if cx.project.keys(self.kind).next().is_none() {
            return no_items_yet(ui, self.kind);
        }
        ui.horizontal(|ui| {
            ui.add(TextEdit::singleline(&mut self.filter).hint_text("Filter").desired_width(140.0))
                .accessible_name("Filter rows");
            advice(ui, ADVICE);
        });
        let columns = Column::all(cx.project, self.kind);
        let rows = self.rows(cx, &columns);
        self.is_dragging &= ui.input(|input| input.pointer.primary_down());
        let reached =
            if cx.has_keys && self.draft.is_none() { self.follow_keys(ui, cx, &rows, &columns) } else { None };
        egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| self.table(ui, cx, &rows, &columns, reached));
        self.finish_draft(ui);
        if let Some(entry) = self.entry.take() {
            self.apply(cx, &rows, &columns, &entry);
        }
    }

    fn rows(&self, cx: &Cx<'_>, columns: &[Column]) -> Vec<Key> {
        let filter = self.filter.to_lowercase();
        let name = |key| columns.first().map(|column| column.text(cx.project, key)).unwrap_or_default();
        let matches =
            |key: &Key| filter.is_empty() || format!("{} {}", key.id, name(*key)).to_lowercase().contains(&filter);
        let mut rows: Vec<_> = cx.project.keys(self.kind).filter(matches).collect();
        if let Some((column, is_descending)) = self.sort.and_then(|(index, way)| Some((columns.get(index)?, way))) {
            rows.sort_by_cached_key(|&key| column.rank(cx.project, key));
            if is_descending {
                rows.reverse();
            }
        }
        rows
    }

    /// Returns the row that the arrow keys moved to.
    fn follow_keys(&mut self, ui: &Ui, cx: &Cx<'_>, rows: &[Key], columns: &[Column]) -> Option<usize> {
        let (key, column) = self.selection.anchor.and_then(|(key, index)| Some((key, columns.get(index)?)))?;
        let pressed = |key| ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, key));
        if pressed(KeyCode::Delete) {
            self.entry = Some(Entry::Blank);
        } else if column.is_typed() && (pressed(KeyCode::Enter) || pressed(KeyCode::F2)) {
            self.draft = Some((column.text(cx.project, key), false));
        } else if column.is_typed() {
            let text =
                |event: &egui::Event| if let egui::Event::Text(text) = event { Some(text.clone()) } else { None };
            let typed: String = ui.input_mut(|input| {
                input.events.extract_if(.., |it| text(it).is_some()).filter_map(|it| text(&it)).collect()
            });
            self.draft = (!typed.is_empty()).then_some((typed, false));
        }
        let arrows = [
            (KeyCode::ArrowUp, (-1, 0)),
            (KeyCode::ArrowDown, (1, 0)),
            (KeyCode::ArrowLeft, (0, -1)),
            (KeyCode::ArrowRight, (0, 1)),
        ];
        let (_, way) = arrows.into_iter().find(|(key, _)| pressed(*key))?;
        self.selection.step(way, ui.input(|input| input.modifiers.shift), rows, columns.len())
    }

    fn table(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, rows: &[Key], columns: &[Column], reached: Option<usize>) {
        let width = |column: &Column| match column.shape {
            Shape::Int { .. } | Shape::Bool => (column.title.chars().count() as f32 * 6.6 + 28.0).max(56.0),
            Shape::Text(TextKind::Formula) if column.field.name == "amount" => 300.0,
            Shape::Text(TextKind::Prose) if column.field.name == "name" => 110.0,
            _ => 150.0,
        };
        let mut table = TableBuilder::new(ui).id_salt(self.kind).striped(true).resizable(true).auto_shrink(false);
        table = table
            .cell_layout(Layout::left_to_right(Align::Center))
            .column(egui_extras::Column::initial(140.0).clip(true));
        table =
            columns.iter().fold(table, |table, it| table.column(egui_extras::Column::initial(width(it)).clip(true)));
        table = reached.into_iter().fold(table, |table, row| table.scroll_to_row(row, None));
        let table = table.header(ROW + 2.0, |mut header| {
            header.col(|ui| self.heading(ui, "Id", "The name of its file.", None));
            for (index, column) in columns.iter().enumerate() {
                header.col(|ui| self.heading(ui, &column.title, column.field.doc, Some(index)));
            }
        });
        table.body(|body| {
            body.rows(ROW + 2.0, rows.len(), |mut row| {
                let key = rows[row.index()];
                row.col(|ui| {
                    cx.thumbnails.show(ui, cx.project, Subject::Item(key), ROW);
                    if ui.link(key.id.as_str()).accessible_name(format!("Open {key}")).clicked() {
                        cx.open(key);
                    }
                });
                for (index, column) in columns.iter().enumerate() {
                    row.col(|ui| self.cell(ui, cx, (key, index), column, rows));
                }
            });
        });
    }

    fn heading(&mut self, ui: &mut Ui, title: &str, doc: &str, column: Option<usize>) {
        let way = self.sort.filter(|(sorted, _)| Some(*sorted) == column).map(|(_, way)| way);
        let arrow = way.map(|way| glyph(if way { Icon::ArrowDown } else { Icon::ArrowUp })).unwrap_or_default();
        let button = egui::Button::new(RichText::new(format!("{title}{arrow}")).strong()).frame_when_inactive(false);
        if ui.add(button.truncate()).accessible_name(format!("Sort by {title}")).on_hover_text(doc).clicked() {
            self.sort = column.map(|column| (column, way == Some(false)));
        }
    }

    fn cell(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, place: Place, column: &Column, rows: &[Key]) {
        if !column.applies(cx.project, place.0) {
            return;
        }
        let (area, colors, address) =
            (ui.max_rect().expand2(egui::vec2(2.0, 1.0)), colors(ui), column.address(place.0));
        let is_anchor = self.selection.anchor == Some(place);
        if self.selection.cells.contains(&place) {
            ui.painter().rect_filled(area, 0.0, colors.selection);
        }
        // Not focusable, or the arrow keys would move the focus as well as the selection.
        let response = ui.interact(area, egui::Id::unique(("cell", place)), Sense::CLICK | Sense::DRAG);
        let text = column.text(cx.project, place.0);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Cell, true, address.to_string()));
        if is_anchor && self.draft.is_some() {
            return self.edit(ui);
        }
        if !(is_anchor && !self.is_dragging && self.pick(ui, cx, place.0, column)) {
            let is_wrong =
                cx.problems.iter().any(|it| it.file.key() == Some(place.0) && it.path == column.path && it.is_error());
            ui.add(
                egui::Label::new(RichText::new(&text).color(if is_wrong { colors.error } else { colors.text }))
                    .truncate(),
            );
        }
        let (modifiers, is_pressed) = ui.input(|input| (input.modifiers, input.pointer.primary_pressed()));
        if response.double_clicked() && column.is_typed() {
            self.draft = Some((text, false));
        } else if response.double_clicked() {
            cx.open(Target { path: column.path.clone(), ..place.0.into() });
        } else if is_pressed && response.hovered() && self.draft.is_none() {
            self.is_dragging = !modifiers.command;
            match (modifiers.shift, modifiers.command) {
                (true, _) => self.selection.extend(place, rows),
                (_, true) => self.selection.toggle(place),
                _ => self.selection.only(place),
            }
        } else if self.is_dragging && response.contains_pointer() {
            self.selection.extend(place, rows);
        }
    }

    fn edit(&mut self, ui: &mut Ui) {
        let Some((draft, had_focus)) = &mut self.draft else { return };
        let id = draft_id();
        if !std::mem::replace(had_focus, true) {
            // Without the last draft's cursor, this one's starts at its end.
            egui::text_edit::TextEditState::default().store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        ui.add(TextEdit::singleline(draft).id(id).desired_width(f32::INFINITY)).accessible_name("Cell value");
    }

    /// A draft counts once its field is left, unless that was by Esc.
    fn finish_draft(&mut self, ui: &Ui) {
        let (has_focus, is_dropped) =
            (ui.memory(|it| it.has_focus(draft_id())), ui.input(|it| it.key_pressed(KeyCode::Escape)));
        if let Some((draft, _)) = self.draft.take_if(|(_, had_focus)| *had_focus && !has_focus) {
            self.entry = (!is_dropped).then_some(Entry::Typed(draft));
        }
    }

    /// Shows the picker of a cell that is not typed into, and says whether it has one.
    fn pick(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, key: Key, column: &Column) -> bool {
        let (text, name) = (column.text(cx.project, key), "Cell value");
        let typed = |text: &str| Entry::Typed(text.to_owned());
        let picked = match column.shape {
            Shape::Text(TextKind::Item(kind)) => {
                pick_item(ui, cx, name, Key { kind, id: text.as_str().into() }).map(|it| typed(&it.id))
            }
            Shape::Text(TextKind::Look) => {
                pick_look(ui, cx, name, text.as_str().into()).map(|look| typed(&look.text()))
            }
            Shape::Text(TextKind::Name(part)) => {
                pick_name(ui, name, &text, || cx.project.parts(part, Key::game().id), "The game has none.")
                    .map(|it| typed(&it))
            }
            Shape::Choice { variants, .. } => {
                let names: Vec<_> = variants.iter().map(|variant| label_of(variant.name).as_str().into()).collect();
                let picked = pick_name(ui, name, &text, || names.clone(), "");
                names.iter().position(|name| Some(*name) == picked).map(Entry::Variant)
            }
            Shape::Bool => {
                let mut is_on = column.value(cx.project, key).is_some_and(|value| value.int() != 0);
                ui.checkbox(&mut is_on, "")
                    .accessible_name(name)
                    .changed()
                    .then(|| typed(if is_on { "1" } else { "0" }))
            }
            _ => return false,
        };
        self.entry = picked.or(self.entry.take());
        true
    }

    /// Writes to every selected cell in sight that is of the anchor's sort, or to none if any refuses.
    fn apply(&self, cx: &mut Cx<'_>, rows: &[Key], columns: &[Column], entry: &Entry) {
        let Some(anchor) = self.selection.anchor.and_then(|(_, index)| columns.get(index)) else { return };
        let is_alike = |column: &Column| match (column.shape, anchor.shape) {
            (Shape::Int { .. }, Shape::Int { .. }) => true,
            _ => column.field.name == anchor.field.name || matches!(entry, Entry::Blank),
        };
        let cells = rows.iter().flat_map(|&key| self.selection.cells.range((key, 0)..=(key, usize::MAX)));
        let cells = cells.filter_map(|&(key, index)| Some((key, columns.get(index)?)));
        let cells: Vec<_> =
            cells.filter(|(key, column)| is_alike(column) && column.applies(cx.project, *key)).collect();
        let mut edited = cx.project.clone();
        match cells.iter().try_for_each(|(key, column)| column.write(&mut edited, *key, entry)) {
            Ok(()) => {
                *cx.project = edited;
                cx.name_edit(format!("Edit {}", count(cells.len(), "cell")));
            }
            Err(message) => cx.error(message),
        }
    }
}
