use super::{Destination, Duel, Encounter, Hero, Item, Loot, Map, Role, Rules, Shop, Siege, Skill};
use crate::check::Check;
use crate::formula::{Formula, PROGRESS};
use crate::geometry::{Cell, Direction};
use crate::grid::Tile;
use crate::project::Project;
use crate::value::{Color, Id, Look, Name, SoundFile, Text, of};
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

/// A person, a roaming monster or an unseen trigger.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Actor {
    /// The first page whose condition holds says what the actor is. With none, it is not there.
    pub pages: Vec<Page>,
}

/// What an actor is while a condition holds.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Page {
    /// When this page applies. Empty means always.
    #[walk(reads = PROGRESS)]
    pub when: Formula,
    /// Its sprite. Without one it is unseen and blocks nothing.
    pub sprite: Option<Look>,
    /// The way in which it faces at first.
    pub facing: Direction,
    /// How it moves.
    pub movement: Movement,
    /// How long one step takes.
    #[walk(default = 24, range = 1..=600, unit = "ticks")]
    pub step_ticks: u32,
    /// What starts its commands.
    pub trigger: Trigger,
    /// What it does.
    pub commands: Vec<Command>,
}

/// How an actor moves.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Movement {
    /// Stays where it is.
    Stand,
    /// Strolls around its cell.
    Wander {
        /// How far it strays.
        #[walk(default = 3, range = 1..=256, unit = "cells")]
        range: u32,
    },
    /// Walks from stop to stop, and round again.
    Patrol {
        /// The stops.
        route: Vec<Cell>,
    },
    /// Hunts the party.
    Chase {
        /// How near the party must be.
        #[walk(default = 6, range = 1..=256, unit = "cells")]
        sight: u32,
    },
    /// Runs from the party.
    Flee {
        /// How near the party must be.
        #[walk(default = 4, range = 1..=256, unit = "cells")]
        sight: u32,
    },
}

/// What starts a page's commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Trigger {
    /// The party faces the actor and confirms.
    Talk,
    /// The party and the actor meet.
    Touch,
    /// The party enters the map.
    Enter,
    /// The page begins to apply.
    Condition,
}

