//! Choosing a tile or a terrain for a field.

use egui::{Ui, vec2};
use undercroft_engine::content::{Kind, Tileset};
use undercroft_engine::geometry::Cell;
use undercroft_engine::grid::{Tile, TileKind};
use undercroft_engine::value::Id;

use super::SheetView;
use crate::view::Cx;
use crate::widgets::{Subject, gallery_tile, item_button, popup, width_before};

/// A tile as a designer would name it.
pub fn tile_name(tile: Tile) -> String {
    match tile.kind {
        _ if tile.tileset.is_empty() => String::new(),
        TileKind::Terrain(name) => format!("{}: {name}", tile.tileset),
        TileKind::Sheet { column, row, .. } => format!("{}: tile {column}, {row}", tile.tileset),
    }
}

/// Gives the tile that was chosen in this frame, if any. `name` is what the field is called.
pub fn pick_tile(ui: &mut Ui, cx: &mut Cx<'_>, name: &str, current: Tile) -> Option<Tile> {
    let button = item_button(ui, cx, name, Subject::Tile(current), &tile_name(current), width_before(ui, 1));
    let memory = button.id.with("tileset");
    popup(&button, |ui| {
        ui.set_width(420.0);
        let known = ui.data(|data| data.get_temp(memory));
        let (mut id, mut view): (Id<Tileset>, SheetView) = known.unwrap_or((current.tileset, SheetView::default()));
        if cx.project.get(id).is_none() {
            id = cx.project.all().next().map_or(id, |(first, _)| first);
        }
        ui.horizontal_wrapped(|ui| {
            for key in cx.project.keys(Kind::Tileset) {
                ui.selectable_value(&mut id, key.id.into(), key.id.as_str());
            }
        });
        let chosen = choices(ui, cx, id, current, &mut view);
        ui.data_mut(|data| data.insert_temp(memory, (id, view)));
        chosen
    })
}

fn choices(ui: &mut Ui, cx: &mut Cx<'_>, id: Id<Tileset>, current: Tile, view: &mut SheetView) -> Option<Tile> {
    let Some(tileset) = cx.project.shared(id) else {
        ui.weak("There are no tilesets yet.");
        return None;
    };
    let terrains = |ui: &mut Ui| {
        let tiles = tileset.terrains.iter().map(|terrain| (Tile::terrain(id, terrain.name.name()), &terrain.name));
        let size = vec2(76.0, 56.0);
        tiles
            .filter(|&(tile, name)| gallery_tile(ui, cx, Subject::Tile(tile), name, size, tile == current).clicked())
            .last()
    };
    let list = egui::ScrollArea::vertical().id_salt("terrains").max_height(146.0).min_scrolled_height(146.0);
    let terrain = list.show(ui, |ui| ui.horizontal_wrapped(terrains).inner).inner;
    ui.separator();
    let sheet = view.show(ui, cx.project, &tileset, 220.0);
    let clicked = sheet.dragged.filter(|_| sheet.is_released).map(|block| Cell::new(block.x, block.y));
    let clicked = clicked.filter(|&cell| tileset.pixels(cx.project, cell).is_some());
    terrain.map(|(tile, _)| tile).or(clicked.map(|cell| Tile::sheet(id, cell)))
}
