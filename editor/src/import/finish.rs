//! Applying the designer's options to a draft.

use std::collections::BTreeSet;
use std::sync::Arc;

use undercroft_engine::check::{added_errors, locate};
use undercroft_engine::content::{
    Cut, Key, Kind, Layer, Map, Marker, Object, Role, Rules, Sprite, Tileset, Transparency,
};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::Passage;
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{Solid, tile_picture};
use undercroft_engine::value::suggest;

use super::collision::Overlay;
use super::draft::{Draft, DraftLayer, DraftMap, DraftObject};
use super::outline::{extent, pixel};
use super::scenery::{Piece, stack};
use super::{Imported, Options, PictureOptions};

impl Draft {
    /// The project with everything in it, unless that would add an error.
    pub fn finish(mut self, options: &Options) -> Result<(Project, Imported), String> {
        self.check_names(options)?;
        let maps = std::mem::take(&mut self.maps);
        for map in &maps {
            self.place_tiles_and_markers(map, options);
        }
        // Only now, so that a portal can lead to any of the maps.
        let turned: Vec<_> = maps.iter().map(|map| self.give_roles(map, options)).collect();
        for (map, turned) in maps.iter().zip(&turned) {
            self.place_layers(map, options, turned).map_err(|cause| format!("{}: {cause}", map.id.key()))?;
        }
        self.stills().into_iter().for_each(|key| self.shape_still(key, options.picture));
        if let Some(error) = locate(&self.project, &added_errors(&self.base, &self.project)).first() {
            return Err(format!("the import would add an error, so nothing was changed: {error}"));
        }
        if self.created.is_empty() {
            self.notes.say("nothing was added", "the project has all of it already");
        }
        self.created.sort_by_key(|key| key.kind != Kind::Map);
        Ok((self.project, Imported { created: self.created, warnings: self.notes.lines() }))
    }

    /// Refuses options that name a layer or a class which is not there, as that is a slip of the pen.
    fn check_names(&self, options: &Options) -> Result<(), String> {
        let layers: Vec<_> = self.layers().into_iter().map(|layer| layer.name).collect();
        let classes = self.classes();
        if let Some(name) = options.collision.iter().chain(&options.above).flatten().find(|name| !layers.contains(name))
        {
            Err(format!("there is no layer `{name}`{}", suggest(name, layers)))
        } else if let Some(name) = options.classes.keys().find(|name| !classes.contains_key(*name)) {
            Err(format!("no object has the class `{name}`{}", suggest(name, classes.keys())))
        } else {
            Ok(())
        }
    }

    fn place_tiles_and_markers(&mut self, draft: &DraftMap, options: &Options) {
        let (mut overlay, mut objects) = (Overlay::new(&draft.map), Vec::new());
        let solid = Solid::of(&self.project, &draft.map);
        for layer in &draft.layers {
            let blocks = is_chosen(&options.collision, &layer.look.name, layer.is_collision);
            let values = layer.values.iter();
            let values =
                values.filter(|(value, _)| blocks || is_chosen(&options.collision, &value.name, value.is_collision));
            let walls: Vec<_> = values.map(|&(_, tile)| tile).collect();
            for tiles in layer.drawn.iter().filter(|_| blocks || !walls.is_empty()) {
                overlay.add_tiles(tiles, |tile| match &walls[..] {
                    [] => Some(solid.passage(tile).unwrap_or(Passage::Solid)),
                    walls => walls.contains(&tile).then_some(Passage::Solid),
                });
            }
            for object in &layer.objects {
                let is_wall = blocks && object.is_closed && overlay.add_shape(&object.outline);
                if blocks && !is_wall {
                    let what = "collision shapes that cover no cell's middle block nothing, and are kept as markers";
                    self.notes.list(draft.id.key(), what, [&object.name]);
                }
                // A plain wall has nothing left to keep.
                if !is_wall || object.is_named || !object.properties.is_empty() {
                    objects.push(marker(&draft.map, object));
                }
            }
        }
        drop(solid);
        let layers = draft.layers.iter().flat_map(|layer| layer.drawn.iter().cloned()).collect();
        let map = Map { collision: overlay.cells(), objects: Arc::new(objects), layers, ..draft.map.clone() };
        self.project.put(draft.id, map);
    }

