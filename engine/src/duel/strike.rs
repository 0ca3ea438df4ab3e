//! Attacks and projectiles meeting fighters.

use super::{Action, Bout, BoxKind, Card, Duellist, Kit, space};
use crate::content::{Missile, Move};
use crate::draw::Sheet;
use crate::geometry::{Point, Rect};
use crate::value::{Look, Name, SoundFile, of};
use crate::walk::Walk;

/// A projectile in flight.
#[derive(Clone, Copy, Debug, PartialEq, Walk)]
pub struct Shot {
    /// The move that threw it.
    pub name: Name<of::Move>,
    pub area: Rect,
    pub flies_left: bool,
    pub age: u32,
}

impl Shot {
    pub(super) fn source<'a>(&self, kit: &Kit<'a>) -> Option<(&'a Move, &'a Missile)> {
        let attack = kit.attack(Action::Attack { name: self.name })?;
        Some((attack, attack.projectile.as_ref()?))
    }

    fn way(&self) -> i32 {
        if self.flies_left { -1 } else { 1 }
    }

    /// Where it is a tick later, unless it is gone.
    fn flown(mut self, kit: &Kit<'_>, card: &Card<'_>) -> Option<Self> {
        let (_, missile) = self.source(kit)?;
        self.area.x = self.area.x.saturating_add(space::speed(missile.speed) * self.way());
        self.age += 1;
        let edge = space::length(card.duel.stage.width) / 2;
        (self.age < missile.ticks && self.area.x <= edge && self.area.right() >= -edge).then_some(self)
    }
}

/// An effect where something connected.
#[derive(Clone, Copy, Debug, PartialEq, Walk)]
pub struct Spark {
    pub look: Look,
    pub place: Point,
    pub is_turned: bool,
    pub age: u32,
    pub ticks: u32,
}

/// An attack that has reached the other fighter in this tick.
struct Blow<'a> {
    attacker: usize,
    attack: &'a Move,
    place: Point,
    /// Which way it pushes.
    way: i32,
    block: Option<Action>,
}

impl Duellist {
    /// Moves their projectile on, or throws a new one.
    fn throw(&mut self, kit: &Kit<'_>, card: &Card<'_>) {
        self.shot = self.shot.and_then(|shot| shot.flown(kit, card));
        if let Some(attack) = kit.attack(self.action).filter(|attack| attack.projectile.is_some() && !self.spent)
            && let Some(&area) = self.boxes(kit, BoxKind::Hit).first()
        {
            self.shot = Some(Shot { name: attack.name.name(), area, flies_left: self.faces_left, age: 0 });
            self.spent = true;
        }
    }
}

impl Bout {
    /// Finds the blows of both sides before it deals any, so that hits on the same tick both land.
    pub(super) fn exchange_blows(&mut self, card: &Card<'_>, sounds: &mut Vec<SoundFile>) {
        let mut blows = Vec::new();
        for side in 0..2 {
            if let Some(blow) = self.melee(side, card) {
                self.sides[side].spent = true;
                blows.push(blow);
            }
            if let Some(blow) = self.shot_landing(side, card) {
                self.sides[side].shot = None;
                blows.push(blow);
            }
        }
        blows.iter().for_each(|blow| self.recoil(blow, card));
        blows.iter().for_each(|blow| self.deal(blow, card, sounds));
    }

    pub(super) fn fly_shots(&mut self, card: &Card<'_>) {
        self.sides.iter_mut().zip(&card.kits).for_each(|(side, kit)| side.throw(kit, card));
        if let [Some(left), Some(right)] = self.sides.each_ref().map(|side| side.shot)
            && let Some(place) = space::contact(left.area, right.area)
        {
            self.sides.iter_mut().for_each(|side| side.shot = None);
            self.spark(card.duel.show.block_effect, place, false, card);
        }
    }

    fn melee<'a>(&self, side: usize, card: &Card<'a>) -> Option<Blow<'a>> {
        let (attacker, kit) = (&self.sides[side], &card.kits[side]);
        let attack = kit.attack(attacker.action).filter(|_| !attacker.spent)?;
        self.blow(side, attack, &attacker.boxes(kit, BoxKind::Hit), attacker.facing(), card)
    }

    fn shot_landing<'a>(&self, side: usize, card: &Card<'a>) -> Option<Blow<'a>> {
        let shot = self.sides[side].shot?;
        self.blow(side, shot.source(&card.kits[side])?.0, &[shot.area], shot.way(), card)
    }

    fn blow<'a>(
        &self,
        attacker: usize,
        attack: &'a Move,
        hits: &[Rect],
        way: i32,
        card: &Card<'_>,
    ) -> Option<Blow<'a>> {
        let (victim, kit) = (&self.sides[1 - attacker], &card.kits[1 - attacker]);
        let reach = |&hit| victim.boxes(kit, BoxKind::Hurt).into_iter().find_map(|hurt| space::contact(hit, hurt));
        let place = hits.iter().find_map(reach)?;
        Some(Blow { attacker, attack, place, way, block: victim.block_against(attack.strike.guard, kit) })
    }

    /// A victim at the wall can't give way, so the attacker does; otherwise one move could be repeated for ever.
    fn recoil(&mut self, blow: &Blow<'_>, card: &Card<'_>) {
        if blow.attack.projectile.is_none() && self.is_cornered(1 - blow.attacker, card) {
            self.sides[blow.attacker].speed.x = -space::speed(blow.attack.strike.knock_back) * blow.way;
        }
    }

    fn deal(&mut self, blow: &Blow<'_>, card: &Card<'_>, sounds: &mut Vec<SoundFile>) {
        let (strike, show, victim) = (&blow.attack.strike, &card.duel.show, &mut self.sides[1 - blow.attacker]);
        let (damage, stun, sound, effect) = match blow.block {
            Some(_) => (strike.chip, strike.block_stun, show.block_sound, show.block_effect),
            None => {
                (strike.damage, strike.hit_stun, strike.sound.or(show.hit_sound), strike.effect.or(show.hit_effect))
            }
        };
        victim.health = victim.health.saturating_sub(damage.max(0)).max(0);
        victim.start(if victim.health == 0 { Action::KnockedOut } else { blow.block.unwrap_or(Action::Hit) });
        victim.stun = stun;
        victim.speed.x = space::speed(strike.knock_back) * blow.way;
        if blow.block.is_none() {
            victim.combo = victim.combo.saturating_add(1);
            if strike.launch > 0 {
                victim.speed.y = -space::speed(strike.launch);
            }
        }
        self.freeze = self.freeze.max(strike.hit_stop);
        sounds.extend(sound);
        self.spark(effect, blow.place, blow.way < 0, card);
    }

    fn spark(&mut self, look: Option<Look>, place: Point, is_turned: bool, card: &Card<'_>) {
        if let Some((look, sheet)) = look.and_then(|look| Some((look, Sheet::of(card.project, look)?))) {
            let ticks = sheet.flourish_ticks().try_into().unwrap_or(u32::MAX);
            self.sparks.push(Spark { look, place, is_turned, age: 0, ticks });
        }
    }
}
