//! The question that odds answer.

use std::collections::BTreeSet;

use super::{Odds, exact};
use crate::battle::{Orders, Rulebook};
use crate::content::{Encounter, Key, Kind, Lineup, Recruit};
use crate::party::{Member, Progress};
use crate::play::{Fault, Outcome};
use crate::project::Project;
use crate::walk::{self, Link};

/// Who fights what.
#[derive(Clone, Debug, PartialEq)]
pub struct Matchup {
    /// An encounter, one monster, a duel or a siege.
    pub against: Key,
    /// Only battles use it.
    pub lineup: Lineup,
}

/// How hard to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The most turns that the exact solver plays before it gives way to sampling. Careful turns count for several.
    pub exact_turns: usize,
    /// The most fights in a sample.
    pub samples: u64,
    /// Sampling also stops after about so many rounds in all, so long fights get fewer samples.
    pub rounds: u64,
    pub seed: u64,
    /// Whether to fill in [`Odds::detail`].
    pub detail: bool,
}

impl Effort {
    /// For a first answer, or a point of a sweep.
    pub const QUICK: Self = Self { exact_turns: 700_000, samples: 20_000, rounds: 1_000_000, seed: 0, detail: false };
    /// For one of very many questions: a cell of a heat map, or a goal in a check.
    pub const GLANCE: Self = Self { exact_turns: 400_000, samples: 2000, rounds: 100_000, ..Self::QUICK };
    /// For one question, which may take a few seconds.
    pub const THOROUGH: Self = Self { exact_turns: 8_000_000, samples: 1_000_000, rounds: 20_000_000, ..Self::QUICK };

    /// Exactly so many samples, even where exact odds could be had.
    pub const fn sampling(samples: u64, seed: u64) -> Self {
        Self { exact_turns: 0, samples, rounds: u64::MAX, seed, detail: false }
    }
}

impl Lineup {
    /// Who fights.
    pub fn recruits(&self, project: &Project) -> Vec<Recruit> {
        let starting = project.game().party.iter().map(|&hero| Recruit { hero, gear: Vec::new() });
        let all = if self.heroes.is_empty() { starting.collect() } else { self.heroes.clone() };
        all.into_iter().take(crate::limits::PARTY).collect()
    }

    /// A game in which this is the party, at full health.
    pub fn progress(&self, project: &Project) -> Progress {
        let member = |recruit: Recruit| {
            let mut member = Member::new(project, recruit.hero);
            self.level.into_iter().for_each(|level| member.set_level(project, level));
            recruit.gear.into_iter().for_each(|item| _ = member.equip(project, item));
            member
        };
        let party = self.recruits(project).into_iter().map(member).collect();
        Progress { party, items: self.items.clone(), ..Progress::default() }
    }
}

impl Matchup {
    /// Against the party of a new game, which always attacks.
    pub fn new(against: Key) -> Self {
        Self { against, lineup: Lineup::default() }
    }

    /// The encounter that is fought, if this is a battle.
    pub fn encounter(&self, project: &Project) -> Option<Encounter> {
        match self.against.kind {
            Kind::Encounter => project.get(self.against.id.into()).cloned(),
            Kind::Monster => Some(Encounter::of(project, vec![self.against.id.into()])),
            _ => None,
        }
    }

    /// The items whose numbers can bear on the odds.
    pub fn involved(&self, project: &Project) -> BTreeSet<Key> {
        use Kind::{Fighter, Hero, Item, Monster, Skill, Status, Tower};
        let mut waiting = vec![self.against];
        if self.encounter(project).is_some() {
            let (settings, recruits) = (&project.game().battle, self.lineup.recruits(project));
            let carried = self.lineup.items.iter().map(|(item, _)| item);
            waiting.extend(recruits.iter().flat_map(|it| &it.gear).chain(carried).map(|item| item.key()));
            waiting.extend(recruits.iter().map(|recruit| recruit.hero.key()));
            waiting.extend(settings.guard.iter().chain(&settings.run).map(|skill| skill.key()));
        }
        let mut found = BTreeSet::new();
        while let Some(key) = waiting.pop() {
            if let Some(item) = Some(key).filter(|key| found.insert(*key)).and_then(|key| project.item(key)) {
                walk::links(key, item, &mut |spot, link| match link {
                    _ if spot.path().starts_with(&"goals".into()) => {}
                    Link::Item(key) if [Fighter, Hero, Item, Monster, Skill, Status, Tower].contains(&key.kind) => {
                        waiting.push(key)
                    }
                    _ => {}
                });
            }
        }
        found
    }

    /// Exact odds if `effort` reaches to them, and otherwise sampled ones, which are rough if `go_on` says no.
    pub fn odds(&self, project: &Project, effort: &Effort, go_on: &dyn Fn() -> bool) -> Result<Odds, Fault> {
        let contest = Contest::new(project, self)?;
        contest.exact(effort, go_on)?.map_or_else(|| contest.sample(effort, &mut |_, _| go_on()), Ok)
    }
}

/// A matchup that is ready to be played.
pub struct Contest {
    pub(super) game: Game,
}

/// One match between bots from a seed: its outcome and its rounds.
type PlayOut = dyn Fn(u64) -> Result<(Outcome, u32), Fault> + Send + Sync;

pub(super) enum Game {
    Battle { rules: Box<Rulebook>, orders: Orders },
    RealTime(Box<PlayOut>),
}

impl Contest {
    pub fn new(project: &Project, matchup: &Matchup) -> Result<Self, Fault> {
        let (key, tactics) = (matchup.against, matchup.lineup.tactics);
        project.require(key).map_err(|message| Fault::new(key, message))?;
        let copy = project.clone();
        let game = match (matchup.encounter(project), key.kind) {
            (Some(encounter), _) => {
                let rules = Rulebook::new(project, key, &encounter, &matchup.lineup.progress(project), tactics)?;
                Game::Battle { rules: Box::new(rules), orders: Orders::Follow { tactics } }
            }
            (_, Kind::Duel) => Game::RealTime(Box::new(move |seed| crate::duel::play_out(&copy, key.id.into(), seed))),
            (_, Kind::Siege) => {
                Game::RealTime(Box::new(move |seed| crate::siege::play_out(&copy, key.id.into(), seed)))
            }
            _ => return Err(Fault::new(key, "only an encounter, a monster, a duel or a siege has odds")),
        };
        Ok(Self { game })
    }

    /// The exact odds, if this is a battle, `effort` reaches to them, and `go_on` never says no.
    pub fn exact(&self, effort: &Effort, go_on: &dyn Fn() -> bool) -> Result<Option<Odds>, Fault> {
        match &self.game {
            Game::Battle { rules, orders } if effort.exact_turns > 0 => exact::solve(rules, *orders, effort, go_on),
            _ => Ok(None),
        }
    }

    /// Whether a hero, monster, skill, status or consumable can come into play. Of a duel or a siege, anything may.
    pub fn uses(&self, key: Key) -> bool {
        match &self.game {
            Game::Battle { rules, .. } => rules.uses(key),
            Game::RealTime(_) => true,
        }
    }

    /// The hero or monster that each [`super::Decision::who`] stands for.
    pub fn combatants(&self) -> Vec<Key> {
        let Game::Battle { rules, .. } = &self.game else { return Vec::new() };
        (0..).map_while(|who| rules.key_of(who)).collect()
    }
}
