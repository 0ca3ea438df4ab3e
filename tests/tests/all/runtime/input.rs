use egui::{Event, Key, Modifiers, PointerButton, TouchDeviceId, TouchId, TouchPhase, pos2};
use egui_kittest::Harness;
use proptest::prelude::*;
use undercroft_engine::content::{KeyCode, Keys};
use undercroft_engine::geometry::Point;
use undercroft_engine::play::{Button, Host, Input, Start};
use undercroft_engine::walk::Walk;
use undercroft_runtime::{Buffer, Machine, Window};
use undercroft_tests::template;

fn game() -> Harness<'static, Window> {
    super::window(template("classic"), Start::Title, Machine::default())
}

fn key(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers: Modifiers::NONE }
}

/// The inputs of the next `ticks` ticks, after events that all come within one frame.
fn ticks_after(game: &mut Harness<'_, Window>, events: &[Event], ticks: usize) -> Vec<[Input; 2]> {
    let before = game.state().player.session.position() as usize;
    game.input_mut().events.extend_from_slice(events);
    game.run_steps(ticks);
    game.state().player.session.recording().unwrap().inputs().skip(before).collect()
}

fn one(buttons: &[Button]) -> [Input; 2] {
    [Input::of(buttons), Input::default()]
}

#[test]
fn taps_shorter_than_a_tick_count_in_their_order() {
    let taps = [Key::ArrowDown, Key::ArrowDown, Key::M].map(|tapped| [key(tapped, true), key(tapped, false)]);
    let expected = [one(&[Button::Down]), one(&[]), one(&[Button::Down]), one(&[Button::Map]), one(&[])];
    assert_eq!(ticks_after(&mut game(), taps.as_flattened(), 5), expected);
}

#[test]
fn two_players_share_the_keyboard() {
    let held = ticks_after(&mut game(), &[Key::A, Key::F, Key::L, Key::P].map(|held| key(held, true)), 2);
    let both = [Input::of(&[Button::Left, Button::Punch]), Input::of(&[Button::Right, Button::Kick])];
    assert_eq!(held, [both, both]);
}

#[test]
fn no_key_sticks() {
    let game = &mut game();
    assert_eq!(ticks_after(game, &[key(Key::D, false)], 1), [one(&[])], "a release without a press");
    ticks_after(game, &[key(Key::D, true), key(Key::ArrowRight, true)], 1);
    assert_eq!(ticks_after(game, &[key(Key::D, false)], 1), [one(&[Button::Right])], "the other key is still down");
    assert_eq!(ticks_after(game, &[Event::WindowFocused(false)], 2), [one(&[]), one(&[])]);
}

#[test]
fn a_click_lands_on_its_game_pixel_though_the_pointer_moves_on() {
    // 480×270 doubled, in the middle of 1000×600.
    let pos = pos2(20.0 + 2.0 * 7.0, 30.0 + 2.0 * 9.0);
    let button =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    let inputs = ticks_after(&mut game(), &[button(true), button(false), Event::PointerGone], 3);
    assert_eq!(inputs[0][0], Input::click(Point::new(7, 9)));
    assert_eq!(inputs[2], one(&[]));
}

#[test]
fn in_a_duel_several_fingers_hold_several_buttons() {
    let game =
        &mut super::window(template("classic"), Start::Item("duels/classic".parse().unwrap()), Machine::default());
    let finger =
        |id, phase, pos| Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None };
    let (left, special) = (pos2(50.0, 540.0), pos2(950.0, 540.0));
    ticks_after(game, &[finger(0, TouchPhase::Start, left), finger(0, TouchPhase::End, left)], 2);
    let both = [finger(1, TouchPhase::Start, left), finger(2, TouchPhase::Start, special)];
    assert_eq!(ticks_after(game, &both, 1), [one(&[Button::Left, Button::Special])]);
    assert_eq!(ticks_after(game, &[finger(1, TouchPhase::Cancel, left)], 1), [one(&[Button::Special])]);
}

#[test]
fn the_key_that_rebinds_a_button_does_not_press_it() {
    let game = &mut game();
    game.state_mut().player.session.machine.rebind(0, Button::Map);
    assert_eq!(game.state().player.session.machine.key_names(0, Button::Map), None);
    assert_eq!(ticks_after(game, &[key(Key::Num4, true), key(Key::Num4, false)], 1), [one(&[])]);
    assert_eq!(game.state().player.session.machine.key_names(0, Button::Map).unwrap(), "4");
    assert_eq!(ticks_after(game, &[key(Key::Num4, true)], 1), [one(&[Button::Map])]);
}

#[test]
fn rebinding_to_a_key_in_use_swaps_the_two() {
    let mut keys = Keys::default();
    keys.rebind(0, Button::Punch, KeyCode::O);
    assert_eq!((keys.of(0, Button::Punch), keys.of(1, Button::Punch)), (&[KeyCode::O][..], &[KeyCode::F][..]));
    assert_eq!(keys.fault(), None);
    keys.two.entry(Button::Kick).push(KeyCode::Enter);
    assert_eq!(keys.fault().unwrap(), "both players have the key Enter");
}

#[test]
fn every_key_that_content_can_name_is_one_that_egui_reports() {
    let undercroft_engine::walk::Shape::Choice { variants, .. } = KeyCode::default().shape() else { panic!() };
    for variant in variants {
        let name = variant.name.trim_start_matches("Num");
        assert!(Key::ALL.iter().any(|key| key.name() == name), "{name}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    /// `None` is a tick, and a number is the buttons that are down from then on.
    #[test]
    fn ticks_see_every_press_exactly_once(steps in prop::collection::vec(prop::option::of(0..8u16), 0..30)) {
        let (mut buffer, mut held, mut seen) = (Buffer::default(), vec![0], vec![0]);
        for step in steps.into_iter().chain([None; 32]) {
            match step {
                Some(buttons) => buffer.hold(*held.push_mut(buttons)),
                None => seen.push(buffer.take().buttons),
            }
        }
        for bit in [1, 2, 4] {
            let presses = |masks: &[u16]| masks.windows(2).filter(|pair| !pair[0] & pair[1] & bit != 0).count();
            prop_assert_eq!(presses(&seen), presses(&held));
        }
        prop_assert_eq!(seen.last(), held.last());
    }
}
