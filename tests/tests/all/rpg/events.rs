use undercroft_engine::check::check_files;
use undercroft_engine::content::{Map, Monster};
use undercroft_engine::geometry::{Cell, Point};
use undercroft_engine::play::{Button, Input};
use undercroft_engine::value::Color;
use undercroft_tests::with_files;

use super::bot::play_until;
use super::driver::{Player, speaker, yard};

fn ann(commands: &str) -> Player {
    yard(&speaker(commands), "")
}

#[test]
fn loops_conditions_and_calls_count_up_a_variable_that_dialogue_shows() {
    let mut player = ann(
        r#"Loop(commands: [Call(event: "more"), If(when: "var.n >= 6", then: [Break], otherwise: [Say(text: "{var.n}")])]),
        Loop(when: "var.n < 9", commands: [Set(variable: "n", to: "var.n + 1")]), Say(text: "{{{var.n}, {gold}")"#,
    );
    let more = r#"Event(commands: [Set(variable: "n", to: "var.n + 2")])"#;
    player.project = with_files(player.project, &[("events/more.ron", more)]);
    assert_eq!(player.talk(), ["2", "4", "{9, 50"]);
}

#[test]
fn a_choice_takes_its_branch_and_turns_the_page() {
    let mut player = Player::start(super::quest::project(), "maps/town");
    assert_eq!(player.click_cell(10, 2).listen(), ["Will you help?"]);
    assert_eq!(player.talk(), ["A pity."]);
    player.talk();
    player.press(Button::Down).talk();
    assert_eq!((player.count("key"), player.state.progress.party.len()), (1, 2));
    assert_eq!(player.talk(), ["Good luck."]);
}

#[test]
fn things_and_heroes_come_and_go() {
    let mut player = ann(
        r#"Give(gold: "5", items: ["tonic", "tonic"]), Take(gold: "999", items: ["tonic", "club"]), Leave(hero: "hero"),
        Join(hero: "friend"), Join(hero: "friend"), Teach(hero: "friend", skill: "frost"), Leave(hero: "friend"), Join(hero: "friend"), Heal"#,
    );
    player.state.progress.party[0].set_stat(&player.project, "hp".into(), 1);
    player.talk();
    let progress = &player.state.progress;
    assert_eq!((progress.gold, player.count("tonic"), progress.party.len()), (0, 1, 2));
    assert!(progress.party[0].spent.is_empty() && progress.party[1].taught == ["frost".into()]);
}

