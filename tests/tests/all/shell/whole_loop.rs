//! The product's main job: make a dungeon, tune it, playtest it, ship it.

use std::process::Command;

use egui::{Key, Modifiers, PointerButton};
use undercroft_engine::content::{Map, Monster, Role, Sprite};
use undercroft_engine::geometry::{Cell, Direction};
use undercroft_engine::grid::Tile;
use undercroft_engine::play::{Button, Input, MemoryHost, Replay, Start};
use undercroft_engine::project::{Project, Store};
use undercroft_engine::tiles::Solid;
use undercroft_tests::{Said, Session, binary};

use crate::maps::designer::Designer;

/// A free cell in the middle of five by three free ones.
fn clearing(project: &Project) -> Cell {
    let map = project.get::<Map>("start".into()).unwrap();
    let solid = Solid::of(project, map);
    let is_free = |cell: Cell| !solid.at(cell) && map.objects.iter().all(|object| object.at != cell);
    let is_clear = |cell: Cell| (-2..=2).all(|x| (-1..=1).all(|y| is_free(cell + Cell::new(x, y))));
    map.size.cells().find(|&cell| is_clear(cell)).unwrap()
}

fn place(designer: &mut Designer, thing: &str, at: Cell) {
    designer.click("Objects panel");
    designer.click(&format!("Place {thing}"));
    designer.stroke(&[(at.x, at.y)]);
}

/// Walks into the chest at the left of the start, then into the portal at its right.
fn tour(project: &Project) -> Replay {
    let mut replay = Replay::new(project, 1, Start::Title, &MemoryHost::default());
    let steps = [Button::Confirm, Direction::Left.into(), Button::Confirm, Direction::Right.into()];
    for button in steps {
        (0..60).for_each(|tick| {
            replay.push([if tick < 4 { Input::of(&[button]) } else { Input::default() }, Input::default()])
        });
    }
    replay
}

#[test]
fn a_dungeon_is_made_tuned_playtested_saved_and_shipped() {
    let mut session = Session::new();
    session.click("Blank");
    session.fill("Project folder", session.root().to_str().unwrap());
    session.click("Create");
    session.click("New map");
    session.fill("Id", "vault");
    session.click("Create");

    let mut designer = Designer::of(session, "start");
    designer.click("Generate…");
    designer.click("Generator");
    designer.click("Choose maze");
    designer.click("Use this map");
    designer.wait_until(|session| !session.has("Use this map"));
    designer.settle();

    let middle = clearing(designer.project());
    designer.click("Tileset");
    designer.click("Choose town");
    designer.click("Terrain cobble");
    designer.stroke(&[(middle.x - 2, middle.y), (middle.x + 2, middle.y)]);
    place(&mut designer, "Start", middle);
    place(&mut designer, "Chest", middle.step(Direction::Left));
    let chest = designer.map().objects.len() - 1;
    designer.fill(&format!("objects.{chest}.role.gold"), "1234");
    place(&mut designer, "Portal", middle.step(Direction::Right));
    designer.click("Lead to maps/vault");
    let landing = designer.point_in("Map preview", "vault", (5, 5));
    designer.gesture(PointerButton::Primary, Modifiers::NONE, &[landing]);

    Session::open(&mut designer, "monsters/slime");
    designer.fill("ai.0.choose.1.weight", "9");
    Session::open(&mut designer, "sprites/slime");
    designer.fill("Ticks a frame", "3");

    designer.key(Modifiers::NONE, Key::F5);
    designer.harness.key_down(Key::Enter);
    designer.harness.run_steps(2);
    designer.harness.key_up(Key::Enter);
    designer
        .wait_until(|session| session.workspace().playtest().player().unwrap().session.state.scene_name() == "explore");
    designer.click("Stop playtest");
    assert!(designer.problems().iter().all(|problem| !problem.is_error()));
    designer.key(Modifiers::COMMAND, Key::S);
    assert_eq!(designer.workspace().document().unsaved().count(), 0);

    let built = designer.folder.path().join("game.exe");
    designer.click("Ship");
    designer.fill("File", built.to_str().unwrap());
    designer.click("Use another runtime, such as one built for another platform");
    designer.fill("Runtime", binary("undercroft-play").to_str().unwrap());
    designer.click("Ship");
    designer.wait_until(|session| session.has("Done"));

    let elsewhere = tempfile::tempdir().unwrap();
    let game = elsewhere.path().join("game.exe");
    std::fs::copy(&built, &game).unwrap();
    let (shipped, _) = undercroft_engine::pack::unpack(std::fs::File::open(&game).unwrap()).unwrap();
    let map = shipped.get::<Map>("start".into()).unwrap();
    assert!(
        map.layers.iter().any(|layer| layer.tiles.get(middle) == Some(Tile::terrain("town".into(), "cobble".into())))
    );
    assert!(map.objects.iter().filter(|object| matches!(object.role, Role::Chest(_))).count() > 1);
    assert_eq!(shipped.get::<Sprite>("slime".into()).unwrap().clips[0].ticks, 3);
    assert_eq!(shipped.get::<Monster>("slime".into()).unwrap().ai[0].choose[1].weight, 9);

    let saved = Store::open(&designer.root()).unwrap().saved().clone();
    let (replay, start_gold) = (tour(&saved), saved.game().gold);
    let end = replay.play(&saved);
    assert!(end.progress.gold >= start_gold + 1234);
    assert_eq!(end.world().unwrap().area().site.key().to_string(), "maps/vault");
    std::fs::write(elsewhere.path().join("tour.replay"), replay.write()).unwrap();
    let said =
        Said::by(Command::new(&game).args(["--headless", "--replay", "tour.replay"]).current_dir(elsewhere.path()))
            .ok();
    assert_eq!(said.json()["checksum"], format!("{:016x}", end.checksum()));
}
