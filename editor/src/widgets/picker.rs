//! Choosing one of several things. Each picker returns what was chosen in this frame, if anything.

use egui::{Align2, TextStyle, Ui};
use undercroft_engine::content::{Key, Sprite};
use undercroft_engine::value::{Look, Symbol};
use undercroft_engine::walk::Walk;

use super::{Subject, gallery, icon_button, item_button, label_of};
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::Cx;

/// The width that leaves room for `buttons` icon buttons after a picker.
pub(crate) fn width_before(ui: &Ui, buttons: u8) -> f32 {
    (ui.available_width() - f32::from(buttons) * (ROW + 10.0)).min(240.0)
}

fn open_button(ui: &mut Ui, cx: &mut Cx<'_>, key: Key) {
    if cx.project.entry(key).is_some() && icon_button(ui, Icon::ArrowUpRight, &format!("Open {key}")).clicked() {
        cx.open(key);
    }
}

/// Picks an item of `current`'s kind. `name` is what the field is called.
pub fn pick_item(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, current: Key) -> Option<Key> {
    let button = item_button(ui, cx, name, Subject::Item(current), &current.id, width_before(ui, 2));
    open_button(ui, cx, current);
    let choices =
        |cx: &Cx<'_>| cx.project.keys(current.kind).map(|key| (key, Subject::Item(key), key.id.to_string())).collect();
    let advice =
        format!("There are none yet. Make one with + beside {} in the browser.", label_of(current.kind.folder()));
    gallery(&button, cx, current, choices, &advice)
}

/// Picks a sprite, or one of its palettes.
pub fn pick_look(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, current: Look) -> Option<Look> {
    let button = item_button(ui, cx, name, Subject::Look(current), &current.text(), width_before(ui, 2));
    open_button(ui, cx, current.sprite.key());
    let choices = |cx: &Cx<'_>| {
        let looks = cx.project.all::<Sprite>().flat_map(|(sprite, content)| {
            let palettes = content.palettes.iter().map(|palette| Some(palette.name.name()));
            [None].into_iter().chain(palettes).map(move |palette| Look { sprite, palette })
        });
        looks.map(|look| (look, Subject::Look(look), look.text().into_owned())).collect()
    };
    gallery(&button, cx, current, choices, "There are no sprites yet. Drop a picture on the window to import one.")
}

/// Picks one of some names. `names` is called only while the list is open.
pub fn pick_name(
    ui: &mut Ui,
    name: &str,
    current: &str,
    names: impl FnOnce() -> Vec<Symbol>,
    when_empty: &str,
) -> Option<Symbol> {
    let shown = if current.is_empty() { "Choose…" } else { current };
    dropdown(ui, name, shown, width_before(ui, 1).clamp(60.0, 130.0), |ui| {
        let names = names();
        if names.is_empty() {
            ui.weak(when_empty);
        }
        names.into_iter().filter(|name| ui.selectable_label(**name == *current, name.as_str()).clicked()).last()
    })
}

/// Picks one of some values by their titles. `values` is called only while the list is open.
pub fn pick_value<T: Copy + PartialEq, I: IntoIterator<Item = T>>(
    ui: &mut Ui,
    name: &str,
    current: T,
    width: f32,
    values: impl FnOnce() -> I,
    title: impl Fn(T) -> String,
) -> Option<T> {
    dropdown(ui, name, &title(current), width, |ui| {
        values().into_iter().filter(|&value| ui.selectable_label(value == current, title(value)).clicked()).last()
    })
}

/// A button that shows a text and opens a list.
pub fn dropdown<R>(
    ui: &mut Ui,
    name: &str,
    text: &str,
    width: f32,
    list: impl FnOnce(&mut Ui) -> Option<R>,
) -> Option<R> {
    let button = egui::ComboBox::from_id_salt(name).selected_text(text).width(width).truncate();
    let button = button.icon(|ui, place, _, _| {
        let font = TextStyle::Button.resolve(ui.style());
        ui.painter().text(place.center(), Align2::CENTER_CENTER, glyph(Icon::ChevronDown), font, colors(ui).weak);
    });
    let shown = button.show_ui(ui, list);
    shown.response.accessible_name(name);
    shown.inner?
}
