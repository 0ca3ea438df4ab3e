//! Playtest and the Ship dialog, in the real editor.

use egui::{Key, Modifiers};
use undercroft_editor::playtest::Run;
use undercroft_engine::content::Sprite;
use undercroft_engine::play::{Replay, Start};
use undercroft_runtime::Player;
use undercroft_tests::{Session, binary, template};

use super::command_line::stroll;
use super::run;

fn player(editor: &Session) -> &Player {
    editor.workspace().playtest().player().unwrap()
}

/// The tick and the checksum.
fn moment(editor: &Session) -> (u64, u64) {
    (player(editor).session.position(), player(editor).session.state.checksum())
}

/// The editor, playing an item of the classics from its tab.
fn playing(item: &str) -> Session {
    let mut editor = Session::with(&template("classic"));
    editor.workspace_mut().play(Run::From(Start::Item(item.parse().unwrap())));
    editor.settle();
    editor
}

fn press(editor: &mut Session, keys: &[Key]) {
    for &key in keys {
        editor.harness.key_down(key);
        editor.harness.run_steps(8);
        editor.harness.key_up(key);
        editor.harness.run_steps(2);
    }
}

fn set(editor: &mut Session, field: &str, value: &str) {
    editor.workspace_mut().document_mut().project.set(&field.parse().unwrap(), value).unwrap();
    editor.settle();
}

/// Clicks the rewind slider at a share of its length.
fn rewind(editor: &mut Session, share: f32) {
    let slider = editor.widget("Rewind").rect();
    editor.drag(&[slider.shrink(1.0).lerp_inside(egui::vec2(share, 0.5))]);
}

/// The checksum at `position` of a game that plays the recording straight through.
fn checksum_at(editor: &Session, position: u64) -> u64 {
    let mut replay: Replay = player(editor).session.recording().unwrap().clone();
    replay.truncate(position);
    replay.play(editor.project()).checksum()
}

#[test]
fn f5_plays_the_unsaved_project_and_pause_step_and_speed_rule_its_ticks() {
    let mut editor = Session::with(&template("classic"));
    set(&mut editor, "game.gold", "321");
    editor.key(Modifiers::NONE, Key::F5);
    press(&mut editor, &[Key::Enter, Key::Enter]);
    assert_eq!(player(&editor).session.state.progress.gold, 321);
    let ticks_in_ten_frames = |editor: &mut Session| {
        let before = moment(editor).0;
        editor.harness.run_steps(10);
        moment(editor).0 - before
    };
    assert!(ticks_in_ten_frames(&mut editor).abs_diff(20) <= 1);
    editor.click("4×");
    assert!(ticks_in_ten_frames(&mut editor).abs_diff(80) <= 1);
    editor.click("Pause");
    assert_eq!(ticks_in_ten_frames(&mut editor), 0);
    let paused = moment(&editor);
    editor.click("Step");
    assert_eq!(moment(&editor).0, paused.0 + 1);
    editor.click("Step back");
    assert_eq!(moment(&editor), paused);
    editor.click("Enlarge the game");
    assert!(editor.widget("Game screen").is_focused());
    editor.click("Stop playtest");
    assert!(editor.workspace().playtest().player().is_none());
}

#[test]
fn rewinding_and_replaying_give_the_same_checksums_in_all_four_kinds_of_scene() {
    let mut editor = Session::with(&template("classic"));
    let items = ["dungeons/classic", "encounters/classic", "duels/classic", "sieges/classic"];
    for (item, scene) in items.into_iter().zip(["explore", "battle", "duel", "siege"]) {
        editor.workspace_mut().play(Run::From(Start::Item(item.parse().unwrap())));
        editor.settle();
        press(&mut editor, &[Key::Enter, Key::ArrowRight, Key::Enter, Key::ArrowDown, Key::Enter, Key::F]);
        editor.click("Pause");
        let end = moment(&editor);
        assert_eq!(player(&editor).session.state.scene_name(), scene);
        for share in [0.6, 0.1, 0.8] {
            rewind(&mut editor, share);
            let (position, checksum) = moment(&editor);
            assert!(position < end.0 && checksum == checksum_at(&editor, position), "{item} at {position}");
        }
        rewind(&mut editor, 1.0);
        assert_eq!(moment(&editor), end, "{item}");
    }
}

