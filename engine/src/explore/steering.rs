//! Turning the player's input into the party's steps.

use super::{Ground, Request, Walker, World};
use crate::geometry::{Cell, Direction};
use crate::path;
use crate::play::{Button, Pad, Tick};
use crate::project::Project;
use crate::walk::Walk;

/// The cells that a search for the party's way may look at.
pub(super) const TRAVEL_SEARCH: usize = 250_000;

#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Steering {
    /// A button tapped during a step, which counts when that ends.
    tapped: Option<Button>,
    /// Whether the direction that is held has done its work. Otherwise it would take the party straight back
    /// through a portal.
    pub spent: bool,
    pub trip: Option<Trip>,
}

/// A walk that the player has asked for with a click or on the automap.
#[derive(Clone, Debug, PartialEq, Walk)]
pub(super) struct Trip {
    pub goal: Cell,
    /// The person to follow, if one was clicked.
    person: Option<u32>,
    /// The next cell last.
    steps: Vec<Cell>,
}

impl Steering {
    /// Drops what the player asked for before something interrupted them.
    pub fn interrupt(&mut self) {
        *self = Self { spent: true, ..Self::default() };
    }

    fn listen(&mut self, pad: &Pad) {
        let buttons = Direction::ALL.map(Button::from).into_iter().chain([Button::Confirm]);
        if let Some(button) = buttons.into_iter().find(|&button| pad.pressed(button)) {
            *self = Self { tapped: Some(button), ..Self::default() };
        }
    }
}

impl World {
    /// Sets off for a cell that the party has seen, and uses whatever is there.
    pub fn travel_to(&mut self, project: &Project, goal: Cell) {
        if self.has_seen(goal) && self.map().size.contains(goal) {
            let ground = Ground::new(project, &self.stage.map);
            let person = self.people_at(&ground, goal).find(|(_, page)| page.sprite.is_some());
            let person = person.map(|(index, _)| index as u32).filter(|_| self.in_sight(goal));
            self.steering.trip = Some(Trip { goal, person, steps: Vec::new() });
        }
    }

    pub(super) fn steer(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) -> Option<Request> {
        if self.is_busy() {
            return None;
        }
        self.unasked = 0;
        let pad = tick.pads[0];
        self.steering.listen(&pad);
        if let Some(point) = pad.clicked() {
            self.travel_to(tick.project, point.on_map(self.camera(tick.ui)).cell(ground.map.tile_size));
        }
        if self.hero.is_moving() {
            return None;
        }
        let tapped = self.steering.tapped.take();
        if tapped == Some(Button::Confirm) {
            return self.confirm(tick, ground);
        }
        let mut held = [self.hero.facing].into_iter().chain(Direction::ALL).filter(|&way| pad.held(way.into()));
        match Direction::ALL.into_iter().find(|&way| tapped == Some(way.into())).or_else(|| held.next()) {
            Some(way) => self.push(tick, ground, way),
            None => self.follow_trip(tick, ground),
        }
    }

    fn push(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>, way: Direction) -> Option<Request> {
        let ahead = self.hero.at.step(way);
        if self.is_free(ground, ahead) {
            self.steering.spent = false;
            self.step_party(tick, ahead);
            return None;
        }
        if std::mem::replace(&mut self.steering.spent, true) {
            return None;
        }
        self.hero.facing = way;
        self.bump(tick, ground)
    }

    fn follow_trip(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) -> Option<Request> {
        let mut trip = self.steering.trip.take()?;
        let person = trip.person.and_then(|index| self.area.people.get(index as usize));
        let goal = person.map_or(trip.goal, |person| person.walker.at);
        let is_clear = |cell| self.has_seen(cell) && self.is_free(ground, cell);
        if goal != trip.goal
            || !trip.steps.last().is_some_and(|&next| is_clear(next) && next.distance(self.hero.at) == 1)
        {
            (trip.goal, trip.steps) = (goal, path::towards(self.hero.at, goal, TRAVEL_SEARCH, is_clear));
            trip.steps.reverse();
        }
        match trip.steps.pop() {
            Some(next) if is_clear(next) => {
                self.step_party(tick, next);
                self.steering.trip = Some(trip).filter(|_| next != goal);
                None
            }
            _ => {
                self.hero.face(goal);
                self.confirm(tick, ground)
            }
        }
    }

    /// Starts a step, and has each follower take the cell of the one before.
    pub(super) fn step_party(&mut self, tick: &Tick<'_>, to: Cell) {
        let rules = &tick.project.game().explore;
        let count = if rules.followers { tick.progress.party.len().saturating_sub(1) } else { 0 };
        self.followers.resize(count, Walker::new(self.hero.at, self.hero.facing));
        self.is_stepping = true;
        let mut free = to;
        for walker in [&mut self.hero].into_iter().chain(&mut self.followers) {
            let left = walker.at;
            match left.distance(free) {
                0 => {}
                1 => walker.step_to(free, rules.step_ticks),
                _ => *walker = Walker::new(free, walker.facing),
            }
            free = left;
        }
        self.look_around();
    }
}
