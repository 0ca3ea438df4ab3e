//! All that the editor draws over a map, from the bottom up.

use egui::{Align2, Color32, FontId, StrokeKind, Ui};
use undercroft_engine::content::{Destination, Map, Movement, Object, Role, Siege};
use undercroft_engine::geometry::{Cell, Rect};
use undercroft_engine::grid::Passage;
use undercroft_engine::path;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::Solid;

use super::canvas::marks;
use super::kit::Target;
use super::tools::{Outcome, route_of};
use super::{MapEditor, Surface, ToolKind, between, things};
use crate::job::Snapshot;
use crate::theme::colors;
use crate::view::Cx;

/// What the View menu turns on and off.
pub struct Shown {
    pub grid: bool,
    pub cut_off: bool,
    pub collision: bool,
    pub regions: bool,
    /// Whether the other layers are faded.
    pub only_layer: bool,
    /// The cell that a problem pointed at.
    pub beacon: Option<Cell>,
}

impl Default for Shown {
    fn default() -> Self {
        Self { grid: true, cut_off: true, collision: false, regions: false, only_layer: false, beacon: None }
    }
}

impl MapEditor {
    pub(super) fn paint(&mut self, ui: &Ui, surface: &Surface, cx: &Cx<'_>, map: &Map, preview: &Outcome) {
        let (project, painter, grid) = (&*cx.project, &surface.painter, self.tool_grid(surface, map));
        let mut faded = map.clone();
        if let (true, Target::Layer(own)) = (self.shown.only_layer, self.kit.target) {
            faded
                .layers
                .iter_mut()
                .enumerate()
                .filter(|(index, _)| *index != own)
                .for_each(|(_, layer)| layer.opacity /= 4);
        }
        self.canvas.paint_tiles(surface, project, &faded);
        if self.shown.grid {
            marks::grid_lines(painter, &grid);
        }
        self.shade_cut_off(surface, cx);
        self.shade_overlays(ui, surface, project, map);
        self.canvas.paint_objects(surface, project, map, things::start(project).filter(|start| start.map == self.id));
        let chosen = preview.chosen.as_ref().unwrap_or(&self.kit.chosen);
        for (index, object) in
            map.objects.iter().enumerate().filter(|_| self.tool.is_for_objects() || self.tool == ToolKind::Pin)
        {
            let is_chosen = chosen.contains(&index);
            let has_name = (is_chosen && chosen.len() == 1) || self.hovered == Some(object.at);
            mark_object(surface, project, map, object, is_chosen, has_name);
        }
        marks::outline(painter, &grid, preview.selection.as_ref().unwrap_or(&self.kit.selection), marks::CHOSEN);
        marks::outline(painter, &grid, &preview.outline, marks::CURSOR);
        if let Some(Rect { x, width, height, y }) = preview.selection.as_ref().unwrap_or(&preview.outline).bounds()
            && self.gesture.is_some()
            && !matches!(self.tool, ToolKind::Brush | ToolKind::Eraser)
            && width.max(height) > 1
        {
            marks::label(
                painter,
                grid.span(Rect { x, y, width, height }).center_bottom(),
                &format!("{width}×{height}"),
            );
        }
        if let Some(cell) = self.shown.beacon {
            painter.circle_stroke(
                surface.grid.rect(cell).center(),
                surface.grid.cell_points() + 4.0,
                (3.0, marks::SOLID),
            );
        }
    }

    fn shade_cut_off(&mut self, surface: &Surface, cx: &Cx<'_>) {
        // Nobody walks on the field of a siege.
        if self.shown.cut_off && cx.project.all::<Siege>().all(|(_, siege)| siege.map != self.id) {
            let (id, prover) = (self.id, cx.prover.clone());
            let project = self.gesture.as_ref().map_or(&*cx.project, |gesture| &gesture.draft);
            let work =
                move |Snapshot(project), _: &_| Some(prover.cut_off(&project, id)).filter(|cells| !cells.is_empty());
            if let Some(Some(cells)) = self.cut_off.follow(surface.painter.ctx(), Snapshot(project.clone()), work) {
                marks::shade(&surface.painter, &surface.grid, |cell| cells.get(cell).map(|()| marks::CUT_OFF));
            }
        }
    }

