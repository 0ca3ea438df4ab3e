//! The list of layers, and the overlays above them.

use egui::{Align, Button, Layout, Popup, PopupCloseBehavior, Sense, Slider, TextEdit, Ui, vec2};
use undercroft_engine::content::{Layer, Map};
use undercroft_engine::grid::Cells;
use undercroft_engine::limits::LAYERS;

use crate::forms::{form, row};
use crate::map::MapEditor;
use crate::map::kit::Target;
use crate::theme::{Icon, ROW, colors};
use crate::view::Cx;
use crate::widgets::{at_right, free_name, icon_button, icon_button_if, icon_toggle};

/// The place in the list of the layer being dragged.
struct Dragged(usize);

impl MapEditor {
    pub(super) fn layers(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            ui.horizontal(|ui| {
                for (target, name, about) in [
                    (Target::Collision, "Collision", "Paint cells solid or open, whatever their tiles say"),
                    (Target::Regions, "Regions", "Paint areas with random encounters of their own"),
                ] {
                    let is_on = self.kit.target == target;
                    if ui.add(Button::new(name).selected(is_on)).on_hover_text(about).clicked() {
                        self.kit.target = if is_on { Target::Layer(0) } else { target };
                    }
                }
                at_right(ui, |ui| self.layer_buttons(ui, cx, &map));
            });
            let height = (ROW + 2.0) * (map.layers.len() as f32).min(5.5);
            egui::ScrollArea::vertical().id_salt("layers").max_height(height).min_scrolled_height(height).show(
                ui,
                |ui| {
                    for (index, layer) in map.layers.iter().enumerate().rev() {
                        ui.push_id(index, |ui| ui.horizontal(|ui| self.layer_row(ui, cx, index, layer)));
                    }
                },
            );
        });
    }

    fn layer_buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, map: &Map) {
        let (own, has_room) = (self.kit.layer(map), map.layers.len() < LAYERS);
        let index = if let Target::Layer(index) = self.kit.target { index } else { map.layers.len() };
        let mut offer = |is_enabled, icon, name| icon_button_if(ui, is_enabled, icon, name).clicked();
        if offer(own.is_some(), Icon::Trash, "Delete layer") {
            self.edit(cx, "Delete layer", |_, map| drop(map.layers.remove(index)));
        } else if offer(own.is_some() && index > 0, Icon::ArrowDown, "Lower layer") {
            self.move_layer(cx, index, index - 1);
        } else if offer(own.is_some() && index + 1 < map.layers.len(), Icon::ArrowUp, "Raise layer") {
            self.move_layer(cx, index, index + 1);
        } else if offer(own.is_some() && has_room, Icon::Copy, "Duplicate layer") {
            own.into_iter().for_each(|own| self.add_layer(cx, index + 1, own.clone()));
        } else if offer(has_room, Icon::Plus, "Add layer") {
            let above = own.is_some_and(|own| own.above);
            self.add_layer(cx, index + 1, Layer { above, ..Layer::new("Layer", Cells::new(map.size)) });
        }
    }

    fn add_layer(&mut self, cx: &mut Cx<'_>, index: usize, layer: Layer) {
        self.edit(cx, "Add layer", |kit, map| {
            let name = free_name(&layer.name, map.layers.iter().map(|other| &other.name)).to_string();
            let index = index.min(map.layers.len());
            map.layers.insert(index, Layer { name, ..layer });
            kit.target = Target::Layer(index);
        });
    }

    fn move_layer(&mut self, cx: &mut Cx<'_>, from: usize, to: usize) {
        self.edit(cx, "Reorder layers", |kit, map| {
            if from.max(to) < map.layers.len() {
                let layer = map.layers.remove(from);
                map.layers.insert(to, layer);
                kit.target = Target::Layer(to);
            }
        });
    }

    fn edit_layer(&mut self, cx: &mut Cx<'_>, name: &str, index: usize, change: impl FnOnce(&mut Layer)) {
        self.edit(cx, name, |_, map| map.layers.get_mut(index).map_or((), change));
    }

    fn layer_row(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, index: usize, layer: &Layer) {
        let name = if layer.name.is_empty() { format!("Layer {}", index + 1) } else { layer.name.clone() };
        let (icon, verb) = if layer.visible { (Icon::Eye, "Hide") } else { (Icon::EyeOff, "Show") };
        if icon_button(ui, icon, &format!("{verb} {name}")).clicked() {
            self.edit_layer(cx, &format!("{verb} {name}"), index, |layer| layer.visible ^= true);
        }
        at_right(ui, |ui| {
            let settings = icon_button(ui, Icon::Ellipsis, &format!("Settings of {name}"));
            let popup =
                Popup::from_toggle_button_response(&settings).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
            popup.show(|ui| self.layer_settings(ui, cx, index, layer));
            let (icon, verb) = if layer.locked { (Icon::Lock, "Unlock") } else { (Icon::LockOpen, "Lock") };
            if icon_toggle(ui, icon, &format!("{verb} {name}"), layer.locked).clicked() {
                self.edit_layer(cx, &format!("{verb} {name}"), index, |layer| layer.locked ^= true);
            }
            if icon_toggle(ui, Icon::ArrowUpToLine, &format!("Draw {name} over the actors"), layer.above).clicked() {
                self.edit_layer(cx, &format!("Change {name}"), index, |layer| layer.above ^= true);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.layer_name(ui, cx, index, &name));
        });
    }

    /// A click chooses the layer, and a drag onto another moves it there.
    fn layer_name(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, index: usize, name: &str) {
        let entry = Button::selectable(self.kit.target == Target::Layer(index), name).right_text("").truncate();
        let entry = ui.add(entry.min_size(vec2(ui.available_width(), ROW)).sense(Sense::click_and_drag()));
        let entry = entry.accessible_name(format!("Layer {name}"));
        entry.dnd_set_drag_payload(Dragged(index));
        if let Some(dragged) = entry.dnd_hover_payload::<Dragged>().filter(|dragged| dragged.0 != index) {
            let y = if dragged.0 < index { entry.rect.top() } else { entry.rect.bottom() };
            ui.painter().hline(entry.rect.x_range(), y, (2.0, colors(ui).accent));
        }
        if let Some(dragged) = entry.dnd_release_payload::<Dragged>() {
            self.move_layer(cx, dragged.0, index);
        } else if entry.clicked() {
            self.kit.target = Target::Layer(index);
        }
    }

    fn layer_settings(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, index: usize, layer: &Layer) {
        ui.set_width(300.0);
        let (mut name, mut opacity) = (layer.name.clone(), layer.opacity);
        if row(ui, "Name", "", |ui| ui.add(TextEdit::singleline(&mut name)).accessible_name("Layer name")).changed() {
            self.edit(cx, "Rename layer", |_, map| map.rename_layer(index, &name));
        }
        if row(ui, "Opacity", "", |ui| ui.add(Slider::new(&mut opacity, 0..=255)).accessible_name("Layer opacity"))
            .changed()
        {
            self.edit_layer(cx, "Fade layer", index, |layer| layer.opacity = opacity);
        }
        form(ui, cx, self.id.key(), format!("layers.{index}"), &|field| {
            matches!(field.name, "tint" | "offset" | "grid" | "scenery")
        });
    }
}
