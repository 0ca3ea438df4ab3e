//! A level and its layers.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use undercroft_engine::content::Layer;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{Cells, Flip, Tile, TileKind};

use super::entities::Directory;
use super::model::{Definitions, IntGridValue, LayerDef, LayerInstance, Level, TileInstance};
use super::tilesets::{Tilesets, names_wall};
use super::{checked_grid, color};
use crate::import::draft::{Draft, DraftLayer, DraftMap, channel, checked_size};
use crate::import::names::Names;
use crate::import::outline::pixel;
use crate::import::scenery::{Patch, Piece, stack};
use crate::import::{LayerChoice, files, picture};

impl Level {
    /// From the lowest up.
    pub fn layers(&self) -> impl Iterator<Item = &LayerInstance> {
        self.layer_instances.iter().flatten().rev()
    }
}

/// An empty map for a level, on the grid that most of its layers have.
pub fn start(draft: &mut Draft, level: &Level, usual_grid: i32) -> Result<DraftMap, String> {
    let mut grids: Vec<_> = level.layers().map(|layer| layer.grid_size).collect();
    grids.sort_unstable();
    let commonest = grids.chunk_by(i32::eq).max_by_key(|same| (same.len(), same[0] == usual_grid));
    let side = checked_grid(commonest.map_or(usual_grid, |same| same[0]))?;
    let size = [level.px_wid, level.px_hei].map(|pixels| pixels.div_ceil(side as u32).into());
    let mut map = draft.new_map(&level.identifier, size, Size::new(side, side))?;
    map.map.background = color(&level.bg_color);
    Ok(map)
}

/// Fills one map.
pub struct Reader<'a> {
    pub draft: &'a mut Draft,
    pub map: &'a mut DraftMap,
    pub tilesets: &'a mut Tilesets,
    pub defs: &'a Definitions,
    pub names: &'a Directory,
}

