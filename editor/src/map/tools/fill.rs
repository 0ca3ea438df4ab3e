//! The paint bucket.

use undercroft_engine::geometry::{Cell, Size};

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::Area;
use crate::map::kit::centred;

/// The preview floods no further than this around the pointer, so that hovering over a huge map stays quick.
const PREVIEWED: Size = Size::new(160, 160);

pub struct Fill;

impl Tool for Fill {
    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let Bench { kit, map, .. } = *bench;
        let area = if kit.selection.contains(at.cell) {
            kit.selection.clone()
        } else {
            let near = bench.preview.map_or(kit.bounds(map), |_| centred(at.cell, PREVIEWED));
            near.intersect(kit.bounds(map)).map(|bounds| kit.alike(map, at.cell, bounds)).unwrap_or_default()
        };
        let shown = bench.preview.map_or(area.clone(), |visible| area.clipped(visible.shrink(-1)));
        let map = bench.changed(shown.len(), |map| kit.paint(map, &shown, Cell::default()));
        Outcome { map, outline: Area::cell(at.cell), ..Outcome::default() }
    }
}
