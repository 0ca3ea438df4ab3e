use super::AttackButton;
use crate::value::Text;
use crate::walk::Walk;

/// The wording of duels.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct DuelWords {
    /// Player one takes the left side, and the CPU the right.
    #[walk(default = "Player vs CPU")]
    pub player_against_cpu: Text,
    /// Two people play.
    #[walk(default = "Player vs player")]
    pub two_players: Text,
    /// The CPU takes the left side, and player one's controls the right.
    #[walk(default = "CPU vs player")]
    pub cpu_against_player: Text,
    /// The CPU takes both sides.
    #[walk(default = "CPU vs CPU")]
    pub two_cpus: Text,
    /// The heading over the roster.
    #[walk(default = "Choose your fighter")]
    pub choose: Text,
    /// Stands between the two fighters.
    #[walk(default = "VS")]
    pub versus: Text,
    /// A person's side, with {number}.
    #[walk(default = "Player {number}")]
    pub player: Text,
    /// The CPU's side.
    #[walk(default = "CPU")]
    pub cpu: Text,
    /// Under a fighter who has been chosen.
    #[walk(default = "Ready!")]
    pub ready: Text,
    /// Opens a round, with {number}.
    #[walk(default = "Round {number}")]
    pub round: Text,
    /// Shown as the fighters are let go.
    #[walk(default = "Fight!")]
    pub fight: Text,
    /// A round ends in a knock-out.
    #[walk(default = "K.O.")]
    pub knock_out: Text,
    /// A round ends by the timer.
    #[walk(default = "Time")]
    pub time_up: Text,
    /// An unbroken run of {number} hits.
    #[walk(default = "{number} hits")]
    pub combo: Text,
    /// The match goes to {name}.
    #[walk(default = "{name} wins")]
    pub wins: Text,
    /// The match goes to nobody.
    #[walk(default = "Draw")]
    pub draw: Text,
    /// The {gold} in the prize.
    #[walk(default = "{gold} gold")]
    pub gold: Text,
    /// Fights the same match again.
    #[walk(default = "Rematch")]
    pub rematch: Text,
    /// Goes back to the roster.
    #[walk(default = "Change fighters")]
    pub change_fighters: Text,
    /// Leaves the result of a duel without menus.
    #[walk(default = "Continue")]
    pub proceed: Text,
    /// Leaves the duel.
    #[walk(default = "Quit")]
    pub quit: Text,
    /// Asked before a match is left unfinished.
    #[walk(default = "Quit the duel?")]
    pub really_quit: Text,
    /// Goes on with the match.
    #[walk(default = "Keep fighting")]
    pub resume: Text,
    /// Follows the four direction keys, where the game's standard keys are shown.
    #[walk(default = "Move")]
    pub walk: Text,
    /// The punch button, in the list of moves.
    #[walk(default = "Punch")]
    pub punch: Text,
    /// The kick button, in the list of moves.
    #[walk(default = "Kick")]
    pub kick: Text,
    /// The special button, in the list of moves.
    #[walk(default = "Special")]
    pub special: Text,
}

impl DuelWords {
    pub fn button(&self, button: AttackButton) -> &Text {
        match button {
            AttackButton::Punch => &self.punch,
            AttackButton::Kick => &self.kick,
            AttackButton::Special => &self.special,
        }
    }
}
