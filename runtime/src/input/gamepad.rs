//! Gamepads: the first that is plugged in is player one's, and the second player two's.

use gilrs::{Axis, Gamepad, Gilrs};
use undercroft_engine::play::Button;

/// How far a stick leans before it counts as a direction.
const LEAN: f32 = 0.5;

const LAYOUT: [(gilrs::Button, Button); 12] = [
    (gilrs::Button::DPadUp, Button::Up),
    (gilrs::Button::DPadDown, Button::Down),
    (gilrs::Button::DPadLeft, Button::Left),
    (gilrs::Button::DPadRight, Button::Right),
    (gilrs::Button::South, Button::Confirm),
    (gilrs::Button::East, Button::Cancel),
    (gilrs::Button::West, Button::Punch),
    (gilrs::Button::North, Button::Kick),
    (gilrs::Button::RightTrigger, Button::Special),
    (gilrs::Button::LeftTrigger, Button::Special),
    (gilrs::Button::Start, Button::Menu),
    (gilrs::Button::Select, Button::Map),
];

/// Every gamepad, or none if the system doesn't offer them.
pub struct Gamepads(Option<Gilrs>);

impl Default for Gamepads {
    fn default() -> Self {
        Self(Gilrs::new().ok())
    }
}

impl Gamepads {
    /// The buttons that both players hold after the next thing that happened, if anything did.
    pub fn next_change(&mut self) -> Option<[u16; 2]> {
        let gilrs = self.0.as_mut()?;
        gilrs.next_event()?;
        let mut pads = gilrs.gamepads().map(|(_, pad)| held(&pad));
        Some([(); 2].map(|()| pads.next().unwrap_or(0)))
    }
}

fn held(pad: &Gamepad<'_>) -> u16 {
    let (x, y) = (pad.value(Axis::LeftStickX), pad.value(Axis::LeftStickY));
    let stick =
        [(y > LEAN, Button::Up), (y < -LEAN, Button::Down), (x < -LEAN, Button::Left), (x > LEAN, Button::Right)];
    let buttons = LAYOUT.map(|(physical, button)| (pad.is_pressed(physical), button));
    stick.iter().chain(&buttons).filter(|(is_down, _)| *is_down).fold(0, |bits, (_, button)| bits | button.bit())
}
