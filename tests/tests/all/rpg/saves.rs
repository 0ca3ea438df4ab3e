use std::sync::Arc;

use proptest::prelude::*;
use undercroft_engine::bot::Bot;
use undercroft_engine::content::{Generator, Hero, Key, Map};
use undercroft_engine::dice::Random;
use undercroft_engine::geometry::{Point, Size};
use undercroft_engine::play::{AUTOSAVE, Button, Input, Replay, Start, State};
use undercroft_engine::walk::Part;
use undercroft_tests::template;

use super::bot::play_until;
use super::driver::{Player, speaker, yard};
use super::quest;

/// A player who presses and clicks at random, holding each input for a while.
fn mashing(seed: u64) -> impl Iterator<Item = Input> {
    let mut dice = Random::new(seed);
    let burst = move || {
        let input = match dice.below(16) {
            0..=2 => Input::default(),
            3 | 4 => Input::click(Point::new(dice.below(480) as i32, dice.below(270) as i32)),
            5 => Input::of(&[Button::Confirm]),
            _ => Input::of(&[Button::KEYED[dice.below(11) as usize]]),
        };
        std::iter::repeat_n(input, 1 + dice.below(12) as usize)
    };
    std::iter::repeat_with(burst).flatten()
}

const SCENES: [&str; 5] = ["game", "generators/classic", "encounters/classic", "duels/classic", "sieges/classic"];

#[test]
fn the_same_seed_and_inputs_give_the_same_game_and_so_does_rewinding_in_every_scene() {
    let project = template("classic");
    proptest!(ProptestConfig::with_cases(3), |(seed: u64, rewind in 0..900_usize)| {
        for item in SCENES {
            let mut player = Player::start(project.clone(), item);
            let start = Start::Item(item.parse().unwrap());
            player.state = State::new(&project, seed, start);
            let mut replay = Replay::new(&project, seed, start, &player.host);
            let mut earlier = player.clone();
            for (tick, input) in mashing(seed).take(900).enumerate() {
                if tick == rewind {
                    earlier = player.clone();
                }
                player.tick(input);
                replay.push([input, Input::default()]);
            }
            prop_assert_eq!(player.fault(), "");
            replay.inputs().skip(rewind).for_each(|[input, _]| earlier.tick(input));
            prop_assert_eq!(earlier.state.checksum(), player.state.checksum());
            let again = Replay::read(&replay.write()).unwrap().play(&project);
            prop_assert_eq!(again.checksum(), player.state.checksum());
        }
    });
}

/// Plays two games alike, but saves and loads one of them every `interval` ticks.
fn assert_saving_changes_nothing(mut unsaved: Player, interval: u64, mut input: impl FnMut(&Player) -> Option<Input>) {
    let mut saved = unsaved.clone();
    while let Some(input) = input(&unsaved) {
        if unsaved.state.ticks().is_multiple_of(interval) {
            assert_eq!(saved.state.checksum(), unsaved.state.checksum(), "at tick {}", unsaved.state.ticks());
            saved.state = State::load(&saved.project, &saved.state.save()).unwrap();
            assert_eq!(saved.state.checksum(), unsaved.state.checksum(), "loaded at tick {}", unsaved.state.ticks());
        }
        unsaved.tick(input);
        saved.tick(input);
    }
    assert_eq!(saved.picture(), unsaved.picture());
}

