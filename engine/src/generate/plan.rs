//! Deciding where everything on a generated map goes.

use super::furnish::{self, Among};
use super::ground::{CLEAR, GROUND, Ground, JOINED};
use super::pins::{self, Site};
use super::{Roller, caves, faults, locks, maze, rooms};
use crate::content::{Generator, Haul, Layout};
use crate::dice::Random;
use crate::geometry::{Cell, Size};
use crate::grid::Tile;
use crate::project::Project;
use crate::value::Look;

/// A generated map before it has tiles. With chests and portals solid and doors open, one stretch of ground holds the
/// arrivals of both portals and touches every chest.
#[derive(Clone, Debug)]
pub struct Plan {
    pub(super) ground: Ground,
    pub(super) decoration: Vec<(Cell, Tile)>,
    pub(super) floor: u32,
    pub entrance: Cell,
    pub exit: Cell,
    pub chests: Vec<PlannedChest>,
    /// In the order in which the party meets them.
    pub locks: Vec<Lock>,
}

/// A chest and what is in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlannedChest {
    pub at: Cell,
    /// The row of the loot table, from 1.
    pub tier: usize,
    pub sprite: Look,
    pub haul: Haul,
}

/// A locked door, and a key that can be reached without passing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub door: Cell,
    pub key: Cell,
}

/// Separate random streams, so that retuning loot or decoration leaves a seed's layout as it was.
enum Stream {
    Size,
    Layout,
    Loot,
    Decoration,
}

/// How many of each thing a map gets.
#[derive(Clone, Copy)]
struct Counts {
    chests: usize,
    locks: usize,
    /// The least number of cells in a maze's stretch.
    room: usize,
}

impl Plan {
    /// The map of a seed, or why the generator can't make one.
    pub fn new(project: &Project, generator: &Generator, floor: u32, seed: u64) -> Result<Self, String> {
        Self::on(project, generator, &Site::empty(Self::size_for(generator, seed)?), floor, seed)
    }

    /// The size of a seed's map. Every number that generating relies on is in range once this has succeeded.
    pub(super) fn size_for(generator: &Generator, seed: u64) -> Result<Size, String> {
        faults::in_numbers(generator)?;
        let mut dice = Random::stream(seed, Stream::Size as u64);
        Ok(Size::new(generator.width.roll(&mut dice), generator.height.roll(&mut dice)))
    }

    pub(super) fn on(
        project: &Project,
        generator: &Generator,
        site: &Site,
        floor: u32,
        seed: u64,
    ) -> Result<Self, String> {
        /// A large map that fails does so because of its parameters, not by bad luck, so it gets fewer attempts.
        const CELLS_TO_TRY: usize = 1 << 21;
        const CELLS_A_CHEST: usize = 4;
        let size = site.ground.size;
        let mut dice = Random::stream(seed, Stream::Layout as u64);
        let chests = generator.chests.roll(&mut dice) as usize;
        let locks = generator.locks.as_ref().map_or(0, |locks| locks.count.roll(&mut dice) as usize);
        if let Some((_, fault)) = faults::in_size(generator, size, chests) {
            return Err(fault);
        }
        let mut fault = String::new();
        for attempt in 0..(CELLS_TO_TRY / size.area()).clamp(2, 64) {
            let counts = Counts { chests, locks, room: chests * (CELLS_A_CHEST + attempt) };
            match Self::attempt(generator, site, counts, &mut dice) {
                Ok(plan) => return Ok(Self { floor, ..plan }.filled(project, generator, seed)),
                Err(cause) => fault = cause,
            }
        }
        Err(format!("on a {size} map, {fault}"))
    }

    fn attempt(generator: &Generator, site: &Site, counts: Counts, dice: &mut Random) -> Result<Self, String> {
        let mut ground = site.ground.clone();
        let portals = lay(generator, site, &mut ground, counts.room, dice).ok_or_else(|| {
            let distance = generator.portal_distance;
            format!("the layout leaves too little joined ground for an entrance and an exit {distance} cells apart")
        })?;
        let [Some(start), Some(end)] = portals.map(|portal| ground.arrival(portal)) else {
            return Err("the entrance and the exit can't be joined".into());
        };
        ground.mark(start, CLEAR);
        ground.mark(end, CLEAR);
        let mut locks = Vec::new();
        if counts.locks > 0 {
            let joined: Vec<_> = site.pins.iter().copied().filter(|&pin| ground.is(pin, JOINED)).collect();
            locks = locks::add(&mut ground, [start, end], counts.locks, dice)
                .filter(|_| joined.iter().all(|&pin| ground.is(pin, JOINED)))
                .ok_or_else(|| format!("the way to the exit has no place for {} locked doors", counts.locks))?;
        }
        let cells = furnish::chests(&mut ground, counts.chests, dice)
            .ok_or_else(|| format!("the ground has no room for {} chests", counts.chests))?;
        let empty = |at| PlannedChest { at, tier: 1, sprite: generator.theme.chest, haul: Haul::default() };
        let [entrance, exit] = portals.map(|portal| ground.cell(portal));
        let chests = cells.into_iter().map(empty).collect();
        Ok(Self { ground, decoration: Vec::new(), floor: 1, entrance, exit, chests, locks })
    }

    /// With loot in the chests, and decoration.
    fn filled(mut self, project: &Project, generator: &Generator, seed: u64) -> Self {
        if let Some(loot) = generator.loot.and_then(|loot| project.get(loot)) {
            let (roller, mut dice) = (Roller::new(project, self.floor), Random::stream(seed, Stream::Loot as u64));
            for chest in &mut self.chests {
                let (row, haul) = roller.roll(loot, &mut dice);
                let sprite = row.and_then(|row| loot.rows[row].chest).unwrap_or(chest.sprite);
                *chest = PlannedChest { at: chest.at, tier: row.unwrap_or(0) + 1, sprite, haul };
            }
        }
        let mut dice = Random::stream(seed, Stream::Decoration as u64);
        self.decoration = furnish::decoration(project, &mut self.ground, &generator.theme.decoration, &mut dice);
        self
    }

    pub fn size(&self) -> Size {
        self.ground.size
    }

    /// The map as text: `.` is ground, also under objects, and `#` is rock or solid decoration.
    pub fn rows(&self, project: &Project) -> Vec<String> {
        let letter = |flags: &u8| if flags & GROUND == 0 { '#' } else { '.' };
        let mut rows: Vec<String> = self.ground.rows().map(|(row, _)| row.iter().map(letter).collect()).collect();
        for (cell, _) in self.decoration.iter().filter(|(_, tile)| crate::tiles::is_solid(project, *tile)) {
            rows[cell.y as usize].replace_range(cell.x as usize..=cell.x as usize, "#");
        }
        rows
    }
}

/// Lays the ground, joins the pins to it, and gives the spots of the entrance and the exit.
fn lay(generator: &Generator, site: &Site, ground: &mut Ground, room: usize, dice: &mut Random) -> Option<[usize; 2]> {
    let distance = generator.portal_distance;
    match &generator.layout {
        Layout::Maze(maze) => {
            let portals = furnish::portals(ground, site.portals, Among::AllCells, distance, dice)?;
            maze::lay(maze, ground, portals, room, dice);
            pins::connect(ground, &site.pins);
            return Some(portals);
        }
        Layout::Rooms(rooms) => rooms::lay(rooms, ground, dice),
        Layout::Caves(caves) => caves::lay(caves, ground, dice),
    }
    ground.keep_largest();
    pins::connect(ground, &site.pins);
    furnish::portals(ground, site.portals, Among::Stretch, distance, dice)
}
