//! Locked doors across the way to the exit, each with its key before it.
//!
//! The cells at one distance from the entrance divide any layout in two. A door goes where that line is shortest, and
//! the rest of the line becomes wall: nothing in a corridor, a few cells in a cave.

use super::Lock;
use super::ground::{CLEAR, Ground, JOINED};
use crate::dice::Random;

const FAR: u32 = u32::MAX;

/// Puts `count` doors between two arrivals, or gives `None` if this layout has no place for them.
pub fn add(ground: &mut Ground, [start, end]: [usize; 2], count: usize, dice: &mut Random) -> Option<Vec<Lock>> {
    let distances = distances(ground, start);
    let way = shortest_way(ground, &distances, end);
    let lines = dividing_lines(ground, distances, end);
    let mut doors = Vec::new();
    for door in 0..count {
        // Every other part of the way has a door, which leaves the parts between for the keys.
        let part = |number: usize| way.len() * number / (2 * count + 1);
        let places = part(2 * door + 1).max(1)..part(2 * door + 2);
        let places = places.filter(|&place| lines[place].iter().all(|&spot| ground.is_vacant(spot)));
        let place = places.min_by_key(|&place| (lines[place].len(), dice.bits()))?;
        let (before, behind) = (way[place - 1], *way.get(place + 1)?);
        lines[place].iter().for_each(|&spot| ground.fill(spot));
        ground.block(way[place]);
        ground.mark(before, CLEAR);
        ground.mark(behind, CLEAR);
        doors.push((way[place], behind));
    }
    ground.unjoin();
    ground.join(start);
    let mut zone = 0;
    let with_key = |(door, behind)| {
        let spots = ground.stretch[zone..].iter().map(|&spot| spot as usize);
        let vacant: Vec<_> = spots.filter(|&spot| ground.is_vacant(spot)).collect();
        let key = *vacant.get(dice.below(vacant.len() as u64) as usize)?;
        ground.mark(key, CLEAR);
        zone = ground.stretch.len();
        ground.join(behind);
        Some(Lock { door: ground.cell(door), key: ground.cell(key) })
    };
    doors.into_iter().map(with_key).collect()
}

/// The number of steps from `start` to each cell of the stretch.
fn distances(ground: &Ground, start: usize) -> Vec<u32> {
    let mut distances = vec![FAR; ground.spots()];
    distances[start] = 0;
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(spot) = queue.pop_front() {
        for next in ground.around(spot) {
            if ground.is(next, JOINED) && distances[next] == FAR {
                distances[next] = distances[spot] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// One cell for each distance, from the start to `end`.
fn shortest_way(ground: &Ground, distances: &[u32], end: usize) -> Vec<usize> {
    let nearer = |&spot: &usize| ground.around(spot).into_iter().find(|&next| distances[next] < distances[spot]);
    let mut way: Vec<_> = std::iter::successors(Some(end), nearer).collect();
    way.reverse();
    way
}

/// For each distance, the cells at that distance from which `end` can be reached without coming nearer the start.
fn dividing_lines(ground: &Ground, mut distances: Vec<u32>, end: usize) -> Vec<Vec<usize>> {
    let length = std::mem::replace(&mut distances[end], FAR);
    let mut lines = vec![vec![end]];
    for distance in (1..=length).rev() {
        let (mut beyond, mut line) = (lines.last().cloned().unwrap_or_default(), Vec::new());
        while let Some(spot) = beyond.pop() {
            for next in ground.around(spot) {
                match std::mem::replace(&mut distances[next], FAR) {
                    FAR => {}
                    near if near < distance => line.push(next),
                    _ => beyond.push(next),
                }
            }
        }
        lines.push(line);
    }
    lines.reverse();
    lines
}
