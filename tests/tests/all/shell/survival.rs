//! Work outlives crashes and other programs.

use std::fs;

use egui::{Key, Modifiers};
use undercroft_editor::document::{BUDGET, Document};
use undercroft_engine::content::{Item, Layer, Map};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::project::Store;
use undercroft_tests::{Session, files_in, on_disk, template};

fn price(session: &Session, id: &str) -> Option<u32> {
    session.project().get::<Item>(id.into()).map(|item| item.price)
}

fn with_unsaved_potion() -> Session {
    let mut session = Session::with(&template("blank"));
    session.open("items/potion");
    session.fill("price", "777");
    session
}

fn reopened(session: Session) -> Session {
    // Dropping the editor without closing its project is all that a kill leaves behind.
    let Session { harness, folder } = session;
    drop(harness);
    let mut session = Session::in_folder(folder);
    let root = session.root();
    session.editor().open(&root);
    session.settle();
    session
}

#[test]
fn unsaved_edits_are_offered_back_after_a_crash_until_they_are_answered() {
    let mut session = with_unsaved_potion();
    session.workspace_mut().document_mut().project.remove("items/elixir".parse().unwrap());
    let is_kept = |bytes: &Vec<u8>| bytes.windows(13).any(|window| window == b"deleted/items");
    session.wait_until(|session| {
        let archives = walk(&session.folder.path().join("home/recovery"));
        archives.iter().filter_map(|path| fs::read(path.join("edits.zip")).ok()).any(|bytes| is_kept(&bytes))
    });
    let mut session = reopened(reopened(session));
    assert_ne!(price(&session, "potion"), Some(777));
    session.click("Recover");
    assert_eq!((price(&session, "potion"), price(&session, "elixir")), (Some(777), None));

    let mut session = reopened(session);
    session.click("Discard them");
    assert!(!reopened(session).has("Recover"));
}

/// The folders two levels below one.
fn walk(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let inside =
        |folder: &std::path::Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect::<Vec<_>>();
    inside(folder).iter().flat_map(|project| inside(project)).collect()
}

#[test]
fn a_change_made_outside_loads_as_one_undo_step_beside_unsaved_edits() {
    let mut session = with_unsaved_potion();
    fs::write(session.root().join("items/elixir.ron"), "// Cheap now.\nItem(price: 5)").unwrap();
    session.wait_until(|session| price(session, "elixir") == Some(5));
    assert_eq!((price(&session, "potion"), session.workspace().document().history().position()), (Some(777), 2));
    session.key(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(session.root().join("items/elixir.ron")).unwrap(), "// Cheap now.\nItem(price: 5)");
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(price(&session, "elixir"), template("blank").get::<Item>("elixir".into()).map(|item| item.price));
}

#[test]
fn where_both_sides_changed_a_file_the_designer_chooses_and_the_other_is_kept() {
    for (answer, chosen, kept) in [("Keep mine", 777, "price: 5"), ("Take the one on disk", 5, "price: 777")] {
        let mut session = with_unsaved_potion();
        fs::write(session.root().join("items/potion.ron"), "Item(price: 5)").unwrap();
        session.wait_until(|session| session.has(answer));
        session.click(answer);
        session.key(Modifiers::COMMAND, Key::S);
        assert_eq!(Store::open(&session.root()).unwrap().saved().get::<Item>("potion".into()).unwrap().price, chosen);
        let copies = files_in(&session.root().join(".undercroft/kept"));
        assert!(copies.values().any(|bytes| String::from_utf8_lossy(bytes).contains(kept)), "{answer}");
    }
}

#[test]
fn of_two_editors_the_second_to_save_is_asked() {
    let folder = on_disk(&template("blank"));
    let [mut first, mut second] = [1, 2].map(|price| {
        let mut document = Document::new(Store::open(folder.path()).unwrap());
        document.project.edit("potion".into(), |potion: &mut Item| potion.price = price);
        document
    });
    first.save().unwrap();
    assert!(second.save().is_err());
    assert_eq!(second.conflict().unwrap().to_string(), "items/potion.ron");
    assert_eq!(Store::open(folder.path()).unwrap().saved().get::<Item>("potion".into()).unwrap().price, 1);
}

#[test]
fn undo_keeps_to_its_budget_and_strokes_on_the_largest_map_use_little_of_it() {
    let (folder, size) = (on_disk(&template("blank")), Size::new(4096, 4096));
    let mut document = Document::new(Store::open(folder.path()).unwrap());
    let tile = |column| Tile::sheet("town".into(), Cell::new(column, 0));
    document.project.put("vast".into(), Map { layers: vec![Layer::new("ground", Cells::new(size))], ..Map::new(size) });
    for stroke in 0..1000 {
        document.project.edit("vast".into(), |map: &mut Map| {
            (0..40).for_each(|x| map.layers[0].tiles.set(Cell::new(x, stroke * 4), Some(tile(1))))
        });
        document.commit(None).unwrap();
    }
    assert!(document.history().count() == 1001 && document.history().weight() < BUDGET / 10);

    for round in 0..30 {
        document.project.put_asset("assets/large.png".into(), vec![round; 1 << 20]);
        document.commit(None).unwrap();
    }
    assert!(document.history().weight() <= BUDGET && document.history().count() < 30);
}

#[test]
fn an_edit_past_a_limit_is_taken_back() {
    let folder = on_disk(&template("blank"));
    let mut document = Document::new(Store::open(folder.path()).unwrap());
    document.project.edit("start".into(), |map: &mut Map| map.layers.resize(65, Layer::default()));
    assert!(document.commit(None).unwrap_err().contains("at most 64 layers"));
    assert_eq!(document.unsaved().count(), 0);
}
