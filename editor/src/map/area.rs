//! Sets of cells, kept as runs so that one as large as the largest map stays small.

use std::collections::BTreeMap;
use std::ops::Range;

use undercroft_engine::geometry::{Cell, Rect};

/// What a tool covers, or what is selected.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Area {
    /// The runs of each row: in order, none empty and no two touching.
    rows: BTreeMap<i32, Vec<Range<i32>>>,
}

/// The rectangle of cells with these two at opposite corners.
pub fn between(from: Cell, to: Cell) -> Rect {
    Rect::new(from.x.min(to.x), from.y.min(to.y), (from.x - to.x).abs() + 1, (from.y - to.y).abs() + 1)
}

/// The cells from one to another. With `is_walkable`, each shares a side with the next, as a road or fence needs.
pub fn line(from: Cell, to: Cell, is_walkable: bool) -> Vec<Cell> {
    let (distance, mut cells) = (to - from, vec![from]);
    let steps = i64::from(distance.x.abs().max(distance.y.abs()));
    for step in 1..=steps {
        let along = |length: i32| (2 * step * i64::from(length) + steps).div_euclid(2 * steps) as i32;
        let (last, next) = (cells[cells.len() - 1], from + Cell::new(along(distance.x), along(distance.y)));
        if is_walkable && last.distance(next) > 1 {
            cells.push(Cell::new(next.x, last.y));
        }
        cells.push(next);
    }
    cells
}

impl Area {
    pub fn rectangle(bounds: Rect) -> Self {
        [bounds].into_iter().collect()
    }

    pub fn cell(cell: Cell) -> Self {
        Self::rectangle(between(cell, cell))
    }

    /// The ellipse that touches each side of `bounds`.
    pub fn ellipse(bounds: Rect) -> Self {
        let (across, down) = (f64::from(bounds.width) / 2.0, f64::from(bounds.height) / 2.0);
        let row = |y: i32| {
            let half = across * (1.0 - ((f64::from(y) + 0.5 - down) / down).powi(2)).sqrt();
            // Small ones are rounded inwards, or a 3×3 circle would be a square.
            let inset = ((across - half + 0.5 + 0.25 / across) as i32).min((bounds.width - 1) / 2);
            (bounds.y + y, bounds.x + inset..bounds.right() - inset)
        };
        (0..bounds.height).map(row).collect()
    }

