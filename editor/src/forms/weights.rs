//! Weighted tables: any list of records with a `weight`, shown as bars of their true chances.

use egui::{Align2, Role, Sense, Ui, WidgetInfo, vec2};
use undercroft_engine::walk::{Shape, TextKind, Walk};

use super::summary::summary;
use super::{Change, Form};
use crate::theme::{RADIUS, ROW, colors};
use crate::widgets::{at_right, percent};

fn weight_index(row: &dyn Walk) -> Option<usize> {
    row.shape().record()?.names.iter().position(|name| *name == "weight")
}

/// The field that says what a weighted row is the chance of.
pub fn subject_index(row: &dyn Walk) -> Option<usize> {
    use TextKind::{Item, Look, Name, Tile};
    row.children().position(|value| matches!(value.shape(), Shape::Text(Item(_) | Look | Name(_) | Tile)))
}

/// The sum of the weights, if the list is a weighted table.
pub fn total(list: &dyn Walk) -> Option<i64> {
    let weight = weight_index(list.child(0)?)?;
    Some(list.children().filter_map(|row| row.child(weight)).map(|weight| weight.int()).sum())
}

impl<'v> Form<'v, '_, '_> {
    pub(super) fn weighted_row(&mut self, ui: &mut Ui, list: &'v dyn Walk, index: usize, total: i64) {
        let Some((row, weight)) = list.child(index).and_then(|row| Some((row, weight_index(row)?))) else { return };
        let subject = subject_index(row);
        let names = row.shape().record().map_or(&[][..], |record| record.names);
        let is_told = |name: &str| name == "weight" || subject.is_some_and(|subject| names[subject] == name);
        let has_more = names.iter().any(|name| !is_told(name));
        // In a narrow panel the subject gets a line of its own.
        let is_wide = ui.available_width() > 400.0;

        let rest = summary_without(row, [Some(weight), subject].into_iter().flatten());
        let mut is_open = false;
        let mut describe = |form: &mut Self, ui: &mut Ui| {
            if let Some(subject) = subject {
                let width = if rest.is_empty() && !(is_wide && has_more) {
                    ui.available_width() + if has_more { -ROW } else { ROW }
                } else {
                    ui.available_width() * 0.62
                };
                form.inside(list, index, |form, row| {
                    ui.allocate_ui(vec2(width, ROW), |ui| {
                        form.inside(row, subject, |form, value| form.inline(ui, value))
                    });
                });
            }
            if has_more {
                let title = if subject.is_none() && rest.is_empty() { "Nothing" } else { &rest };
                is_open = form.inside(list, index, |form, _| form.fold(ui, title.into(), false)) == Some(true);
            }
        };
        let lines = ui.scope(|ui| {
            ui.horizontal(|ui| {
                self.handle(ui, list, index);
                let width =
                    if is_wide { (ui.available_width() * 0.32).min(220.0) } else { ui.available_width() - 92.0 };
                self.inside(list, index, |form, row| {
                    form.inside(row, weight, |form, weight| form.bar(ui, weight, total, index, width))
                });
                if is_wide {
                    describe(self, ui);
                }
                at_right(ui, |ui| self.remove_button(ui, index));
            });
            if !is_wide {
                ui.horizontal(|ui| {
                    ui.add_space(20.0);
                    describe(self, ui);
                });
            }
        });
        self.inside(list, index, |form, row| {
            form.annotate(ui, lines.response.rect, !is_open);
            if is_open {
                ui.indent("more", |ui| form.fields(ui, row, &|field| !field.hidden && !is_told(field.name)));
            }
        });
    }

    /// A bar as long as the row's chance, which can be dragged, and the weight beside it.
    fn bar(&mut self, ui: &mut Ui, weight: &dyn Walk, total: i64, index: usize, width: f32) {
        let Shape::Int { min, max } = weight.shape() else { return };
        let (rect, response) = ui.allocate_exact_size(vec2(width.max(40.0), ROW), Sense::click_and_drag());
        let (held, others) = (weight.int(), total - weight.int());
        let chance = if total > 0 { held as f64 / total as f64 } else { 0.0 };
        response.widget_info(|| WidgetInfo {
            value: Some(chance),
            ..WidgetInfo::labeled(Role::Slider, true, format!("Chance of {}", self.name()))
        });
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged() && others > 0) {
            let wished = f64::from((pointer.x - rect.left()) / rect.width()).clamp(0.0, 0.99);
            let nearest = (others as f64 * wished / (1.0 - wished)).round() as i64;
            let nearest = nearest.min(self.field().range.map_or(max, |(_, most)| most));
            if nearest != held {
                self.change(Change::Int(nearest));
            }
        }
        let colors = colors(ui);
        ui.painter().rect_filled(rect, RADIUS, colors.sunken);
        let filled = rect.with_max_x(rect.left() + rect.width() * chance as f32);
        ui.painter().rect_filled(
            filled,
            RADIUS,
            colors.series(index).gamma_multiply(if response.hovered() { 0.7 } else { 0.5 }),
        );
        ui.painter().vline(
            filled.right().clamp(rect.left() + 1.0, rect.right() - 1.0),
            rect.y_range(),
            (2.0, colors.series(index)),
        );
        let font = egui::TextStyle::Body.resolve(ui.style());
        // The figure lies inside a bar that has room for it, and otherwise after its end.
        let start =
            if filled.width() < 52.0 && rect.width() > 104.0 { filled.right_center() } else { rect.left_center() };
        ui.painter().text(start + vec2(6.0, 0.0), Align2::LEFT_CENTER, percent(chance), font, colors.text);
        response
            .on_hover_and_drag_cursor(egui::CursorIcon::ResizeHorizontal)
            .on_hover_text(format!("{held} in {total}. Drag to change the chance."));
        self.number(ui, held, (min, max), "");
    }
}

/// What a row says apart from the fields that have widgets of their own.
fn summary_without(row: &dyn Walk, fields: impl Iterator<Item = usize>) -> String {
    let (mut copy, blank) = (row.boxed(), row.blank());
    for field in fields {
        copy.child_mut(field).zip(blank.child(field)).into_iter().for_each(|(own, blank)| own.assign(blank));
    }
    summary(copy.as_ref())
}
