//! What the bot has learned of a game, and where that tells it to go next.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::chores::Needs;
use super::survey::Survey;
use crate::content::{Role, Trigger};
use crate::explore::{Arrival, Ground, Site, World};
use crate::geometry::Cell;
use crate::value::{Name, of};

/// An object anywhere in the game.
pub(super) type Spot = (Site, Name<of::Object>);

/// How many portals the bot passes for a purchase, and to be healed.
const FARTHEST: (u32, u32) = (1, 8);

/// Why a place is worth going to, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    Healing,
    Curiosity,
    NewMap,
    Fight,
    NewFloor(u32),
    /// A portal to a known map, which may lead to an unknown part of it.
    BackDoor,
}

/// What going to an object would settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Visit {
    /// Seeing what it does, at one point of its story.
    Story(u64),
    /// Healing or shopping, after so many fights.
    Errand(u32),
}

/// A cell on which the party has arrived, and what it could reach from there. One map may have parts that aren't joined.
struct Landing {
    site: Site,
    at: Cell,
    objects: Vec<Name<of::Object>>,
    has_fog: bool,
}

/// Where an object was found to lead.
struct Passage {
    to: usize,
    story: u64,
    answers: Vec<usize>,
}

/// The bot's next aim on the map that it is on.
#[derive(Clone, Debug)]
pub(super) struct Aim {
    /// Without an object, the aim is to see the cell.
    pub object: Option<Name<of::Object>>,
    pub visit: Visit,
    /// What to answer, if that is known.
    pub answers: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Memory {
    roles: FxHashMap<Spot, Role>,
    landings: Vec<Landing>,
    here: usize,
    passages: FxHashMap<Spot, Passage>,
    pub done: FxHashSet<(Spot, Visit)>,
    pub fights: u32,
}

/// Where an object is now.
pub(super) fn locate(world: &World, name: Name<of::Object>) -> Option<Cell> {
    world.person(name).map(|person| person.walker.at).or_else(|| Some(world.map().object(name)?.at))
}

impl Memory {
    /// How much of the game is known.
    pub fn size(&self) -> usize {
        self.landings.len()
    }

    pub fn site(&self) -> Option<Site> {
        self.landings.get(self.here).map(|landing| landing.site)
    }

    /// Notes that the party has been moved, by the object `through` with these answers if that is known.
    pub fn land(&mut self, needs: Needs<'_>, world: &World, through: Option<(Spot, u64, Vec<usize>)>) {
        let (site, at) = (world.area().site, world.hero().at);
        let known = self.landings.iter().position(|landing| (landing.site, landing.at) == (site, at));
        self.here = known.unwrap_or(self.landings.len());
        if known.is_none() {
            self.landings.push(Landing { site, at, objects: Vec::new(), has_fog: false });
            for object in world.map().objects.iter() {
                self.roles
                    .entry((site, object.name.name()))
                    .or_insert_with(|| object.role.resolve(needs.project).clone());
            }
        }
        self.passages.extend(through.map(|(spot, story, answers)| (spot, Passage { to: self.here, story, answers })));
    }

    pub fn is_fight(&self, needs: Needs<'_>, spot: Spot) -> bool {
        matches!(self.roles.get(&spot), Some(Role::Actor(actor)) if needs.interest(actor).fights)
    }

    pub fn story(&self, needs: Needs<'_>, spot: Spot) -> u64 {
        if let Some(Role::Actor(actor)) = self.roles.get(&spot) { needs.interest(actor).story } else { 0 }
    }

    fn passage(&self, needs: Needs<'_>, spot: Spot) -> Option<&Passage> {
        self.passages.get(&spot).filter(|passage| passage.story == self.story(needs, spot))
    }

    /// Looks around, and remembers what is within reach.
    pub fn survey(&mut self, needs: Needs<'_>, world: &World, ground: &Ground<'_>) -> Survey {
        let (site, people) = (world.area().site, &world.area().people);
        let survey = Survey::new(world, ground, |index| {
            world.page(ground, index).is_some_and(|page| page.trigger == Trigger::Touch)
                && self.passage(needs, (site, people[index].name)).is_some()
        });
        let mut objects = Vec::new();
        for object in ground.map.objects.iter().filter(|object| !world.is_used(object.name.name())) {
            let name = object.name.name();
            let at = world.person(name).map_or(object.at, |person| person.walker.at);
            let interest = if let Role::Actor(actor) = object.role.resolve(needs.project) {
                Some(needs.interest(actor))
            } else {
                None
            };
            if let Some(bystander) = interest.filter(|interest| !interest.is_approachable) {
                self.done.insert(((site, name), Visit::Story(bystander.story)));
                objects.push(name);
            } else if survey.distance(at).is_some() && world.has_seen(at) {
                objects.push(name);
            }
        }
        for (index, landing) in self.landings.iter_mut().enumerate() {
            if index == self.here || (landing.site == site && survey.distance(landing.at).is_some()) {
                (landing.objects, landing.has_fog) = (objects.clone(), survey.unseen.is_some());
            }
        }
        survey
    }

