//! Marking tiles as solid, as bridges, or as overhead.

use egui::{Align2, Color32, FontId, Ui};
use undercroft_engine::content::Tileset;
use undercroft_engine::geometry::Cell;

use super::sheet::Sheet;
use crate::map::{Area, marks};
use crate::theme::{Icon, glyph};

/// The mark that a click or a drag gives or takes away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marking {
    #[default]
    Solid,
    Bridge,
    Overhead,
}

const MARKINGS: [(Marking, &str, &str, Icon, Color32); 3] = [
    (Marking::Solid, "Solid", "Blocks the way.", Icon::X, marks::SOLID),
    (Marking::Bridge, "Bridge", "Opens the way over solid tiles in lower layers.", Icon::Footprints, marks::OPEN),
    (
        Marking::Overhead,
        "Overhead",
        "Is drawn over the actors in any layer, as a treetop is.",
        Icon::ArrowUpToLine,
        marks::UNSEEN,
    ),
];

impl Marking {
    fn tiles(self, tileset: &mut Tileset) -> &mut Vec<Cell> {
        match self {
            Self::Solid => &mut tileset.solid,
            Self::Bridge => &mut tileset.open,
            Self::Overhead => &mut tileset.overhead,
        }
    }

    pub fn panel(&mut self, ui: &mut Ui) {
        ui.label("Click a tile, or drag over several, to mark or unmark them as:");
        for (marking, name, about, ..) in MARKINGS {
            ui.radio_value(self, marking, name);
            ui.indent(name, |ui| ui.weak(about));
        }
        ui.separator();
        ui.weak("A terrain is solid or not as a whole, under Terrain.");
    }

    pub fn on_sheet(self, sheet: &Sheet, tileset: &mut Tileset) {
        if let Some(block) = sheet.dragged.map(Area::rectangle) {
            sheet.outline(&block, marks::CHOSEN);
            if sheet.is_released {
                self.toggle(tileset, &block);
            }
        }
        let font = FontId::proportional((sheet.grid.cell_points() * 0.45).round());
        for (marking, _, _, icon, color) in MARKINGS {
            let tiles = marking.tiles(tileset).iter().map(|&tile| sheet.grid.rect(tile));
            for place in tiles.filter(|place| sheet.grid.view.screen.intersects(*place)) {
                sheet.painter.rect_filled(place, 0, color.gamma_multiply(0.35));
                sheet.painter.text(place.center(), Align2::CENTER_CENTER, glyph(icon), font.clone(), marks::CURSOR);
            }
        }
    }

    /// Unmarks the block if all of it is marked, and otherwise marks all of it.
    fn toggle(self, tileset: &mut Tileset, block: &Area) {
        let tiles = self.tiles(tileset);
        let before = tiles.len();
        tiles.retain(|&tile| !block.contains(tile));
        if before - tiles.len() >= block.len() {
            return;
        }
        tiles.extend(block.cells());
        tiles.sort_by_key(|tile| (tile.y, tile.x));
        match self {
            Self::Solid => tileset.open.retain(|&tile| !block.contains(tile)),
            Self::Bridge => tileset.solid.retain(|&tile| !block.contains(tile)),
            Self::Overhead => {}
        }
    }
}
