//! One tile's pixels, made ready to be laid down many times.

use std::sync::Arc;

use crate::draw::{Picture, Style};
use crate::geometry::{Point, Rect, Size};
use crate::value::Color;

/// Above this many pixels, examining or copying a tile costs more than drawing the part of it that is in view.
const LARGEST_PREPARED: usize = 128 * 128;

/// A tile as it is drawn: flipped, tinted and shrunk.
pub(super) struct Face {
    picture: Arc<Picture>,
    area: Rect,
    cover: Cover,
    /// The size in map pixels.
    pub size: Size,
    /// From the bottom left corner of the cell to the top left corner of the tile, in map pixels.
    pub corner: Point,
}

/// How much work laying the pixels down takes.
enum Cover {
    Clear,
    Opaque,
    /// Each pixel is clear or opaque.
    Cutout,
    Blended(Style),
}

impl Face {
    pub fn new(picture: Arc<Picture>, area: Rect, offset: Point, style: Style, shrink: i32) -> Self {
        let size = if style.flip.diagonal { Size::new(area.height, area.width) } else { area.size() };
        let corner = offset - Point::new(0, size.height);
        if shrink == 1 && size.area() > LARGEST_PREPARED {
            return Self { picture, area, cover: Cover::Blended(style), size, corner };
        }
        let mut own = Picture::new(size);
        if style.tint.with_alpha(255) == Color::WHITE {
            own.blit_styled(&picture, area, own.bounds(), &style);
        } else {
            let pale = picture.crop(area).recolored(on_white);
            own.blit_styled(&pale, pale.bounds(), own.bounds(), &style);
        }
        if shrink > 1 {
            own = shrunk(&own, Size::new((size.width - 1) / shrink + 1, (size.height - 1) / shrink + 1));
        }
        Self { area: own.bounds(), cover: Cover::of(own.pixels()), picture: Arc::new(own), size, corner }
    }

    /// The top left pixel, which is the average colour of a tile that is shrunk to a dot.
    pub fn dot(&self) -> Color {
        self.picture.get(self.area.corner())
    }

    /// Lays the tile over `to`, which is at most as large as it.
    #[inline]
    pub fn draw(&self, target: &mut Picture, to: Rect) {
        match &self.cover {
            Cover::Clear => {}
            Cover::Opaque => self.rows(target, to, |from, to| to.copy_from_slice(from)),
            Cover::Cutout => self.rows(target, to, |from, to| {
                for (to, &from) in to.iter_mut().zip(from) {
                    let mask = (from as i32 >> 31) as u32;
                    *to = from & mask | *to & !mask;
                }
            }),
            Cover::Blended(style) if *style == Style::PLAIN => {
                target.blit(&self.picture, Rect::at(self.area.corner(), to.size()), to.corner());
            }
            Cover::Blended(style) => target.blit_styled(&self.picture, self.area, to, style),
        }
    }

    #[inline]
    fn rows(&self, target: &mut Picture, to: Rect, lay: impl Fn(&[u32], &mut [u32])) {
        let Some(shown) = to.intersect(target.bounds()) else { return };
        let (own_width, target_width) = (self.area.width as usize, target.size().width as usize);
        let from = &self.picture.pixels()[(shown.y - to.y) as usize * own_width + (shown.x - to.x) as usize..];
        let into = &mut target.pixels_mut()[shown.y as usize * target_width + shown.x as usize..];
        let mut rows_of = |width: usize| {
            for row in 0..shown.height as usize {
                lay(&from[row * own_width..][..width], &mut into[row * target_width..][..width]);
            }
        };
        // With the usual widths known to the compiler, a row is a few vector moves instead of a call.
        match shown.width {
            16 => rows_of(16),
            32 => rows_of(32),
            width => rows_of(width as usize),
        }
    }
}

impl Cover {
    fn of(pixels: &[u32]) -> Self {
        let (any, all, partial) = pixels.iter().fold((0, u32::MAX, 0), |(any, all, partial), &pixel| {
            (any | pixel, all & pixel, partial | (pixel ^ (pixel as i32 >> 31) as u32))
        });
        match (any >> 24, all >> 24, partial >> 24) {
            (0, ..) => Self::Clear,
            (_, 255, _) => Self::Opaque,
            (.., 0) => Self::Cutout,
            _ => Self::Blended(Style::PLAIN),
        }
    }
}

/// Tiled tints a tile as if it lay on white, so a faint pixel takes on more of the tint.
fn on_white(Color([red, green, blue, alpha]): Color) -> Color {
    let pale = |channel: u8| 255 - ((u32::from(255 - channel) * u32::from(alpha) + 127) / 255) as u8;
    Color([pale(red), pale(green), pale(blue), alpha])
}

/// A smaller copy of a picture, in which each pixel is the average of those that it stands for.
pub fn shrunk(picture: &Picture, size: Size) -> Picture {
    let (mut small, whole) = (Picture::new(size), picture.size());
    let span = |index: i32, count: i32, length: i32| {
        let edge = |index: i32| (i64::from(index) * i64::from(length) / i64::from(count)) as usize;
        edge(index)..edge(index + 1).max(edge(index) + 1).min(length as usize)
    };
    for (pixel, cell) in small.pixels_mut().iter_mut().zip(size.cells()) {
        let (columns, rows) = (span(cell.x, size.width, whole.width), span(cell.y, size.height, whole.height));
        let count = (columns.len() * rows.len()).max(1) as u64;
        let mut sums = [0_u64; 4];
        for row in rows {
            for pixel in &picture.pixels()[row * whole.width as usize..][columns.clone()] {
                let [red, green, blue, alpha] = pixel.to_le_bytes().map(u64::from);
                sums = [sums[0] + red * alpha, sums[1] + green * alpha, sums[2] + blue * alpha, sums[3] + alpha];
            }
        }
        let channel = |index: usize| (sums[index] / sums[3].max(1)) as u8;
        *pixel = u32::from_le_bytes([channel(0), channel(1), channel(2), (sums[3] / count) as u8]);
    }
    small
}
