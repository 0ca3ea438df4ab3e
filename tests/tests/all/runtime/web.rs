//! A game shipped for the web, in headless Chromium.

use serde_json::json;
use undercroft_editor::ship::{Order, Target, Watcher, ship};
use undercroft_engine::content::{Encounter, Game, Key, Monster};
use undercroft_engine::geometry::Cell;
use undercroft_engine::pack::Pack;
use undercroft_engine::play::{Start, State};
use undercroft_engine::project::Project;
use undercroft_runtime::Session;
use undercroft_tests::{outside, template, with_files};

use super::browser::{Browser, serve};
use super::command_line::stroll;

const ENTER: char = '\u{e007}';
const TAB: char = '\u{e004}';
const RIGHT: char = '\u{e014}';
const DOWN: char = '\u{e015}';
const SLOT: &str = "localStorage['undercroft-games/test/slot-1.ron']";
const START: Cell = Cell::new(5, 5);

/// Notes whether anything but silence is handed to the browser's audio.
const LISTEN: &str = "const copy = AudioBuffer.prototype.copyToChannel;
    AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
        window.heard ||= samples.some(sample => sample != 0);
        return copy.call(this, samples, ...rest);
    };";

/// The sample, with a yard to start in whose fights are short and come soon, and menus that are short too.
fn sample() -> Project {
    let project = template("sample");
    let (encounter, _) = project.all::<Encounter>().min_by_key(|(_, it)| it.monsters.len()).unwrap();
    let yard = format!(
        r#"Map(size: (200, 11), objects: [(name: "gate", at: {START}, role: Marker())],
            encounters: (one_in: 1, least_steps: 6, table: [(weight: 1, encounter: "{encounter}")]))"#
    );
    let mut project = with_files(project.clone(), &[("maps/yard.ron", &yard)]);
    let monsters = project.all::<Monster>().map(|(id, _)| (format!("monsters/{id}.stats.hp"), "1".to_owned()));
    let entries = project.game().title_screen.entries.len();
    let title =
        [r#"(label: "Yard", action: Explore(map: "yard", marker: "gate"))"#, r#"(label: "Load", action: Continue)"#];
    let game = [
        ("save_name", r#""test""#),
        ("explore.autosave", "false"),
        ("explore.menu", r#"[(label: "Save", action: Save)]"#),
    ];
    let edits: Vec<_> =
        monsters.chain(game.map(|(field, value)| (format!("game.{field}"), value.to_owned()))).collect();
    edits.iter().for_each(|(field, value)| project.set(&field.parse().unwrap(), value).unwrap());
    project.edit(Key::game().id.into(), |game: &mut Game| {
        game.title_screen.entries.extend(title.map(|entry| undercroft_engine::text::read(entry).unwrap()));
        game.title_screen.entries.rotate_left(entries);
    });
    project
}

fn scene(name: &str) -> String {
    format!("document.querySelector('canvas').dataset.scene == '{name}'")
}

/// Saves through the party's menu, and says where the saved party stands.
fn save(browser: &Browser, project: &Project) -> Cell {
    browser.run(&format!("delete {SLOT}"), json!([]));
    browser.until(SLOT, || [TAB, ENTER, ENTER].into_iter().for_each(|key| browser.press(key)));
    let saved = State::load(project, browser.run(&format!("return {SLOT}"), json!([])).as_str().unwrap()).unwrap();
    saved.world().unwrap().hero().at
}

#[test]
fn the_sample_walks_fights_saves_and_continues_after_a_reload() {
    let Some(runtime) = outside("UNDERCROFT_WEB_RUNTIME") else { return };
    let Some(browser) = Browser::open() else { return super::skip("chromedriver is not installed") };
    let (project, folder) = (sample(), tempfile::tempdir().unwrap());
    let (output, runtime) = (folder.path().join("site"), Some(runtime.join("undercroft-play.wasm")));
    ship(&project, &Order { target: Target::Web, output: output.clone(), runtime }, &Watcher(&|_| true)).unwrap();

    browser.post("/url", &json!({ "url": serve(output) }));
    browser.until(&scene("title"), || ());
    assert_eq!(browser.run(&format!("{LISTEN} return document.title"), json!([])), *project.game().title);
    browser.until(&scene("explore"), || browser.press(ENTER));
    browser.until(&scene("battle"), || browser.press(RIGHT));
    browser.until(&scene("explore"), || browser.press(ENTER));
    browser.until(&scene("battle"), || browser.tap([700, 290]));
    browser.until(&scene("explore"), || browser.press(ENTER));
    browser.until("window.heard", || ());
    let place = save(&browser, &project);
    assert!(place.x >= START.x + 12, "{place}");

    browser.post("/refresh", &json!({}));
    browser.until(&scene("title"), || ());
    std::thread::sleep(std::time::Duration::from_secs(1));
    browser.press(DOWN);
    browser.until(&scene("explore"), || browser.press(ENTER));
    assert_eq!(save(&browser, &project), place);

    let replay_there = "const pack = new Uint8Array(await (await fetch('game.pack')).arrayBuffer());
        return (await import(new URL('undercroft-play.js', location))).replay(pack, arguments[0])";
    let playable = Pack::new(&project).unwrap().files.into_iter().filter_map(|file| file.0.key());
    let mut starts: Vec<_> = playable.filter(|key| Start::accepts(key.kind)).collect();
    starts.dedup_by_key(|key| key.kind);
    for start in starts.into_iter().map(Start::Item).chain([Start::Title]) {
        let replay = stroll(&project, start);
        let mut here = Session::replaying(&project, replay.clone());
        here.skip_to(&project, replay.ticks());
        assert_eq!(browser.run(replay_there, json!([replay.write()])), here.summary(), "{start:?}");
    }
}
