//! A designer's journeys through a siege's tab.

use egui::{Key, Modifiers, PointerButton, Pos2, vec2};
use undercroft_editor::map::{Camera, Viewport};
use undercroft_engine::content::{Group, Rules as _, Siege, Wave};
use undercroft_engine::geometry::Cell;
use undercroft_engine::play::Fight;
use undercroft_engine::project::Project;
use undercroft_tests::{Session, template};

use super::arena::*;

fn opened(project: &Project, tab: &str) -> Session {
    let mut session = Session::with(project);
    session.open("sieges/classic");
    session.click(tab);
    session
}

fn siege(session: &Session) -> &Siege {
    session.project().get(classic()).unwrap()
}

/// The middle of a cell on a canvas that shows the whole of the siege's map.
fn cell(session: &Session, canvas: &str, x: i32, y: i32) -> Pos2 {
    let (map, area) = (session.project().get(siege(session).map).unwrap(), session.widget(canvas).rect());
    Viewport::new(Camera::fitting(map.pixel_size(), area.size()), area, 1.0)
        .grid(map, None)
        .rect(Cell::new(x, y))
        .center()
}

fn drag_by(session: &mut Session, name: &str, points: f32) {
    let from = session.widget(name).rect().center();
    session.drag(&[from, from + vec2(points / 2.0, 0.0), from + vec2(points, 0.0)]);
}

#[test]
fn a_lane_is_painted_on_an_empty_field_until_enemies_get_through() {
    let mut project = template("blank");
    project.put(classic(), Siege::starter(&project));
    let mut session = opened(&project, "New field");
    let paint = |session: &mut Session, cells: &[(i32, i32)]| {
        session.drag(&cells.iter().map(|&(x, y)| cell(session, "Map canvas", x, y)).collect::<Vec<_>>());
    };
    session.wait_until(|session| session.shows("The entrance `entrance` at (0, 8) is not on the lane."));
    paint(&mut session, &[(0, 8), (5, 8), (5, 3), (12, 3)]);
    session.wait_until(|session| session.shows("it stops at (12, 3)."));
    assert!(session.problems().iter().any(|problem| problem.cell == Some(Cell::new(12, 3))));
    paint(&mut session, &[(12, 3), (15, 3), (15, 8), (21, 8)]);
    session.click("Paint plots");
    paint(&mut session, &[(6, 4), (8, 4)]);
    session.wait_until(|session| session.shows("Enemies get through in 31 steps, past 3 plots."));
    assert_eq!(session.problems(), []);
}

#[test]
fn groups_and_waves_are_dragged_along_the_timeline_one_undo_each() {
    let project = template("classic");
    let mut session = opened(&project, "Waves");
    session.wait_until(|session| session.shows("Total health: 2000."));
    let group = |session: &Session| -> Group { siege(session).waves[0].groups[1].clone() };
    drag_by(&mut session, "Start of wave 1, group 2", 40.0);
    let moved = group(&session);
    assert!((280..400).contains(&moved.start) && moved.interval == 50, "{moved:?}");
    drag_by(&mut session, "End of wave 1, group 2", 40.0);
    assert!(group(&session).interval > 70 && group(&session).start == moved.start);
    drag_by(&mut session, "Wave 1", -200.0);
    assert_eq!(siege(&session).waves[0].rest, 0);
    (0..3).for_each(|_| session.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(Some(siege(&session)), project.get(classic()));
}

#[test]
fn waves_and_groups_are_added_edited_moved_and_deleted() {
    let mut session = opened(&arena("Trail", &["A##", "o.."]), "Waves");
    let counts = |session: &Session| -> Vec<Vec<u32>> {
        siege(session).waves.iter().map(|wave: &Wave| wave.groups.iter().map(|group| group.count).collect()).collect()
    };
    session.click("Add wave");
    session.click("Add group");
    session.fill("waves.1.groups.1.count", "7");
    assert_eq!(counts(&session), [vec![1], vec![1, 7]]);
    session.click("Move one wave earlier");
    assert_eq!(counts(&session), [vec![1, 7], vec![1]]);
    (0..4).for_each(|_| session.key(Modifiers::NONE, Key::Delete));
    assert!(siege(&session).waves.is_empty());
    session.click("Add wave");
    assert_eq!(counts(&session), [[5]]);
}

#[test]
fn the_leaks_follow_a_layout_that_is_clicked_onto_the_field() {
    let mut project = arena("Trail", &["A#####", "..o..."]);
    edit_siege(&mut project, |siege| (siege.lives, siege.waves[0].groups[0].count) = (2, 2));
    let mut session = opened(&project, "Balance");
    session.wait_until(|session| session.has("Leaks by wave: 0.0") && session.has("Won 100%"));
    session.click("Clear");
    session.wait_until(|session| session.has("Leaks by wave: 2.0") && session.has("Won 0%"));
    let plot = cell(&session, "Map preview", 2, 1);
    session.drag(&[plot]);
    session.wait_until(|session| session.has("Leaks by wave: 0.0") && session.has("0% when saved"));
    session.drag_with(PointerButton::Secondary, &[plot]);
    assert_eq!(siege(&session).layout, []);
}

#[test]
fn a_tower_shows_how_its_siege_goes_as_it_is_edited() {
    let mut session = Session::with(&template("classic"));
    session.open("towers/classic");
    session.wait_until(|session| session.has("Won 100%") && session.has("30.0"));
    session.fill("levels.0.damage", "1");
    session.wait_until(|session| session.has("Won 0%") && session.has("1.5"));
}

#[test]
fn a_playtest_starts_at_the_picked_wave_and_leaves_the_project_alone() {
    let mut project = arena("Trail", &["A##", "o.."]);
    edit_siege(&mut project, |siege| siege.waves.push(wave(60, vec![group("creep-orc", 2, 10)])));
    let mut session = opened(&project, "Waves");
    session.click("Wave 2");
    session.click("Play from wave 2");
    let state = |session: &Session| session.workspace().playtest().player().unwrap().session.state.clone();
    session.wait_until(|session| state(session).fight().is_some());
    let state = state(&session);
    let Some(Fight::Siege(scene)) = state.fight() else { panic!("no siege is being played") };
    assert_eq!((scene.defence().next_wave, scene.defence().countdown, scene.defence().gold), (1, None, 1015));
    assert_eq!(Some(siege(&session)), project.get(classic()));
}
