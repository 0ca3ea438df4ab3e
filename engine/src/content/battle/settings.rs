use super::Backdrop;
use crate::content::{BEARER_NAMES, Skill};
use crate::formula::{Formula, Vocabulary};
use crate::value::{Id, ImageFile, Look, SoundFile};
use crate::walk::Walk;

const SPEED_NAMES: Vocabulary = Vocabulary { dice: false, ..BEARER_NAMES };

/// How battles are fought and staged.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct BattleSettings {
    /// In each round the highest acts first, as with `user.speed`. Of equals, heroes act before monsters.
    #[walk(reads = SPEED_NAMES)]
    pub speed: Formula,
    /// What the Guard command does. Without it there is no such command.
    pub guard: Option<Id<Skill>>,
    /// What the Run command does. Without it there is no such command.
    pub run: Option<Id<Skill>>,
    /// The length of one step of the animation.
    #[walk(default = 4, range = 1..=60, unit = "ticks")]
    pub step: u32,
    /// A hero's part of a round, which starts at step 1.
    #[walk(default = Beats { chooses: 1, shows: 5, lands: 10 })]
    pub hero_turn: Beats,
    /// A monster's part of a round, which starts at the step after a hero's lands.
    #[walk(default = Beats { chooses: 15, shows: 26, lands: 30 })]
    pub monster_turn: Beats,
    /// How long a battle takes to open and to close.
    #[walk(default = 24, range = 0..=600, unit = "ticks")]
    pub transition: u32,
    /// How long a damage number floats.
    #[walk(default = 48, range = 1..=600, unit = "ticks")]
    pub numbers: u32,
    /// How many messages the log keeps.
    #[walk(default = 5, range = 1..=20, unit = "lines")]
    pub log: u32,
    /// Where feet stand, as a share of the screen's height.
    #[walk(default = 68, range = 10..=100, unit = "%")]
    pub ground: i32,
    /// The pictures behind a fight, from the back, unless its encounter has its own.
    pub backdrop: Vec<Backdrop>,
    /// Loops throughout, unless the encounter has its own.
    pub music: Option<SoundFile>,
    /// The picture of the Skills command.
    pub skills_icon: Option<Look>,
    /// The picture of the Items command.
    pub items_icon: Option<Look>,
    /// Closes a battle that is won.
    pub victory: BattleEnding,
    /// Closes a battle that is lost.
    pub defeat: BattleEnding,
    /// Closes a battle that one side runs from, or that is drawn.
    pub escape: BattleEnding,
    /// Played when a hero gains a level.
    pub level_sound: Option<SoundFile>,
}

/// The steps of a round at which the parts of a turn happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
#[walk(fault = Beats::out_of_order)]
pub struct Beats {
    /// The choice is made and announced.
    #[walk(default = 1, range = 1..=1000, always)]
    pub chooses: u32,
    /// The skill's animation starts.
    #[walk(default = 1, range = 1..=1000, always)]
    pub shows: u32,
    /// It takes effect. This is the last step of the animation and of the turn.
    #[walk(default = 1, range = 1..=1000, always)]
    pub lands: u32,
}

impl Beats {
    fn out_of_order(&self) -> Option<String> {
        (![self.chooses, self.shows, self.lands].is_sorted())
            .then(|| "a skill is chosen, then shows, then lands; these steps are out of order".to_owned())
    }
}

/// What closes a battle.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct BattleEnding {
    /// Shown above the result.
    pub picture: Option<ImageFile>,
    /// Played once.
    pub sound: Option<SoundFile>,
}
