use undercroft_editor::import::{Becomes, Options};
use undercroft_engine::content::{Destination, Map, Place, Role};
use undercroft_engine::geometry::{Cell, Point};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::render;
use undercroft_engine::value::Color;

use super::samples::{CASTLE_LDTK, CELLAR_LDTKL};
use super::{Brought, Desk, shade};

fn castle(options: &Options) -> Brought {
    let desk = Desk::new();
    desk.write("castle/Cellar.ldtkl", CELLAR_LDTKL);
    Brought::new(Project::default(), &desk.write("castle.ldtk", CASTLE_LDTK), options)
}

#[test]
fn each_level_of_each_world_becomes_a_map() {
    let brought = castle(&Options::default());
    assert_eq!(brought.imported.created[..2], ["maps/Hall", "maps/Cellar"].map(|key| key.parse().unwrap()));
    assert_eq!(brought.map().object("Stairs".into()).unwrap().at, Cell::new(2, 1));
    assert_eq!(["destination", "route"].map(|name| brought.property("Stairs", name)), ["Cellar/Landing", "(1, 0)"]);
    brought.assert_warns(&["rules are not kept"]);
    brought.assert_saves();
}

#[test]
fn stacked_shifted_and_faint_tiles_keep_their_look() {
    let picture = castle(&Options::default()).render();
    let seen = [(0, 0), (0, 7), (15, 0), (3, 12), (4, 12), (20, 4)].map(|(x, y)| picture.get(Point::new(x, y)));
    assert_eq!(seen, [shade(2), Color::WHITE, Color::WHITE, Color::CLEAR, shade(4).with_alpha(128), Color::CLEAR]);
}

#[test]
fn int_grid_values_are_drawn_without_tiles_and_can_block() {
    let brought = castle(&Options::default());
    let cellar = render(&brought.project, brought.project.get::<Map>("Cellar".into()).unwrap(), true).unwrap();
    assert_eq!(cellar.get(Point::new(4, 4)), Color::rgb(0x0000ff));
    assert_eq!(brought.walls(), ["##.", "..."]);
    assert_eq!(
        castle(&Options { collision: Some(["Plan: water".into()].into()), ..Options::default() }).walls(),
        ["..#", "..."]
    );
}

#[test]
fn a_reference_becomes_a_portal_between_levels() {
    let brought = castle(&Options { classes: [("Stairs".into(), Becomes::Portal)].into(), ..Options::default() });
    let Role::Portal(portal) = brought.role("Stairs") else { panic!("{:?}", brought.imported) };
    assert_eq!(portal.to, Destination::Map(Place { map: "Cellar".into(), marker: "Landing".into() }));
}
