//! `undercroft-play` and `undercroft ship`, as real processes.

use std::path::Path;

use tempfile::TempDir;
use undercroft_engine::draw::Picture;
use undercroft_engine::play::{Button, Input, MemoryHost, Replay, Start};
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{Said, binary, template};

use super::run;

/// A folder with the classics in `game`.
pub(super) fn desk() -> TempDir {
    let desk = tempfile::tempdir().unwrap();
    Store::create(&desk.path().join("game"), &template("classic")).unwrap();
    desk
}

fn play(desk: &Path, arguments: &str) -> Said {
    run(&binary("undercroft-play"), desk, arguments)
}

pub(super) fn editor(desk: &Path, arguments: &str) -> Said {
    run(&binary("undercroft"), desk, arguments)
}

fn summary(ended: &Said) -> serde_json::Value {
    assert_eq!(ended.status, Some(0), "{ended:?}");
    serde_json::from_str(&ended.stdout).unwrap()
}

#[track_caller]
fn assert_refused(ended: &Said, status: i32, cause: &str) {
    assert!(ended.status == Some(status) && ended.stderr.contains(cause) && ended.stdout.is_empty(), "{ended:?}");
}

/// Starts the first entry of the title menu, and walks about.
pub(super) fn stroll(project: &Project, start: Start) -> Replay {
    let mut replay = Replay::new(project, 5, start, &MemoryHost::default());
    let buttons = [Button::Confirm, Button::Down, Button::Right, Button::Punch, Button::Up, Button::Left];
    for tick in 0..600 {
        let held = if tick % 25 < 20 { &buttons[tick / 25 % buttons.len()..][..1] } else { &[] };
        replay.push([Input::of(held), Input::default()]);
    }
    replay
}

#[test]
fn headless_play_follows_its_flags_and_replays_what_it_recorded() {
    let desk = desk();
    let flags = "game --headless --start encounters/classic --ticks 90";
    let first = summary(&play(desk.path(), &format!("{flags} --seed 3 --record fight.ron --screenshot fight.png")));
    assert_eq!((&first["ticks"], &first["scene"]), (&90.into(), &"battle".into()));
    assert_ne!(summary(&play(desk.path(), &format!("{flags} --seed 4"))), first);
    let picture = Picture::decode(&std::fs::read(desk.path().join("fight.png")).unwrap()).unwrap();
    assert_eq!(picture.size(), template("classic").game().resolution);

    let again = play(desk.path(), "game --headless --replay fight.ron");
    assert_eq!((summary(&again), again.stderr.as_str()), (first, ""));
    assert_eq!(summary(&play(desk.path(), "game --headless --replay fight.ron --ticks 7"))["ticks"], 7);
    editor(desk.path(), "set game heroes/classic.stats.hp=30").ok();
    assert!(play(desk.path(), "game --headless --replay fight.ron").stderr.contains("different content"));
}

#[test]
fn wrong_calls_exit_with_2_and_bad_files_with_1() {
    let desk = desk();
    let play = |arguments| play(desk.path(), arguments);
    assert_refused(&play(""), 2, "PROJECT");
    assert_refused(&play("game --ticks 5"), 2, "--headless");
    assert_refused(&play("game --headless --replay a --seed 1"), 2, "cannot be used with");
    assert_refused(&play("game --headless --start town"), 2, "maps/town");
    assert_refused(&play("nowhere --headless"), 1, "nowhere");
    assert_refused(&play("game --headless --start encounters/clasic"), 1, "classic");
    assert_refused(&play("game --headless --start heroes/classic"), 1, "heroes/classic");
    assert_refused(&play("game --headless --replay game/game.ron"), 1, "game/game.ron");
    assert_refused(&play("game --headless --record no/such.ron"), 1, "no");
    #[cfg(target_os = "linux")]
    assert_refused(&play("game"), 1, "there is no display");
    std::fs::write(desk.path().join("game/heroes/classic.ron"), "Hero(\n nme: 1)").unwrap();
    assert_refused(&play("game --headless"), 1, "heroes/classic.ron:2");
    assert_refused(&editor(desk.path(), "ship game -o out"), 1, "heroes/classic.ron:2");
    assert!(!desk.path().join("out").exists());
}

