//! Laying one picture over another.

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

fn div_255(value: u32) -> u32 {
    (value + 127) / 255
}

/// One pixel over another, both with straight alpha.
#[inline]
pub(super) fn over(top: u32, bottom: u32) -> u32 {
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

/// Pixel art is mostly opaque or clear, and those two cases need no arithmetic and vectorise.
#[inline]
fn row_over(top: &[u32], bottom: &mut [u32]) {
    let mask = |pixel: u32| (pixel as i32 >> 31) as u32;
    if top.iter().fold(0, |partial, &pixel| partial | (pixel ^ mask(pixel))) & OPAQUE == 0 {
        bottom.iter_mut().zip(top).for_each(|(bottom, &top)| *bottom = top & mask(top) | *bottom & !mask(top));
    } else {
        bottom.iter_mut().zip(top).for_each(|(bottom, &top)| *bottom = over(top, *bottom));
    }
}

impl Picture {
    /// Lays a part of `source` over this picture, with its top left corner at `to`.
    pub fn blit(&mut self, source: &Self, from: Rect, to: Point) {
        let shift = to - from.corner();
        let Some(from) = from.intersect(source.bounds()) else { return };
        let Some(area) = Rect::at(from.corner() + shift, from.size()).intersect(self.bounds()) else { return };
        for y in area.y..area.bottom() {
            row_over(source.row(area.x - shift.x, y - shift.y, area.width), self.row_mut(area.x, y, area.width));
        }
    }

    /// Lays a part of `source` over a rectangle of this picture, stretched to fit with crisp pixels.
    pub fn blit_styled(&mut self, source: &Self, from: Rect, to: Rect, style: &Style) {
        if *style == Style::PLAIN && from.size() == to.size() {
            return self.blit(source, from, to.corner());
        }
        let Some(area) = to.intersect(self.bounds()).filter(|_| from.size().area() > 0) else { return };
        let Flip { x: flip_x, y: flip_y, diagonal } = style.flip;
        let (across, down) = if diagonal { (from.height, from.width) } else { (from.width, from.height) };
        let sample = |offset: i32, length: i32, source: i32, flipped: bool| {
            let offset = if flipped { length - 1 - offset } else { offset };
            if length == source {
                offset
            } else {
                ((2 * i64::from(offset) + 1) * i64::from(source) / (2 * i64::from(length))) as i32
            }
        };
        let is_recolored = (style.tint, style.flash) != (Color::WHITE, Color::CLEAR);
        for y in area.y..area.bottom() {
            let v = sample(y - to.y, to.height, down, flip_y);
            for (x, pixel) in (area.x..).zip(self.row_mut(area.x, y, area.width)) {
                let u = sample(x - to.x, to.width, across, flip_x);
                let at = from.corner() + if diagonal { Point::new(v, u) } else { Point::new(u, v) };
                let color = u32::from_le_bytes(source.get(at).0);
                *pixel = over(if is_recolored { style.color(color) } else { color }, *pixel);
            }
        }
    }
}