    /// The landing that an object leads to. For a portal not yet taken it is a guess from what lies beyond.
    fn beyond(&self, needs: Needs<'_>, spot: Spot) -> Option<usize> {
        self.passage(needs, spot).map(|passage| passage.to).or_else(|| {
            let Role::Portal(portal) = self.roles.get(&spot)? else { return None };
            let (site, Arrival::Object { name, .. }) = spot.0.follow(needs.project, portal.to)? else { return None };
            self.landings.iter().position(|landing| landing.site == site && landing.objects.contains(&name))
        })
    }

    /// Why an object that is `hops` portals away is worth going to, if it is.
    fn reason(&self, needs: Needs<'_>, spot: Spot, hops: u32) -> Option<(Reason, Visit)> {
        let is_new = |&(_, visit): &(Reason, Visit)| !self.done.contains(&(spot, visit));
        let once = |reason| Some((reason, Visit::Story(0))).filter(is_new);
        match self.roles.get(&spot)? {
            Role::Chest(_) | Role::Key(_) => once(Reason::Curiosity),
            Role::Door(door) if needs.progress.count(door.key) > 0 => once(Reason::Curiosity),
            Role::Portal(portal) => match spot.0.follow(needs.project, portal.to)? {
                _ if self.beyond(needs, spot).is_some() => once(Reason::BackDoor),
                (Site::Map { .. }, _) => once(Reason::NewMap),
                (site, _) => once(Reason::NewFloor(site.floor())),
            },
            Role::Actor(actor) => {
                let (interest, errand) = (needs.interest(actor), Visit::Errand(self.fights));
                let heals = interest.is_approachable && interest.heals;
                let is_handy = (heals && hops == 0 && needs.is_tired())
                    || (interest.is_approachable && interest.sells && hops <= FARTHEST.0);
                let reasons = [
                    (heals && hops <= FARTHEST.1 && needs.is_in_trouble()).then_some((Reason::Healing, errand)),
                    is_handy.then_some((Reason::Curiosity, errand)),
                    Some((
                        if interest.fights { Reason::Fight } else { Reason::Curiosity },
                        Visit::Story(interest.story),
                    )),
                ];
                reasons.into_iter().flatten().find(is_new)
            }
            _ => None,
        }
    }

    /// The best thing to do here, or the first step towards a better one elsewhere.
    pub fn choose(&self, needs: Needs<'_>, world: &World, survey: &Survey) -> Option<Aim> {
        let mut best: Option<((Reason, u32, u32), Aim)> = None;
        let (mut seen, mut waiting) = (FxHashSet::from_iter([self.here]), VecDeque::from([(self.here, 0, None)]));
        while let Some((index, hops, first)) = waiting.pop_front() {
            let Landing { site, ref objects, has_fog, .. } = *self.landings.get(index)?;
            let mut offer = |reason, cell: Option<Cell>, aim: Aim| {
                let rank = (reason, hops, cell.and_then(|cell| survey.distance(cell)).unwrap_or(0));
                if best.as_ref().is_none_or(|(known, _)| rank < *known) {
                    best = Some((rank, Option::clone(&first).unwrap_or(aim)));
                }
            };
            if has_fog {
                let aim = Aim { object: None, visit: Visit::Story(0), answers: Vec::new() };
                offer(Reason::Curiosity, survey.unseen.filter(|_| hops == 0), aim);
            }
            for &name in objects {
                if let Some((reason, visit)) = self.reason(needs, (site, name), hops) {
                    let cell = (hops == 0).then(|| locate(world, name)).flatten();
                    offer(reason, cell, Aim { object: Some(name), visit, answers: Vec::new() });
                }
                if let Some(next) = self.beyond(needs, (site, name)).filter(|&next| seen.insert(next)) {
                    let answers =
                        self.passage(needs, (site, name)).map(|known| known.answers.clone()).unwrap_or_default();
                    let step =
                        Aim { object: Some(name), visit: Visit::Story(self.story(needs, (site, name))), answers };
                    waiting.push_back((next, hops + 1, first.clone().or(Some(step))));
                }
            }
            // Nothing further away beats what is close by, unless the party needs healing.
            if best.as_ref().is_some_and(|((reason, ..), _)| *reason == Reason::Curiosity) && !needs.is_in_trouble() {
                break;
            }
        }
        best.map(|(_, aim)| aim)
    }

    /// The doors that the party has found and has no key for.
    pub fn locked_doors(&self, needs: Needs<'_>) -> impl Iterator<Item = String> {
        let spots = self.landings.iter().flat_map(|landing| landing.objects.iter().map(|&name| (landing.site, name)));
        spots.filter_map(move |spot| match self.roles.get(&spot)? {
            Role::Door(door) if needs.progress.count(door.key) == 0 => {
                Some(format!("the door `{}` in {} needs {}", spot.1, spot.0.key(), door.key.key()))
            }
            _ => None,
        })
    }
}
