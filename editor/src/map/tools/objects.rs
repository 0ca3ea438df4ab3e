//! Selecting, moving and copying objects.

use std::collections::BTreeSet;

use undercroft_engine::geometry::{Cell, Point};

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::{Area, between};
use crate::map::clipping;

pub enum Objects {
    Idle,
    Framing { from: Cell },
    Holding { from: Cell, object: usize },
}

impl Tool for Objects {
    fn press(&mut self, bench: &Bench<'_>, at: Pointer) {
        *self = match bench.object_at(at.cell) {
            Some(object) => Self::Holding { from: at.cell, object },
            None => Self::Framing { from: at.cell },
        };
    }

    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let (before, objects) = (&bench.kit.chosen, &bench.map.objects);
        let toggled =
            |picked: BTreeSet<usize>| Some(if at.keys.shift || at.keys.command { before ^ &picked } else { picked });
        match *self {
            Self::Idle => {
                let outline = bench.object_at(at.cell).map(|index| Area::cell(objects[index].at)).unwrap_or_default();
                Outcome { outline, ..Outcome::default() }
            }
            Self::Framing { from } => {
                let frame = between(from, at.cell);
                let inside = (0..objects.len())
                    .filter(|&index| frame.contains(Point::new(objects[index].at.x, objects[index].at.y)));
                Outcome { chosen: toggled(inside.collect()), outline: Area::rectangle(frame), ..Outcome::default() }
            }
            Self::Holding { from, object } if from == at.cell => {
                Outcome { chosen: toggled([object].into()), ..Outcome::default() }
            }
            Self::Holding { from, object } => {
                let mut chosen = if before.contains(&object) { before.clone() } else { [object].into() };
                let mut map = bench.map.clone();
                if at.keys.command {
                    let originals = chosen.iter().filter_map(|&index| objects.get(index)).cloned();
                    chosen = clipping::add_objects(&mut map, originals, at.cell - from);
                } else {
                    clipping::move_objects(&mut map, &chosen, at.cell - from);
                }
                Outcome { map: Some(map), chosen: Some(chosen), ..Outcome::default() }
            }
        }
    }
}
