//! The Moving AI benchmark maps, for the test of their lengths and for the speed rows.

use std::path::Path;

use undercroft_engine::geometry::{Cell, Size};

pub struct Benchmark {
    pub name: &'static str,
    pub size: Size,
    pub open: Vec<bool>,
    /// Start, goal and shortest length.
    pub queries: Vec<(Cell, Cell, usize)>,
}

impl Benchmark {
    pub fn all(peers: &Path) -> [Self; 6] {
        ["arena", "den520d", "brc202d", "16room_000", "maze512-1-0", "maze512-8-0"].map(|name| {
            let read = |extension| std::fs::read_to_string(peers.join(format!("movingai/{name}.{extension}"))).unwrap();
            let map = read("map");
            let rows: Vec<_> = map.lines().skip(4).collect();
            let query = |line: &str| {
                let numbers: Vec<i32> = line.split_whitespace().map(|number| number.parse().unwrap()).collect();
                (Cell::new(numbers[0], numbers[1]), Cell::new(numbers[2], numbers[3]), numbers[4] as usize)
            };
            Self {
                name,
                size: Size::new(rows[0].len() as i32, rows.len() as i32),
                open: rows.concat().chars().map(|letter| ".GS".contains(letter)).collect(),
                queries: read("q4.txt").lines().map(query).collect(),
            }
        })
    }
}
