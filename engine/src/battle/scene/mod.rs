//! A battle as the player sees it: the rules' turns, staged over time.

mod action;
mod commands;
mod ending;
mod field;
mod figures;
mod panels;
mod wording;

use action::Action;
use commands::Prompt;
use ending::Ending;

use super::snapshot::Snapshot;
use super::{Battle, Happening, Orders, Report, Rulebook};
use crate::content::{BattleSettings, Encounter, Tactics};
use crate::draw::{Picture, Ui};
use crate::party::Progress;
use crate::play::{Button, Fault, Input, Outcome, Scene, Tick};
use crate::project::Project;
use crate::value::{Id, SoundFile};
use crate::walk::Walk;

/// A turn-based battle. It writes the heroes' health, the items used and the rewards to [`Progress`] as it goes.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct BattleScene {
    encounter: Id<Encounter>,
    /// Plays the heroes in place of the player.
    tactics: Option<Tactics>,
    /// The battle as it was when the last turn landed.
    snapshot: Snapshot,
    phase: Phase,
    /// Ticks since the phase began.
    clock: u32,
    /// Ticks since the battle began.
    age: u32,
    log: Vec<Report>,
    /// What landed lately, for numbers, flashes and the trails of bars.
    marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Walk)]
enum Phase {
    Opening,
    Choosing { prompt: Prompt },
    Acting(Action),
    Ending(Ending),
    Closing(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Walk)]
struct Mark {
    report: Report,
    /// Ticks since it landed.
    age: u32,
}

/// All that laying out or drawing one moment needs.
struct View<'a> {
    ui: &'a Ui<'a>,
    settings: &'a BattleSettings,
    scene: &'a BattleScene,
    rules: Rulebook,
    battle: Battle,
}

impl BattleScene {
    pub fn new(project: &Project, encounter: Id<Encounter>, progress: &Progress) -> Result<Self, Fault> {
        let mut scene = Self { encounter, ..Self::default() };
        let (rules, _) = scene.open(project, progress)?;
        let arrivals = rules.side(false).map(|who| Report { who: who as u32, what: Happening::Appeared });
        scene.record(&project.game().battle, arrivals);
        Ok(scene)
    }

    /// The same battle with the heroes playing by themselves. Given the same dice, it goes as the sampler's does.
    pub fn played_by(self, tactics: Tactics) -> Self {
        Self { tactics: Some(tactics), ..self }
    }

    /// The step of the round that a turn is being staged at.
    pub fn step(&self, project: &Project) -> Option<u32> {
        let Phase::Acting(action) = &self.phase else { return None };
        Some(action.step(&project.game().battle, self.clock))
    }

    /// The last messages, oldest first.
    pub fn log(&self) -> &[Report] {
        &self.log
    }

    fn open(&self, project: &Project, progress: &Progress) -> Result<(Rulebook, Battle), Fault> {
        self.snapshot.open(project, self.encounter, progress, self.tactics)
    }

    fn view<'a>(&'a self, ui: &'a Ui<'a>, progress: &Progress) -> Result<View<'a>, Fault> {
        let (rules, battle) = self.open(ui.project, progress)?;
        Ok(View { ui, settings: &ui.project.game().battle, scene: self, rules, battle })
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.clock) = (phase, 0);
    }

    fn record(&mut self, settings: &BattleSettings, reports: impl IntoIterator<Item = Report>) {
        self.log.extend(reports.into_iter().filter(|report| wording::is_told(report.what)));
        self.log.drain(..self.log.len().saturating_sub(settings.log as usize));
    }

    /// Goes on to the next turn, or to the end.
    fn next_turn(&mut self, tick: &mut Tick<'_>) -> Result<(), Fault> {
        let (rules, battle) = self.open(tick.project, tick.progress)?;
        match (battle.outcome(), self.tactics) {
            (Some(outcome), _) => self.enter(Phase::Ending(Ending::new(outcome, &rules, &battle, tick))),
            (None, None) if rules.asks_player(&battle) => self.enter(Phase::Choosing { prompt: Prompt::default() }),
            (None, tactics) => {
                let orders = tactics.map_or(Orders::Wait, |tactics| Orders::Follow { tactics });
                return self.begin(Action::new(&rules, &battle, orders), tick);
            }
        }
        Ok(())
    }

    fn begin(&mut self, action: Action, tick: &mut Tick<'_>) -> Result<(), Fault> {
        self.clock = 0;
        self.act(action, tick)
    }

    fn choose(&mut self, mut prompt: Prompt, tick: &mut Tick<'_>) -> Result<(), Fault> {
        let view = self.view(tick.ui, tick.progress)?;
        // An edit in playtest may have changed whose turn it is.
        if !view.rules.asks_player(&view.battle) {
            return self.next_turn(tick);
        }
        match prompt.tick(&view, tick) {
            Some(orders) => return self.begin(Action::new(&view.rules, &view.battle, orders), tick),
            None => self.phase = Phase::Choosing { prompt },
        }
        Ok(())
    }
}

impl Scene for BattleScene {
    fn tick(&mut self, tick: &mut Tick<'_>) -> Result<Option<Outcome>, Fault> {
        let settings = &tick.project.game().battle;
        (self.age, self.clock) = (self.age.wrapping_add(1), self.clock.saturating_add(1));
        self.marks.retain_mut(|mark| {
            mark.age = mark.age.saturating_add(1);
            mark.age < settings.numbers
        });
        match self.phase.clone() {
            Phase::Opening if self.clock >= settings.transition => self.next_turn(tick)?,
            Phase::Closing(ending) if self.clock >= settings.transition => return Ok(Some(ending.outcome)),
            Phase::Opening | Phase::Closing(_) => {}
            Phase::Choosing { prompt } => self.choose(prompt, tick)?,
            Phase::Acting(action) if action.is_over(settings, self.clock) => self.next_turn(tick)?,
            Phase::Acting(action) => self.act(action, tick)?,
            // The last blow's numbers get their time before the end covers them.
            Phase::Ending(_) if !self.marks.is_empty() => {}
            Phase::Ending(mut ending) => match ending.tick(tick) {
                true => self.enter(Phase::Closing(ending)),
                false => self.phase = Phase::Ending(ending),
            },
        }
        self.play_cues(tick);
        Ok(None)
    }

    fn draw(&self, ui: &Ui<'_>, progress: &Progress, target: &mut Picture) {
        target.clear(ui.skin.shade);
        // Content that can't be played on is reported by the next tick.
        let Ok(view) = self.view(ui, progress) else { return };
        view.draw_field(target);
        view.draw_panels(target);
        if let Phase::Ending(ending) | Phase::Closing(ending) = &self.phase {
            ending.draw(ui, target);
        }
        view.draw_transition(target);
    }

    fn music(&self, project: &Project) -> Option<SoundFile> {
        project.get(self.encounter).and_then(|encounter| encounter.music).or(project.game().battle.music)
    }

    fn bot(&self, ui: &Ui<'_>, progress: &Progress, last: Input) -> Input {
        match &self.phase {
            _ if last.buttons != 0 => Input::default(),
            Phase::Choosing { prompt } => self.view(ui, progress).map(|view| prompt.steer(&view)).unwrap_or_default(),
            Phase::Ending(_) => Input::of(&[Button::Confirm]),
            _ => Input::default(),
        }
    }
}
