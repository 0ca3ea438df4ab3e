//! Small worlds drawn as text, and a flood fill that shares nothing with the engine's.

use std::collections::BTreeSet;
use std::sync::Arc;

use undercroft_engine::content::{Layer, Map, Object, Role};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::project::Project;
use undercroft_engine::text;
use undercroft_engine::tiles::Solid;
use undercroft_tests::with_files;

pub const CHEST: &str = r#"Chest(sprite: "chest")"#;
pub const KEY: &str = r#"Key(sprite: "key", item: "key")"#;
pub const DOOR: &str = r#"Door(sprite: "door", key: "key")"#;

/// A game that starts at `S` on `maps/start`, and has no maps yet.
pub fn world(files: &[(&str, &str)]) -> Project {
    let game = r#"Game(title_screen: (entries: [(action: Explore(map: "start", marker: "S"))]))"#;
    let basics = [("game.ron", game), ("tilesets/t.ron", "Tileset(solid: [(1, 0)])"), ("items/key.ron", "Item()")];
    with_files(with_files(Project::default(), &basics), files)
}

/// `#` is a wall. Each letter is an object of that name on the ground: a marker, unless `roles` has one for it.
pub fn map(drawing: &str, roles: &[(char, &str)]) -> Map {
    let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as i32, rows.len() as i32);
    let letter = |cell: Cell| char::from(rows[cell.y as usize][cell.x as usize]);
    let tile = |cell| Some(Tile::sheet("t".into(), Cell::new((letter(cell) == '#').into(), 0)));
    let object = |cell| {
        let mut role = Role::default();
        for (_, text) in roles.iter().filter(|(name, _)| *name == letter(cell)) {
            text::read_into(text, &mut role).unwrap_or_else(|error| panic!("{text}: {}", error.message));
        }
        Object::new(&letter(cell).to_string(), cell, role)
    };
    let objects = size.cells().filter(|&cell| letter(cell).is_alphanumeric()).map(object).collect();
    Map { layers: vec![Layer::new("Ground", Cells::from_fn(size, tile))], objects: Arc::new(objects), ..Map::new(size) }
}

pub fn portal(map: &str, marker: &str) -> String {
    format!(r#"Portal(to: Map(map: "{map}", marker: "{marker}"))"#)
}

/// Below, right, above, left.
pub fn sides(Cell { x, y }: Cell) -> [Cell; 4] {
    [Cell::new(x, y + 1), Cell::new(x + 1, y), Cell::new(x, y - 1), Cell::new(x - 1, y)]
}

/// Which cells of a map can be walked on.
#[derive(Clone)]
pub struct Floor {
    size: Size,
    open: Vec<bool>,
}

impl Floor {
    pub fn of_rows(rows: &[String]) -> Self {
        let open = rows.concat().bytes().map(|letter| letter == b'.').collect();
        Self { size: Size::new(rows[0].len() as i32, rows.len() as i32), open }
    }

    /// With chests, portals and doors in the way.
    pub fn of_map(project: &Project, map: &Map) -> Self {
        let mut floor = Self { size: map.size, open: Solid::of(project, map).open_cells() };
        map.objects.iter().filter(|object| object.role.is_solid()).for_each(|object| floor.set(object.at, false));
        floor
    }

    pub fn has(&self, Cell { x, y }: Cell) -> bool {
        x >= 0 && y >= 0 && x < self.size.width && y < self.size.height && self.open[(y * self.size.width + x) as usize]
    }

    pub fn touches(&self, cell: Cell) -> bool {
        sides(cell).into_iter().any(|side| self.has(side))
    }

    pub fn set(&mut self, cell: Cell, is_open: bool) {
        self.open[(cell.y * self.size.width + cell.x) as usize] = is_open;
    }

    pub fn arrival(&self, portal: Cell) -> Cell {
        sides(portal).into_iter().find(|&side| self.has(side)).unwrap()
    }

    /// The cells that can be walked to from one.
    pub fn flood(&self, from: Cell) -> Self {
        let (mut reached, mut waiting) = (Self { size: self.size, open: vec![false; self.open.len()] }, vec![from]);
        while let Some(cell) = waiting.pop() {
            if self.has(cell) && !reached.has(cell) {
                reached.set(cell, true);
                waiting.extend_from_slice(&sides(cell));
            }
        }
        reached
    }
}

pub fn are_distinct(cells: impl IntoIterator<Item = Cell>) -> bool {
    let mut seen = BTreeSet::new();
    cells.into_iter().all(|cell| seen.insert(cell))
}
