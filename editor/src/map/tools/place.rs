//! Placing a new object.

use std::sync::Arc;

use undercroft_engine::content::Object;
use undercroft_engine::geometry::Cell;

use super::{Bench, Outcome, Pointer, Tool, ToolKind};
use crate::map::area::Area;
use crate::map::clipping;

pub struct Place;

impl Tool for Place {
    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        if !bench.map.size.contains(at.cell) {
            return Outcome::default();
        }
        let (thing, mut map) = (bench.kit.thing, bench.map.clone());
        let chosen = match thing.only_one(&map) {
            Some(index) => {
                Arc::make_mut(&mut map.objects)[index].at = at.cell;
                [index].into()
            }
            None => {
                let object = Object { at: at.cell, ..thing.object(bench.project) };
                clipping::add_objects(&mut map, [object], Cell::default())
            }
        };
        let tool = (!at.keys.shift).then_some(ToolKind::Objects);
        Outcome { map: Some(map), chosen: Some(chosen), tool, outline: Area::cell(at.cell), ..Outcome::default() }
    }
}
