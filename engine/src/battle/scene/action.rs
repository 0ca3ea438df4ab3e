//! One turn, staged: it is chosen, it shows, and it lands.

use super::{BattleScene, Mark, Phase};
use crate::battle::snapshot::Snapshot;
use crate::battle::{Battle, Happening, Orders, Report, Rulebook};
use crate::content::{BattleSettings, Beats, Skill};
use crate::dice::Random;
use crate::play::{Fault, Tick};
use crate::project::Project;
use crate::walk::Walk;

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Action {
    pub who: u32,
    is_hero: bool,
    orders: Orders,
    stage: Stage,
    /// The dice as they were when the turn was chosen. The rules run then, to learn what to show, and again with these
    /// dice when it lands, so nothing changes early and an edit in between still counts.
    dice: Random,
    /// What is going to happen.
    pub reports: Vec<Report>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Walk)]
enum Stage {
    Pondering,
    Chosen,
    Showing,
    Landed,
}

impl Action {
    pub fn new(rules: &Rulebook, battle: &Battle, orders: Orders) -> Self {
        Self { who: battle.turn() as u32, is_hero: rules.is_hero(battle.turn()), orders, ..Self::default() }
    }

    /// The first step of this turn, and its beats.
    fn timing(&self, settings: &BattleSettings) -> (u32, Beats) {
        let (hero, monster) = (settings.hero_turn, settings.monster_turn);
        if self.is_hero { (1, hero) } else { (hero.lands.saturating_add(1).min(monster.chooses), monster) }
    }

    pub fn step(&self, settings: &BattleSettings, clock: u32) -> u32 {
        self.timing(settings).0.saturating_add(clock / settings.step.max(1))
    }

    pub fn is_over(&self, settings: &BattleSettings, clock: u32) -> bool {
        self.stage == Stage::Landed && self.step(settings, clock) > self.timing(settings).1.lands
    }

    /// The ticks since the skill's animation started, and the ticks that it takes, while it shows.
    pub fn showing(&self, settings: &BattleSettings, clock: u32) -> Option<(u64, u64)> {
        let ((first, beats), step) = (self.timing(settings), u64::from(settings.step.max(1)));
        let since = u64::from(clock).checked_sub(u64::from(beats.shows.saturating_sub(first)) * step)?;
        let length = (u64::from(beats.lands.saturating_sub(beats.shows)) + 1) * step;
        (since < length).then_some((since, length))
    }

    /// The skill being used.
    pub fn skill<'a>(&self, project: &'a Project) -> Option<&'a Skill> {
        self.reports.iter().find_map(|report| match report.what {
            Happening::Used { skill, .. } => project.get(skill),
            _ => None,
        })
    }

    /// The skill being used, then the user's passive skills that work on it. Each adds its animation and its sound.
    pub fn shown<'a>(&'a self, project: &'a Project) -> impl Iterator<Item = &'a Skill> {
        let passives = self.reports.iter().filter_map(|report| match report.what {
            Happening::Triggered { skill } if report.who == self.who => project.get(skill),
            _ => None,
        });
        self.skill(project).into_iter().chain(passives)
    }
}

fn is_announcement(report: &Report) -> bool {
    matches!(report.what, Happening::Used { .. } | Happening::Waited | Happening::Stopped { .. })
}

impl BattleScene {
    /// Passes each beat of a turn that is due.
    pub(super) fn act(&mut self, mut action: Action, tick: &mut Tick<'_>) -> Result<(), Fault> {
        let settings = &tick.project.game().battle;
        let (step, (_, beats)) = (action.step(settings, self.clock), action.timing(settings));
        if action.stage == Stage::Pondering && step >= beats.chooses {
            (action.stage, action.dice) = (Stage::Chosen, tick.dice.clone());
            let (rules, mut battle) = self.open(tick.project, tick.progress)?;
            action.reports = play(&rules, &mut battle, action.orders, tick.dice)?;
            self.record(settings, action.reports.iter().copied().filter(is_announcement));
        }
        if action.stage == Stage::Chosen && step >= beats.shows {
            action.stage = Stage::Showing;
            tick.sounds.extend(action.shown(tick.project).filter_map(|skill| skill.sound));
        }
        if action.stage == Stage::Showing && step >= beats.lands {
            action.stage = Stage::Landed;
            let (rules, mut battle) = self.open(tick.project, tick.progress)?;
            let mut reports = play(&rules, &mut battle, action.orders, &mut action.dice)?;
            reports.retain(|report| !is_announcement(report));
            rules.store(&battle, tick.project, tick.progress);
            self.snapshot = Snapshot::of(&rules, &battle);
            self.marks.extend(reports.iter().map(|&report| Mark { report, age: 0 }));
            self.record(settings, reports);
        }
        self.phase = Phase::Acting(action);
        Ok(())
    }
}

fn play(rules: &Rulebook, battle: &mut Battle, orders: Orders, dice: &mut Random) -> Result<Vec<Report>, Fault> {
    let mut reports = Vec::new();
    if battle.outcome().is_none() {
        rules.take_turn(battle, orders, dice, &mut reports)?;
    }
    Ok(reports)
}
