//! The button that opens a picker, and the searchable sheet of thumbnails under it.

use egui::{Align2, Id, Popup, PopupCloseBehavior, Rect, Response, Role, Sense, TextStyle, Ui, WidgetInfo, vec2};

use super::{Subject, caption, one_line, swatch};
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
pub fn open_picker(ui: &Ui, name: &str) {
    let next_frame = ui.ctx().cumulative_frame_nr() + 1;
    ui.data_mut(|data| data.insert_temp(Id::unique(("open picker", name)), next_frame));
    ui.request_repaint();
}

/// A popup under a button, which closes once something is chosen in it.
pub fn popup<R>(button: &Response, contents: impl FnOnce(&mut Ui) -> Option<R>) -> Option<R> {
    let shown =
        Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
            let chosen = contents(ui);
            chosen.inspect(|_| ui.close())
        });
    shown?.inner
}

/// A searchable sheet of thumbnails under a button. `choices` is called only while it is open.
pub fn gallery<T: Copy + PartialEq>(
    button: &Response,
    cx: &mut Cx<'_>,
    current: T,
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
        let before: Option<String> = ui.data(|data| data.get_temp(search_id));
        let mut search = before.clone().unwrap_or_default();
        let field = ui.add(egui::TextEdit::singleline(&mut search).hint_text("Search").desired_width(f32::INFINITY));
        let is_entered =
            field.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) && !is_entered {
            field.request_focus();
        }
        if !ui.is_sizing_pass() {
            ui.data_mut(|data| data.insert_temp(search_id, search.clone()));
        }
        let mut choices = choices(cx);
        choices.retain(|(.., text)| text.to_lowercase().contains(&search.to_lowercase()));
        choices.sort_by_key(|(.., text)| !text.to_lowercase().starts_with(&search.to_lowercase()));
        let mut chosen = choices.first().filter(|_| is_entered).map(|(choice, ..)| *choice);
        if choices.is_empty() {
            ui.weak(if search.is_empty() { when_empty } else { "Nothing matches." });
        }
        let rows = choices.len().div_ceil(COLUMNS);
        let height = (TILE.y + 4.0) * rows.min(4) as f32;
        let mut list = egui::ScrollArea::vertical().min_scrolled_height(height).max_height(height);
        if before != Some(search) {
            let place = choices.iter().position(|(choice, ..)| *choice == current).filter(|_| before.is_none());
            let rows_above = (place.unwrap_or(0) / COLUMNS).saturating_sub(1);
            list = list.vertical_scroll_offset(rows_above as f32 * (TILE.y + ui.spacing().item_spacing.y));
        }
        list.show_rows(ui, TILE.y, rows, |ui, shown| {
            for row in choices.chunks(COLUMNS).take(shown.end).skip(shown.start) {
                ui.horizontal(|ui| {
                    for (choice, subject, text) in row {
                        let tile = gallery_tile(ui, cx, *subject, text, TILE, *choice == current);
                        chosen = chosen.or(tile.clicked().then_some(*choice));
                    }
                });
            }
        });
        chosen
    })
}

/// A thumbnail over its name.
pub fn gallery_tile(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    subject: Subject,
    text: &str,
    size: egui::Vec2,
    is_chosen: bool,
) -> Response {
    let tile = swatch(ui, size, &format!("Choose {text}"), is_chosen);
    cx.thumbnails.paint(ui, cx.project, subject, caption(ui, tile.rect, text).shrink(4.0));
    tile.on_hover_text(text)
}
