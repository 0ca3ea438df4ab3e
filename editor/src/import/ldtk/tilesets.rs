//! LDtk's tilesets, and the coloured squares that stand for IntGrid values.

use std::collections::HashMap;
use std::path::Path;

use undercroft_engine::content::Tileset;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Rect, Size};
use undercroft_engine::grid::Tile;
use undercroft_engine::value::Id;

use super::model::{Definitions, LayerDef, TilesetDef};
use super::{checked_grid, color};
use crate::import::draft::Draft;
use crate::import::files;
use crate::import::options::names_collision;

/// How many coloured squares stand in a row.
const SWATCH_COLUMNS: i32 = 8;

/// The tilesets made so far, by LDtk's number for the tileset or the layer.
pub struct Tilesets {
    project_name: String,
    sheets: HashMap<i64, Id<Tileset>>,
    swatches: HashMap<(i64, i32), Vec<Tile>>,
}

impl Tilesets {
    pub fn read(draft: &mut Draft, defs: &Definitions, path: &Path) -> Result<Self, String> {
        let (project_name, mut sheets) = (files::stem(path), HashMap::new());
        for def in &defs.tilesets {
            let Some(file) = &def.rel_path else {
                let what = "tilesets with no picture file, such as LDtk's own icons, are left out with their tiles";
                draft.notes.list(&project_name, what, [&def.identifier]);
                continue;
            };
            let id = sheet(draft, def, &files::beside(path, file));
            sheets.insert(def.uid, id.map_err(|cause| format!("in the tileset `{}`: {cause}", def.identifier))?);
        }
        Ok(Self { project_name, sheets, swatches: HashMap::new() })
    }

    pub fn get(&self, uid: Option<i64>) -> Option<Id<Tileset>> {
        self.sheets.get(&uid?).copied()
    }

    /// A tile of `side` pixels in the colour of each of a layer's values.
    pub fn swatches(&mut self, draft: &mut Draft, def: &LayerDef, name: &str, side: i32) -> Result<Vec<Tile>, String> {
        if let Some(known) = self.swatches.get(&(def.uid, side)) {
            return Ok(known.clone());
        }
        let (count, tile_size) = (def.int_grid_values.len() as u64, Size::new(side, side));
        let (columns, rows) = (count.min(SWATCH_COLUMNS as u64), count.div_ceil(SWATCH_COLUMNS as u64));
        let mut picture = Picture::new(Picture::check_size(columns * side as u64, rows * side as u64)?);
        let cells: Vec<_> = Size::new(SWATCH_COLUMNS, rows as i32).cells().take(count as usize).collect();
        for (&cell, value) in cells.iter().zip(&def.int_grid_values) {
            picture.fill(Rect::in_grid(cell, tile_size, 0, 0), color(&value.color));
        }
        let name = format!("{}-{name}", self.project_name);
        let image = Some(draft.add_picture(&name, picture.to_png()?)?);
        let id = draft.add_tileset(&name, Tileset { image, tile_size, ..Tileset::default() });
        let tiles: Vec<_> = cells.into_iter().map(|cell| Tile::sheet(id, cell)).collect();
        self.swatches.insert((def.uid, side), tiles.clone());
        Ok(tiles)
    }
}

fn sheet(draft: &mut Draft, def: &TilesetDef, picture: &Path) -> Result<Id<Tileset>, String> {
    let (side, margin, spacing) = (checked_grid(def.tile_grid_size)?, def.padding, def.spacing);
    if [margin, spacing].iter().any(|gap| !(0..=1024).contains(gap)) {
        return Err("padding and spacing are from 0 to 1024 pixels".into());
    }
    let image = draft.picture_file(picture)?;
    let mut set =
        Tileset { image: Some(image), tile_size: Size::new(side, side), margin, spacing, ..Tileset::default() };
    // LDtk numbers a last column that the picture only partly fills.
    let room = draft.picture(image)?.size().width - 2 * margin;
    let columns = (room.max(1) as u32).div_ceil((side + spacing) as u32);
    let (solid, others): (Vec<_>, Vec<_>) = def.enum_tags.iter().partition(|tag| names_wall(&tag.enum_value_id));
    let cell = |number: &u32| Cell::new((number % columns) as i32, (number / columns) as i32);
    set.solid = solid.iter().flat_map(|tag| &tag.tile_ids).map(cell).collect();
    let id = draft.add_tileset(&def.identifier, set);
    let tags = others.iter().filter(|tag| !tag.tile_ids.is_empty()).map(|tag| &tag.enum_value_id);
    draft.notes.list(id.key(), "tiles' tags are not kept", tags);
    if !def.custom_data.is_empty() {
        draft.notes.say(id.key(), "tiles' custom data is not kept");
    }
    Ok(id)
}

/// Whether the name of a tag or a value says that it blocks the way.
pub fn names_wall(name: &str) -> bool {
    names_collision(name) || ["wall", "walls"].contains(&&*name.to_lowercase())
}
