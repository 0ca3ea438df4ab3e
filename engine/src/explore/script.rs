//! An event in progress: where it has got to, and what it waits for.

use std::sync::Arc;

use super::dialogue::Voice;
use super::{Asked, Dialogue, Ground, Site, World};
use crate::content::{Command, Event, Map, Trigger};
use crate::dice::Random;
use crate::formula::Formula;
use crate::geometry::Cell;
use crate::limits;
use crate::party::Progress;
use crate::play::{Fault, Outcome, Tick};
use crate::value::{Id, Name, of};
use crate::walk::Walk;

/// Blocks and calls inside one another.
const DEEPEST: usize = 4 * limits::NESTING;
/// Events that start one another, beyond one for each actor, before that counts as a loop.
const LONGEST_CHAIN: usize = 100;

/// It holds a copy of its commands, so it ends as it began whatever the designer does to the event meanwhile.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Script {
    /// Where it started.
    pub site: Site,
    /// The painted map there, whose renamed objects the names here follow.
    map: Option<Id<Map>>,
    pub actor: Name<of::Object>,
    /// Who spoke last, and so asks any question.
    pub voice: Voice,
    /// The innermost last.
    blocks: Vec<Block>,
    pub wait: Option<Wait>,
}

/// A list of commands being worked through.
#[derive(Clone, Debug, PartialEq, Walk)]
struct Block {
    commands: Arc<Vec<Command>>,
    next: u32,
    /// The shared event, if this is all of one.
    event: Option<Id<Event>>,
    /// The condition, if this is the body of a loop.
    repeat: Option<Formula>,
    /// All that decided the last round of the loop. If the next starts the same, so will every other.
    round: Option<(Progress, Random)>,
}

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) enum Wait {
    Time {
        left: u32,
    },
    Talk(Dialogue),
    /// The party, or an actor, has these cells to walk, the next last.
    Walk {
        actor: Option<Name<of::Object>>,
        steps: Vec<Cell>,
    },
    Fight,
}

impl Script {
    /// An error that names the event.
    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        match self.blocks.iter().rev().find_map(|block| block.event) {
            Some(event) => Fault::new(event.key(), format!("the event `{event}`, called by `{}`, {cause}", self.actor)),
            None => {
                let key = self.map.map_or(self.site.key(), Id::key);
                Fault::new(key, format!("the event of `{}` {cause}", self.actor))
            }
        }
    }

    pub fn eval(&self, tick: &mut Tick<'_>, formula: &Formula) -> Result<i64, Fault> {
        let value = formula.eval(|var| tick.progress.read(tick.project, var), tick.dice);
        value.map_err(|cause| self.fault(format!("can't work out `{}`: {cause}", formula.source())))
    }

    pub fn holds(&self, tick: &mut Tick<'_>, condition: &Formula) -> Result<bool, Fault> {
        Ok(condition.is_empty() || self.eval(tick, condition)? != 0)
    }

    /// Does these commands before it goes on.
    pub fn enter(&mut self, commands: &[Command]) {
        self.blocks.push(Block { commands: Arc::new(commands.to_vec()), ..Block::default() });
    }

    pub fn call(&mut self, event: Id<Event>, commands: &[Command]) {
        self.blocks.push(Block { commands: Arc::new(commands.to_vec()), event: Some(event), ..Block::default() });
    }

    /// Enters a loop at its end, where the condition is asked.
    pub fn repeat(&mut self, when: &Formula, commands: &[Command]) {
        let commands = Arc::new(commands.to_vec());
        self.blocks.push(Block { commands, next: u32::MAX, repeat: Some(when.clone()), ..Block::default() });
    }

    /// Leaves the innermost loop, or the event if it has none.
    pub fn break_out(&mut self) {
        while self.blocks.pop().is_some_and(|block| block.repeat.is_none() && block.event.is_none()) {}
    }

    /// The command that it waits on.
    fn current(&self) -> Option<&Command> {
        let block = self.blocks.last()?;
        block.commands.get(block.next.checked_sub(1)? as usize)
    }

    /// Goes on with a branch of the command that it waits on, as the player has decided.
    pub fn resume(&mut self, branch: Option<usize>) {
        self.wait = None;
        self.blocks.iter_mut().for_each(|block| block.round = None);
        let commands = self.current().zip(branch).and_then(|(command, n)| Some(command.branches().get(n)?.to_vec()));
        self.enter(&commands.unwrap_or_default());
    }

    /// At the end of a block: goes round again, or leaves it.
    fn close_block(&mut self, tick: &mut Tick<'_>) -> Result<(), Fault> {
        let when = self.blocks.last().and_then(|block| block.repeat.clone());
        if !when.as_ref().map_or(Ok(false), |when| self.holds(tick, when))? {
            self.blocks.pop();
        } else if let Some((block, when)) = self.blocks.last_mut().zip(when) {
            let round = Some((tick.progress.clone(), tick.dice.clone()));
            let is_first = std::mem::replace(&mut block.next, 0) == u32::MAX;
            if block.round == round || (is_first && Command::never_ends(tick.project, &when, &block.commands)) {
                return Err(self.fault("loops for ever"));
            }
            block.round = round;
        }
        Ok(())
    }
}

