//! A seeded monkey that plays every kind of scene, and damage to the files that players have.

use std::io::Cursor;

use rayon::prelude::*;
use undercroft_engine::content::Kind;
use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::Point;
use undercroft_engine::pack::{Pack, unpack};
use undercroft_engine::play::{Button, Input, MemoryHost, Replay, Start, State};
use undercroft_engine::project::Project;
use undercroft_tests::{TEMPLATES, any, damage, mutate_project, repeats, template};

const ACTIONS_PER_GAME: usize = 250;
const STARTS: [Kind; 6] = [Kind::Game, Kind::Map, Kind::Dungeon, Kind::Encounter, Kind::Duel, Kind::Siege];

fn action(dice: &mut Random) -> Input {
    match dice.below(8) {
        0 => Input::default(),
        1 | 2 => Input::click(Point::new(dice.range(-5, 485) as i32, dice.range(-5, 275) as i32)),
        3 => Input::of(&[Button::Confirm]),
        4 => Input { buttons: dice.bits() as u16, pointer: None },
        _ => Input::of(&[*any(&Button::KEYED, dice)]),
    }
}

/// Plays on, and calls `between` after each action.
fn mash(
    project: &mut Project,
    state: &mut State,
    actions: usize,
    dice: &mut Random,
    between: &dyn Fn(&mut Project, &mut Random),
) {
    let (mut host, mut picture) = (MemoryHost::default(), Picture::default());
    for _ in 0..actions {
        let inputs = [action(dice), action(dice)];
        (0..=dice.below(10)).for_each(|_| state.tick(project, inputs, &mut host));
        // Large pictures are only slow, and the editor's monkey tries those.
        if dice.chance(1, 25) && project.game().resolution.area() < 1 << 20 {
            state.draw(project, &mut picture);
        }
        between(project, dice);
    }
}

fn start(project: &Project, seed: u64, dice: &mut Random) -> State {
    let keys: Vec<_> = project.keys(STARTS[seed as usize % STARTS.len()]).collect();
    let item = keys.get(dice.below(keys.len() as u64) as usize).filter(|key| key.kind != Kind::Game);
    State::new(project, seed, item.map_or(Start::Title, |&key| Start::Item(key)))
}

/// The seeds on which `game` panics.
fn failures(games: u64, game: impl Fn(u64, &mut Project, &mut Random) + Sync) -> Vec<u64> {
    let projects = TEMPLATES.map(template);
    let fails = |&seed: &u64| {
        let mut project = projects[seed as usize / STARTS.len() % projects.len()].clone();
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| game(seed, &mut project, &mut Random::new(seed))))
            .is_err()
    };
    (0..games).into_par_iter().filter(fails).collect()
}

/// `UNDERCROFT_REPEATS=400` makes 100,000 actions.
#[test]
fn a_monkey_meets_no_fault_in_any_kind_of_scene() {
    let game = |seed, project: &mut Project, dice: &mut Random| {
        let mut state = start(project, seed, dice);
        mash(project, &mut state, ACTIONS_PER_GAME, dice, &|_, _| {});
        assert_eq!(state.fault(), None);
        assert_eq!(State::load(project, &state.save()).unwrap().checksum(), state.checksum());
    };
    assert_eq!(failures(repeats(18), game), [0; 0]);
}

#[test]
fn no_edit_to_a_running_game_makes_it_panic() {
    let game = |seed, project: &mut Project, dice: &mut Random| {
        let mut state = start(project, seed, dice);
        mash(project, &mut state, 100, dice, &|project, dice| (0..3).for_each(|_| mutate_project(project, dice, true)));
    };
    assert_eq!(failures(repeats(18), game), [0; 0]);
}

#[test]
fn a_damaged_save_or_replay_is_refused_or_plays() {
    let game = |seed, project: &mut Project, dice: &mut Random| {
        let mut state = start(project, seed, dice);
        mash(project, &mut state, 20, dice, &|_, _| {});
        let mut replay = Replay::new(project, seed, Start::Title, &MemoryHost::default());
        (0..20).for_each(|_| replay.push([action(dice), action(dice)]));
        let (save, replay, mut refused) = (state.save(), replay.write(), 0);
        for _ in 0..10 {
            match State::load(project, &String::from_utf8_lossy(&damage(save.as_bytes(), dice))) {
                Ok(mut state) => mash(project, &mut state, 3, dice, &|_, _| {}),
                Err(_) => refused += 1,
            }
            match Replay::read(&String::from_utf8_lossy(&damage(replay.as_bytes(), dice))) {
                Ok(mut replay) => {
                    replay.truncate(100);
                    assert!(replay.play(project).ticks() <= 100);
                }
                Err(_) => refused += 1,
            }
        }
        assert!(refused > 0);
    };
    assert_eq!(failures(repeats(18), game), [0; 0]);
}

#[test]
fn a_damaged_pack_is_refused() {
    let mut project = Project::default();
    project.put("game".into(), undercroft_engine::content::Game::default());
    let (pack, mut dice) = (Pack::new(&project).unwrap().bytes, Random::new(1));
    for _ in 0..repeats(2000) {
        let damaged = damage(&pack, &mut dice);
        // What stands before a pack is the runtime, and none of its business.
        assert!(damaged.ends_with(&pack) || unpack(Cursor::new(&damaged)).is_err(), "{damaged:?}");
    }
}
