//! The sprite studio and the move editor, driven as a designer would.

use egui::{Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use image::{Rgba, RgbaImage};
use undercroft_editor::import::sprite;
use undercroft_editor::sprite::outlines;
use undercroft_engine::content::{Clip, Cut, Fighter, Sprite, Transparency};
use undercroft_engine::draw::{Picture, Sheet};
use undercroft_engine::geometry::{Point, Rect, Size};
use undercroft_engine::project::Project;
use undercroft_engine::value::Color;
use undercroft_tests::Session;

use super::import::write_gif;

/// The editor on the blank template, with a file imported and its sprite open.
fn with_imported(name: &str, write: impl FnOnce(&std::path::Path)) -> Session {
    let mut session = Session::with(&undercroft_tests::template("blank"));
    let path = session.folder.path().join(name);
    write(&path);
    let (project, store) = session.workspace_mut().document_mut().split();
    let key = sprite::import(project, store.root(), &path).unwrap().created[0];
    session.open(&key.to_string());
    session
}

fn with_gif() -> Session {
    with_imported("slap.gif", |path| write_gif(path, &[(10, 100), (20, 50), (30, 100)]))
}

fn content<'a>(project: &'a Project, id: &str) -> &'a Sprite {
    project.get(id.into()).unwrap()
}

fn clip<'a>(session: &'a Session, id: &str) -> &'a Clip {
    &content(session.project(), id).clips[0]
}

/// Where a pixel's corner is on a canvas that shows a picture of this size at 4:1.
fn on_canvas(session: &mut Session, canvas: &str, size: Size, points: &[(f32, f32)]) -> Vec<Pos2> {
    session.key(Modifiers::NONE, Key::Num3);
    let origin = session.widget(canvas).rect().center() - vec2(size.width as f32, size.height as f32) * 2.0;
    points.iter().map(|&(x, y)| origin + vec2(x, y) * 4.0).collect()
}

fn drag_on_stage(session: &mut Session, points: &[(f32, f32)]) {
    let points = on_canvas(session, "Stage", Size::new(32, 48), points);
    session.drag(&points);
}

/// Three shapes on pink: two in the upper row, and one below.
fn sheet_on_pink() -> RgbaImage {
    let shapes = [Rect::new(20, 1, 6, 9), Rect::new(2, 4, 8, 8), Rect::new(3, 18, 5, 5)];
    let is_shape = |x: u32, y: u32| shapes.iter().any(|shape| shape.contains(Point::new(x as i32, y as i32)));
    RgbaImage::from_fn(32, 32, |x, y| Rgba(if is_shape(x, y) { [0, 90, 0, 255] } else { [255, 0, 255, 255] }))
}

#[test]
fn a_sheet_is_cut_into_frames_and_plays_while_its_frame_rate_is_dragged() {
    let mut session = with_imported("sheet.png", |path| sheet_on_pink().save(path).unwrap());
    session.fill("Columns", "2");
    session.fill("Rows", "2");
    assert_eq!(content(session.project(), "sheet").cut, Cut::Grid { cell: Size::new(16, 16), margin: 0, spacing: 0 });
    assert_eq!(clip(&session, "sheet").frames.len(), 4);

    let slider = session.harness.get_by_role_and_label(egui::Role::Slider, "Frame rate").rect();
    session.drag(&[slider.center(), slider.right_center() + vec2(9.0, 0.0)]);
    assert_eq!(clip(&session, "sheet").ticks, 1);
    assert_eq!(session.widget("Play clip").accesskit_node().toggled(), Some(true.into()));
    session.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(clip(&session, "sheet").ticks, 8, "one drag is one step");

    let points = on_canvas(&mut session, "Sheet canvas", Size::new(32, 32), &[(8.0, 24.0), (8.0, 8.0)]);
    session.drag(&points);
    session.click("New clip from chosen");
    let pictures: Vec<_> =
        content(session.project(), "sheet").clips[1].frames.iter().map(|frame| frame.picture).collect();
    assert_eq!(pictures, [2, 1, 0]);
}

