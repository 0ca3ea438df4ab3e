//! Putting portals, chests and decoration on laid ground, without dividing it.

use super::ground::{BLOCKED, CLEAR, FIXED, Ground};
use crate::content::{Decoration, Surface};
use crate::dice::Random;
use crate::geometry::Cell;
use crate::grid::Tile;
use crate::project::Project;

/// Where portals may go.
#[derive(Clone, Copy)]
pub enum Among {
    /// Any cell, as the ground is laid afterwards.
    AllCells,
    Stretch,
}

/// Places the portals that are not there yet, `distance` apart along an axis.
pub fn portals(
    ground: &mut Ground,
    given: [Option<usize>; 2],
    among: Among,
    distance: i32,
    dice: &mut Random,
) -> Option<[usize; 2]> {
    const MOST_TRIES: usize = 1 << 20;
    if let [Some(entrance), Some(exit)] = given {
        return Some([entrance, exit]);
    }
    let size = ground.size;
    let mut any = || match among {
        Among::AllCells => {
            let [x, y] = [size.width, size.height].map(|side| dice.below(side as u64) as i32);
            Some(ground.spot(Cell::new(x, y))).filter(|&spot| !ground.is(spot, FIXED | CLEAR | BLOCKED))
        }
        Among::Stretch => {
            let spot = *ground.stretch.get(dice.below(ground.stretch.len() as u64) as usize)? as usize;
            ground.can_block(spot).then_some(spot)
        }
    };
    let portals = (0..(8 * size.area()).min(MOST_TRIES)).find_map(|_| {
        let portals = [given[0].or_else(&mut any)?, given[1].or_else(&mut any)?];
        let apart = ground.cell(portals[0]) - ground.cell(portals[1]);
        (apart.x.abs().max(apart.y.abs()) >= distance).then_some(portals)
    })?;
    portals.into_iter().for_each(|spot| ground.block(spot));
    Some(portals)
}

/// The cells of `count` chests, or `None` if there is no room for them all.
pub fn chests(ground: &mut Ground, count: usize, dice: &mut Random) -> Option<Vec<Cell>> {
    let mut chests = Vec::with_capacity(count);
    // A shuffle that stops when it has drawn enough.
    for drawn in 0..ground.stretch.len() {
        if chests.len() == count {
            break;
        }
        let choice = drawn + dice.below((ground.stretch.len() - drawn) as u64) as usize;
        ground.stretch.swap(drawn, choice);
        let spot = ground.stretch[drawn] as usize;
        if ground.can_block(spot) {
            ground.block(spot);
            ground.keep_in_reach(spot);
            chests.push(ground.cell(spot));
        }
    }
    (chests.len() == count).then_some(chests)
}

/// Scatters a theme's decoration. An earlier sort has the first claim to a cell.
pub fn decoration(
    project: &Project,
    ground: &mut Ground,
    sorts: &[Decoration],
    dice: &mut Random,
) -> Vec<(Cell, Tile)> {
    let mut scattered = Vec::new();
    for sort in sorts {
        let blocks = sort.on == Surface::Ground && crate::tiles::is_solid(project, sort.tile);
        for cell in ground.size.cells() {
            let spot = ground.spot(cell);
            let fits = ground.surface(spot) == sort.on && !ground.is(spot, FIXED | CLEAR | BLOCKED);
            if !fits || dice.below(sort.one_in.into()) != 0 || (blocks && !ground.can_block(spot)) {
                continue;
            }
            if blocks {
                ground.block(spot);
            }
            ground.mark(spot, CLEAR);
            scattered.push((cell, sort.tile));
        }
    }
    scattered
}
