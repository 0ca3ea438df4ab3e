//! Selecting cells by rectangle or by magic wand, and moving them.

use undercroft_engine::geometry::Cell;

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::{Area, between};
use crate::map::clipping;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Rectangle,
    Alike,
}

pub struct Select {
    pick: Pick,
    state: State,
}

enum State {
    Idle,
    Framing {
        from: Cell,
    },
    /// The wand's area is found once, at the press, as it may be large.
    Found(Area),
    Moving {
        from: Cell,
    },
}

impl Select {
    pub fn new(pick: Pick) -> Self {
        Self { pick, state: State::Idle }
    }
}

impl Tool for Select {
    fn press(&mut self, bench: &Bench<'_>, at: Pointer) {
        let Bench { kit, map, .. } = *bench;
        self.state = match self.pick {
            _ if kit.selection.contains(at.cell) && at.keys.is_none() => State::Moving { from: at.cell },
            Pick::Rectangle => State::Framing { from: at.cell },
            Pick::Alike => State::Found(kit.alike(map, at.cell, kit.bounds(map))),
        };
    }

    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let (kit, bounds) = (bench.kit, bench.kit.bounds(bench.map));
        let picked = match &self.state {
            State::Idle => return Outcome { outline: Area::cell(at.cell), ..Outcome::default() },
            State::Moving { from } => {
                let by = at.cell - *from;
                let map = bench.changed(kit.selection.len(), |map| clipping::move_selection(kit, map, by));
                return Outcome {
                    map,
                    selection: Some(kit.selection.shifted(by).clipped(bounds)),
                    ..Outcome::default()
                };
            }
            // A plain click beside a selection drops it.
            State::Framing { from } if *from == at.cell && at.keys.is_none() && !kit.selection.is_empty() => {
                Area::default()
            }
            State::Framing { from } => Area::rectangle(between(*from, at.cell)).clipped(bounds),
            State::Found(area) => area.clone(),
        };
        let selection = match (at.keys.shift, at.keys.command) {
            (false, false) => picked,
            (true, false) => kit.selection.with(&picked),
            (false, true) => kit.selection.without(&picked),
            (true, true) => kit.selection.within(&picked),
        };
        Outcome { selection: Some(selection), ..Outcome::default() }
    }
}
