//! Putting down what was copied.

use undercroft_engine::geometry::Cell;

use super::{Bench, Outcome, Pointer, Tool, ToolKind};
use crate::map::area::Area;
use crate::map::clipping;
use crate::map::kit::centred;

pub struct Paste;

impl Tool for Paste {
    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let (kit, mut chosen) = (bench.kit, None);
        let block = centred(at.cell, kit.clipping.size);
        let map = bench.changed(block.size().area(), |map| {
            chosen = Some(clipping::paste(kit, map, &kit.clipping, Cell::new(block.x, block.y)));
        });
        let next = if kit.clipping.layers.is_empty() && !kit.clipping.objects.is_empty() {
            ToolKind::Objects
        } else {
            ToolKind::Select
        };
        Outcome {
            map,
            chosen,
            tool: (!at.keys.shift).then_some(next),
            outline: Area::rectangle(block),
            ..Outcome::default()
        }
    }
}
