//! Files in released formats still open. The files in `frozen/` never change; a new format adds a folder.

use std::fs::{File, read_to_string};
use std::path::{Path, PathBuf};

use undercroft_engine::check::{Problem, check};
use undercroft_engine::content::{Kind, Map, Monster};
use undercroft_engine::pack::unpack;
use undercroft_engine::play::{Input, MemoryHost, Replay, State, content_hash};
use undercroft_engine::project::{Project, Store};

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/project/frozen/1").join(name)
}

fn project(name: &str) -> Project {
    Store::open(&frozen(name)).unwrap().saved().clone()
}

#[test]
fn the_projects_open_whole() {
    let [adventure, classics] = ["adventure", "classics"].map(project);
    assert_eq!([&adventure, &classics].map(|project| check(project).into_iter().find(Problem::is_error)), [None, None]);
    assert!(Kind::ALL.iter().all(|&kind| adventure.keys(kind).chain(classics.keys(kind)).next().is_some()));
    let town = adventure.get::<Map>("town".into()).unwrap();
    assert_eq!((town.layers[0].tiles.iter().count(), town.objects.len()), (44 * 34, 17));
    assert_eq!(classics.get::<Monster>("classic".into()).unwrap().ai[0].choose[0].weight, 4);
}

#[test]
fn the_save_loads_and_goes_on() {
    let project = project("adventure");
    let mut state = State::load(&project, &read_to_string(frozen("adventure.save")).unwrap()).unwrap();
    (0..60).for_each(|_| state.tick(&project, [Input::default(); 2], &mut MemoryHost::default()));
    assert_eq!((state.fault(), state.scene_name()), (None, "explore"));
    assert_eq!((state.progress.floor, state.progress.party.len(), state.progress.gold), (2, 3, 46));
}

#[test]
fn content_with_a_rename_and_an_imported_sprite_keeps_the_hash_in_its_replays() {
    let mut project = project("classics");
    project.set(&"game.former_ids".parse().unwrap(), r#"[(kind: Item, was: "a", now: "b")]"#).unwrap();
    project.set(&"sprites/chest-1.source".parse().unwrap(), r#"(file: "a.gif")"#).unwrap();
    assert_eq!(content_hash(&project), "29833433f16189f9");
}

#[test]
fn the_pack_plays_the_replay() {
    let (game, _) = unpack(File::open(frozen("classics.pack")).unwrap()).unwrap();
    let replay = Replay::read(&read_to_string(frozen("classics.replay")).unwrap()).unwrap();
    assert!(replay.is_for(&project("classics")));
    let [packed, loose] = [game, project("classics")].map(|project| replay.play(&project));
    assert_eq!(packed.checksum(), loose.checksum());
    assert!(packed.fault().is_none() && packed.progress.gold > 0);
}
