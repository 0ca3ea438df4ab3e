//! A map that can be panned and zoomed, at the same cost whatever its size.

mod camera;
mod damage;
pub mod marks;
mod minimap;
mod objects;
mod pages;

pub use camera::{Camera, Grid, Viewport};
use egui::{Color32, CursorIcon, Painter, Pos2, Response, Role, Sense, Ui, Vec2, WidgetInfo};
use pages::Pages;
use undercroft_engine::content::Map;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::project::Project;

use crate::theme::colors;

/// How many ticks an animated canvas lets pass between two pictures.
const TICKS_A_PICTURE: u64 = 4;

/// Shows a map with its objects. It keeps the camera and the textures, and never edits.
#[derive(Default)]
pub struct Canvas {
    /// Until the designer moves it or presses on the map there is none, and the whole map is fitted into the canvas.
    pub camera: Option<Camera>,
    /// Whether animated tiles play, which keeps the editor repainting.
    pub is_animated: bool,
    /// Whether the objects are shown with their names.
    pub has_names: bool,
    /// The cell to bring into the middle next.
    sought: Option<Cell>,
    /// The middle of the canvas in the last frame.
    middle: Option<Pos2>,
    pages: Pages,
    overview: Pages,
}

/// A canvas as it lies in this frame.
pub struct Surface {
    pub response: Response,
    pub painter: Painter,
    /// The map's own cells.
    pub grid: Grid,
    /// Whether the pointer is moving the camera, and so is not for tools.
    pub is_panning: bool,
}

impl Surface {
    /// The cell under the pointer.
    pub fn hovered(&self) -> Option<Cell> {
        let cell = self.grid.cell_at(self.response.hover_pos()?);
        (!self.is_panning && self.grid.size.contains(cell)).then_some(cell)
    }
}

impl Canvas {
    /// Fills the room that is left in `ui`. More can be drawn over the result.
    pub fn show(&mut self, ui: &mut Ui, project: &Project, map: &Map) -> Surface {
        let surface = self.lay_out(ui, "Map preview", map);
        self.paint_tiles(&surface, project, map);
        self.paint_objects(&surface, project, map, None);
        surface
    }

    /// Brings a cell into the middle, near enough to be seen.
    pub fn seek(&mut self, cell: Cell) {
        self.sought = Some(cell);
    }

    /// Takes the room and follows the pointer, but paints no map yet, as a tool may still change it.
    pub(super) fn lay_out(&mut self, ui: &mut Ui, name: &str, map: &Map) -> Surface {
        let (response, painter) =
            ui.allocate_painter(ui.available_size().max(Vec2::splat(32.0)), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name));
        // When a panel beside the canvas grows, the map stays where it is under the pointer.
        if let Some((camera, middle)) = self.camera.as_mut().zip(self.middle.replace(response.rect.center())) {
            camera.pan(middle - response.rect.center());
        }
        let before = self.camera.unwrap_or_else(|| Camera::fitting(map.pixel_size(), response.rect.size()));
        let mut camera = before;
        if let Some(cell) = self.sought.take() {
            let Size { width, height } = map.cell_size();
            camera.centre =
                [(f64::from(cell.x) + 0.5) * f64::from(width), (f64::from(cell.y) + 0.5) * f64::from(height)];
            camera.zoom = camera.zoom.max(16.0 / f64::from(width));
        }
        let is_panning = camera.steer(&response, map.pixel_size());
        if camera != before || response.is_pointer_button_down_on() {
            self.camera = Some(camera);
        }
        if is_panning && response.contains_pointer() {
            ui.ctx().set_cursor_icon(if response.is_pointer_button_down_on() {
                CursorIcon::Grabbing
            } else {
                CursorIcon::Grab
            });
        }
        let grid = Viewport::new(camera, response.rect, ui.ctx().pixels_per_point()).grid(map, None);
        paint_surroundings(&painter, &grid.view, map, colors(ui).canvas);
        Surface { response, painter, grid, is_panning }
    }

    pub(super) fn paint_tiles(&mut self, surface: &Surface, project: &Project, map: &Map) {
        let Surface { painter, grid, .. } = surface;
        let ticks = (painter.ctx().input(|input| input.time) * 60.0) as u64;
        let tick = if self.is_animated { ticks - ticks % TICKS_A_PICTURE } else { 0 };
        let whole = paint_background(painter, &grid.view, map);
        if self.pages.paint(painter, &grid.view, project, map, tick) && self.is_animated {
            painter.ctx().request_repaint_after_secs(TICKS_A_PICTURE as f32 / 60.0);
        }
        painter.rect_stroke(whole, 0, (1.0, marks::EDGE), egui::StrokeKind::Outside);
    }
}

/// Fills what the map's background won't cover. Without a GPU, each pixel that is drawn twice costs time.
fn paint_surroundings(painter: &Painter, view: &Viewport, map: &Map, color: Color32) {
    let screen = view.screen;
    let covered = view.pixels(Rect::at(Point::default(), map.pixel_size())).shrink(2.0).intersect(screen);
    if map.background.0[3] < u8::MAX || !covered.is_positive() {
        painter.rect_filled(screen, 0, color);
        return;
    }
    let beside = egui::Rect::from_x_y_ranges(screen.x_range(), covered.y_range().expand(1.0));
    let strips = [
        screen.with_max_y(covered.top()),
        screen.with_min_y(covered.bottom()),
        beside.with_max_x(covered.left()),
        beside.with_min_x(covered.right()),
    ];
    painter.extend(strips.map(|strip| egui::Shape::rect_filled(strip, 0, color)));
}

fn paint_background(painter: &Painter, view: &Viewport, map: &Map) -> egui::Rect {
    let [red, green, blue, alpha] = map.background.0;
    let whole = view.pixels(Rect::at(Point::default(), map.pixel_size())).intersect(view.screen.expand(4.0));
    painter.rect_filled(whole, 0, Color32::from_rgba_unmultiplied(red, green, blue, alpha));
    whole
}
