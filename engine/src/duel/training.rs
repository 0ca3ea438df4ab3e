//! One move against a dummy, under the rules of a real fight.

use super::{Action, Bout, BoxKind, Card, Phase, command_inputs, space, stick_input};
use crate::content::{Guard, Move, Stance, Stick};
use crate::play::Input;
use crate::value::SoundFile;

/// What the dummy does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dummy {
    #[default]
    Stand,
    Crouch,
    Jump,
    /// Blocks at the right height, without walking away.
    Block,
}

/// What happened when a move was tried, in ticks that leave out the hit-stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measured {
    /// The tick of the move on which it connected.
    pub connected: Option<u32>,
    pub was_blocked: bool,
    pub damage: i32,
    /// The tick of the move on which each side could act again.
    pub free: [Option<u32>; 2],
}

impl Measured {
    /// How much sooner the attacker could act than the dummy.
    pub fn advantage(&self) -> Option<i64> {
        Some(i64::from(self.free[1]?) - i64::from(self.free[0]?))
    }
}

/// A training room, with the fighter on the left and the dummy on the right.
#[derive(Clone, Debug, PartialEq)]
pub struct Training {
    pub bout: Bout,
    pub measured: Measured,
    /// The ticks since the move started, once it has.
    pub move_tick: Option<u32>,
    dummy: Dummy,
    /// How many inputs of the command have been given.
    given: usize,
}

impl Training {
    /// The two stand `gap` pixels apart, or as near as their bodies allow.
    pub fn new(card: &Card<'_>, dummy: Dummy, gap: i32) -> Self {
        let mut bout = Bout { phase: Phase::Fighting, ..Bout::new(card) };
        let places = [-1, 1].map(|way| space::length(gap.max(1)) / 2 * way);
        bout.sides.iter_mut().zip(places).for_each(|(side, x)| side.place.x = x);
        bout.make_room(card, places);
        Self { bout, measured: Measured::default(), move_tick: None, dummy, given: 0 }
    }

    /// Whether the move and all that it caused are over.
    pub fn is_over(&self) -> bool {
        let [fighter, dummy] = &*self.bout.sides;
        let has_settled = dummy.is_free() || dummy.action == Action::KnockedOut;
        self.measured.free[0].is_some() && fighter.shot.is_none() && !fighter.is_airborne() && has_settled
    }

    /// Whether the fighter has a hit box out.
    pub fn is_striking(&self, card: &Card<'_>) -> bool {
        !self.bout.sides[0].boxes(&card.kits[0], BoxKind::Hit).is_empty()
    }

    /// Advances by one tick, in which the fighter goes on with giving the command of `attack`.
    pub fn step(&mut self, card: &Card<'_>, attack: &Move, sounds: &mut Vec<SoundFile>) {
        let inputs =
            [self.fighter_input(attack), stick_input(self.dummy_stick(card, attack), self.bout.sides[1].facing())];
        let (was_frozen, health) = (self.bout.freeze > 0, self.bout.sides[1].health);
        self.bout.exchange(card, inputs, sounds);
        if was_frozen {
            return;
        }
        let [fighter, dummy] = &*self.bout.sides;
        let has_started = fighter.action == Action::Attack { name: attack.name.name() };
        self.move_tick = self.move_tick.map(|tick| tick.saturating_add(1)).or(has_started.then_some(0));
        let measured = &mut self.measured;
        if measured.connected.is_none() && !dummy.is_free() {
            measured.connected = self.move_tick;
            measured.was_blocked = matches!(dummy.action, Action::Block | Action::CrouchBlock);
            measured.damage = health - dummy.health;
        }
        let is_free = [fighter.is_free(), dummy.is_free() && measured.connected.is_some()];
        for (free, is_free) in measured.free.iter_mut().zip(is_free) {
            *free = free.or(self.move_tick.filter(|_| is_free));
        }
    }

    fn fighter_input(&mut self, attack: &Move) -> Input {
        let fighter = &self.bout.sides[0];
        // A move in the air starts halfway down a jump, where it can reach someone who stands.
        if attack.stance == Stance::Airborne && self.given == 0 {
            let (fall, height) = (i64::from(fighter.speed.y), -i64::from(fighter.place.y));
            const LEAD: i64 = 16;
            if !fighter.is_airborne() {
                return stick_input(Stick::Up, 1);
            } else if fall * LEAD < height {
                return Input::default();
            }
        }
        self.given = self.given.saturating_add(1);
        command_inputs(attack, fighter.facing()).get(self.given - 1).copied().unwrap_or_default()
    }

    fn dummy_stick(&self, card: &Card<'_>, attack: &Move) -> Stick {
        let guard = if attack.strike.guard == Guard::Low { Stick::DownBack } else { Stick::Back };
        match self.dummy {
            Dummy::Stand => Stick::Neutral,
            Dummy::Crouch => Stick::Down,
            Dummy::Jump if self.measured.connected.is_none() && self.measured.free[0].is_none() => Stick::Up,
            Dummy::Block if self.is_threatened(card, attack) => guard,
            Dummy::Jump | Dummy::Block => Stick::Neutral,
        }
    }

    /// Whether the dummy would be hit in the coming tick if it stood still.
    fn is_threatened(&self, card: &Card<'_>, attack: &Move) -> bool {
        let mut unguarded = Self { dummy: Dummy::Stand, ..self.clone() };
        unguarded.step(card, attack, &mut Vec::new());
        self.measured.connected.is_none() && unguarded.measured.connected.is_some()
    }
}
