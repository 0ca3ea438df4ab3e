//! The things that can be placed, the list of those that are, and the form of the chosen one.

use egui::{Align2, Button, FontId, Ui, Vec2, vec2};
use undercroft_engine::content::{Map, Object, Place, Prefab, Role};
use undercroft_engine::tiles::object_pose;

use crate::forms::form;
use crate::map::commands::Action;
use crate::map::destination::DestinationDialog;
use crate::map::things::{self, Thing};
use crate::map::{MapEditor, ToolKind};
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::Cx;
use crate::widgets::{button, caption, count, icon_button, paint_fitted, section, size_vec, swatch};

impl MapEditor {
    pub(super) fn objects(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        let only =
            self.kit.chosen.first().copied().filter(|_| self.kit.chosen.len() == 1 && self.tool != ToolKind::Place);
        let only = only.and_then(|index| Some((index, map.objects.get(index)?)));
        self.offer_things(ui, cx, &Thing::BUILT_IN, only.is_none());
        let prefabs: Vec<_> = cx.project.all::<Prefab>().map(|(id, _)| Thing::Prefab(id)).collect();
        if only.is_none() && !prefabs.is_empty() {
            section(ui, "Prefabs");
            self.offer_things(ui, cx, &prefabs, true);
        }
        ui.separator();
        match only {
            Some((index, object)) => self.object_form(ui, cx, index, object),
            None => self.object_list(ui, cx, &map),
        }
    }

    fn offer_things(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, things: &[Thing], has_labels: bool) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(3.0);
            things.iter().for_each(|&thing| self.offer_thing(ui, cx, thing, has_labels));
        });
    }

    fn offer_thing(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, thing: Thing, has_label: bool) {
        let is_held = self.tool == ToolKind::Place && self.kit.thing == thing;
        let size = if has_label { vec2(72.0, 65.0) } else { Vec2::splat(34.0) };
        let choice = swatch(ui, size, &format!("Place {}", thing.name()), is_held);
        let face = if has_label { caption(ui, choice.rect, thing.name()) } else { choice.rect };
        paint_role(ui, cx, &thing.object(cx.project).role, thing == Thing::Start, face.shrink(1.0));
        if choice.on_hover_text(format!("{}. {}.", thing.name(), thing.about())).clicked() {
            self.kit.thing = thing;
            self.choose_tool(ToolKind::Place);
        }
    }

    fn object_list(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, map: &Map) {
        if self.kit.chosen.len() > 1 {
            ui.horizontal(|ui| {
                ui.label(format!("{} selected", count(self.kit.chosen.len(), "object")));
                self.buttons(ui, cx, &[Action::Duplicate, Action::Delete]);
            });
        }
        section(ui, &format!("{} on this map", count(map.objects.len(), "object")));
        let list =
            egui::ScrollArea::vertical().id_salt("objects").max_height((ui.available_height() - 10.0).max(120.0));
        list.auto_shrink([false, true]).show_rows(ui, ROW, map.objects.len(), |ui, rows| {
            for (index, object) in map.objects.iter().enumerate().take(rows.end).skip(rows.start) {
                ui.horizontal(|ui| self.object_row(ui, cx, index, object));
            }
        });
    }

    fn object_row(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, index: usize, object: &Object) {
        let (face, _) = ui.allocate_exact_size(Vec2::splat(ROW), egui::Sense::hover());
        let is_start = things::start(cx.project) == Some(Place { map: self.id, marker: object.name.name() });
        paint_role(ui, cx, &object.role, is_start, face);
        let entry = Button::selectable(self.kit.chosen.contains(&index), &*object.name).truncate();
        let entry = entry
            .right_text(egui::RichText::new(object.at.to_string()).weak())
            .min_size(vec2(ui.available_width(), ROW));
        if ui.add(entry).accessible_name(format!("Object {}", object.name)).clicked() {
            let adds = ui.input(|input| input.modifiers.shift || input.modifiers.command);
            self.kit.chosen = if adds { &self.kit.chosen ^ &[index].into() } else { [index].into() };
            self.choose_tool(ToolKind::Objects);
            if !self.grid.is_some_and(|grid| grid.view.screen.contains_rect(grid.rect(object.at))) {
                self.canvas.seek(object.at);
            }
        }
    }

    fn object_form(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, index: usize, object: &Object) {
        ui.horizontal_wrapped(|ui| {
            if icon_button(ui, Icon::List, "All objects  Esc").clicked() {
                self.kit.chosen.clear();
            }
            self.buttons(ui, cx, &[Action::Duplicate, Action::Delete]);
            let is_copy = matches!(object.role, Role::Prefab { .. });
            if is_copy && icon_button(ui, Icon::Unlink, "Detach from its prefab").clicked() {
                self.set_role(cx, "Detach prefab", index, object.role.resolve(cx.project).clone());
            }
            if !is_copy && icon_button(ui, Icon::Box, "Make a prefab of it").clicked() {
                self.make_prefab(cx, index);
            }
            self.role_buttons(ui, cx, object);
        });
        form(ui, cx, self.id.key(), format!("objects.{index}"), &|field| !field.hidden);
    }

    /// What is better done on a map than in a form.
    fn role_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, object: &Object) {
        let place = Place { map: self.id, marker: object.name.name() };
        match &object.role {
            Role::Portal(_) if button(ui, Icon::Crosshair, "Pick destination…").clicked() => {
                cx.dialog(DestinationDialog::new(cx.project, place))
            }
            Role::Marker(_) if things::start(cx.project) == Some(place) => drop(ui.weak("The game starts here.")),
            Role::Marker(_) if button(ui, Icon::Flag, "Start the game here").clicked() => {
                things::set_start(cx.project, place)
            }
            Role::Actor(actor) => {
                for page in 0..actor.pages.len() {
                    let label = if actor.pages.len() == 1 {
                        "Draw route".to_owned()
                    } else {
                        format!("Route of page {}", page + 1)
                    };
                    let is_on = self.tool == ToolKind::Route && self.kit.page == page;
                    if ui
                        .add(Button::new((glyph(Icon::Route), &label)).selected(is_on))
                        .accessible_name(&label)
                        .clicked()
                    {
                        self.kit.page = page;
                        self.choose_tool(if is_on { ToolKind::Objects } else { ToolKind::Route });
                    }
                }
            }
            _ => {}
        }
    }
}

/// Whole frames, so that a key stays small beside a person.
fn paint_role(ui: &Ui, cx: &Cx<'_>, role: &Role, is_start: bool, within: egui::Rect) {
    if let Some((sheet, pose)) = object_pose(cx.project, role) {
        let largest = egui::Rect::from_center_size(within.center(), 2.0 * size_vec(pose.area.size()));
        return paint_fitted(ui.painter(), &sheet.picture, pose.area, within.intersect(largest));
    }
    let icon = if is_start { Icon::Flag } else { things::icon(role.resolve(cx.project)) };
    let font = FontId::proportional((within.height() * 0.6).round().min(22.0));
    ui.painter().text(within.center(), Align2::CENTER_CENTER, glyph(icon), font, colors(ui).text);
}
