//! A match: its rounds, its timer, and the order of things in one tick.

use std::cmp::Ordering;

use super::hud::Gauge;
use super::strike::Spark;
use super::{Action, Card, Duellist, Pair, space};
use crate::content::TimeUp;
use crate::geometry::Point;
use crate::play::{Input, Outcome, TICKS_PER_SECOND};
use crate::value::SoundFile;
use crate::walk::Walk;

/// How far a round has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Phase {
    /// The fighters wait for the signal.
    Intro,
    Fighting,
    /// Someone has fallen.
    Outro,
}

/// A match in progress.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Bout {
    pub sides: Pair<Duellist>,
    /// The rounds that each side has won.
    pub wins: Pair<u32>,
    /// From 1.
    pub round: u32,
    pub phase: Phase,
    /// The ticks since the phase started.
    pub clock: u32,
    /// The ticks left in the round.
    pub timer: u32,
    /// The ticks for which a hit still stops the fight.
    pub freeze: u32,
    pub gauges: Pair<Gauge>,
    pub(super) sparks: Vec<Spark>,
}

impl Bout {
    pub fn new(card: &Card<'_>) -> Self {
        Self::at_round(card, 1, Pair::default())
    }

    fn at_round(card: &Card<'_>, round: u32, wins: Pair<u32>) -> Self {
        let enter = |side: usize, way: i32| Duellist {
            place: Point::new(space::length(card.duel.stage.start_gap) / 2 * way, 0),
            faces_left: way > 0,
            health: card.kits[side].fighter.health.max(1),
            ..Duellist::default()
        };
        let timer = card.duel.seconds.clamp(1, 999) * TICKS_PER_SECOND;
        Self { sides: Pair([enter(0, -1), enter(1, 1)]), wins, round, timer, ..Self::default() }
    }

    /// What the timer shows.
    pub fn seconds(&self) -> u32 {
        self.timer.div_ceil(TICKS_PER_SECOND)
    }

    /// Advances by one tick. Gives the outcome for the left side once the match is over.
    pub fn tick(&mut self, card: &Card<'_>, inputs: [Input; 2], sounds: &mut Vec<SoundFile>) -> Option<Outcome> {
        let show = &card.duel.show;
        if self.phase == Phase::Intro && self.clock >= show.intro.min(600) {
            (self.phase, self.clock) = (Phase::Fighting, 0);
        }
        self.clock = self.clock.saturating_add(1);
        self.exchange(card, if self.phase == Phase::Fighting { inputs } else { Default::default() }, sounds);
        match self.phase {
            Phase::Intro => {}
            Phase::Fighting => self.referee(card, sounds),
            Phase::Outro if self.clock >= show.outro.min(600) => return self.next_round(card),
            Phase::Outro => self.celebrate(card),
        }
        None
    }

    /// One tick of the fight itself, without the timer or rounds.
    pub(super) fn exchange(&mut self, card: &Card<'_>, inputs: [Input; 2], sounds: &mut Vec<SoundFile>) {
        for (side, input) in self.sides.iter_mut().zip(inputs) {
            side.buffer.record(input, &card.duel.leniency, self.freeze > 0);
        }
        self.sparks.retain_mut(|spark| {
            spark.age += 1;
            spark.age < spark.ticks
        });
        if self.freeze > 0 {
            self.freeze -= 1;
        } else {
            self.step(card, sounds);
        }
        for side in 0..2 {
            let share = self.health_share(side, card, Gauge::FULL);
            self.gauges[side].follow(share, &card.duel.show);
        }
    }

    fn step(&mut self, card: &Card<'_>, sounds: &mut Vec<SoundFile>) {
        let before = self.sides.each_ref().map(|side| side.place.x);
        for (side, kit) in self.sides.iter_mut().zip(&card.kits) {
            side.act(kit);
            if (side.action, side.age) == (Action::Jump, 0) && side.place.y == 0 {
                sounds.extend(kit.fighter.jump_sound);
            }
            side.travel(&card.duel.stage);
        }
        self.make_room(card, before);
        let postures = |bout: &Self| bout.sides.each_ref().map(|side| (side.faces_left, side.action, side.age));
        let parted = postures(self);
        self.face_each_other();
        self.fly_shots(card);
        if self.phase != Phase::Outro {
            self.exchange_blows(card, sounds);
        }
        // Turning and being hit change the body boxes.
        if postures(self) != parted {
            self.make_room(card, before);
        }
        for (side, kit) in self.sides.iter().zip(&card.kits) {
            let clip = kit.reel(side.action).clip.filter(|_| side.clip_tick(kit) == u64::from(side.age));
            sounds.extend(clip.and_then(|clip| clip.sound_at(side.age.into())));
        }
    }

