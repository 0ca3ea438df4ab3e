//! The files that an import reads pictures from, and how a sprite remembers its own.

use std::path::Path;
use std::process::Command;

use undercroft_editor::import::sprite::{self, source_path};
use undercroft_engine::content::Sprite;
use undercroft_engine::geometry::Point;
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{Said, binary, template};

use super::Desk;
use super::samples::{layer, tmx};

fn import_as_user(home: &Path, project: &Path, file: &Path) -> String {
    let mut command = Command::new(binary("undercroft"));
    Said::by(command.env("HOME", home).env("USERPROFILE", home).arg("import").args([project, file])).ok();
    let store = Store::open(project).unwrap();
    assert_eq!(store.saved().entry("sprites/sheet-2".parse().unwrap()), None);
    store.saved().get::<Sprite>("sheet".into()).unwrap().source.clone().unwrap().file
}

#[test]
fn a_sprite_finds_its_source_without_naming_the_designers_home() {
    let desk = Desk::new();
    let sheet = std::fs::read(desk.path("sheet.png")).unwrap();
    for (project, file, spelled) in [
        ("alice/one", "alice/one/art/sheet.png", "art/sheet.png"),
        ("alice/work/two", "alice/Desktop/sheet.png", "../../Desktop/sheet.png"),
        ("shared/three", "alice/Desktop/sheet.png", "~/Desktop/sheet.png"),
    ] {
        Store::create(&desk.path(project), &template("blank")).unwrap();
        desk.write(file, &sheet);
        // The second time, it updates the sprite that it made the first.
        for _ in 0..2 {
            assert_eq!(import_as_user(&desk.path("alice"), &desk.path(project), &desk.path(file)), spelled);
        }
    }
}

#[test]
fn an_absolute_source_still_works_and_becomes_relative_when_imported_again() {
    let (desk, mut project) = (Desk::new(), Project::default());
    let (root, file) = (Store::create(&desk.path("game"), &project).unwrap().root().to_owned(), desk.path("sheet.png"));
    let source = |project: &Project| project.get::<Sprite>("sheet".into()).unwrap().source.clone().unwrap();
    sprite::import(&mut project, &root, &file).unwrap();
    for absolute in [file.to_str().unwrap(), r"C:\Users\bob\sheet.png"] {
        project.edit("sheet".into(), |sprite: &mut Sprite| sprite.source.as_mut().unwrap().file = absolute.into());
        assert_eq!(source_path(&root, &source(&project)) == file, !absolute.contains("bob"));
        sprite::import(&mut project, &root, &file).unwrap();
        assert_eq!((&*source(&project).file, project.entries().count()), ("../sheet.png", 1));
        assert_eq!(source_path(&root, &source(&project)), file.canonicalize().unwrap());
    }
}

#[test]
fn a_jpeg_becomes_a_png_as_a_tileset_an_image_layer_or_a_sprite() {
    // Each is 8×8 pixels of one colour.
    for (jpeg, color) in
        [(&include_bytes!("red.jpg")[..], [200, 40, 40, 255]), (include_bytes!("grey.jpg"), [90, 90, 90, 255])]
    {
        let desk = Desk::new();
        let file = desk.write("photo.jpg", jpeg);
        let layers = layer("a", "1,0,0,0,0,0") + r#"<imagelayer offsetx="8"><image source="photo.jpg"/></imagelayer>"#;
        let mut brought = desk.import("a.tmx", &tmx(&layers).replace("sheet.png", "photo.jpg"));
        let picture = undercroft_engine::tiles::render(&brought.project, brought.map(), false).unwrap();
        for found in [1, 9].map(|x| picture.get(Point::new(x, 1))) {
            assert!(found.0.iter().zip(color).all(|(found, wanted)| found.abs_diff(wanted) < 3), "{found:?}");
        }
        sprite::import(&mut brought.project, &desk.path("game"), &file).unwrap();
        assert!(
            brought.project.assets().all(|(path, file)| path.ends_with(".png") && file.bytes().unwrap()[1] == b'P')
        );
        assert!(desk.refusal("cut.jpg", &jpeg[..40]).contains("can't be read"));
    }
}
