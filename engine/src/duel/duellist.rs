//! One fighter in a fight: what they are doing, and where.

use super::command::Buffer;
use super::strike::Shot;
use super::{BoxKind, Kit, space};
use crate::content::{Arena, Frame, Guard, Move, Stance};
use crate::draw::Pose;
use crate::geometry::{Point, Rect};
use crate::value::{Name, of};
use crate::walk::Walk;

/// The state that a fighter is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Action {
    Idle,
    Walk,
    Back,
    Crouch,
    Jump,
    Attack { name: Name<of::Move> },
    Hit,
    Block,
    CrouchBlock,
    KnockedOut,
    Win,
}

/// A fighter as the fight has changed them. Places and speeds are in steps; see [`super::PIXEL`].
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Duellist {
    pub place: Point,
    pub speed: Point,
    pub faces_left: bool,
    pub health: i32,
    pub action: Action,
    /// The ticks since the action started.
    pub age: u32,
    /// How long a hit or a block lasts.
    pub stun: u32,
    /// Whether the move has connected or thrown its projectile. It does so once.
    pub spent: bool,
    /// The hits taken without a chance to act.
    pub combo: u32,
    /// Their projectile in flight.
    pub shot: Option<Shot>,
    pub(super) buffer: Buffer,
}

impl Duellist {
    /// 1 when facing right, and -1 when facing left.
    pub fn facing(&self) -> i32 {
        if self.faces_left { -1 } else { 1 }
    }

    pub fn is_airborne(&self) -> bool {
        self.place.y < 0 || self.speed.y < 0
    }

    /// Whether the controls move them.
    pub fn is_free(&self) -> bool {
        matches!(self.action, Action::Idle | Action::Walk | Action::Back | Action::Crouch | Action::Jump)
    }

    /// Starts an action from its first frame.
    pub(super) fn start(&mut self, action: Action) {
        (self.action, self.age, self.spent) = (action, 0, false);
        if action != Action::Hit {
            self.combo = 0;
        }
    }

    /// The tick of the clip that shows. What can't loop stays on its last frame, whatever the clip says.
    pub(super) fn clip_tick(&self, kit: &Kit<'_>) -> u64 {
        match self.action {
            Action::Attack { .. } | Action::Hit | Action::KnockedOut => {
                u64::from(self.age).min(kit.reel(self.action).duration - 1)
            }
            _ => self.age.into(),
        }
    }

