//! Lines and shades over a map. They lie on the game's art, so they are the same in both themes.

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Stroke, vec2};
use undercroft_engine::geometry::{Cell, Rect};

use super::Grid;
use crate::map::area::Area;

pub const CHOSEN: Color32 = Color32::from_rgb(255, 200, 80);
pub const CURSOR: Color32 = Color32::WHITE;
pub const SOLID: Color32 = Color32::from_rgb(255, 70, 70);
pub const OPEN: Color32 = Color32::from_rgb(110, 240, 140);
pub const UNSEEN: Color32 = Color32::from_rgb(120, 200, 255);
pub const CUT_OFF: Color32 = Color32::from_rgba_premultiplied(60, 0, 70, 120);
pub const SHADOW: Color32 = Color32::from_black_alpha(170);
pub const EDGE: Color32 = Color32::from_gray(110);
const GRID_LINE: Color32 = Color32::from_rgba_premultiplied(14, 14, 14, 44);

/// A shade is sampled no finer than this, in points, so that its cost is bounded by the screen.
const FINEST: f32 = 5.0;

pub fn grid_lines(painter: &Painter, grid: &Grid) {
    if grid.cell_points() < 2.0 * FINEST {
        return;
    }
    let (cells, thickness, mut mesh) = (grid.visible(), 1.0 / painter.pixels_per_point(), Mesh::default());
    for x in cells.x + 1..cells.right() {
        let line = grid.span(Rect { x, width: 0, ..cells });
        mesh.add_colored_rect(line.with_max_x(line.left() + thickness), GRID_LINE);
    }
    for y in cells.y + 1..cells.bottom() {
        let line = grid.span(Rect { y, height: 0, ..cells });
        mesh.add_colored_rect(line.with_max_y(line.top() + thickness), GRID_LINE);
    }
    painter.add(mesh);
}

/// Lays a colour over each cell in view that has one.
pub fn shade(painter: &Painter, grid: &Grid, color: impl Fn(Cell) -> Option<Color32>) {
    let (cells, mut mesh) = (grid.visible(), Mesh::default());
    let step = (FINEST / grid.cell_points()).ceil().clamp(1.0, 4096.0) as i32;
    let samples = |first: i32, end: i32| (first - first % step..end).step_by(step as usize);
    for y in samples(cells.y, cells.bottom()) {
        let row: Vec<_> = samples(cells.x, cells.right()).map(|x| (x, color(Cell::new(x, y)))).collect();
        for run in row.chunk_by(|first, second| first.1 == second.1) {
            if let ((x, Some(color)), width) = (run[0], run.len() as i32 * step) {
                mesh.add_colored_rect(
                    grid.span(Rect::new(x, y, width, step).intersect(cells).unwrap_or_default()),
                    color,
                );
            }
        }
    }
    painter.add(mesh);
}

/// Draws the border of an area, on a dark line that sets it off from any tiles.
pub fn outline(painter: &Painter, grid: &Grid, area: &Area, color: Color32) {
    if area.is_empty() {
        return;
    }
    let (top, bottom) = (grid.cell_at(grid.view.screen.min).y, grid.cell_at(grid.view.screen.max).y);
    let mut edges = Vec::new();
    for y in top..=bottom + 1 {
        edges.extend(area.edges_above(y).into_iter().map(|run| Rect::new(run.start, y, run.end - run.start, 0)));
        edges.extend(area.row(y).iter().flat_map(|run| [run.start, run.end]).map(|x| Rect::new(x, y, 0, 1)));
    }
    let edges: Vec<_> = edges.into_iter().map(|edge| grid.span(edge).intersect(grid.view.screen.expand(4.0))).collect();
    let mut mesh = Mesh::default();
    for (reach, color) in [(2.0, SHADOW), (1.0, color)] {
        let shown = edges.iter().filter(|edge| !edge.is_negative());
        shown.for_each(|edge| mesh.add_colored_rect(edge.expand(reach), color));
    }
    painter.add(mesh);
}

/// A line through the middles of some cells.
pub fn trail(painter: &Painter, grid: &Grid, cells: &[Cell], color: Color32) {
    let points: Vec<_> = cells.iter().map(|&cell| grid.rect(cell).center()).collect();
    for stroke in [Stroke::new(4.0, SHADOW), Stroke::new(2.0, color)] {
        painter.extend(points.windows(2).map(|ends| egui::Shape::line_segment([ends[0], ends[1]], stroke)));
    }
}

/// A short text hanging from a point.
pub fn label(painter: &Painter, top: Pos2, text: &str) {
    let text = painter.layout_no_wrap(text.to_owned(), FontId::proportional(11.0), CURSOR);
    let place = Align2::CENTER_TOP.anchor_size(top + vec2(0.0, 2.0), text.size());
    painter.rect_filled(place.expand2(vec2(3.0, 1.0)), 3, SHADOW);
    painter.galley(place.min, text, CURSOR);
}
