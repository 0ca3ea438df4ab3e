//! The widgets of values that fit on one line.

use egui::{TextEdit, Ui};
use undercroft_engine::content::{Key, Kind};
use undercroft_engine::value::Color;
use undercroft_engine::walk::{self, Part, Shape, TextKind, Walk};

use super::summary::unit_of;
use super::{Change, Form};
use crate::theme::{Icon, glyph};
use crate::tileset::pick_tile;
use crate::widgets::{dropdown, icon_button, label_of, open_picker, pick_item, pick_look, pick_name, width_before};

impl<'v> Form<'v, '_, '_> {
    pub(super) fn inline(&mut self, ui: &mut Ui, value: &'v dyn Walk) {
        match value.shape() {
            Shape::Int { min, max } => self.number(ui, value.int(), (min, max), self.field().unit),
            Shape::Bool => {
                let mut is_on = value.int() != 0;
                if ui.checkbox(&mut is_on, "").accessible_name(self.name()).changed() {
                    self.change(Change::Int(is_on.into()));
                }
            }
            Shape::Text(kind) => self.text(ui, value, kind),
            Shape::Choice { .. } => self.variant(ui, value),
            Shape::Optional if value.child(0).is_some() => {
                self.inside(value, 0, |form, inner| form.inline(ui, inner));
                self.clear_button(ui);
            }
            Shape::Optional => {
                let none = egui::Button::new((glyph(Icon::Plus), egui::RichText::new("None").weak()))
                    .frame_when_inactive(false);
                if ui
                    .add(none)
                    .accessible_name(format!("Set {}", self.name()))
                    .on_hover_text("Click to give it a value.")
                    .clicked()
                {
                    self.change(Change::Insert(0, None));
                    open_picker(ui, &self.name());
                }
            }
            Shape::Tuple(record) => self.tuple(ui, value, record.names),
            Shape::Record(_) | Shape::List | Shape::Table => {}
        }
    }

    fn tuple(&mut self, ui: &mut Ui, tuple: &'v dyn Walk, names: &[&str]) {
        for (index, name) in names.iter().enumerate() {
            match *name {
                "max" => drop(ui.weak("to")),
                "height" => drop(ui.weak("×")),
                "x" | "y" => drop(ui.weak(*name)),
                _ => {}
            }
            self.inside(tuple, index, |form, part| match part.shape() {
                Shape::Int { min, max } => form.number(ui, part.int(), (min, max), ""),
                _ => form.inline(ui, part),
            });
        }
        if !self.field().unit.is_empty() && ui.available_width() > 36.0 {
            ui.weak(self.field().unit);
        }
    }

    pub(super) fn number(&mut self, ui: &mut Ui, held: i64, limits: (i64, i64), unit: &str) {
        let (min, max) = self.field().range.unwrap_or(limits);
        let mut number = held;
        let speed = (held.unsigned_abs() as f64 / 200.0).clamp(0.15, 50.0);
        let suffix = if unit.is_empty() { String::new() } else { format!(" {}", unit_of(held, unit)) };
        let field = egui::DragValue::new(&mut number).range(min..=max).clamp_existing_to_range(false).speed(speed);
        let response = ui.add(field.suffix(suffix).update_while_editing(false)).accessible_name(self.name());
        if response.changed() && number != held {
            self.change(Change::Int(number));
        }
        if let Some(address) = self.address() {
            response.context_menu(|ui| {
                crate::lab::number_menu(ui, self.cx, &address);
                if crate::widgets::button(ui, Icon::Copy, "Copy the field's path").clicked() {
                    ui.copy_text(address.to_string());
                }
            });
        }
    }

    fn variant(&mut self, ui: &mut Ui, value: &dyn Walk) {
        let Shape::Choice { variants, current } = value.shape() else { return };
        let width = width_before(ui, 1).clamp(60.0, 130.0);
        let chosen = dropdown(ui, &self.name(), &label_of(variants[current].name), width, |ui| {
            let is_clicked = |&index: &usize| {
                let (entry, doc) =
                    (ui.selectable_label(index == current, label_of(variants[index].name)), variants[index].doc);
                if doc.is_empty() { entry } else { entry.on_hover_text(doc) }.clicked()
            };
            (0..variants.len()).filter(is_clicked).last()
        });
        if let Some(index) = chosen.filter(|&index| index != current) {
            self.change(Change::Choose(index));
        }
    }