    fn face_each_other(&mut self) {
        let gap = self.sides[1].place.x - self.sides[0].place.x;
        for (side, towards) in self.sides.iter_mut().zip([gap, -gap]) {
            if towards != 0 && side.action != Action::KnockedOut {
                side.faces_left = towards < 0;
            }
        }
    }

    /// Keeps both on the stage and on the screen, and parts their bodies by moving each half of the overlap.
    pub(super) fn make_room(&mut self, card: &Card<'_>, before: [i32; 2]) {
        let on_stage = card.reach_within(card.duel.stage.width);
        let on_screen = card.reach_within(card.project.game().resolution.width);
        let middle = before[0].midpoint(before[1]);
        for side in self.sides.iter_mut() {
            side.place.x = side.place.x.clamp(middle - on_screen, middle + on_screen).clamp(-on_stage, on_stage);
        }
        let bodies = [0, 1].map(|side| self.sides[side].body(&card.kits[side]));
        // Who was on the left stays there, so that nobody is fast enough to pass through the other.
        let left = usize::from(before[0] > before[1] || (before[0] == before[1] && self.sides[0].faces_left));
        let overlap = bodies[left].right() - bodies[1 - left].x;
        if overlap > 0 && bodies[0].y < bodies[1].bottom() && bodies[1].y < bodies[0].bottom() {
            let half = (overlap + 1) / 2;
            let (low, high) = (self.sides[left].place.x - half, self.sides[1 - left].place.x + half);
            let off_wall = (-on_stage - low).max(0) - (high - on_stage).max(0);
            (self.sides[left].place.x, self.sides[1 - left].place.x) = (low + off_wall, high + off_wall);
        }
    }

    /// Whether a side has its back at a wall.
    pub(super) fn is_cornered(&self, side: usize, card: &Card<'_>) -> bool {
        let side = &self.sides[side];
        -side.place.x * side.facing() >= card.reach_within(card.duel.stage.width)
    }

    /// A side's health, where all of it is `whole`.
    pub(super) fn health_share(&self, side: usize, card: &Card<'_>, whole: i32) -> i32 {
        let most = card.kits[side].fighter.health.max(1);
        (i64::from(self.sides[side].health.clamp(0, most)) * i64::from(whole) / i64::from(most)) as i32
    }

    fn referee(&mut self, card: &Card<'_>, sounds: &mut Vec<SoundFile>) {
        self.timer = self.timer.saturating_sub(1);
        let mut fallen = self.sides.each_ref().map(|side| side.action == Action::KnockedOut);
        if self.timer == 0 && fallen == [false; 2] {
            let [left, right] = [0, 1].map(|side| self.health_share(side, card, i32::MAX));
            fallen = if card.duel.time_up == TimeUp::Draw { [true; 2] } else { [left <= right, right <= left] };
            for (side, _) in self.sides.iter_mut().zip(fallen).filter(|(_, falls)| *falls) {
                side.start(Action::KnockedOut);
            }
            self.make_room(card, self.sides.each_ref().map(|side| side.place.x));
        }
        if fallen != [false; 2] {
            self.wins.iter_mut().zip(fallen).for_each(|(wins, fell)| *wins += u32::from(!fell));
            (self.phase, self.clock) = (Phase::Outro, 0);
            sounds.extend(card.duel.show.knock_out_sound);
        }
    }

    fn celebrate(&mut self, card: &Card<'_>) {
        for (side, kit) in self.sides.iter_mut().zip(&card.kits) {
            if side.action == Action::Idle && self.clock >= card.duel.show.outro / 3 && kit.can(Action::Win) {
                side.start(Action::Win);
            }
        }
    }

    fn next_round(&mut self, card: &Card<'_>) -> Option<Outcome> {
        let ([left, right], needed) = (self.wins.0, card.duel.rounds_to_win.clamp(1, 9));
        if left.max(right) < needed && self.round < 2 * needed - 1 {
            *self = Self::at_round(card, self.round + 1, self.wins);
            return None;
        }
        Some(match left.cmp(&right) {
            Ordering::Greater => Outcome::Won,
            Ordering::Less => Outcome::Lost,
            Ordering::Equal => Outcome::Draw,
        })
    }
}
