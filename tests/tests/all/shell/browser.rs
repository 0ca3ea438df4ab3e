use egui::{Key, Modifiers};
use undercroft_editor::view::Page;
use undercroft_engine::content::{Item, Kind};
use undercroft_tests::{Session, template};

fn key(item: &str) -> undercroft_engine::content::Key {
    item.parse().unwrap()
}

#[test]
fn a_new_item_of_any_kind_starts_without_an_error() {
    let mut session = Session::with(&template("blank"));
    for kind in Kind::ALL.iter().filter(|kind| **kind != Kind::Game) {
        session.key(Modifiers::COMMAND, Key::P);
        session.harness.event(egui::Event::Text(format!("new {}…", kind.noun())));
        session.settle();
        session.key(Modifiers::NONE, Key::Enter);
        session.fill("Id", "fresh");
        session.click("Create");
        assert_eq!(session.workspace().page(), Some(Page::Item(key(&format!("{}/fresh", kind.folder())))));
    }
    let errors: Vec<_> = session.problems().into_iter().filter(|problem| problem.is_error()).collect();
    assert_eq!(errors, []);
}

#[test]
fn an_item_is_found_duplicated_renamed_and_deleted_each_in_one_undo_step() {
    let start = template("blank");
    let mut session = Session::with(&start);
    session.fill("Search content", "poti");
    session.wait_until(|session| session.has("items/potion"));
    session.click("items/potion");
    assert!(!session.has("items/dagger"));

    session.click("Edit");
    session.click("Duplicate…");
    session.click("Duplicate");
    assert_eq!(session.project().get::<Item>("potion-2".into()), start.get("potion".into()));

    session.open("items/potion");
    session.key(Modifiers::NONE, Key::F2);
    session.fill("Id", "Elixir");
    assert!(session.shows("There is already items/elixir"));
    session.fill("Id", "tonic");
    session.click("Rename");
    assert!(session.project().game().items.get(&"tonic".into()).is_some());
    assert_eq!(session.problems(), []);

    session.click("Edit");
    session.click("Delete…");
    assert!(session.has("game.items.tonic"));
    session.click("Delete");
    assert!(session.problems().iter().any(|problem| problem.message.contains("there is no item `tonic`")));

    assert_eq!(session.workspace().document().history().position(), 3);
    (0..3).for_each(|_| session.key(Modifiers::COMMAND, Key::Z));
    assert_eq!(session.workspace().document().unsaved().count(), 0);
}

#[test]
fn a_usage_leads_to_its_field() {
    let mut session = Session::with(&template("blank"));
    session.open("items/potion");
    session.key(Modifiers::SHIFT, Key::F12);
    session.click("game.items.potion");
    assert_eq!(session.workspace().page(), Some(Page::Item(key("game"))));
    assert!(session.has("items.potion"));
}
