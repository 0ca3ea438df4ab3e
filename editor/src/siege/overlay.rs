//! The routes of sieges, drawn as arrows over their map.

use egui::{Color32, Shape, StrokeKind, vec2};
use undercroft_engine::content::{Map, Siege};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::siege::{Field, Flaw, Route, flaws};
use undercroft_engine::value::Id;

use crate::job::{Live, Snapshot};
use crate::map::{Surface, marks};

/// Cells smaller than this on screen get a line, not an arrow each.
const SMALLEST_ARROW: f32 = 8.0;

/// One siege's view of the map.
struct Lane {
    field: Field,
    routes: Vec<Route>,
    flaws: Vec<Flaw>,
    plots: usize,
}

/// A project, a map as it is under the brush, and the sieges to show on it.
type Draft = (Snapshot, Map, Vec<Id<Siege>>);

/// Follows a map as it is painted, off the UI thread.
#[derive(Default)]
pub struct RouteOverlay {
    lanes: Live<Draft, Vec<Lane>>,
}

impl RouteOverlay {
    /// Draws the routes of every siege that is fought on the map `id`, of which `draft` is the latest state.
    pub fn paint(&mut self, surface: &Surface, project: &Project, id: Id<Map>, draft: &Map) {
        let sieges = project.all::<Siege>().filter(|(_, siege)| siege.map == id).map(|(id, _)| id).collect();
        self.paint_sieges(surface, project, draft, sieges);
    }

    pub(super) fn paint_sieges(&mut self, surface: &Surface, project: &Project, draft: &Map, sieges: Vec<Id<Siege>>) {
        if sieges.is_empty() {
            return;
        }
        let input = (Snapshot(project.clone()), draft.clone(), sieges);
        let lanes = self.lanes.follow(surface.painter.ctx(), input, |(Snapshot(project), map, sieges), _| {
            sieges.into_iter().filter_map(|id| project.get(id)).map(|siege| Lane::new(&project, siege, &map)).collect()
        });
        lanes.into_iter().flatten().for_each(|lane| lane.paint(surface));
    }

    /// What keeps enemies from their goals.
    pub(super) fn flaws(&self) -> impl Iterator<Item = &Flaw> {
        self.lanes.result().into_iter().flatten().flat_map(|lane| &lane.flaws)
    }

    /// The steps of each route, and the number of plots.
    pub(super) fn extent(&self) -> Option<(Vec<usize>, usize)> {
        let lane = self.lanes.result()?.first()?;
        Some((lane.routes.iter().map(|route| route.cells.len() - 1).collect(), lane.plots))
    }

    pub(super) fn is_plot(&self, cell: Cell) -> bool {
        self.lanes.result().into_iter().flatten().any(|lane| lane.field.is_plot(cell))
    }
}

impl Lane {
    fn new(project: &Project, siege: &Siege, map: &Map) -> Self {
        let field = Field::new(project, siege, map);
        let routes = field.open_routes();
        Self { flaws: flaws(siege, map, &field, &routes), plots: field.plots().count(), field, routes }
    }

    fn paint(&self, surface: &Surface) {
        let Surface { painter, grid, .. } = surface;
        for route in &self.routes {
            let color = if route.gets_through { marks::CURSOR } else { marks::SOLID };
            if grid.cell_points() < SMALLEST_ARROW {
                marks::trail(painter, grid, &route.cells, color);
            } else {
                route.cells.windows(2).for_each(|step| arrow(surface, step[0], step[1], color));
            }
        }
        for flaw in &self.flaws {
            let cell = grid.rect(flaw.cell);
            painter.rect(cell, 2, marks::SOLID.gamma_multiply(0.35), (2.0, marks::SOLID), StrokeKind::Outside);
        }
    }
}

fn arrow(surface: &Surface, from: Cell, to: Cell, color: Color32) {
    let (cell, length) = (surface.grid.rect(from), surface.grid.cell_points() * 0.3);
    if !surface.painter.clip_rect().intersects(cell) {
        return;
    }
    let way = vec2((to.x - from.x) as f32, (to.y - from.y) as f32) * length;
    let (tail, tip) = (cell.center() - way, cell.center() + way);
    let head = vec![tip - (way + way.rot90()) * 0.7, tip, tip - (way - way.rot90()) * 0.7];
    for stroke in [(4.0, marks::SHADOW), (2.0, color)] {
        surface.painter.line_segment([tail, tip], stroke);
        surface.painter.add(Shape::line(head.clone(), stroke));
    }
}
