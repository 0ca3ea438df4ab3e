use super::Event;
use crate::content::{Destination, Duel, Encounter, Hero, Item, Loot, Shop, Siege, Skill};
use crate::formula::{Formula, PROGRESS};
use crate::geometry::Cell;
use crate::grid::Tile;
use crate::value::{Color, Id, Look, Name, SoundFile, Text, of};
use crate::walk::Walk;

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
