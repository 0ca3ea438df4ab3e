//! Lines, rectangles and ellipses.

use undercroft_engine::geometry::Cell;

use super::brush::trail;
use super::{Bench, Outcome, Pointer, Tool};
use crate::map::area::{Area, between, line};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Line,
    Rectangle,
    Ellipse,
}

pub struct Shape {
    figure: Figure,
    /// Where the drag began.
    anchor: Option<Cell>,
}

impl Shape {
    pub fn new(figure: Figure) -> Self {
        Self { figure, anchor: None }
    }

    /// The nearest end that makes a square, a circle, or a line along an axis or a diagonal.
    fn evened(&self, from: Cell, to: Cell) -> Cell {
        let Cell { x, y } = to - from;
        let side = x.abs().max(y.abs());
        let along = |length: i32| match length {
            _ if self.figure == Figure::Line && 2 * length.abs() < side => 0,
            ..0 => -side,
            _ => side,
        };
        from + Cell::new(along(x), along(y))
    }
}

impl Tool for Shape {
    fn press(&mut self, _bench: &Bench<'_>, at: Pointer) {
        self.anchor = Some(at.cell);
    }

    fn outcome(&self, bench: &Bench<'_>, at: Pointer) -> Outcome {
        let (kit, from) = (bench.kit, self.anchor.unwrap_or(at.cell));
        let to = if at.keys.shift { self.evened(from, at.cell) } else { at.cell };
        let bounds = between(from, to);
        let hollowed = |area: Area| (if kit.is_hollow { area.border() } else { area }, Cell::new(bounds.x, bounds.y));
        let (area, origin) = match self.figure {
            Figure::Line => trail(kit, from, line(from, to, kit.needs_joining())),
            Figure::Rectangle => hollowed(Area::rectangle(bounds)),
            Figure::Ellipse => hollowed(Area::ellipse(bounds)),
        };
        let map = bench.changed(area.len(), |map| {
            if at.keys.command { kit.erase(map, &area) } else { kit.paint(map, &area, origin) }
        });
        Outcome { map, outline: area, ..Outcome::default() }
    }
}
