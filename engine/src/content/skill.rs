//! Skills and statuses, and the names that their formulas read.

use super::{Rules, health};
use crate::check::Check;
use crate::formula::{Formula, Vocabulary};
use crate::project::Project;
use crate::value::{Color, Id, Look, Name, SoundFile, Table, Text, of};
use crate::walk::Walk;

type Meaning = (&'static str, &'static str);

const ROUND: Meaning = ("round", "The round of the battle, from 1.");
const ALLY_COUNT: Meaning = ("ally_count", "How many stand on the user's side, the user too.");
const FOE_COUNT: Meaning = ("foe_count", "How many stand on the other side.");
const USER: Meaning = ("user", "Whoever acts.");
const TARGET: Meaning = ("target", "Whom the skill is used on.");
const ALLY: Meaning = ("ally", "The most hurt of those who stand on the user's side.");
const FOE: Meaning = ("foe", "The most hurt of those who stand on the other side.");
const ALLIES: Meaning = ("allies", "The sum over all who stand on the user's side.");
const FOES: Meaning = ("foes", "The sum over all who stand on the other side.");

/// What the conditions of a battle's AI tables read.
pub const AI_NAMES: Vocabulary = Vocabulary {
    names: &[ROUND, ALLY_COUNT, FOE_COUNT],
    actors: &[USER, ALLY, FOE, ALLIES, FOES],
    progress: false,
    dice: true,
};
const SKILL_NAMES: Vocabulary = Vocabulary { actors: &[USER, TARGET, ALLY, FOE, ALLIES, FOES], ..AI_NAMES };
const PASSIVE_NAMES: Vocabulary = Vocabulary {
    names: &[("damage", "The damage so far."), ROUND, ALLY_COUNT, FOE_COUNT],
    actors: &[("user", "Whoever has this skill."), ("target", "The other one in the blow."), ALLY, FOE, ALLIES, FOES],
    ..AI_NAMES
};
/// What a formula about one combatant reads.
pub const BEARER_NAMES: Vocabulary =
    Vocabulary { names: &[], actors: &[("user", "The one concerned.")], progress: false, dice: true };

/// Something to do in a battle.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Skill {
    /// What players see.
    pub name: Text,
    /// What menus say about it.
    pub description: Text,
    /// Its picture in menus.
    pub icon: Option<Look>,
    /// Whom it is used on.
    pub target: SkillTarget,
    /// What the user pays, in spendable stats. A cost in health always leaves at least 1.
    #[walk(range = 0..=1_000_000)]
    pub cost: Table<Name<of::Stat>, i32>,
    /// How many of the user's turns it rests after use.
    #[walk(range = 0..=99, unit = "turns")]
    pub cooldown: u32,
    /// Whether it works on a target, as with `chance(9, 10)`. Left empty, always.
    #[walk(reads = SKILL_NAMES)]
    pub hits: Formula,
    /// What it does to each target, in order.
    pub effects: Vec<SkillEffect>,
    /// Makes it a skill that is never chosen, but changes damage by itself.
    pub passive: Option<Passive>,
    /// Plays once over each target.
    pub animation: Option<Look>,
    /// Played as the animation starts.
    pub sound: Option<SoundFile>,
}

impl Skill {
    /// Whether it is any use between battles: it heals or cures the party.
    pub fn works_outside(&self) -> bool {
        let mends = |effect: &SkillEffect| matches!(effect, SkillEffect::Restore { .. } | SkillEffect::Cure { .. });
        self.passive.is_none() && !self.target.is_hostile() && self.effects.iter().any(mends)
    }
}

impl Rules for Skill {
    fn check(&self, check: &mut Check<'_>) {
        let costs = self.cost.iter().map(|(stat, _)| (format!("cost.{stat}"), *stat));
        let restored = self.effects.iter().enumerate().filter_map(|(index, effect)| match effect {
            SkillEffect::Restore { stat, .. } => Some((format!("effects.{index}.stat"), *stat)),
            _ => None,
        });
        for (path, name) in costs.chain(restored) {
            if check.project.game().stats.iter().any(|stat| stat.id.name() == name && !stat.is_spendable()) {
                check.error(path, format!("`{name}` is not a spendable stat; make it one in the game's stats"));
            }
        }
        if self.passive.is_some() && !self.effects.is_empty() {
            check.warn("effects", "a passive skill is never used, so these effects never happen");
        }
    }

    fn starter(_project: &Project) -> Self {
        let damage = SkillEffect::Damage { amount: "roll(4, 8)".into(), element: None, drain: 0 };
        Self { name: "New skill".into(), effects: vec![damage], ..Self::default() }
    }
}

