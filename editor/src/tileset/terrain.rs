//! Setting a terrain up by clicking on the sheet.

use std::sync::Arc;

use egui::{Color32, Painter, vec2};
use undercroft_engine::content::{Joins, Terrain, TerrainLayout, TerrainTile, Tileset};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Rect};

use super::sheet::Sheet;
use crate::job::Snapshot;
use crate::map::{Area, marks};
use crate::widgets::Cached;

/// How a click or a drag on the sheet says which tile has which shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// A block holds all the shapes, in their usual order.
    #[default]
    InOrder,
    /// A block is a picture of one patch of the terrain.
    Patch,
    /// A click on a side or a corner of a tile turns that join on or off.
    Joins,
    /// A click adds a tile to the shape chosen in the panel.
    Shape,
}

#[derive(Default)]
pub struct Terrains {
    /// The place of the terrain being edited in the tileset's list.
    pub chosen: usize,
    pub method: Method,
    /// The shape whose variants are listed.
    pub shape: Joins,
    /// The chosen terrain, painted over a patch.
    pub sample: Cached<(Snapshot, usize), Arc<Picture>>,
}

/// Gives a tile a shape, keeping its weight if it is already the terrain's.
fn assign(terrain: &mut Terrain, tile: Cell, joins: Joins) {
    match terrain.tiles.iter_mut().find(|own| own.tile == tile) {
        Some(own) => own.joins = joins,
        None => terrain.tiles.push(TerrainTile { tile, joins, ..TerrainTile::default() }),
    }
}

/// Turns one join on or off. A corner brings its two sides with it, and a side takes its corners away.
fn toggled(layout: TerrainLayout, joins: Joins, towards: Cell) -> Joins {
    let bit = Joins::from_fn(|offset| offset == towards).0;
    let is_corner = towards.x != 0 && towards.y != 0;
    let with_sides = if is_corner { bit | bit.rotate_left(1) | bit.rotate_right(1) } else { bit };
    layout.relevant(Joins(if joins.0 & bit == 0 { joins.0 | with_sides } else { joins.0 & !bit }))
}

impl Terrains {
    pub fn on_sheet(&mut self, sheet: &Sheet, tileset: &mut Tileset) {
        let Some(terrain) = tileset.terrains.get_mut(self.chosen) else { return };
        if let Some(tile) = sheet
            .response
            .interact_pointer_pos()
            .and_then(|at| sheet.tile_at(at))
            .filter(|_| sheet.response.secondary_clicked())
        {
            terrain.tiles.retain(|own| own.tile != tile);
        }
        // No layout fits in one tile, so a click only asks which shape a tile has.
        let is_asking = self.method == Method::InOrder && terrain.layout != TerrainLayout::Plain;
        let mut draft = terrain.clone();
        if let Some(block) = sheet.dragged.filter(|block| is_asking && block.size().area() == 1) {
            self.shape = terrain
                .tiles
                .iter()
                .find(|own| own.tile == Cell::new(block.x, block.y))
                .map_or(self.shape, |own| own.joins);
        } else if let Some(block) = sheet.dragged {
            self.apply(sheet, &mut draft, block);
            sheet.outline(&Area::rectangle(block), marks::CURSOR);
        }
        for own in &draft.tiles {
            let (place, joins) = (sheet.grid.rect(own.tile), draft.layout.relevant(own.joins));
            paint_shape(&sheet.painter, place, joins, marks::UNSEEN.gamma_multiply(0.55));
            let color = if joins == self.shape { marks::CHOSEN } else { marks::UNSEEN };
            sheet.painter.rect_stroke(place, 0, (1.0, color), egui::StrokeKind::Inside);
        }
        if sheet.is_released {
            *terrain = draft;
            if self.method == Method::Shape
                && let Some(next) = terrain.missing_shapes().next()
            {
                self.shape = next;
            }
        }
    }

    fn apply(&self, sheet: &Sheet, terrain: &mut Terrain, block: Rect) {
        let (tiles, layout, first) = (Area::rectangle(block), terrain.layout, Cell::new(block.x, block.y));
        match self.method {
            _ if layout == TerrainLayout::Plain => {
                tiles.cells().for_each(|tile| assign(terrain, tile, Joins::default()))
            }
            Method::InOrder => {
                tiles.cells().zip(layout.shapes()).for_each(|(tile, joins)| assign(terrain, tile, joins))
            }
            Method::Patch => {
                tiles.cells().for_each(|tile| {
                    assign(terrain, tile, layout.relevant(Joins::from_fn(|offset| tiles.contains(tile + offset))))
                });
            }
            Method::Shape => tiles.cells().for_each(|tile| assign(terrain, tile, self.shape)),
            Method::Joins => {
                let (Some(at), 1) = (sheet.response.interact_pointer_pos(), tiles.len()) else { return };
                let thirds = ((at - sheet.grid.rect(first).min) / sheet.grid.rect(first).size() * 3.0).floor();
                let towards = Cell::new((thirds.x as i32).clamp(0, 2) - 1, (thirds.y as i32).clamp(0, 2) - 1);
                let joins = terrain.tiles.iter().find(|own| own.tile == first).map(|own| own.joins).unwrap_or_default();
                assign(terrain, first, toggled(layout, joins, towards));
            }
        }
    }
}

/// Fills the middle ninth of a rectangle, and the ninth towards each join.
pub fn paint_shape(painter: &Painter, within: egui::Rect, joins: Joins, color: Color32) {
    let joined = (0..8).filter(|bit| joins.0 >> bit & 1 == 1).map(|bit| Joins::NEIGHBOURS[bit]);
    let (ninth, mut mesh) = (within.size() / 3.0, egui::Mesh::default());
    for offset in joined.chain([Cell::default()]) {
        mesh.add_colored_rect(
            egui::Rect::from_center_size(within.center() + vec2(offset.x as f32, offset.y as f32) * ninth, ninth),
            color,
        );
    }
    painter.add(mesh);
}
