//! The CPU, which reads its fighter's table and works the same controls as a player.

use super::{Action, Bout, Card, Kit, PIXEL, Phase, command_inputs, space, stick_input};
use crate::content::{AiRow, Duel, Stance, Stick};
use crate::dice::Random;
use crate::formula::Var;
use crate::play::{Fault, Input, Outcome, need};
use crate::project::Project;
use crate::value::Id;
use crate::walk::Walk;

/// What the CPU has made up its mind to do.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Cpu {
    /// What is left of a move's command, last input first.
    command: Vec<Input>,
    /// What it holds after that.
    hold: Stick,
    /// The ticks until it chooses again.
    ticks: u32,
}

impl Cpu {
    pub fn input(&mut self, bout: &Bout, side: usize, card: &Card<'_>, dice: &mut Random) -> Result<Input, Fault> {
        let own = &bout.sides[side];
        if bout.phase != Phase::Fighting {
            *self = Self::default();
            return Ok(Input::default());
        }
        self.ticks = self.ticks.saturating_sub(1);
        let is_committed = matches!(own.action, Action::Attack { .. }) && !own.spent;
        if self.ticks == 0 && self.command.is_empty() && !is_committed {
            let Kit { id, fighter, .. } = card.kits[side];
            let ploy = AiRow::decide(&fighter.ai, |var| read(bout, side, card, var), dice);
            let ploy = ploy.map_err(|error| Fault::new(id.key(), format!("in a condition of its AI, {error}")))?;
            let ploy = ploy.cloned().unwrap_or_default();
            let attack = ploy.attack.and_then(|name| fighter.moves.get(fighter.find_move(name)?));
            self.command = attack.map(|attack| command_inputs(attack, own.facing())).unwrap_or_default();
            self.command.reverse();
            (self.hold, self.ticks) = (ploy.hold, ploy.ticks.max(self.command.len() as u32 + 1));
        }
        Ok(self.command.pop().unwrap_or(stick_input(self.hold, own.facing())))
    }
}

/// The value of a name of [`crate::content::DUELLING`].
fn read(bout: &Bout, side: usize, card: &Card<'_>, var: &Var) -> Option<i64> {
    const NO_PROJECTILE: i64 = 9999;
    let Var::Name(name) = var else { return None };
    let (own, foe) = (&bout.sides[side], &bout.sides[1 - side]);
    let pixels_to = |x: i32| i64::from(own.place.x.abs_diff(x)) / i64::from(PIXEL);
    let foe_move = card.kits[1 - side].attack(foe.action);
    Some(match &**name {
        "distance" => pixels_to(foe.place.x),
        "health" => bout.health_share(side, card, 100).into(),
        "foe_health" => bout.health_share(1 - side, card, 100).into(),
        "airborne" => own.is_airborne().into(),
        "cornered" => bout.is_cornered(side, card).into(),
        "landed" => (own.spent && card.kits[side].attack(own.action).is_some_and(|now| !now.cancels.is_empty())).into(),
        "foe_airborne" => foe.is_airborne().into(),
        "foe_crouching" => (matches!(foe.action, Action::Crouch | Action::CrouchBlock)
            || foe_move.is_some_and(|attack| attack.stance == Stance::Crouching))
        .into(),
        "foe_attacking" => foe_move.is_some().into(),
        "foe_stunned" => (foe.action == Action::Hit).into(),
        "projectile" => foe.shot.map_or(NO_PROJECTILE, |shot| pixels_to(space::middle(shot.area).x)),
        "seconds" => bout.seconds().into(),
        "round" => bout.round.into(),
        _ => return None,
    })
}

/// One match with the CPU on both sides and nothing drawn: its outcome for the left side, and its rounds.
pub fn play_out(project: &Project, id: Id<Duel>, seed: u64) -> Result<(Outcome, u32), Fault> {
    let duel = need(project, id, id.key())?;
    let card = Card::new(project, duel, [duel.left, duel.right])?;
    let (mut bout, mut dice) = (Bout::new(&card), Random::new(seed));
    let (mut left, mut right, mut sounds) = (Cpu::default(), Cpu::default(), Vec::new());
    loop {
        let inputs = [left.input(&bout, 0, &card, &mut dice)?, right.input(&bout, 1, &card, &mut dice)?];
        if let Some(outcome) = bout.tick(&card, inputs, &mut sounds) {
            return Ok((outcome, bout.round));
        }
        sounds.clear();
    }
}
