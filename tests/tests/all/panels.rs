//! What the editor's panels share, and the panels that belong to no one kind of scene.

use egui::{Event, Key, Modifiers, vec2};
use undercroft_editor::widgets::{Subject, Thumbnails};
use undercroft_engine::content::{Duel, Fighter, Generator, Map, Siege, Sprite, Tileset};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::Tile;
use undercroft_engine::project::Project;
use undercroft_tests::{Session, template};

use crate::maps::designer::Designer;

fn find(session: &mut Session, words: &str) {
    session.key(Modifiers::COMMAND, Key::P);
    session.harness.event(Event::Text(words.into()));
    session.settle();
}

fn run(session: &mut Session, command: &str) {
    find(session, command);
    session.key(Modifiers::NONE, Key::Enter);
}

fn tuned(field: &str, value: &str) -> Project {
    let mut project = template("blank");
    project.set(&field.parse().unwrap(), value).unwrap();
    project
}

#[test]
fn the_palette_finds_the_commands_of_the_open_tab() {
    let mut designer = Designer::new();
    run(&mut designer, "rectangle");
    designer.stroke(&[(0, 0), (1, 1)]);
    assert_eq!(designer.layer(0), "gg gg");
    run(&mut designer, "select all");
    run(&mut designer, "delete what");
    assert_eq!(designer.layer(0), "");

    designer.open("sprites/hero_walk");
    run(&mut designer, "duplicate frame");
    assert_eq!(designer.project().get::<Sprite>("hero_walk".into()).unwrap().clips[0].frames.len(), 2);
    find(&mut designer, "rectangle");
    assert!(designer.has("Nothing matches."));
}

#[test]
fn every_command_that_asks_opens_a_dialog_that_escape_closes() {
    use undercroft_editor::command::Command;
    let mut session = Session::with(&template("blank"));
    let asks =
        |command: &&Command| command.label().ends_with('…') || matches!(command, Command::Shortcuts | Command::About);
    for command in Command::ALL.iter().filter(asks) {
        let is_asking = |session: &Session| session.harness.ctx.memory(|memory| memory.top_modal_layer().is_some());
        run(&mut session, command.label().trim_end_matches('…'));
        assert!(is_asking(&session), "{}", command.label());
        session.key(Modifiers::NONE, Key::Escape);
        assert!(!is_asking(&session), "{}", command.label());
    }
    session.key(Modifiers::NONE, Key::F1);
    assert!(session.has("Redo") && session.has("Take up a saved stamp") && session.has("Onion skin"));
}

#[test]
fn letters_in_the_same_frame_as_the_palettes_shortcut_go_to_the_palette() {
    let mut designer = Designer::new();
    let key = |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
    let events = [key(Key::P, Modifiers::COMMAND), key(Key::E, Modifiers::NONE), Event::Text("recta".into())];
    designer.harness.input_mut().events.extend(events);
    designer.settle();
    designer.harness.event(Event::Text("ngle".into()));
    designer.key(Modifiers::NONE, Key::Enter);
    designer.stroke(&[(0, 0), (1, 1)]);
    assert_eq!(designer.layer(0), "gg gg");
}

#[test]
fn the_escape_that_closes_a_menu_keeps_the_selection() {
    let mut designer = Designer::new();
    designer.stroke(&[(0, 0), (1, 0)]);
    run(&mut designer, "select all");
    designer.click("File");
    designer.key(Modifiers::NONE, Key::Escape);
    designer.key(Modifiers::NONE, Key::Delete);
    assert_eq!(designer.layer(0), "");
}

#[test]
fn a_gallery_opens_at_the_current_choice() {
    let mut session = Session::with(&template("blank"));
    session.open("monsters/slime");
    session.click("sprite");
    assert!(session.has("Choose slime") && !session.has("Choose bat"));
}

#[test]
fn the_palette_finds_the_commands_of_a_sieges_waves() {
    let mut session = Session::with(&template("classic"));
    let waves = |session: &Session| session.project().get::<Siege>("classic".into()).unwrap().waves.len();
    let before = waves(&session);
    session.open("sieges/classic");
    session.click("Waves");
    run(&mut session, "add wave");
    assert_eq!(waves(&session), before + 1);
}

