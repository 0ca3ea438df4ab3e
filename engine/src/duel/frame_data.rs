use super::space;
use crate::content::{Arena, Clip, Guard, Move, Stance};

/// The timing of a move, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameData {
    /// Before the first frame with a hit box.
    pub start_up: u64,
    /// From then to the end of the last frame with one.
    pub active: u64,
    /// From then until the fighter can act.
    pub recovery: u64,
    /// How much sooner than a standing victim the attacker can act, if the first active tick hits. `None` for a move
    /// in the air, where that depends on the height.
    pub on_hit: Option<i64>,
    /// The same if it is blocked; also `None` if it can't be.
    pub on_block: Option<i64>,
}

impl FrameData {
    /// `None` if no frame has a hit box.
    pub fn of(attack: &Move, clip: &Clip, stage: &Arena) -> Option<Self> {
        let mut striking = clip.spans().filter(|(frame, _)| !frame.hit.is_empty()).map(|(_, span)| span);
        let first = striking.next()?;
        let end = striking.last().map_or(first.end, |last| last.end);
        let is_grounded = attack.stance != Stance::Airborne;
        let total = clip.duration().max(if is_grounded { space::flight_ticks(attack.leap, stage.gravity) } else { 0 });
        let advantage = |stun: u64| (first.start + stun.max(1)) as i64 - total as i64;
        let strike = &attack.strike;
        // A launched victim starts to rise on the tick after the hit.
        let hit_stun = u64::from(strike.hit_stun).max(space::flight_ticks(strike.launch, stage.gravity) + 1);
        Some(Self {
            start_up: first.start,
            active: end - first.start,
            recovery: total - end,
            on_hit: is_grounded.then(|| advantage(hit_stun)),
            on_block: (is_grounded && strike.guard != Guard::Unblockable).then(|| advantage(strike.block_stun.into())),
        })
    }

    pub fn total(&self) -> u64 {
        self.start_up + self.active + self.recovery
    }
}
