//! The tools and their options above the canvas, the readout below it, and its context menu.

use egui::{Align, DragValue, Label, Layout, RichText, Ui};
use undercroft_engine::content::{Map, Place};
use undercroft_engine::geometry::Cell;
use undercroft_engine::grid::{Cells, TileKind};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::Solid;

use crate::command::Command;
use crate::generate::GenerateDialog;
use crate::map::kit::{Target, WIDEST};
use crate::map::stamp::Turn;
use crate::map::things::set_start;
use crate::map::{Camera, MapEditor, ToolKind};
use crate::theme::{Icon, ROW, colors};
use crate::view::{Cx, View};
use crate::widgets::{button, icon_button, icon_toggle};

impl MapEditor {
    pub(in crate::map) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            for group in ToolKind::BAR {
                for &tool in group {
                    let (offer, key) = (tool.offer(), tool.offer().key.map_or("", egui::Key::name));
                    let choice = icon_toggle(ui, offer.icon, &format!("{} ({key})", offer.name), self.tool == tool);
                    if choice.on_hover_text(offer.hint).clicked() {
                        self.choose_tool(tool);
                    }
                }
                ui.add_space(10.0);
            }
            ui.menu_button("Show", |ui| self.show_menu(ui));
            let about =
                if self.kit.selection.is_empty() { "Generate the whole map" } else { "Generate into the selection" };
            if button(ui, Icon::Dices, "Generate…").on_hover_text(about).clicked() {
                let selection = &self.kit.selection;
                let cells = (!selection.is_empty())
                    .then(|| Cells::from_fn(map.size, |cell| selection.contains(cell).then_some(())));
                self.before_generating = Some(map.clone());
                cx.dialog(GenerateDialog::new(cx.project, self.id, cells));
            }
        });
        // One row whatever the tool, so that the canvas never jumps.
        ui.horizontal(|ui| {
            ui.set_height(ROW);
            self.options(ui, cx);
            ui.add_space(6.0);
            let confined = (!self.kit.selection.is_empty())
                .then(|| "Painting stays inside the selection. Esc drops it.".to_owned());
            let refusal =
                self.kit.refusal(&map).or(confined).filter(|_| self.tool.paints() || self.tool == ToolKind::Eraser);
            let hint = refusal.map_or(RichText::new(self.tool.offer().hint).weak(), |refusal| {
                RichText::new(refusal).color(colors(ui).warning)
            });
            ui.add(Label::new(hint.size(12.0)).truncate());
        });
    }

    fn show_menu(&mut self, ui: &mut Ui) {
        ui.checkbox(&mut self.shown.grid, "Grid (Ctrl+G)");
        ui.checkbox(&mut self.shown.only_layer, "Fade other layers (H)");
        ui.checkbox(&mut self.shown.cut_off, "Shade what can't be reached");
        ui.checkbox(&mut self.shown.collision, "Solid cells");
        ui.checkbox(&mut self.shown.regions, "Encounter regions");
        ui.checkbox(&mut self.canvas.has_names, "Names of objects");
        ui.checkbox(&mut self.canvas.is_animated, "Play animated tiles");
    }

    fn options(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let has_stamp = self.tool.paints() && matches!(self.kit.target, Target::Layer(_));
        if has_stamp || self.tool == ToolKind::Paste {
            for (turn, icon, name) in [
                (Turn::FlipAcross, Icon::FlipVertical2, "Flip across (X)"),
                (Turn::FlipDown, Icon::FlipHorizontal2, "Flip down (Y)"),
                (Turn::Left, Icon::RotateCcw, "Rotate left (Shift+Z)"),
                (Turn::Right, Icon::RotateCw, "Rotate right (Z)"),
            ] {
                if icon_button(ui, icon, name).clicked() {
                    self.turn(turn);
                }
            }
        }
        if has_stamp {
            self.kit.stamp.random ^=
                icon_toggle(ui, Icon::Shuffle, "Scatter at random (D)", self.kit.stamp.random).clicked();
            if icon_button(ui, Icon::BookmarkPlus, "Save stamp (Ctrl+1 to 9)").clicked() {
                self.save_stamp(cx, None);
            }
        }
        match self.tool {
            ToolKind::Brush | ToolKind::Line if self.kit.block().is_some() => {}
            ToolKind::Brush | ToolKind::Eraser | ToolKind::Line => {
                let width = DragValue::new(&mut self.kit.width).range(1..=WIDEST).speed(0.1).prefix("Width ");
                ui.add(width).accessible_name("Brush width").on_hover_text("In cells. [ and ] change it.");
            }
            ToolKind::Rectangle | ToolKind::Ellipse => drop(ui.checkbox(&mut self.kit.is_hollow, "Hollow")),
            ToolKind::Select | ToolKind::Wand => {
                let about = "Move, cut, copy and delete take every layer that is shown and unlocked, the overlays and the objects";
                ui.checkbox(&mut self.kit.takes_everything, "All layers").on_hover_text(about);
            }
            _ => {}
        }
    }

    pub(in crate::map) fn readout(&mut self, ui: &mut Ui, project: &Project) {
        let Some(map) = project.get(self.id) else { return };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                if icon_button(ui, Icon::Maximize, "Show the whole map (0)").clicked() {
                    self.canvas.camera = None;
                }
                if icon_button(ui, Icon::ZoomIn, "Zoom in (+)").clicked() {
                    self.zoom(true);
                }
                let camera = self.canvas.camera.or(self.grid.map(|grid| grid.view.camera()));
                let percent = camera.map_or(100.0, |camera| camera.zoom * 100.0);
                let digits = usize::from(percent < 10.0);
                let actual = ui
                    .add(egui::Button::new(format!("{percent:.digits$}%")).frame(false))
                    .accessible_name("Actual size");
                if actual.on_hover_text("Actual size").clicked() {
                    self.canvas.camera = camera.map(|camera| Camera { zoom: 1.0, ..camera });
                }
                if icon_button(ui, Icon::ZoomOut, "Zoom out (-)").clicked() {
                    self.zoom(false);
                }
                let text = self
                    .hovered
                    .map_or_else(|| format!("{} cells", map.size), |cell| self.describe(project, map, cell));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(text).weak()).truncate())
                });
            });
        });
    }

    fn describe(&self, project: &Project, map: &Map, cell: Cell) -> String {
        let tile = self.kit.layer(map).filter(|layer| layer.grid.is_none()).and_then(|layer| layer.tiles.get(cell));
        let facts = [
            Some(format!("{}, {}", cell.x, cell.y)),
            tile.map(|tile| match tile.kind {
                TileKind::Terrain(name) => name.to_string(),
                TileKind::Sheet { column, row, .. } => format!("{} tile {column}, {row}", tile.tileset),
            }),
            Solid::of(project, map).at(cell).then(|| "solid".to_owned()),
            map.region_cells.get(cell).map(|region| format!("region {region}")),
            self.cut_off
                .result()
                .and_then(Option::as_ref)
                .and_then(|cells| cells.get(cell))
                .map(|()| "can't be reached".to_owned()),
        ];
        facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
    }

    pub(in crate::map) fn context_menu(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        self.hovered = None;
        if Command::PlayFromHere.menu_entry(ui, true).clicked() {
            self.run(cx.project).into_iter().for_each(|run| cx.play(run));
        }
        let Some(object) =
            cx.project.get(self.id).zip(self.kit.chosen.first()).and_then(|(map, &index)| map.objects.get(index))
        else {
            return;
        };
        let place = Place { map: self.id, marker: object.name.name() };
        ui.separator();
        if button(ui, Icon::Flag, "Start the game here").clicked() {
            set_start(cx.project, place);
        }
        if button(ui, Icon::Copy, "Duplicate").clicked() {
            self.duplicate(cx);
        }
        if button(ui, Icon::Trash, "Delete").clicked() {
            self.delete(cx);
        }
    }
}
