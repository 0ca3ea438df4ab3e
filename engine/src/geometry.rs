//! Places and extents. Map cells, map pixels and screen pixels are different types.

use std::fmt;
use std::ops::{Add, Sub};

use crate::walk::Walk;

macro_rules! pairs {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
        #[walk(tuple)]
        pub struct $name {
            /// Rightwards.
            pub x: i32,
            /// Downwards.
            pub y: i32,
        }

        impl $name {
            pub const fn new(x: i32, y: i32) -> Self {
                Self { x, y }
            }
        }

        impl Add for $name {
            type Output = Self;

            fn add(self, other: Self) -> Self {
                Self::new(self.x.saturating_add(other.x), self.y.saturating_add(other.y))
            }
        }

        impl Sub for $name {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self::new(self.x.saturating_sub(other.x), self.y.saturating_sub(other.y))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(out, "({}, {})", self.x, self.y)
            }
        }
    )*};
}

pairs! {
    /// A cell of a map or a tile sheet, counted from 0 at the top left.
    Cell;
    /// A pixel of a map, counted from its top left corner.
    MapPoint;
    /// A pixel of the screen or of a picture, or a distance in pixels.
    Point;
}

impl Cell {
    /// The neighbour in a direction.
    pub fn step(self, direction: Direction) -> Self {
        self + direction.offset()
    }

    /// The number of steps to `other` with nothing in the way.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }

    /// The top left pixel of this cell on a grid of `tile`-sized cells.
    pub fn corner(self, tile: Size) -> MapPoint {
        MapPoint::new(self.x.saturating_mul(tile.width), self.y.saturating_mul(tile.height))
    }
}

impl MapPoint {
    /// Where this shows when `camera` is the map pixel at the top left of the screen.
    pub fn on_screen(self, camera: Self) -> Point {
        let Self { x, y } = self - camera;
        Point { x, y }
    }

    /// The cell that holds this pixel.
    pub fn cell(self, tile: Size) -> Cell {
        Cell::new(self.x.div_euclid(tile.width.max(1)), self.y.div_euclid(tile.height.max(1)))
    }
}

impl Point {
    /// The map pixel that shows here; the inverse of [`MapPoint::on_screen`].
    pub fn on_map(self, camera: MapPoint) -> MapPoint {
        MapPoint::new(self.x, self.y) + camera
    }
}

/// A width and a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
#[walk(tuple)]
pub struct Size {
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// Whether a grid of this size has the cell.
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// Where a cell comes in [`Self::cells`], if the grid has it.
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| cell.y as usize * self.width as usize + cell.x as usize)
    }

    /// How many whole cells fit across and down a sheet of this size.
    pub fn grid_of(self, cell: Self, margin: i32, spacing: i32) -> Self {
        let along = |sheet: i32, cell: i32| {
            let room = sheet.saturating_sub(margin.max(0)).saturating_add(spacing.max(0));
            (room / cell.max(1).saturating_add(spacing.max(0))).max(0)
        };
        Self::new(along(self.width, cell.width), along(self.height, cell.height))
    }

    /// Every cell of a grid of this size, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}×{}", self.width, self.height)
    }
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
#[walk(tuple)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// Across.
    pub width: i32,
    /// Down.
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub const fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.width, size.height)
    }

    /// The pixels of one cell of a sheet.
    pub fn in_grid(at: Cell, cell: Size, margin: i32, spacing: i32) -> Self {
        let along = |index: i32, cell: i32| index.saturating_mul(cell.saturating_add(spacing)).saturating_add(margin);
        Self::new(along(at.x, cell.width), along(at.y, cell.height), cell.width, cell.height)
    }

    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x.saturating_add(self.width)
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn middle(self) -> Point {
        self.corner() + Point::new(self.width / 2, self.height / 2)
    }

    /// A rectangle of this size in the middle of this one.
    pub const fn centered(self, width: i32, height: i32) -> Self {
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    /// Which way a point lies from the rectangle: on each axis -1 before it, 1 past it, and 0 within it.
    pub fn way_to(self, point: Point) -> Point {
        let along = |at: i32, start: i32, end: i32| i32::from(at >= end) - i32::from(at < start);
        Point::new(along(point.x, self.x, self.right()), along(point.y, self.y, self.bottom()))
    }

    /// The pixels in both rectangles, if there are any.
    pub fn intersect(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        (x < right && y < bottom).then(|| Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y)))
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right.saturating_sub(x), bottom.saturating_sub(y))
    }

    /// This rectangle with `indent` taken off its left side.
    pub const fn indented(self, indent: i32) -> Self {
        Self { x: self.x + indent, width: self.width - indent, ..self }
    }

    /// This rectangle with `margin` taken off every side.
    pub const fn shrink(self, margin: i32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.width - 2 * margin, self.height - 2 * margin)
    }
}

/// How far a view scrolls over something that is `spare` pixels longer than it. What is shorter lies in its middle.
pub fn scroll(wish: i32, spare: i32) -> i32 {
    if spare < 0 { spare / 2 } else { wish.clamp(0, spare) }
}

/// One of the four ways to face or step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Walk)]
pub enum Direction {
    Down,
    Right,
    Up,
    Left,
}

impl Direction {
    /// In the order in which arrivals and trails try them.
    pub const ALL: [Self; 4] = [Self::Down, Self::Right, Self::Up, Self::Left];

    pub const fn offset(self) -> Cell {
        match self {
            Self::Down => Cell::new(0, 1),
            Self::Right => Cell::new(1, 0),
            Self::Up => Cell::new(0, -1),
            Self::Left => Cell::new(-1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The direction that leads most directly from one cell to another.
    pub fn towards(from: Cell, to: Cell) -> Self {
        match (to.x.abs_diff(from.x) > to.y.abs_diff(from.y), to.x > from.x, to.y < from.y) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Up,
            (false, _, false) => Self::Down,
        }
    }

    /// The name of the clip that a sprite plays when it faces this way.
    pub const fn clip(self) -> &'static str {
        ["down", "right", "up", "left"][self as usize]
    }
}
