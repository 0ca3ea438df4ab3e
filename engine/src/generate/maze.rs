//! The classic maze: strips of ground at random places.

use super::ground::Ground;
use crate::content::Maze;
use crate::dice::{Dice, Random};
use crate::geometry::Rect;
use crate::value::pick;

/// After strips of this many times the map's area, every cell that can be ground is.
const MOST_COATS: usize = 24;

/// Lays strips until one stretch of at least `room` cells holds the arrivals of both portals.
pub fn lay(maze: &Maze, ground: &mut Ground, [entrance, exit]: [usize; 2], room: usize, dice: &mut Random) {
    let size = ground.size;
    let (mut strips, mut covered) = (0, 0);
    while covered < MOST_COATS * size.area() {
        if ground.stretch.is_empty()
            && let Some(first) = ground.around(entrance).into_iter().find(|&side| ground.is_open(side))
        {
            ground.join(first);
        }
        let is_enough = strips >= maze.least_strips && ground.stretch.len() >= room;
        if is_enough && ground.arrival(exit).is_some() && ground.arrival(entrance).is_some() {
            return;
        }
        let Some(strip) = pick(&maze.strips, dice) else { return };
        let (width, height) = (strip.width.roll(dice), strip.height.roll(dice));
        // A strip may hang over any edge, so that cells at the edge are covered as often as those in the middle.
        let mut place = |length: i32, side: i32| dice.range((1 - length).into(), (side - 1).into()) as i32;
        covered += ground.dig_area(Rect::new(place(width, size.width), place(height, size.height), width, height));
        strips += 1;
    }
}
