//! Buttons, and rows of them.

use egui::{Button, Response, RichText, Role, Sense, StrokeKind, TextStyle, Ui, Vec2, WidgetInfo, vec2};

use super::one_line;
use crate::theme::{Icon, RADIUS, ROW, colors, glyph};

/// A button with only an icon. `name` is its tooltip, and what tests and screen readers know it by.
pub fn icon_button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    icon_toggle(ui, icon, name, false)
}

/// An [`icon_button`] that is greyed out while it can do nothing.
pub fn icon_button_if(ui: &mut Ui, is_enabled: bool, icon: Icon, name: &str) -> Response {
    ui.add_enabled_ui(is_enabled, |ui| icon_button(ui, icon, name)).inner.on_disabled_hover_text(name)
}

/// An [`icon_button`] that shows whether it is on.
pub fn icon_toggle(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    let button = Button::new(glyph(icon)).selected(is_on).frame_when_inactive(is_on).min_size(Vec2::splat(ROW));
    ui.add(button).accessible_name(name).on_hover_text(name)
}

/// A button with an icon and a label.
pub fn button(ui: &mut Ui, icon: Icon, label: &str) -> Response {
    ui.button((glyph(icon), label)).accessible_name(label)
}

/// The button that a dialog is about.
pub fn main_button(ui: &mut Ui, label: &str, enabled: bool) -> Response {
    let button = Button::new(RichText::new(label).color(colors(ui).on_accent)).fill(colors(ui).accent);
    ui.add_enabled(enabled, button.min_size(vec2(80.0, ROW + 2.0)))
}

/// One of a row of buttons that choose what a panel shows.
pub fn tab(ui: &mut Ui, icon: Icon, label: &str, is_shown: bool) -> Response {
    ui.add(Button::selectable(is_shown, (glyph(icon), label))).accessible_name(label)
}

/// A [`tab`] for each page.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, current: &mut T, pages: &[(T, Icon, &str)]) {
    for &(page, icon, label) in pages {
        if tab(ui, icon, label, *current == page).clicked() {
            *current = page;
        }
    }
}

/// A button whose face the caller paints.
pub fn swatch(ui: &mut Ui, size: Vec2, name: &str, is_chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name));
    ui.painter().rect_filled(rect, RADIUS, if response.hovered() { colors(ui).hover } else { colors(ui).sunken });
    if is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, (2.0, colors(ui).accent), StrokeKind::Inside);
    }
    response
}

/// Writes along the lower edge of a [`swatch`], and gives the room that is left for its picture.
pub fn caption(ui: &Ui, swatch: egui::Rect, text: &str) -> egui::Rect {
    let color = colors(ui).text;
    let line = one_line(ui, text, TextStyle::Small.resolve(ui.style()), color, swatch.width() - 4.0);
    ui.painter().galley(swatch.center_bottom() - vec2(line.size().x / 2.0, 16.0), line, color);
    swatch.with_max_y(swatch.bottom() - 15.0)
}
