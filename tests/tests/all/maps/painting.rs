//! The painting tools and stamps, as a designer uses them.

use egui::{Event, Key, Modifiers, PointerButton};
use undercroft_engine::content::Stamp;
use undercroft_engine::geometry::Size;
use undercroft_engine::grid::{Flip, TileKind};

use super::designer::Designer;

#[test]
fn the_brush_leaves_no_gap_in_a_fast_drag_and_is_one_undo_step() {
    let mut designer = Designer::new();
    designer.click("Terrain path");
    designer.stroke(&[(0, 0), (5, 0), (7, 2)]);
    assert_eq!((designer.layer(0).as_str(), designer.undo_steps()), ("ppppppp ......pp .......p", 1));
    designer.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(designer.layer(0), "");
}

#[test]
fn a_whole_stroke_within_one_frame_keeps_its_corner() {
    let mut designer = Designer::new();
    let [first, corner, last] = [(0, 0), (3, 0), (3, 2)].map(|at| designer.point(at));
    designer.harness.hover_at(first);
    designer.settle();
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    designer.harness.input_mut().events.extend([
        button(first, true),
        Event::PointerMoved(corner),
        Event::PointerMoved(last),
        button(last, false),
    ]);
    designer.settle();
    assert_eq!(designer.layer(0), "gggg ...g ...g");
}

#[test]
fn shift_joins_clicks_and_the_eraser_has_a_width() {
    let mut designer = Designer::new();
    designer.press(Key::CloseBracket);
    designer.press(Key::CloseBracket);
    designer.stroke(&[(1, 1)]);
    designer.stroke_with(Modifiers::SHIFT, &[(6, 1)]);
    designer.press(Key::E);
    designer.stroke(&[(3, 2), (4, 2)]);
    assert_eq!(designer.layer(0), "gggggggg gg....gg gg....gg");
}

#[test]
fn line_rectangle_and_ellipse_draw_their_shapes() {
    let mut designer = Designer::new();
    designer.pick(Modifiers::NONE, &[(1, 0)]);
    for (tool, keys, to, wanted) in [
        (Key::L, Modifiers::NONE, (5, 2), "11 ..11 ....11"),
        (Key::L, Modifiers::SHIFT, (5, 1), "111111"),
        (Key::P, Modifiers::NONE, (3, 1), "1111 1111"),
        (Key::P, Modifiers::SHIFT, (2, 1), "111 111 111"),
        (Key::C, Modifiers::NONE, (6, 4), ".11111 1111111 1111111 1111111 .11111"),
        (Key::C, Modifiers::NONE, (2, 2), ".1 111 .1"),
    ] {
        designer.press(tool);
        designer.stroke_with(keys, &[(0, 0), (9, 6), to]);
        assert_eq!(designer.layer(0), wanted);
        designer.key(Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn fill_stops_at_a_hollow_rectangle() {
    let mut designer = Designer::new();
    designer.click("Terrain fence");
    designer.press(Key::P);
    designer.click("Hollow");
    designer.stroke(&[(4, 3), (0, 0)]);
    designer.click("Terrain water");
    designer.press(Key::F);
    designer.stroke(&[(2, 2)]);
    assert_eq!(designer.layer(0), "fffff fwwwf fwwwf fffff");
}

#[test]
fn every_tool_changes_nothing_until_release_and_cancels_on_escape() {
    let mut designer = Designer::at(&super::designer::project(), "start");
    let before = designer.map().clone();
    for tool in [Key::B, Key::E, Key::F, Key::L, Key::P, Key::C, Key::R, Key::W, Key::I, Key::S, Key::O] {
        designer.press(tool);
        let points = designer.points(&[(14, 11), (17, 14)]);
        designer.hold(PointerButton::Primary, Modifiers::NONE, &points);
        assert!(*designer.map() == before, "{tool:?} edited before its release");
        designer.press(Key::Escape);
        designer.button(points[1], PointerButton::Primary, false, Modifiers::NONE);
        designer.press(Key::Delete);
        assert!(*designer.map() == before, "{tool:?} was not cancelled");
    }
    assert_eq!(designer.undo_steps(), 0);
}

#[test]
fn a_block_from_the_palette_is_laid_down_whole_and_can_be_taken_from_the_map() {
    let mut designer = Designer::new();
    designer.pick(Modifiers::NONE, &[(1, 1), (2, 2)]);
    designer.stroke(&[(1, 1), (4, 1)]);
    assert_eq!(designer.layer(0), "121212 121212");
    // Taking a stamp goes to the layer that has the tiles.
    designer.click("Layer Things");
    designer.right_stroke(&[(1, 1), (3, 1)]);
    designer.stroke(&[(1, 3)]);
    assert_eq!(designer.layer(0), "121212 121212 . 212");
}

#[test]
fn stamps_flip_and_rotate() {
    let mut designer = Designer::new();
    designer.pick(Modifiers::NONE, &[(1, 0), (3, 0)]);
    let flip = |x, y, diagonal| Flip { x, y, diagonal };
    for (key, wanted, flip) in [
        (Key::X, ". 321", flip(true, false, false)),
        (Key::Z, ".3 .2 .1", flip(true, true, true)),
        (Key::Y, ".1 .2 .3", flip(true, false, true)),
        (Key::Z, ". 321", flip(true, true, false)),
    ] {
        designer.press(key);
        designer.stroke(&[(1, 1)]);
        assert_eq!(designer.layer(0), wanted);
        assert_eq!(designer.tile(0, (1, 1)).unwrap().kind, TileKind::Sheet { column: 2, row: 0, flip });
        designer.key(Modifiers::COMMAND, Key::Z);
    }
}

#[test]
fn the_random_brush_follows_its_weights() {
    let mut project = super::designer::project();
    project.edit("yard".into(), |map: &mut undercroft_engine::content::Map| {
        *map = map.resized(Size::new(40, 30), Default::default())
    });
    let mut designer = Designer::at(&project, "yard");
    designer.pick(Modifiers::NONE, &[(1, 0)]);
    designer.pick(Modifiers::COMMAND, &[(5, 0)]);
    designer.fill("Weight of tile 1", "6");
    designer.fill("Weight of gaps", "3");
    designer.press(Key::F);
    designer.stroke(&[(3, 3)]);
    let [ones, fives] = ['1', '5'].map(|letter| designer.layer(0).matches(letter).count());
    assert!(ones.abs_diff(720) < 60 && fives.abs_diff(120) < 40, "{ones} and {fives} of 1200");
}

#[test]
fn a_stamp_saved_on_a_number_key_comes_back_on_another_map() {
    let mut designer = Designer::new();
    designer.pick(Modifiers::NONE, &[(4, 0), (6, 0)]);
    designer.key(Modifiers::COMMAND, Key::Num7);
    assert_eq!(designer.project().get::<Stamp>("stamp".into()).unwrap().key, Some(7));
    designer.go_to("field");
    designer.press(Key::Num7);
    designer.stroke(&[(1, 0)]);
    designer.press(Key::T);
    designer.press(Key::T);
    designer.stroke(&[(3, 0)]);
    assert_eq!(designer.layer(0), "456f");
    designer.open("stamps/stamp");
    assert!(designer.has("Map preview"));
}

#[test]
fn keys_do_not_fire_while_text_is_typed() {
    let mut designer = Designer::new();
    designer.click("Map panel");
    designer.widget("name").focus();
    designer.settle();
    designer.press(Key::E);
    designer.stroke(&[(0, 0)]);
    assert_eq!(designer.layer(0), "g");
}
