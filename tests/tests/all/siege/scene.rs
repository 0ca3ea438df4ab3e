//! Playing a siege with the keyboard and the pointer.

use undercroft_engine::content::{Key, Loot, Sprite, Targeting};
use undercroft_engine::dice::Random;
use undercroft_engine::geometry::{Cell, Point, Rect};
use undercroft_engine::play::Button::{Cancel, Confirm, Down, Kick, Menu, Punch, Right, Up};
use undercroft_engine::play::{Input, MemoryHost, Outcome, Start, State};
use undercroft_engine::project::Project;
use undercroft_engine::siege::SiegeScene;
use undercroft_engine::text::{read_into, write_value};
use undercroft_engine::walk::{Shape, visit};
use undercroft_tests::{template, with_files};

use super::arena::*;

fn waiting() -> Project {
    let mut project = arena("Shortest", &["A#######X", "o.o......"]);
    edit_siege(&mut project, |siege| siege.waits = true);
    project
}

fn tower_cells(game: &Game) -> Vec<Cell> {
    game.scene.defence().towers.iter().map(|turret| turret.at).collect()
}

#[test]
fn the_keyboard_builds_aims_sells_and_calls_the_wave() {
    let mut game = Game::new(waiting());
    game.press(&[Right, Confirm, Right, Confirm, Confirm]);
    assert_eq!(tower_cells(&game), [Cell::new(2, 1)]);
    game.press(&[Confirm, Confirm]);
    assert_eq!(game.scene.defence().towers[0].targeting, Targeting::Last);
    game.press(&[Down, Confirm]);
    assert_eq!((tower_cells(&game), game.scene.defence().gold), (vec![], 985));
    game.press(&[Cancel, Confirm]);
    assert_eq!(game.scene.defence().enemies.len(), 1);
}

#[test]
fn the_pointer_builds_and_calls_the_wave() {
    let mut game = Game::new(waiting());
    let plot = game.point_of(2, 1);
    game.click(plot);
    game.click(plot + Point::new(100, 0));
    assert_eq!(tower_cells(&game), [Cell::new(2, 1)]);
    game.click(Point::new(400, 218));
    assert_eq!(game.scene.defence().enemies.len(), 1);
}

#[test]
fn no_command_is_lit_until_the_commands_have_the_focus() {
    let mut game = Game::new(waiting());
    let accent = game.project.game().skin.accent;
    let is_lit = |game: &Game| {
        let commands = game.screen().crop(Rect::new(362, 212, 100, 50));
        commands.pixels().contains(&u32::from_le_bytes(accent.0))
    };
    assert!(!is_lit(&game));
    game.press(&[Cancel]);
    assert!(is_lit(&game));
}

#[test]
fn the_range_shows_before_the_tower_is_built() {
    let mut game = Game::new(waiting());
    let (plot, before) = (game.point_of(2, 1), game.screen());
    game.click(plot);
    let is_tinted = |x| game.screen().get(plot + Point::new(x, 0)) != before.get(plot + Point::new(x, 0));
    assert_eq!((is_tinted(-51), is_tinted(-54), tower_cells(&game)), (true, false, vec![]), "110 units are 52 pixels");
}

#[test]
fn a_pause_stops_the_clock_but_not_building_and_double_speed_doubles_it() {
    let mut game = Game::new(waiting());
    game.press(&[Menu, Confirm, Confirm]);
    assert_eq!((game.scene.defence().clock, tower_cells(&game).len()), (0, 1));
    game.press(&[Kick, Menu]);
    game.wait(8);
    assert_eq!(game.scene.defence().clock, 20);
}

#[test]
fn the_frames_of_an_enemy_cue_their_sounds() {
    let (mut project, footfall) = (waiting(), "assets/footfall.wav".into());
    project.edit("creep-slime".into(), |sprite: &mut Sprite| sprite.clips[0].frames[1].sound = Some(footfall));
    let mut game = Game::new(project);
    game.press(&[Punch]);
    game.wait(58);
    assert_eq!(game.sounds, [footfall; 3]);
}

#[test]
fn giving_up_asks_first() {
    let mut game = Game::new(waiting());
    game.press(&[Cancel, Up, Confirm, Confirm]);
    assert_eq!(game.outcome, None);
    game.press(&[Cancel, Up, Confirm, Down, Confirm]);
    assert_eq!(game.outcome, Some(Outcome::Ran));
}

