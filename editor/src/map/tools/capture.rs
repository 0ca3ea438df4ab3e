//! Taking a stamp from the map with the right button.

use undercroft_engine::content::Layer;
use undercroft_engine::geometry::Cell;

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::{Area, between};
use crate::map::kit::Target;
use crate::map::stamp;

pub struct Capture {
    pub from: Cell,
}

impl Tool for Capture {
    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let Bench { kit, map, .. } = *bench;
        let Some(block) = between(self.from, at.cell).intersect(kit.bounds(map)) else { return Outcome::default() };
        let mut outcome = Outcome { outline: Area::rectangle(block), ..Outcome::default() };
        let (Target::Layer(own), None) = (kit.target, bench.preview) else { return outcome };
        // Where the target is empty, the designer means the tiles that they can see.
        let has_tiles =
            |layer: &Layer| layer.visible && outcome.outline.cells().any(|cell| layer.tiles.get(cell).is_some());
        let mut layers = [own].into_iter().chain((0..map.layers.len()).rev());
        if let Some(index) = layers.find(|&index| map.layers.get(index).is_some_and(has_tiles)) {
            outcome.stamp = Some(stamp::of_block(block, |cell| map.layers[index].tiles.get(cell)));
            outcome.layer = Some(index);
        }
        outcome
    }
}
