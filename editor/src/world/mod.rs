//! Maps as thumbnails joined by portals.

mod atlas;

use atlas::{Atlas, Card};
use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Shape, StrokeKind, TextStyle, Ui, WidgetInfo, vec2};
use undercroft_engine::content::Kind;
use undercroft_engine::generate::{self, LinkEnd};
use undercroft_engine::project::FileId;

use crate::job::{Live, Snapshot};
use crate::map::marks;
use crate::theme::{Icon, RADIUS, colors, glyph};
use crate::view::{Cx, View};
use crate::widgets::{Subject, advice, button, no_items_yet, one_line, paint_texture, sentence};

/// From further away, thumbnails and names can't be made out, and there may be thousands.
const LEAST_LEGIBLE_ZOOM: f32 = 0.25;

pub fn view() -> Box<dyn View> {
    Box::new(WorldView { atlas: Live::default(), in_sight: None, dragged_from: None })
}

struct WorldView {
    atlas: Live<Snapshot, Atlas>,
    /// The part of the page that the designer has moved to. Without one, all of it shows.
    in_sight: Option<Rect>,
    /// Where on the page a link is being dragged from.
    dragged_from: Option<Pos2>,
}

impl View for WorldView {
    fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(atlas) =
            self.atlas.follow(ui.ctx(), Snapshot(cx.project.clone()), |project, _| Atlas::new(&project.0))
        else {
            return;
        };
        if atlas.cards.is_empty() {
            return no_items_yet(ui, Kind::Map);
        }
        egui::Panel::top("world tools").show(ui, |ui| {
            ui.horizontal(|ui| {
                if button(ui, Icon::Maximize, "Show all").clicked() {
                    self.in_sight = None;
                }
                advice(
                    ui,
                    "Drag from a place on one map to a place on another to link them both ways. Double-click to open.",
                );
            });
        });
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.dragged_from = None;
        }
        ui.painter().rect_filled(ui.available_rect_before_wrap(), 0, colors(ui).canvas);
        let before = self.in_sight.unwrap_or_else(|| whole(atlas, ui.available_size()));
        let mut in_sight = before;
        egui::Scene::new().zoom_range(0.05..=2.0).scroll_zooms(true).show(ui, &mut in_sight, |ui| {
            page(ui, cx, atlas, &mut self.dragged_from);
        });
        self.in_sight = self.in_sight.or((in_sight != before).then_some(in_sight));
    }
}

/// Every card, at no more than its natural size.
fn whole(atlas: &Atlas, room: egui::Vec2) -> Rect {
    let bounds = atlas.bounds().expand(24.0);
    Rect::from_center_size(bounds.center(), bounds.size().max(room))
}

fn page(ui: &mut Ui, cx: &mut Cx<'_>, atlas: &Atlas, dragged_from: &mut Option<Pos2>) {
    let to_page = ui.ctx().layer_transform_from_global(ui.layer_id()).unwrap_or_default();
    let (pressed_at, pointer) = ui.input(|input| (input.pointer.press_origin(), input.pointer.latest_pos()));
    let pointer = pointer.map(|pointer| to_page * pointer);
    let in_sight = ui.clip_rect();
    for card in atlas.cards.iter().filter(|card| in_sight.intersects(card.rect)) {
        let response = show_card(ui, cx, card, 1.0 / to_page.scaling);
        if response.double_clicked() {
            cx.open(card.key);
        } else if response.drag_started_by(egui::PointerButton::Primary) {
            *dragged_from = pressed_at.map(|point| to_page * point);
        }
    }
    for link in &atlas.arrows {
        let [from, to] = [link.from, link.to].map(|(card, cell)| atlas.cards[card].point(cell));
        if in_sight.intersects(Rect::from_two_pos(from, to)) {
            arrow(ui, from, to, if link.is_portal { marks::CHOSEN } else { marks::UNSEEN }, link.is_portal);
        }
    }
    let zoom = 1.0 / to_page.scaling;
    let named = atlas.cards.iter().filter(|card| zoom >= LEAST_LEGIBLE_ZOOM && in_sight.intersects(card.rect));
    named.for_each(|card| show_name(ui, card, zoom));
    let Some((from, to)) = dragged_from.zip(pointer) else { return };
    arrow(ui, from, to, marks::OPEN, true);
    if !ui.input(|input| input.pointer.primary_down()) {
        *dragged_from = None;
        link(cx, atlas, [from, to]);
    }
}

