//! Choosing things by their pictures. Each picker returns what was chosen in this frame, if anything.

use egui::{Align2, Id, Popup, PopupCloseBehavior, Rect, Response, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use undercroft_engine::content::{Key, Kind, Tileset};
use undercroft_engine::geometry::{self, Cell};
use undercroft_engine::grid::Tile;
use undercroft_engine::value::{Look, Symbol};
use undercroft_engine::walk::Walk;

use super::{Subject, icon_button, label_of};
use crate::theme::{Icon, RADIUS, ROW, colors, glyph};
use crate::view::Cx;

/// A wide button with a thumbnail and a text, which opens a picker.
pub fn item_button(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, subject: Subject, text: &str, width: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width.min(ui.available_width()).max(60.0), ROW), Sense::click());
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(text.to_owned()),
        ..WidgetInfo::labeled(Role::ComboBox, true, name)
    });
    if ui.data(|data| data.get_temp(Id::unique(("open picker", name)))) == Some(ui.ctx().cumulative_frame_nr()) {
        Popup::open_id(ui.ctx(), Popup::default_response_id(&response));
    }
    ui.painter().rect_filled(rect, RADIUS, ui.style().interact(&response).weak_bg_fill);
    cx.thumbnails.paint(
        ui,
        cx.project,
        subject,
        Rect::from_min_size(rect.min + vec2(3.0, 1.0), egui::Vec2::splat(ROW - 2.0)),
    );
    let (font, colors) = (TextStyle::Button.resolve(ui.style()), colors(ui));
    let (text, color) = if text.is_empty() { ("Choose…", colors.weak) } else { (text, colors.text) };
    let line = one_line(ui, text, font.clone(), color, rect.width() - ROW - 24.0);
    ui.painter().galley(rect.left_center() + vec2(ROW + 6.0, -line.size().y / 2.0), line, color);
    ui.painter().text(
        rect.right_center() - vec2(4.0, 0.0),
        Align2::RIGHT_CENTER,
        glyph(Icon::ChevronDown),
        font,
        colors.weak,
    );
    response
}

/// Opens the picker of that name if it is there in the next frame, as one that was just added is.
pub(crate) fn open_picker(ui: &Ui, name: &str) {
    let next_frame = ui.ctx().cumulative_frame_nr() + 1;
    ui.data_mut(|data| data.insert_temp(Id::unique(("open picker", name)), next_frame));
}

/// The width that leaves room for `buttons` icon buttons after a picker.
pub(crate) fn width_before(ui: &Ui, buttons: u8) -> f32 {
    (ui.available_width() - f32::from(buttons) * (ROW + 10.0)).min(240.0)
}

fn popup<R>(button: &Response, contents: impl FnOnce(&mut Ui) -> Option<R>) -> Option<R> {
    let shown =
        Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            let chosen = contents(ui);
            chosen.inspect(|_| ui.close())
        });
    shown?.inner
}

/// A searchable sheet of thumbnails under a button. `choices` is called only while it is open.
pub(crate) fn gallery<T: Copy>(
    button: &Response,
    cx: &mut Cx<'_>,
    choices: impl FnOnce(&Cx<'_>) -> Vec<(T, Subject, String)>,
    when_empty: &str,
) -> Option<T> {
    const COLUMNS: usize = 4;
    const TILE: egui::Vec2 = vec2(88.0, 76.0);
    let search_id = button.id.with("search");
    if !Popup::is_id_open(&button.ctx, Popup::default_response_id(button)) {
        button.ctx.data_mut(|data| data.remove::<String>(search_id));
    }
    popup(button, |ui| {
        ui.set_width(TILE.x * COLUMNS as f32 + 24.0);
        let mut search: String = ui.data(|data| data.get_temp(search_id)).unwrap_or_default();
        let field = ui.add(egui::TextEdit::singleline(&mut search).hint_text("Search").desired_width(f32::INFINITY));
        let is_entered =
            field.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) && !is_entered {
            field.request_focus();
        }
        ui.data_mut(|data| data.insert_temp(search_id, search.clone()));
        let mut choices = choices(cx);
        choices.retain(|(.., text)| text.to_lowercase().contains(&search.to_lowercase()));
        choices.sort_by_key(|(.., text)| !text.to_lowercase().starts_with(&search.to_lowercase()));
        let mut chosen = choices.first().filter(|_| is_entered).map(|(choice, ..)| *choice);
        if choices.is_empty() {
            ui.weak(if search.is_empty() { when_empty } else { "Nothing matches." });
        }
        let rows = choices.len().div_ceil(COLUMNS);
        let height = (TILE.y + 4.0) * rows.min(4) as f32;
        egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height).show_rows(
            ui,
            TILE.y,
            rows,
            |ui, shown| {
                for row in choices.chunks(COLUMNS).take(shown.end).skip(shown.start) {
                    ui.horizontal(|ui| {
                        for (choice, subject, text) in row {
                            chosen = chosen.or(gallery_tile(ui, cx, *subject, text, TILE).clicked().then_some(*choice));
                        }
                    });
                }
            },
        );
        chosen
    })
}

fn gallery_tile(ui: &mut Ui, cx: &mut Cx<'_>, subject: Subject, text: &str, size: egui::Vec2) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Choose {text}")));
    ui.painter().rect_filled(rect, RADIUS, if response.hovered() { colors(ui).hover } else { colors(ui).sunken });
    cx.thumbnails.paint(ui, cx.project, subject, rect.with_max_y(rect.bottom() - 14.0).shrink(5.0));
    let line = one_line(ui, text, TextStyle::Small.resolve(ui.style()), colors(ui).text, size.x - 6.0);
    ui.painter().galley(rect.center_bottom() - vec2(line.size().x / 2.0, 16.0), line, colors(ui).text);
    response.on_hover_text(text)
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
    gallery(&button, cx, choices, &advice)
}

