use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers};
use undercroft_engine::content::{Cut, Map, Role, Sprite};
use undercroft_tests::{Session, template};

use super::Desk;
use super::samples::{VILLAGE_TMX, tmx};

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn drop_files(session: &mut Session, paths: &[PathBuf]) {
    session.harness.input_mut().dropped_files = paths.iter().map(|path| Arc::new(Dropped(path.clone())) as _).collect();
    session.settle();
}

#[test]
fn the_dialog_imports_with_options_and_one_undo_removes_it() {
    let (desk, mut session) = (Desk::new(), Session::with(&template("blank")));
    let before = session.project().clone();
    session.key(Modifiers::COMMAND, Key::I);
    session.fill("File", &desk.write("village.tmx", VILLAGE_TMX).display().to_string());
    session.wait_until(|session| session.shows("`weather`"));
    session.click("Ground is collision");
    session.click("Treasure becomes");
    session.click("Chest");
    assert!(session.project().ptr_eq(&before));
    session.click("Import");
    session.wait_until(|session| !session.project().ptr_eq(&before));
    session.settle();
    let map: &Map = session.project().get("village".into()).unwrap();
    assert!(!map.collision.is_empty() && matches!(map.objects[0].role, Role::Chest(_)));
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(session.project().changes(&before).count(), 0);
}

#[test]
fn dropped_files_are_imported_together() {
    let (desk, mut session) = (Desk::new(), Session::with(&template("blank")));
    drop_files(&mut session, &[desk.write("a.tmx", tmx("")), desk.path("sheet.png")]);
    session.wait_until(|session| session.shows("sprites/sheet"));
    session.click("Cut into cells");
    session.key(Modifiers::NONE, Key::Enter);
    session.wait_until(|session| session.project().get::<Map>("a".into()).is_some());
    assert!(matches!(session.project().get::<Sprite>("sheet".into()).unwrap().cut, Cut::Grid { .. }));
}

#[test]
fn a_refused_file_is_explained_and_changes_nothing() {
    let (desk, mut session) = (Desk::new(), Session::with(&template("blank")));
    let before = session.project().clone();
    drop_files(&mut session, &[desk.write("a.tmx", tmx("").replace("orthogonal", "isometric"))]);
    session.wait_until(|session| session.shows("isometric maps can't be imported"));
    session.key(Modifiers::NONE, Key::Enter);
    assert!(session.project().ptr_eq(&before));
}

#[test]
fn the_open_map_is_exported_from_the_file_menu() {
    let mut session = Session::with(&template("blank"));
    session.open("maps/start");
    session.click("File");
    session.click("Export map for Tiled…");
    session.wait_until(|session| session.shows("in a folder beside it"));
    session.click("Export");
    session.wait_until(|session| session.shows("Exported "));
    assert!(session.folder.path().join("start.tmx").is_file());
}
