//! Which part of a map is shown, and where its pixels and cells lie on screen.

use egui::{Event, Key, MouseWheelUnit, PointerButton, Pos2, Response, Vec2, pos2};
use undercroft_engine::content::{Layer, Map};
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::limits::MAP_SIDE;

const LEAST_ZOOM: f64 = 1.0 / 16384.0;
const MOST_ZOOM: f64 = 32.0;
/// How far a touchpad scrolls to double the zoom.
const POINTS_A_DOUBLING: f64 = 200.0;

/// The zooms at which a wheel stops: powers of two and the halfway points, which keep pixels even from 1 up.
fn stops() -> impl DoubleEndedIterator<Item = f64> {
    (-14..=5).flat_map(|power| [0.75, 1.0].map(|part| part * 2_f64.powi(power)))
}

/// The map pixel in the middle of the canvas, and how many points one pixel takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: [f64; 2],
    pub zoom: f64,
}

impl Camera {
    /// Shows all of a picture of `size`.
    pub fn fitting(size: Size, room: Vec2) -> Self {
        let (width, height) = (f64::from(size.width), f64::from(size.height));
        let most = (f64::from(room.x) / width).min(f64::from(room.y) / height).min(4.0);
        Self { centre: [width / 2.0, height / 2.0], zoom: stops().rfind(|&zoom| zoom <= most).unwrap_or(LEAST_ZOOM) }
    }

    /// Zooms in or out by one stop, keeping still what is `from_centre` away from the middle.
    pub fn step(&mut self, is_inwards: bool, from_centre: Vec2) {
        let now = self.zoom;
        let next =
            if is_inwards { stops().find(|&zoom| zoom > now * 1.01) } else { stops().rfind(|&zoom| zoom < now * 0.99) };
        self.zoom_to(next.unwrap_or(now), from_centre);
    }

    fn zoom_to(&mut self, zoom: f64, from_centre: Vec2) {
        self.pan(-from_centre);
        self.zoom = zoom.clamp(LEAST_ZOOM, MOST_ZOOM);
        self.pan(from_centre);
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        self.centre = [self.centre[0] - f64::from(by.x) / self.zoom, self.centre[1] - f64::from(by.y) / self.zoom];
    }

    /// Follows the wheel, pinches, and drags with Space or the middle button. Says whether the pointer is for panning.
    pub(crate) fn steer(&mut self, response: &Response, size: Size) -> bool {
        let is_typing = response.ctx.text_edit_focused();
        let (from_centre, is_held) =
            (response.hover_pos().map(|at| at - response.rect.center()), response.is_pointer_button_down_on());
        let is_panning = response.ctx.input(|input| {
            let is_panning =
                (input.key_down(Key::Space) && !is_typing) || input.pointer.button_down(PointerButton::Middle);
            if is_panning && is_held && !input.pointer.any_pressed() {
                self.pan(input.pointer.delta());
            }
            if let Some(from_centre) = from_centre {
                input.events.iter().for_each(|event| self.scroll(event, from_centre));
            }
            is_panning
        });
        // The map can't be lost: some of it always stays in view.
        for (axis, length) in [size.width, size.height].into_iter().enumerate() {
            let slack = f64::from((response.rect.size()[axis] / 2.0 - 32.0).max(0.0)) / self.zoom;
            self.centre[axis] = self.centre[axis].clamp(-slack, f64::from(length) + slack);
        }
        is_panning
    }

    fn scroll(&mut self, event: &Event, from_centre: Vec2) {
        match *event {
            Event::Zoom(factor) => self.zoom_to(self.zoom * f64::from(factor), from_centre),
            Event::MouseWheel { unit, delta, .. } if unit != MouseWheelUnit::Point && delta.y.abs() >= 1.0 => {
                self.step(delta.y > 0.0, from_centre);
            }
            Event::MouseWheel { unit, delta, .. } => {
                let doublings =
                    f64::from(delta.y) / if unit == MouseWheelUnit::Point { POINTS_A_DOUBLING } else { 2.0 };
                self.zoom_to(self.zoom * doublings.exp2(), from_centre);
            }
            _ => {}
        }
    }
}

