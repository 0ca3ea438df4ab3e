//! The names that a formula can read.

use crate::content::{Key, Kind};
use crate::value::{Symbol, suggest};
use crate::walk::{Link, Part};

/// A name in a formula.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    /// `round`: one of the vocabulary's own names.
    Name(Symbol),
    /// `user.hp`
    Stat { actor: Symbol, stat: Symbol },
    /// `user.max.hp`
    Max { actor: Symbol, stat: Symbol },
    /// `user.status.poison`: 1 while the actor has it.
    Status { actor: Symbol, status: Symbol },
    /// `flag.met_elder`
    Flag(Symbol),
    /// `var.coins`
    Variable(Symbol),
    /// `item.'rusty-key'`: how many the party carries.
    Item(Symbol),
    /// `party.mage`: 1 while the hero is in the party.
    Member(Symbol),
}

impl Var {
    pub(super) fn from_words(words: &[Symbol]) -> Option<Self> {
        Some(match *words {
            [name] => Self::Name(name),
            [first, name] => match &*first {
                "flag" => Self::Flag(name),
                "var" => Self::Variable(name),
                "item" => Self::Item(name),
                "party" => Self::Member(name),
                _ => Self::Stat { actor: first, stat: name },
            },
            [actor, middle, stat] if &*middle == "max" => Self::Max { actor, stat },
            [actor, middle, status] if &*middle == "status" => Self::Status { actor, status },
            _ => return None,
        })
    }

    /// What the last word refers to.
    pub fn link(self) -> Option<Link> {
        let item = |kind, id| Link::Item(Key { kind, id });
        Some(match self {
            Self::Name(_) => return None,
            Self::Stat { stat, .. } | Self::Max { stat, .. } => Link::of_game(Part::Stat, stat),
            Self::Flag(name) => Link::of_game(Part::Flag, name),
            Self::Variable(name) => Link::of_game(Part::Variable, name),
            Self::Status { status, .. } => item(Kind::Status, status),
            Self::Item(id) => item(Kind::Item, id),
            Self::Member(id) => item(Kind::Hero, id),
        })
    }
}

/// What the formulas of one field may use. `check` enforces it, and forms offer it.
#[derive(Debug)]
pub struct Vocabulary {
    /// Bare names, each with its meaning.
    pub names: &'static [(&'static str, &'static str)],
    /// Those whose stats and statuses can be read, each with its meaning.
    pub actors: &'static [(&'static str, &'static str)],
    /// Whether `flag.`, `var.`, `item.` and `party.` can be read.
    pub progress: bool,
    /// Whether `roll` and `chance` can be used.
    pub dice: bool,
}

/// The vocabulary of events and dialogue.
pub const PROGRESS: Vocabulary = Vocabulary {
    names: &[("gold", "The party's gold."), ("floor", "The dungeon floor that the party is on, or 0.")],
    actors: &[("leader", "The first hero of the party.")],
    progress: true,
    dice: true,
};

impl Vocabulary {
    /// Numbers and nothing else.
    pub const NONE: Self = Self { names: &[], actors: &[], progress: false, dice: false };

    pub(super) fn refuse(&self, var: Var) -> Option<String> {
        let unknown = |name: Symbol, known: &[(&str, &str)]| {
            known.iter().all(|(known, _)| *known != &*name).then(|| {
                let hint = suggest(&name, known.iter().map(|(known, _)| known));
                let all: Vec<_> = self.names.iter().chain(self.actors).map(|(known, _)| *known).collect();
                match (hint.is_empty(), all.is_empty()) {
                    (true, false) => format!("`{name}` means nothing here; the names are {}", all.join(", ")),
                    _ => format!("`{name}` means nothing here{hint}"),
                }
            })
        };
        match var {
            Var::Name(name) => unknown(name, self.names),
            Var::Stat { actor, .. } | Var::Max { actor, .. } | Var::Status { actor, .. } => unknown(actor, self.actors),
            _ => (!self.progress).then(|| "flags, variables, items and the party can't be read here".to_owned()),
        }
    }
}
