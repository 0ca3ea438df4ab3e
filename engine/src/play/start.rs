//! Where a game begins.

use super::Contest;
use super::curtain::Change;
use crate::content::{Destination, Dungeon, FloorLayout, Key, Kind, Map, TitleAction};
use crate::explore::{Arrival, Site};
use crate::geometry::Cell;
use crate::play::Fault;
use crate::project::Project;
use crate::value::Id;

/// Where a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    Title,
    /// A new game in a map, dungeon, generator, encounter, duel or siege.
    Item(Key),
    /// A new game on a cell of a map.
    Cell(Id<Map>, Cell),
    /// A new game on a floor of a dungeon.
    Floor(Id<Dungeon>, u32),
}

impl Start {
    /// Whether a game can begin with an item of this kind.
    pub fn accepts(kind: Kind) -> bool {
        use Kind::*;
        matches!(kind, Game | Map | Dungeon | Generator | Encounter | Duel | Siege)
    }

    pub(super) fn change(self, project: &Project) -> Result<Change, Fault> {
        let anywhere = |site| Change::Go { site, arrival: Arrival::Anywhere };
        let key @ Key { kind, id } = match self {
            Self::Title => return Ok(Change::Title),
            Self::Cell(map, at) => {
                return Ok(Change::Go { site: site_of(project, map), arrival: Arrival::Cell { at } });
            }
            Self::Floor(dungeon, floor) => return Ok(anywhere(Site::Floor { dungeon, floor })),
            Self::Item(key) => key,
        };
        Ok(match kind {
            Kind::Game => Change::Title,
            _ if !Self::accepts(kind) => {
                return Err(Fault::new(key, "a game starts with a map, dungeon, generator, encounter, duel or siege"));
            }
            _ if project.item(key).is_none() => return Err(Fault::new(key, project.missing(key))),
            Kind::Map => match openings(project).find(|(site, _)| site.key() == key) {
                Some((site, arrival)) => Change::Go { site, arrival },
                None => anywhere(site_of(project, id.into())),
            },
            Kind::Dungeon => anywhere(Site::Floor { dungeon: id.into(), floor: 1 }),
            Kind::Generator => {
                let floor = floor_with(project, &FloorLayout::Generated { generator: id.into() });
                anywhere(floor.unwrap_or(Site::Trial { generator: id.into(), floor: 1 }))
            }
            Kind::Duel => Change::Fight { contest: Contest::Duel { duel: id.into() } },
            Kind::Siege => Change::Fight { contest: Contest::Siege { siege: id.into() } },
            _ => Change::Fight { contest: Contest::Battle { encounter: id.into() } },
        })
    }
}

/// A map that is a dungeon's floor is played as that floor, so that its stairs lead somewhere.
fn site_of(project: &Project, map: Id<Map>) -> Site {
    floor_with(project, &FloorLayout::Painted { map }).unwrap_or(Site::Map { map })
}

fn floor_with(project: &Project, layout: &FloorLayout) -> Option<Site> {
    project.all::<Dungeon>().find_map(|(id, dungeon)| {
        let (floors, _) = dungeon.runs().find(|(_, run)| run.layout == *layout)?;
        Some(Site::Floor { dungeon: id, floor: *floors.start() })
    })
}

/// The places in which the title screen starts new games.
pub(super) fn openings(project: &Project) -> impl Iterator<Item = (Site, Arrival)> {
    project.game().title_screen.entries.iter().filter_map(|entry| match Change::opening(project, &entry.action)? {
        Change::Go { site, arrival } => Some((site, arrival)),
        _ => None,
    })
}

impl Change {
    /// How a line of the title menu starts a new game, if it does.
    pub(super) fn opening(project: &Project, action: &TitleAction) -> Option<Self> {
        let go = |to| Site::default().follow(project, to).map(|(site, arrival)| Self::Go { site, arrival });
        match *action {
            TitleAction::Explore(place) => go(Destination::Map(place)),
            TitleAction::Dungeon { dungeon } => go(Destination::Dungeon { dungeon, floor: 1 }),
            TitleAction::Battle { encounter } => Some(Self::Fight { contest: Contest::Battle { encounter } }),
            TitleAction::Duel { duel } => Some(Self::Fight { contest: Contest::Duel { duel } }),
            TitleAction::Siege { siege } => Some(Self::Fight { contest: Contest::Siege { siege } }),
            TitleAction::Continue | TitleAction::Settings | TitleAction::Quit => None,
        }
    }
}
