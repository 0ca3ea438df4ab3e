//! The map editor's commands. Their keys are Tiled's wherever Tiled has one.

use egui::{Event, Key, Ui, Vec2};
use undercroft_engine::geometry::Direction;
use undercroft_engine::grid::Cells;

use super::kit::{Target, WIDEST};
use super::resize::ResizeDialog;
use super::stamp::Turn;
use super::{Camera, MapEditor, ToolKind};
use crate::command::{CTRL, NONE, Offer, SHIFT, commands, for_event};
use crate::generate::GenerateDialog;
use crate::view::Cx;

commands! {
    /// What can be done on a map, besides taking up a tool.
    pub enum Action;
    NextTerrain: "Next terrain", Mountain, NONE + T;
    Scatter: "Scatter at random", Shuffle, NONE + D;
    FlipAcross: "Flip across", FlipVertical2, NONE + X;
    FlipDown: "Flip down", FlipHorizontal2, NONE + Y;
    RotateLeft: "Rotate left", RotateCcw, SHIFT + Z;
    RotateRight: "Rotate right", RotateCw, NONE + Z;
    Narrower: "Narrower brush", Minus, NONE + OpenBracket;
    Wider: "Wider brush", Plus, NONE + CloseBracket;
    SaveStamp: "Save stamp", BookmarkPlus;
    Cut: "Cut", Scissors, CTRL + X;
    Copy: "Copy", Copy, CTRL + C;
    Paste: "Paste", ClipboardPaste, CTRL + V;
    SelectAll: "Select all", SquareDashed, CTRL + A;
    Duplicate: "Duplicate objects", CopyPlus, CTRL + D;
    Delete: "Delete what is selected", Trash, NONE + Delete, NONE + Backspace;
    LayerAbove: "Go to the layer above", ArrowUp, NONE + PageUp;
    LayerBelow: "Go to the layer below", ArrowDown, NONE + PageDown;
    ShowGrid: "Show the grid", Grid3x3, CTRL + G;
    FadeOthers: "Fade other layers", Layers, NONE + H;
    ShowCutOff: "Shade what can't be reached", Footprints;
    ShowSolid: "Show solid cells", BrickWall;
    ShowRegions: "Show encounter regions", Swords;
    ShowNames: "Show names of objects", Tag;
    Animate: "Play animated tiles", Film;
    ZoomIn: "Zoom in", ZoomIn, NONE + Plus, NONE + Equals;
    ZoomOut: "Zoom out", ZoomOut, NONE + Minus;
    ActualSize: "Actual size", Scan;
    WholeMap: "Show the whole map", Maximize, NONE + Num0;
    Generate: "Generate…", Dices;
    Resize: "Resize…", Scaling;
}

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::Up),
    (Key::ArrowDown, Direction::Down),
    (Key::ArrowLeft, Direction::Left),
    (Key::ArrowRight, Direction::Right),
];

/// The tools of the toolbar, and every action.
pub fn offers() -> Vec<Offer> {
    let tools = ToolKind::BAR.into_iter().flatten().map(|tool| **tool);
    tools.chain(Action::ALL.iter().map(|action| **action)).collect()
}

/// Each key of the map editor with what it does, for the list of shortcuts.
pub fn keys() -> Vec<(String, &'static str)> {
    let offered = offers().into_iter().map(|offer| (offer.shortcut_words(), offer.label()));
    let others = [
        ("1 to 9", "Take up a saved stamp"),
        ("Ctrl+1 to 9", "Save the stamp on that key"),
        ("Arrows", "Move what is selected"),
        ("Space+drag", "Pan"),
        ("Esc", "Cancel"),
    ];
    offered.chain(others.map(|(keys, does)| (keys.to_owned(), does))).collect()
}

impl MapEditor {
    /// Does what was chosen in the palette, and what the keys ask for.
    pub(super) fn follow_commands(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        if let Some(offer) = self.chosen_offer.take() {
            self.take_up(ui, cx, offer.among(Action::ALL), offer.among(ToolKind::ALL));
        }
        for event in ui.input(|input| if cx.has_keys { input.events.clone() } else { Vec::new() }) {
            match &event {
                Event::Copy => self.perform(ui, cx, Action::Copy),
                Event::Cut => self.perform(ui, cx, Action::Cut),
                Event::Paste(text) => self.paste(cx, text),
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt || modifiers.command => {
                    self.take_up(ui, cx, for_event(&event, Action::ALL), for_event(&event, ToolKind::ALL));
                    self.other_key(ui, cx, *key, modifiers.command);
                }
                _ => {}
            }
        }
    }

