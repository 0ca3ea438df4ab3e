//! What is already on a map before a layout is laid, and how it gets joined to the rest.

use std::collections::VecDeque;

use super::ground::{BLOCKED, CLEAR, FIXED, GROUND, Ground, JOINED};
use crate::geometry::{Cell, Size};

/// The place to generate in.
#[derive(Clone, Debug)]
pub struct Site {
    pub ground: Ground,
    /// The spots that the party must be able to walk to.
    pub pins: Vec<usize>,
    /// The entrance and the exit, if they are already there.
    pub portals: [Option<usize>; 2],
}

impl Site {
    pub fn empty(size: Size) -> Self {
        Self { ground: Ground::new(size), pins: Vec::new(), portals: [None; 2] }
    }

    /// Keeps a cell as it is. Cells are fixed before objects are kept.
    pub fn fix(&mut self, cell: Cell, is_open: bool) {
        let spot = self.ground.spot(cell);
        self.ground.mark(spot, if is_open { FIXED | GROUND } else { FIXED });
        self.pins.extend(is_open.then_some(spot));
    }

    /// Keeps an object's cell for it, with a clearing around it wherever the cells are not fixed.
    pub fn keep_object(&mut self, cell: Cell) -> usize {
        let spot = self.ground.spot(cell);
        self.ground.block(spot);
        for side in self.ground.around(spot) {
            self.ground.dig(side);
            if self.ground.is_open(side) {
                self.ground.mark(side, CLEAR);
                self.pins.push(side);
            }
        }
        spot
    }
}

/// Digs a shortest corridor from the stretch to each pin that is not on it. A pin walled in by others stays so.
pub fn connect(ground: &mut Ground, pins: &[usize]) {
    const UNSEEN: u8 = u8::MAX;
    if pins.iter().all(|&pin| !ground.is_apart(pin)) {
        return;
    }
    // For each cell, the side on which the stretch is nearest.
    let mut back = vec![UNSEEN; ground.spots()];
    let mut queue: VecDeque<_> = ground.stretch.iter().map(|&spot| spot as usize).collect();
    while let Some(spot) = queue.pop_front() {
        for (side, next) in (0..).zip(ground.around(spot)) {
            let can_pass = ground.is_apart(next) || !ground.is(next, FIXED | BLOCKED | JOINED);
            if can_pass && back[next] == UNSEEN {
                back[next] = (side + 2) % 4;
                queue.push_back(next);
            }
        }
    }
    for mut spot in pins.iter().copied().filter(|&pin| back[pin] != UNSEEN) {
        while !ground.is(spot, JOINED) {
            ground.dig(spot);
            spot = ground.around(spot)[usize::from(back[spot])];
        }
    }
}
