//! The floors of a dungeon.

use std::sync::Arc;

use super::{ENTRANCE, EXIT, Plan};
use crate::content::{Destination, Dungeon, FloorLayout, Floors, Generator, Map, Marker, Portal, Role};
use crate::dice::Random;
use crate::project::Project;
use crate::value::Id;

/// A floor, counted from 1, as the game with this seed plays it.
pub fn floor(project: &Project, id: Id<Dungeon>, floor: u32, seed: u64) -> Result<Map, String> {
    let dungeon = project.get(id).ok_or_else(|| project.missing(id.key()))?;
    let run = dungeon.run(floor).ok_or_else(|| format!("{} has no floor {floor}", id.key()))?;
    let mut map = match run.layout {
        FloorLayout::Painted { map } => project.get(map).ok_or_else(|| project.missing(map.key()))?.clone(),
        FloorLayout::Generated { generator: id } => {
            let generator = project.get(id).ok_or_else(|| project.missing(id.key()))?;
            generated(project, dungeon, run, generator, floor, seed)
                .map_err(|fault| format!("{}: {fault}", id.key()))?
        }
    };
    if map.name.is_empty() {
        map.name = dungeon.name.clone();
    }
    if !run.encounters.table.is_empty() {
        map.encounters = run.encounters.clone();
    }
    map.music = run.music.or(map.music);
    map.sight = run.sight.or(map.sight);
    Ok(map)
}

fn generated(
    project: &Project,
    dungeon: &Dungeon,
    run: &Floors,
    generator: &Generator,
    floor: u32,
    seed: u64,
) -> Result<Map, String> {
    let generator = Generator { loot: run.loot.or(generator.loot), ..generator.clone() };
    let seed = Random::stream(seed, floor.into()).bits();
    let mut map = Plan::new(project, &generator, floor, seed)?.map(project, &generator);
    for object in Arc::make_mut(&mut map.objects) {
        if &*object.name == ENTRANCE && dungeon.way_out.is_some() {
            object.role = Role::Portal(Portal { sprite: Some(generator.theme.entrance), to: Destination::Up });
        } else if &*object.name == EXIT && !dungeon.goes_below(floor) {
            object.role = Role::Marker(Marker::default());
        }
    }
    Ok(map)
}
