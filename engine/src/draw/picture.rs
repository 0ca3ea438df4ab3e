use std::io::Cursor;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ColorType, ImageDecoder, ImageEncoder};

use super::blit::fill_over;
use crate::geometry::{Point, Rect, Size};
use crate::limits::IMAGE_SIDE;
use crate::value::Color;

/// RGBA pixels with straight alpha, row by row. Each `u32` holds its four bytes in that order.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Picture {
    size: Size,
    pixels: Vec<u32>,
}

impl Picture {
    /// A transparent picture.
    pub fn new(size: Size) -> Self {
        Self { size: Size::new(size.width.max(0), size.height.max(0)), pixels: vec![0; size.area()] }
    }

    /// A picture from four bytes a pixel. Bytes that are missing are transparent.
    pub fn from_rgba(size: Size, bytes: &[u8]) -> Self {
        let mut picture = Self::new(size);
        let length = bytes.len().min(size.area() * 4);
        bytemuck::cast_slice_mut(&mut picture.pixels)[..length].copy_from_slice(&bytes[..length]);
        picture
    }

    /// Reads a PNG, a BMP or the first frame of a GIF, refusing one past the limit before decoding it.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let damaged = |error: image::ImageError| format!("the picture can't be read: {error}");
        let reader =
            image::ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(|error| error.to_string())?;
        let decoder = reader.into_decoder().map_err(damaged)?;
        let size = Self::check_size(decoder.dimensions().0.into(), decoder.dimensions().1.into())?;
        let color = decoder.color_type();
        // The file's pixels are read into the picture's own memory and changed there, so that there is never a copy.
        let length = size.area() * usize::from(color.bytes_per_pixel());
        let mut pixels = vec![0_u32; size.area().max(length.div_ceil(4))];
        decoder.read_image(&mut bytemuck::cast_slice_mut(&mut pixels)[..length]).map_err(damaged)?;
        into_rgba(bytemuck::cast_slice_mut(&mut pixels), size.area(), color);
        pixels.truncate(size.area());
        pixels.shrink_to_fit();
        Ok(Self { size, pixels })
    }

    /// The size, unless it is past the limit for a picture.
    pub fn check_size(width: u64, height: u64) -> Result<Size, String> {
        if width.max(height) > IMAGE_SIDE as u64 {
            return Err(format!("a picture is at most {IMAGE_SIDE}×{IMAGE_SIDE} pixels, but this is {width}×{height}"));
        }
        Ok(Size::new(width as i32, height as i32))
    }

    /// As a PNG file, quickly.
    pub fn to_png(&self) -> Result<Vec<u8>, String> {
        self.encode(CompressionType::Fast, FilterType::Adaptive)
    }

    /// As a small PNG file. Filters help paintings and harm pixel art, so this tries both.
    pub fn to_small_png(&self) -> Result<Vec<u8>, String> {
        let with = |filter| self.encode(CompressionType::Default, filter);
        Ok(std::cmp::min_by_key(with(FilterType::NoFilter)?, with(FilterType::Adaptive)?, Vec::len))
    }

    fn encode(&self, compression: CompressionType, filter: FilterType) -> Result<Vec<u8>, String> {
        let mut png = Vec::new();
        let (width, height) = (self.size.width as u32, self.size.height as u32);
        let encoder = PngEncoder::new_with_quality(&mut png, compression, filter);
        let written = encoder.write_image(self.bytes(), width, height, image::ExtendedColorType::Rgba8);
        written.map(|()| png).map_err(|error| error.to_string())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn bounds(&self) -> Rect {
        Rect::at(Point::default(), self.size)
    }

    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(&self.pixels)
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// The colour at a point; transparent outside the picture.
    pub fn get(&self, at: Point) -> Color {
        if self.bounds().contains(at) { Color(self.pixels[self.index(at)].to_le_bytes()) } else { Color::CLEAR }
    }

    /// Where a point inside the picture lies among its pixels.
    pub(super) fn index(&self, at: Point) -> usize {
        at.y as usize * self.size.width as usize + at.x as usize
    }

    pub(super) fn row_mut(&mut self, x: i32, y: i32, width: i32) -> &mut [u32] {
        let start = self.index(Point::new(x, y));
        &mut self.pixels[start..][..width as usize]
    }

    /// A copy of a part of the picture.
    pub fn crop(&self, area: Rect) -> Self {
        let mut part = Self::new(area.size());
        part.blit(self, area, Point::default());
        part
    }

    /// A copy with every colour passed through `change`.
    pub fn recolored(&self, change: impl Fn(Color) -> Color) -> Self {
        let pixels = self.pixels.iter().map(|pixel| u32::from_le_bytes(change(Color(pixel.to_le_bytes())).0));
        Self { size: self.size, pixels: pixels.collect() }
    }

    /// Sets every pixel.
    pub fn clear(&mut self, color: Color) {
        self.pixels.fill(u32::from_le_bytes(color.0));
    }

    /// Lays a colour over a rectangle.
    pub fn fill(&mut self, area: Rect, color: Color) {
        let Some(area) = area.intersect(self.bounds()).filter(|_| color.0[3] > 0) else { return };
        let pixel = u32::from_le_bytes(color.0);
        for y in area.y..area.bottom() {
            let row = self.row_mut(area.x, y, area.width);
            if color.0[3] == 255 { row.fill(pixel) } else { fill_over(pixel, row) }
        }
    }

    /// Lays a colour over the outermost pixels of a rectangle.
    pub fn outline(&mut self, area: Rect, color: Color) {
        let Rect { x, y, width, height } = area;
        self.fill(Rect::new(x, y, width, 1), color);
        self.fill(Rect::new(x, area.bottom() - 1, width, 1), color);
        self.fill(Rect::new(x, y + 1, 1, height - 2), color);
        self.fill(Rect::new(area.right() - 1, y + 1, 1, height - 2), color);
    }

    /// Repeats `strip` across the whole width, scrolled left by `scroll` pixels.
    pub fn wrap(&mut self, strip: &Self, scroll: i64, y: i32) {
        let width = strip.size.width.max(1);
        let first = -(scroll.rem_euclid(width.into()) as i32);
        for x in (first..self.size.width).step_by(width as usize) {
            self.blit(strip, strip.bounds(), Point::new(x, y));
        }
    }
}

/// Turns the `count` pixels at the start of `bytes` into four bytes each.
fn into_rgba(bytes: &mut [u8], count: usize, color: ColorType) {
    let (step, channels) = (usize::from(color.bytes_per_pixel()), usize::from(color.channel_count()));
    let convert = |index: usize| {
        let pixel = &bytes[index * step..][..step];
        let at = |channel: usize| match step == channels {
            true => pixel[channel],
            false => ((u32::from(u16::from_ne_bytes([pixel[2 * channel], pixel[2 * channel + 1]])) + 128) / 257) as u8,
        };
        let [red, green, blue] = if channels < 3 { [at(0); 3] } else { [at(0), at(1), at(2)] };
        let rgba = [red, green, blue, if color.has_alpha() { at(channels - 1) } else { 255 }];
        bytes[index * 4..][..4].copy_from_slice(&rgba);
    };
    // In the order in which no pixel is overwritten before it is read.
    match color {
        ColorType::Rgba8 => {}
        _ if step < 4 => (0..count).rev().for_each(convert),
        _ => (0..count).for_each(convert),
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Picture({})", self.size)
    }
}
