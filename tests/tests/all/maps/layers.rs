//! Layers, overlays and resizing.

use egui::Key;
use undercroft_engine::geometry::Size;
use undercroft_engine::grid::Passage;

use super::designer::Designer;

fn names(designer: &Designer) -> Vec<&str> {
    designer.map().layers.iter().map(|layer| layer.name.as_str()).collect()
}

#[test]
fn layers_are_added_reordered_renamed_faded_and_deleted() {
    let mut designer = Designer::new();
    designer.click("Add layer");
    designer.stroke(&[(0, 0)]);
    designer.click("Raise layer");
    assert_eq!((names(&designer), designer.layer(2)), (vec!["Ground", "Things", "Layer", "Overhead"], "g".into()));
    let [from, to] = ["Layer Layer", "Layer Ground"].map(|name| designer.widget(name).rect().center());
    designer.drag(&[from, from.lerp(to, 0.5), to]);
    assert_eq!(names(&designer), ["Layer", "Ground", "Things", "Overhead"]);
    designer.click("Draw Layer over the actors");
    designer.click("Settings of Layer");
    designer.fill("Layer name", "Mist");
    designer.widget("Layer opacity").set_value_accesskit(90.0);
    designer.settle();
    designer.press(Key::Escape);
    let mist = &designer.map().layers[0];
    assert_eq!((mist.name.as_str(), mist.opacity, mist.above), ("Mist", 90, true));
    designer.click("Delete layer");
    assert_eq!(names(&designer), ["Ground", "Things", "Overhead"]);
}

#[test]
fn a_locked_or_hidden_layer_refuses_paint_and_says_so() {
    let mut designer = Designer::new();
    for (on, off, why) in [("Lock Ground", "Unlock Ground", "is locked"), ("Hide Ground", "Show Ground", "is hidden")] {
        designer.click(on);
        designer.stroke(&[(0, 0), (3, 0)]);
        assert!(designer.shows(why) && designer.layer(0).is_empty());
        designer.click(off);
    }
}

#[test]
fn collision_and_regions_are_painted_with_the_same_tools() {
    let mut designer = Designer::new();
    designer.click("Collision");
    designer.stroke(&[(0, 0), (2, 0)]);
    designer.click("Paint open");
    designer.stroke(&[(1, 0)]);
    assert_eq!(
        designer.drawn(|cell| Some(if designer.map().collision.get(cell)? == Passage::Solid { 'X' } else { 'o' })),
        "XoX"
    );
    designer.click("Regions");
    designer.click("Add region");
    designer.press(Key::P);
    designer.stroke(&[(1, 0), (2, 1)]);
    designer.fill("regions.0.name", "swamp");
    assert_eq!(designer.drawn(|cell| designer.map().region_cells.get(cell)?.chars().next()), ".ss .ss");
    designer.click("Delete region swamp");
    assert!(designer.map().region_cells.is_empty() && designer.layer(0).is_empty());
}

#[test]
fn a_map_is_resized_about_an_anchor() {
    let mut designer = Designer::new();
    designer.stroke(&[(0, 0)]);
    designer.click("Map panel");
    designer.click("Resize…");
    designer.fill("New width", "16");
    designer.fill("New height", "9");
    designer.click("Anchor bottom");
    designer.click("Resize");
    assert_eq!((designer.map().size, designer.layer(0)), (Size::new(16, 9), ". ..g".into()));
}
