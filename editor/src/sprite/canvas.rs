//! Showing a sprite's pixels, in a view that pans and zooms as a map does.

use egui::{Color32, Key, Painter, Pos2, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use undercroft_engine::draw::{Pose, Sheet};
use undercroft_engine::geometry::{Point, Rect, Size};

use crate::map::{Camera, Viewport};
use crate::theme::colors;
use crate::widgets::{advice, even_zoom, fitted, paint_tinted, size_vec};

/// How a canvas looks at its pixels. Until it is moved, it fits them.
#[derive(Default)]
pub struct Lens(Option<Camera>);

impl Lens {
    /// Fills the room that is left, above a hint. The keys 1 to 6 zoom, and 0 fits.
    pub fn show(&mut self, ui: &mut Ui, name: &str, size: Size, hint: &str, has_keys: bool) -> Canvas {
        egui::Panel::bottom("canvas hint").show_separator_line(false).show(ui, |ui| advice(ui, hint));
        let (response, painter) = ui.allocate_painter(ui.available_size().max(Vec2::ZERO), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        let centred =
            |zoom: f32| Camera { centre: [size.width, size.height].map(|it| f64::from(it) / 2.0), zoom: zoom.into() };
        let keys = [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];
        if let Some(digit) = keys.iter().position(|&key| has_keys && ui.input(|input| input.key_pressed(key))) {
            self.0 = digit.checked_sub(1).map(|power| centred((1 << power) as f32));
        }
        let before = self.0.unwrap_or_else(|| centred(even_zoom(size_vec(size), response.rect.shrink(8.0)).min(32.0)));
        let mut camera = before;
        let is_panning = camera.steer(&response, size);
        if camera != before {
            self.0 = Some(camera);
        }
        painter.rect_filled(response.rect, 0, colors(ui).canvas);
        let view = Viewport::new(camera, response.rect, ui.ctx().pixels_per_point());
        let canvas = Canvas { response, painter, view, is_panning };
        canvas.ground(ui, Rect::at(Point::default(), size));
        canvas
    }
}

/// A canvas as it is in this frame.
pub struct Canvas {
    pub response: Response,
    pub painter: Painter,
    pub view: Viewport,
    is_panning: bool,
}

impl Canvas {
    /// Where a point of the screen is, in pixels and their fractions.
    pub fn unproject(&self, screen: Pos2) -> Vec2 {
        self.view.to_map(screen).map(|along| along as f32).into()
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
    fn ground(&self, ui: &Ui, area: Rect) {
        const SQUARE: f32 = 16.0;
        let (whole, colors) = (self.view.pixels(area), colors(ui));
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
}

/// Paints a pose into a rectangle of the screen.
pub fn paint_pose(painter: &Painter, sheet: &Sheet<'_>, pose: &Pose, mut to: egui::Rect, tint: Color32) {
    if pose.mirror {
        std::mem::swap(&mut to.min.x, &mut to.max.x);
    }
    paint_tinted(painter, &sheet.picture, pose.area, to, tint);
}

/// Paints a pose as large as fits in the middle of a rectangle, and returns where.
pub fn fit_pose(painter: &Painter, sheet: &Sheet<'_>, pose: &Pose, within: egui::Rect) -> egui::Rect {
    let to = fitted(size_vec(pose.area.size()), within);
    paint_pose(painter, sheet, pose, to, Color32::WHITE);
    to
}
