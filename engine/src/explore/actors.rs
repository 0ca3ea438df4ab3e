//! People and roaming monsters: which page they are on, and where they go.

use super::{Ground, Walker, World};
use crate::content::{Movement, Page, Trigger};
use crate::dice::{Dice, Random};
use crate::geometry::{Cell, Direction};
use crate::path;
use crate::play::{Fault, Tick};
use crate::value::{Name, of};
use crate::walk::Walk;

/// The cells that one search may look at, which bounds the cost of a tick whatever the size of the map.
const PATROL_SEARCH: usize = 16_384;
const CHASE_SEARCH: usize = 1024;

/// An actor as the game has moved it.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Person {
    pub name: Name<of::Object>,
    /// Where the map has it. If the designer moves it, it starts afresh there.
    pub home: Cell,
    pub walker: Walker,
    /// The page that applies, if any does.
    pub page: Option<u32>,
    /// The ticks until it moves again.
    pub(super) rest: u32,
    /// The stop of its patrol that it is heading for.
    stop: u32,
    /// The way there, the next cell last.
    steps: Vec<Cell>,
}

impl Person {
    pub(super) fn new(name: Name<of::Object>, home: Cell) -> Self {
        Self { name, home, walker: Walker::new(home, Direction::Down), ..Self::default() }
    }
}

impl World {
    /// Chooses every actor's page again if the progress has changed, and queues the events which that starts.
    pub(super) fn turn_pages(&mut self, tick: &Tick<'_>) -> Result<(), Fault> {
        let (project, progress) = (tick.project, &*tick.progress);
        if self.stage.judged.as_ref() == Some(progress) {
            return Ok(());
        }
        for (index, person) in self.area.people.iter_mut().enumerate() {
            let is_gone = self.stage.used.contains(&person.name);
            let pages = if is_gone { &[] } else { self.stage.pages(project, &self.stage.map, index) };
            // A condition that rolls gets the same numbers each time, or the actor would flicker between its pages.
            let mut dice = Random::stream(self.seed as u64, u64::from(progress.floor) << 32 | index as u64);
            let mut chosen = None;
            for (number, page) in (0..).zip(pages) {
                let mistake = |cause| {
                    Fault::new(self.area.site.key(), format!("page {} of `{}`: {cause}", number + 1, person.name))
                };
                if page.when.holds(|var| progress.read(project, var), &mut dice).map_err(mistake)? {
                    chosen = Some((number, page));
                    break;
                }
            }
            let before = std::mem::replace(&mut person.page, chosen.map(|(number, _)| number));
            if let Some((_, page)) = chosen.filter(|_| before != person.page) {
                person.steps.clear();
                if !person.walker.is_moving() {
                    person.walker.facing = page.facing;
                }
                self.area.due.extend((page.trigger == Trigger::Condition).then_some(person.name));
            }
        }
        self.stage.judged = Some(progress.clone());
        Ok(())
    }

    /// Gives each actor who is neither walking nor resting a turn, until one starts an event.
    pub(super) fn move_people(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>) {
        for index in 0..self.area.people.len() {
            let person = &mut self.area.people[index];
            if self.script.is_some() {
                return;
            } else if person.rest > 0 {
                person.rest -= u32::from(!person.walker.is_moving());
            } else if !person.walker.is_moving()
                && let Some(page) = self.page(ground, index)
            {
                self.take_turn(tick, ground, index, page);
            }
        }
    }

    fn take_turn(&mut self, tick: &mut Tick<'_>, ground: &Ground<'_>, index: usize, page: &Page) {
        let (at, hero) = (self.area.people[index].walker.at, self.hero.at);
        let next = match page.movement {
            Movement::Wander { range } => {
                self.area.people[index].rest = tick.project.game().explore.rest_ticks.roll(tick.dice).max(0) as u32;
                let (home, next) =
                    (self.area.people[index].home, at.step(Direction::ALL[tick.dice.range(0, 3) as usize]));
                Some(next).filter(|next| next.distance(home) <= range || next.distance(home) < at.distance(home))
            }
            Movement::Patrol { ref route } => self.patrol(ground, index, route),
            Movement::Chase { sight } if at.distance(hero) <= sight => {
                path::towards(at, hero, CHASE_SEARCH, |cell| self.is_free(ground, cell)).first().copied()
            }
            Movement::Flee { sight } if at.distance(hero) <= sight => {
                let mut ways = Direction::ALL.map(|way| at.step(way));
                ways.rotate_left(tick.dice.range(0, 3) as usize);
                ways.into_iter().find(|&cell| cell.distance(hero) > at.distance(hero) && self.is_free(ground, cell))
            }
            Movement::Stand | Movement::Chase { .. } | Movement::Flee { .. } => return,
        };
        match next {
            Some(next) if next == hero && page.trigger == Trigger::Touch => self.start_event(ground, index),
            Some(next) if next != hero && self.is_free(ground, next) => self.step_person(index, next, page.step_ticks),
            _ => {
                let person = &mut self.area.people[index];
                person.steps.clear();
                person.rest = person.rest.max(page.step_ticks);
            }
        }
    }

    /// The next cell of a patrol. A stop that can't be reached is passed over.
    fn patrol(&mut self, ground: &Ground<'_>, index: usize, route: &[Cell]) -> Option<Cell> {
        let Person { walker, stop, ref steps, .. } = self.area.people[index];
        if steps.is_empty() {
            let mut stop = stop as usize + usize::from(route.get(stop as usize) == Some(&walker.at));
            let goal = *route.get(stop.checked_rem(route.len())?)?;
            let is_free = |cell| self.is_free(ground, cell);
            let mut steps = path::towards(walker.at, goal, PATROL_SEARCH, |cell| cell != self.hero.at && is_free(cell));
            steps.pop_if(|last| *last != self.hero.at && !is_free(*last));
            steps.reverse();
            stop += usize::from(steps.is_empty());
            let person = &mut self.area.people[index];
            (person.stop, person.steps) = ((stop % route.len()) as u32, steps);
        }
        self.area.people[index].steps.pop()
    }

    pub(super) fn step_person(&mut self, index: usize, to: Cell, ticks: u32) {
        let walker = &mut self.area.people[index].walker;
        self.stage.people.remove(walker.at, index);
        self.stage.people.add(to, index);
        walker.step_to(to, ticks);
    }
}