    fn text(&mut self, ui: &mut Ui, value: &dyn Walk, kind: TextKind) {
        if kind == TextKind::Grid {
            return;
        }
        let (name, held) = (self.name(), value.text());
        let changed = match kind {
            TextKind::Item(kind) => {
                pick_item(ui, self.cx, &name, Key { kind, id: held.as_ref().into() }).map(|key| key.id.to_string())
            }
            TextKind::Look => pick_look(ui, self.cx, &name, held.as_ref().into()).map(|look| look.text().into_owned()),
            TextKind::Tile => value
                .downcast()
                .and_then(|tile| pick_tile(ui, self.cx, &name, *tile))
                .map(|tile| tile.text().into_owned()),
            TextKind::Name(part) => self.part(ui, part, &held),
            TextKind::Asset(kind) => self.asset(ui, kind, &held),
            TextKind::Formula => self.formula(ui, &held),
            TextKind::Color => value.downcast().and_then(|color| pick_color(ui, &name, *color)),
            TextKind::Prose => {
                let mut text = held.to_string();
                // It wraps and grows, and Shift+Enter starts a new line.
                let new_line = egui::KeyboardShortcut::new(egui::Modifiers::SHIFT, egui::Key::Enter);
                let field = TextEdit::multiline(&mut text).id(self.id("text")).desired_rows(1).return_key(new_line);
                ui.add(field.desired_width(self.text_width(ui))).accessible_name(name).changed().then_some(text)
            }
            TextKind::Plain if value.downcast::<String>().is_some() => {
                let mut text = held.to_string();
                let field = TextEdit::singleline(&mut text).id(self.id("text")).desired_width(self.text_width(ui));
                ui.add(field).accessible_name(name).changed().then_some(text)
            }
            TextKind::Plain | TextKind::Declares(_) | TextKind::Grid => self
                .on_leaving(ui, &held)
                .filter(|text| value.boxed().set_text(text).map_err(|bad| self.cx.error(bad.message)).is_ok()),
        };
        if let Some(text) = changed.filter(|text| *text != held) {
            self.change(Change::Text(text));
        }
    }

    /// The width of a text field, which leaves room for whatever follows it on its line.
    pub(super) fn text_width(&self, ui: &Ui) -> f32 {
        let room = match self.trail.last().map(|(parent, index)| (parent.shape(), *index)) {
            Some((Shape::Tuple(_), 0)) => ui.available_width() * 0.35,
            Some((Shape::Record(_) | Shape::Choice { .. }, _)) | None => ui.available_width(),
            Some(_) => ui.available_width() - 34.0,
        };
        room.clamp(40.0, 460.0)
    }

    /// A text field whose text counts only once the designer leaves it, as half a name is no use.
    fn on_leaving(&self, ui: &mut Ui, held: &str) -> Option<String> {
        let id = self.id("draft");
        let mut draft = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_else(|| held.to_owned());
        let field = TextEdit::singleline(&mut draft).id(self.id("text")).desired_width(self.text_width(ui).min(240.0));
        let response = ui.add(field).accessible_name(self.name());
        if response.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, draft.clone()));
        }
        let is_kept = response.lost_focus() && draft != held && !ui.input(|input| input.key_pressed(egui::Key::Escape));
        is_kept.then(|| draft.trim().to_owned())
    }

    fn part(&mut self, ui: &mut Ui, part: Part, held: &str) -> Option<String> {
        let owner = walk::owner_in(part, self.home, self.trail.iter().rev().map(|&(value, _)| value));
        let advice = format!("{} has no {} yet.", Key { kind: part.owner(), id: owner }, part.noun());
        let chosen = pick_name(ui, &self.name(), held, || self.cx.project.parts(part, owner), &advice);
        let is_quick = part.owner() == Kind::Game && matches!(part, Part::Flag | Part::Variable);
        let created = is_quick.then(|| self.new_part(ui, part)).flatten();
        created.or(chosen.map(|name| name.to_string()))
    }

    /// Declares a flag or a variable without leaving the event that needs it.
    fn new_part(&mut self, ui: &mut Ui, part: Part) -> Option<String> {
        let (title, id) = (format!("New {}", part.noun()), self.id("new part"));
        let popup = egui::Popup::from_toggle_button_response(&icon_button(ui, Icon::Plus, &title));
        let shown = popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            let mut name: String = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
            let field = ui.add(TextEdit::singleline(&mut name).hint_text("Its name, then Enter").desired_width(180.0));
            if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
                ui.close();
                return Some(name.trim().to_owned());
            }
            field.request_focus();
            ui.data_mut(|data| data.insert_temp(id, name));
            None
        });
        let name = shown?.inner?;
        part.check_name(&name).map_err(|error| self.cx.error(error)).ok()?;
        if !self.cx.project.parts(part, Key::game().id).contains(&name.as_str().into()) {
            self.cx.project.edit(Key::game().id.into(), |game: &mut undercroft_engine::content::Game| match part {
                Part::Flag => game.flags.push(name.as_str().into()),
                _ => game.variables.push(name.as_str().into()),
            });
        }
        Some(name)
    }
}

fn pick_color(ui: &mut Ui, name: &str, mut color: Color) -> Option<String> {
    let is_changed = ui.color_edit_button_srgba_unmultiplied(&mut color.0).accessible_name(name).changed();
    // The button rounds a translucent colour just by showing it, and reports no change for that.
    is_changed.then(|| color.text().into_owned())
}
