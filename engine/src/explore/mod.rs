//! Walking around on maps: the party, actors, events, and every place as it was left.

mod actors;
mod area;
mod automap;
mod commands;
mod dialogue;
mod draw;
mod effects;
mod objects;
mod script;
mod sight;
mod stage;
mod steering;
mod travel;
mod walker;

use std::sync::Arc;

pub use actors::Person;
pub use area::{Area, Site};
pub use automap::Automap;
pub use dialogue::Dialogue;
pub use stage::Ground;
pub use travel::Arrival;
pub(crate) use travel::lacks;
pub use walker::Walker;

use crate::content::{Map, Shop};
use crate::play::{Contest, Fault, Tick};
use crate::value::{Id, SoundFile};
use crate::walk::Walk;

/// The places of one game, and the party in one of them.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct World {
    /// What its floors are generated from.
    seed: i64,
    /// The ticks spent on maps, which drive animations.
    clock: i64,
    /// Where the party is.
    area: Area,
    /// Where it has been, the latest last.
    visited: Vec<Arc<Area>>,
    hero: Walker,
    followers: Vec<Walker>,
    steering: steering::Steering,
    /// Whether the party's cell has yet to be looked at after a step of the player's. An event may come between.
    is_stepping: bool,
    /// The steps since the last battle.
    calm_steps: u32,
    /// The event that is running. Nobody else moves meanwhile.
    script: Option<script::Script>,
    /// How many events have started by themselves since the player last had a say.
    unasked: u32,
    effects: effects::Effects,
    #[walk(skip)]
    stage: stage::Stage,
}

/// What the world needs from the game around it. It stands still until that is done.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Go {
        site: Site,
        arrival: Arrival,
    },
    /// Answered by [`World::after_fight`].
    Fight(Contest),
    Shop(Id<Shop>),
    End {
        won: bool,
        text: String,
    },
}

/// How a part of a tick ended.
type Asked = Result<Option<Request>, Fault>;

impl World {
    /// A world that is nowhere until [`Self::enter`].
    pub fn new(seed: u64) -> Self {
        Self { seed: seed as i64, ..Self::default() }
    }

    /// Advances by one tick. [`Self::prepare`] comes first.
    pub fn tick(&mut self, tick: &mut Tick<'_>) -> Asked {
        self.clock = self.clock.wrapping_add(1);
        self.effects.tick();
        self.followers.iter_mut().for_each(Walker::advance);
        self.hero.advance();
        self.area.people.iter_mut().for_each(|person| person.walker.advance());
        self.turn_pages(tick)?;
        self.play_cues(tick);

        if self.script.is_none() {
            let map = self.stage.map.clone();
            let ground = Ground::new(tick.project, &map);
            let has_stepped = !self.hero.is_moving() && std::mem::take(&mut self.is_stepping);
            let met = if has_stepped { self.finish_step(tick, &ground) } else { None };
            if let Some(request) = met.or_else(|| self.steer(tick, &ground)) {
                return Ok(Some(request));
            }
            self.move_people(tick, &ground);
        }
        self.run_events(tick)
    }

    /// The map as it is now, with its changed tiles.
    pub fn map(&self) -> &Map {
        &self.stage.map
    }

    pub fn area(&self) -> &Area {
        &self.area
    }

    pub fn hero(&self) -> &Walker {
        &self.hero
    }

    /// Whether an event is running or about to, so that the player can neither walk nor open a menu.
    pub fn is_busy(&self) -> bool {
        self.script.is_some() || !self.area.due.is_empty()
    }

    pub fn music(&self) -> Option<SoundFile> {
        self.effects.music.as_ref().map_or(self.map().music, |chosen| chosen.file)
    }
}