#[test]
fn a_changed_frame_rate_shows_in_the_running_game() {
    let mut editor = playing("encounters/classic");
    editor.harness.run_steps(30);
    editor.click("Pause");
    let before = player(&editor).picture().clone();
    let project = &mut editor.workspace_mut().document_mut().project;
    for id in project.all::<Sprite>().map(|(id, _)| id).collect::<Vec<_>>() {
        project.edit(id, |sprite| sprite.clips.iter_mut().for_each(|clip| clip.ticks = 1000));
    }
    editor.settle();
    assert_ne!(*player(&editor).picture(), before);
}

#[test]
fn the_same_inputs_run_again_on_changed_values_and_save_as_a_replay() {
    let mut editor = playing("encounters/classic");
    press(&mut editor, &[Key::Enter; 4]);
    editor.click("Pause");
    let (length, first) = moment(&editor);
    set(&mut editor, "heroes/classic.stats.power", "9");
    rewind(&mut editor, 0.5);
    rewind(&mut editor, 1.0);
    assert_eq!(moment(&editor), (length, first), "the past stays as it was");

    editor.click("Same inputs again");
    editor.click("Pause");
    rewind(&mut editor, 1.0);
    let second = moment(&editor);
    assert!(second.0 == length && second.1 != first);

    editor.click("Save the recording…");
    editor.click("Save");
    editor.key(Modifiers::COMMAND, Key::S);
    let said = run(&binary("undercroft-play"), &editor.root(), ". --headless --replay playtest-1.replay").ok();
    assert_eq!((said.json()["checksum"].as_str().unwrap(), &*said.stderr), (&*format!("{:016x}", second.1), ""));

    set(&mut editor, "heroes/classic.stats.hp", "78");
    editor.click("Open a recording…");
    editor.click("Open");
    assert!(editor.shows("recorded on different content"));
}

#[test]
fn a_key_takes_a_replay_over() {
    let mut editor = Session::with(&template("classic"));
    let replay = stroll(editor.project(), Start::Item("dungeons/classic".parse().unwrap()));
    editor.workspace_mut().play(Run::Replay(replay.into()));
    editor.settle();
    assert!(player(&editor).session.is_replaying());
    press(&mut editor, &[Key::ArrowLeft]);
    assert_eq!(player(&editor).session.length(), moment(&editor).0);
}

#[test]
fn progress_is_changed_by_hand_and_rewinds_with_the_game() {
    let mut editor = playing("dungeons/classic");
    set(&mut editor, "game.flags", r#"["met-the-king"]"#);
    editor.harness.run_steps(20);
    editor.click("Inventory");
    editor.fill("gold", "4321");
    editor.click("Flags and variables");
    editor.click("met-the-king");
    assert_eq!(player(&editor).session.state.progress.flags, ["met-the-king".into()]);
    editor.harness.run_steps(20);
    let gold_at = |editor: &mut Session, share| {
        rewind(editor, share);
        player(editor).session.state.progress.gold
    };
    assert_eq!([gold_at(&mut editor, 0.1), gold_at(&mut editor, 0.95)], [editor.project().game().gold, 4321]);
    editor.click("Save the recording…");
    assert!(editor.shows("leaves out the changes"));
}

#[test]
fn the_dialog_refuses_errors_and_ships_unsaved_edits() {
    let mut editor = Session::with(&template("classic"));
    let ship = (Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    set(&mut editor, "game.party.0", "\"nobody\"");
    editor.problems();
    editor.key(ship.0, ship.1);
    assert!(editor.shows("can't ship with"));
    editor.click("Cancel");
    editor.key(Modifiers::COMMAND, Key::Z);
    editor.problems();

    editor.key(ship.0, ship.1);
    editor.fill("version", "2.5");
    let game = editor.folder.path().join("game.exe");
    editor.fill("File", game.to_str().unwrap());
    editor.click("Use another runtime, such as one built for another platform");
    editor.fill("Runtime", binary("undercroft-play").to_str().unwrap());
    editor.click("Ship");
    editor.wait_until(|editor| editor.has("Done"));
    assert!(editor.shows("pictures"));
    assert!(run(&game, editor.folder.path(), "--version").ok().stdout.contains("2.5"));
}