#[test]
fn a_game_saved_at_any_tick_goes_on_exactly_like_the_unsaved_one() {
    let mut bot = Bot::default();
    let whole_game = |it: &Player| it.state.verdict().is_none().then(|| bot.play(&it.project, &it.state).unwrap());
    assert_saving_changes_nothing(Player::start(quest::project(), "game"), 211, whole_game);

    let commands = r#"Loop(when: "var.n < 2", commands: [Say(text: "{roll(1, 99)}"), Set(variable: "n", to: "var.n + 1"), Shake(ticks: 5)]),
        Move(actor: "ann", to: (5, 8)), Fade(ticks: 5), ChangeTile(at: (5, 5), tile: "town:~water"), Battle(encounter: "dummy")"#;
    let mut bot = Bot::default();
    let event = |it: &Player| (it.state.ticks() < 500).then(|| bot.play(&it.project, &it.state).unwrap());
    assert_saving_changes_nothing(yard(&speaker(commands), r#"layers: [(name: "Ground")]"#), 1, event);

    let classic = template("classic");
    for item in SCENES {
        let mut inputs = mashing(3).take(1200);
        assert_saving_changes_nothing(Player::start(classic.clone(), item), 37, |_| inputs.next());
    }
}

#[test]
fn town_shop_dungeon_battle_save_load() {
    let mut player = Player::start(quest::project(), "game");
    player.choose(&["New game"]).press(Button::Confirm).choose(&["Buy", "Club"]).press(Button::Menu);
    player.click_cell(14, 10);
    assert_eq!(player.state.progress.floor, 1);
    assert!(player.host.slots.get(&AUTOSAVE).is_some());
    play_until(&mut player, |it| it.state.scene_name() == "battle");
    play_until(&mut player, |it| it.state.scene_name() == "explore");
    assert!(player.state.progress.party[0].experience > 0);

    player.wait(30).press(Button::Menu).choose(&["Save", "Slot 3"]);
    let mut later = Player { host: player.host.clone(), ..Player::start(quest::project(), "game") };
    later.choose(&["Continue", "Slot 3"]);
    assert_eq!((&later.state.progress, later.world().area()), (&player.state.progress, player.world().area()));
    assert_eq!(later.at(), player.at());
}

/// The quest on its second floor, with the elder's key, and the text of that game.
fn deep_game() -> (Player, String) {
    let mut player = Player::start(quest::project(), "maps/town");
    player.click_cell(10, 2).listen();
    player.press(Button::Down).talk();
    play_until(&mut player, |it| it.state.progress.floor == 2);
    let text = player.state.save();
    (player, text)
}

#[test]
fn a_save_follows_renames_and_keeps_its_floors_when_the_content_changes() {
    let (before, text) = deep_game();
    let mut project = before.project.clone();
    let renames = [
        ("items/key", "old-key"),
        ("items/old-key", "brass-key"),
        ("heroes/hero", "knight"),
        ("dungeons/crypt", "tomb"),
        ("tilesets/dungeon", "stone"),
        ("maps/town", "village"),
    ];
    renames.into_iter().for_each(|(old, new)| _ = project.rename(old.parse().unwrap(), new).unwrap());
    project.rename_part(Part::Object, "village".into(), "elder".into(), "mayor").unwrap();
    project.rename_part(Part::Flag, Key::game().id, "asked".into(), "sworn").unwrap();
    project.edit("rooms".into(), |rooms: &mut Generator| *rooms = rooms.sized(Size::new(60, 60)));
    project.edit("knight".into(), |hero: &mut Hero| *hero.stats.entry("hp".into()) = 500);
    project.edit("village".into(), |map: &mut Map| Arc::make_mut(&mut map.objects).swap(2, 5));

    let mut player = Player { state: State::load(&project, &text).unwrap(), project, ..before.clone() };
    assert_eq!((player.count("brass-key"), player.has_flag("sworn")), (before.count("key"), true));
    assert!(player.state.progress.party[0].greatest(&player.project, "hp".into()) >= 500);
    assert_eq!((player.world().map().size, player.at()), (before.world().map().size, before.at()));
    assert!(player.state.save().contains("\"mayor\""));
    play_until(&mut player, |it| it.state.scene_name() == "ending");
}

#[test]
fn a_save_follows_a_part_whose_owner_another_branch_renamed() {
    let (before, text) = deep_game();
    let (mut ours, mut theirs) = (before.project.clone(), before.project.clone());
    ours.rename("maps/town".parse().unwrap(), "village").unwrap();
    theirs.rename_part(Part::Object, "town".into(), "elder".into(), "mayor").unwrap();
    let mut lines = [&ours, &theirs].map(|branch| branch.game().former_ids[0].clone());
    let saves = [State::load(&ours, &text).unwrap().save(), text];
    let mut both = ours.clone();
    both.rename_part(Part::Object, "village".into(), "elder".into(), "mayor").unwrap();
    for _ in 0..2 {
        lines.reverse();
        both.edit("game".into(), |game: &mut undercroft_engine::content::Game| game.former_ids = lines.to_vec());
        assert!(saves.iter().all(|save| State::load(&both, save).unwrap().save().contains("\"mayor\"")));
    }
}

#[test]
fn a_save_loads_whatever_is_removed() {
    let (before, text) = deep_game();
    let removable =
        ["items/key", "heroes/friend", "encounters/dummy", "tilesets/dungeon", "dungeons/crypt", "maps/town"];
    for key in removable.map(|key| key.parse::<Key>().unwrap()) {
        let mut player = before.clone();
        player.project.remove(key);
        player.state = State::load(&player.project, &text).unwrap();
        mashing(5).take(200).for_each(|input| player.tick(input));
        player.picture();
        assert_eq!(player.fault(), "", "{key}");
    }
}

#[test]
fn a_damaged_slot_is_named_and_the_others_load() {
    let text = yard("", "").state.save();
    let mut player = Player::start(yard("", "").project, "game");
    let newer = text.replacen("format: 1", "format: 9, novelty: 1", 1);
    assert!(State::load(&player.project, &newer).unwrap_err().contains("format 9"));
    player.host.slots.0 = vec![(1, text[..text.len() / 2].into()), (2, text), (3, newer), (4, "()".into())];
    player.choose(&["Continue", "Slot 1"]);
    let details: Vec<_> = player.rows().into_iter().map(|(_, detail)| detail).collect();
    assert_eq!(details, ["Empty", "Damaged", "0:00:00", "Too new", "Damaged", "Empty"]);
    assert_eq!(player.choose(&["Slot 2"]).state.scene_name(), "explore");
    player.press(Button::Menu).choose(&["Save", "Slot 1"]).press(Button::Confirm);
    assert!(State::load(&player.project, player.host.slots.get(&1).unwrap()).is_err(), "replacing starts on No");
}

#[test]
fn a_save_with_any_number_changed_is_refused_or_plays_without_a_panic() {
    let mut player = yard(&speaker(r#"Move(actor: "ann", to: (9, 9)), Say(text: "there")"#), "sight: 3");
    player.press(Button::Left).press(Button::Right).press(Button::Map);
    let in_menu = player.state.save();
    let in_event = player.press(Button::Cancel).click_cell(5, 6).wait(5).state.save();
    for text in [in_menu, in_event] {
        let is_digit = |at: usize| text.as_bytes()[at].is_ascii_digit();
        for start in (1..text.len()).filter(|&at| is_digit(at) && !is_digit(at - 1)) {
            let end = (start..).find(|&at| !is_digit(at)).unwrap();
            for number in ["2147483647", "-2147483648", "4294967295"] {
                let changed = format!("{}{number}{}", &text[..start], &text[end..]);
                let Ok(state) = State::load(&player.project, &changed) else { continue };
                let mut player = Player { state, ..player.clone() };
                player.wait(1).picture();
                mashing(1).take(40).for_each(|input| player.tick(input));
            }
        }
    }
}

#[test]
fn a_replay_knows_its_content_and_refuses_a_newer_format() {
    let mut player = yard("", "");
    let replay = Replay::new(&player.project, u64::MAX, Start::Title, &player.host);
    assert!(Replay::read(&replay.write()).unwrap().is_for(&player.project));
    player.project.edit("hero".into(), |hero: &mut Hero| hero.max_level += 1);
    assert!(!replay.is_for(&player.project));
    assert!(Replay::read(&replay.write().replace("format: 1", "format: 2")).unwrap_err().contains("format 2"));
}
