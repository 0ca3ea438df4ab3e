//! The duel's units. Places count from the middle of the stage's ground, with y pointing down.

use crate::geometry::{Point, Rect};
use crate::play::TICKS_PER_SECOND;

/// The steps in a pixel. With this many, speeds in px/s and accelerations in px/s² are whole steps a tick.
pub const PIXEL: i32 = (TICKS_PER_SECOND * TICKS_PER_SECOND) as i32;

/// Unchecked content reaches playtest; lengths and speeds are cut to this so that no sum of them overflows.
const FARTHEST: i32 = 16_384;

/// Pixels as steps.
pub fn length(pixels: i32) -> i32 {
    pixels.clamp(-FARTHEST, FARTHEST) * PIXEL
}

/// Pixels a second as steps a tick.
pub fn speed(pixels_a_second: i32) -> i32 {
    length(pixels_a_second) / TICKS_PER_SECOND as i32
}

/// Pixels a second squared as steps a tick squared.
pub fn acceleration(pixels_a_second_squared: i32) -> i32 {
    pixels_a_second_squared.clamp(0, FARTHEST * PIXEL)
}

/// Keeps a place within reach of the arithmetic.
pub fn bounded(place: Point) -> Point {
    let farthest = length(FARTHEST);
    Point::new(place.x.clamp(-farthest, farthest), place.y.clamp(-farthest, 0))
}

/// A rectangle of pixels around a place, in steps.
pub fn around(place: Point, pixels: Rect) -> Rect {
    let corner = place + Point::new(length(pixels.x), length(pixels.y));
    Rect::new(corner.x, corner.y, length(pixels.width), length(pixels.height))
}

pub fn middle(area: Rect) -> Point {
    Point::new(area.x.midpoint(area.right()), area.y.midpoint(area.bottom()))
}

/// The middle of what two rectangles share, if they overlap or touch on both axes.
pub fn contact(one: Rect, other: Rect) -> Option<Point> {
    let (left, right) = (one.x.max(other.x), one.right().min(other.right()));
    let (top, bottom) = (one.y.max(other.y), one.bottom().min(other.bottom()));
    (left <= right && top <= bottom).then(|| Point::new(left.midpoint(right), top.midpoint(bottom)))
}

/// The ticks of movement after which something thrown up from the ground is back on it.
pub fn flight_ticks(upward: i32, gravity: i32) -> u64 {
    match speed(upward) {
        ..=0 => 0,
        upward => (2 * upward as u64).div_ceil(acceleration(gravity).max(1) as u64) + 1,
    }
}