    /// The frame that shows, and its pose as they face.
    pub fn shown<'a>(&self, kit: &Kit<'a>) -> (Option<&'a Frame>, Option<Pose>) {
        let (frame, pose) = kit.reel(self.action).at(self.clip_tick(kit));
        (frame, pose.map(|pose| pose.turned(self.faces_left)))
    }

    /// The space that they take up.
    pub fn body(&self, kit: &Kit<'_>) -> Rect {
        let ((frame, pose), usual) = (self.shown(kit), kit.usual_body);
        let own = frame.and_then(|frame| Some(pose?.place(frame.body?, Point::default())));
        let x = if self.faces_left { usual.right().saturating_neg() } else { usual.x };
        space::around(self.place, own.unwrap_or(Rect { x, ..usual }))
    }

    /// Their boxes of one kind, on the stage.
    pub fn boxes(&self, kit: &Kit<'_>, kind: BoxKind) -> Vec<Rect> {
        let (frame, pose) = self.shown(kit);
        let placed = |boxes: &[Rect]| -> Vec<_> {
            boxes
                .iter()
                .filter_map(|&part| Some(space::around(self.place, pose?.place(part, Point::default()))))
                .collect()
        };
        match (kind, frame) {
            (BoxKind::Hit, Some(frame)) if self.is_striking(kit) => placed(&frame.hit),
            (BoxKind::Hit, _) => Vec::new(),
            (BoxKind::Hurt, _) if self.action == Action::KnockedOut => Vec::new(),
            (BoxKind::Hurt, Some(frame)) if !frame.hurt.is_empty() => placed(&frame.hurt),
            (BoxKind::Hurt | BoxKind::Body, _) => vec![self.body(kit)],
        }
    }

    fn is_striking(&self, kit: &Kit<'_>) -> bool {
        matches!(self.action, Action::Attack { .. }) && u64::from(self.age) < kit.reel(self.action).duration
    }

    /// The block with which they would meet an attack now, if any.
    pub(super) fn block_against(&self, guard: Guard, kit: &Kit<'_>) -> Option<Action> {
        let (forward, down) = self.buffer.stick(self.facing()).axes();
        let is_low = down > 0 && kit.can(Action::Crouch);
        let block = if is_low { Action::CrouchBlock } else { Action::Block };
        let is_ready = self.is_free() || matches!(self.action, Action::Block | Action::CrouchBlock);
        let is_right = matches!((guard, is_low), (Guard::Mid, _) | (Guard::Low, true) | (Guard::Overhead, false));
        (forward < 0 && is_ready && is_right && !self.is_airborne() && kit.can(block)).then_some(block)
    }

    /// Lets a tick pass: ends what is over, and starts what the player asks for.
    pub(super) fn act(&mut self, kit: &Kit<'_>) {
        self.age = self.age.saturating_add(1);
        if self.is_done(kit) {
            self.start(if self.is_airborne() { Action::Jump } else { Action::Idle });
        }
        if let Some(attack) = self.take_move(kit) {
            self.start_move(attack);
        } else if self.is_free() && !self.is_airborne() {
            self.steer(kit);
        }
    }

    fn is_done(&self, kit: &Kit<'_>) -> bool {
        match self.action {
            Action::Hit | Action::Block | Action::CrouchBlock => self.age >= self.stun && !self.is_airborne(),
            Action::Attack { .. } => kit.attack(self.action).is_none_or(|attack| match attack.stance {
                Stance::Airborne => !self.is_striking(kit) || !self.is_airborne(),
                _ => !self.is_striking(kit) && !self.is_airborne(),
            }),
            _ => false,
        }
    }

    fn take_move<'a>(&mut self, kit: &Kit<'a>) -> Option<&'a Move> {
        let (is_free, facing, has_shot) = (self.is_free(), self.facing(), self.shot.is_some());
        let cancels = kit.attack(self.action).filter(|_| self.spent).map_or(&[][..], |attack| &attack.cancels);
        let is_open = |attack: &&Move| {
            (is_free || cancels.contains(&attack.name.name())) && !(has_shot && attack.projectile.is_some())
        };
        let stance = match self.buffer.stick(facing).axes() {
            _ if self.is_airborne() => Stance::Airborne,
            (_, 1) => Stance::Crouching,
            _ => Stance::Standing,
        };
        self.buffer.take(kit.fighter.moves.iter().filter(is_open), stance, facing)
    }

    fn start_move(&mut self, attack: &Move) {
        if attack.lunge != 0 || !self.is_airborne() {
            self.speed.x = space::speed(attack.lunge) * self.facing();
        }
        if attack.leap > 0 {
            self.speed.y = -space::speed(attack.leap);
        }
        self.start(Action::Attack { name: attack.name.name() });
    }

    fn steer(&mut self, kit: &Kit<'_>) {
        let (fighter, (forward, down)) = (kit.fighter, self.buffer.stick(self.facing()).axes());
        let (action, pace) = match (forward, down) {
            (_, -1) if fighter.jump_speed > 0 => (Action::Jump, fighter.air_speed),
            (_, 1) if kit.can(Action::Crouch) => (Action::Crouch, 0),
            (1, _) => (Action::Walk, fighter.walk_speed),
            (-1, _) => (Action::Back, fighter.back_speed),
            _ => (Action::Idle, 0),
        };
        self.speed.x = space::speed(pace) * forward * self.facing();
        if action == Action::Jump {
            self.speed.y = -space::speed(fighter.jump_speed);
        }
        if action != self.action || action == Action::Jump {
            self.start(action);
        }
    }

    /// Position follows speed, and gravity acts in every state.
    pub(super) fn travel(&mut self, stage: &Arena) {
        self.place = space::bounded(self.place + self.speed);
        if self.place.y < 0 {
            self.speed.y = self.speed.y.saturating_add(space::acceleration(stage.gravity).max(1));
        } else {
            self.speed.y = 0;
            let friction = space::acceleration(stage.friction);
            self.speed.x -= if self.is_free() { 0 } else { self.speed.x.clamp(-friction, friction) };
        }
    }
}
