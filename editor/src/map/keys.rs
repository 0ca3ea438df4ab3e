//! The map editor's keys, which are Tiled's wherever Tiled has one.

use egui::{Event, Key, Modifiers, Ui, Vec2};
use undercroft_engine::geometry::Direction;

use super::kit::Target;
use super::stamp::Turn;
use super::{MapEditor, ToolKind};
use crate::view::Cx;

const DIGITS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Each key of the map editor with what it does, for the list of shortcuts.
pub fn keys() -> Vec<(String, &'static str)> {
    let tools =
        ToolKind::BAR.into_iter().flatten().filter_map(|tool| Some((tool.offer().key?.name(), tool.offer().name)));
    let others = [
        ("T", "Next terrain"),
        ("D", "Scatter at random"),
        ("X, Y", "Flip across, flip down"),
        ("Z, Shift+Z", "Rotate right, rotate left"),
        ("[, ]", "Narrower or wider brush"),
        ("1 to 9", "Take up a saved stamp"),
        ("Ctrl+1 to 9", "Save the stamp"),
        ("Ctrl+X, C, V", "Cut, copy, paste"),
        ("Ctrl+A", "Select all"),
        ("Ctrl+D", "Duplicate objects"),
        ("Delete", "Delete what is selected"),
        ("Arrows", "Move what is selected"),
        ("Page Up, Page Down", "The layer above or below"),
        ("H", "Fade the other layers"),
        ("Ctrl+G", "Grid"),
        ("+, -, 0", "Zoom in, zoom out, the whole map"),
        ("Space+drag", "Pan"),
        ("Esc", "Cancel"),
    ];
    tools.chain(others).map(|(keys, does)| (keys.to_owned(), does)).collect()
}

impl MapEditor {
    pub(super) fn read_keys(&mut self, ui: &Ui, cx: &mut Cx<'_>) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => self.copy(ui.ctx(), cx),
                Event::Cut => {
                    self.copy(ui.ctx(), cx);
                    self.delete(cx);
                }
                Event::Paste(text) => self.paste(cx, &text),
                Event::Key { key, pressed: true, modifiers, .. } if modifiers.command => self.command_key(cx, key),
                Event::Key { key, pressed: true, modifiers, .. } if !modifiers.alt => {
                    self.plain_key(ui, cx, key, modifiers)
                }
                _ => {}
            }
        }
    }

    fn command_key(&mut self, cx: &mut Cx<'_>, key: Key) {
        match key {
            Key::A => cx.project.get(self.id).into_iter().for_each(|map| self.select_all(map)),
            Key::D if self.tool.is_for_objects() => self.duplicate(cx),
            Key::G => self.shown.grid ^= true,
            _ => digit(key).into_iter().for_each(|digit| self.save_stamp(cx, Some(digit))),
        }
    }

    fn plain_key(&mut self, ui: &Ui, cx: &mut Cx<'_>, key: Key, modifiers: Modifiers) {
        // The arrows belong to whichever widget has the focus.
        let has_arrows = ui.memory(|memory| memory.focused().is_none());
        match key {
            Key::Escape => self.escape(),
            Key::Delete | Key::Backspace => self.delete(cx),
            Key::X => self.turn(Turn::FlipAcross),
            Key::Y => self.turn(Turn::FlipDown),
            Key::Z => self.turn(if modifiers.shift { Turn::Left } else { Turn::Right }),
            Key::T => self.next_terrain(cx),
            Key::D => self.kit.stamp.random ^= true,
            Key::H => self.shown.only_layer ^= true,
            Key::OpenBracket => self.kit.width = (self.kit.width - 1).max(1),
            Key::CloseBracket => self.kit.width = (self.kit.width + 1).min(super::kit::WIDEST),
            Key::PageUp | Key::PageDown => {
                if let Target::Layer(index) = &mut self.kit.target {
                    *index = index.saturating_add_signed(if key == Key::PageUp { 1 } else { -1 });
                    self.follow(cx.project);
                }
            }
            Key::Plus | Key::Equals | Key::Minus => self.zoom(key != Key::Minus),
            Key::Num0 => self.canvas.camera = None,
            Key::ArrowUp if has_arrows => self.nudge(cx, Direction::Up.offset()),
            Key::ArrowDown if has_arrows => self.nudge(cx, Direction::Down.offset()),
            Key::ArrowLeft if has_arrows => self.nudge(cx, Direction::Left.offset()),
            Key::ArrowRight if has_arrows => self.nudge(cx, Direction::Right.offset()),
            _ => {
                let tool = ToolKind::BAR.into_iter().flatten().find(|tool| tool.offer().key == Some(key));
                tool.into_iter().for_each(|&tool| self.choose_tool(tool));
                digit(key).into_iter().for_each(|digit| self.recall_stamp(cx, digit));
            }
        }
    }

    /// Zooms by one stop about the middle of the canvas.
    pub(super) fn zoom(&mut self, is_inwards: bool) {
        if let Some(mut camera) = self.canvas.camera.or(self.grid.map(|grid| grid.view.camera())) {
            camera.step(is_inwards, Vec2::ZERO);
            self.canvas.camera = Some(camera);
        }
    }
}

fn digit(key: Key) -> Option<u8> {
    (1..).zip(DIGITS).find(|(_, digit)| *digit == key).map(|(number, _)| number)
}