/// One step of an event.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Command {
    /// Shows a line of dialogue.
    Say {
        /// Who speaks.
        speaker: Text,
        /// Their picture.
        portrait: Option<Look>,
        /// What they say. `{var.coins}` shows a value.
        #[walk(reads = PROGRESS)]
        text: Text,
    },
    /// Lets the player choose. Whoever spoke last in the event asks.
    Choice {
        /// The question.
        #[walk(reads = PROGRESS)]
        text: Text,
        /// The answers.
        answers: Vec<Answer>,
    },
    /// Does one thing or another.
    If {
        /// The condition.
        #[walk(reads = PROGRESS)]
        when: Formula,
        /// Done if it holds.
        then: Vec<Command>,
        /// Done if it doesn't.
        otherwise: Vec<Command>,
    },
    /// Repeats commands.
    Loop {
        /// Repeats as long as this holds. Empty means until a break.
        #[walk(reads = PROGRESS)]
        when: Formula,
        /// What is repeated.
        commands: Vec<Command>,
    },
    /// Leaves the loop around it.
    Break,
    /// Turns a flag on or off.
    SetFlag {
        /// The flag.
        flag: Name<of::Flag>,
        /// Whether it is on afterwards.
        #[walk(default = true)]
        on: bool,
    },
    /// Sets a variable.
    Set {
        /// The variable.
        variable: Name<of::Variable>,
        /// Its new value.
        #[walk(reads = PROGRESS)]
        to: Formula,
    },
    /// Gives the party gold, items or loot.
    Give {
        /// The gold.
        #[walk(reads = PROGRESS)]
        gold: Formula,
        /// The items; list one twice for two.
        items: Vec<Id<Item>>,
        /// A table to roll.
        loot: Option<Id<Loot>>,
    },
    /// Takes gold or items, as far as the party has them.
    Take {
        /// The gold.
        #[walk(reads = PROGRESS)]
        gold: Formula,
        /// The items; list one twice for two.
        items: Vec<Id<Item>>,
    },
    /// Restores the whole party.
    Heal,
    /// Adds a hero to the party.
    Join {
        /// The hero.
        hero: Id<Hero>,
    },
    /// Takes a hero out of the party.
    Leave {
        /// The hero.
        hero: Id<Hero>,
    },
    /// Teaches a skill to a hero of the party.
    Teach {
        /// The hero. Without one, the leader.
        hero: Option<Id<Hero>>,
        /// The skill.
        skill: Id<Skill>,
    },
    /// Moves the party elsewhere at once.
    Teleport {
        /// Where to.
        to: Destination,
    },
    /// Walks an actor or the party to a cell of this map.
    Move {
        /// The actor. Without one, the party.
        actor: Option<Name<of::Object>>,
        /// The cell.
        to: Cell,
    },
    /// Takes the actor whose event this is off its map for good, as when a roaming monster is beaten.
    Vanish,
    /// Changes a tile of this map for good.
    ChangeTile {
        /// The cell.
        at: Cell,
        /// The name of the layer. Left empty, the lowest.
        layer: String,
        /// The new tile. Without one the cell is erased.
        tile: Option<Tile>,
    },
    /// Lets time pass.
    Wait {
        /// How long.
        #[walk(default = 30, range = 1..=36_000, unit = "ticks")]
        ticks: u32,
    },
    /// Fades the screen to a colour; a transparent one fades it back.
    Fade {
        /// The colour.
        #[walk(default = Color::BLACK)]
        to: Color,
        /// How long it takes.
        #[walk(default = 30, range = 1..=3600, unit = "ticks")]
        ticks: u32,
    },
    /// Shakes the screen.
    Shake {
        /// How far.
        #[walk(default = 4, range = 1..=64, unit = "px")]
        strength: i32,
        /// How long.
        #[walk(default = 30, range = 1..=3600, unit = "ticks")]
        ticks: u32,
    },
    /// Plays a sound once.
    Sound {
        /// The sound.
        sound: SoundFile,
    },
    /// Changes the music until the party leaves the map.
    Music {
        /// The music. Without any, silence.
        music: Option<SoundFile>,
    },
    /// Opens a shop or an inn.
    Shop {
        /// The shop.
        shop: Id<Shop>,
    },
    /// Starts a battle.
    Battle {
        /// The battle.
        encounter: Id<Encounter>,
        /// Done after a win.
        won: Vec<Command>,
        /// Done after a loss. With nothing here, a loss ends the game.
        lost: Vec<Command>,
        /// Done after either side ran away.
        fled: Vec<Command>,
    },
    /// Starts a duel.
    Duel {
        /// The duel.
        duel: Id<Duel>,
        /// Done after a win.
        won: Vec<Command>,
        /// Done after a loss.
        lost: Vec<Command>,
        /// Done after a draw.
        drawn: Vec<Command>,
    },
    /// Starts a siege.
    Siege {
        /// The siege.
        siege: Id<Siege>,
        /// Done after a win.
        won: Vec<Command>,
        /// Done after a loss.
        lost: Vec<Command>,
    },
    /// Runs a shared event, then goes on.
    Call {
        /// The event.
        event: Id<Event>,
    },
    /// Ends the game.
    End {
        /// Whether the player has won.
        #[walk(default = true)]
        won: bool,
        /// The closing words.
        #[walk(reads = PROGRESS)]
        text: Text,
    },
}

impl Command {
    /// The lists of commands inside this one, in the order of its fields.
    pub fn branches(&self) -> Vec<&[Self]> {
        match self {
            Self::Choice { answers, .. } => answers.iter().map(|answer| &answer.commands[..]).collect(),
            Self::If { then, otherwise, .. } => vec![then, otherwise],
            Self::Loop { commands, .. } => vec![commands],
            Self::Battle { won, lost, fled: other, .. } | Self::Duel { won, lost, drawn: other, .. } => {
                vec![won, lost, other]
            }
            Self::Siege { won, lost, .. } => vec![won, lost],
            _ => Vec::new(),
        }
    }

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

/// Calls `found` with every command in a list and in its branches, in reading order.
pub fn each_command<'a>(commands: &'a [Command], found: &mut dyn FnMut(&'a Command)) {
    for command in commands {
        found(command);
        command.branches().into_iter().for_each(|branch| each_command(branch, found));
    }
}

/// One answer to a question.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Answer {
    /// What players see.
    #[walk(reads = PROGRESS)]
    pub label: Text,
    /// What choosing it does.
    pub commands: Vec<Command>,
}
