//! The page on which a siege's lane and plots are painted, with the ordinary map tools.

use egui::{Panel, RichText, Ui};
use undercroft_engine::content::{Ground, Map, Routing, Siege};
use undercroft_engine::grid::Tile;
use undercroft_engine::siege::fresh_field;
use undercroft_engine::value::Id;

use super::overlay::RouteOverlay;
use crate::map::MapEditor;
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::Cx;
use crate::widgets::{Subject, button, count, empty_state, page, sentence};

#[derive(Default)]
pub struct FieldPage {
    pub editor: Option<MapEditor>,
    overlay: RouteOverlay,
}

impl FieldPage {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>) {
        let Some(siege) = cx.project.shared(id) else { return };
        let Some(map) = cx.project.shared(siege.map) else {
            return no_field(ui, cx, id);
        };
        self.editor.take_if(|editor| editor.id() != siege.map);
        let editor = self.editor.get_or_insert_with(|| {
            let mut editor = MapEditor::new(siege.map);
            brush(&siege.lane).into_iter().for_each(|tile| take_up(&mut editor, &map, tile));
            editor
        });
        editor.inspector(ui, cx);
        Panel::top("siege brushes").show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                for (label, grounds) in [("Paint lane", &siege.lane), ("Paint plots", &siege.plots)] {
                    brush_button(ui, cx, label, grounds).into_iter().for_each(|tile| take_up(editor, &map, tile));
                }
                ui.separator();
                ui.weak("Routing");
                routing(ui, cx, id, siege.routing);
                ui.separator();
                new_field(ui, cx, id);
            });
            verdict(ui, &self.overlay);
        });
        editor
            .workbench(ui, cx, |surface, project, draft| self.overlay.paint_sieges(surface, project, draft, vec![id]));
    }
}

/// What stands in the place of a map that is missing.
pub fn no_field(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>) {
    page(ui, |ui| {
        empty_state(ui, Icon::Map, "This siege has no field", "Choose a map under Rules, or start a new one.");
        ui.vertical_centered(|ui| new_field(ui, cx, id));
    });
}

/// The first tile that makes a cell one of these.
fn brush(grounds: &[Ground]) -> Option<Tile> {
    grounds.iter().find_map(|ground| if let Ground::Painted { tile } = ground { Some(*tile) } else { None })
}

/// Paints with a tile, on the layer that has it already.
fn take_up(editor: &mut MapEditor, map: &Map, tile: Tile) {
    editor.set_layer(map.layers.iter().position(|layer| layer.tiles.values().contains(&tile)).unwrap_or(0));
    editor.set_brush(tile);
}

fn brush_button(ui: &mut Ui, cx: &mut Cx<'_>, label: &str, grounds: &[Ground]) -> Option<Tile> {
    let tile = brush(grounds);
    if let Some(tile) = tile {
        cx.thumbnails.show(ui, cx.project, Subject::Tile(tile), ROW);
    }
    let response = ui.add_enabled(tile.is_some(), egui::Button::new(label));
    let response =
        response.on_disabled_hover_text("Under Rules, these are a region or all open ground, not a painted tile");
    tile.filter(|_| response.clicked())
}

fn routing(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>, current: Routing) {
    let choices = [
        (Routing::Shortest, "Shortest path", "Enemies take the shortest way, and go round towers on the lane"),
        (Routing::Trail, "Trail", "Enemies take the first unvisited lane cell: down, right, up, left"),
    ];
    for (routing, label, tip) in choices {
        if ui.selectable_label(routing == current, label).on_hover_text(tip).clicked() {
            cx.project.edit(id, |siege| siege.routing = routing);
        }
    }
}

fn new_field(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Siege>) {
    let tip = "Moves this siege to a new, empty map with an entrance and a goal. The present map is kept.";
    if button(ui, Icon::Plus, "New field").on_hover_text(tip).clicked() {
        match fresh_field(cx.project, id) {
            Ok(map) => {
                cx.status(format!("Made {}. Paint a lane from the entrance to the goal, then some plots.", map.key()))
            }
            Err(error) => cx.error(error),
        }
    }
}

/// One line on whether enemies get through.
fn verdict(ui: &mut Ui, overlay: &RouteOverlay) {
    let colors = colors(ui);
    let (icon, color, line) = match (overlay.flaws().next(), overlay.extent()) {
        (Some(flaw), _) => (Icon::CircleAlert, colors.error, format!("{}.", sentence(&flaw.message))),
        (None, Some((_, 0))) => (Icon::TriangleAlert, colors.warning, "There is no plot to build on yet.".into()),
        (None, Some((routes, plots))) => {
            let steps: Vec<_> = routes.into_iter().map(|steps| count(steps, "step")).collect();
            (
                Icon::Check,
                colors.good,
                format!("Enemies get through in {}, past {}.", steps.join(" and "), count(plots, "plot")),
            )
        }
        (None, None) => (Icon::Hourglass, colors.weak, "Finding the route…".into()),
    };
    ui.add(egui::Label::new(RichText::new(format!("{} {line}", glyph(icon))).color(color)).truncate());
}