#[test]
fn outlines_are_detected_in_reading_order_on_a_coloured_ground() {
    let mut session = with_imported("sheet.png", |path| sheet_on_pink().save(path).unwrap());
    session.click("Detect outlines");
    session.wait_until(|session| content(session.project(), "sheet").cut != Cut::Whole);
    let sprite = content(session.project(), "sheet");
    let areas = vec![Rect::new(2, 4, 8, 8), Rect::new(20, 1, 6, 9), Rect::new(3, 18, 5, 5)];
    assert_eq!(sprite.cut, Cut::Areas { areas });
    assert_eq!(
        (sprite.transparency, sprite.clips[0].frames.len()),
        (Transparency::ColorKey { color: Color::rgb(0xff00ff) }, 3)
    );

    let sheet = Sheet::of(session.project(), "sheet".into()).unwrap();
    assert_eq!(outlines(&sheet.picture, 7).unwrap(), [Rect::new(2, 4, 8, 19), Rect::new(20, 1, 6, 9)]);
    assert!(outlines(&Picture::new(Size::new(4, 4)), 0).is_err());
}

#[test]
fn boxes_are_drawn_moved_resized_and_deleted_with_the_mouse() {
    let mut session = with_gif();
    let boxes =
        |session: &Session| (clip(session, "slap").frames[0].body, clip(session, "slap").frames[0].hurt.clone());
    session.click("Draw body box");
    drag_on_stage(&mut session, &[(24.0, 48.0), (8.0, 4.0)]);
    session.key(Modifiers::SHIFT, Key::U);
    drag_on_stage(&mut session, &[(10.0, 10.0), (20.0, 20.0)]);
    assert_eq!(boxes(&session), (Some(Rect::new(8, 4, 16, 44)), vec![Rect::new(10, 10, 10, 10)]));

    session.key(Modifiers::NONE, Key::V);
    drag_on_stage(&mut session, &[(15.0, 15.0), (16.0, 25.0)]);
    drag_on_stage(&mut session, &[(21.0, 30.0), (30.0, 32.0)]);
    assert_eq!(boxes(&session).1, [Rect::new(11, 20, 19, 12)]);
    session.click("Copy body and hurt boxes to every frame");
    assert_eq!(clip(&session, "slap").frames[2].hurt, boxes(&session).1);
    let inside = on_canvas(&mut session, "Stage", Size::new(32, 48), &[(27.0, 26.0)]);
    session.drag_with(PointerButton::Secondary, &inside);
    assert_eq!(boxes(&session).1, []);

    // Under a mirrored clip the mouse draws what is seen, and the box is kept in the picture's own pixels.
    session.key(Modifiers::SHIFT, Key::H);
    session.key(Modifiers::NONE, Key::M);
    drag_on_stage(&mut session, &[(0.0, 0.0), (4.0, 6.0)]);
    assert_eq!(boxes(&session).0, Some(Rect::new(28, 0, 4, 6)));
    session.key(Modifiers::NONE, Key::P);
    drag_on_stage(&mut session, &[(2.0, 40.0)]);
    assert_eq!(content(session.project(), "slap").pivot, Some(Point::new(30, 40)));
}

#[test]
fn inserting_and_reordering_frames_leaves_each_box_on_its_picture() {
    let mut session = with_gif();
    session.key(Modifiers::NONE, Key::ArrowRight);
    session.key(Modifiers::NONE, Key::U);
    drag_on_stage(&mut session, &[(20.0, 10.0), (30.0, 20.0)]);
    let expect = |session: &Session, pictures: &[u32]| {
        let frames = &clip(session, "slap").frames;
        assert_eq!(frames.iter().map(|frame| frame.picture).collect::<Vec<_>>(), pictures);
        assert!(frames.iter().all(|frame| frame.hit.len() == usize::from(frame.picture == 1)));
    };
    session.key(Modifiers::NONE, Key::Home);
    session.key(Modifiers::ALT, Key::N);
    expect(&session, &[0, 0, 1, 2]);
    let ends = [session.widget("Frame 2").rect().center(), session.widget("Frame 0").rect().left_center()];
    session.drag(&ends);
    expect(&session, &[1, 0, 0, 2]);
    session.click("Move frame later");
    expect(&session, &[0, 1, 0, 2]);
    session.key(Modifiers::ALT, Key::I);
    expect(&session, &[2, 0, 1, 0]);
    session.key(Modifiers::NONE, Key::End);
    session.key(Modifiers::ALT, Key::C);
    expect(&session, &[2, 0, 1]);

    session.click("Frame 0");
    session.click("Sheet");
    let point = on_canvas(&mut session, "Sheet canvas", Size::new(96, 48), &[(10.0, 10.0)]);
    session.drag(&point);
    session.click("Insert after this frame");
    expect(&session, &[2, 0, 0, 1]);
}