impl World {
    /// The dialogue on the screen.
    pub fn dialogue(&self) -> Option<&Dialogue> {
        if let Some(Wait::Talk(dialogue)) = &self.script.as_ref()?.wait { Some(dialogue) } else { None }
    }

    pub(super) fn start_event(&mut self, ground: &Ground<'_>, index: usize) {
        let Some(page) = self.page(ground, index).filter(|page| !page.commands.is_empty()) else { return };
        let person = &mut self.area.people[index];
        if matches!(page.trigger, Trigger::Talk | Trigger::Touch) {
            // The pause lets a party that ran from a roaming monster get away.
            person.rest = ground.project.game().explore.rest_ticks.max.max(0) as u32;
            if !person.walker.is_moving() {
                person.walker.face(self.hero.at);
            }
        }
        let script = Script { site: self.area.site, map: self.area.map, actor: person.name, ..Script::default() };
        self.script.insert(script).enter(&page.commands);
        self.steering.interrupt();
    }

    /// Runs the current event until it waits, and after it those that are due.
    pub(super) fn run_events(&mut self, tick: &mut Tick<'_>) -> Asked {
        let mut budget = limits::COMMANDS_PER_TICK;
        loop {
            if let Some(mut script) = self.script.take() {
                let asked = self.run(tick, &mut script, &mut budget);
                self.script = Some(script).filter(|script| !script.blocks.is_empty());
                let asked = asked?;
                self.turn_pages(tick)?;
                if asked.is_some() || self.script.is_some() {
                    return Ok(asked);
                }
            }
            if self.area.due.is_empty() {
                return Ok(None);
            }
            self.start_due(tick)?;
        }
    }

    fn start_due(&mut self, tick: &Tick<'_>) -> Result<(), Fault> {
        let map = self.stage.map.clone();
        let (ground, name) = (Ground::new(tick.project, &map), self.area.due.remove(0));
        // An earlier event may have turned the actor's page.
        let is_due = |&index: &usize| {
            self.page(&ground, index).is_some_and(|page| matches!(page.trigger, Trigger::Enter | Trigger::Condition))
        };
        if let Some(index) = self.stage.named.get(&name).copied().filter(is_due) {
            self.start_event(&ground, index);
            self.unasked = self.unasked.saturating_add(1);
        }
        match &self.script {
            Some(script) if self.unasked as usize > LONGEST_CHAIN + self.area.people.len() => {
                Err(script.fault("loops for ever: it is started again and again before the player can move"))
            }
            _ => Ok(()),
        }
    }

    fn run(&mut self, tick: &mut Tick<'_>, script: &mut Script, budget: &mut u32) -> Asked {
        self.keep_waiting(tick, script);
        while script.wait.is_none() {
            if script.blocks.len() > DEEPEST {
                return Err(script.fault("loops for ever: it keeps calling itself"));
            }
            let Some(block) = script.blocks.last_mut() else { break };
            let (commands, index) = (block.commands.clone(), block.next as usize);
            let command = commands.get(index);
            block.next += u32::from(command.is_some());
            // An empty loop has no commands to count, so its rounds count instead.
            let counts = command.is_some() || (commands.is_empty() && block.repeat.is_some());
            *budget = budget.checked_sub(counts.into()).ok_or_else(|| {
                let most = limits::COMMANDS_PER_TICK;
                script.fault(format!("loops for ever: it passed the limit of {most} commands in one tick"))
            })?;
            match command {
                Some(command) => {
                    if let Some(request) = self.obey(tick, script, command)? {
                        return Ok(Some(request));
                    }
                }
                None => script.close_block(tick)?,
            }
        }
        Ok(None)
    }

    fn keep_waiting(&mut self, tick: &mut Tick<'_>, script: &mut Script) {
        let is_over = match &mut script.wait {
            None | Some(Wait::Fight) => true,
            Some(Wait::Time { left }) => {
                *left = left.saturating_sub(1);
                *left == 0
            }
            Some(Wait::Walk { actor, steps }) => self.lead(tick, *actor, steps),
            Some(Wait::Talk(dialogue)) => match dialogue.tick(tick) {
                Some(answer) if !dialogue.answers().is_empty() => {
                    self.unasked = 0;
                    return script.resume(Some(answer));
                }
                closed => closed.is_some(),
            },
        };
        if is_over {
            script.wait = None;
        }
    }

    /// Goes on after a fight that this world asked for. Says whether the game goes on at all.
    pub fn after_fight(&mut self, tick: &mut Tick<'_>, outcome: Outcome) -> bool {
        (self.calm_steps, self.unasked) = (0, 0);
        self.steering.interrupt();
        let Some(script) = self.script.as_mut().filter(|script| script.wait == Some(Wait::Fight)) else {
            return outcome != Outcome::Lost;
        };
        let branch = match (script.current(), outcome) {
            (Some(Command::Battle { lost, .. }), Outcome::Lost) if lost.is_empty() => return false,
            (_, Outcome::Won) => 0,
            (Some(Command::Battle { .. }), Outcome::Fled | Outcome::Ran | Outcome::Draw)
            | (Some(Command::Duel { .. }), Outcome::Draw) => 2,
            _ => 1,
        };
        script.resume(Some(branch));
        if tick.progress.party.iter().all(|member| member.fallen) {
            tick.progress.restore();
        }
        true
    }
}
