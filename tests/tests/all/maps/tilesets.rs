//! The tileset editor.

use egui::{Modifiers, PointerButton};
use undercroft_engine::content::{Joins, Terrain, TerrainLayout, Tileset};
use undercroft_engine::geometry::Cell;

use super::designer::{Designer, project};

/// At a tileset that has the town's image and nothing else.
fn designer(mode: &str, terrains: Vec<Terrain>) -> Designer {
    let mut project = project();
    project.put("bare".into(), Tileset { image: Some("assets/town.png".into()), terrains, ..Tileset::default() });
    let mut designer = Designer::at(&project, "yard");
    designer.open("tilesets/bare");
    designer.click(mode);
    designer
}

fn tileset<'a>(designer: &'a Designer, id: &str) -> &'a Tileset {
    designer.project().get(id.into()).unwrap()
}

fn shapes(terrain: &Terrain) -> Vec<(Cell, Joins)> {
    terrain.tiles.iter().map(|own| (own.tile, own.joins)).collect()
}

#[test]
fn the_sheet_follows_its_tile_size_margin_and_spacing() {
    let mut designer = designer("Sheet", Vec::new());
    assert!(designer.shows("16×33 tiles"));
    designer.fill("spacing", "16");
    designer.fill("margin", "20");
    assert!(designer.shows("7×16 tiles"));
}

#[test]
fn tiles_are_marked_solid_bridge_and_overhead() {
    let mut designer = designer("Collision", Vec::new());
    designer.pick(Modifiers::NONE, &[(1, 1), (3, 1)]);
    designer.pick(Modifiers::NONE, &[(2, 1)]);
    designer.click("Bridge");
    designer.pick(Modifiers::NONE, &[(3, 1)]);
    designer.click("Overhead");
    designer.pick(Modifiers::NONE, &[(0, 5)]);
    let Tileset { solid, open, overhead, .. } = tileset(&designer, "bare");
    assert_eq!([solid, open, overhead], [&[Cell::new(1, 1)], &[Cell::new(3, 1)], &[Cell::new(0, 5)]]);
}

#[test]
fn one_drag_sets_up_a_47_tile_terrain_and_a_click_adds_a_variant() {
    let mut designer = designer("Terrain", Vec::new());
    designer.click("Add terrain");
    designer.pick(Modifiers::NONE, &[(0, 1), (15, 3)]);
    assert!(designer.shows("47 OF 47 SHAPES"));
    designer.click("Shape n ne e se s sw w nw");
    designer.pick(Modifiers::NONE, &[(15, 3)]);
    designer.fill("Weight of variant 1", "5");
    let own = &tileset(&designer, "bare").terrains[0];
    assert_eq!(shapes(own), shapes(tileset(&designer, "town").terrain("path".into()).unwrap()));
    assert_eq!(own.tiles[46].weight, 5);
}

#[test]
fn a_16_tile_terrain_is_set_up_by_patches_and_by_clicking_joins() {
    let mut designer =
        designer("Terrain", vec![Terrain { name: "road".into(), layout: TerrainLayout::Edges, ..Terrain::default() }]);
    designer.click("Patch");
    for block in [[(0, 0), (2, 2)], [(3, 0), (3, 2)], [(0, 3), (2, 3)], [(3, 3), (3, 3)]] {
        designer.pick(Modifiers::NONE, &block);
    }
    assert!(designer.shows("16 OF 16 SHAPES"));
    designer.click("Joins");
    for (x, y) in [(6.5, 6.1), (6.9, 6.5), (6.1, 6.5), (6.5, 6.1)] {
        designer.gesture(PointerButton::Primary, Modifiers::NONE, &[designer.on_sheet(x, y)]);
    }
    assert_eq!(shapes(&tileset(&designer, "bare").terrains[0])[16], (Cell::new(6, 6), Joins(0b0100_0100)));
    designer.gesture(PointerButton::Secondary, Modifiers::NONE, &[designer.on_sheet(6.5, 6.5)]);
    assert_eq!(tileset(&designer, "bare").terrains[0].tiles.len(), 16);
}

#[test]
fn a_tile_is_animated_by_dragging_over_its_frames() {
    let mut designer = designer("Animation", Vec::new());
    designer.pick(Modifiers::NONE, &[(2, 0), (4, 0)]);
    designer.pick(Modifiers::SHIFT, &[(9, 1)]);
    designer.fill("Ticks of frame 1", "30");
    designer.click("Remove frame 2");
    let frames = &tileset(&designer, "bare").animation(Cell::new(2, 0)).unwrap().frames;
    assert_eq!(frames.iter().map(|frame| (frame.tile.x, frame.ticks)).collect::<Vec<_>>(), [(2, 30), (4, 10), (9, 10)]);
    designer.click("Stop animating it");
    assert_eq!(tileset(&designer, "bare").animations, []);
}
