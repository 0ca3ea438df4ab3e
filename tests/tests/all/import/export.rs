use undercroft_editor::export::Export;
use undercroft_editor::import::{Becomes, Options};
use undercroft_engine::content::{Layer, Map};
use undercroft_engine::geometry::Size;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{Solid, render};
use undercroft_engine::value::Id;
use undercroft_tests::template;

use super::samples::{VILLAGE_TMX, layer, tmx};
use super::{Brought, Desk, difference, rasterized};

/// Checks that Tiled draws the exported map as the game does, and that it comes back with the same look and walls.
#[track_caller]
pub fn assert_survives(project: &Project, id: Id<Map>) {
    let (desk, mut map) = (Desk::new(), project.get(id).unwrap().clone());
    let path = desk.path("出口 & <out>.tmx");
    Export::new(project, id, &path).unwrap().write().unwrap();
    let back = Brought::new(Project::default(), &path, &Options::default());
    assert_eq!(Solid::of(&back.project, back.map()).open_cells(), Solid::of(project, &map).open_cells(), "{id}");
    map.objects = Default::default();
    let ours = render(project, &map, false).unwrap();
    assert_eq!(difference(&ours, &render(&back.project, back.map(), false).unwrap()), None, "{id} imported again");
    let Some(theirs) = rasterized(&path, &["Objects".into()]) else { return };
    assert_eq!(difference(&ours, &theirs), None, "{id} in Tiled");
}

#[test]
fn maps_painted_with_terrain_match_in_tiled() {
    for project in ["blank", "classic"].map(template) {
        project.all::<Map>().for_each(|(id, _)| assert_survives(&project, id));
    }
}

#[test]
fn scenery_flips_and_layers_with_their_own_grid_match_in_tiled() {
    let desk = Desk::new();
    assert_survives(&desk.import("village.tmx", VILLAGE_TMX).project, "village".into());
    let mut project = desk.import("a.tmx", &tmx(&layer("Collision", "1,2,3758096387,4,0,536870918"))).project;
    project.edit("a".into(), |map: &mut Map| {
        map.layers.push(Layer { grid: Some(Size::new(4, 4)), ..map.layers[0].clone() })
    });
    assert_survives(&project, "a".into());
}

#[test]
fn objects_come_back_by_class() {
    let desk = Desk::new();
    let chests = |class: &str| Options { classes: [(class.into(), Becomes::Chest)].into(), ..Options::default() };
    let first = Brought::new(template("blank"), &desk.write("village.tmx", VILLAGE_TMX), &chests("Treasure"));
    Export::new(&first.project, "village".into(), &desk.path("out.tmx")).unwrap().write().unwrap();
    let back = Brought::new(template("blank"), &desk.path("out.tmx"), &chests("chest"));
    assert_eq!(back.map().objects, first.map().objects);
}

#[test]
fn a_palette_comes_back_with_its_object() {
    let files = [
        ("sprites/box.ron", r#"Sprite(image: "assets/key.png", palettes: [(name: "gold")])"#),
        ("maps/vault.ron", r#"Map(objects: [(name: "a", at: (1, 1), role: Chest(sprite: "box:gold"))])"#),
    ];
    let (desk, project) = (Desk::new(), undercroft_tests::with_files(template("blank"), &files));
    Export::new(&project, "vault".into(), &desk.path("out.tmx")).unwrap().write().unwrap();
    let options = Options { classes: [("chest".into(), Becomes::Chest)].into(), ..Options::default() };
    let back = Brought::new(project.clone(), &desk.path("out.tmx"), &options);
    assert_eq!(back.map().objects, project.get::<Map>("vault".into()).unwrap().objects);
}

#[test]
fn what_an_object_loses_is_listed() {
    let map = r#"Map(objects: [(name: "gate", role: Door(), intended: true, pinned: true)])"#;
    let project = undercroft_tests::with_files(Project::default(), &[("maps/a.ron", map)]);
    let warnings = Export::new(&project, "a".into(), "a.tmx".as_ref()).unwrap().warnings.concat();
    assert!(warnings.contains("`pins`") && warnings.contains("`intended` are left out, in: `gate`"), "{warnings}");
}