    fn take_up(&mut self, ui: &Ui, cx: &mut Cx<'_>, action: Option<Action>, tool: Option<ToolKind>) {
        action.into_iter().for_each(|action| self.perform(ui, cx, action));
        tool.into_iter().for_each(|tool| self.choose_tool(tool));
    }

    fn other_key(&mut self, ui: &Ui, cx: &mut Cx<'_>, key: Key, has_ctrl: bool) {
        let digit = (1..).zip(DIGITS).find(|(_, digit)| *digit == key).map(|(number, _)| number);
        // The arrows belong to whichever widget has the focus.
        let arrow = ARROWS.into_iter().find(|(arrow, _)| *arrow == key && ui.memory(|it| it.focused().is_none()));
        match (digit, arrow) {
            (Some(_), _) if has_ctrl => self.save_stamp(cx, digit),
            _ if has_ctrl => {}
            (Some(digit), _) => self.recall_stamp(cx, digit),
            (_, Some((_, direction))) => self.nudge(cx, direction.offset()),
            _ if key == Key::Escape => self.escape(),
            _ => {}
        }
    }

    /// What an action turns on and off.
    pub(super) fn switch(&mut self, action: Action) -> Option<&mut bool> {
        Some(match action {
            Action::Scatter => &mut self.kit.stamp.random,
            Action::ShowGrid => &mut self.shown.grid,
            Action::FadeOthers => &mut self.shown.only_layer,
            Action::ShowCutOff => &mut self.shown.cut_off,
            Action::ShowSolid => &mut self.shown.collision,
            Action::ShowRegions => &mut self.shown.regions,
            Action::ShowNames => &mut self.canvas.has_names,
            Action::Animate => &mut self.canvas.is_animated,
            _ => return None,
        })
    }

    /// Shows the button of each action.
    pub(super) fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>, actions: &[Action]) {
        for &action in actions {
            if action.button(ui, self.switch(action).is_some_and(|is_on| *is_on)).clicked() {
                self.perform(ui, cx, action);
            }
        }
    }

    pub(super) fn perform(&mut self, ui: &Ui, cx: &mut Cx<'_>, action: Action) {
        let Some(map) = cx.project.shared(self.id) else { return };
        match action {
            Action::NextTerrain => self.next_terrain(cx),
            Action::FlipAcross => self.turn(Turn::FlipAcross),
            Action::FlipDown => self.turn(Turn::FlipDown),
            Action::RotateLeft => self.turn(Turn::Left),
            Action::RotateRight => self.turn(Turn::Right),
            Action::Narrower => self.kit.width = (self.kit.width - 1).max(1),
            Action::Wider => self.kit.width = (self.kit.width + 1).min(WIDEST),
            Action::SaveStamp => self.save_stamp(cx, None),
            Action::Cut => {
                self.copy(ui.ctx(), cx);
                self.delete(cx);
            }
            Action::Copy => self.copy(ui.ctx(), cx),
            Action::Paste => ui.ctx().send_viewport_cmd(egui::ViewportCommand::RequestPaste),
            Action::SelectAll => self.select_all(&map),
            Action::Duplicate if self.tool.is_for_objects() => self.duplicate(cx),
            Action::Delete => self.delete(cx),
            Action::LayerAbove | Action::LayerBelow => {
                if let Target::Layer(index) = &mut self.kit.target {
                    *index = index.saturating_add_signed(if action == Action::LayerAbove { 1 } else { -1 });
                    self.follow(cx.project);
                }
            }
            Action::ZoomIn => self.move_camera(|camera| camera.step(true, Vec2::ZERO)),
            Action::ZoomOut => self.move_camera(|camera| camera.step(false, Vec2::ZERO)),
            Action::ActualSize => self.move_camera(|camera| camera.zoom = 1.0),
            Action::WholeMap => self.canvas.camera = None,
            Action::Generate => {
                let selection = Some(&self.kit.selection).filter(|selection| !selection.is_empty());
                let cells = selection.map(|area| Cells::from_fn(map.size, |cell| area.contains(cell).then_some(())));
                cx.dialog(GenerateDialog::new(cx.project, self.id, cells));
                self.before_generating = Some(map);
            }
            Action::Resize => cx.dialog(ResizeDialog::new(self.id, &map)),
            _ => self.switch(action).into_iter().for_each(|is_on| *is_on ^= true),
        }
    }

    /// The camera that the designer has set, or else the one that fitted the map in the last frame.
    pub(super) fn camera(&self) -> Option<Camera> {
        self.canvas.camera.or(self.grid.map(|grid| grid.view.camera()))
    }

    fn move_camera(&mut self, change: impl FnOnce(&mut Camera)) {
        self.canvas.camera = self.camera();
        self.canvas.camera.as_mut().map(change);
    }
}
