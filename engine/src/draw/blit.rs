//! Laying one picture over another.

use smallvec::{SmallVec, smallvec};

use super::Picture;
use crate::geometry::{Point, Rect};
use crate::grid::Flip;
use crate::value::Color;

/// How a picture is changed on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub flip: Flip,
    /// Multiplies every channel, alpha too.
    pub tint: Color,
    /// Laid over the picture's own pixels, as when someone is hit.
    pub flash: Color,
}

impl Style {
    pub const PLAIN: Self = Self { flip: Flip::NONE, tint: Color::WHITE, flash: Color::CLEAR };

    fn color(&self, pixel: u32) -> u32 {
        let mut channels = pixel.to_le_bytes();
        for (channel, tint) in channels.iter_mut().zip(self.tint.0) {
            *channel = div_255(u32::from(*channel) * u32::from(tint)) as u8;
        }
        let pixel = u32::from_le_bytes(channels);
        over(u32::from_le_bytes(self.flash.0), pixel | OPAQUE) & (pixel | !OPAQUE)
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::PLAIN
    }
}

const OPAQUE: u32 = 0xff00_0000;
/// An index that no picture has, so that what lies outside a source reads as transparent.
const OUTSIDE: usize = usize::MAX;

/// Something for each pixel of a row, on the stack for all but large sprites.
type Row<T> = SmallVec<[T; 64]>;

fn div_255(value: u32) -> u32 {
    (value + 127) / 255
}

/// One pixel over another, both with straight alpha.
#[inline]
fn over(top: u32, bottom: u32) -> u32 {
    let (alpha, below) = (top >> 24, bottom >> 24);
    if alpha == 0 {
        return bottom;
    }
    if alpha == 255 || below == 0 {
        return top;
    }
    let mix = |shift: u32, own: u32, other: u32| (top >> shift & 255) * own + (bottom >> shift & 255) * other;
    if below == 255 {
        let channel = |shift| div_255(mix(shift, alpha, 255 - alpha)) << shift;
        return channel(0) | channel(8) | channel(16) | OPAQUE;
    }
    let (own, other) = (alpha * 255, below * (255 - alpha));
    let channel = |shift| ((mix(shift, own, other) + (own + other) / 2) / (own + other)) << shift;
    channel(0) | channel(8) | channel(16) | div_255(own + other) << 24
}

/// [`over`] for an opaque `bottom`, two channels at a time and without branches, so that it vectorises.
#[inline(always)]
fn over_opaque(top: u32, bottom: u32) -> u32 {
    const PAIR: u32 = 0x00ff_00ff;
    let alpha = top >> 24;
    let mix = |top: u32, bottom: u32| {
        let sum = (top & PAIR) * alpha + (bottom & PAIR) * (255 - alpha) + 0x0080_0080;
        (sum + (sum >> 8 & PAIR)) >> 8 & PAIR
    };
    mix(top, bottom) | mix(top >> 8, bottom >> 8) << 8 | OPAQUE
}

/// Pixel art is mostly opaque or clear, and those two cases need no arithmetic.
#[inline(always)]
fn run_over<const N: usize>(top: &[u32; N], bottom: &mut [u32; N]) {
    let mask = |pixel: u32| (pixel as i32 >> 31) as u32;
    if top.iter().fold(0, |partial, &pixel| partial | (pixel ^ mask(pixel))) & OPAQUE == 0 {
        *bottom = std::array::from_fn(|at| top[at] & mask(top[at]) | bottom[at] & !mask(top[at]));
    } else {
        blend(top, bottom);
    }
}

/// Kept out of line, so that the usual case stays small.
#[inline(never)]
fn blend(top: &[u32], bottom: &mut [u32]) {
    blend_each(bottom, top.iter().copied());
}

/// Lays one colour over a row.
#[inline]
pub(super) fn fill_over(color: u32, bottom: &mut [u32]) {
    blend_each(bottom, (0..bottom.len()).map(|_| color));
}

#[inline(always)]
fn blend_each(bottom: &mut [u32], top: impl Iterator<Item = u32>) {
    if bottom.iter().fold(OPAQUE, |all, pixel| all & pixel) == OPAQUE {
        bottom.iter_mut().zip(top).for_each(|(bottom, top)| *bottom = over_opaque(top, *bottom));
    } else {
        bottom.iter_mut().zip(top).for_each(|(bottom, top)| *bottom = over(top, *bottom));
    }
}