    fn shade_overlays(&self, ui: &Ui, Surface { painter, grid, .. }: &Surface, project: &Project, map: &Map) {
        if self.shown.regions || self.kit.target == Target::Regions {
            let place = |name| map.regions.iter().position(|region| region.name.name() == name);
            marks::shade(painter, grid, |cell| {
                Some(colors(ui).series(place(map.region_cells.get(cell)?)?).gamma_multiply(0.55))
            });
        }
        if self.shown.collision || self.kit.target == Target::Collision {
            let solid = Solid::of(project, map);
            marks::shade(painter, grid, |cell| match map.collision.get(cell) {
                Some(Passage::Solid) => Some(marks::SOLID.gamma_multiply(0.7)),
                Some(Passage::Open) => Some(marks::OPEN.gamma_multiply(0.6)),
                None => solid.at(cell).then(|| marks::SOLID.gamma_multiply(0.35)),
            });
        }
        if self.tool == ToolKind::Pin {
            marks::shade(painter, grid, |cell| map.pinned.get(cell).map(|()| marks::UNSEEN.gamma_multiply(0.45)));
        }
    }
}

fn mark_object(surface: &Surface, project: &Project, map: &Map, object: &Object, is_chosen: bool, has_name: bool) {
    let (painter, cell) = (&surface.painter, surface.grid.rect(object.at));
    if let Role::Actor(actor) = &object.role {
        for page in &actor.pages {
            match page.movement {
                Movement::Wander { range } if is_chosen => {
                    let reach = Cell::new(range.min(4096) as i32, range.min(4096) as i32);
                    let home = surface
                        .grid
                        .span(between(Cell::default() - reach, reach))
                        .translate(cell.min - surface.grid.corner(0, 0));
                    painter.rect_stroke(home, 0, (1.0, marks::UNSEEN), StrokeKind::Inside);
                }
                _ if is_chosen => walked_route(surface, project, map, route_of(page)),
                _ => marks::trail(painter, &surface.grid, route_of(page), marks::UNSEEN),
            }
        }
    }
    if object.pinned {
        painter.circle(cell.right_top(), 3.5, marks::UNSEEN, (1.0, marks::SHADOW));
    }
    if is_chosen {
        painter.rect_stroke(cell, 2, (2.0, marks::CHOSEN), StrokeKind::Outside);
    }
    if has_name {
        let text = match object.role.resolve(project) {
            Role::Portal(portal)
                if let Destination::Map(place) = portal.to
                    && !place.map.is_empty() =>
            {
                format!("{} to {}", object.name, place.map)
            }
            _ => object.name.to_string(),
        };
        marks::label(painter, cell.center_bottom(), &text);
    }
}

/// The way that a patrol takes round what is solid, with its stops numbered. A leg with no way is red.
fn walked_route(Surface { painter, grid, .. }: &Surface, project: &Project, map: &Map, stops: &[Cell]) {
    const SEARCHED: usize = 4096;
    let solid = Solid::of(project, map);
    for (&from, &to) in stops.iter().zip(stops.iter().cycle().skip(1)).filter(|(from, to)| from != to) {
        let steps = path::towards(from, to, SEARCHED, |cell| !solid.at(cell));
        if steps.last() == Some(&to) && !solid.at(to) {
            marks::trail(painter, grid, &[&[from][..], &steps].concat(), marks::CHOSEN);
        } else {
            marks::trail(painter, grid, &[from, to], marks::SOLID);
        }
    }
    for (number, &stop) in (1..).zip(stops) {
        let middle = grid.rect(stop).center();
        painter.circle(middle, 7.0, marks::CHOSEN, (1.0, marks::SHADOW));
        painter.text(middle, Align2::CENTER_CENTER, number.to_string(), FontId::proportional(11.0), Color32::BLACK);
    }
}
