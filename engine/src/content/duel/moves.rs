use crate::play::Button;
use crate::value::{Declared, Look, Name, SoundFile, Text, of};
use crate::walk::Walk;

/// One attack. Its timing and reach are those of its clip: the frames with a hit box are the active ones.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Move {
    /// What cancels and the AI call it.
    pub name: Declared<of::Move>,
    /// What players see in the list of moves. Without one, the move is a secret.
    pub label: Text,
    /// The sprite that holds its clip, if not the fighter's own.
    pub sprite: Option<Look>,
    /// Played once.
    pub clip: Name<of::Clip>,
    /// What the fighter must be doing.
    pub stance: Stance,
    /// The directions to give, in order, before the button.
    pub motion: Vec<Stick>,
    /// The button that starts it.
    #[walk(always)]
    pub button: AttackButton,
    /// The forward speed with which it starts.
    #[walk(range = -5000..=5000, unit = "px/s")]
    pub lunge: i32,
    /// The upward speed with which it starts. The move then lasts at least until the fighter lands.
    #[walk(range = 0..=5000, unit = "px/s")]
    pub leap: i32,
    /// What it does to the other fighter.
    pub strike: Strike,
    /// The moves that can cut it short once it has hit or been blocked.
    pub cancels: Vec<Name<of::Move>>,
    /// Throws the clip's first hit box instead of striking with it.
    pub projectile: Option<Missile>,
}

impl Move {
    pub fn has_same_command(&self, other: &Self) -> bool {
        (self.stance, &self.motion, self.button) == (other.stance, &other.motion, other.button)
    }
}

/// What a fighter must be doing to start a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Stance {
    /// On the ground.
    Standing,
    /// On the ground and holding down.
    Crouching,
    /// In the air. Landing ends the move.
    Airborne,
}

/// A direction, as seen by a fighter who faces the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub enum Stick {
    Neutral,
    Forward,
    DownForward,
    Down,
    DownBack,
    Back,
    UpBack,
    Up,
    UpForward,
}

impl Stick {
    /// Row by row, as for a fighter who faces right.
    pub const GRID: [Self; 9] = [
        Self::UpBack,
        Self::Up,
        Self::UpForward,
        Self::Back,
        Self::Neutral,
        Self::Forward,
        Self::DownBack,
        Self::Down,
        Self::DownForward,
    ];

    /// How far forward and how far down it points, each -1, 0 or 1.
    pub fn axes(self) -> (i32, i32) {
        let place = Self::GRID.iter().position(|&stick| stick == self).unwrap_or_default() as i32;
        (place % 3 - 1, place / 3 - 1)
    }

    /// The inverse of [`Self::axes`].
    pub fn from_axes(forward: i32, down: i32) -> Self {
        Self::GRID[(down.signum() * 3 + forward.signum() + 4) as usize]
    }
}

/// A button that starts a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum AttackButton {
    Punch,
    Kick,
    Special,
}

impl AttackButton {
    pub const ALL: [Self; 3] = [Self::Punch, Self::Kick, Self::Special];
}

impl From<AttackButton> for Button {
    fn from(button: AttackButton) -> Self {
        match button {
            AttackButton::Punch => Self::Punch,
            AttackButton::Kick => Self::Kick,
            AttackButton::Special => Self::Special,
        }
    }
}

/// What a move does when it connects.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Strike {
    /// The health that a hit takes.
    #[walk(default = 10, range = 0..=100_000, always)]
    pub damage: i32,
    /// The health that it takes when blocked.
    #[walk(range = 0..=100_000)]
    pub chip: i32,
    /// How it can be blocked.
    pub guard: Guard,
    /// How long a hit leaves the victim helpless.
    #[walk(default = 16, range = 1..=600, unit = "ticks")]
    pub hit_stun: u32,
    /// How long a block does.
    #[walk(default = 10, range = 1..=600, unit = "ticks")]
    pub block_stun: u32,
    /// How long the whole fight freezes.
    #[walk(default = 6, range = 0..=60, unit = "ticks")]
    pub hit_stop: u32,
    /// The speed at which the victim is pushed away. At a wall, the attacker is pushed instead.
    #[walk(default = 130, range = 0..=5000, unit = "px/s")]
    pub knock_back: i32,
    /// The speed at which a hit throws the victim upwards. They are helpless until they land.
    #[walk(range = 0..=5000, unit = "px/s")]
    pub launch: i32,
    /// Played on a hit, in place of the duel's.
    pub sound: Option<SoundFile>,
    /// Shown on a hit, in place of the duel's.
    pub effect: Option<Look>,
}

/// How an attack can be blocked, by holding back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Guard {
    /// Standing or crouching.
    Mid,
    /// Only crouching.
    Low,
    /// Only standing.
    Overhead,
    /// Not at all.
    Unblockable,
}

/// What a move throws. A fighter has one in flight at a time, and two that meet destroy each other.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Missile {
    /// Its first clip loops, with the pivot on the middle of the box.
    pub sprite: Look,
    /// How fast it flies forward.
    #[walk(default = 200, range = 0..=5000, unit = "px/s", always)]
    pub speed: i32,
    /// How long it lasts if it meets nothing.
    #[walk(default = 150, range = 1..=3600, unit = "ticks")]
    pub ticks: u32,
}