/// Lays as many whole runs of `N` pixels as there are, and returns the rest of both rows.
#[inline(always)]
fn runs_over<'t, 'b, const N: usize>(top: &'t [u32], bottom: &'b mut [u32]) -> (&'t [u32], &'b mut [u32]) {
    let ((top_runs, top_rest), (bottom_runs, bottom_rest)) = (top.as_chunks::<N>(), bottom.as_chunks_mut::<N>());
    top_runs.iter().zip(bottom_runs).for_each(|(top, bottom)| run_over(top, bottom));
    (top_rest, bottom_rest)
}

/// Runs of a fixed length compile to straight vector code, which matters when a row is only a tile wide.
#[inline(always)]
fn row_over(top: &[u32], bottom: &mut [u32]) {
    let (top, bottom) = runs_over::<16>(top, bottom);
    if !top.is_empty() {
        let (top, bottom) = runs_over::<4>(top, bottom);
        runs_over::<1>(top, bottom);
    }
}

/// Which of `source` pixels the middle of pixel `offset` falls on, when they are stretched to `length`.
fn sample(offset: i32, length: i32, source: i32, flipped: bool) -> i32 {
    let offset = if flipped { length - 1 - offset } else { offset };
    if length == source {
        return offset;
    }
    ((2 * i64::from(offset) + 1) * i64::from(source) / (2 * i64::from(length))) as i32
}

impl Picture {
    /// Lays a part of `source` over this picture, with its top left corner at `to`.
    pub fn blit(&mut self, source: &Self, from: Rect, to: Point) {
        let Some(inside) = from.intersect(source.bounds()) else { return };
        let to = to + (inside.corner() - from.corner());
        let Some(area) = Rect::at(to, inside.size()).intersect(self.bounds()) else { return };
        let (from, to) = (source.index(inside.corner() + (area.corner() - to)), self.index(area.corner()));
        let (from_stride, to_stride) = (source.size().width as usize, self.size().width as usize);
        let (top, bottom, width) = (&source.pixels()[from..], &mut self.pixels_mut()[to..], area.width as usize);
        for row in 0..area.height as usize {
            row_over(&top[row * from_stride..][..width], &mut bottom[row * to_stride..][..width]);
        }
    }

    /// Lays a part of `source` over a rectangle of this picture, stretched to fit with crisp pixels.
    pub fn blit_styled(&mut self, source: &Self, from: Rect, to: Rect, style: &Style) {
        if *style == Style::PLAIN && from.size() == to.size() {
            return self.blit(source, from, to.corner());
        }
        let Some(area) = to.intersect(self.bounds()).filter(|_| from.width > 0 && from.height > 0) else { return };
        let Flip { x: flip_x, y: flip_y, diagonal } = style.flip;
        // A walk along one of the source's axes: where it starts, how long it is, where the source ends, and its stride.
        let sideways = (from.x, from.width, source.size().width, 1);
        let downwards = (from.y, from.height, source.size().height, source.size().width as usize);
        let (across, down) = if diagonal { (downwards, sideways) } else { (sideways, downwards) };
        let place = |(start, extent, end, stride): (i32, i32, i32, usize), offset, length, flipped| {
            let at = start.saturating_add(sample(offset, length, extent, flipped));
            if (0..end).contains(&at) { at as usize * stride } else { OUTSIDE }
        };
        let columns: Row<usize> = (area.x..area.right()).map(|x| place(across, x - to.x, to.width, flip_x)).collect();
        let is_recolored = (style.tint, style.flash) != (Color::WHITE, Color::CLEAR);
        let (mut row, mut gathered): (Row<u32>, _) = (smallvec![0; columns.len()], None);
        for y in area.y..area.bottom() {
            let line = place(down, y - to.y, to.height, flip_y);
            if gathered.replace(line) != Some(line) {
                let pixels = source.pixels().get(line..).unwrap_or_default();
                row.iter_mut().zip(&columns).for_each(|(pixel, &at)| *pixel = pixels.get(at).copied().unwrap_or(0));
                if is_recolored {
                    row.iter_mut().filter(|pixel| **pixel & OPAQUE != 0).for_each(|pixel| *pixel = style.color(*pixel));
                }
            }
            row_over(&row, self.row_mut(area.x, y, area.width));
        }
    }
}
