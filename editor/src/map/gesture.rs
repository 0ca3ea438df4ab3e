//! Feeding the pointer to the tool in hand, and keeping what it makes.

use std::sync::Arc;

use egui::{Event, Modifiers, PointerButton, Pos2};
use undercroft_engine::content::{Map, Place};
use undercroft_engine::geometry::Cell;
use undercroft_engine::project::Project;

use super::destination::DestinationDialog;
use super::kit::Target;
use super::things::{self, Thing};
use super::tools::{Bench, Capture, Outcome, Pointer, Tool};
use super::{Grid, MapEditor, Surface, ToolKind};
use crate::view::Cx;

/// A tool between a press and a release.
pub struct Gesture {
    tool: Box<dyn Tool>,
    button: PointerButton,
    cell: Cell,
    /// The map as it was at the press. If an undo or another program changes it, the gesture is dropped.
    map: Arc<Map>,
    /// The project as it would be after a release, for working out what can be reached meanwhile.
    pub draft: Project,
}

impl MapEditor {
    /// The cells that the tool in hand works on.
    pub(super) fn tool_grid(&self, surface: &Surface, map: &Map) -> Grid {
        let is_on_map = self.tool.is_for_objects() || self.tool == ToolKind::Pin;
        surface.grid.view.grid(map, self.kit.layer(map).filter(|_| !is_on_map))
    }

    /// Plays this frame's pointer events one by one, so that a fast drag keeps its curve. Gives the preview.
    pub(super) fn use_pointer(&mut self, surface: &Surface, cx: &mut Cx<'_>) -> Outcome {
        let response = &surface.response;
        let (events, keys, is_down) =
            response.ctx.input(|input| (input.events.clone(), input.modifiers, input.pointer.any_down()));
        // A press and its release may come in one frame. A press that only closes a menu is not for the tool.
        let is_ours = response.is_pointer_button_down_on() || (!is_down && response.hovered());
        let may_press = is_ours && !surface.is_panning && !egui::Popup::is_any_open(&response.ctx);
        for event in events {
            let Some(map) = cx.project.shared(self.id) else { break };
            self.gesture.take_if(|gesture| !Arc::ptr_eq(&gesture.map, &map));
            let grid = self.tool_grid(surface, &map);
            let pointer = |at: Pos2, keys: Modifiers| Pointer { cell: grid.cell_at(at), keys };
            match event {
                Event::PointerMoved(at) if !surface.is_panning => self.drag(cx.project, pointer(at, keys)),
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if may_press && response.rect.contains(pos) =>
                {
                    self.here = Some(surface.grid.cell_at(pos));
                    self.press(cx, map, button, pointer(pos, modifiers));
                }
                Event::PointerButton { pos, button, pressed: false, modifiers } => {
                    self.release(cx, button, pointer(pos, modifiers))
                }
                _ => {}
            }
        }
        self.hovered = surface.hovered();
        let Some(map) = cx.project.shared(self.id) else { return Outcome::default() };
        self.gesture.take_if(|gesture| !is_down || !Arc::ptr_eq(&gesture.map, &map));
        self.preview(surface, cx.project, &map, keys)
    }

    fn preview(&mut self, surface: &Surface, project: &Project, map: &Map, keys: Modifiers) -> Outcome {
        let grid = self.tool_grid(surface, map);
        let bench = Bench { project, map, kit: &self.kit, preview: Some(grid.visible()) };
        match (&mut self.gesture, surface.response.hover_pos().filter(|_| self.hovered.is_some())) {
            (Some(gesture), _) => {
                let outcome = gesture.tool.outcome(&bench, Pointer { cell: gesture.cell, keys });
                outcome.map.iter().for_each(|map| gesture.draft.put(self.id, map.clone()));
                outcome
            }
            (None, Some(at)) => self.tool.make().outcome(&bench, Pointer { cell: grid.cell_at(at), keys }),
            (None, None) => Outcome::default(),
        }
    }

    fn press(&mut self, cx: &mut Cx<'_>, map: Arc<Map>, button: PointerButton, at: Pointer) {
        self.shown.beacon = None;
        let bench = Bench { project: cx.project, map: &map, kit: &self.kit, preview: None };
        let mut tool: Box<dyn Tool> = match button {
            PointerButton::Secondary if self.gesture.take().is_some() => return,
            PointerButton::Primary => self.tool.make(),
            PointerButton::Secondary if !self.tool.is_for_objects() => Box::new(Capture { from: at.cell }),
            PointerButton::Secondary => {
                // The menu that opens is about what was clicked.
                let clicked = bench.object_at(at.cell);
                if !clicked.is_some_and(|index| self.kit.chosen.contains(&index)) {
                    self.kit.chosen = clicked.into_iter().collect();
                }
                return;
            }
            _ => return,
        };
        tool.press(&bench, at);
        self.gesture = Some(Gesture { tool, button, cell: at.cell, map, draft: cx.project.clone() });
    }

    fn drag(&mut self, project: &Project, at: Pointer) {
        if let Some(gesture) = self.gesture.as_mut().filter(|gesture| gesture.cell != at.cell) {
            gesture.cell = at.cell;
            gesture.tool.drag(&Bench { project, map: &gesture.map, kit: &self.kit, preview: None }, at);
        }
    }

    fn release(&mut self, cx: &mut Cx<'_>, button: PointerButton, at: Pointer) {
        if self.gesture.as_ref().is_some_and(|gesture| gesture.button == button) {
            self.drag(cx.project, at);
        }
        let Some(gesture) = self.gesture.take_if(|gesture| gesture.button == button) else { return };
        let outcome =
            gesture.tool.outcome(&Bench { project: cx.project, map: &gesture.map, kit: &self.kit, preview: None }, at);
        let has_placed = self.tool == ToolKind::Place && outcome.map.is_some();
        (self.kit.last_cell, self.kit.seed) = (Some(at.cell), self.kit.seed + 1);
        self.keep(cx, outcome);
        if has_placed {
            self.finish_placing(cx);
        }
    }

    fn keep(&mut self, cx: &mut Cx<'_>, outcome: Outcome) {
        if let Some(changed) = outcome.map {
            let name = match self.tool {
                ToolKind::Select | ToolKind::Wand => "Move cells".into(),
                ToolKind::Objects => "Move objects".into(),
                ToolKind::Place => format!("Place {}", self.kit.thing.name().to_lowercase()),
                tool => tool.label().to_owned(),
            };
            self.edit(cx, &name, |_, map| *map = changed);
        }
        if let Some(selection) = outcome.selection {
            self.kit.selection = selection;
        }
        if let Some(chosen) = outcome.chosen {
            self.kit.chosen = chosen;
        }
        outcome.stamp.into_iter().for_each(|stamp| self.take_stamp(stamp));
        if let Some(layer) = outcome.layer {
            self.kit.target = Target::Layer(layer);
        }
        outcome.tool.into_iter().for_each(|tool| self.choose_tool(tool));
    }

    /// A start and a portal each need something outside their own map.
    fn finish_placing(&mut self, cx: &mut Cx<'_>) {
        let placed =
            cx.project.get(self.id).zip(self.kit.chosen.first()).and_then(|(map, &index)| map.objects.get(index));
        let Some(marker) = placed.map(|object| object.name.name()) else { return };
        let place = Place { map: self.id, marker };
        match self.kit.thing {
            Thing::Start => things::set_start(cx.project, place),
            Thing::Portal => cx.dialog(DestinationDialog::new(cx.project, place)),
            _ => {}
        }
    }
}
