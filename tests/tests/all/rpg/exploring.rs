use undercroft_engine::content::{Camera, Map, Role};
use undercroft_engine::explore::Ground;
use undercroft_engine::geometry::{Cell, Direction, MapPoint, Point, Size};
use undercroft_engine::path;
use undercroft_engine::play::{Button, Input, controls, hud};
use undercroft_tests::template;

use super::driver::{Player, edit_game, yard};

const CHEST: &str = r#"(name: "box", at: (5, 6), role: Chest(sprite: "chest-1", gold: 9, items: ["tonic"]))"#;

#[test]
fn the_map_scrolls_evenly_under_a_hero_who_stays_in_the_middle() {
    for step_ticks in [1, 3, 8, 16] {
        let mut player = yard("", "");
        edit_game(&mut player.project, |game| {
            (game.explore.step_ticks, game.explore.camera) = (step_ticks, Camera::Centred)
        });
        let mut cameras = Vec::new();
        for _ in 0..=4 * step_ticks {
            player.tick(Input::of(&[Button::Right]));
            let (world, ui) = (player.world(), player.state.ui(&player.project));
            let middle = world.hero().foot(world.map().tile_size) - MapPoint::new(0, 8);
            assert_eq!(middle.on_screen(world.camera(&ui)), Point::new(240, 135));
            cameras.push(world.camera(&ui).x);
        }
        let pace = 16 / step_ticks as i32;
        assert!(cameras.windows(2).all(|pair| (pace..=pace + 1).contains(&(pair[1] - pair[0]))), "{cameras:?}");
        assert_eq!(cameras.last().unwrap() - cameras[0], 64);
    }
}

#[test]
fn a_tap_during_a_step_still_counts() {
    let mut player = yard("", "");
    player.hold(Input::of(&[Button::Right]), 1).wait(2).press(Button::Up).settle();
    assert_eq!(player.at(), (6, 4));
}

#[test]
fn a_chest_is_solid_and_opens_once_by_pressing_or_confirming() {
    for button in [Button::Down, Button::Confirm] {
        let mut player = yard(CHEST, "");
        player.press(button).press(Button::Down).press(Button::Confirm);
        assert_eq!((player.at(), player.state.progress.gold, player.count("tonic")), ((5, 5), 59, 1));
    }
}

#[test]
fn a_door_stays_shut_until_its_key_is_picked_up() {
    let objects = r#"(name: "door", at: (5, 6), role: Door(sprite: "door", key: "key")),
        (name: "key", at: (5, 4), role: Key(sprite: "key", item: "key"))"#;
    let mut player = yard(objects, "");
    assert_eq!(player.press(Button::Down).press(Button::Down).at(), (5, 5));
    assert_eq!(player.press(Button::Up).count("key"), 1);
    player.press(Button::Down).press(Button::Down).press(Button::Down);
    assert_eq!((player.at(), player.count("key")), ((5, 6), 0));
}

/// Walks to an object of the classic maze, which has no fog, and uses it.
fn visit(player: &mut Player, at: Cell) {
    player.click_cell(at.x, at.y).wait(20);
}

#[test]
fn the_classic_floors_are_as_they_were_left() {
    let mut project = template("classic");
    edit_game(&mut project, |game| (game.explore.pad, game.explore.buttons) = (false, Vec::new()));
    let mut player = Player::start(project, "game");
    player.choose(&["The maze"]);
    let first: Map = player.world().map().clone();
    let chest = first.objects.iter().find(|object| matches!(object.role, Role::Chest(_))).unwrap();
    visit(&mut player, chest.at);
    let gold = player.state.progress.gold;
    assert!(gold >= 20);

    let exit = first.object("exit".into()).unwrap().at;
    visit(&mut player, exit);
    assert_eq!(player.state.progress.floor, 2);
    assert_ne!(*player.world().map(), first);
    let entrance = player.world().map().object("entrance".into()).unwrap().at;
    assert_eq!(entrance.distance(player.world().hero().at), 1);

    // A direction that is still held must not take the party straight back down.
    let way = Direction::towards(player.world().hero().at, entrance);
    player.hold(Input::of(&[way.into()]), 40);
    assert_eq!((player.state.progress.floor, player.world().map()), (1, &first));
    visit(player.settle(), chest.at);
    assert_eq!(player.state.progress.gold, gold);
}

