//! Pinning cells and objects, so that generating the map again leaves them alone.

use std::sync::Arc;

use undercroft_engine::geometry::Cell;

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::{Area, between};
use crate::map::kit::change;

pub enum Pin {
    Idle,
    /// What lay under the press decides whether the drag pins or unpins.
    Framing {
        from: Cell,
        pins: bool,
    },
}

impl Tool for Pin {
    fn press(&mut self, bench: &Bench<'_>, at: Pointer) {
        let is_object_pinned = bench.map.objects.iter().any(|object| object.at == at.cell && object.pinned);
        *self = Self::Framing { from: at.cell, pins: !is_object_pinned && bench.map.pinned.get(at.cell).is_none() };
    }

    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let Self::Framing { from, pins } = *self else {
            return Outcome { outline: Area::cell(at.cell), ..Outcome::default() };
        };
        let selection = &bench.kit.selection;
        let area = if from == at.cell && selection.contains(from) {
            selection.clone()
        } else {
            Area::rectangle(between(from, at.cell))
        };
        let map = bench.changed(area.len(), |map| {
            change(&mut map.pinned, map.size, &area, |_, _| pins.then_some(()));
            for object in Arc::make_mut(&mut map.objects).iter_mut().filter(|object| area.contains(object.at)) {
                object.pinned = pins;
            }
        });
        Outcome { map, outline: area, ..Outcome::default() }
    }
}
