//! The tools and their options above the canvas, and its context menu.

use egui::{DragValue, Label, RichText, Ui};
use undercroft_engine::content::Place;

use crate::command::Command;
use crate::map::commands::Action;
use crate::map::kit::{Target, WIDEST};
use crate::map::things::set_start;
use crate::map::{MapEditor, ToolKind};
use crate::theme::{Icon, ROW, colors, glyph};
use crate::view::{Cx, View};
use crate::widgets::button;

impl MapEditor {
    pub(in crate::map) fn toolbar(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Some(map) = cx.project.shared(self.id) else { return };
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            for group in ToolKind::BAR {
                for &tool in group {
                    if tool.button(ui, self.tool == tool).on_hover_text(tool.hint()).clicked() {
                        self.choose_tool(tool);
                    }
                }
                ui.add_space(10.0);
            }
            ui.menu_button((glyph(Icon::Eye), "Show"), |ui| self.show_menu(ui)).response.accessible_name("Show");
            let about =
                if self.kit.selection.is_empty() { "Generate the whole map" } else { "Generate into the selection" };
            if button(ui, Action::Generate.icon(), Action::Generate.label()).on_hover_text(about).clicked() {
                self.perform(ui, cx, Action::Generate);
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
            let hint = refusal.map_or(RichText::new(self.tool.hint()).weak(), |refusal| {
                RichText::new(refusal).color(colors(ui).warning)
            });
            ui.add(Label::new(hint.size(12.0)).truncate());
        });
    }

    fn show_menu(&mut self, ui: &mut Ui) {
        use Action::*;
        for action in [ShowGrid, FadeOthers, ShowCutOff, ShowSolid, ShowRegions, ShowNames, Animate] {
            let Some(is_on) = self.switch(action) else { continue };
            let keys = RichText::new(action.shortcut_text(ui.ctx())).weak();
            ui.checkbox(is_on, (action.label(), keys)).accessible_name(action.label());
        }
    }

    fn options(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let has_stamp = self.tool.paints() && matches!(self.kit.target, Target::Layer(_));
        if has_stamp || self.tool == ToolKind::Paste {
            self.buttons(ui, cx, &[Action::FlipAcross, Action::FlipDown, Action::RotateLeft, Action::RotateRight]);
        }
        if has_stamp {
            self.buttons(ui, cx, &[Action::Scatter, Action::SaveStamp]);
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
