use egui::{Key, Modifiers, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use undercroft_editor::language::{State, rows};
use undercroft_engine::content::{Kind, Language, Monster};
use undercroft_engine::dice::Random;
use undercroft_engine::project::Project;
use undercroft_tests::{Session, TEMPLATES, mutate_project, repeats, template};

/// Opens some items of every kind with their sections unfolded, and checks that the project is still the same value.
fn look_at_everything(project: &Project) {
    let mut session = Session::with(project);
    let before = session.project().clone();
    for key in Kind::ALL.iter().flat_map(|&kind| project.keys(kind).take(repeats(1) as usize)) {
        println!("{key}");
        session.open(&key.to_string());
        let is_section = |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            node.label().is_some_and(|label| label.ends_with(" section"))
        };
        session
            .harness
            .query_all_by(is_section)
            .filter(|_| key.kind == Kind::Game)
            .for_each(|section| section.click_accesskit());
        session.settle();
        assert!(session.project().ptr_eq(&before), "showing {key} changed the project");
        session.key(Modifiers::COMMAND, Key::W);
    }
    assert_eq!(session.workspace().document().history().count(), 1);
}

#[test]
fn showing_every_form_changes_nothing() {
    TEMPLATES.map(template).iter().for_each(look_at_everything);
}

#[test]
fn showing_values_that_are_out_of_range_changes_nothing() {
    for seed in 0..repeats(2) {
        let (mut project, mut dice) = (template("classic"), Random::new(seed));
        (0..300).for_each(|_| mutate_project(&mut project, &mut dice, true));
        look_at_everything(&project);
    }
}

#[test]
fn dragging_a_bar_sets_the_nearest_weight_in_one_undo_step() {
    let mut session = Session::with(&template("classic"));
    session.open("monsters/classic");
    let name = "Chance of ai.0.choose.1.weight";
    session.click(name);
    assert_eq!(session.widget(name).accesskit_node().numeric_value(), Some(0.2));
    let bar = session.widget(name).rect();
    session.drag(&[0.2, 0.35, 0.5, 0.6].map(|share| pos2(bar.left() + bar.width() * share, bar.center().y)));
    assert_eq!(session.project().get::<Monster>("classic".into()).unwrap().ai[0].choose[1].weight, 6);
    assert_eq!(session.widget(name).accesskit_node().numeric_value(), Some(0.6));
    assert_eq!(session.workspace().document().history().name(1), "Weight of monsters/classic");
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(session.workspace().document().unsaved().count(), 0);
}

#[test]
fn a_mistake_in_a_formula_shows_beside_it_as_it_is_typed() {
    let mut session = Session::with(&template("classic"));
    session.open("monsters/classic");
    session.fill("ai.0.when", "user.hpp > 20");
    assert_eq!(session.problems().len(), 1);
    session.settle();
    assert!(session.shows("no stat `hpp`; did you mean `hp`?"));
}

#[test]
fn renaming_a_stat_in_its_field_follows_it_into_formulas() {
    let mut session = Session::with(&template("classic"));
    session.open("game");
    session.click("stats section");
    session.fill("stats.2.id", "might");
    assert!(session.project().entry("skills/claw".parse().unwrap()).unwrap().text().contains("user.might"));
    assert_eq!(session.problems(), []);
}

#[test]
fn a_translation_is_flagged_when_its_text_changes() {
    let mut project = template("blank");
    project.put("zh".into(), Language::default());
    let mut session = Session::with(&project);
    let state = |session: &Session| rows(session.project(), "zh".into())[0].state;
    session.open("languages/zh");
    assert_eq!(state(&session), State::Missing);
    session.widget("Translation of My Game").focus();
    session.settle();
    session.harness.event(egui::Event::Ime(egui::ImeEvent::Commit("我的游戏".into())));
    session.settle();
    assert_eq!(session.project().get::<Language>("zh".into()).unwrap().translate("My Game"), Some("我的游戏"));

    session.open("game");
    session.fill("title", "Our Game");
    session.open("languages/zh");
    assert!(state(&session) == State::Outdated && session.has("Outdated 1"));
    session.click("The translation still holds");
    assert_eq!(session.project().get::<Language>("zh".into()).unwrap().translate("Our Game"), Some("我的游戏"));
}

#[test]
fn giving_an_empty_field_a_value_opens_its_picker() {
    let mut session = Session::with(&template("blank"));
    session.open("items/key");
    session.click("Set skill");
    session.click("Choose fire");
    assert_eq!(session.project().field(&"items/key.skill".parse().unwrap()).unwrap().child(0).unwrap().text(), "fire");
}