#[test]
fn a_shipped_game_plays_alone_exactly_like_its_project() {
    let (desk, empty) = (desk(), tempfile::tempdir().unwrap());
    let report = editor(desk.path(), "ship game -o out/one.exe");
    assert!(report.status == Some(0) && format!("{report:?}").contains("pictures"), "{report:?}");
    let game = empty.path().join("classics.exe");
    std::fs::rename(desk.path().join("out/one.exe"), &game).unwrap();

    let project = template("classic");
    let items =
        ["encounters/classic", "duels/classic", "sieges/classic"].map(|item| Start::Item(item.parse().unwrap()));
    for start in items.into_iter().chain([Start::Title]) {
        let [unshipped, shipped] = [(&desk, binary("undercroft-play"), "game"), (&empty, game.clone(), "")].map(
            |(folder, program, argument)| {
                std::fs::write(folder.path().join("stroll.ron"), stroll(&project, start).write()).unwrap();
                let flags = format!("{argument} --headless --replay stroll.ron --screenshot end.png");
                let ended = run(&program, folder.path(), &flags);
                (summary(&ended), ended.stderr, std::fs::read(folder.path().join("end.png")).unwrap())
            },
        );
        assert!(unshipped == shipped, "{start:?}: {} but {} {}", unshipped.0, shipped.0, shipped.1);
    }
    assert!(run(&game, empty.path(), "--version").stdout.starts_with(&*project.game().title));
    assert_refused(&run(&game, empty.path(), "game --headless"), 2, "takes no PROJECT");

    // A shipped game serves as a runtime too.
    let again = editor(desk.path(), &format!("ship game -o two.exe --runtime {}", game.display()));
    assert_eq!(again.status, Some(0), "{again:?}");
    let mut bytes = std::fs::read(&game).unwrap();
    assert!(bytes == std::fs::read(desk.path().join("two.exe")).unwrap(), "the same project gives the same bytes");

    let near_end = bytes.len() - 1000;
    bytes[near_end] ^= 1;
    for damaged in [&bytes[..], &bytes[..near_end]] {
        std::fs::write(&game, damaged).unwrap();
        assert_refused(&run(&game, empty.path(), "--headless"), 1, "damaged; download or copy it again");
    }
}

/// A stand-in for a runtime that can't be built here: only its first bytes and its stamp are looked at.
fn stand_in(desk: &Path, name: &str, start: &str, version: &str) {
    std::fs::write(desk.join(name), format!("{start} undercroft-runtime-version={version};{:64}", "")).unwrap();
}

#[test]
fn a_chosen_runtime_must_be_one_of_this_version() {
    let desk = desk();
    let ship = |flags| editor(desk.path(), &format!("ship game -o out {flags}"));
    stand_in(desk.path(), "windows.exe", "MZ", env!("CARGO_PKG_VERSION"));
    stand_in(desk.path(), "old.exe", "MZ", "0.0.1");
    assert_refused(&ship("--runtime old.exe"), 1, "it is version 0.0.1");
    assert_refused(&ship("--runtime game/game.ron"), 1, "not an Undercroft runtime");
    assert_refused(&ship("--runtime windows.exe --target web"), 1, "undercroft-play.wasm");
    assert_refused(&editor(desk.path(), "ship game -o windows.exe --runtime windows.exe"), 1, "would replace");
    ship("--runtime windows.exe").ok();
    assert!(std::fs::read(desk.path().join("out.exe")).unwrap().starts_with(b"MZ"));
}

#[test]
fn the_web_gets_a_folder_and_a_zip_in_which_the_title_stays_text() {
    let desk = desk();
    stand_in(desk.path(), "web.wasm", "\0asm", env!("CARGO_PKG_VERSION"));
    std::fs::write(desk.path().join("web.js"), "").unwrap();
    let title = r#"game.title="</title><script>alert(\"1\")</script>&""#;
    editor(desk.path(), &format!("set game {title}")).ok();
    let zips = ["one", "two"].map(|name| {
        editor(desk.path(), &format!("ship game -o {name}/ --target web --runtime web.wasm")).ok();
        std::fs::read(desk.path().join(name).with_extension("zip")).unwrap()
    });
    assert!(zips[0] == zips[1]);
    assert_eq!(&zips[0][30..40], b"index.html");
    let page = std::fs::read_to_string(desk.path().join("one/index.html")).unwrap();
    assert!(page.contains("<title>&lt;/title&gt;&lt;script&gt;alert(&#34;1&#34;)&lt;/script&gt;&amp;</title>"));
    assert_eq!(page.matches("<script").count(), 1);
}

/// Cargo is a script here, since the real one would build every dependency again with other features.
#[cfg(unix)]
#[test]
fn an_editor_that_cargo_started_has_cargo_build_the_runtime() {
    let desk = desk();
    stand_in(desk.path(), "built", "fresh from cargo", env!("CARGO_PKG_VERSION"));
    let ship_with = |script: &str| {
        let cargo = desk.path().join("cargo");
        undercroft_runtime::write_atomically(&cargo, format!("#!/bin/sh\n{script}").as_bytes(), true).unwrap();
        let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("editor");
        let mut editor = std::process::Command::new(binary("undercroft"));
        editor.args(["ship", "game", "-o", "out"]).current_dir(desk.path());
        Said::by(editor.env("CARGO", cargo).env("CARGO_MANIFEST_DIR", manifest))
    };
    assert_refused(&ship_with("echo 'error: no linker' >&2; exit 101"), 1, "no linker");
    ship_with(r#"echo "$@" >asked; echo '{"executable": "built"}'; echo '{"reason": "build-finished"}'"#).ok();
    assert!(std::fs::read_to_string(desk.path().join("asked")).unwrap().contains("--bin undercroft-play"));
    assert!(std::fs::read(desk.path().join("out")).unwrap().starts_with(b"fresh from cargo"));
}
