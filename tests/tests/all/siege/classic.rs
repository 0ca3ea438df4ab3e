//! The classic lane, rule by rule.

use undercroft_engine::content::{Ailment, Siege, Sprite};
use undercroft_engine::draw::{Picture, Sheet};
use undercroft_engine::geometry::{Cell, Point, Size};
use undercroft_engine::play::{Button, Outcome};
use undercroft_engine::siege::play_out;
use undercroft_tests::template;

use super::arena::*;

#[test]
fn the_classic_siege_has_the_classic_numbers() {
    let rules = Rules::new(template("classic"));
    let stage = rules.stage();
    assert_eq!((stage.field.size, stage.field.cell, stage.siege.lives), (Size::new(10, 10), 50, 10));
    assert_eq!(stage.field.entrances.iter().map(|(_, cell)| *cell).collect::<Vec<_>>(), [Cell::new(1, 0)]);
    assert_eq!(stage.siege.towers, [classic()]);
    for (.., group) in stage.siege.groups() {
        let monster = rules.project.get(group.monster).unwrap();
        let sprite: &Sprite = rules.project.get(monster.sprite.sprite).unwrap();
        assert_eq!((monster.pace, &*sprite.image), (2, "assets/creeps.png"));
        assert!(sprite.clips.iter().any(|clip| &*clip.name == "frozen"));
    }
}

#[test]
fn twenty_enemies_appear_fifty_ticks_apart() {
    let mut rules = Rules::new(template("classic"));
    let mut ticks = Vec::new();
    for tick in 1..=1200 {
        rules.run(1);
        if rules.defence.enemies.last().is_some_and(|enemy| enemy.number as usize == ticks.len()) {
            ticks.push(tick);
        }
    }
    assert_eq!(ticks, (1..=20).map(|enemy| enemy * 50).collect::<Vec<_>>());
}

#[test]
fn an_enemy_walks_two_units_a_tick_from_centre_to_centre() {
    let mut rules = Rules::new(template("classic"));
    rules.run(50);
    for tick in 0..=100 {
        assert_eq!(rules.spot(0), (75, 25 + 2 * tick));
        rules.run(1);
    }
    assert_eq!(rules.spot(0), (77, 225), "it turns on the centre of the corner");
}

#[test]
fn at_a_fork_the_trail_tries_down_right_up_and_left() {
    #[rustfmt::skip]
    let rules = Rules::new(arena("Trail", &[
        ".A#..####",
        ".#...#...",
        "####.###.",
        "...#...#.",
        "..######.",
    ]));
    let down_before_right = [(1, 0), (1, 1), (1, 2)];
    let right_before_left = [(2, 2), (3, 2), (3, 3), (3, 4), (4, 4), (5, 4), (6, 4), (7, 4)];
    let up_and_left = [(7, 3), (7, 2), (6, 2), (5, 2), (5, 1), (5, 0), (6, 0), (7, 0), (8, 0), (9, 0)];
    assert_eq!(rules.route(0), [&down_before_right[..], &right_before_left, &up_and_left].concat());

    let right_before_up = Rules::new(arena("Trail", &[".#.", "A##"]));
    assert_eq!(right_before_up.route(0), [(0, 1), (1, 1), (2, 1), (3, 1)]);
    let up_before_left = Rules::new(arena("Trail", &[".##", "#A."]));
    assert_eq!(up_before_left.route(0), [(1, 1), (1, 0), (2, 0), (3, 0)]);
}

#[test]
fn in_the_right_hand_column_an_enemy_walks_off_the_edge_and_takes_a_life() {
    let mut rules = Rules::new(arena("Trail", &["A##", "..#"]));
    rules.run(75);
    assert_eq!((rules.spot(0), rules.defence.lives), ((173, 25), 10), "it ignores the lane below");
    rules.run(1);
    assert_eq!((rules.defence.enemies.len(), rules.defence.lives, rules.outcome()), (0, 9, Some(Outcome::Won)));
}

/// Whether every opaque pixel of a clip's first frame is on the screen, standing near a point.
fn shows(game: &Game, screen: &Picture, clip: &str, near: Point) -> bool {
    let sheet = Sheet::of(&game.project, "creep-slime".into()).unwrap();
    let frame = sheet.picture.crop(sheet.pose(clip, 0).unwrap().area);
    let pixels: Vec<_> = frame.size().cells().map(|cell| Point::new(cell.x, cell.y)).collect();
    Size::new(48, 48).cells().any(|shift| {
        let corner = near + Point::new(shift.x - 30, shift.y - 30);
        pixels.iter().all(|&at| frame.get(at).0[3] < 255 || frame.get(at) == screen.get(corner + at))
    })
}

/// A slime that has just been hit, once, for 10 of its 40, and frozen for 30 ticks.
fn struck() -> Game {
    let mut project = arena("Trail", &["A#####", "......", ".o...."]);
    plain_tower(&mut project, |level| {
        (level.range, level.reload) = (101, 10_000);
        level.ailments = vec![Ailment { status: "frozen".into(), ticks: 30, ..Ailment::default() }];
    });
    let mut game = Game::new(project);
    game.press(&[Button::Confirm, Button::Confirm, Button::Cancel]);
    while game.scene.defence().enemies[0].health == 40 {
        game.wait(1);
    }
    game
}

#[test]
fn the_frozen_look_shows_while_an_enemy_is_frozen() {
    let mut game = struck();
    let near = game.point_of(1, 0);
    game.wait(29);
    assert!(shows(&game, &game.screen(), "frozen", near));
    game.wait(1);
    let screens: Vec<_> = (0..11).map(|_| (game.screen(), game.wait(1)).0).collect();
    assert!(screens.iter().all(|screen| !shows(&game, screen, "frozen", near)));
    assert!(screens.iter().any(|screen| shows(&game, screen, "walk", near)));
}

#[test]
fn the_bar_over_an_enemy_shows_its_share_of_health() {
    let bar_length = |game: &Game| {
        let (screen, good, top) = (game.screen(), game.project.game().skin.good, game.point_of(0, 0));
        let row = |y| (-12..48).filter(|&x| screen.get(top + Point::new(x, y)) == good).count();
        (-12..0).map(row).max().unwrap()
    };
    let mut whole = Game::new(arena("Trail", &["A#####", "......", ".o...."]));
    whole.wait(10);
    assert_eq!((bar_length(&whole), bar_length(&struck())), (16, 12));
}

#[test]
fn it_is_lost_without_towers_and_won_by_the_bot() {
    let mut rules = Rules::new(template("classic"));
    while rules.outcome().is_none() {
        rules.run(1);
    }
    assert_eq!((rules.outcome(), &rules.defence.leaks[..]), (Some(Outcome::Lost), &[10][..]));
    assert_eq!(play_out(&rules.project, classic::<Siege>(), 1), Ok((Outcome::Won, 1)));
}