/// Turns a map's pixels into places on screen, and back.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The part of the screen that the canvas has.
    pub screen: egui::Rect,
    pub zoom: f64,
    /// Where the map's top left corner lies, on a whole pixel of the display.
    corner: [f64; 2],
}

impl Viewport {
    pub fn new(camera: Camera, screen: egui::Rect, pixels_per_point: f32) -> Self {
        let corner = [0, 1].map(|axis| {
            let exact = f64::from(screen.center()[axis]) - camera.centre[axis] * camera.zoom;
            (exact * f64::from(pixels_per_point)).round() / f64::from(pixels_per_point)
        });
        Self { screen, zoom: camera.zoom, corner }
    }

    pub fn camera(&self) -> Camera {
        Camera { centre: self.to_map(self.screen.center()), zoom: self.zoom }
    }

    pub fn to_screen(&self, x: f64, y: f64) -> Pos2 {
        pos2((self.corner[0] + x * self.zoom) as f32, (self.corner[1] + y * self.zoom) as f32)
    }

    pub fn to_map(&self, at: Pos2) -> [f64; 2] {
        [0, 1].map(|axis| (f64::from(at[axis]) - self.corner[axis]) / self.zoom)
    }

    /// Where a rectangle of map pixels lies.
    pub fn pixels(&self, area: Rect) -> egui::Rect {
        let at = |x: i32, y: i32| self.to_screen(x.into(), y.into());
        egui::Rect::from_min_max(at(area.x, area.y), at(area.right(), area.bottom()))
    }

    /// The cells of a layer, or without one those of the map itself.
    pub fn grid(&self, map: &Map, layer: Option<&Layer>) -> Grid {
        match layer {
            Some(layer) => Grid { view: *self, cell: map.grid(layer), offset: layer.offset, size: map.cells_of(layer) },
            None => Grid { view: *self, cell: map.cell_size(), offset: Point::default(), size: map.size },
        }
    }
}

/// Turns cells into places on screen, and back.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub view: Viewport,
    pub cell: Size,
    pub offset: Point,
    /// How many cells there are.
    pub size: Size,
}

impl Grid {
    /// The top left corner of a cell.
    pub fn corner(&self, x: i32, y: i32) -> Pos2 {
        let along = |index: i32, cell: i32, offset: i32| f64::from(index) * f64::from(cell) + f64::from(offset);
        self.view.to_screen(along(x, self.cell.width, self.offset.x), along(y, self.cell.height, self.offset.y))
    }

    pub fn rect(&self, cell: Cell) -> egui::Rect {
        self.span(Rect::new(cell.x, cell.y, 1, 1))
    }

    /// Where a rectangle of cells lies.
    pub fn span(&self, cells: Rect) -> egui::Rect {
        egui::Rect::from_min_max(self.corner(cells.x, cells.y), self.corner(cells.right(), cells.bottom()))
    }

    /// The cell under a point, which may be outside the map but never so far that a drag to it is costly.
    pub fn cell_at(&self, at: Pos2) -> Cell {
        let [x, y] = self.view.to_map(at);
        let along = |pixel: f64, cell: i32, offset: i32| {
            (((pixel - f64::from(offset)) / f64::from(cell)).floor() as i32).clamp(-MAP_SIDE, 2 * MAP_SIDE)
        };
        Cell::new(along(x, self.cell.width, self.offset.x), along(y, self.cell.height, self.offset.y))
    }

    /// The shorter side of a cell, in points.
    pub fn cell_points(&self) -> f32 {
        (f64::from(self.cell.width.min(self.cell.height)) * self.view.zoom) as f32
    }

    /// The cells that are on screen.
    pub fn visible(&self) -> Rect {
        let all = crate::map::area::between(self.cell_at(self.view.screen.min), self.cell_at(self.view.screen.max));
        all.intersect(Rect::at(Point::default(), self.size)).unwrap_or_default()
    }
}
