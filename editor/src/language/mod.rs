//! Translating the game's text in a side-by-side table.

mod lines;

use egui::{RichText, Ui, vec2};
pub use lines::{Row, State, rows};
use undercroft_engine::content::{Key, Language};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;

use crate::theme::{Icon, colors, glyph};
use crate::view::{Cx, Target, View};
use crate::widgets::{button, count, empty_state, icon_button};

const ROW_HEIGHT: f32 = 46.0;

pub fn view(key: Key) -> Box<dyn View> {
    Box::new(LanguageView { id: key.id.into(), search: String::new(), only: None, rows: Vec::new(), listed: None })
}

struct LanguageView {
    id: Id<Language>,
    search: String,
    only: Option<State>,
    rows: Vec<Row>,
    /// The project that `rows` were made from.
    listed: Option<Project>,
}

impl State {
    fn badge(self, ui: &Ui) -> RichText {
        let (icon, color) = match self {
            Self::Translated => (Icon::Check, colors(ui).good),
            Self::Missing => (Icon::CircleDashed, colors(ui).error),
            Self::Outdated => (Icon::TriangleAlert, colors(ui).warning),
            Self::Unused => (Icon::Archive, colors(ui).weak),
        };
        RichText::new(glyph(icon)).color(color)
    }
}

impl View for LanguageView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        // A row stays where it is while it is typed in, even though it is no longer missing.
        if self.listed.as_ref().is_none_or(|listed| !listed.ptr_eq(cx.project) && !ui.ctx().text_edit_focused()) {
            (self.rows, self.listed) = (rows(cx.project, self.id), Some(cx.project.clone()));
        }
        egui::CentralPanel::default_margins().show(ui, |ui| {
            crate::forms::titled_form(ui, cx, self.id.key());
            ui.separator();
            ui.horizontal(|ui| self.filters(ui, cx));
            ui.separator();
            let search = self.search.to_lowercase();
            let is_shown = |row: &&mut Row| {
                let is_found = search.is_empty()
                    || [&row.source, &row.text, &row.at].iter().any(|text| text.to_lowercase().contains(&search));
                is_found && self.only.is_none_or(|state| state == row.state)
            };
            let mut shown: Vec<_> = self.rows.iter_mut().filter(is_shown).collect();
            if shown.is_empty() {
                return empty_state(ui, Icon::Languages, "No lines here", "Choose All, or search for something else.");
            }
            egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, shown.len(), |ui, range| {
                shown[range].iter_mut().for_each(|row| show_row(ui, cx, self.id, row));
            });
        });
    }
}

impl LanguageView {
    fn filters(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.selectable_value(&mut self.only, None, format!("All {}", self.rows.len()));
        let tally = |state| self.rows.iter().filter(|row| row.state == state).count();
        for (state, label) in [(State::Missing, "Missing"), (State::Outdated, "Outdated"), (State::Unused, "Unused")] {
            let chip = egui::Button::selectable(
                self.only == Some(state),
                (state.badge(ui), format!("{label} {}", tally(state))),
            );
            if ui.add(chip).accessible_name(format!("{label} {}", tally(state))).clicked() {
                self.only = Some(state);
            }
        }
        ui.add(egui::TextEdit::singleline(&mut self.search).hint_text("Search lines").desired_width(180.0));
        let unused = tally(State::Unused);
        if self.only == Some(State::Unused)
            && unused > 0
            && button(ui, Icon::Trash, &format!("Delete {}", count(unused, "line"))).clicked()
        {
            let is_unused =
                |source: &str| self.rows.iter().any(|row| row.state == State::Unused && row.source == source);
            cx.project.edit(self.id, |language| language.lines.retain(|line| !is_unused(&line.source)));
        }
    }
}

fn show_row(ui: &mut Ui, cx: &mut Cx<'_>, language: Id<Language>, row: &mut Row) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 10.0, ROW_HEIGHT));
    ui.painter().hline(rect.x_range(), rect.bottom() + 2.0, (1.0, colors(ui).line));
    let (left, right) = rect.split_left_right_at_fraction(0.48);
    let cell = |ui: &mut Ui, area: egui::Rect, side: &str| {
        let builder = egui::UiBuilder::new().id_salt((&row.source, side)).max_rect(area);
        let mut cell = ui.new_child(builder.layout(egui::Layout::left_to_right(egui::Align::Min)));
        cell.shrink_clip_rect(area.expand(1.0));
        cell
    };
    let (mut source, mut translation) = (cell(ui, left, "source"), cell(ui, right, "text"));
    source.label(row.state.badge(ui));
    source.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add(egui::Label::new(row.source.replace('\n', " ")).truncate());
        let place = row.was.as_ref().map_or_else(|| row.at.clone(), |was| format!("was: {}", was.replace('\n', " ")));
        let link = ui.add(egui::Button::new(RichText::new(place).small().weak()).frame(false).truncate());
        if let (true, Ok(field)) = (link.clicked(), row.at.parse::<undercroft_engine::project::FieldAddress>()) {
            cx.open(Target { key: field.key, path: field.path, cell: None });
        }
    });
    let field = egui::TextEdit::multiline(&mut row.text).id(egui::Id::unique((language, &row.source))).desired_rows(2);
    let field = field.return_key(egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter));
    let field = field.desired_width(right.width() - 40.0);
    // A translation of more than two lines scrolls within its row.
    let lines = egui::ScrollArea::vertical().max_height(ROW_HEIGHT).min_scrolled_height(0.0);
    let field = lines.show(&mut translation, |ui| ui.add(field)).inner;
    let is_typed = field.accessible_name(format!("Translation of {}", row.source)).changed();
    if is_typed
        || (row.state == State::Outdated
            && icon_button(&mut translation, Icon::Check, "The translation still holds").clicked())
    {
        cx.project.edit(language, |language| row.store(language));
    }
}