/// Picks a sprite, or one of its palettes.
pub fn pick_look(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, current: Look) -> Option<Look> {
    let button = item_button(ui, cx, name, Subject::Look(current), &current.text(), width_before(ui, 2));
    open_button(ui, cx, current.sprite.key());
    let choices = |cx: &Cx<'_>| {
        let looks = cx.project.all::<undercroft_engine::content::Sprite>().flat_map(|(sprite, content)| {
            let palettes = content.palettes.iter().map(|palette| Some(palette.name.name()));
            [None].into_iter().chain(palettes).map(move |palette| Look { sprite, palette })
        });
        looks.map(|look| (look, Subject::Look(look), look.text().into_owned())).collect()
    };
    gallery(&button, cx, choices, "There are no sprites yet. Drop a picture on the window to import one.")
}

/// Picks one of some names. `names` is called only while the list is open.
pub fn pick_name(
    ui: &mut Ui,
    name: &str,
    current: &str,
    names: impl FnOnce() -> Vec<Symbol>,
    when_empty: &str,
) -> Option<Symbol> {
    let mut chosen = None;
    let list = egui::ComboBox::from_id_salt(name).selected_text(if current.is_empty() { "Choose…" } else { current });
    let shown = list.width(width_before(ui, 1).clamp(60.0, 130.0)).truncate().show_ui(ui, |ui| {
        let names = names();
        if names.is_empty() {
            ui.weak(when_empty);
        }
        for name in names {
            chosen = chosen.or(ui.selectable_label(*name == *current, name.as_str()).clicked().then_some(name));
        }
    });
    shown.response.accessible_name(name);
    chosen
}

/// Picks a tile from a sheet, or a terrain.
pub fn pick_tile(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, current: Tile) -> Option<Tile> {
    let button = item_button(
        ui,
        cx,
        name,
        Subject::Tile(current),
        &current.text().replace(":~", ": ").replace(':', ": ").replace("  ", " "),
        width_before(ui, 1),
    );
    let shown_id: Id = button.id.with("tileset");
    popup(&button, |ui| {
        ui.set_width(420.0);
        let known = ui.data(|data| data.get_temp(shown_id)).unwrap_or(current.tileset);
        let mut id = cx
            .project
            .get(known)
            .map(|_| known)
            .or(cx.project.all::<Tileset>().next().map(|(id, _)| id))
            .unwrap_or(known);
        ui.horizontal_wrapped(|ui| {
            cx.project
                .keys(Kind::Tileset)
                .for_each(|key| drop(ui.selectable_value(&mut id, key.id.into(), key.id.as_str())));
        });
        ui.data_mut(|data| data.insert_temp(shown_id, id));
        let Some(tileset) = cx.project.shared(id) else {
            ui.weak("There are no tilesets yet.");
            return None;
        };
        let mut chosen = None;
        egui::ScrollArea::both().max_height(340.0).min_scrolled_height(340.0).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for terrain in &tileset.terrains {
                    let tile = Tile::terrain(id, terrain.name.name());
                    chosen = chosen.or(gallery_tile(ui, cx, Subject::Tile(tile), &terrain.name, vec2(76.0, 58.0))
                        .clicked()
                        .then_some(tile));
                }
            });
            chosen = chosen.or(sheet(ui, cx, &tileset).map(|at| Tile::sheet(id, at)));
        });
        chosen
    })
}

fn sheet(ui: &mut Ui, cx: &Cx<'_>, tileset: &Tileset) -> Option<Cell> {
    let picture = cx.project.picture(tileset.image?)?;
    let texture = ui.data(|data| data.get_temp::<(usize, egui::TextureHandle)>(Id::unique("tile sheet")));
    let address = std::sync::Arc::as_ptr(picture).addr();
    let texture = texture.filter(|(known, _)| *known == address).map(|(_, texture)| texture).or_else(|| {
        let fits = picture.size().width.max(picture.size().height) as usize <= ui.input(|input| input.max_texture_side);
        fits.then(|| ui.ctx().load_texture("tile sheet", super::color_image(picture), egui::TextureOptions::NEAREST))
    })?;
    ui.data_mut(|data| data.insert_temp(Id::unique("tile sheet"), (address, texture.clone())));
    let zoom = (400.0 / texture.resolution_vec2().x).floor().clamp(1.0, 3.0);
    let response = ui.add(
        egui::Image::new((texture.id(), texture.resolution_vec2() * zoom)).sense(Sense::click()).alt_text("Tile sheet"),
    );
    let point = (response.hover_pos()? - response.rect.min) / zoom;
    let along = |at: f32, length: i32| (at as i32 - tileset.margin) / length.saturating_add(tileset.spacing).max(1);
    let cell = Cell::new(along(point.x, tileset.tile_size.width), along(point.y, tileset.tile_size.height));
    let area = geometry::Rect::in_grid(cell, tileset.tile_size, tileset.margin, tileset.spacing);
    let outline = Rect::from_min_size(
        response.rect.min + vec2(area.x as f32, area.y as f32) * zoom,
        vec2(area.width as f32, area.height as f32) * zoom,
    );
    ui.painter().rect_stroke(outline, 0, (2.0, colors(ui).accent), egui::StrokeKind::Outside);
    response.clicked().then_some(cell)
}

/// A text laid out on one line, ending in an ellipsis if it is wider than `width`.
pub(crate) fn one_line(
    ui: &Ui,
    text: &str,
    font: egui::FontId,
    color: egui::Color32,
    width: f32,
) -> std::sync::Arc<egui::Galley> {
    let mut line = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, color);
    line.wrap = egui::text::TextWrapping::truncate_at_width(width);
    ui.painter().layout_job(line)
}
