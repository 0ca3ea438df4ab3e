//! Laying out the fields of a record.

use egui::collapsing_header::CollapsingState;
use egui::{RichText, Ui};
use undercroft_engine::walk::{Field, Shape, TextKind, Walk};

use super::{Change, Form, row};
use crate::theme::{Icon, colors, glyph};
use crate::widgets::{icon_button, label_of};

/// Whether a value's widgets fit on one line.
pub fn is_inline(value: &dyn Walk) -> bool {
    match value.shape() {
        Shape::Int { .. } | Shape::Bool | Shape::Text(_) => true,
        Shape::Tuple(_) | Shape::Optional => value.children().all(is_inline),
        Shape::Choice { .. } => value.child(0).is_none(),
        Shape::Record(_) | Shape::List | Shape::Table => false,
    }
}

impl<'v> Form<'v, '_, '_> {
    /// The value that a form was asked to show.
    pub(super) fn root(&mut self, ui: &mut Ui, value: &'v dyn Walk, wanted: &dyn Fn(&Field) -> bool) {
        match value.shape() {
            Shape::Record(_) => {
                self.fields(ui, value, wanted);
                self.annotate(ui, egui::Rect::NOTHING, false);
            }
            Shape::List | Shape::Table => {
                self.elements(ui, value);
                self.annotate(ui, egui::Rect::NOTHING, false);
            }
            _ => self.labelled(ui, value, &label_of(self.field().name), self.field().doc),
        }
    }

    pub(super) fn fields(&mut self, ui: &mut Ui, record: &'v dyn Walk, wanted: &dyn Fn(&Field) -> bool) {
        let fields = record.shape().record().map_or(&[][..], |record| record.fields);
        for (index, field) in fields.iter().enumerate().filter(|(_, field)| wanted(field)) {
            self.inside(record, index, |form, value| {
                ui.push_id(index, |ui| form.labelled(ui, value, &label_of(field.name), field.doc))
            });
        }
    }

    /// A value under its label: on one row if it fits, or else as a section.
    pub(super) fn labelled(&mut self, ui: &mut Ui, value: &'v dyn Walk, label: &str, doc: &str) {
        match value.shape() {
            Shape::Text(TextKind::Prose | TextKind::Formula)
                if ui.available_width() < 280.0 && self.field().reads.is_some() =>
            {
                let area = ui.scope(|ui| {
                    ui.weak(label).on_hover_text(doc);
                    ui.horizontal(|ui| self.inline(ui, value));
                });
                self.annotate(ui, area.response.rect, true);
            }
            _ if is_inline(value) => {
                let area = ui.scope(|ui| row(ui, label, doc, |ui| self.inline(ui, value))).response.rect;
                self.annotate(ui, area, true);
            }
            Shape::Choice { .. } => {
                let area = ui.scope(|ui| row(ui, label, doc, |ui| self.inline(ui, value))).response.rect;
                self.annotate(ui, area, false);
                ui.indent("variant", |ui| self.fields(ui, value, &|field| !field.hidden));
            }
            _ => self.section(ui, value, label, doc),
        }
    }

    /// What a value that needs several rows holds.
    pub(super) fn body(&mut self, ui: &mut Ui, value: &'v dyn Walk) {
        match value.shape() {
            Shape::List | Shape::Table => self.elements(ui, value),
            Shape::Optional => drop(self.inside(value, 0, |form, inner| form.body(ui, inner))),
            Shape::Record(_) | Shape::Tuple(_) => self.fields(ui, value, &|field| !field.hidden),
            _ => {
                row(ui, "Kind", "", |ui| self.inline(ui, value));
                self.fields(ui, value, &|field| !field.hidden);
            }
        }
    }

    fn section(&mut self, ui: &mut Ui, value: &'v dyn Walk, label: &str, doc: &str) {
        /// Longer than this, a section starts folded.
        const MOST_UNFOLDED: usize = 12;
        let (count, is_list) = (value.children().count(), matches!(value.shape(), Shape::List | Shape::Table));
        let starts_open =
            count <= MOST_UNFOLDED && !(self.home == undercroft_engine::content::Key::game() && self.trail.len() == 1);
        let mut state =
            CollapsingState::load_with_default_open(ui.ctx(), self.id("section"), starts_open || !self.is_item);
        if self.holds_spotlight() {
            state.set_open(true);
        }
        let header = ui.horizontal(|ui| {
            let color = if self.holds_problem() && !state.is_open() { colors(ui).error } else { colors(ui).text };
            let chevron = glyph(if state.is_open() { Icon::ChevronDown } else { Icon::ChevronRight });
            let tally = RichText::new(if is_list { count.to_string() } else { String::new() }).weak();
            let title = ui.add(
                egui::Button::new((RichText::new(chevron).weak(), RichText::new(label).color(color), tally))
                    .frame(false),
            );
            if title
                .accessible_name(format!("{} section", self.name()))
                .on_hover_text(if doc.is_empty() { label } else { doc })
                .clicked()
            {
                state.toggle(ui);
            }
            if is_list
                && !super::commands::is_commands(value)
                && icon_button(ui, Icon::Plus, &format!("Add to {}", self.name())).clicked()
            {
                self.add_row(ui, count);
                state.set_open(true);
            }
            if matches!(value.shape(), Shape::Optional) {
                self.clear_button(ui);
            }
        });
        self.annotate(ui, header.response.rect, false);
        state.store(ui.ctx());
        if state.is_open() && (count > 0 || super::commands::is_commands(value)) {
            ui.indent("body", |ui| self.body(ui, value));
        }
    }

    /// Empties the optional value being shown.
    pub(super) fn clear_button(&mut self, ui: &mut Ui) {
        if icon_button(ui, Icon::X, &format!("Clear {}", self.name())).clicked() {
            self.change(Change::Remove(0));
        }
    }
}
