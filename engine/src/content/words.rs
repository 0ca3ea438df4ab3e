use super::{BattleWords, DuelWords, SiegeWords};
use crate::walk::Walk;

/// The wording of the game's own menus and messages.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Words {
    /// In battles.
    pub battle: BattleWords,
    /// In duels.
    pub duel: DuelWords,
    /// In sieges.
    pub siege: SiegeWords,
}
