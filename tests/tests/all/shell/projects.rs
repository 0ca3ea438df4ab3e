//! Making, opening and leaving projects.

use egui::{Key, Modifiers};
use undercroft_editor::view::Page;
use undercroft_engine::project::Store;
use undercroft_tests::{Session, template};

fn price(session: &Session) -> i64 {
    let project = Store::open(&session.root()).unwrap().saved().clone();
    project.field(&"items/potion.price".parse().unwrap()).unwrap().int()
}

#[test]
fn a_new_project_is_made_from_the_welcome_screen_and_remembered_with_its_tabs() {
    let mut session = Session::new();
    session.click("Classics");
    session.fill("Project folder", session.root().to_str().unwrap());
    session.click("Create");
    session.open("monsters/classic");
    session.click("File");
    session.click("Close project");
    assert!(session.editor().workspace().is_none());

    let mut session = Session::in_folder(session.folder);
    let root = session.root().canonicalize().unwrap();
    egui_kittest::kittest::Queryable::get_by_label_contains(&session.harness, root.to_str().unwrap()).click();
    session.settle();
    assert_eq!(session.workspace().page(), Some(Page::Item("monsters/classic".parse().unwrap())));
}

#[test]
fn opening_what_is_no_project_says_so() {
    let mut session = Session::new();
    session.key(Modifiers::COMMAND, Key::O);
    session.fill("Project folder", session.folder.path().to_owned().to_str().unwrap());
    session.click("Open");
    assert!(session.shows("it has no game.ron"));
}

#[test]
fn unsaved_work_is_asked_about_before_it_is_dropped() {
    for (answer, stays_open, is_saved) in [("Cancel", true, false), ("Don't save", false, false), ("Save", false, true)]
    {
        let mut session = Session::with(&template("blank"));
        session.open("items/potion");
        session.fill("price", "777");
        session.key(Modifiers::COMMAND, Key::Q);
        assert!(session.shows("items/potion.ron"));
        session.click(answer);
        assert_eq!(
            (session.editor().workspace().is_some(), price(&session) == 777),
            (stays_open, is_saved),
            "{answer}"
        );
    }
}

#[test]
fn a_broken_file_is_named_and_the_rest_opens() {
    let mut session = Session::with(&template("blank"));
    std::fs::write(session.root().join("items/elixir.ron"), "Item(\n  prise: 3)").unwrap();
    let root = session.root();
    session.editor().open(&root);
    assert_eq!(session.problems().len(), 1);
    session.click("items/elixir.ron  line 2 Unknown field `prise`; did you mean `price`?");
    assert!(session.shows("items/elixir.ron didn't load"));
    session.open("items/potion");
    session.fill("price", "777");
    session.key(Modifiers::COMMAND, Key::S);
    assert_eq!(price(&session), 777);
    assert_eq!(std::fs::read_to_string(root.join("items/elixir.ron")).unwrap(), "Item(\n  prise: 3)");
}

#[test]
fn an_idle_editor_stops_repainting() {
    let mut session = Session::with(&template("blank"));
    session.open("items/potion");
    session.problems();
    session.wait_until(|session| !session.harness.ctx.has_requested_repaint());
    assert_eq!(session.harness.run(), 1);
}
