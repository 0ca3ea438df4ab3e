//! Objects on the canvas: their sprites, or a badge for those that players don't see.

use egui::{Align2, FontId, StrokeKind, vec2};
use undercroft_engine::content::{Map, Object, Place, Role};
use undercroft_engine::geometry::{MapPoint, Point, Rect};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{foot, object_pose};

use super::{Canvas, Surface, marks};
use crate::map::things;
use crate::theme::{Icon, glyph};

/// In smaller cells than this, in points, an object is a dot.
const LEAST_DETAILED: f32 = 6.0;
/// How many cells beyond the screen an object may stand and still show.
const OVERHANG: i32 = 4;

impl Canvas {
    /// `start` is the marker at which the game begins.
    pub(in crate::map) fn paint_objects(
        &mut self,
        surface: &Surface,
        project: &Project,
        map: &Map,
        start: Option<Place>,
    ) {
        let Surface { painter, grid, .. } = surface;
        let near = grid.view.screen.expand(grid.cell_points() * OVERHANG as f32);
        let mut objects: Vec<_> =
            map.objects.iter().filter(|object| near.intersects(grid.span(extent(project, object)))).collect();
        objects.sort_by_key(|object| object.at.y);
        for object in &objects {
            if grid.cell_points() < LEAST_DETAILED {
                painter.rect_filled(
                    egui::Rect::from_center_size(grid.rect(object.at).center(), vec2(4.0, 4.0)),
                    0,
                    marks::CHOSEN,
                );
            } else if let Some((sheet, pose)) = object_pose(project, &object.role) {
                let mut to = grid.view.pixels(pose.bounds(foot(map, object.at).on_screen(MapPoint::default())));
                if pose.mirror {
                    std::mem::swap(&mut to.min.x, &mut to.max.x);
                }
                crate::widgets::paint_picture(painter, &sheet.picture, pose.area, to);
            } else {
                badge(surface, project, object, start);
            }
        }
        for object in objects.iter().filter(|_| self.has_names && grid.cell_points() >= LEAST_DETAILED) {
            marks::label(painter, grid.rect(object.at).center_bottom(), &object.name);
        }
    }
}

/// The cells that an object covers.
fn extent(project: &Project, object: &Object) -> Rect {
    match object.role.resolve(project) {
        Role::Marker(marker) => Rect::at(Point::new(object.at.x, object.at.y), marker.size),
        _ => Rect::new(object.at.x, object.at.y, 1, 1),
    }
}

fn badge(Surface { painter, grid, .. }: &Surface, project: &Project, object: &Object, start: Option<Place>) {
    let (cell, is_start) = (grid.rect(object.at), start.is_some_and(|start| start.marker == object.name.name()));
    let (icon, color) =
        if is_start { (Icon::Flag, marks::OPEN) } else { (things::icon(object.role.resolve(project)), marks::UNSEEN) };
    painter.rect_filled(cell.shrink(1.0), 3, marks::SHADOW);
    painter.rect_stroke(grid.span(extent(project, object)).shrink(1.0), 3, (1.5, color), StrokeKind::Inside);
    // Few different sizes, as each is rasterised into the font atlas.
    let size = (grid.cell_points() * 0.3).round().clamp(2.0, 24.0) * 2.0;
    painter.text(cell.center(), Align2::CENTER_CENTER, glyph(icon), FontId::proportional(size), color);
}