#[test]
fn an_event_moves_people_changes_tiles_and_goes_on_after_a_teleport() {
    let commands = r#"Move(actor: "ann", to: (9, 9)), Move(to: (2, 2)), ChangeTile(at: (1, 2), layer: "Ground", tile: "town:~water"),
        Shake(), Sound(sound: "assets/door.wav"), Music(music: "assets/music-title.ogg"), Say(text: "here"), Fade(),
        Teleport(to: Map(map: "town", marker: "start")), Wait(), Vanish, Teleport(to: Map(map: "yard", marker: "start"))"#;
    let mut player = yard(&speaker(commands), r#"layers: [(name: "Ground")]"#);
    player.press(Button::Confirm).wait(400);
    assert_eq!((player.cell_of("ann"), player.at()), (Cell::new(9, 9), (2, 2)));
    assert_eq!(player.state.music(&player.project), Some("assets/music-title.ogg".into()));
    assert_eq!(player.host.heard, Some("assets/door.wav".into()));
    player.listen();
    assert_eq!(player.wait(20).picture().get(Point::new(240, 135)), Color::BLACK);
    assert!(player.world().is_used("ann".into()) && player.state.music(&player.project).is_none());
    assert_eq!(player.click_cell(2, 2).press(Button::Left).at(), (2, 2));
}

#[test]
fn events_start_on_entering_on_a_condition_and_underfoot() {
    let objects = r#"
        (name: "a", at: (0, 0), role: Actor(pages: [(when: "flag.a", trigger: Condition, commands: [Say(text: "condition")])])),
        (name: "b", at: (0, 0), role: Actor(pages: [(trigger: Enter, commands: [Say(text: "enter")])])),
        (name: "c", at: (5, 6), role: Actor(pages: [(trigger: Touch, commands: [Say(text: "touch"), SetFlag(flag: "a")])]))"#;
    let mut player = yard(objects, "");
    assert_eq!(player.listen(), ["enter"]);
    assert_eq!(player.press(Button::Down).listen(), ["touch", "condition"]);
    assert_eq!(player.press(Button::Up).press(Button::Down).listen(), ["touch"]);
}

#[test]
fn a_battle_has_a_branch_for_each_outcome_and_a_loss_without_one_ends_the_game() {
    let fight = |lost: &str, power| {
        let mut player = ann(&format!(r#"Battle(encounter: "dummy", won: [SetFlag(flag: "a")], lost: [{lost}])"#));
        player.project.edit("dummy".into(), |dummy: &mut Monster| {
            (*dummy.stats.entry("power".into()), *dummy.stats.entry("hp".into())) = (power, power);
        });
        assert_eq!(player.press(Button::Confirm).state.scene_name(), "battle");
        play_until(&mut player, |player| player.state.fight().is_none());
        player.wait(2).clone()
    };
    assert!(fight("", 1).has_flag("a"));
    let spared = fight(r#"SetFlag(flag: "b")"#, 9999);
    assert!(spared.has_flag("b") && !spared.state.progress.party[0].fallen);
    let mut beaten = fight("", 9999);
    assert_eq!(beaten.state.scene_name(), "game-over");
    assert_eq!(beaten.wait(60).choose(&["Back to the title"]).state.scene_name(), "title");
}

#[test]
fn an_event_that_loops_for_ever_stops_with_an_error_naming_it() {
    let loops = [
        "Loop()",
        r#"Loop(commands: [Say(text: "again")])"#,
        r#"Loop(when: "var.n >= 0", commands: [Set(variable: "n", to: "var.n + 1")])"#,
        r#"Loop(when: "gold > 0", commands: [Wait(ticks: 5)])"#,
    ];
    for commands in loops {
        let mut player = ann(commands);
        player.talk();
        assert!(player.fault().starts_with("maps/yard: the event of `ann` loops for ever"), "{commands}");
    }
    let mut player = ann(r#"Call(event: "echo")"#);
    player.project = with_files(player.project, &[("events/echo.ron", r#"Event(commands: [Call(event: "echo")])"#)]);
    player.talk();
    assert!(player.fault().starts_with("events/echo: the event `echo`, called by `ann`, loops for ever"));
    assert!(check_files(&player.project).iter().any(|it| it.is_error() && it.message.contains("calls itself")));

    let seesaw = r#"(name: "seesaw", at: (0, 0), role: Actor(pages: [
        (when: "flag.a", trigger: Condition, commands: [SetFlag(flag: "a", on: false), Wait(ticks: 1)]),
        (trigger: Condition, commands: [SetFlag(flag: "a"), Wait(ticks: 1)])]))"#;
    assert!(yard(seesaw, "").wait(300).fault().contains("`seesaw` loops for ever"));
}

#[test]
fn a_loop_may_hold_the_player_for_minutes() {
    let slow = r#"Loop(when: "var.n < 7", commands: [Set(variable: "n", to: "var.n + 1"), Wait(ticks: 3600)])"#;
    let mut player = ann(slow);
    assert_eq!(player.wait(7 * 3600 + 100).fault(), "");
    assert!(!player.world().is_busy());
}

#[test]
fn a_long_loop_that_ends_is_no_error() {
    let mut player =
        ann(r#"Loop(when: "var.n < 99000", commands: [Set(variable: "n", to: "var.n + 1")]), Say(text: "{var.n}")"#);
    assert_eq!(player.talk(), ["99000"]);
}

#[test]
fn a_formula_that_fails_names_its_event() {
    let mut player = ann(r#"Set(variable: "n", to: "1 / var.n")"#);
    player.talk();
    assert!(
        player.fault().starts_with("maps/yard: the event of `ann` can't work out `1 / var.n`"),
        "{}",
        player.fault()
    );
}

#[test]
fn a_running_event_ends_as_it_began_when_it_is_edited() {
    let mut player = ann(r#"Say(text: "one"), Say(text: "two")"#);
    player.press(Button::Confirm);
    let rewritten = ann(r#"Say(text: "new")"#).project.get::<Map>("yard".into()).unwrap().clone();
    player.project.put("yard".into(), rewritten);
    assert_eq!(player.listen(), ["one", "two"]);
    assert_eq!(player.talk(), ["new"]);
}

#[test]
fn a_trigger_underfoot_is_not_skipped_when_another_event_starts_during_the_step() {
    let objects = r#"
        (name: "a", at: (0, 0), role: Actor(pages: [(when: "flag.a", trigger: Condition, commands: [Wait(), Say(text: "first")])])),
        (name: "b", at: (5, 6), role: Actor(pages: [(trigger: Touch, commands: [Say(text: "second")])]))"#;
    let mut player = yard(objects, "");
    player.hold(Input::of(&[Button::Down]), 2).state.progress.set_flag("a".into(), true);
    assert_eq!(player.wait(1).listen(), ["first", "second"]);
}