#[test]
fn no_two_commands_of_a_tab_share_a_label_or_a_key() {
    let offers = undercroft_editor::view::Page::Item("maps/start".parse().unwrap()).view().offers();
    for table in [offers, undercroft_editor::sprite::Animator::offers(true)] {
        let all = undercroft_editor::command::Command::ALL.iter().map(|command| **command).chain(table);
        let names = all.flat_map(|it| it.shortcuts().iter().map(|keys| format!("{keys:?}")).chain([it.label().into()]));
        let mut seen = std::collections::HashSet::new();
        assert_eq!(names.filter(|name| !seen.insert(name.clone())).collect::<Vec<_>>(), [""; 0]);
    }
}

#[test]
fn a_thumbnail_follows_the_item_that_stands_for_it() {
    let (ctx, mut project) = (egui::Context::default(), template("blank"));
    let mut thumbnails = Thumbnails::new(&project);
    let mut size = |project: &Project, subject| {
        thumbnails.refresh(project);
        thumbnails.texture(&ctx, project, subject).unwrap().resolution_vec2()
    };
    let (duel, bat) = (Subject::Item("duels/sparring".parse().unwrap()), Subject::Look("bat".into()));
    assert_ne!(size(&project, duel), size(&project, bat));
    let fighter = project.get::<Duel>("sparring".into()).unwrap().left;
    project.edit(fighter, |fighter: &mut Fighter| fighter.sprite = "bat".into());
    assert_eq!(size(&project, duel), size(&project, bat));
}

#[test]
fn a_thumbnail_that_was_being_drawn_during_an_edit_shows_the_edit() {
    let (ctx, mut project) = (egui::Context::default(), template("blank"));
    let resize = |project: &mut Project, size| {
        project.edit("start".into(), |map: &mut Map| *map = map.resized(size, Cell::default()))
    };
    resize(&mut project, Size::new(100, 100));
    let (mut thumbnails, map) = (Thumbnails::new(&project), Subject::Item("maps/start".parse().unwrap()));
    thumbnails.texture(&ctx, &project, map);
    project.edit("town".into(), |tileset: &mut Tileset| tileset.solid.clear());
    resize(&mut project, Size::new(40, 20));
    thumbnails.refresh(&project);
    assert_eq!(thumbnails.texture(&ctx, &project, map).unwrap().resolution_vec2(), vec2(128.0, 64.0));
}

#[test]
fn the_tile_picker_offers_only_tiles_that_exist() {
    // The margin leaves a strip at the sheet's right that holds no whole tile.
    let mut session = Session::with(&tuned("tilesets/dungeon.margin", "4"));
    session.open("generators/caves");
    session.click("theme.ground");
    let corner = session.widget("Tile sheet").rect().right_top() + vec2(-1.0, 1.0);
    session.drag(&[corner]);
    let (project, id) = (session.project(), "dungeon".into());
    let last = project.get::<Tileset>(id).unwrap().sheet_size(project).width - 1;
    assert_eq!(project.get::<Generator>("caves".into()).unwrap().theme.ground, Tile::sheet(id, Cell::new(last, 0)));
}

#[test]
fn a_dragged_chance_stays_within_its_range() {
    let mut session = Session::with(&tuned(
        "monsters/slime.ai",
        r#"[(choose: [(weight: 1, skill: "bite"), (weight: 900000, skill: "ooze")])]"#,
    ));
    session.open("monsters/slime");
    let bar = session.widget("Chance of ai.0.choose.0.weight").rect();
    session.drag(&[bar.center(), bar.right_center()]);
    assert!(!session.project().ptr_eq(session.workspace().document().store().saved()));
    assert!(session.problems().iter().all(|problem| !problem.is_error()));
}

#[test]
fn the_shipped_file_is_named_after_the_title_until_the_designer_names_it() {
    let mut session = Session::with(&template("blank"));
    let file = |session: &Session| session.widget("File").value().unwrap();
    session.click("Ship");
    session.fill("title", "Deep Down");
    assert!(file(&session).contains("deep-down"));
    session.fill("File", "mine");
    session.fill("title", "Deeper");
    assert_eq!(file(&session), "mine");
}

#[test]
fn the_ship_dialog_leads_to_the_error_that_stops_it() {
    let mut session = Session::with(&tuned("monsters/bat.sprite", r#""nothing""#));
    session.problems();
    session.click("Ship");
    session.click("Go to it");
    assert!(session.has("bat tab") && !session.has("Ship the game"));
}