#[test]
fn a_palette_remaps_chosen_colours_and_is_a_look() {
    let mut session = with_imported("sheet.png", |path| sheet_on_pink().save(path).unwrap());
    session.click("Palettes");
    session.click("New palette");
    session.click("#005a00");
    let hue = session.harness.get_by_role_and_label(egui::Role::Slider, "Hue").rect();
    session.drag(&[hue.center(), hue.right_center() + vec2(9.0, 0.0)]);
    session.fill("palettes.0.name", "plum");
    let picture = Sheet::of(session.project(), "sheet:plum".into()).unwrap().picture;
    assert_eq!(
        [(3, 5), (0, 0)].map(|(x, y)| picture.get(Point::new(x, y))),
        [Color::rgb(0x5a005a), Color::rgb(0xff00ff)]
    );
}

#[test]
fn a_gif_becomes_a_move_that_hits_the_dummy_and_its_frame_data_follows_each_edit() {
    let mut session = with_gif();
    assert!(session.shows("250 ms in the file, 250 ms now"));
    session.click("Make a move");
    session.click("For brawler");
    assert!(session.shows("No frame has a hit box") && session.shows("It misses"));

    session.click("Frame 1");
    session.key(Modifiers::NONE, Key::U);
    drag_on_stage(&mut session, &[(20.0, 10.0), (50.0, 20.0)]);
    for figure in [
        "Start-up 6",
        "Active 3",
        "Recovery 6",
        "On hit +7",
        "On block +1",
        "Hits on tick 6 for 10 damage, leaving +7.",
    ] {
        assert!(session.has(figure), "{figure}");
    }
    session.fill("Ticks of frame 2", "20");
    assert!(session.has("Recovery 20") && session.has("On hit -7") && session.shows("leaving -7"));
    session.click("One tick back");
    assert!(session.shows("tick 5"));
    session.fill("Distance", "200");
    assert!(session.shows("It misses"));

    let fighter: &Fighter = session.project().get("brawler".into()).unwrap();
    assert_eq!(fighter.moves.last().unwrap().sprite, Some("slap".into()));
    assert_eq!(&*content(session.project(), "slap").palettes[0].name, "alt");
    assert_eq!(session.problems(), []);
}

#[test]
fn changing_the_source_on_disk_brings_in_its_pictures_and_keeps_boxes_and_timing() {
    let mut session = with_gif();
    session.key(Modifiers::NONE, Key::U);
    drag_on_stage(&mut session, &[(20.0, 10.0), (30.0, 20.0)]);
    session.fill("Ticks a frame", "11");
    write_gif(&session.folder.path().join("slap.gif"), &[(5, 100), (10, 100), (20, 50), (30, 100)]);
    session.wait_until(|session| clip(session, "slap").frames.len() == 4);
    let boxes: Vec<_> = clip(&session, "slap").frames.iter().map(|frame| frame.hit.len()).collect();
    assert_eq!((boxes, clip(&session, "slap").ticks), (vec![0, 1, 0, 0], 11));
}

#[test]
fn looking_at_every_mode_changes_nothing() {
    let mut session = Session::with(&super::ring::classic());
    let before = session.project().clone();
    let tours: [(&str, &[&str]); 3] = [
        ("sprites/fighter_rival", &["Onion skin", "Clip special", "Play clip", "Sheet", "Palettes"]),
        ("fighters/rival", &["Move crescent", "Try the move", "Frames", "Move dive", "Body and AI"]),
        ("duels/tournament", &[]),
    ];
    for (item, buttons) in tours {
        session.open(item);
        buttons.iter().for_each(|button| session.click(button));
    }
    assert!(session.project().ptr_eq(&before));
}

#[test]
fn delete_leaves_a_box_alone_while_it_is_out_of_sight() {
    let mut session = with_gif();
    session.click("Draw body box");
    drag_on_stage(&mut session, &[(24.0, 48.0), (8.0, 4.0)]);
    session.click("Sheet");
    session.key(Modifiers::NONE, Key::Delete);
    assert!(clip(&session, "slap").frames[0].body.is_some());
}