#[test]
fn the_pad_and_the_buttons_on_the_screen_do_what_the_keys_do() {
    let mut by_keys = Player::start(template("classic"), "generators/classic");
    let mut by_pad = by_keys.clone();
    let ui = by_keys.state.ui(&by_pad.project);
    let keys: Vec<_> = controls::keys(&ui).collect();
    let buttons: Vec<_> = hud::buttons(&ui).map(|(entry, area)| (entry.label.to_string(), area)).collect();
    let opened = by_pad.clone();
    use Button::*;
    for button in [Left, Up, Right, Right, Down, Cancel, Down, Down, Down, Confirm, Cancel, Cancel, Left] {
        by_keys.press(button);
        by_pad.click(keys.iter().find(|(known, _)| *known == button).unwrap().1.corner() + Point::new(5, 5));
        assert_eq!(by_keys.state.checksum(), by_pad.state.checksum(), "{button:?}");
    }
    assert_eq!(
        buttons.iter().map(|(label, _)| &**label).collect::<Vec<_>>(),
        ["Quit to title", "Save", "Shop", "Items"]
    );
    let click = |index: usize| opened.clone().click(buttons[index].1.corner() + Point::new(5, 5)).clone();
    assert_eq!(click(0).point_at(&["Yes"]).state.scene_name(), "title");
    assert_eq!(click(1).point_at(&["Slot 2"]).host.slots.iter().count(), 1);
    assert_eq!(click(2).rows()[0].0, "Buy");
    assert!(click(3).rows().is_empty());
}

#[test]
fn a_click_walks_round_walls_but_not_into_the_fog() {
    let mut player = yard(CHEST, "sight: 3");
    assert_eq!(player.click_cell(5, 11).at(), (5, 5));
    assert_eq!(player.click_cell(5, 8).at(), (5, 8));
    assert!(player.world().has_seen(Cell::new(5, 2)) && !player.world().in_sight(Cell::new(5, 2)));
    assert_eq!(player.click_cell(5, 6).state.progress.gold, 59);
}

#[test]
fn the_automap_sends_the_party_to_a_cell_that_it_has_seen() {
    let mut player = yard("", "sight: 3");
    player.press(Button::Map);
    (0..4).for_each(|_| _ = player.press(Button::Left));
    assert!(player.press(Button::Confirm).state.screen().is_some());
    player.press(Button::Right).press(Button::Confirm);
    assert_eq!((player.state.screen(), player.at()), (None, (2, 5)));
}

#[test]
fn random_battles_keep_their_least_distance() {
    let mut player = yard("", r#"encounters: (one_in: 1, least_steps: 5, table: [(weight: 1, encounter: "dummy")])"#);
    let mut steps = 0;
    while player.state.scene_name() == "explore" {
        player.press(if steps % 2 == 0 { Button::Left } else { Button::Right });
        steps += 1;
    }
    assert_eq!((steps, player.state.scene_name()), (5, "battle"));
}

#[test]
fn starting_with_something_unplayable_is_a_named_error() {
    assert!(Player::start(template("classic"), "items/potion").fault().starts_with("items/potion: a game starts with"));
    assert!(Player::start(template("classic"), "duels/clasic").fault().contains("did you mean `classic`"));
}

#[test]
fn by_default_the_view_stays_inside_the_map_and_centres_a_small_one() {
    let mut player = yard("", "");
    player.project.edit("yard".into(), |map: &mut Map| map.size = Size::new(40, 12));
    let camera = |player: &Player| player.world().camera(&player.state.ui(&player.project));
    assert_eq!(camera(player.wait(1)), MapPoint::new(0, -39));
    assert_eq!(camera(player.hold(Input::of(&[Button::Right]), 400)), MapPoint::new(160, -39));
}

#[test]
fn each_spring_of_the_sample_can_be_walked_to() {
    for map in ["maps/ossuary", "maps/chapel", "maps/throne"] {
        let mut player = Player::start(template("sample"), map);
        player.listen();
        let (world, spring) = (player.world(), player.cell_of("spring"));
        let ground = Ground::new(&player.project, world.map());
        let way = path::towards(world.hero().at, spring, 10_000, |cell| world.is_open(&ground, cell));
        assert_eq!(way.last(), Some(&spring), "{map}");
    }
}