fn link(cx: &mut Cx<'_>, atlas: &Atlas, points: [Pos2; 2]) {
    let [Some(from), Some(to)] = points.map(|point| atlas.card_at(point).map(|card| (card, point))) else { return };
    if from.0.key == to.0.key {
        return;
    }
    let ends = [from, to].map(|(card, point)| match card.key.kind {
        Kind::Map => LinkEnd::Map(card.key.id.into(), card.cell(point)),
        _ => LinkEnd::Dungeon(card.key.id.into()),
    });
    match generate::link(cx.project, ends) {
        Ok(()) => {
            let done = format!("Link {} and {}", from.0.key.id, to.0.key.id);
            cx.status(done.replacen("Link", "Linked", 1));
            cx.name_edit(done);
        }
        Err(fault) => cx.error(fault),
    }
}

fn show_card(ui: &mut Ui, cx: &mut Cx<'_>, card: &Card, zoom: f32) -> egui::Response {
    let (key, colors) = (card.key, colors(ui));
    let response = ui.interact(card.rect, egui::Id::unique(("world card", key)), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Card of {key}")));
    if zoom < LEAST_LEGIBLE_ZOOM {
        ui.painter().rect_filled(card.rect, 0, colors.button);
        return response.on_hover_text(key.to_string());
    }
    let problem = cx.problems.iter().find(|problem| problem.file == FileId::Item(key));
    let outline = match problem {
        _ if response.contains_pointer() => colors.text,
        Some(problem) if problem.is_error() => colors.error,
        Some(_) => colors.warning,
        None => colors.line,
    };
    ui.painter().rect(card.rect, RADIUS, colors.raised, (1.5, outline), StrokeKind::Inside);
    match cx.thumbnails.texture(ui.ctx(), cx.project, Subject::Item(key)).filter(|_| card.size.is_some()) {
        Some(texture) => paint_texture(ui.painter(), &texture, card.picture()),
        None => {
            let icon = glyph(crate::theme::kind_icon(key.kind));
            ui.painter().text(
                card.picture().center(),
                Align2::CENTER_CENTER,
                icon,
                egui::FontId::proportional(56.0),
                colors.weak,
            );
        }
    }
    response.on_hover_text(problem.map_or_else(|| key.to_string(), |problem| sentence(&problem.message)))
}

/// A card's name, over the arrows, and large enough to read at any zoom.
fn show_name(ui: &Ui, card: &Card, zoom: f32) {
    let name = if card.is_start { format!("{} {}", glyph(Icon::Flag), card.key.id) } else { card.key.id.to_string() };
    let font = egui::FontId::proportional((TextStyle::Body.resolve(ui.style()).size / zoom.min(1.0)).round());
    let line = one_line(ui, &name, font, colors(ui).text, card.rect.width() - 16.0);
    let place = Align2::LEFT_BOTTOM.anchor_size(card.rect.left_bottom() + vec2(8.0, -4.0), line.size());
    ui.painter().rect_filled(place.expand2(vec2(4.0, 0.0)), RADIUS, colors(ui).raised);
    ui.painter().galley(place.min, line, colors(ui).text);
}

/// A solid line for a portal and a dashed one for any other way, edged so that it shows on any map.
fn arrow(ui: &Ui, from: Pos2, to: Pos2, color: Color32, is_solid: bool) {
    let along = (to - from).normalized();
    let (neck, across) = (to - along * 11.0, along.rot90() * 5.0);
    for (width, color) in [(4.0, marks::SHADOW), (2.0, color)] {
        if is_solid {
            ui.painter().line_segment([from + along * 8.0, neck], (width, color));
        } else {
            ui.painter().extend(Shape::dashed_line(&[from, neck], (width, color), 8.0, 5.0));
        }
    }
    ui.painter().add(Shape::convex_polygon(vec![to, neck + across, neck - across], color, (1.0, Color32::BLACK)));
}