    /// The cells inside `bounds` that are joined to `start` through cells for which `is_same` holds.
    pub fn flood(start: Cell, bounds: Rect, is_same: impl Fn(Cell) -> bool) -> Self {
        let mut seen = vec![false; bounds.size().area()];
        let index = |x: i32, y: i32| (y - bounds.y) as usize * bounds.width as usize + (x - bounds.x) as usize;
        let (mut runs, mut waiting) = (Vec::new(), vec![(start.y, start.x..start.x + 1)]);
        while let Some((y, span)) = waiting.pop() {
            if !(bounds.y..bounds.bottom()).contains(&y) {
                continue;
            }
            for x in span.start.max(bounds.x)..span.end.min(bounds.right()) {
                if seen[index(x, y)] || !is_same(Cell::new(x, y)) {
                    continue;
                }
                let differs = |x: &i32| !is_same(Cell::new(*x, y));
                let left = (bounds.x..x).rev().find(differs).map_or(bounds.x, |x| x + 1);
                let right = (x..bounds.right()).find(differs).unwrap_or(bounds.right());
                seen[index(left, y)..index(right, y)].fill(true);
                waiting.extend([(y - 1, left..right), (y + 1, left..right)]);
                runs.push((y, left..right));
            }
        }
        runs.into_iter().collect()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// How many cells it has.
    pub fn len(&self) -> usize {
        self.runs().map(|(_, run)| run.len()).sum()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        covers(self.row(cell.y), cell.x)
    }

    pub fn row(&self, y: i32) -> &[Range<i32>] {
        self.rows.get(&y).map_or(&[], Vec::as_slice)
    }

    /// Each run with its row.
    pub fn runs(&self) -> impl Iterator<Item = (i32, Range<i32>)> {
        self.rows.iter().flat_map(|(&y, runs)| runs.iter().map(move |run| (y, run.clone())))
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.runs().flat_map(|(y, run)| run.map(move |x| Cell::new(x, y)))
    }

    pub fn bounds(&self) -> Option<Rect> {
        let (top, bottom) = (*self.rows.first_key_value()?.0, *self.rows.last_key_value()?.0);
        let (left, right) = (self.runs().map(|(_, run)| run.start).min()?, self.runs().map(|(_, run)| run.end).max()?);
        Some(Rect::new(left, top, right - left, bottom - top + 1))
    }

    pub fn shifted(&self, by: Cell) -> Self {
        self.runs().map(|(y, run)| (y + by.y, run.start + by.x..run.end + by.x)).collect()
    }

    pub fn with(&self, other: &Self) -> Self {
        self.runs().chain(other.runs()).collect()
    }

    pub fn without(&self, other: &Self) -> Self {
        self.filtered(|y, runs| combined(runs, other.row(y), |own, other| own && !other))
    }

    pub fn within(&self, other: &Self) -> Self {
        self.filtered(|y, runs| combined(runs, other.row(y), |own, other| own && other))
    }

    pub fn clipped(&self, bounds: Rect) -> Self {
        let inside = self.runs().filter(|(y, _)| (bounds.y..bounds.bottom()).contains(y));
        inside.map(|(y, run)| (y, run.start.max(bounds.x)..run.end.min(bounds.right()))).collect()
    }

    /// The cells with any of their eight neighbours outside, which makes a ring that can be walked round.
    pub fn border(&self) -> Self {
        let narrow: Self = self.runs().map(|(y, run)| (y, run.start + 1..run.end - 1)).collect();
        self.without(&narrow.within(&narrow.shifted(Cell::new(0, 1))).within(&narrow.shifted(Cell::new(0, -1))))
    }

    /// The stretches of the line above row `y` that have the area on one side only.
    pub fn edges_above(&self, y: i32) -> Vec<Range<i32>> {
        combined(self.row(y - 1), self.row(y), |above, below| above != below)
    }

    fn filtered(&self, row: impl Fn(i32, &[Range<i32>]) -> Vec<Range<i32>>) -> Self {
        self.rows.iter().flat_map(|(&y, runs)| row(y, runs).into_iter().map(move |run| (y, run))).collect()
    }
}

fn covers(runs: &[Range<i32>], x: i32) -> bool {
    runs.get(runs.partition_point(|run| run.end <= x)).is_some_and(|run| run.start <= x)
}

fn combined(first: &[Range<i32>], second: &[Range<i32>], keep: impl Fn(bool, bool) -> bool) -> Vec<Range<i32>> {
    let mut ends: Vec<_> = first.iter().chain(second).flat_map(|run| [run.start, run.end]).collect();
    ends.sort_unstable();
    ends.dedup();
    let pieces = ends.windows(2).map(|pair| pair[0]..pair[1]);
    pieces.filter(|piece| keep(covers(first, piece.start), covers(second, piece.start))).collect()
}

impl FromIterator<(i32, Range<i32>)> for Area {
    fn from_iter<I: IntoIterator<Item = (i32, Range<i32>)>>(runs: I) -> Self {
        let mut runs: Vec<_> = runs.into_iter().filter(|(_, run)| !run.is_empty()).collect();
        runs.sort_by_key(|(y, run)| (*y, run.start));
        let mut area = Self::default();
        for (y, run) in runs {
            let row = area.rows.entry(y).or_default();
            match row.last_mut() {
                Some(last) if last.end >= run.start => last.end = last.end.max(run.end),
                _ => row.push(run),
            }
        }
        area
    }
}

impl FromIterator<Rect> for Area {
    fn from_iter<I: IntoIterator<Item = Rect>>(rectangles: I) -> Self {
        let rows = |bounds: Rect| (bounds.y..bounds.bottom()).map(move |y| (y, bounds.x..bounds.right()));
        rectangles.into_iter().flat_map(rows).collect()
    }
}
