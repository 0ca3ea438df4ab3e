//! Working out live odds: a first answer at once, then a better one.

use undercroft_engine::content::Key;
use undercroft_engine::odds::{Contest, Effort, Matchup, Method, Odds};
use undercroft_engine::play::Fault;
use undercroft_engine::project::Project;

use crate::job::{Live, Snapshot, Worker};

/// The odds of a matchup as far as they are known, or why it has none.
#[derive(Clone)]
pub struct Reading {
    matchup: Matchup,
    pub odds: Result<Odds, Fault>,
    /// See [`Contest::combatants`].
    pub combatants: Vec<Key>,
    /// Whether the item being edited can come into play.
    pub takes_part: bool,
}

/// Odds that follow a project as it is edited.
#[derive(Default)]
pub struct LiveOdds(Live<(Snapshot, Matchup), Reading>);

impl LiveOdds {
    /// Call every frame. The last odds against the same opponent stay until there are newer ones.
    pub fn follow(&mut self, ctx: &egui::Context, project: &Project, matchup: &Matchup, subject: Key) {
        self.0.follow(ctx, (Snapshot(project.clone()), matchup.clone()), move |(project, matchup), worker| {
            let contest = Contest::new(&project.0, &matchup);
            let (combatants, takes_part) =
                contest.as_ref().map_or((Vec::new(), true), |it| (it.combatants(), it.uses(subject)));
            let reading = |odds| Reading { matchup: matchup.clone(), odds, combatants: combatants.clone(), takes_part };
            reading(
                contest.and_then(|contest| sharpen(&contest, worker, &|odds| worker.report(reading(Ok(odds.clone()))))),
            )
        });
    }

    pub fn reading(&self, matchup: &Matchup) -> Option<&Reading> {
        self.0.result().filter(|reading| reading.matchup.against == matchup.against)
    }

    /// The odds of just this matchup.
    pub fn odds(&self, matchup: &Matchup) -> Option<&Odds> {
        self.0.result().filter(|reading| reading.matchup == *matchup)?.odds.as_ref().ok()
    }

    pub fn is_working(&self) -> bool {
        self.0.is_working()
    }
}

fn samples(odds: &Odds) -> u64 {
    if let Method::Sampled { samples } = odds.method { samples } else { u64::MAX }
}

fn sharpen(contest: &Contest, worker: &Worker<Reading>, report: &dyn Fn(&Odds)) -> Result<Odds, Fault> {
    /// The share of a quick sample that is worth showing.
    const ROUGH: f64 = 0.1;
    let quick = Effort { detail: true, ..Effort::QUICK };
    // More would keep an idle editor busy for a digit that isn't shown.
    let thorough = Effort { detail: true, samples: 100_000, rounds: 2_000_000, ..Effort::THOROUGH };
    let is_wanted = || !worker.is_cancelled();
    // The first answer is short work and is never cancelled, or a steady drag would cancel every one.
    if let Some(exact) = contest.exact(&quick, &|| true)? {
        return Ok(exact);
    }
    let rough = contest.sample(&quick, &mut |_, done| done < ROUGH || is_wanted())?;
    report(&rough);
    if let Some(exact) = contest.exact(&thorough, &is_wanted)? {
        return Ok(exact);
    }
    let sharp = contest.sample(&thorough, &mut |odds, _| {
        if samples(odds) > samples(&rough) {
            report(odds);
        }
        is_wanted()
    })?;
    Ok(std::cmp::max_by_key(rough, sharp, samples))
}
