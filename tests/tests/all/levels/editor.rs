use egui::{Key, Modifiers, vec2};
use undercroft_engine::content::{Destination, Dungeon, Map, Role};
use undercroft_engine::generate::{self, LinkEnd, Reroll};
use undercroft_engine::geometry::Cell;
use undercroft_engine::proof;
use undercroft_tests::{Session, template};

use super::generators::generator;
use super::sketch::{CHEST, map, world};

#[test]
fn a_generator_previews_its_parameters_and_a_chosen_seed_becomes_a_map() {
    let mut session = Session::with(&template("blank"));
    session.open("generators/caves");
    session.fill("portal_distance", "500");
    session.wait_until(|session| session.shows("can't be 500 cells apart"));
    session.key(Modifiers::COMMAND, Key::Z);
    session.wait_until(|session| session.has("entrance"));
    session.click("More seeds");
    session.click("Seed 8");
    session.click("Keep as a map");
    session.wait_until(|session| session.project().get::<Map>("caves-8".into()).is_some());
    let project = session.project();
    let expected = Reroll::default().map(project, &generator(project, "caves"), 1, 8).unwrap();
    assert_eq!(project.get("caves-8".into()), Some(&expected));
}

#[test]
fn generate_replaces_the_open_map_in_one_undo_step_and_the_game_still_starts_on_it() {
    let project = template("blank");
    let mut session = Session::with(&project);
    session.open("maps/start");
    session.click("Generate…");
    session.click("Generator");
    session.click("Choose maze");
    session.fill("width.min", "60");
    session.click("Seed 3");
    session.click("Use this map");
    session.wait_until(|session| !session.has("Use this map"));
    let map = session.project().get::<Map>("start".into()).unwrap();
    assert!(map.size.width == 60 && map.object("exit".into()).is_some() && map.object("start".into()).is_some());
    assert!(map.objects.iter().all(|object| !matches!(&object.role, Role::Portal(portal) if portal.sprite.is_none())));
    assert_eq!(generator(session.project(), "maze"), generator(&project, "maze"));
    assert!(session.problems().iter().all(|problem| !problem.is_error()));
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(session.project().get::<Map>("start".into()), project.get("start".into()));
}

#[test]
fn a_loot_table_shows_its_odds_as_they_change() {
    let mut session = Session::with(&template("classic"));
    session.open("loot/classic");
    session.wait_until(|session| session.has("125 gold") && session.has("0.935 items") && session.has("1: 70.5%"));
    session.fill("Floor", "10");
    session.wait_until(|session| session.has("2: 70.5%"));
    session.fill("rows.5.weight", "0");
    session.wait_until(|session| session.has("96.939 gold") && session.has("-28.061"));
}

#[test]
fn a_dungeon_previews_each_run_of_floors() {
    let mut session = Session::with(&template("blank"));
    session.open("dungeons/depths");
    session.wait_until(|session| session.has("1 door") || session.has("2 doors"));
    session.click("5 and below: maze");
    session.wait_until(|session| session.has("exit") && !session.has("1 door") && !session.has("2 doors"));
}

#[test]
fn dragging_between_two_maps_of_the_world_links_them_both_ways() {
    let mut project = template("blank");
    let cave = Reroll::default().map(&project, &generator(&project, "caves"), 1, 0).unwrap();
    project.put("cave".into(), cave);
    let mut session = Session::with(&project);
    assert!(session.problems().iter().any(|problem| problem.message.contains("nothing leads to this map")));
    session.key(Modifiers::COMMAND, Key::P);
    session.harness.event(egui::Event::Text("World".into()));
    session.settle();
    session.key(Modifiers::NONE, Key::Enter);
    session.wait_until(|session| session.has("Card of maps/cave"));
    // Cards know their places on the page, which is panned and zoomed.
    let to_screen = session.harness.ctx.memory(|memory| *memory.to_global.values().next().unwrap());
    let [from, to] =
        ["Card of maps/start", "Card of maps/cave"].map(|name| to_screen * session.widget(name).rect().center());
    session.drag(&[from, from + vec2(20.0, 0.0), to]);
    for (map, portal, other) in [("start", "to-cave", "cave"), ("cave", "to-start", "start")] {
        let Role::Portal(portal) =
            &session.project().get::<Map>(map.into()).unwrap().object(portal.into()).unwrap().role
        else {
            panic!("it is a portal")
        };
        assert!(matches!(portal.to, Destination::Map(place) if place.map == other.into()));
    }
    assert!(session.problems().iter().all(|problem| !problem.is_error() && !problem.message.contains("nothing leads")));
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(session.project().get::<Map>("cave".into()), project.get("cave".into()));
}

#[test]
fn a_link_blocks_no_corridor_and_becomes_a_dungeons_way_out() {
    let mut project = world(&[("dungeons/d.ron", r#"Dungeon(floors: [(layout: Generated(generator: "g"))])"#)]);
    project.put("start".into(), map("...#####.. ..S.....c# ...#######", &[('c', CHEST)]));
    generate::link(&mut project, [LinkEnd::Map("start".into(), Cell::new(8, 0)), LinkEnd::Dungeon("d".into())])
        .unwrap();
    assert_eq!(proof::problems(&project), []);
    assert_eq!(project.get::<Dungeon>("d".into()).unwrap().way_out.unwrap().marker, "to-d".into());
}
