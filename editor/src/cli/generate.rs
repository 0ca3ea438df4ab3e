//! `generate`.

use std::path::PathBuf;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;
use undercroft_engine::content::{Generator, Key, Kind};
use undercroft_engine::generate::Plan;
use undercroft_engine::geometry::{Cell, Size};
use undercroft_engine::limits::MAP_SIDE;
use undercroft_engine::project::{Project, Store};

use super::{Failure, item, print, save_edit, tell};
use crate::widgets::count;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// The generator, such as generators/maze
    generator: Key,
    /// The seed of the first map
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many maps to make, from seeds N, N+1, …
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// The dungeon floor, from 1, which loot depends on
    #[arg(long, value_name = "F", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    floor: u32,
    /// The size in cells, in place of the generator's own
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<Size>,
    /// Print one line of JSON a map
    #[arg(long)]
    json: bool,
    /// Add the map to the project; several are numbered MAP_ID-1, MAP_ID-2, …
    #[arg(long, value_name = "MAP_ID", value_parser = map_id)]
    save: Option<String>,
}

fn size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']).map(|(width, height)| (width.parse::<u64>(), height.parse::<u64>()));
    let Some((Ok(width), Ok(height))) = sides else {
        return Err("expected a width and a height, such as 60x40".into());
    };
    if [width, height].iter().any(|side| !(1..=MAP_SIDE as u64).contains(side)) {
        return Err(format!("a map is from 1×1 to {MAP_SIDE}×{MAP_SIDE} cells"));
    }
    Ok(Size::new(width as i32, height as i32))
}

fn map_id(text: &str) -> Result<String, String> {
    let id = text.strip_prefix("maps/").unwrap_or(text);
    Key::check_id(id).map(|()| id.to_owned())
}

pub fn run(args: Args) -> Result<(), Failure> {
    /// Maps are made on every core, about this many cells at a time.
    const CELLS_AT_ONCE: u64 = 1 << 22;
    let mut store = Store::open(&args.project)?;
    let project = store.saved().clone();
    let generator: &Generator = item(&project, args.generator)?;
    let generator = args.size.map_or_else(|| generator.clone(), |size| generator.sized(size));
    if let Some(loot) = generator.loot {
        project.require(loot.key())?;
    }
    let make = |index: u64| {
        let seed = args.seed.wrapping_add(index);
        let plan = Plan::new(&project, &generator, args.floor, seed);
        let plan = plan.map_err(|fault| format!("{}.ron: seed {seed}: {fault}", args.generator))?;
        let text = if args.json { json(&project, &plan, seed)? } else { drawing(&project, &plan, seed) };
        Ok::<_, String>((index, text, args.save.is_some().then(|| plan.map(&project, &generator))))
    };
    let at_once =
        (CELLS_AT_ONCE / Size::new(generator.width.max, generator.height.max).area().max(1) as u64).clamp(1, 256);
    // On a terminal the maps themselves show the progress.
    let is_piped = !std::io::IsTerminal::is_terminal(&std::io::stdout());
    let progress = if is_piped && args.count > at_once { ProgressBar::new(args.count) } else { ProgressBar::hidden() };
    let mut edited = project.clone();
    for first in (0..args.count).step_by(at_once as usize) {
        for made in (first..first.saturating_add(at_once).min(args.count)).into_par_iter().map(make).collect::<Vec<_>>()
        {
            let (index, text, map) = made?;
            if let Some((map, id)) = map.zip(args.save.as_ref()) {
                let id = if args.count > 1 { format!("{id}-{}", index + 1) } else { id.clone() };
                edited.put(project.vacant(Kind::Map, &id)?.id.into(), map);
            }
            print(text)?;
            progress.inc(1);
        }
    }
    progress.finish_and_clear();
    if let Some(id) = &args.save {
        save_edit(&mut store, &edited)?;
        tell(format_args!(
            "Saved maps/{id}{}.",
            if args.count > 1 { format!("-1 to -{}", args.count) } else { String::new() }
        ));
    }
    Ok(())
}

fn drawing(project: &Project, plan: &Plan, seed: u64) -> String {
    let mut rows = plan.rows(project);
    let chests = plan.chests.iter().map(|chest| (chest.at, "$"));
    let locks = plan.locks.iter().flat_map(|lock| [(lock.door, "+"), (lock.key, "k")]);
    for (Cell { x, y }, letter) in chests.chain(locks).chain([(plan.entrance, "<"), (plan.exit, ">")]) {
        rows[y as usize].replace_range(x as usize..=x as usize, letter);
    }
    let doors = if plan.locks.is_empty() {
        String::new()
    } else {
        format!(", {} (+) with keys (k)", count(plan.locks.len(), "door"))
    };
    let chests = count(plan.chests.len(), "chest");
    format!("Seed {seed}: {}, entrance (<), exit (>), {chests} ($){doors}\n{}\n", plan.size(), rows.join("\n"))
}

#[derive(Serialize)]
struct MapLine {
    seed: u64,
    rows: Vec<String>,
    entrance: [i32; 2],
    exit: [i32; 2],
    chests: Vec<ChestLine>,
    doors: Vec<[i32; 2]>,
    keys: Vec<[i32; 2]>,
}

#[derive(Serialize)]
struct ChestLine {
    at: [i32; 2],
    tier: usize,
    gold: u32,
    items: Vec<ItemLine>,
}

#[derive(Serialize)]
struct ItemLine {
    id: &'static str,
    level: Option<u32>,
}

fn json(project: &Project, plan: &Plan, seed: u64) -> Result<String, String> {
    let pair = |Cell { x, y }| [x, y];
    let chests = plan.chests.iter().map(|chest| {
        let items = chest.haul.items.iter();
        let items =
            items.map(|&id| ItemLine { id: id.symbol().as_str(), level: project.get(id).and_then(|item| item.level) });
        ChestLine { at: pair(chest.at), tier: chest.tier, gold: chest.haul.gold, items: items.collect() }
    });
    let line = MapLine {
        seed,
        rows: plan.rows(project),
        entrance: pair(plan.entrance),
        exit: pair(plan.exit),
        chests: chests.collect(),
        doors: plan.locks.iter().map(|lock| pair(lock.door)).collect(),
        keys: plan.locks.iter().map(|lock| pair(lock.key)).collect(),
    };
    serde_json::to_string(&line).map_err(|error| error.to_string())
}
