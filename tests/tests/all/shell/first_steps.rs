//! What a designer makes from the blank template works without a detour.

use egui::{Event, Key, Modifiers};
use undercroft_engine::content::{Destination, Dungeon, Fighter, Kind, Map, Role, Siege, Sprite};
use undercroft_engine::project::Project;
use undercroft_tests::{Session, template};

/// The blank template with a new item under each key, and the first of them open.
fn with_new(keys: &[&str]) -> Session {
    let mut project = template("blank");
    for key in keys.iter().map(|key| key.parse().unwrap()) {
        project.put_item(key, undercroft_editor::forms::starter(&project, key));
    }
    let mut session = Session::with(&project);
    session.open(keys[0]);
    session
}

fn set(session: &mut Session, field: &str, value: &str) {
    session.workspace_mut().document_mut().project.set(&field.parse().unwrap(), value).unwrap();
    session.settle();
}

#[test]
fn typing_replaces_the_folder_of_a_new_project() {
    let (mut session, folder) = (Session::new(), tempfile::tempdir().unwrap());
    session.click("Blank…");
    session.harness.event(Event::Text(folder.path().join("typed").display().to_string()));
    session.key(Modifiers::NONE, Key::Enter);
    assert!(folder.path().join("typed/game.ron").exists());
}

#[test]
fn a_dungeon_gets_a_painted_last_floor_that_is_played_from_its_tab() {
    let mut session = with_new(&["dungeons/pit", "maps/lair"]);
    session.click("Add to floors");
    session.key(Modifiers::NONE, Key::Escape);
    let counts = |project: &Project| {
        project.get::<Dungeon>("pit".into()).unwrap().floors.iter().map(|run| run.count).collect::<Vec<_>>()
    };
    assert_eq!(counts(session.project()), [Some(1), Some(1)]);
    set(&mut session, "dungeons/pit.floors.1.layout", r#"Painted(map: "lair")"#);
    set(&mut session, "maps/lair.objects", r#"[(name: "stairs", at: (1, 1), role: Portal())]"#);

    let project = session.project().clone();
    session.workspace_mut().open(undercroft_editor::view::Target {
        key: "maps/lair".parse().unwrap(),
        path: "objects.0".into(),
        cell: Some(project.get::<Map>("lair".into()).unwrap().objects[0].at),
    });
    session.settle();
    session.click("Pick destination…");
    session.click("The floor above");
    let stairs = &session.project().get::<Map>("lair".into()).unwrap().objects[0];
    assert!(&*stairs.name == "entrance" && matches!(&stairs.role, Role::Portal(it) if it.to == Destination::Up));

    session.open("dungeons/pit");
    session.click("2: lair");
    session.key(Modifiers::NONE, Key::F6);
    let game = &session.workspace().playtest().player().unwrap().session.state;
    assert_eq!((game.progress.floor, game.fault()), (2, None));
}

#[test]
fn an_optional_number_starts_in_its_range() {
    let mut session = with_new(&["dungeons/pit"]);
    session.click("Set floors.0.count");
    assert_eq!(session.project().get::<Dungeon>("pit".into()).unwrap().floors[0].count, Some(1));
}

#[test]
fn a_new_row_of_a_weighted_table_asks_what_it_is_the_chance_of() {
    let mut session = with_new(&["dungeons/pit"]);
    session.click("Add to floors.0.encounters.table");
    session.settle();
    session.click("Choose slime");
    let table = &session.project().get::<Dungeon>("pit".into()).unwrap().floors[0].encounters.table;
    assert_eq!(table[0].encounter, "slime".into());
}

#[test]
fn a_new_fighter_can_have_a_sprite_of_its_own() {
    let mut session = with_new(&["fighters/monk"]);
    let sprites = session.project().keys(Kind::Sprite).count();
    session.click("Give it its own");
    let sprite = |id: &str| session.project().get::<Fighter>(id.into()).unwrap().sprite.sprite;
    let [own, shared] = ["monk", "brawler"].map(sprite);
    assert!(own != shared && session.project().get::<Sprite>(own) == session.project().get(shared));
    assert_eq!(session.project().keys(Kind::Sprite).count(), sprites + 1);
    assert!(!session.has("Give it its own") && session.problems().is_empty());
}

#[test]
fn a_new_siege_has_sound_and_is_offered_the_tower_that_it_lacks() {
    let mut session = with_new(&["sieges/raid", "towers/zap"]);
    session.click("Rules");
    session.click("Add to towers");
    let siege = session.project().get::<Siege>("raid".into()).unwrap();
    assert_eq!(siege.towers.last(), Some(&"zap".into()));
    assert!(siege.staging.music.is_some() && siege.staging.win_sound.is_some());
}
