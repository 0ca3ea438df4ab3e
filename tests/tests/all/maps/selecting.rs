//! Selections, the clipboard and pins.

use egui::{Event, Key, Modifiers, OutputCommand};
use undercroft_engine::geometry::Cell;

use super::designer::Designer;

/// A yard whose ground starts with `123`, above a pond of two cells.
fn designer() -> Designer {
    let mut designer = Designer::new();
    designer.pick(Modifiers::NONE, &[(1, 0), (3, 0)]);
    designer.stroke(&[(1, 0)]);
    designer.click("Terrain water");
    designer.stroke(&[(0, 1), (1, 1)]);
    designer
}

/// Cuts or copies, and gives what went to the clipboard.
pub fn clip(designer: &mut Designer, event: Event) -> String {
    designer.harness.event(event);
    designer.harness.step();
    let text = designer.harness.output().platform_output.commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    text.unwrap()
}

#[test]
fn a_rectangle_selection_grows_shrinks_and_moves() {
    let mut designer = designer();
    designer.press(Key::R);
    designer.stroke(&[(0, 0), (2, 0)]);
    designer.stroke_with(Modifiers::SHIFT, &[(0, 1)]);
    designer.stroke_with(Modifiers::COMMAND, &[(1, 0)]);
    designer.stroke(&[(0, 0), (4, 1)]);
    assert_eq!(designer.layer(0), ".2 .w..1.3 ....w");
    designer.press(Key::ArrowUp);
    assert_eq!(designer.layer(0), ".2..1.3 .w..w");
}

#[test]
fn the_wand_selects_what_is_alike_and_painting_stays_inside() {
    let mut designer = designer();
    designer.press(Key::W);
    designer.stroke(&[(1, 1)]);
    designer.click("Terrain path");
    designer.stroke(&[(0, 1), (6, 1)]);
    assert_eq!(designer.layer(0), "123 pp");
    designer.press(Key::Delete);
    assert_eq!(designer.layer(0), "123");
}

#[test]
fn cut_tiles_are_flipped_and_pasted_into_another_map() {
    let mut designer = designer();
    designer.press(Key::R);
    designer.stroke(&[(0, 0), (2, 1)]);
    let text = clip(&mut designer, Event::Cut);
    assert_eq!(designer.layer(0), "");
    designer.go_to("field");
    designer.click("Layer Things");
    designer.harness.event(Event::Paste("not a map".into()));
    designer.settle();
    assert!(designer.shows("The clipboard holds no part of a map"));
    designer.harness.event(Event::Paste(text));
    designer.press(Key::X);
    designer.stroke(&[(2, 1)]);
    assert_eq!(designer.layer(1), ".321 ..ww");
}

#[test]
fn all_layers_moves_a_house_with_its_ground_and_its_chest() {
    let mut designer = Designer::at(&super::designer::project(), "start");
    let (ground, house) = (designer.tile(0, (7, 7)), designer.tile(1, (7, 6)));
    designer.press(Key::R);
    designer.click("All layers");
    designer.stroke(&[(4, 3), (10, 7)]);
    designer.stroke(&[(7, 6), (9, 8)]);
    assert_eq!((designer.tile(0, (9, 9)), designer.tile(1, (9, 8))), (ground, house));
    assert_eq!((designer.tile(0, (4, 3)), designer.object("chest").at), (None, Cell::new(6, 8)));
}

#[test]
fn pinned_cells_survive_generating_the_map() {
    let mut designer = Designer::at(&super::designer::project(), "start");
    designer.press(Key::I);
    designer.stroke(&[(3, 5), (5, 7)]);
    designer.stroke(&[(3, 5)]);
    assert_eq!((designer.map().pinned.iter().count(), designer.object("chest").pinned), (8, true));
    let before = designer.map().clone();
    designer.click("Generate…");
    designer.wait_until(|session| session.has("Seed 3"));
    designer.wait_until(|session| {
        !egui_kittest::kittest::NodeT::accesskit_node(&session.widget("Use this map")).is_disabled()
    });
    designer.click("Use this map");
    designer.wait_until(|session| session.project().get("start".into()) != Some(&before));
    assert_eq!(designer.tile(1, (5, 6)), before.layers[1].tiles.get(Cell::new(5, 6)));
    assert_eq!(designer.object("chest").at, Cell::new(4, 6));
    designer.settle();
    assert!(designer.has("Terrain crypt-ground"), "the palette follows the generated ground");
}

#[test]
fn a_house_from_another_map_is_pasted_on_its_own_layer_and_not_into_the_ground() {
    let mut designer = Designer::at(&super::designer::project(), "start");
    designer.click("Layer Things");
    designer.press(Key::R);
    designer.stroke(&[(6, 5), (9, 6)]);
    let text = clip(&mut designer, Event::Copy);
    designer.go_to("yard");
    designer.harness.event(Event::Paste(text));
    designer.stroke(&[(2, 1)]);
    assert_eq!([designer.layer(0), designer.layer(1)], ["", "0123 0123"]);
}
