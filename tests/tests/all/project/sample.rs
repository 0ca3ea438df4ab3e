//! The sample game is whole.

use rayon::prelude::*;
use undercroft_editor::language::{State, rows};
use undercroft_engine::bot::{self, Ending};
use undercroft_engine::play::Start;
use undercroft_tests::{repeats, template};

#[test]
fn every_line_is_translated() {
    let rows = rows(&template("sample"), "zh".into());
    let flagged = rows.iter().filter(|row| row.state != State::Translated);
    let flagged: Vec<_> = flagged.map(|row| format!("{}\t{}", row.at, row.source)).collect();
    assert!(flagged.is_empty(), "\n{}", flagged.join("\n"));
}

#[test]
fn the_bot_reaches_the_ending_and_never_gets_stuck() {
    let project = template("sample");
    let run = |seed| bot::run(&project, Start::Title, seed, bot::USUAL_TICKS, &|| false).unwrap();
    let runs: Vec<_> = (0..repeats(2)).into_par_iter().map(run).collect();
    let stuck: Vec<_> = runs.iter().filter(|run| run.ending == Ending::Stuck).map(bot::Run::describe).collect();
    assert_eq!(stuck, [""; 0]);
    assert!(runs.iter().any(|run| run.ending == Ending::Finished));
}
