use egui::Key;
use undercroft_engine::play::{Button, Host, Settings, Start};
use undercroft_runtime::{Machine, Storage};
use undercroft_tests::template;

fn machine(folder: &std::path::Path) -> Machine {
    Machine::stored(Storage::at(folder.join("game")))
}

#[test]
fn slots_settings_and_keys_outlast_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = super::window(template("classic"), Start::Title, machine(folder.path()));
    let first = &mut game.state_mut().player.session.machine;
    first.write_slot(2, "old").unwrap();
    first.write_slot(2, "new").unwrap();
    first.set_settings(Settings { music: 10, ..Settings::default() });
    first.rebind(1, Button::Kick);
    game.key_press(Key::Semicolon);
    game.key_press(Key::F11);
    game.step();

    let mut second = machine(folder.path());
    assert_eq!((second.read_slot(1), second.read_slot(2)), (Ok(None), Ok(Some("new".into()))));
    assert_eq!(second.settings(), Settings { music: 10, fullscreen: true, ..Settings::default() });
    assert_eq!(second.key_names(1, Button::Kick).unwrap(), ";");
    second.reset_keys();
    assert_eq!(machine(folder.path()).key_names(1, Button::Kick).unwrap(), "P");
    assert_eq!(std::fs::read_dir(folder.path().join("game")).unwrap().count(), 3, "no draft is left behind");
}

#[test]
fn a_damaged_file_is_named_and_the_others_load() {
    let folder = tempfile::tempdir().unwrap();
    machine(folder.path()).write_slot(1, "whole").unwrap();
    std::fs::write(folder.path().join("game/slot-2.ron"), b"\xff\xfe").unwrap();
    std::fs::write(folder.path().join("game/settings.ron"), "(music: ").unwrap();
    let machine = machine(folder.path());
    assert_eq!(machine.read_slot(1), Ok(Some("whole".into())));
    assert!(machine.read_slot(2).unwrap_err().contains("slot-2.ron"));
    assert_eq!(machine.settings(), Settings::default());
}

#[test]
fn a_save_that_can_not_be_written_says_so() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game"), "a file where the folder should be").unwrap();
    assert!(machine(folder.path()).write_slot(1, "text").unwrap_err().contains("game"));
}
