use undercroft_engine::check::check_files;
use undercroft_engine::geometry::{Point, Size};
use undercroft_engine::play::screens::Page;
use undercroft_engine::play::{Button, Host};
use undercroft_tests::with_files;

use super::driver::{Player, edit_game, speaker, yard};
use super::quest;

const CHINESE: &str = r#"Language(name: "中文", lines: [
    (source: "Settings", text: "设置"), (source: "Language", text: "语言"),
    (source: "You have {gold}.", text: "你有{gold}枚金币。地下墓穴里有一件古老的圣物，请你把它带回村子，我们一定会重重地感谢你。"),
])"#;

/// Runs a journey once with the buttons and once with the pointer.
fn both_ways(journey: impl Fn(&mut Player, fn(&mut Player, &[&str]))) {
    let by_keys: fn(&mut Player, &[&str]) = |player, labels| _ = player.choose(labels);
    for choose in [by_keys, |player, labels| _ = player.point_at(labels)] {
        journey(&mut Player::start(quest::project(), "game"), choose);
    }
}

fn health(player: &Player) -> i32 {
    player.state.progress.party[0].stat(&player.project, "hp".into())
}

fn hurt(player: &mut Player) {
    player.state.progress.party[0].set_stat(&player.project, "hp".into(), 1);
}

#[test]
fn the_party_buys_wears_uses_and_sells() {
    both_ways(|player, choose| {
        choose(player, &["New game"]);
        choose(player.press(Button::Confirm), &["Buy", "Club", "Tonic", "Club"]);
        assert_eq!((player.state.progress.gold, player.count("club"), player.count("tonic")), (10, 1, 1));
        let power = |player: &Player| player.state.progress.party[0].greatest(&player.project, "power".into());
        let bare = power(player);
        choose(player.press(Button::Menu).press(Button::Menu), &["Equipment", "Weapon", "Club"]);
        assert_eq!((power(player), player.count("club")), (bare + 3, 0));
        choose(player, &["Club", "Take off"]);

        choose(player.press(Button::Cancel), &["Items", "Tonic"]);
        assert_eq!(player.press(Button::Confirm).count("tonic"), 1, "a tonic is not wasted on the healthy");
        hurt(player);
        choose(player, &["Hero"]);
        assert!(health(player) > 1 && player.count("tonic") == 0);

        choose(player.press(Button::Menu).press(Button::Confirm), &["Sell", "Club"]);
        assert_eq!((player.state.progress.gold, player.count("club")), (25, 0));
    });
}

#[test]
fn an_inn_and_a_skill_heal() {
    both_ways(|player, choose| {
        choose(player, &["New game"]);
        player.state.progress.party[0].learn("heal".into());
        hurt(player);
        choose(player.press(Button::Menu), &["Skills", "Heal", "Hero"]);
        assert!(health(player) > 1);
        choose(player.press(Button::Menu).click_cell(6, 1), &["Rest", "Leave"]);
        assert!(player.state.progress.party[0].spent.is_empty() && player.state.progress.gold == 45);
    });
}

#[test]
fn settings_reach_the_host_and_the_title_can_quit() {
    both_ways(|player, choose| {
        player.project = with_files(player.project.clone(), &[("languages/zh.ron", CHINESE)]);
        choose(player, &["Settings", "Music", "Fullscreen", "Language"]);
        let settings = player.host.settings();
        assert_eq!((settings.music, settings.fullscreen, settings.language), (80, true, Some("zh".into())));
        assert!(player.rows().contains(&("语言".into(), "中文".into())));
        choose(player.press(Button::Cancel), &["Quit"]);
        assert!(player.state.has_quit());
    });
}

#[test]
fn every_page_can_be_closed_with_the_pointer() {
    let mut player = yard("", "");
    for label in ["Items", "Skills", "Equipment", "Status", "Map", "Save", "Load", "Settings", "Quit to title"] {
        let open = player.clone().press(Button::Menu).choose(&[label]).clone();
        let closes = |at| {
            let mut probe = open.clone();
            probe.click(at).state.screen().is_some_and(|screen| screen.page == Page::Party)
        };
        let mut points = (0..14).flat_map(|y| (24..48).rev().map(move |x| Point::new(10 * x, 10 * y)));
        assert!(points.any(closes), "{label}");
    }
    assert!(player.press(Button::Cancel).state.screen().is_some());
}

#[test]
fn chinese_dialogue_shows_its_values_and_wraps_without_leading_punctuation() {
    let mut player = yard(&speaker(r#"Say(text: "You have {gold}.")"#), "");
    player.project = with_files(player.project, &[("languages/zh.ron", CHINESE)]);
    player.host.settings.language = Some("zh".into());
    let said = player.talk().remove(0);
    assert!(said.starts_with("你有50枚金币"));
    let ui = player.state.ui(&player.project);
    for width in 60..300 {
        let lines = ui.letters.wrap(&said, width);
        assert_eq!(lines.concat(), said);
        assert!(lines.iter().all(|line| ui.letters.width(line) <= width && !line.starts_with(['，', '。'])));
    }
}

#[test]
fn a_translation_or_a_wording_with_an_unknown_blank_is_reported() {
    let wrong = r#"Language(name: "x", lines: [(source: "{gold} gold", text: "{glod} or")])"#;
    let mut project = with_files(quest::project(), &[("languages/fr.ron", wrong)]);
    edit_game(&mut project, |game| game.words.menu.slot = "Slot {numbr}".into());
    let problems = check_files(&project);
    assert!(["{glod}", "{numbr}"].iter().all(|name| problems.iter().any(|it| it.message.contains(name))));
}

#[test]
fn every_page_draws_at_any_resolution() {
    for (width, height, pad) in [(64, 64, true), (64, 64, false), (160, 144, true), (320, 180, true), (960, 540, false)]
    {
        let mut player =
            yard(&speaker(r#"Choice(text: "Well?", answers: [(label: "Yes", commands: [End()])])"#), "sight: 4");
        edit_game(&mut player.project, |game| (game.resolution, game.explore.pad) = (Size::new(width, height), pad));
        let menu = player.clone().press(Button::Menu).clone();
        for (label, _) in menu.rows() {
            assert_eq!(menu.clone().choose(&[&label]).picture().size(), Size::new(width, height));
        }
        player.talk();
        player.picture();
        player.press(Button::Confirm).wait(60).picture();
        player.press(Button::Confirm).picture();
        assert_eq!(player.state.scene_name(), "title");
    }
}
