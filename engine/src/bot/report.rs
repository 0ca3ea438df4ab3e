//! What the bot's runs show.

use std::collections::BTreeMap;

use crate::explore::Site;
use crate::geometry::Cell;
use crate::play::{Replay, State, clock};
use crate::project::Project;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Died,
    /// It found nothing more to do, ran out of ticks, or met a mistake in the content.
    Stuck,
}

/// One game, as the bot played it.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub seed: u64,
    pub ending: Ending,
    pub reason: String,
    pub ticks: u64,
    /// Where the party last stood, unless the game has no maps.
    pub place: Option<(Site, Cell)>,
    /// The floors in the order in which they were first reached. Floor 0 is all that lies outside dungeons.
    pub floors: Vec<FloorVisit>,
    pub replay: Replay,
    was_fighting: bool,
}

/// The party as it first came to a floor, and the fights that it had there in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloorVisit {
    pub floor: u32,
    /// The leader's.
    pub level: i32,
    pub gold: u32,
    pub fights: u32,
}

/// The means over the runs that reached a floor, and how many of them ended there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FloorSummary {
    pub floor: u32,
    pub runs: u32,
    pub level: f64,
    pub gold: f64,
    pub fights: f64,
    pub deaths: u32,
    pub stuck: u32,
}

impl Run {
    pub(super) fn new(seed: u64, replay: Replay) -> Self {
        let (reason, floors) = Default::default();
        Self { seed, ending: Ending::Stuck, reason, ticks: 0, place: None, floors, replay, was_fighting: false }
    }

    /// The same run, once it is known how it ended.
    pub(super) fn ended(self, ending: Ending, reason: String) -> Self {
        Self { ending, reason, ticks: self.replay.ticks(), ..self }
    }

    pub(super) fn observe(&mut self, project: &Project, state: &State) {
        let is_fighting = state.fight().is_some();
        let starts_fight = !std::mem::replace(&mut self.was_fighting, is_fighting) && is_fighting;
        let before = self.place.map(|(site, _)| site);
        self.place = state.world().map(|world| (world.area().site, world.hero().at)).or(self.place);
        if !starts_fight && before == self.place.map(|(site, _)| site) {
            return;
        }
        let (floor, progress) = (self.floor(), &state.progress);
        match self.floors.iter_mut().rfind(|visit| visit.floor == floor) {
            Some(visit) => visit.fights += u32::from(starts_fight),
            None => {
                let level = progress.party.first().map_or(0, |leader| leader.level(project));
                self.floors.push(FloorVisit { floor, level, gold: progress.gold, fights: starts_fight.into() });
            }
        }
    }

    /// The floor on which it ended.
    pub fn floor(&self) -> u32 {
        self.place.map_or(0, |(site, _)| site.floor())
    }

    /// How, where and when it ended, in one line.
    pub fn describe(&self) -> String {
        let place = match self.place {
            Some((site, at)) if site.floor() > 0 => format!(" on floor {} of {} at {at}", site.floor(), site.key()),
            Some((site, at)) => format!(" in {} at {at}", site.key()),
            None => String::new(),
        };
        let (seed, time) = (self.seed, clock(self.ticks));
        match self.ending {
            Ending::Finished => format!("seed {seed}: finished after {time}"),
            Ending::Died => format!("seed {seed}: died{place} after {time}"),
            Ending::Stuck => format!("seed {seed}: stuck{place} after {time}: {}", self.reason),
        }
    }
}

/// Level, gold and deaths by floor, from the top down.
pub fn by_floor(runs: &[Run]) -> Vec<FloorSummary> {
    let mut floors = BTreeMap::<u32, FloorSummary>::new();
    for run in runs {
        for &FloorVisit { floor, level, gold, fights } in &run.floors {
            let sum = floors.entry(floor).or_insert(FloorSummary { floor, ..FloorSummary::default() });
            sum.runs += 1;
            sum.level += f64::from(level);
            sum.gold += f64::from(gold);
            sum.fights += f64::from(fights);
            sum.deaths += u32::from(floor == run.floor() && run.ending == Ending::Died);
            sum.stuck += u32::from(floor == run.floor() && run.ending == Ending::Stuck);
        }
    }
    let mean = |sum: FloorSummary| {
        let runs = f64::from(sum.runs);
        FloorSummary { level: sum.level / runs, gold: sum.gold / runs, fights: sum.fights / runs, ..sum }
    };
    floors.into_values().map(mean).collect()
}
