//! The keyboard, the mouse, fingers and gamepads, merged into one [`Input`] a player.

mod buffer;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod touch;

pub use buffer::Buffer;
use egui::{Event, PointerButton};
use touch::TouchPad;
use undercroft_engine::content::KeyCode;
use undercroft_engine::geometry::Point;
use undercroft_engine::play::{Button, Input};

use crate::Machine;
use crate::screen::Layout;

/// What of egui's input is meant for the game in this frame.
pub struct Attention<'a> {
    pub layout: &'a Layout,
    pub has_keyboard: bool,
    /// False while something else lies between the pointer and the game.
    pub has_pointer: bool,
    /// Whether keys pressed with Ctrl belong to someone else.
    pub leaves_shortcuts: bool,
}

/// What every device holds down.
#[derive(Default)]
pub struct Devices {
    /// Each key with the buttons that it pressed, which a rebinding doesn't change until it is released.
    keys: Vec<(KeyCode, [u16; 2])>,
    mouse: u16,
    pub touch: TouchPad,
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    gamepads: gamepad::Gamepads,
    pads: [u16; 2],
    buffers: [Buffer; 2],
}

impl Devices {
    /// Takes in all that happened since the last frame.
    pub fn listen(&mut self, events: &[Event], attention: &Attention<'_>, machine: &mut Machine) {
        for event in events {
            self.hear(event, attention, machine);
            self.publish();
        }
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        while let Some(pads) = self.gamepads.next_change() {
            if pads[0] & !self.pads[0] != 0 {
                machine.stop_rebinding();
            }
            self.pads = pads;
            self.publish();
        }
        if !attention.has_keyboard {
            self.keys.clear();
            self.publish();
        }
    }

    /// Both players' input for the next tick.
    pub fn take(&mut self) -> [Input; 2] {
        self.buffers.each_mut().map(Buffer::take)
    }

    /// Forgets taps that no tick has seen. What is still held stays down.
    pub fn forget_taps(&mut self) {
        self.buffers = Default::default();
        self.publish();
    }

    fn hear(&mut self, event: &Event, attention: &Attention<'_>, machine: &mut Machine) {
        let pixel = |at| attention.layout.pixel(at).filter(|_| attention.has_pointer);
        match *event {
            Event::Key { key, physical_key, pressed, repeat: false, modifiers } => {
                let Some(key) = key_code(physical_key.unwrap_or(key)) else { return };
                self.keys.retain(|(held, _)| *held != key);
                let is_ours = attention.has_keyboard && !(attention.leaves_shortcuts && modifiers.command);
                if pressed && is_ours && !machine.offer(key) {
                    self.keys.push((key, machine.keys().buttons(key)));
                }
            }
            Event::PointerMoved(at) => self.buffers[0].point(pixel(at)),
            Event::PointerButton { pos, button, pressed, .. } => {
                if pressed {
                    machine.stop_rebinding();
                }
                self.click(button, pressed, pixel(pos));
            }
            Event::PointerGone => self.buffers[0].point(None),
            Event::Touch { id, phase, pos, .. } => self.touch.hear(id, phase, pixel(pos)),
            // The releases will go to another window.
            Event::WindowFocused(false) => {
                self.keys.clear();
                self.touch.lift();
                self.mouse = 0;
            }
            _ => {}
        }
    }

    fn click(&mut self, button: PointerButton, pressed: bool, at: Option<Point>) {
        let bit = match button {
            PointerButton::Primary => Button::Click.bit(),
            PointerButton::Secondary => Button::Cancel.bit(),
            _ => return,
        };
        self.buffers[0].point(at);
        // The first finger also comes as a pointer.
        let counts = pressed && at.is_some_and(|at| !self.touch.covers(at));
        self.mouse = if counts { self.mouse | bit } else { self.mouse & !bit };
    }

    fn publish(&mut self) {
        let pointing = [self.mouse | self.touch.buttons(), 0];
        for (player, buffer) in self.buffers.iter_mut().enumerate() {
            let keys = self.keys.iter().fold(0, |bits, (_, buttons)| bits | buttons[player]);
            buffer.hold(keys | self.pads[player] | pointing[player]);
        }
    }
}

fn key_code(key: egui::Key) -> Option<KeyCode> {
    KeyCode::named(key.name()).or_else(|| KeyCode::named(&format!("Num{}", key.name())))
}
