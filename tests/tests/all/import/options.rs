use undercroft_editor::import::{Becomes, Options};
use undercroft_engine::content::{Command, Role, Tileset};
use undercroft_engine::geometry::Size;
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{template, undercroft};

use super::samples::{VILLAGE_TMX, layer, tmx};
use super::{Brought, Desk};

#[test]
fn a_layer_is_collision_by_its_name_or_by_choice() {
    let desk = Desk::new();
    let shapes = r#"<objectgroup name="Shapes"><object x="8" y="8" rotation="90" width="8" height="8"/>
        <object x="8" y="0"><polygon points="0,0 17,0 17,17"/></object><object name="fence"><polyline points="0,0 9,9"/></object></objectgroup>"#;
    let guessed = desk.import("a.tmx", &tmx(&format!("{}{shapes}", layer("Collision", "1,0,0,0,1,0"))));
    assert_eq!(guessed.walls(), ["#..", ".#."]);
    let options = Options { collision: Some(["Shapes".into()].into()), ..Options::default() };
    let chosen = Brought::new(Project::default(), &desk.path("a.tmx"), &options);
    assert_eq!(chosen.walls(), [".##", "#.#"]);
    assert_eq!(chosen.map().objects.len(), 1);
    chosen.assert_warns(&["block nothing, and are kept as markers: `fence`"]);
}

#[test]
fn layers_from_the_first_overhead_one_up_are_over_the_actors() {
    let layers = ["Overworld", "Above Player", "Clouds"].map(|name| layer(name, "1,1,1,1,1,1"));
    let brought = Desk::new().import("a.tmx", &tmx(&layers.concat()));
    assert_eq!(brought.map().layers.iter().map(|layer| layer.above).collect::<Vec<_>>(), [false, true, true]);
}

#[test]
fn classes_become_chests_portals_and_people() {
    let object = |name: &str, class: &str, x: i32, properties: &[(&str, &str)]| {
        let properties: String =
            properties.iter().map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#)).collect();
        format!(r#"<object name="{name}" type="{class}" x="{x}" y="0"><properties>{properties}</properties></object>"#)
    };
    let objects = [
        object("box", "Box", 0, &[("Gold", "7"), ("items", "Hi_Potion, potion"), ("trap", "yes")]),
        object("Mira", "Folk", 8, &[("text", "Hello {you}")]),
        object("gate", "Warp", 16, &[("dest_map", "a.tmx"), ("dest_x", "1"), ("dest_y", "1")]),
        object("broken", "Warp", 16, &[("dest_map", "nowhere")]),
        object("far", "Box", 800, &[]),
    ];
    let desk = Desk::new();
    let path = desk.write("a.tmx", tmx(&format!("<objectgroup>{}</objectgroup>", objects.concat())));
    let classes = [("Box", Becomes::Chest), ("Folk", Becomes::Npc), ("Warp", Becomes::Portal)];
    let classes = classes.map(|(class, becomes)| (class.to_owned(), becomes)).into();
    let brought = Brought::new(template("blank"), &path, &Options { classes, ..Options::default() });
    let (Role::Chest(chest), Role::Actor(mira), Role::Portal(_)) =
        (brought.role("box"), brought.role("Mira"), brought.role("gate"))
    else {
        panic!("{:?}", brought.imported)
    };
    assert_eq!((chest.gold, &chest.items[..]), (7, &["hi-potion".into(), "potion".into()][..]));
    assert!(matches!(&mira.pages[0].commands[0], Command::Say { text, .. } if text.0 == "Hello (you)"));
    brought.marker("arrival-1-1");
    brought.assert_warns(&["left out: `trap`", "this project: `broken`", "outside the map: `far`"]);
}

#[test]
fn the_command_line_imports_and_exports() {
    let desk = Desk::new();
    let (root, map) = (desk.path("game"), desk.write("village.tmx", VILLAGE_TMX).display().to_string());
    let saved = Store::create(&root, &template("blank")).unwrap().saved().files().count();
    let slip = undercroft("import", &root, &[&map, "--collision", "Grond"]);
    assert!(slip.status == Some(1) && slip.stderr.contains("did you mean `Ground`"), "{slip:?}");
    assert_eq!(undercroft("import", &root, &[&map, "--class", "Treasure=dragon"]).status, Some(2));
    assert_eq!(Store::open(&root).unwrap().saved().files().count(), saved);

    let said = undercroft("import", &root, &[&map, "--class", "Treasure=chest", "--json"]).ok().json();
    assert!(said["created"][0] == "maps/village" && said["warnings"][0].is_string(), "{said}");
    let picture = desk.path("sheet.png").display().to_string();
    assert_eq!(undercroft("import", &root, &[&picture]).ok().stdout, "sprites/sheet\n");
    undercroft("import", &root, &[&picture, "--tileset", "--cell", "4x4"]).ok();
    assert_eq!(
        Store::open(&root).unwrap().saved().get::<Tileset>("sheet-2".into()).unwrap().tile_size,
        Size::new(4, 4)
    );

    let output = desk.path("out/village.tmx").display().to_string();
    assert_eq!(undercroft("export", &root, &["tilesets/sheet", "-o", &output]).status, Some(2));
    assert_eq!(
        undercroft("export", &root, &["maps/village", "-o", &output, "--json"]).ok().json()["written"][0],
        output
    );
}
