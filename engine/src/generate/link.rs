//! Joining two places with a pair of portals.

use std::sync::Arc;

use super::ground::{CLEAR, GROUND, Ground, JOINED};
use crate::content::{Destination, Dungeon, Generator, Map, Object, Place, Portal, Role};
use crate::geometry::Cell;
use crate::project::Project;
use crate::proof;
use crate::tiles::Solid;
use crate::value::{Id, Look};

/// One end of a link.
#[derive(Clone, Copy, Debug)]
pub enum LinkEnd {
    /// A new portal, as near to a cell as it can be without being out of reach or in the way.
    Map(Id<Map>, Cell),
    /// The first floor. The link becomes the dungeon's way out, unless that has one.
    Dungeon(Id<Dungeon>),
}

/// Links two places both ways, or changes nothing and says why not.
pub fn link(project: &mut Project, [one, other]: [LinkEnd; 2]) -> Result<(), String> {
    if matches!((one, other), (LinkEnd::Dungeon(_), LinkEnd::Dungeon(_))) {
        return Err("two dungeons can only be linked through a map".into());
    }
    let (there, back) = (destination(project, other, one), destination(project, one, other));
    let mut linked = project.clone();
    for (end, own, to) in [(one, back, there), (other, there, back)] {
        match (end, own, to) {
            (LinkEnd::Map(id, near), Destination::Map(own), _) => {
                let at = free_cell(project, id, near)
                    .ok_or_else(|| format!("{} has no free cell for a portal", id.key()))?;
                let portal = Object::new(&own.marker, at, Role::Portal(Portal { sprite: usual_look(project), to }));
                linked.edit(id, |map| Arc::make_mut(&mut map.objects).push(portal));
            }
            (LinkEnd::Dungeon(id), _, Destination::Map(place)) => {
                linked.edit(id, |dungeon| dungeon.way_out = dungeon.way_out.or(Some(place)));
            }
            _ => {}
        }
    }
    *project = linked;
    Ok(())
}

/// What leads to `end`. A portal there is named after the other end.
fn destination(project: &Project, end: LinkEnd, other: LinkEnd) -> Destination {
    let stem = match other {
        LinkEnd::Map(id, _) => format!("to-{id}"),
        LinkEnd::Dungeon(id) => format!("to-{id}"),
    };
    match end {
        LinkEnd::Dungeon(dungeon) => Destination::Dungeon { dungeon, floor: 1 },
        LinkEnd::Map(map, _) => {
            let names = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
            let mut names = names.map(|name| name.as_str().into());
            let marker = names.find(|&name| project.get(map).is_none_or(|map| map.object(name).is_none()));
            Destination::Map(Place { map, marker: marker.unwrap_or_default() })
        }
    }
}

/// The sprite of some portal in the project.
fn usual_look(project: &Project) -> Option<Look> {
    let mut objects = project.all::<Map>().flat_map(|(_, map)| map.objects.iter());
    let placed = objects.find_map(|object| match object.role.resolve(project) {
        Role::Portal(portal) => portal.sprite,
        _ => None,
    });
    placed.or_else(|| project.all::<Generator>().next().map(|(_, generator)| generator.theme.exit))
}

fn free_cell(project: &Project, id: Id<Map>, near: Cell) -> Option<Cell> {
    let map = project.get(id).filter(|map| map.size.area() > 0)?;
    let (mut ground, cut_off) = (Ground::new(map.size), proof::cut_off(project, id));
    for (cell, is_open) in map.size.cells().zip(Solid::of(project, map).open_cells()) {
        if is_open && cut_off.get(cell).is_none() {
            ground.mark(ground.spot(cell), GROUND | JOINED);
        }
    }
    for object in map.objects.iter().filter(|object| map.size.contains(object.at)) {
        let spot = ground.spot(object.at);
        ground.block(spot);
        ground.around(spot).into_iter().for_each(|side| ground.mark(side, CLEAR));
    }
    map.size.cells().filter(|&cell| ground.can_block(ground.spot(cell))).min_by_key(|cell| cell.distance(near))
}
