//! Events: shared ones, the actors who start them, and the mistakes in them.

mod actor;
mod command;

pub use actor::*;
pub use command::*;

use super::{Map, Role, Rules};
use crate::check::Check;
use crate::formula::Formula;
use crate::project::Project;
use crate::value::Text;
use crate::walk::{self, Walk};

/// Commands that any other event can call.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Event {
    /// What it does.
    pub commands: Vec<Command>,
}

impl Rules for Event {
    fn check(&self, check: &mut Check<'_>) {
        check_events(self, check);
        let calls_itself = |command: &Command| matches!(command, Command::Call { event } if event.key() == check.key);
        let first = self.commands.iter().position(|it| calls_itself(it) || it.may_leave(check.project, true, 0));
        if let Some(index) = first.filter(|&index| calls_itself(&self.commands[index])) {
            check.error(format!("commands.{index}"), "this event always calls itself, so it never ends");
        }
    }

    fn starter(_project: &Project) -> Self {
        Self { commands: vec![Command::Say { speaker: Text::default(), portrait: None, text: "Hello.".into() }] }
    }
}

/// Checks every page and command in an item of any kind.
pub fn check_events(item: &dyn Walk, check: &mut Check<'_>) {
    walk::visit(item, &mut |spot| {
        if let Some(Role::Actor(Actor { pages })) = spot.value.downcast()
            && pages.iter().rev().skip(1).any(|page| page.when.is_empty())
        {
            check.warn(spot.path(), "a page without a condition hides the pages after it; put it last");
        }
        let is_in_loop = || spot.trail.iter().any(|(outer, _)| matches!(outer.downcast(), Some(Command::Loop { .. })));
        match spot.value.downcast() {
            Some(Command::Loop { when, commands }) if Command::never_ends(check.project, when, commands) => {
                check.error(spot.path(), "this loop never ends: give it a condition, or a break");
            }
            Some(Command::Break) if !is_in_loop() => {
                check.warn(spot.path(), "this break is in no loop, so it ends the whole event");
            }
            Some(Command::Choice { answers, .. }) if answers.is_empty() => {
                check.warn(spot.path(), "this choice has no answers");
            }
            Some(Command::Choice { answers, .. }) if answers.iter().any(|answer| answer.label.trim().is_empty()) => {
                check.warn(spot.path(), "an answer of this choice has no label");
            }
            Some(Command::ChangeTile { layer, .. }) if !layer.is_empty() => {
                let lacks_it = |map: &Map| map.layers.iter().all(|known| known.name != *layer);
                if item.downcast().is_some_and(lacks_it) {
                    check.warn(spot.path(), format!("this map has no layer `{layer}`"));
                }
            }
            _ => {}
        }
    });
}

impl Command {
    /// Whether a loop is endless on the face of it: its condition always holds, and nothing in it leads out.
    pub fn never_ends(project: &Project, when: &Formula, commands: &[Self]) -> bool {
        let is_fixed = when.vars().next().is_none() && when.tree().is_ok_and(|tree| !tree.rolls());
        is_fixed
            && when.holds(|_| None, &mut crate::dice::Random::new(0)) == Ok(true)
            && !commands.iter().any(|command| command.may_leave(project, true, 0))
    }

    /// Whether this might end the game, or, where `breaks` count, the loop around it.
    fn may_leave(&self, project: &Project, breaks: bool, calls: usize) -> bool {
        /// An event that is called from deeper than this is given the benefit of the doubt.
        const CALLS_FOLLOWED: usize = 2;
        let any = |commands: &[Self], breaks, calls| commands.iter().any(|it| it.may_leave(project, breaks, calls));
        match self {
            Self::Break => breaks,
            Self::End { .. } => true,
            Self::Battle { lost, .. } if lost.is_empty() => true,
            Self::Call { event } => {
                calls == CALLS_FOLLOWED
                    || project.get(*event).is_none_or(|event| any(&event.commands, false, calls + 1))
            }
            Self::Loop { commands, .. } => any(commands, false, calls),
            _ => self.branches().into_iter().any(|commands| any(commands, breaks, calls)),
        }
    }
}
