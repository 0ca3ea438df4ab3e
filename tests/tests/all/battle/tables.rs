use egui::{Event, Key, Modifiers};
use undercroft_engine::content::Monster;
use undercroft_tests::{Session, template};

fn tables() -> Session {
    let mut session = Session::with(&template("blank"));
    session.click("View");
    session.click("Tables");
    session
}

fn health(session: &Session, monster: &str) -> i32 {
    *session.project().get::<Monster>(monster.into()).unwrap().stats.get(&"hp".into()).unwrap()
}

fn enter(session: &mut Session, text: &str) {
    session.harness.event(Event::Text(text.into()));
    session.settle();
    session.key(Modifiers::NONE, Key::Enter);
}

#[test]
fn several_cells_change_at_once_and_in_one_undo_step() {
    let mut session = tables();
    let cell = |monster| session.widget(&format!("monsters/{monster}.stats.hp")).rect().center();
    session.drag(&[cell("bat"), cell("rat")]);
    enter(&mut session, "*1.5");
    assert_eq!(["bat", "rat", "slime"].map(|monster| health(&session, monster)), [24, 21, 18]);
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(["bat", "rat"].map(|monster| health(&session, monster)), [16, 14]);

    enter(&mut session, "-=15");
    assert!(session.shows("out of range"));
    assert_eq!(health(&session, "bat"), 16, "one refusal stops the whole edit");
}

#[test]
fn a_click_on_a_heading_sorts() {
    let mut session = tables();
    let is_above = |session: &Session| {
        session.widget("Open monsters/skeleton").rect().top() < session.widget("Open monsters/slime").rect().top()
    };
    session.click("Sort by hp");
    assert!(!is_above(&session));
    session.click("Sort by hp");
    assert!(is_above(&session));
}

#[test]
fn the_heat_map_leads_to_an_encounter_at_a_level() {
    let mut session = tables();
    session.click("Heat map");
    session.wait_until(|session| session.has("slime at level 4: 100"));
    session.click("slime at level 4: 100");
    session.wait_until(|session| session.shows("Hero (level 4)"));
}
