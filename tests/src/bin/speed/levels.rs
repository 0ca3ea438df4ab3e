//! A*, the generators and the proof.

#[path = "../../../tests/all/levels/movingai.rs"]
mod movingai;

use std::sync::Arc;
use std::time::Duration;

use mapgen::MapBuilder;
use mapgen::filter::{
    AreaStartingPosition, CellularAutomata, CullUnreachable, MazeBuilder, NoiseGenerator, XStart, YStart,
};
use movingai::Benchmark;
use undercroft_engine::content::{Destination, Generator, Map, Place, Portal, Role, TitleAction, TitleEntry};
use undercroft_engine::generate::Plan;
use undercroft_engine::geometry::{Cell, Direction, Size};
use undercroft_engine::path::Finder;
use undercroft_engine::project::Project;
use undercroft_engine::proof;
use undercroft_tests::{outside, template};

use crate::Bench;

pub fn run(bench: &mut Bench) {
    if bench.wants("levels: A*") {
        paths(bench);
    }
    if bench.wants("levels: generators") {
        generators(bench);
    }
    if bench.wants("levels: proof") {
        proofs(bench);
    }
}

fn paths(bench: &Bench) {
    let Some(peers) = outside("UNDERCROFT_PEERS") else { return };
    let (mut our_product, mut their_product) = (1.0, 1.0);
    for Benchmark { name, size, open, queries } in Benchmark::all(&peers) {
        let mut finder = Finder::new(size, &open);
        let ours = Bench::time(9, || {
            queries.iter().for_each(|&(from, to, length)| assert_eq!(finder.find(from, to).unwrap().len(), length));
        });
        let is_open = |cell: &Cell| size.contains(*cell) && open[(cell.y * size.width + cell.x) as usize];
        let steps =
            |&cell: &Cell| Direction::ALL.map(|side| cell.step(side)).into_iter().filter(is_open).map(|next| (next, 1));
        let theirs = Bench::time(3, || {
            for &(from, to, length) in &queries {
                let found = pathfinding::prelude::astar(&from, steps, |cell| cell.distance(to), |&cell| cell == to);
                assert_eq!(found.unwrap().1 as usize, length);
            }
        });
        let [ours, theirs] = [ours, theirs].map(|all| all / queries.len() as u32);
        bench.against(name, ours, "pathfinding", theirs, 5.0);
        our_product *= ours.as_secs_f64();
        their_product *= theirs.as_secs_f64();
    }
    let [ours, theirs] =
        [our_product, their_product].map(|product: f64| Duration::from_secs_f64(product.powf(1.0 / 6.0)));
    bench.against("geometric mean", ours, "pathfinding", theirs, 8.0);
}

fn square(project: &Project, id: &str, side: i32) -> Generator {
    project.get::<Generator>(id.into()).unwrap().sized(Size::new(side, side))
}

/// The median time to make a finished map, with its tiles, chests and loot, each time from another seed.
fn time_maps(project: &Project, generator: &Generator, runs: usize) -> Duration {
    let mut seeds = 0..;
    Bench::time(runs, || Plan::new(project, generator, 1, seeds.next().unwrap()).unwrap().map(project, generator))
}

fn generators(bench: &Bench) {
    let (blank, classic) = (template("blank"), template("classic"));
    let theirs = Bench::time(3, || {
        (MapBuilder::new(1000, 1000).with(NoiseGenerator::uniform()).with(CellularAutomata::new()))
            .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
            .with(CullUnreachable::new())
            .build()
    });
    bench.against(
        "connected cave, 1000×1000",
        time_maps(&blank, &square(&blank, "caves", 1000), 9),
        "mapgen",
        theirs,
        10.0,
    );
    let theirs = Bench::time(201, || MapBuilder::new(100, 100).with(MazeBuilder::new()).build());
    let maze = |side, runs| time_maps(&classic, &square(&classic, "classic", side), runs);
    bench.against("classic maze, 100×100", maze(100, 201), "mapgen", theirs, 2.0);
    for side in [100, 300, 1000] {
        let a_cell = maze(side, 21).as_secs_f64() * 1e9 / f64::from(side * side);
        bench.note(&format!("classic maze, {side}×{side}"), format!("{a_cell:.1} ns a cell"));
    }
}

/// A game of generated maps in a row, each with its locked doors.
fn chain(maps: usize, generator: &str, side: i32) -> Project {
    let mut project = template("blank");
    let generator = square(&project, generator, side);
    let place =
        |number: usize, marker: &str| Place { map: format!("floor-{number}").as_str().into(), marker: marker.into() };
    for number in 0..maps {
        let mut map: Map = Plan::new(&project, &generator, 2, number as u64).unwrap().map(&project, &generator);
        let links = [
            number.checked_sub(1).map_or(place(0, "entrance"), |above| place(above, "exit")),
            place((number + 1) % maps, "entrance"),
        ];
        for (object, to) in Arc::make_mut(&mut map.objects).iter_mut().zip(links) {
            object.role = Role::Portal(Portal { sprite: None, to: Destination::Map(to) });
        }
        project.put(place(number, "").map, map);
    }
    let start = TitleEntry { action: TitleAction::Explore(place(0, "entrance")), ..TitleEntry::default() };
    project.edit("game".into(), |game: &mut undercroft_engine::content::Game| game.title_screen.entries = vec![start]);
    project
}

fn proofs(bench: &Bench) {
    for (maps, generator, side) in [(1, "caves", 1024), (1, "maze", 1024), (500, "rooms", 48), (2000, "rooms", 48)] {
        let project = chain(maps, generator, side);
        let time = Bench::time(7, || proof::problems(&project));
        bench.note(&format!("{maps} × {generator} of {side}×{side}"), format!("{time:.2?}"));
    }
}
