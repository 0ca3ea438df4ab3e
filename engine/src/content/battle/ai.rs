//! AI tables: rows of weighted choices, each under a condition.

use crate::content::{AI_NAMES, Skill};
use crate::dice::Dice;
use crate::formula::{EvalError, Formula, Var, Vocabulary};
use crate::value::{Id, Name, Weighted, of, pick};
use crate::walk::Walk;

/// What an AI table chooses between.
pub trait AiOption: Weighted {
    /// What the conditions of such a table may read.
    const READS: Vocabulary;
}

/// One situation. The first row whose condition holds, and that has something to choose, decides.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct AiRow<C: AiOption> {
    /// When this row applies. Left empty, always.
    #[walk(reads = C::READS)]
    pub when: Formula,
    /// What is done then, by weight.
    pub choose: Vec<C>,
}

impl<C: AiOption> AiRow<C> {
    /// What a table whose choices are always ready chooses now.
    pub fn decide<'a>(
        rows: &'a [Self],
        read: impl Fn(&Var) -> Option<i64>,
        dice: &mut (impl Dice + ?Sized),
    ) -> Result<Option<&'a C>, EvalError> {
        for row in rows {
            if row.when.holds(&read, dice)?
                && let Some(choice) = pick(&row.choose, dice)
            {
                return Ok(Some(choice));
            }
        }
        Ok(None)
    }
}

/// A skill that an AI table may choose. One that is resting, can't be paid for or has no target is passed over.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct AiSkill {
    /// How often it is chosen, against the others of its row.
    #[walk(default = 1, range = 0..=1_000_000, always)]
    pub weight: u32,
    /// What is done.
    pub skill: Id<Skill>,
    /// Whom it is used on, if it takes one target.
    pub aim: SkillAim,
    /// How many of the user's turns the skill then rests, if longer than the skill itself says.
    #[walk(range = 0..=99, unit = "turns")]
    pub cooldown: u32,
}

impl Weighted for AiSkill {
    fn weight(&self) -> u32 {
        self.weight
    }
}

impl AiOption for AiSkill {
    const READS: Vocabulary = AI_NAMES;
}

/// How a target is picked. Of equals, the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum SkillAim {
    /// Anyone, evenly.
    Random,
    /// The first in line.
    First,
    /// Whoever has the least share of their health left.
    MostHurt,
    /// Whoever has the least of a stat.
    Lowest {
        /// The stat.
        #[walk(default = "hp", always)]
        stat: Name<of::Stat>,
    },
    /// Whoever has the most of a stat.
    Highest {
        /// The stat.
        #[walk(default = "hp", always)]
        stat: Name<of::Stat>,
    },
}
