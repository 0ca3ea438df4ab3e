//! Rooms and corridors: a room in most plots of a grid, and corridors along a random tree over the plots.

use super::ground::Ground;
use crate::content::Rooms;
use crate::dice::{Dice, Random};
use crate::geometry::{Cell, Direction, Rect, Size};

/// One plot of the grid.
struct Plot {
    /// Where its corridors meet.
    hub: Cell,
    /// Whether it has a room, or lies on the way to one.
    is_used: bool,
    /// The plot through which the tree reaches it.
    parent: Option<usize>,
}

pub fn lay(rooms: &Rooms, ground: &mut Ground, dice: &mut Random) {
    let inside = Rect::new(0, 0, ground.size.width, ground.size.height).shrink(1);
    if inside.size().area() == 0 {
        return;
    }
    let grid = inside.size().grid_of(Size::new(rooms.room_width.max, rooms.room_height.max), 0, rooms.gap);
    let grid = Size::new(grid.width.max(1), grid.height.max(1));
    let mut plots: Vec<_> =
        (grid.cells()).map(|at| plot(rooms, plot_area(inside, grid, at, rooms.gap), ground, dice)).collect();
    let root = plots.iter().position(|plot| plot.is_used).unwrap_or(0);
    let mut corridor = |from: Cell, to: Cell, dice: &mut Random| {
        let bend = if dice.chance(1, 2) { Cell::new(to.x, from.y) } else { Cell::new(from.x, to.y) };
        for end in [from, to] {
            let (across, down) = ((end.x - bend.x).abs() + rooms.corridor, (end.y - bend.y).abs() + rooms.corridor);
            let leg = Rect::new(end.x.min(bend.x), end.y.min(bend.y), across, down);
            ground.dig_area(leg.intersect(inside).unwrap_or_default());
        }
    };
    // From the leaves up, so that a branch without a room gets no corridor.
    for index in grow_tree(grid, &mut plots, root, dice).into_iter().rev() {
        if let Plot { hub, is_used: true, parent: Some(parent) } = plots[index] {
            plots[parent].is_used = true;
            corridor(hub, plots[parent].hub, dice);
        }
    }
    for (index, plot) in plots.iter().enumerate().filter(|(_, plot)| plot.is_used) {
        for other in neighbours(grid, index).filter(|&other| other > index && plots[other].is_used) {
            if plot.parent != Some(other) && plots[other].parent != Some(index) && dice.chance(rooms.loops, 100) {
                corridor(plot.hub, plots[other].hub, dice);
            }
        }
    }
}

fn plot_area(inside: Rect, grid: Size, at: Cell, gap: i32) -> Rect {
    let edge = |index: i32, length: i32, plots: i32| index * (length + gap) / plots;
    let (left, top) = (edge(at.x, inside.width, grid.width), edge(at.y, inside.height, grid.height));
    let (right, bottom) = (edge(at.x + 1, inside.width, grid.width), edge(at.y + 1, inside.height, grid.height));
    Rect::new(inside.x + left, inside.y + top, right - left - gap, bottom - top - gap)
}

fn plot(rooms: &Rooms, area: Rect, ground: &mut Ground, dice: &mut Random) -> Plot {
    let (width, height) = (rooms.room_width.roll(dice).min(area.width), rooms.room_height.roll(dice).min(area.height));
    let mut within = |start: i32, slack: i32| start + dice.range(0, slack.into()) as i32;
    let room = Rect::new(within(area.x, area.width - width), within(area.y, area.height - height), width, height);
    let hub = Cell::new(room.x + (width - 1) / 2, room.y + (height - 1) / 2);
    let is_used = dice.chance(rooms.density, 100);
    if is_used {
        ground.dig_area(room);
    }
    Plot { hub, is_used, parent: None }
}

fn neighbours(grid: Size, index: usize) -> impl Iterator<Item = usize> {
    let at = Cell::new(index as i32 % grid.width, index as i32 / grid.width);
    let cells = Direction::ALL.into_iter().map(move |direction| at.step(direction));
    cells.filter(move |&cell| grid.contains(cell)).map(move |cell| (cell.y * grid.width + cell.x) as usize)
}

/// Gives every plot but the root a parent, and lists the plots with parents before their children.
fn grow_tree(grid: Size, plots: &mut [Plot], root: usize, dice: &mut Random) -> Vec<usize> {
    let mut order = vec![root];
    let mut shoots: Vec<_> = neighbours(grid, root).map(|next| (root, next)).collect();
    while !shoots.is_empty() {
        let (parent, index) = shoots.swap_remove(dice.below(shoots.len() as u64) as usize);
        if index != root && plots[index].parent.is_none() {
            plots[index].parent = Some(parent);
            order.push(index);
            shoots.extend(neighbours(grid, index).map(|next| (index, next)));
        }
    }
    order
}
