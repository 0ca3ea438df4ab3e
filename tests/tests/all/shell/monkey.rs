//! A seeded monkey at the real editor.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use undercroft_engine::content::Kind;
use undercroft_engine::dice::{Dice, Random};
use undercroft_tests::{Session, TEMPLATES, any, repeats, template};

/// Widgets that leave the project, or write files outside the session's folder.
const OFF_LIMITS: [&str; 9] =
    ["project", "Quit", "Ship", "Export", "Browse", "recent", "recording", "interface", "Save  "];
const KEYS: [Key; 26] = {
    use Key::*;
    [
        B, E, F, R, T, X, Y, Z, L, W, N, V, Num1, Num2, Num9, Delete, Escape, Escape, Enter, Tab, Space, ArrowLeft,
        ArrowDown, Period, F2, F6,
    ]
};
const TEXTS: [&str; 7] = ["0", "7", "-1", "99999999999", "a", "地", "user.hp / 0"];
const ACTIONS_PER_SESSION: u64 = 250;

fn anywhere(dice: &mut Random) -> Pos2 {
    pos2(dice.range(215, 1275) as f32, dice.range(60, 685) as f32)
}

/// Somewhere in a widget that is in sight.
fn widget(session: &Session, dice: &mut Random) -> Pos2 {
    let screen = session.harness.ctx.content_rect();
    let clickable = session.harness.query_all_by(|node| {
        node.data().supports_action(egui::accesskit::Action::Click) && node.bounding_box().is_some()
    });
    let places: Vec<_> = clickable.map(|node| node.rect().intersect(screen)).filter(egui::Rect::is_positive).collect();
    let within = vec2(dice.range(10, 90) as f32, dice.range(10, 90) as f32) / 100.0;
    if places.is_empty() { anywhere(dice) } else { any(&places, dice).lerp_inside(within) }
}

fn off_limits(session: &Session) -> Vec<egui::Rect> {
    let is_barred = |label: String| OFF_LIMITS.iter().any(|word| label.contains(word));
    let barred =
        session.harness.query_all_by(|node| node.bounding_box().is_some() && node.label().is_some_and(is_barred));
    barred
        .filter(|node| node.accesskit_node().role() == egui::Role::Button)
        .map(|node| node.rect().expand(8.0))
        .collect()
}

fn act(session: &mut Session, dice: &mut Random) {
    let press = |pos, button, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let button = *any(
        &[[PointerButton::Primary; 8].as_slice(), &[PointerButton::Secondary, PointerButton::Middle]].concat(),
        dice,
    );
    match dice.below(20) {
        0 => {
            let kind = *any(Kind::ALL, dice);
            let keys: Vec<_> = session.project().keys(kind).collect();
            keys.get(dice.below(keys.len() as u64) as usize)
                .into_iter()
                .for_each(|key| session.workspace_mut().open((*key).into()));
        }
        1 => session
            .harness
            .key_press_modifiers(Modifiers::COMMAND, *any(&[Key::Z, Key::Z, Key::Y, Key::A, Key::D, Key::W], dice)),
        2 => session.harness.event(any(&[Event::Copy, Event::Cut, Event::Paste("x".into())], dice).clone()),
        3 => session.harness.event(Event::Text((*any(&TEXTS, dice)).into())),
        4..=6 => session.harness.key_press(*any(&KEYS, dice)),
        7 => {
            let delta = vec2(0.0, dice.range(-300, 300) as f32);
            session.harness.event(Event::MouseWheel {
                unit: egui::MouseWheelUnit::Point,
                delta,
                phase: egui::TouchPhase::Move,
                source: egui::MouseWheelSource::Wheel,
                modifiers: Modifiers::NONE,
            });
        }
        choice => {
            let from = if choice < 11 { anywhere(dice) } else { widget(session, dice) };
            let to = if dice.chance(1, 3) {
                from + vec2(dice.range(-150, 150) as f32, dice.range(-90, 90) as f32)
            } else {
                from
            };
            if !off_limits(session).iter().any(|barred| barred.contains(from)) {
                session.harness.input_mut().events.extend([Event::PointerMoved(from), press(from, button, true)]);
                session.harness.step();
                if to != from {
                    session.harness.hover_at(to);
                }
                session.harness.event(press(to, button, false));
            }
        }
    }
    session.harness.step();
}

fn play(seed: u64) {
    let (mut session, mut dice) =
        (Session::with(&template(TEMPLATES[seed as usize % TEMPLATES.len()])), Random::new(seed));
    let start = session.project().clone();
    for _ in 0..ACTIONS_PER_SESSION {
        act(&mut session, &mut dice);
        assert!(session.editor().workspace().is_some(), "the monkey closed the project");
    }
    let document = session.workspace_mut().document_mut();
    let _ = document.commit(None);
    for file in document.unsaved() {
        assert!(document.project.file_bytes(file).is_none_or(|bytes| bytes.is_ok()), "{file} can't be saved");
    }
    (0..document.history().position()).for_each(|_| document.undo());
    assert!(document.project.ptr_eq(&start));
}

/// `UNDERCROFT_REPEATS=400` makes 100,000 actions.
#[test]
fn a_monkey_breaks_nothing_that_undo_cannot_restore() {
    // Not on rayon's threads, which the editors need for their own work.
    let failures =
        |first| (first..repeats(3)).step_by(2).filter(|&seed| std::panic::catch_unwind(|| play(seed)).is_err());
    let halves = [0, 1].map(|first| std::thread::spawn(move || failures(first).collect::<Vec<_>>()));
    let failed = halves.map(|half| half.join().unwrap()).concat();
    assert_eq!(failed, [0; 0], "these seeds failed");
}
