//! Turning a plan into an ordinary map.

use std::sync::Arc;

use super::ground::GROUND;
use super::{ENTRANCE, EXIT, Plan};
use crate::content::{Chest, Destination, Door, Generator, Layer, Map, Marker, Object, Pickup, Portal, Role, Theme};
use crate::geometry::Size;
use crate::grid::{Cells, Passage, Tile};
use crate::project::Project;
use crate::tiles;

impl Plan {
    /// The map, in the theme of the generator that made this plan.
    pub fn map(&self, project: &Project, generator: &Generator) -> Map {
        let (size, theme) = (self.size(), &generator.theme);
        let tiles = [theme.ground, theme.rail.unwrap_or(theme.background), theme.background];
        let bytes = self.tile_numbers(theme);
        let mut map = Map::new(size);
        map.tile_size = project.get(theme.ground.tileset).map_or(map.tile_size, |tileset| tileset.tile_size);
        map.layers.push(Layer::new("Ground", Cells::from_bytes(size, &tiles, &bytes)));
        if !theme.decoration.is_empty() {
            let mut decoration = Cells::new(size);
            self.decoration.iter().for_each(|&(cell, tile)| decoration.set(cell, Some(tile)));
            map.layers.push(Layer::new("Decoration", decoration));
        }
        map.collision = overrule(project, size, tiles, &bytes);
        for &(cell, _) in self.decoration.iter().filter(|(_, tile)| tiles::is_solid(project, *tile)) {
            map.collision.set(cell, None);
        }
        map.objects = Arc::new(self.objects(generator));
        map
    }

    /// For each cell, 1 for ground, 2 for rail and 3 for background.
    fn tile_numbers(&self, theme: &Theme) -> Vec<u8> {
        let rail = if theme.rail.is_some_and(|rail| rail != theme.background) { 2 } else { 3 };
        let mut bytes = Vec::with_capacity(self.size().area());
        for (row, above) in self.ground.rows() {
            bytes.extend(row.iter().zip(above).map(|(here, above)| match (here & GROUND, above & GROUND) {
                (0, 0) => 3,
                (0, _) => rail,
                _ => 1,
            }));
        }
        bytes
    }

    fn objects(&self, generator: &Generator) -> Vec<Object> {
        let portal = |sprite, to| Role::Portal(Portal { sprite: Some(sprite), to });
        let up = portal(generator.theme.entrance, Destination::Up);
        let mut objects = vec![
            Object::new(ENTRANCE, self.entrance, if self.floor > 1 { up } else { Role::Marker(Marker::default()) }),
            Object::new(EXIT, self.exit, portal(generator.theme.exit, Destination::Down)),
        ];
        for (number, chest) in (1..).zip(&self.chests) {
            let role =
                Chest { sprite: chest.sprite, gold: chest.haul.gold, items: chest.haul.items.clone(), loot: None };
            objects.push(Object::new(&format!("chest-{number}"), chest.at, Role::Chest(role)));
        }
        let Some(locks) = &generator.locks else { return objects };
        for (number, lock) in (1..).zip(&self.locks) {
            let key = Role::Key(Pickup { sprite: locks.key_sprite, item: locks.key });
            let door = Role::Door(Door { sprite: locks.door_sprite, key: locks.key, spends_key: true });
            objects.push(Object::new(&format!("key-{number}"), lock.key, key));
            objects.push(Object::new(&format!("door-{number}"), lock.door, door));
        }
        objects
    }
}

/// The collision overlay that keeps the plan true where a tileset calls the ground solid, or the rock open.
fn overrule(project: &Project, size: Size, tiles: [Tile; 3], bytes: &[u8]) -> Cells<Passage> {
    let [ground, rail, background] = tiles.map(|tile| u8::from(tiles::is_solid(project, tile)));
    let overlay = [0, ground, 2 * (1 - rail), 2 * (1 - background)];
    if overlay == [0; 4] {
        return Cells::new(size);
    }
    let bytes: Vec<_> = bytes.iter().map(|&tile| overlay[usize::from(tile)]).collect();
    Cells::from_bytes(size, &[Passage::Open, Passage::Solid], &bytes)
}
