//! Tile layers, in the order in which the game draws them.

use std::collections::HashSet;
use std::fmt::Write;

use rayon::prelude::*;
use undercroft_engine::content::{Layer, Tileset};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Flip, Tile, TileKind};
use undercroft_engine::tiles::{shown_tile, tile_picture};
use undercroft_engine::value::Color;

use super::tilesets::Tilesets;
use super::xml::Tag;
use super::{Writer, hex};
use crate::import::{names_collision, names_overhead};

impl Writer<'_> {
    /// Tiled has no overhead tiles, so a layer's go into a layer of their own over the actors.
    pub(super) fn layers(&mut self, tilesets: &mut Tilesets) -> Result<Vec<Tag>, String> {
        let tiles_of =
            |(id, set): (_, &Tileset)| set.overhead.iter().map(|&at| Tile::sheet(id, at)).collect::<Vec<_>>();
        let overhead: HashSet<_> = self.project.all().flat_map(tiles_of).collect();
        let (mut below, mut above) = (Vec::new(), Vec::new());
        for layer in &self.map.layers {
            let (size, tiles) = (self.map.cells_of(layer), self.shown_tiles(layer));
            let is_raised = |tile: &Tile| !layer.above && overhead.contains(&unflipped(*tile));
            if tiles.values().iter().any(is_raised) {
                let part =
                    |raised| Cells::from_fn(size, |cell| tiles.get(cell).filter(|tile| is_raised(tile) == raised));
                let name = format!("{} (overhead)", layer.name);
                below.push(self.layer(&Layer { tiles: part(false), ..layer.clone() }, tilesets));
                above.push(self.layer(&Layer { tiles: part(true), name, above: true, ..layer.clone() }, tilesets));
            } else {
                let side = if layer.above { &mut above } else { &mut below };
                side.push(self.layer(&Layer { tiles, ..layer.clone() }, tilesets));
            }
        }
        below.append(&mut above);
        if !self.map.collision.is_empty() {
            let gid = tilesets.add_marks(self.map.cell_size())?;
            let tag = Tag::new("layer").with("name", "Collision").sized(self.map.size).with("visible", 0);
            below.push(tag.holding([csv(self.map.size, |cell| self.map.collision.get(cell).map(&gid))]));
        }
        Ok(below)
    }

    /// A layer's cells with each terrain as the tile that it shows.
    fn shown_tiles(&self, layer: &Layer) -> Cells<Tile> {
        let (project, size) = (self.project, self.map.cells_of(layer));
        let has_terrain = layer.tiles.values().iter().any(|tile| matches!(tile.kind, TileKind::Terrain(_)));
        if has_terrain {
            Cells::from_fn(size, |cell| shown_tile(project, &layer.tiles, size, cell))
        } else {
            layer.tiles.clone()
        }
    }

    fn layer(&mut self, layer: &Layer, tilesets: &Tilesets) -> Tag {
        let has_gaps = layer.tiles.values().into_iter().any(|tile| tilesets.gid(tile).is_none());
        self.notes.list(
            self.id.key(),
            "tiles that their tileset lacks are left out, in",
            has_gaps.then_some(&layer.name),
        );
        // An import would otherwise go by the layer's name.
        let above = (layer.above || names_overhead(&layer.name)).then_some(("above", layer.above));
        let collision = names_collision(&layer.name).then_some(("collision", false));
        let is_on_grid = self.map.grid(layer) == self.map.cell_size();
        let tag = Tag::new(if is_on_grid { "layer" } else { "objectgroup" })
            .with("name", &layer.name)
            .with_any("visible", (!layer.visible).then_some(0))
            .with_any("locked", layer.locked.then_some(1))
            .with_any("opacity", (layer.opacity < u8::MAX).then(|| format!("{:.4}", f64::from(layer.opacity) / 255.0)))
            .with_any("tintcolor", (layer.tint != Color::WHITE).then(|| hex(layer.tint)))
            .with_any("offsetx", (layer.offset.x != 0).then_some(layer.offset.x))
            .with_any("offsety", (layer.offset.y != 0).then_some(layer.offset.y))
            .with_properties(above.into_iter().chain(collision));
        if is_on_grid {
            tag.sized(self.map.size).holding([csv(self.map.size, |cell| tilesets.gid(layer.tiles.get(cell)?))])
        } else {
            self.notes.list(self.id.key(), "layers with a grid of their own become tile objects", [&layer.name]);
            tag.with("draworder", "index").holding(self.tile_objects(layer, tilesets))
        }
    }

    fn tile_objects(&mut self, layer: &Layer, tilesets: &Tilesets) -> Vec<Tag> {
        let mut tiles: Vec<_> = layer.tiles.iter().collect();
        tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
        let object = |(cell, tile): (Cell, Tile)| {
            let (gid, size) = (tilesets.gid(tile)?, tile_picture(self.project, unflipped(tile))?.size());
            let foot = (cell + Cell::new(0, 1)).corner(self.map.grid(layer));
            Some(self.new_object().with("gid", gid).with("x", foot.x).with("y", foot.y).sized(size))
        };
        tiles.into_iter().filter_map(object).collect()
    }
}

fn unflipped(tile: Tile) -> Tile {
    match tile.kind {
        TileKind::Sheet { column, row, .. } => Tile { kind: TileKind::Sheet { column, row, flip: Flip::NONE }, ..tile },
        TileKind::Terrain(_) => tile,
    }
}

fn csv(size: Size, gid: impl Fn(Cell) -> Option<u32> + Sync) -> Tag {
    let row = |y| {
        let mut row = String::new();
        (0..size.width).for_each(|x| _ = write!(row, "{},", gid(Cell::new(x, y)).unwrap_or(0)));
        // Only the last row ends without a comma.
        row.truncate(row.len().saturating_sub(usize::from(y == size.height - 1)));
        row + "\n"
    };
    Tag::csv((0..size.height).into_par_iter().map(row).collect())
}