/// Whom a skill is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum SkillTarget {
    /// One of the other side.
    Foe,
    /// All of the other side.
    AllFoes,
    /// Whoever uses it.
    User,
    /// One of the user's side who stands.
    Ally,
    /// All of the user's side who stand.
    AllAllies,
    /// One of the user's side who has fallen. Restoring health revives them.
    FallenAlly,
}

impl SkillTarget {
    /// Whether it is used on the other side.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Foe | Self::AllFoes)
    }

    /// Whether the user picks one target.
    pub fn is_picked(self) -> bool {
        matches!(self, Self::Foe | Self::Ally | Self::FallenAlly)
    }
}

/// One thing that a skill does to a target.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum SkillEffect {
    /// Takes health. Passive skills, elements and statuses then change the amount, in that order.
    Damage {
        /// How much; less than 0 counts as 0.
        #[walk(default = "roll(4, 8)", reads = SKILL_NAMES, always)]
        amount: Formula,
        /// Its sort, which some take more or less from.
        element: Option<Name<of::Element>>,
        /// The share of the health taken that the user regains.
        #[walk(range = 0..=1000, unit = "%")]
        drain: i32,
    },
    /// Gives back a spendable stat, up to its greatest.
    Restore {
        /// How much; less than 0 takes away.
        #[walk(default = "10", reads = SKILL_NAMES, always)]
        amount: Formula,
        /// Which.
        #[walk(default = health())]
        stat: Name<of::Stat>,
    },
    /// Gives a status, or starts its turns again.
    Inflict {
        /// Which.
        status: Id<Status>,
        /// Whether it takes hold, as with `chance(1, 3)`. Left empty, always.
        #[walk(reads = SKILL_NAMES)]
        when: Formula,
    },
    /// Ends a status.
    Cure {
        /// Which.
        status: Id<Status>,
    },
    /// The target leaves the battle. A hero takes the whole party along, if the encounter lets it run.
    Flee,
}

/// How a passive skill changes damage.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Passive {
    /// Which blows it changes.
    pub on: PassiveOn,
    /// Whether it works on a blow, as with `chance(1, 5)`. Left empty, always.
    #[walk(reads = PASSIVE_NAMES)]
    pub when: Formula,
    /// What the damage becomes.
    #[walk(default = "damage * 2", reads = PASSIVE_NAMES, always)]
    pub damage: Formula,
}

/// The blows that a passive skill changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum PassiveOn {
    /// Those of a hero's plain attack, and all of a monster's.
    Attack,
    /// All that its bearer deals.
    Dealing,
    /// All that its bearer takes.
    Taking,
}

/// A state that lasts, such as poison, in battles and in sieges.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Status {
    /// What players see.
    pub name: Text,
    /// Its picture beside whoever has it.
    pub icon: Option<Look>,
    /// Multiplies the colours of whoever has it.
    pub tint: Color,
    /// How many of its bearer's turns it lasts in a battle. At 0, until it is cured.
    #[walk(default = 3, range = 0..=99, unit = "turns")]
    pub turns: u32,
    /// The health lost after each of its bearer's turns. Less than 0 heals.
    #[walk(reads = BEARER_NAMES)]
    pub damage: Formula,
    /// The share of a blow's damage that its bearer takes.
    #[walk(default = 100, range = 0..=1000, unit = "%")]
    pub damage_taken: i32,
    /// Whether its bearer loses their turns in a battle.
    pub stops: bool,
    /// Whether a blow that does damage ends it.
    pub ends_when_hit: bool,
    /// What stats that can't be spent become in a battle: 150 is half as much again.
    #[walk(range = 0..=1000, unit = "%")]
    pub stats: Table<Name<of::Stat>, i32>,
    /// Whether a hero carries it into the next battle.
    pub lingers: bool,
    /// How fast an enemy walks in a siege while it has this; 0 freezes it.
    #[walk(default = 100, range = 0..=1000, unit = "%")]
    pub pace: u32,
}

impl Rules for Status {
    fn check(&self, check: &mut Check<'_>) {
        let spendable = check.project.game().stats.iter().filter(|stat| stat.is_spendable());
        for name in spendable.map(|stat| stat.id.name()).filter(|name| self.stats.get(name).is_some()) {
            check.warn(format!("stats.{name}"), format!("`{name}` is spendable, so a status doesn't change it"));
        }
    }

    fn starter(_project: &Project) -> Self {
        Self { name: "New status".into(), damage: "2".into(), ..Self::default() }
    }
}
