//! The brush and the eraser.

use undercroft_engine::content::Map;
use undercroft_engine::geometry::{Cell, Rect};

use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::{Area, line};
use crate::map::kit::{Kit, centred};

pub struct Brush {
    erases: bool,
    stroke: Option<Stroke>,
}

struct Stroke {
    map: Map,
    first: Cell,
    last: Cell,
}

/// What the brush covers on its way through `cells`, in a stroke that began at `first`, and where the stamp repeats
/// from. A block of tiles moves by whole blocks, so that dragging a tree plants trees and doesn't smear one.
pub fn trail(kit: &Kit, first: Cell, cells: Vec<Cell>) -> (Area, Cell) {
    let Some(size) = kit.block() else { return (cells.into_iter().map(|cell| kit.nib(cell)).collect(), first) };
    let origin = centred(first, size);
    let snapped = |cell: i32, origin: i32, length: i32| cell - (cell - origin).rem_euclid(length);
    let block = |cell: Cell| Rect {
        x: snapped(cell.x, origin.x, size.width),
        y: snapped(cell.y, origin.y, size.height),
        ..origin
    };
    let mut blocks: Vec<_> = cells.into_iter().map(block).collect();
    blocks.dedup();
    (blocks.into_iter().collect(), Cell::new(origin.x, origin.y))
}

impl Brush {
    pub fn painting() -> Self {
        Self { erases: false, stroke: None }
    }

    pub fn erasing() -> Self {
        Self { erases: true, stroke: None }
    }

    fn covered(&self, kit: &Kit, first: Cell, from: Cell, to: Cell) -> (Area, Cell) {
        if self.erases {
            (line(from, to, true).into_iter().map(|cell| kit.nib(cell)).collect(), first)
        } else {
            trail(kit, first, line(from, to, kit.needs_joining()))
        }
    }

    fn extended(&self, kit: &Kit, mut stroke: Stroke, to: Cell) -> Stroke {
        let (area, origin) = self.covered(kit, stroke.first, stroke.last, to);
        if self.erases {
            kit.erase(&mut stroke.map, &area)
        } else {
            kit.paint(&mut stroke.map, &area, origin)
        }
        Stroke { last: to, ..stroke }
    }

    fn begun(&self, bench: &Bench<'_>, at: Pointer) -> Stroke {
        let first = bench.kit.last_cell.filter(|_| at.keys.shift).unwrap_or(at.cell);
        self.extended(bench.kit, Stroke { map: bench.map.clone(), first, last: first }, at.cell)
    }
}

impl Tool for Brush {
    fn press(&mut self, bench: &Bench<'_>, at: Pointer) {
        self.stroke = Some(self.begun(bench, at));
    }

    fn drag(&mut self, bench: &Bench<'_>, at: Pointer) {
        self.stroke = self.stroke.take().map(|stroke| self.extended(bench.kit, stroke, at.cell));
    }

    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let first = self.stroke.as_ref().map_or(at.cell, |stroke| stroke.first);
        let (outline, _) = self.covered(bench.kit, first, at.cell, at.cell);
        let map = match &self.stroke {
            Some(stroke) => Some(stroke.map.clone()),
            None => bench.changed(outline.len(), |map| *map = self.begun(bench, at).map),
        };
        Outcome { map, outline, ..Outcome::default() }
    }
}
