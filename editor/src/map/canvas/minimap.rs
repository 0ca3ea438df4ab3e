//! The whole map in a corner of the canvas.

use egui::{Align2, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use undercroft_engine::content::Map;
use undercroft_engine::geometry::{Point, Rect};
use undercroft_engine::project::Project;

use super::{Camera, Canvas, Surface, Viewport, marks, paint_background};

const LONGEST_SIDE: f32 = 140.0;

impl Canvas {
    /// Shows the minimap if some of the map is out of sight. Pressing on it moves the camera there.
    pub(in crate::map) fn minimap(&mut self, ui: &Ui, surface: &Surface, project: &Project, map: &Map) {
        let (main, pixels) = (surface.grid.view, map.pixel_size());
        if main.screen.expand(1.0).contains_rect(main.pixels(Rect::at(Point::default(), pixels))) {
            return;
        }
        let size = vec2(pixels.width as f32, pixels.height as f32);
        let zoom = LONGEST_SIDE.min(main.screen.size().min_elem() / 3.0) / size.max_elem();
        let place =
            Align2::RIGHT_BOTTOM.align_size_within_rect((size * zoom).max(Vec2::splat(8.0)), main.screen.shrink(8.0));
        let response = ui.interact(place, surface.response.id.with("minimap"), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Minimap"));
        let camera = Camera { zoom: zoom.into(), ..Camera::fitting(pixels, place.size()) };
        let (view, painter) =
            (Viewport::new(camera, place, ui.ctx().pixels_per_point()), surface.painter.with_clip_rect(place));
        surface.painter.rect(place.expand(2.0), 2, marks::SHADOW, (1.0, marks::EDGE), StrokeKind::Outside);
        paint_background(&painter, &view, map);
        self.overview.paint(&painter, &view, project, map, 0);
        let corner = |at| {
            let [x, y] = main.to_map(at);
            view.to_screen(x, y)
        };
        let seen = egui::Rect::from_min_max(corner(main.screen.min), corner(main.screen.max)).expand(1.0);
        painter.rect_stroke(seen.intersect(place), 0, (1.5, marks::CHOSEN), StrokeKind::Inside);
        if let Some(pointer) = response.interact_pointer_pos() {
            self.camera = Some(Camera { centre: view.to_map(place.clamp(pointer)), zoom: main.zoom });
            ui.ctx().request_repaint();
        }
    }
}
