//! Going from one place to another, and finding the way back into a game whose content has changed.

use std::sync::Arc;

use super::{Area, Ground, Request, Site, Walker, World};
use crate::content::{Destination, Key, Kind, Map, Place, Role, Trigger};
use crate::generate::{ENTRANCE, EXIT};
use crate::geometry::{Cell, Direction};
use crate::play::{Fault, Tick};
use crate::project::Project;
use crate::proof;
use crate::value::{Id, Name, of};
use crate::walk::{self, Link, Walk};

/// Where in a place the party appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Arrival {
    /// At the entrance, or else at the first marker, or else in the middle.
    Anywhere,
    /// At an object. `map` is the painted map that has it, if there is one.
    Object {
        map: Option<Id<Map>>,
        name: Name<of::Object>,
    },
    Cell {
        at: Cell,
    },
}

impl Site {
    /// Where a portal that stands here leads, if anywhere.
    pub fn follow(self, project: &Project, to: Destination) -> Option<(Self, Arrival)> {
        let on_map = |Place { map, marker }| (Self::Map { map }, Arrival::Object { map: Some(map), name: marker });
        let at = |site: Self, name: &str| (site, Arrival::Object { map: None, name: name.into() });
        let other_floor = |floor: u32| match self {
            Self::Map { .. } => None,
            Self::Floor { dungeon, .. } => Some(Self::Floor { dungeon, floor }).filter(|site| site.exists(project)),
            Self::Trial { generator, .. } => Some(Self::Trial { generator, floor }).filter(|_| floor > 0),
        };
        match (to, self) {
            (Destination::Map(place), _) => Some(on_map(place)),
            (Destination::Dungeon { dungeon, floor }, _) => Some(at(Self::Floor { dungeon, floor }, ENTRANCE)),
            (Destination::Up, Self::Floor { dungeon, floor: 1 }) => project.get(dungeon)?.way_out.map(on_map),
            (Destination::Up, _) => Some(at(other_floor(self.floor().checked_sub(1)?)?, EXIT)),
            (Destination::Down, _) => Some(at(other_floor(self.floor().checked_add(1)?)?, ENTRANCE)),
        }
    }
}

impl World {
    pub(super) fn go(&mut self, tick: &Tick<'_>, to: Destination) -> Option<Request> {
        let way = self.area.site.follow(tick.project, to);
        if way.is_none() {
            self.notify(tick.ui, tick.ui.tr(&tick.ui.words.explore.no_way).to_owned(), None);
        }
        way.map(|(site, arrival)| Request::Go { site, arrival })
    }

    /// Puts the party in a place, which is as it was left if it has been there before.
    pub fn enter(&mut self, tick: &mut Tick<'_>, site: Site, arrival: Arrival) -> Result<(), Fault> {
        self.arrive(tick.project, site, arrival)?;
        tick.progress.floor = site.floor();
        self.turn_pages(tick)?;
        let ground = Ground::new(tick.project, &self.stage.map);
        let greets = |index: &usize| self.page(&ground, *index).is_some_and(|page| page.trigger == Trigger::Enter);
        let greeters: Vec<_> = (0..self.area.people.len()).filter(greets).map(|n| self.area.people[n].name).collect();
        self.area.due.splice(..0, greeters);
        Ok(())
    }

    fn arrive(&mut self, project: &Project, site: Site, arrival: Arrival) -> Result<(), Fault> {
        if site != self.area.site {
            let known = self.visited.iter().rposition(|area| area.site == site);
            let area = known.map_or_else(|| Area::new(site), |index| Arc::unwrap_or_clone(self.visited.remove(index)));
            let left = std::mem::replace(&mut self.area, area);
            self.visited.extend((left.site != Site::default()).then(|| Arc::new(left)));
            self.effects.music = None;
        }
        self.set_stage(project)?;
        let map = self.map();
        let beside = |name| proof::arrival(project, map, name);
        let (at, facing) = match arrival {
            Arrival::Object { name, .. } => beside(name).map_err(|cause| Fault::new(site.key(), cause))?,
            Arrival::Cell { at } => (at, Direction::Down),
            Arrival::Anywhere => {
                let markers = map.objects.iter().filter(|object| matches!(object.role, Role::Marker(_)));
                let mut names = [ENTRANCE.into()].into_iter().chain(markers.map(|marker| marker.name.name()));
                let middle = Cell::new(map.size.width / 2, map.size.height / 2);
                names.find_map(|name| beside(name).ok()).unwrap_or((middle, Direction::Down))
            }
        };
        (self.hero, self.is_stepping) = (Walker::new(at, facing), false);
        self.followers.clear();
        self.steering.interrupt();
        self.free_hero(project);
        Ok(())
    }

    /// Forgets what a loaded game holds of content that is gone. If that is where the party stood, it goes to the
    /// last place that is left, or else to `home`.
    pub fn mend(&mut self, project: &Project, home: Option<(Site, Arrival)>) -> Result<(), Fault> {
        let has_lost_tiles = |area: &Area| lacks(project, &area.generated, |kind| kind == Kind::Tileset);
        self.visited.retain(|area| area.site.exists(project) && !has_lost_tiles(area));
        if lacks(project, &self.script, |_| true) {
            self.script = None;
            self.effects = Default::default();
        }
        let site = self.area.site;
        if site.exists(project) && !has_lost_tiles(&self.area) {
            return self.prepare(project);
        }
        let fallback = site.exists(project).then_some(site).or(self.visited.last().map(|area| area.site));
        let (site, arrival) =
            fallback.map(|site| (site, Arrival::Anywhere)).or(home).unwrap_or((site, Arrival::Anywhere));
        self.area = Area::default();
        self.arrive(project, site, arrival)
    }
}

/// Whether a value refers to a missing item of a kind that `matters`.
pub(crate) fn lacks(project: &Project, value: &dyn Walk, matters: impl Fn(Kind) -> bool) -> bool {
    let mut is_lacking = false;
    walk::links(Key::game(), value, &mut |_, link| {
        is_lacking |= matches!(link, Link::Item(key) if matters(key.kind) && project.item(key).is_none());
    });
    is_lacking
}
