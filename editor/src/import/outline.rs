//! Places and shapes as other tools give them, in fractions of pixels.

use std::ops::Range;

/// Farther from a map's corner than anything on the largest map, yet safe to compute with.
pub(super) const FAR: f64 = (1 << 24) as f64;

/// The nearest whole pixel.
pub(super) fn pixel(place: f64) -> i32 {
    place.clamp(-FAR, FAR).round() as i32
}

/// The corners of an upright rectangle.
pub(super) fn rectangle([x, y]: [f64; 2], [width, height]: [f64; 2]) -> Vec<[f64; 2]> {
    vec![[x, y], [x + width, y], [x + width, y + height], [x, y + height]]
}

/// The least and the greatest coordinates of an outline.
pub(super) fn extent(outline: &[[f64; 2]]) -> ([f64; 2], [f64; 2]) {
    let fold = |pick: fn(f64, f64) -> f64| {
        outline.iter().copied().reduce(|[x, y], [u, v]| [pick(x, u), pick(y, v)]).unwrap_or_default()
    };
    (fold(f64::min), fold(f64::max))
}

/// The stretches of a horizontal line that lie inside an outline.
pub(super) fn spans(outline: &[[f64; 2]], y: f64) -> Vec<Range<f64>> {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1)).filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
    let mut crossings: Vec<_> = edges.map(|([x0, y0], [x1, y1])| x0 + (y - y0) / (y1 - y0) * (x1 - x0)).collect();
    crossings.sort_by(f64::total_cmp);
    crossings.chunks_exact(2).map(|pair| pair[0]..pair[1]).collect()
}