impl Reader<'_> {
    pub fn read(&mut self, level: &Level, path: &Path) -> Result<(), String> {
        let (key, mut names) = (self.map.id.key(), Names::default());
        let fields = level.field_instances.iter().map(|field| &field.identifier);
        self.draft.notes.list(key, "the level's fields are not kept", fields);
        let what = "where levels lie in the world is not kept; join these to their neighbours with portals";
        self.draft.notes.list(files::stem(path), what, (!level.neighbours.is_empty()).then_some(&level.identifier));
        self.background(level, path)?;
        for source in level.layers() {
            let layer = self.layer(source, &mut names, path);
            self.map.push(layer.map_err(|cause| format!("in the layer `{}`: {cause}", source.identifier))?)?;
        }
        Ok(())
    }

    fn background(&mut self, level: &Level, path: &Path) -> Result<(), String> {
        let (Some(file), Some(place)) = (&level.bg_rel_path, &level.bg_place) else { return Ok(()) };
        let picture = Arc::new(picture::read(&files::beside(path, file))?);
        let ([left, top], [x, y, width, height]) = (place.top_left_px, place.crop_rect);
        let Some(from) = Rect::new(pixel(x), pixel(y), pixel(width), pixel(height)).intersect(picture.bounds()) else {
            return Ok(());
        };
        let to = Rect::new(pixel(left), pixel(top), pixel(width * place.scale[0]), pixel(height * place.scale[1]));
        if level.bg_pos.as_deref() == Some("Repeat") {
            self.draft.notes.say(self.map.id.key(), "the background picture is drawn once, not repeated");
        }
        let mut layer = DraftLayer::new(Layer { name: "Background picture".into(), scenery: true, ..Layer::default() });
        layer.drawn.extend(self.draft.paint(
            self.map,
            &layer.look,
            &[Patch { picture, from, to, opacity: u8::MAX }],
        )?);
        self.map.push(layer)
    }

    fn layer(&mut self, source: &LayerInstance, names: &mut Names, path: &Path) -> Result<DraftLayer, String> {
        let (side, name) = (checked_grid(source.grid_size)?, &source.identifier);
        let (grid, pixels) = (Size::new(side, side), self.map.map.pixel_size());
        checked_size([pixels.width, pixels.height].map(|pixels| (pixels as u32).div_ceil(side as u32).into()))?;
        let mut layer = DraftLayer::new(Layer {
            name: name.clone(),
            visible: source.visible.unwrap_or(true),
            opacity: channel(source.opacity),
            offset: Point::new(pixel(source.offset_x), pixel(source.offset_y)),
            grid: (grid != self.map.map.tile_size).then_some(grid),
            ..Layer::default()
        });
        let def = self.defs.layers.iter().find(|def| def.uid == source.layer_def_uid);
        let def = def.ok_or("the project doesn't define it")?;
        self.add_values(&mut layer, source, def)?;
        self.add_tiles(&mut layer, source)?;
        layer.objects = self.names.objects(self.map.id, source, names);
        let (notes, project) = (&mut self.draft.notes, files::stem(path));
        let (has_rules, has_parallax) =
            (!def.auto_rule_groups.is_empty(), [def.parallax_factor_x, def.parallax_factor_y] != [0.0; 2]);
        notes.list(&project, "rules are not kept, only the tiles that they placed, in", has_rules.then_some(name));
        notes.list(&project, "parallax is not kept, so these scroll with the map", has_parallax.then_some(name));
        let pictured = source.entity_instances.iter().filter(|entity| entity.tile.is_some());
        notes.list(&project, "entities' icons are not kept", pictured.map(|entity| &entity.identifier));
        Ok(layer)
    }

    /// An IntGrid's values become coloured squares, which are hidden where rules drew tiles for them.
    fn add_values(&mut self, layer: &mut DraftLayer, source: &LayerInstance, def: &LayerDef) -> Result<(), String> {
        if def.int_grid_values.is_empty() || source.int_grid_csv.iter().all(|&value| value == 0) {
            return Ok(());
        }
        let swatches = self.tilesets.swatches(self.draft, def, &source.identifier, source.grid_size)?;
        let mut tiles = HashMap::new();
        // In a layer named as collision that tells walls from other things, only the walls block.
        let is_wall = |value: &IntGridValue| value.identifier.as_deref().is_some_and(names_wall);
        layer.is_collision &= !def.int_grid_values.iter().any(is_wall);
        for (value, tile) in def.int_grid_values.iter().zip(swatches) {
            let name =
                format!("{}: {}", source.identifier, value.identifier.clone().unwrap_or(value.value.to_string()));
            layer.values.push((LayerChoice { name, is_collision: is_wall(value), is_above: None }, tile));
            tiles.insert(value.value, tile);
        }
        let unknown = source.int_grid_csv.iter().filter(|&value| *value != 0 && !tiles.contains_key(value));
        self.draft.notes.list(self.map.id.key(), "IntGrid values that are not defined are left out", unknown);
        let cells = Cells::from_fn(self.map.map.cells_of(&layer.look), |cell| {
            let (x, y, columns) = (cell.x as usize, cell.y as usize, source.columns as usize);
            tiles.get(source.int_grid_csv.get(y * columns + x).filter(|_| x < columns)?).copied()
        });
        let mut squares = layer.holding(cells);
        if !source.auto_layer_tiles.is_empty() {
            (squares.name, squares.visible) = (format!("{} values", squares.name), false);
        }
        layer.drawn.push(squares);
        Ok(())
    }

    fn add_tiles(&mut self, layer: &mut DraftLayer, source: &LayerInstance) -> Result<(), String> {
        let id = self.tilesets.get(source.tileset);
        let Some((tileset, set)) = id.and_then(|id| Some((id, self.draft.project.get(id)?))) else { return Ok(()) };
        let (sheet, level) =
            (set.sheet_size(&self.draft.project), Rect::at(Point::default(), self.map.map.pixel_size()));
        let piece = |&TileInstance { px: [x, y], src, f: flips, a: opacity }: &TileInstance| {
            let [column, row] = src.map(|at| (i32::from(at) - set.margin).max(0) / (set.tile_size.width + set.spacing));
            let flip = Flip { x: flips & 1 != 0, y: flips & 2 != 0, diagonal: false };
            let tile = Tile { tileset, kind: TileKind::Sheet { column: column as u16, row: row as u16, flip } };
            let area = Rect::at(Point::new(pixel(x), pixel(y)), set.tile_size);
            let shows = sheet.contains(Cell::new(column, row)) && area.intersect(level).is_some();
            shows.then(|| Piece { tile, area, opacity: channel(opacity.unwrap_or(1.0)) })
        };
        let pieces: Vec<_> = source.auto_layer_tiles.iter().chain(&source.grid_tiles).filter_map(piece).collect();
        if pieces.len() < source.auto_layer_tiles.len() + source.grid_tiles.len() {
            let what = "tiles that lie outside the level or their picture are left out, in";
            self.draft.notes.list(self.map.id.key(), what, [&source.identifier]);
        }
        match stack(self.map, &layer.look, &pieces) {
            Some(layers) => layer.drawn.extend(layers),
            None => layer.drawn.extend(self.draft.merge(self.map, &layer.look, &pieces)?),
        }
        Ok(())
    }
}
