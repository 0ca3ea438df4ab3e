use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use undercroft_engine::check::{check_items, locate};
use undercroft_engine::content::{Key, Kind, Lineup, Recruit, TOP_LEVEL, Tactics};
use undercroft_engine::odds::{Contest, Effort, Matchup, Method, Odds};
use undercroft_engine::play::Outcome;
use undercroft_engine::project::{FieldAddress, Project, Store};

use super::{Failure, print, tell};

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// An encounter, a monster, a duel or a siege, such as encounters/classic
    item: Key,
    /// Try another value of a field, without saving it
    #[arg(long, value_name = "FIELD=VALUE", value_parser = assignment)]
    set: Vec<(FieldAddress, String)>,
    /// Sample this many fights, even where exact odds could be had
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    samples: Option<u64>,
    /// The seed of a sample
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The heroes who fight, in place of a new game's party
    #[arg(long, value_name = "ID,…", value_delimiter = ',')]
    party: Vec<String>,
    /// The level of every hero
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=i64::from(TOP_LEVEL)))]
    level: Option<i32>,
    /// How the party plays: attack, careful, random or table
    #[arg(long, value_name = "NAME", default_value = "attack", value_parser = tactics)]
    tactics: Tactics,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn assignment(text: &str) -> Result<(FieldAddress, String), String> {
    let (field, value) = text.split_once('=').ok_or("expected FIELD=VALUE, such as heroes/classic.stats.hp=30")?;
    Ok((field.trim().parse()?, value.to_owned()))
}

fn tactics(name: &str) -> Result<Tactics, &'static str> {
    let is_named = |tactics: &Tactics| format!("{tactics:?}").eq_ignore_ascii_case(name);
    Tactics::ALL.into_iter().find(is_named).ok_or("expected attack, careful, random or table")
}

pub fn run(args: Args) -> Result<(), Failure> {
    if ![Kind::Encounter, Kind::Monster, Kind::Duel, Kind::Siege].contains(&args.item.kind) {
        return Err(Failure::Usage(format!(
            "expected an encounter, a monster, a duel or a siege, but found {}",
            args.item
        )));
    }
    if args.party.len() > undercroft_engine::limits::PARTY {
        return Err(Failure::Usage(format!("a party has at most {} heroes", undercroft_engine::limits::PARTY)));
    }
    let mut project = Store::open(&args.project)?.saved().clone();
    for (field, value) in &args.set {
        project.set(field, value)?;
    }
    let heroes = args.party.iter().map(|id| Recruit { hero: id.as_str().into(), gear: Vec::new() }).collect();
    let lineup = Lineup { heroes, level: args.level, tactics: args.tactics, ..Lineup::default() };
    let matchup = Matchup { against: args.item, lineup };
    refuse_errors(&project, matchup.involved(&project).into_iter().chain(args.set.iter().map(|(field, _)| field.key)))?;

    let contest = Contest::new(&project, &matchup)?;
    let thorough = Effort { seed: args.seed, ..Effort::THOROUGH };
    let effort = args.samples.map_or(thorough, |samples| Effort::sampling(samples, args.seed));
    let odds = contest.exact(&effort, &|| true)?.map_or_else(|| sample(&contest, &effort), Ok)?;
    if args.json { print(json(&odds)) } else { print(report(args.item, &odds)) }
}

/// Odds of content with an error in it would be the odds of some other game.
fn refuse_errors(project: &Project, keys: impl Iterator<Item = Key>) -> Result<(), Failure> {
    project.require(Key::game())?;
    let mut errors = check_items(project, keys.collect::<std::collections::BTreeSet<_>>());
    errors.retain(|problem| problem.is_error());
    locate(project, &errors).iter().for_each(tell);
    if errors.is_empty() { Ok(()) } else { Err("there are no odds while the fight's content has errors".into()) }
}

fn sample(contest: &Contest, effort: &Effort) -> Result<Odds, Failure> {
    let bar = ProgressBar::new(1000).with_style(ProgressStyle::with_template("{bar:30} {percent}% {msg}")?);
    let odds = contest.sample(effort, &mut |odds, done| {
        bar.set_message(format!("win {:.2}% ± {:.2}", odds.win() * 100.0, odds.margin() * 100.0));
        bar.set_position((done * 1000.0) as u64);
        true
    });
    bar.finish_and_clear();
    Ok(odds?)
}

/// The four chances. A party that runs has neither won nor lost.
fn chances(odds: &Odds) -> [(&'static str, f64); 4] {
    let draw = odds.chance(Outcome::Draw) + odds.chance(Outcome::Ran);
    [("win", odds.win()), ("loss", odds.chance(Outcome::Lost)), ("fled", odds.chance(Outcome::Fled)), ("draw", draw)]
}

fn json(odds: &Odds) -> serde_json::Value {
    let mut object = match odds.method {
        Method::Exact { states } => serde_json::json!({ "method": "exact", "states": states }),
        Method::Sampled { samples } => serde_json::json!({ "method": "sampled", "samples": samples }),
    };
    let more = [("ran", odds.chance(Outcome::Ran)), ("rounds", odds.rounds), ("margin", odds.margin())];
    chances(odds).into_iter().chain(more).for_each(|(name, figure)| object[name] = figure.into());
    object
}

fn report(item: Key, odds: &Odds) -> String {
    let mut lines = vec![format!("{item}: {}", odds.method)];
    lines.extend(chances(odds).map(|(name, chance)| format!("  {name:<7}{:>9.4}%", chance * 100.0)));
    if odds.margin() > 0.0 {
        lines[1] += &format!(" ± {:.4}", odds.margin() * 100.0);
    }
    lines.push(format!("  {:<7}{:>9.4}", if item.kind == Kind::Siege { "waves" } else { "rounds" }, odds.rounds));
    lines.join("\n")
}