    /// Gives a map its final layers. The tiles of objects that stay markers become scenery among them.
    fn place_layers(&mut self, draft: &DraftMap, options: &Options, turned: &BTreeSet<String>) -> Result<(), String> {
        let Some(mut map) = self.project.get(draft.id).cloned() else { return Ok(()) };
        map.layers.clear();
        for layer in &draft.layers {
            let pieces = layer.objects.iter().filter(|object| !turned.contains(&object.name));
            let pieces: Vec<_> = pieces.filter_map(|object| object.piece).collect();
            let above = is_chosen(&options.above, &layer.look.name, layer.look.above);
            let hidden = options.hide_collision && is_chosen(&options.collision, &layer.look.name, layer.is_collision);
            let drawn = layer.drawn.iter().cloned().chain(self.scenery(draft, layer, &pieces)?);
            map.layers.extend(drawn.map(|own| Layer { above, visible: own.visible && !hidden, ..own }));
            map.over_limit().map_or(Ok(()), Err)?;
        }
        self.project.put(draft.id, map);
        Ok(())
    }

    fn scenery(&mut self, map: &DraftMap, layer: &DraftLayer, pieces: &[Piece]) -> Result<Vec<Layer>, String> {
        let (look, grid) = (Layer { scenery: true, ..layer.look.clone() }, map.map.cell_size());
        let is_like_a_tile = |&Piece { tile, area, .. }: &Piece| {
            let is_shifted = self.project.get(tile.tileset).is_some_and(|set| set.offset != Default::default());
            (area.x % grid.width, area.bottom() % grid.height, is_shifted) == (0, 0, false)
                && tile_picture(&self.project, tile).is_some_and(|picture| picture.size() == area.size())
        };
        match pieces.iter().all(is_like_a_tile).then(|| stack(map, &look, pieces)).flatten() {
            Some(layers) => Ok(layers),
            None => Ok(self.merge(map, &look, pieces)?.into_iter().collect()),
        }
    }

    fn shape_still(&mut self, key: Key, PictureOptions { as_tileset, cell, color_key }: PictureOptions) {
        let Some(mut sprite) = self.project.get::<Sprite>(key.id.into()).cloned() else { return };
        if as_tileset {
            self.created.retain(|&created| created != key);
            if self.base.entry(key).is_none() {
                self.project.remove(key);
            }
            let starter = Tileset::starter(&self.project);
            let tile_size = cell.unwrap_or(starter.tile_size);
            self.add_tileset(&key.id, Tileset { image: Some(sprite.image), tile_size, color_key, ..starter });
        } else {
            sprite.cut = cell.map_or(sprite.cut, |cell| Cut::Grid { cell, margin: 0, spacing: 0 });
            sprite.transparency = color_key.map_or(sprite.transparency, |color| Transparency::ColorKey { color });
            self.project.put(key.id.into(), sprite);
        }
    }
}

fn is_chosen(choice: &Option<BTreeSet<String>>, name: &str, otherwise: bool) -> bool {
    choice.as_ref().map_or(otherwise, |names| names.contains(name))
}

/// A marker on the map's cells whose middles an object's extent covers, or else on the cell under its own middle.
fn marker(map: &Map, object: &DraftObject) -> Object {
    let ((least, most), cell) = (extent(&object.outline), map.cell_size());
    let along = |axis: usize, cell: i32, cells: i32| {
        let (from, to) = (least[axis] / f64::from(cell), most[axis] / f64::from(cell));
        let first = pixel(from).max(0);
        match pixel(to).min(cells) - first {
            ..1 => (pixel(from.midpoint(to).floor()), 1),
            length => (first, length),
        }
    };
    let ((x, width), (y, height)) = (along(0, cell.width, map.size.width), along(1, cell.height, map.size.height));
    let (class, properties) = (object.class.clone(), object.properties.clone().into_iter().collect());
    let marker = Marker { size: Size::new(width, height), class, properties, ..Marker::default() };
    Object::new(&object.name, Cell::new(x, y), Role::Marker(marker))
}
