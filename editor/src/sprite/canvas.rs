//! Showing pixels: a view that pans and zooms, and the textures of a sheet's pictures.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, Key, Painter, Pos2, Response, Role, Sense, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo};
use egui::{pos2, vec2};
use undercroft_engine::draw::{Picture, Pose, Sheet, Style};
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::value::Color;

use crate::theme::colors;
use crate::widgets::color_image;

pub fn color32(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

fn float_rect(area: Rect) -> egui::Rect {
    egui::Rect::from_min_size(pos2(area.x as f32, area.y as f32), vec2(area.width as f32, area.height as f32))
}

/// The greatest zoom at which `content` fits `room`: a whole number, unless it must shrink.
fn fitting(content: Vec2, room: Vec2) -> f32 {
    let zoom = (room / content.max(Vec2::splat(1.0))).min_elem();
    if zoom >= 1.0 { zoom.floor().min(Viewport::NEAREST) } else { zoom.max(0.01) }
}

/// How a canvas looks at its pixels. Until it is zoomed, it fits them.
#[derive(Default)]
pub struct Viewport {
    zoom: Option<f32>,
    pan: Vec2,
}

impl Viewport {
    const NEAREST: f32 = 32.0;

    /// Fills the room that is left. The wheel and the keys 1 to 6 zoom, 0 fits, and Space or the middle button pans.
    pub fn show(&mut self, ui: &mut Ui, name: &str, content: Rect, has_keys: bool) -> Canvas {
        let (response, painter) = ui.allocate_painter(ui.available_size().max(Vec2::ZERO), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        let (room, content) = (response.rect, float_rect(content));
        let mut zoom = self.zoom.unwrap_or(fitting(content.size(), room.size() - Vec2::splat(24.0)));
        let (wheel, is_grabbing) = ui.input(|input| {
            ((input.smooth_scroll_delta.y / 200.0).exp() * input.zoom_delta(), input.key_down(Key::Space))
        });
        if let Some(pointer) = response.hover_pos().filter(|_| wheel != 1.0) {
            let (from_middle, nearer) = (pointer - room.center(), (zoom * wheel).clamp(0.02, Self::NEAREST));
            self.pan = from_middle - (from_middle - self.pan) * nearer / zoom;
            (zoom, self.zoom) = (nearer, Some(nearer));
        }
        let is_panning =
            response.dragged_by(egui::PointerButton::Middle) || (is_grabbing && response.contains_pointer());
        if is_panning {
            self.pan += response.drag_delta();
        }
        let keys = [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
        if let Some(digit) = keys.iter().position(|&key| has_keys && ui.input(|input| input.key_pressed(key))) {
            *self = Self { zoom: digit.checked_sub(1).map(|power| (1 << power) as f32), pan: Vec2::ZERO };
            ui.ctx().request_repaint();
        }
        painter.rect_filled(room, 0, colors(ui).canvas);
        let origin = (room.center() + self.pan - content.center().to_vec2() * zoom).round();
        Canvas { response, painter, origin, zoom, is_panning }
    }
}

/// A viewport as it is in this frame.
pub struct Canvas {
    pub response: Response,
    pub painter: Painter,
    origin: Pos2,
    pub zoom: f32,
    is_panning: bool,
}

impl Canvas {
    pub fn point(&self, point: Point) -> Pos2 {
        self.origin + vec2(point.x as f32, point.y as f32) * self.zoom
    }

    pub fn rect(&self, area: Rect) -> egui::Rect {
        (float_rect(area) * self.zoom).translate(self.origin.to_vec2())
    }

    /// Where a point of the screen is, in pixels and their fractions.
    pub fn unproject(&self, screen: Pos2) -> Vec2 {
        (screen - self.origin) / self.zoom
    }

    /// The pixel under a point of the screen.
    pub fn pixel(&self, screen: Pos2) -> Point {
        let Vec2 { x, y } = self.unproject(screen).floor();
        Point::new(x as i32, y as i32)
    }

    /// Where the main button went down and where the pointer is now, from the press to the release.
    pub fn stroke(&self) -> Option<[Pos2; 2]> {
        let (response, main) = (&self.response, egui::PointerButton::Primary);
        let (is_down, origin) =
            response.ctx.input(|input| (input.pointer.primary_down(), input.pointer.press_origin()));
        let is_on =
            (is_down && response.is_pointer_button_down_on()) || response.clicked() || response.drag_stopped_by(main);
        let now = response.interact_pointer_pos().filter(|_| is_on && !self.is_panning)?;
        Some([origin.unwrap_or(now), now])
    }

    /// The chequered ground that marks what is clear.
    pub fn ground(&self, ui: &Ui, area: Rect) {
        const SQUARE: f32 = 16.0;
        let (whole, colors) = (self.rect(area), colors(ui));
        let seen = whole.intersect(self.response.rect);
        self.painter.rect_filled(seen, 0, colors.button);
        let squares = |from: f32, to: f32| (from / SQUARE) as i32..(to / SQUARE).ceil() as i32;
        let (from, to) = (seen.min - whole.min, seen.max - whole.min);
        for y in squares(from.y, to.y) {
            for x in squares(from.x, to.x).filter(|x| (x + y) % 2 == 0) {
                let square =
                    egui::Rect::from_min_size(whole.min + vec2(x as f32, y as f32) * SQUARE, Vec2::splat(SQUARE));
                self.painter.rect_filled(square.intersect(seen), 0, colors.raised);
            }
        }
    }

    /// A line of advice along the lower edge.
    pub fn hint(&self, ui: &Ui, text: &str) {
        let (font, room) = (egui::TextStyle::Small.resolve(ui.style()), self.response.rect);
        let galley = self.painter.layout(text.to_owned(), font, colors(ui).weak, room.width() - 12.0);
        let place = egui::Align2::LEFT_BOTTOM.anchor_size(room.left_bottom() + vec2(6.0, -3.0), galley.size());
        self.painter.rect_filled(place.expand(2.0), 2, colors(ui).canvas.gamma_multiply(0.8));
        self.painter.galley(place.min, galley, colors(ui).weak);
    }
}

/// Parts of one picture as textures, each made when it is first shown.
#[derive(Default)]
pub struct Textures {
    of: Arc<Picture>,
    parts: HashMap<Rect, TextureHandle>,
}

impl Textures {
    /// Paints a part of a picture. A rectangle that runs from right to left mirrors it.
    pub fn paint(&mut self, painter: &Painter, picture: &Arc<Picture>, part: Rect, to: egui::Rect, tint: Color32) {
        const MOST_KEPT: usize = 512;
        if !Arc::ptr_eq(&self.of, picture) || self.parts.len() > MOST_KEPT {
            *self = Self { of: picture.clone(), parts: HashMap::new() };
        }
        if part.size().area() == 0 {
            return;
        }
        let texture = self.parts.entry(part).or_insert_with(|| {
            let most = painter.ctx().input(|input| input.max_texture_side).min(4096) as i32;
            let mut copy = Picture::new(Size::new(part.width.min(most), part.height.min(most)));
            copy.blit_styled(picture, part, copy.bounds(), &Style::PLAIN);
            let options = TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
            painter.ctx().load_texture("sprite", color_image(&copy), options)
        });
        painter.image(texture.id(), to, egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
    }

    /// Paints a pose into a rectangle of the screen.
    pub fn pose(&mut self, painter: &Painter, sheet: &Sheet<'_>, pose: &Pose, mut to: egui::Rect, tint: Color32) {
        if pose.mirror {
            std::mem::swap(&mut to.min.x, &mut to.max.x);
        }
        self.paint(painter, &sheet.picture, pose.area, to, tint);
    }

    /// Paints a pose as large as fits in the middle of a rectangle, and returns where.
    pub fn fitted(&mut self, painter: &Painter, sheet: &Sheet<'_>, pose: &Pose, within: egui::Rect) -> egui::Rect {
        let size = float_rect(pose.area).size();
        let to = egui::Rect::from_center_size(within.center().round(), size * fitting(size, within.size()));
        self.pose(painter, sheet, pose, to, Color32::WHITE);
        to
    }
}
