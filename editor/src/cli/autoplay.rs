//! `autoplay`.

use std::path::PathBuf;

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Value, json};
use undercroft_engine::bot::{self, Ending, FloorSummary, Run};
use undercroft_engine::content::Key;
use undercroft_engine::play::{Start, State};
use undercroft_engine::project::Store;

use super::{Failure, print, tell, write_file};
use crate::widgets::count;

/// Runs that ended badly are listed up to this many, unless the output is JSON.
const MOST_LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// The seed of the first run
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games to play, from seeds N, N+1, …
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    runs: u32,
    /// The ticks after which a run counts as stuck; 60 are a second
    #[arg(long, value_name = "N", default_value_t = bot::USUAL_TICKS)]
    ticks: u64,
    /// Begin with a map, dungeon, generator, encounter, duel or siege, not with the title menu's first game
    #[arg(long, value_name = "ITEM")]
    start: Option<Key>,
    /// Write a replay of the first run that got stuck, or else of the first run
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let store = Store::open(&args.project)?;
    let (project, start) = (store.saved(), args.start.map_or(Start::Title, Start::Item));
    for (key, _) in project.entries() {
        project.require(key)?;
    }
    match (args.start, State::new(project, args.seed, start).fault()) {
        (Some(key), Some(fault)) if !Start::accepts(key.kind) => return Err(Failure::Usage(fault.to_string())),
        (_, Some(fault)) => return Err(fault.into()),
        _ => {}
    }
    let progress = ProgressBar::new(args.runs.into());
    let play = |seed| bot::run(project, start, seed, args.ticks, &|| false);
    let summarize = |index: u32| {
        let mut run = play(args.seed.wrapping_add(index.into()))?;
        progress.inc(1);
        // Thousands of replays would fill the memory, and a seed gives the same one again.
        run.replay.truncate(0);
        Some(run)
    };
    let runs: Vec<_> = (0..args.runs).into_par_iter().filter_map(summarize).collect();
    progress.finish_and_clear();

    let telling = runs.iter().find(|run| run.ending == Ending::Stuck).or(runs.first());
    if let Some(path) = &args.record
        && let Some(run) = telling.and_then(|run| play(run.seed))
    {
        write_file(path, run.replay.write().as_bytes())?;
        tell(format_args!("Recorded seed {} in {}.", run.seed, path.display()));
    }
    if args.json { print(as_json(&runs)) } else { print(as_text(&runs)) }
}

/// How many runs finished, died and got stuck.
fn tally(runs: &[Run]) -> [usize; 3] {
    [Ending::Finished, Ending::Died, Ending::Stuck].map(|ending| runs.iter().filter(|run| run.ending == ending).count())
}

fn as_json(runs: &[Run]) -> Value {
    let floor = |FloorSummary { floor, runs, level, gold, fights, deaths, stuck }| json!({"floor": floor, "runs": runs, "level": level, "gold": gold, "fights": fights, "deaths": deaths, "stuck": stuck});
    let game = |run: &Run| {
        json!({
            "seed": run.seed,
            "ending": format!("{:?}", run.ending).to_lowercase(),
            "reason": run.reason,
            "ticks": run.ticks,
            "place": run.place.map(|(site, _)| site.key().to_string()),
            "floor": run.floor(),
            "at": run.place.map(|(_, at)| [at.x, at.y]),
        })
    };
    let [finished, died, stuck] = tally(runs);
    let floors: Value = bot::by_floor(runs).into_iter().map(floor).collect();
    let games: Value = runs.iter().map(game).collect();
    json!({"runs": runs.len(), "finished": finished, "died": died, "stuck": stuck, "floors": floors, "games": games})
}

fn as_text(runs: &[Run]) -> String {
    let [finished, died, stuck] = tally(runs);
    let mut lines = vec![format!("{}: {finished} finished, {died} died, {stuck} stuck", count(runs.len(), "run"))];
    lines.push("\n  floor   runs  level      gold  fights  deaths  stuck".into());
    for FloorSummary { floor, runs, level, gold, fights, deaths, stuck } in bot::by_floor(runs) {
        let floor = if floor == 0 { "outside".to_owned() } else { floor.to_string() };
        lines.push(format!("{floor:>7} {runs:>6} {level:>6.1} {gold:>9.0} {fights:>7.1} {deaths:>7} {stuck:>6}"));
    }
    lines.push(String::new());
    let ended = |ending| runs.iter().filter(move |run| run.ending == ending);
    lines.extend(ended(Ending::Stuck).chain(ended(Ending::Died)).take(MOST_LISTED).map(Run::describe));
    lines.join("\n").trim_end().to_owned()
}
