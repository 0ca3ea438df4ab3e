use undercroft_engine::dice::{Dice, Random};
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::path::{self, Finder};

use undercroft_tests::outside;

use super::movingai::Benchmark;
use super::sketch::sides;

#[test]
fn ways_are_as_short_as_the_pathfinding_crate_finds_them() {
    let mut dice = Random::new(1);
    for _ in 0..20 {
        let size = Size::new(dice.range(1, 24) as i32, dice.range(1, 24) as i32);
        let open: Vec<_> = size.cells().map(|_| dice.chance(7, 10)).collect();
        let is_open = |cell: Cell| size.contains(cell) && open[(cell.y * size.width + cell.x) as usize];
        let mut finder = Finder::new(size, &open);
        // More searches than the finder has stamps.
        for _ in 0..150 {
            let [from, to] = [(); 2].map(|()| {
                Cell::new(dice.range(0, (size.width - 1).into()) as i32, dice.range(0, (size.height - 1).into()) as i32)
            });
            let steps = |&cell: &Cell| sides(cell).into_iter().filter(|&next| next == to || is_open(next));
            let shortest = pathfinding::prelude::bfs(&from, steps, |&cell| cell == to).map(|way| way.len() - 1);
            let way = finder.find(from, to).map(<[Cell]>::to_vec);
            assert_eq!(way.as_ref().map(Vec::len), shortest);
            let Some(way) = way else { continue };
            assert!([from].iter().chain(&way).zip(&way).all(|(before, cell)| steps(before).any(|next| next == *cell)));
            assert_eq!(path::towards(from, to, usize::MAX, is_open).len(), way.len());
        }
    }
}

#[test]
fn a_bounded_search_leads_as_near_as_it_got() {
    let goal = Cell::new(1000, 0);
    let way = path::towards(Cell::new(0, 0), goal, 200, |cell| cell.x < 5);
    assert_eq!(way.last(), Some(&Cell::new(4, 0)));
    assert!(path::towards(Cell::new(i32::MAX, i32::MIN), goal, 10, |_| false).is_empty());
    assert_eq!(Finder::new(Size::new(0, -3), &[]).find(goal, goal), None);
}

#[test]
fn every_length_of_the_moving_ai_queries_is_right() {
    let Some(peers) = outside("UNDERCROFT_PEERS") else { return };
    for Benchmark { name, size, open, queries } in Benchmark::all(&peers) {
        let mut finder = Finder::new(size, &open);
        for (from, to, length) in queries {
            assert_eq!(finder.find(from, to).map(<[Cell]>::len), Some(length), "{name}: {from} to {to}");
        }
    }
}
