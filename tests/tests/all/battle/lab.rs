use egui::{Event, Modifiers, PointerButton, vec2};
use undercroft_engine::content::{Encounter, Monster};
use undercroft_tests::{Session, template};

use super::arena::{matchup, odds_of, tuned};

fn on(template_name: &str, item: &str) -> Session {
    let mut session = Session::with(&template(template_name));
    session.open(item);
    session
}

fn drake_health(session: &Session) -> i32 {
    *session.project().get::<Monster>("classic".into()).unwrap().stats.get(&"hp".into()).unwrap()
}

#[test]
fn the_odds_move_while_health_is_dragged() {
    let mut session = on("classic", "monsters/classic");
    session.wait_until(|session| session.has("77.7%") && session.shows("Exact"));
    let pos = session.widget("stats.hp").rect().center();
    session.harness.hover_at(pos);
    session.harness.event(Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    });
    for step in 1..=2 {
        session.harness.hover_at(pos + vec2(30.0 * step as f32, 0.0));
        session.settle();
        let win = odds_of(session.project(), &matchup("monsters/classic")).win();
        assert!(win < 0.75);
        let headline = undercroft_editor::widgets::percent(win);
        session.wait_until(|session| session.has(&headline) && session.shows("since saved"));
    }
}

#[test]
fn asking_for_an_even_fight_gives_the_nearest_health() {
    let mut session = on("classic", "monsters/classic");
    session.wait_until(|session| session.has("77.7%"));
    session.click("Ask");
    session.click("Find the value");
    session.wait_until(|session| session.shows("Apply "));
    let miss = |hp: i32| {
        let project = tuned(template("classic"), &[("monsters/classic.stats.hp", &hp.to_string())]);
        (odds_of(&project, &matchup("monsters/classic")).win() - 0.5).abs()
    };
    let nearest = (155..175).find(|hp| session.has(&format!("Apply {hp}"))).unwrap();
    assert!(miss(nearest) < miss(nearest - 1).min(miss(nearest + 1)));
    session.click(&format!("Apply {nearest}"));
    assert_eq!(drake_health(&session), nearest);
}

#[test]
fn a_row_that_cannot_fire_is_flagged() {
    let mut session = Session::with(&tuned(template("classic"), &[("monsters/classic.ai.0.when", "\"foe.hp > 50\"")]));
    session.open("monsters/classic");
    session.wait_until(|session| session.shows("Exact"));
    session.click("AI use");
    assert!(session.shows("This row can never fire in this fight") && session.shows("20% Mend"));
}

#[test]
fn a_pinned_goal_becomes_a_problem_when_it_is_broken() {
    let mut session = on("classic", "encounters/classic");
    session.wait_until(|session| session.has("Pin as a goal"));
    session.click("Pin as a goal");
    assert_eq!(session.project().get::<Encounter>("classic".into()).unwrap().goals.len(), 1);
    session.open("monsters/classic");
    session.fill("stats.hp", "200");
    assert!(session.problems().iter().any(|problem| problem.message.contains("the party wins 30.8%")));
}

#[test]
fn an_outcome_can_be_watched() {
    let mut session = on("classic", "monsters/classic");
    session.wait_until(|session| session.has("Monsters flee"));
    session.click("Monsters flee");
    session.wait_until(|session| session.has("The fight"));
    session.click("Close");
    assert!(!session.has("The fight"));
}

#[test]
fn the_party_can_be_made_to_use_the_skill_being_edited() {
    let mut session = on("blank", "skills/heal");
    session.wait_until(|session| session.has("Let the party use it"));
    session.click("Let the party use it");
    session.wait_until(|session| session.shows("Hero (level 2), playing carefully") && !session.shows("takes no part"));
}

#[test]
fn autoplay_plots_its_runs_and_replays_one() {
    let mut session = Session::with(&template("classic"));
    for name in ["View", "Autoplay", "Start from", "encounters/classic"] {
        session.click(name);
    }
    session.fill("Runs", "3");
    session.click("Run the bot");
    session.wait_until(|session| session.has("of 3 runs"));
    assert!(session.has("0 stuck") && session.shows("LEVEL ON ARRIVING"));
    session.click("Watch the replay of seed 2");
    assert!(session.workspace().playtest().player().is_some());
}

#[test]
fn rounds_are_plotted_only_if_they_vary() {
    let mut session = on("classic", "monsters/classic");
    session.wait_until(|session| session.has("Endings by round"));
    session.fill("stats.hp", "1");
    session.wait_until(|session| session.has("1.0") && !session.has("Endings by round"));
}