#[test]
fn only_a_win_gives_the_party_its_loot() {
    for (lives, outcome) in [(1, Outcome::Lost), (2, Outcome::Won)] {
        let mut project = waiting();
        edit_siege(&mut project, |siege| (siege.lives, siege.loot) = (lives, Some(classic::<Loot>())));
        let mut game = Game::new(project);
        let gold = game.progress.gold;
        game.press(&[Punch]);
        game.wait(300);
        game.press(&[Confirm]);
        assert_eq!((game.outcome, game.progress.gold > gold), (Some(outcome), outcome == Outcome::Won));
    }
}

#[test]
fn the_bot_wins_through_the_players_input_even_on_a_field_wider_than_the_screen() {
    let wide = arena("Shortest", &[&format!("A{}X", "#".repeat(40)), &format!("o{}o...", ".".repeat(37))]);
    for project in [template("classic"), wide] {
        let mut game = Game::new(project);
        game.autoplay(5000);
        assert_eq!(game.outcome, Some(Outcome::Won));
        assert!(tower_cells(&game).len() >= 2);
    }
}

#[test]
fn a_siege_saved_at_any_tick_goes_on_the_same() {
    let mut project = arena("Shortest", &["A+++++++", "++++++++", "+++++++X"]);
    edit_siege(&mut project, |siege| (siege.gold, siege.waves[0].groups) = (100, vec![group("creep-rat", 20, 30)]));
    let mut game = Game::new(project);
    for _ in 0..6 {
        let mut restored = game.clone();
        restored.scene = SiegeScene::default();
        read_into(&write_value(&game.scene), &mut restored.scene).unwrap();
        assert!(restored.screen() == game.screen());
        game.autoplay(70);
        restored.autoplay(70);
        assert_eq!(restored.scene, game.scene);
    }
}

/// Each number of an item at the least and the greatest that its type holds, and each list emptied.
fn spoiled(project: &Project, key: Key) -> Vec<Project> {
    let (item, mut projects) = (project.item(key).unwrap(), Vec::new());
    visit(item, &mut |spot| {
        let values = match spot.value.shape() {
            Shape::Int { min, max } => vec![min, max],
            Shape::List => vec![0],
            _ => vec![],
        };
        for value in values {
            let (mut copy, mut project) = (item.boxed(), project.clone());
            let field = spot.trail.iter().fold(copy.as_mut(), |here, &(_, index)| here.child_mut(index).unwrap());
            field.set_int(value);
            (0..20).for_each(|_| field.remove(0));
            if key.kind.over_limit(copy.as_ref()).is_none() {
                project.put_item(key, copy);
                projects.push(project);
            }
        }
    });
    projects
}

#[test]
fn no_number_list_or_missing_item_makes_it_panic() {
    let mut project = arena("Shortest", &["A++X", "++++"]);
    edit_siege(&mut project, |siege| siege.waves[0].groups[0].count = 3);
    let keys = ["sieges/classic", "towers/classic", "monsters/creep-slime", "statuses/frozen", "maps/lane"];
    let without = |key| (project.clone(), key);
    let keys = keys.map(|key| key.parse::<Key>().unwrap());
    let missing = keys.map(without).map(|(mut project, key)| (project.remove(key), project).1);
    let mut dice = Random::new(3);
    for project in keys.into_iter().flat_map(|key| spoiled(&project, key)).chain(missing) {
        let Ok(mut game) = Game::start(project, classic()) else { continue };
        for tick in 0..90 {
            let pointer = Some(Point::new(dice.below(480) as i32, dice.below(270) as i32));
            let input = if tick < 60 { game.bot() } else { Input { buttons: dice.bits() as u16, pointer } };
            if game.tick(input).is_err() || tick % 15 == 1 {
                game.screen();
            }
        }
    }
}

#[test]
fn an_event_branches_on_the_result() {
    let town = r#"Map(size: (3, 3), objects: [(name: "guard", at: (0, 0), role: Actor(pages: [(trigger: Enter, commands: [
        Siege(siege: "classic", won: [Give(gold: "100")], lost: [Give(gold: "1")]),
    ])]))])"#;
    for (lives, reward) in [(2, 100), (1, 1)] {
        let mut project = with_files(arena("Trail", &["A#"]), &[("maps/town.ron", town)]);
        edit_siege(&mut project, |siege| siege.lives = lives);
        let mut state = State::new(&project, 0, Start::Item("maps/town".parse().unwrap()));
        let (gold, mut host) = (state.progress.gold, MemoryHost::default());
        for tick in 0..400 {
            let input = if tick % 20 == 0 { Input::of(&[Confirm]) } else { Input::default() };
            state.tick(&project, [input, Input::default()], &mut host);
        }
        assert_eq!((state.scene_name(), state.progress.gold - gold), ("explore", reward));
    }
}
