//! The files that an import reads pictures from, and how a sprite remembers its own.

use std::path::Path;
use std::process::Command;

use undercroft_editor::import::sprite::{self, source_path};
use undercroft_engine::content::Sprite;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Point, Size};
use undercroft_engine::project::{Project, Store};
use undercroft_tests::{Said, Session, binary, template};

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
    let absolute = file.to_str().unwrap();
    project.edit("sheet".into(), |sprite: &mut Sprite| sprite.source.as_mut().unwrap().file = absolute.into());
    std::fs::remove_dir_all(root.join(".undercroft")).unwrap();
    sprite::import(&mut project, &root, &file).unwrap();
    assert_eq!((&*source(&project).file, project.entries().count()), ("../sheet.png", 1));
    assert_eq!(source_path(&root, &source(&project)), file.canonicalize().unwrap());
}

#[test]
fn another_file_of_the_same_name_never_replaces_a_sprite() {
    let (desk, mut project) = (Desk::new(), template("blank"));
    let other = Picture::new(Size::new(3, 3)).to_png().unwrap();
    sprite::import(&mut project, &desk.path("game"), &desk.path("sheet.png")).unwrap();
    let source = project.get::<Sprite>("sheet".into()).unwrap().source.clone().unwrap();
    assert!(sprite::is_followed(&desk.path("game"), &source));

    // In a colleague's copy, the same path leads to their own picture.
    let mut session = Session::with(&project);
    let theirs = source_path(&session.root(), &source);
    std::fs::write(&theirs, &other).unwrap();
    session.open("sprites/sheet");
    std::thread::sleep(std::time::Duration::from_millis(500));
    session.settle();
    assert!(session.shows("Import it again to follow") && session.workspace().document().unsaved().next().is_none());

    std::fs::remove_file(desk.path("sheet.png")).unwrap();
    let imported = sprite::import(&mut project, &desk.path("game"), &theirs).unwrap();
    assert_eq!(imported.created, ["sprites/sheet-2".parse().unwrap()]);
}

#[test]
fn a_jpeg_is_turned_as_its_camera_was_and_refused_if_it_is_cut_short() {
    // 16×8 pixels, red at the left and blue at the right, coded as RGB and marked as turned a quarter.
    let (desk, mut project, jpeg) = (Desk::new(), Project::default(), include_bytes!("turned.jpg"));
    sprite::import(&mut project, &desk.path("game"), &desk.write("photo.jpg", jpeg)).unwrap();
    let picture = Picture::decode(project.assets().next().unwrap().1.bytes().unwrap()).unwrap();
    let is_red = |y| picture.get(Point::new(4, y)).0[0] > 128;
    assert_eq!((picture.size(), is_red(2), is_red(13)), (Size::new(8, 16), true, false));
    assert!(desk.refusal("cut.jpg", include_bytes!("cut.jpg")).contains("can't be read"));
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
