//! A sprite's colours, and remapping them into named variants.

use std::collections::HashMap;
use std::sync::Arc;

use egui::color_picker::{Alpha, color_picker_color32};
use egui::ecolor::HsvaGamma;
use egui::{Color32, Rect, Role, Sense, Slider, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use undercroft_engine::content::{Palette, Sprite};
use undercroft_engine::draw::{Picture, Sheet};
use undercroft_engine::geometry::Point;
use undercroft_engine::value::{Color, Id, Name, of};
use undercroft_engine::walk::Walk;

use super::canvas::fit_pose;
use super::playhead::Playhead;
use crate::forms;
use crate::theme::{Icon, RADIUS, colors};
use crate::view::Cx;
use crate::widgets::{button, caption, color32, count, free_name, icon_button, section};

/// A photograph has more colours than anyone remaps; the rarer ones can still be picked from the picture.
const MOST_LISTED: usize = 256;

#[derive(Default)]
pub struct Palettes {
    pub current: usize,
    /// The colours of the sheet that the controls change.
    chosen: Vec<Color>,
    /// How far the sliders have turned the hue, saturation and brightness of the chosen colours.
    shift: [f32; 3],
    /// The picture whose colours were last counted, those that are listed, and how many it has.
    counted: (Arc<Picture>, Vec<Color>, usize),
}

fn hsv(color: Color) -> HsvaGamma {
    color32(color.with_alpha(255)).into()
}

/// The commonest colours of a picture, as ramps: greys first, then by hue and from dark to light.
fn list_colors(picture: &Picture) -> (Vec<Color>, usize) {
    let mut counts = HashMap::new();
    picture.pixels().iter().for_each(|&pixel| *counts.entry(Color(pixel.to_le_bytes())).or_insert(0_u32) += 1);
    let mut listed: Vec<_> = counts.keys().copied().filter(|color| color.0[3] > 0).collect();
    let all = listed.len();
    listed.sort_by_key(|color| (std::cmp::Reverse(counts.get(color)), *color));
    listed.truncate(MOST_LISTED);
    listed.sort_by_key(|&color| {
        let HsvaGamma { h, s, v, .. } = hsv(color);
        (if s < 0.15 { -1 } else { (h * 8.0).round() as i32 % 8 }, (v * 255.0) as i32)
    });
    (listed, all)
}

impl Palettes {
    pub fn shown(&self, sprite: Option<&Sprite>) -> Option<Name<of::Palette>> {
        Some(sprite?.palettes.get(self.current)?.name.name())
    }

    /// The sprite in its own colours and in the palette, side by side, over its colours.
    pub fn show(&mut self, ui: &mut Ui, sheets: [&Sheet<'_>; 2], playhead: &Playhead) {
        let plain = sheets[0];
        if !Arc::ptr_eq(&self.counted.0, &plain.picture) {
            let (listed, all) = list_colors(&plain.picture);
            self.counted = (plain.picture.clone(), listed, all);
        }
        egui::Panel::bottom("colours").resizable(true).size_range(112.0..=300.0).show(ui, |ui| {
            section(ui, &count(self.counted.2, "colour"));
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| self.swatches(ui, plain.sprite.palettes.get(self.current)));
            });
        });
        let (room, response) = ui.allocate_exact_size(ui.available_size().max(Vec2::ZERO), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Palette preview"));
        ui.painter().rect_filled(room, 0, colors(ui).canvas);
        let Some(pose) = playhead.pose(plain) else { return };
        let halves: [Rect; 2] = room.split_left_right_at_fraction(0.5).into();
        let titles = [
            "The sheet's own colours",
            plain.sprite.palettes.get(self.current).map_or("No palette yet", |it| &it.name),
        ];
        for (side, half) in halves.into_iter().enumerate() {
            let place = fit_pose(ui.painter(), sheets[side], &pose, caption(ui, half, titles[side]).shrink(8.0));
            if let Some(pointer) =
                response.interact_pointer_pos().filter(|&at| response.clicked() && place.contains(at))
            {
                let Vec2 { x, y } = (pointer - place.min) / place.size();
                let x = if pose.mirror { 1.0 - x } else { x };
                let pixel = Point::new((x * pose.area.width as f32) as i32, (y * pose.area.height as f32) as i32);
                self.choose(ui, plain.picture.get(pose.area.corner() + pixel));
            }
        }
    }

    fn choose(&mut self, ui: &Ui, color: Color) {
        let (adds, was_chosen) =
            (ui.input(|input| input.modifiers.shift || input.modifiers.command), self.chosen.contains(&color));
        self.chosen.retain(|&other| adds && other != color);
        self.chosen.extend(Some(color).filter(|color| color.0[3] > 0 && !(adds && was_chosen)));
        self.shift = [0.0; 3];
    }

    /// Each colour of the sheet, over what the palette makes of it.
    fn swatches(&mut self, ui: &mut Ui, palette: Option<&Palette>) {
        ui.spacing_mut().item_spacing = Vec2::splat(3.0);
        for color in self.counted.1.clone() {
            let (place, response) = ui.allocate_exact_size(vec2(24.0, 36.0), Sense::click());
            let (is_chosen, becomes) =
                (self.chosen.contains(&color), palette.and_then(|palette| palette.colors.get(&color)));
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, color.text()));
            ui.painter().rect_filled(place, RADIUS, color32(color));
            if let Some(&becomes) = becomes {
                ui.painter().rect_filled(place.with_min_y(place.center().y), RADIUS, color32(becomes));
            }
            let stroke = if is_chosen { (2.0, colors(ui).accent) } else { (1.0, colors(ui).line) };
            ui.painter().rect_stroke(place, RADIUS, stroke, StrokeKind::Middle);
            if response.on_hover_text(color.text()).clicked() {
                self.choose(ui, color);
            }
        }
    }

    pub fn inspect(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sprite: &Sprite) {
        self.current = self.current.min(sprite.palettes.len().saturating_sub(1));
        section(ui, "Palettes");
        ui.horizontal_wrapped(|ui| self.list(ui, cx, id, sprite));
        let Some(palette) = sprite.palettes.get(self.current) else {
            ui.weak("A palette gives the same pictures other colours, and can be chosen wherever a sprite is.");
            return;
        };
        let path = format!("palettes.{}", self.current);
        forms::form(ui, cx, id.key(), &*path, &|field| field.name == "name");
        let changes = self.controls(ui, palette);
        if !changes.is_empty() {
            let remap = |palette: &mut Palette| {
                changes.into_iter().for_each(|(color, becomes)| *palette.colors.entry(color) = becomes);
                palette.colors.0.retain(|(color, becomes)| color != becomes);
            };
            cx.project.edit(id, |sprite| sprite.palettes.get_mut(self.current).map(remap));
        }
        section(ui, "Changed by this palette");
        forms::form(ui, cx, id.key(), format!("{path}.colors"), &|_| true);
    }

    fn list(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Sprite>, sprite: &Sprite) {
        for (index, palette) in sprite.palettes.iter().enumerate() {
            let chip = ui.add(egui::Button::new(&*palette.name).selected(index == self.current));
            if chip.accessible_name(format!("Palette {}", palette.name)).clicked() {
                (self.current, self.shift) = (index, [0.0; 3]);
            }
        }
        if button(ui, Icon::Plus, "New palette").clicked() {
            let name = free_name("variant", sprite.palettes.iter().map(|palette| palette.name));
            cx.project.edit(id, |sprite| sprite.palettes.push(Palette { name: name.into(), ..Palette::default() }));
            (self.current, self.shift) = (sprite.palettes.len(), [0.0; 3]);
        } else if self.current < sprite.palettes.len() && icon_button(ui, Icon::Trash, "Delete palette").clicked() {
            cx.project.edit(id, |sprite| sprite.palettes.remove(self.current));
        }
    }

    /// Returns each colour of the sheet that the controls changed, with what it becomes.
    fn controls(&mut self, ui: &mut Ui, palette: &Palette) -> Vec<(Color, Color)> {
        let targets = if self.chosen.is_empty() { &self.counted.1 } else { &self.chosen };
        let opaque = |own: Color, new: Color32| Color(new.to_array()).with_alpha(own.0[3]);
        section(ui, &if self.chosen.is_empty() { "All colours".into() } else { count(targets.len(), "chosen colour") });
        ui.weak("Click a colour or the picture to choose it; Shift adds more.");
        let mut is_shifted = false;
        for ((name, reach), shift) in
            [("Hue", 180.0), ("Saturation", 100.0), ("Brightness", 100.0)].into_iter().zip(&mut self.shift)
        {
            is_shifted |= forms::row(ui, name, "", |ui| {
                ui.add(Slider::new(shift, -reach..=reach).fixed_decimals(0).trailing_fill(false)).accessible_name(name)
            })
            .changed();
        }
        if button(ui, Icon::RotateCcw, "Reset these colours").clicked() {
            self.shift = [0.0; 3];
            return targets.iter().map(|&color| (color, color)).collect();
        }
        if let [color] = targets[..] {
            let mut becomes = color32(palette.colors.get(&color).unwrap_or(&color).with_alpha(255));
            let wide = |ui: &mut Ui| {
                ui.spacing_mut().slider_width = ui.available_width().min(220.0);
                color_picker_color32(ui, &mut becomes, Alpha::Opaque)
            };
            if ui.scope(wide).inner {
                return vec![(color, opaque(color, becomes))];
            }
        }
        let [hue, saturation, brightness] = self.shift;
        let shifted = |&color: &Color| {
            let HsvaGamma { h, s, v, a } = hsv(color);
            let scaled = |value: f32, percent: f32| (value * (1.0 + percent / 100.0)).clamp(0.0, 1.0);
            let new = HsvaGamma {
                h: (h + hue / 360.0).rem_euclid(1.0),
                s: scaled(s, saturation),
                v: scaled(v, brightness),
                a,
            };
            (color, if self.shift == [0.0; 3] { color } else { opaque(color, new.into()) })
        };
        targets.iter().filter(|_| is_shifted).map(shifted).collect()
    }
}
