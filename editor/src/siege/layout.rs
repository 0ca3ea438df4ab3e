//! The page on which towers are laid out to try a siege, beside the leaks that follow.

use egui::{CentralPanel, Panel, Rect, Shape, Ui, vec2};
use undercroft_engine::content::{Placement, Siege, Tower, TowerLevel};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;
use undercroft_engine::siege::Defender;
use undercroft_engine::value::Id;

use super::field::no_field;
use super::leaks::{Leaks, Tally};
use super::overlay::RouteOverlay;
use crate::forms::form;
use crate::map::{Canvas, Surface, marks};
use crate::theme::{Icon, ROW};
use crate::view::Cx;
use crate::widgets::{Subject, advice, button, inspector, paint_texture};

#[derive(Default)]
pub struct LayoutPage {
    canvas: Canvas,
    overlay: RouteOverlay,
    /// The index among the siege's towers of the one that a click places.
    tower: usize,
}

impl LayoutPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>, leaks: &mut Leaks) {
        inspector(ui, |ui| {
            leaks.show(ui);
            ui.separator();
            form(ui, cx, id.key(), "", &|field| matches!(field.name, "lives" | "gold" | "health"));
        });
        let Some(siege) = cx.project.shared(id) else { return };
        let shown = match leaks.defender {
            Defender::Bot => leaks.tally().map_or(&[][..], Tally::bought).to_vec(),
            Defender::Layout => siege.layout.clone(),
        };
        let mut edited = None;
        Panel::top("layout tools").show(ui, |ui| edited = self.toolbar(ui, cx, &siege, leaks.defender, &shown));
        CentralPanel::no_frame().show(ui, |ui| {
            let Some(map) = cx.project.shared(siege.map) else { return no_field(ui, cx, id) };
            let surface = self.canvas.show(ui, cx.project, &map);
            self.overlay.paint_sieges(&surface, cx.project, &map, vec![id]);
            paint_towers(ui, cx, &surface, &shown);
            let tower = siege.towers.get(self.tower).copied();
            if let Some(at) = surface.hovered().filter(|&cell| self.overlay.is_plot(cell)) {
                let aimed = standing(&shown, at).or(tower.map(|tower| Placement { tower, at, level: 1 }));
                aimed.into_iter().for_each(|aimed| paint_range(&surface, cx.project, &siege, aimed));
                edited = edited.take().or_else(|| click(&surface, cx.project, &shown, aimed?));
            }
        });
        if let Some(layout) = edited {
            leaks.defender = Defender::Layout;
            cx.project.edit(id, |siege| siege.layout = layout);
        }
    }

    /// Returns a new layout if a button makes one.
    fn toolbar(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        siege: &Siege,
        defender: Defender,
        shown: &[Placement],
    ) -> Option<Vec<Placement>> {
        self.tower = self.tower.min(siege.towers.len().saturating_sub(1));
        let row = ui.horizontal_wrapped(|ui| {
            for (index, &tower) in siege.towers.iter().enumerate() {
                cx.thumbnails.show(ui, cx.project, Subject::Item(tower.key()), ROW);
                let name = cx.project.get(tower).map_or(&*tower, |tower: &Tower| &tower.name);
                ui.selectable_value(&mut self.tower, index, name);
            }
            ui.separator();
            let keeps = defender == Defender::Bot && button(ui, Icon::Copy, "Keep as my layout").clicked();
            let clears = button(ui, Icon::Eraser, "Clear").clicked();
            (keeps || clears).then(|| if keeps { shown.to_vec() } else { Vec::new() })
        });
        advice(
            ui,
            "Click a plot to build, click again to upgrade, right-click to remove. Numbers are the order of buying.",
        );
        row.inner
    }
}

/// The tower on a cell, at the highest level to which the layout takes it.
fn standing(layout: &[Placement], at: Cell) -> Option<Placement> {
    let purchases = layout.iter().filter(|placement| placement.at == at).copied();
    purchases.reduce(|first, later| Placement { level: first.level.max(later.level), ..first })
}

fn level_of(project: &Project, placement: Placement) -> Option<&TowerLevel> {
    project.get(placement.tower)?.levels.get(placement.level.saturating_sub(1) as usize)
}

/// The layout after a click on the cell of `aimed`, if there was one that changes it.
fn click(surface: &Surface, project: &Project, layout: &[Placement], aimed: Placement) -> Option<Vec<Placement>> {
    if surface.response.secondary_clicked() {
        return Some(layout.iter().filter(|placement| placement.at != aimed.at).copied().collect());
    }
    let level = standing(layout, aimed.at).map_or(1, |standing| standing.level.saturating_add(1));
    let purchase = Placement { level, ..aimed };
    (surface.response.clicked() && level_of(project, purchase).is_some()).then(|| [layout, &[purchase]].concat())
}

fn paint_towers(ui: &Ui, cx: &mut Cx<'_>, surface: &Surface, layout: &[Placement]) {
    let mut cells: Vec<_> = layout.iter().map(|placement| placement.at).collect();
    cells.sort_by_key(|cell| (cell.y, cell.x));
    cells.dedup();
    let zoom = surface.grid.view.zoom as f32;
    for placement in cells.iter().filter_map(|&at| standing(layout, at)) {
        let look = level_of(cx.project, placement).map(|level| Subject::Look(level.sprite));
        if let Some(texture) = look.and_then(|look| cx.thumbnails.texture(ui.ctx(), cx.project, look)) {
            let (foot, size) = (surface.grid.rect(placement.at).center_bottom(), texture.resolution_vec2() * zoom);
            paint_texture(&surface.painter, &texture, Rect::from_min_size(foot - vec2(size.x / 2.0, size.y), size));
        }
    }
    for at in cells {
        let turns = layout
            .iter()
            .zip(1..)
            .filter(|(placement, _)| placement.at == at)
            .map(|(_, turn): (_, u32)| turn.to_string());
        marks::label(&surface.painter, surface.grid.rect(at).center_bottom(), &turns.collect::<Vec<_>>().join(", "));
    }
}

fn paint_range(surface: &Surface, project: &Project, siege: &Siege, placement: Placement) {
    let Some(level) = level_of(project, placement) else { return };
    let cell = surface.grid.rect(placement.at);
    let radius = (cell.size() * level.range as f32 / siege.cell.max(1) as f32).min(egui::Vec2::splat(1e4));
    surface.painter.add(Shape::ellipse_filled(cell.center(), radius, marks::CHOSEN.gamma_multiply(0.18)));
    surface.painter.add(Shape::ellipse_stroke(cell.center(), radius, (1.5, marks::CHOSEN)));
}
