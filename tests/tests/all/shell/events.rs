//! The event editor.

use undercroft_engine::text::write_value;
use undercroft_tests::{Session, template, with_files};

fn editing(commands: &str) -> Session {
    let mut session =
        Session::with(&with_files(template("blank"), &[("events/quest.ron", &format!("Event(commands: {commands})"))]));
    session.open("events/quest");
    session
}

/// The event's commands on one line.
fn script(session: &Session) -> String {
    let commands = session.project().field(&"events/quest.commands".parse().unwrap()).unwrap();
    write_value(commands)
        .lines()
        .map(str::trim)
        .collect::<String>()
        .replace(",]", "]")
        .replace(",)", ")")
        .replace(", ", ",")
}

#[test]
fn commands_are_added_from_the_menu_and_flags_are_made_on_the_spot() {
    let mut session = editing("[]");
    session.click("Add to commands");
    session.click("Choice");
    session.fill("commands.0.text", "Help me?");
    session.click("Add to commands.0.answers");
    session.fill("commands.0.answers.2.label", "Later");
    session.click("Add to commands.0.answers.0.commands");
    session.click("Set flag");
    session.click("New flag");
    session.harness.event(egui::Event::Text("promised".into()));
    session.key(egui::Modifiers::NONE, egui::Key::Enter);
    assert_eq!(
        script(&session),
        r#"[Choice(text: "Help me?",answers: [(label: "Yes",commands: [SetFlag(flag: "promised")]),(label: "No"),(label: "Later")])]"#
    );
    assert_eq!(session.problems(), []);
}

#[test]
fn a_command_is_dragged_into_a_branch_but_never_into_itself() {
    let mut session = editing("[Heal, If(when: \"gold > 1\", then: [Wait(ticks: 5)])]");
    let drag = |session: &mut Session, from: &str, to: &str| {
        let (from, to) = (session.widget(from).rect().center(), session.widget(to).rect().center());
        session.drag(&[from, from + egui::vec2(0.0, 9.0), to + egui::vec2(1.0, 3.0), to + egui::vec2(0.0, 3.0)]);
    };
    drag(&mut session, "Move commands.0", "commands.1.then.0 row");
    assert_eq!(script(&session), "[If(when: \"gold > 1\",then: [Wait(ticks: 5),Heal])]");
    drag(&mut session, "Move commands.0", "Add to commands.0.otherwise");
    drag(&mut session, "Move commands.0.then.0", "Add to commands");
    assert_eq!(script(&session), "[If(when: \"gold > 1\",then: [Heal]),Wait(ticks: 5)]");
}

#[test]
fn a_command_is_copied_and_pasted() {
    let mut session = editing("[Wait(ticks: 5), Loop(commands: [Break])]");
    session.click("Move commands.0");
    session.click("Copy");
    session.click("Add to commands.1.commands");
    session.click("Paste");
    assert_eq!(script(&session), "[Wait(ticks: 5),Loop(commands: [Break,Wait(ticks: 5)])]");
}

#[test]
fn a_search_picks_the_item_that_starts_with_it() {
    let mut session = editing("[Give(items: [\"potion\"])]");
    session.click("commands.0 row");
    session.click("commands.0.items.0");
    session.harness.event(egui::Event::Text("key".into()));
    session.key(egui::Modifiers::NONE, egui::Key::Enter);
    assert_eq!(script(&session), "[Give(items: [\"key\"])]");
}

#[test]
fn a_new_page_goes_in_front_and_keeps_the_look() {
    let person = "Prefab(role: Actor(pages: [(sprite: \"villager_walk\", commands: [Heal])]))";
    let mut session = Session::with(&with_files(template("blank"), &[("prefabs/nurse.ron", person)]));
    session.open("prefabs/nurse");
    session.click("Add to role.pages");
    let page = |path: &str| write_value(session.project().field(&path.parse().unwrap()).unwrap());
    assert_eq!(page("prefabs/nurse.role.pages.0"), "(sprite: \"villager_walk\")");
    assert!(page("prefabs/nurse.role.pages.1").contains("Heal"));
}

#[test]
fn a_menu_stays_open_while_a_problem_above_it_comes_and_goes() {
    let mut session = editing("[Choice(text: \"Well?\", answers: [(label: \"Yes\")])]");
    session.problems();
    session.click("Add to commands.0.answers.0.commands");
    for (label, problems) in [("\"\"", 1), ("\"Yes\"", 0)] {
        let field = "events/quest.commands.0.answers.0.label".parse().unwrap();
        session.workspace_mut().document_mut().project.set(&field, label).unwrap();
        assert_eq!((session.problems().len(), session.has("Set flag")), (problems, true));
    }
}
