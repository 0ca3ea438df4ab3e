use std::path::PathBuf;

use serde_json::{Value, json};
use undercroft_engine::check::{Located, check, locate};
use undercroft_engine::project::Store;

use super::{Failure, print, tell};
use crate::widgets::count;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// Write the problems to standard output as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let store = match Store::open(&args.project) {
        Err(error) if args.json => {
            print(
                json!({ "errors": [{ "file": "game.ron", "line": 1, "message": error.to_string() }], "warnings": [] }),
            )?;
            return Err(error.into());
        }
        opened => opened?,
    };
    let problems = locate(store.saved(), &check(store.saved()));
    let (errors, warnings): (Vec<_>, Vec<_>) = problems.iter().partition(|found| found.problem.is_error());
    if args.json {
        print(json!({ "errors": as_json(&errors), "warnings": as_json(&warnings) }))?;
    } else {
        problems.iter().for_each(tell);
    }
    let summary = format!("{} and {}", count(errors.len(), "error"), count(warnings.len(), "warning"));
    if !errors.is_empty() {
        return Err(summary.into());
    }
    tell(summary);
    Ok(())
}

fn as_json(problems: &[&Located]) -> Vec<Value> {
    let entry = |found: &&Located| {
        let (problem, cell) = (&found.problem, found.problem.cell.map(|cell| [cell.x, cell.y]));
        json!({ "file": problem.file.to_string(), "line": found.line, "message": found.message(), "field": problem.path.to_string(), "cell": cell })
    };
    problems.iter().map(entry).collect()
}
