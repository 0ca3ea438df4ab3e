//! Times Undercroft beside its peers: `cargo run --release --bin speed [FILTER]`.
#![allow(clippy::unwrap_used, reason = "a benchmark that can't run should stop")]

mod battle;
mod bench;
mod large_map;
mod levels;
mod many_items;
mod maps;
mod rpg;
mod runtime;
mod siege;

use bench::Bench;

fn main() {
    let mut bench = Bench::new(std::env::args().skip(1).collect());
    for run in
        [large_map::run, many_items::run, maps::run, levels::run, battle::run, rpg::run, siege::run, runtime::run]
    {
        run(&mut bench);
    }
}
