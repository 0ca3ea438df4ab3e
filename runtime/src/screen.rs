//! The game's picture as a texture, scaled with crisp pixels.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::{Color32, ColorImage, Pos2, Rect, TextureHandle, TextureOptions, vec2};
use undercroft_engine::draw::{Picture, Style};
use undercroft_engine::geometry::{Point, Size};
use undercroft_engine::value::Color;

/// Where the game's picture lies in egui's points.
#[derive(Clone, Copy)]
pub struct Layout {
    pub area: Rect,
    resolution: Size,
    /// The display's pixels to one of the game's.
    scale: f32,
}

impl Layout {
    /// The largest whole multiple of `resolution` in the middle of `room`. With `fills`, the largest of any size.
    pub fn new(room: Rect, resolution: Size, pixels_per_point: f32, fills: bool) -> Self {
        let size = vec2(resolution.width as f32, resolution.height as f32).max(vec2(1.0, 1.0));
        let fit = ((room.size() * pixels_per_point).round() / size).min_elem();
        let scale = if fills || fit < 1.0 { fit } else { fit.floor() };
        let size = size * scale / pixels_per_point;
        let corner = (room.center() - size / 2.0).round_to_pixels(pixels_per_point);
        Self { area: Rect::from_min_size(corner, size), resolution, scale }
    }

    /// The game's pixel at a place, if that is on the picture.
    pub fn pixel(&self, at: Pos2) -> Option<Point> {
        let Size { width, height } = self.resolution;
        let at = (at - self.area.min) / self.area.size() * vec2(width as f32, height as f32);
        let is_inside = (0.0..width as f32).contains(&at.x) && (0.0..height as f32).contains(&at.y);
        is_inside.then(|| Point::new(at.x as i32, at.y as i32))
    }
}

/// A texture that is refilled in every frame without allocating.
#[derive(Default)]
pub struct Screen {
    image: Arc<ColorImage>,
    texture: Option<TextureHandle>,
    enlarged: Picture,
}

impl Screen {
    /// Uploads a picture. At a scale that is not whole it is enlarged first and then smoothed to fit, which keeps the
    /// pixels both sharp and even.
    pub fn set(&mut self, ctx: &egui::Context, picture: &Picture, layout: &Layout) {
        let is_whole = layout.scale.fract() == 0.0;
        let Size { width, height } = picture.size();
        let largest = ctx.input(|input| input.max_texture_side) as i32;
        let times = if is_whole { 1 } else { (layout.scale.ceil() as i32).clamp(1, 3) };
        let longest = width.max(height).max(1);
        let side = |length: i32| (length * (longest * times).min(largest) / longest).max(1);
        let size = Size::new(side(width), side(height));
        let picture = if size == picture.size() { picture } else { resized(picture, size, &mut self.enlarged) };

        let resolution = [size.width as usize, size.height as usize];
        if self.image.resolution() != resolution {
            (self.image, self.texture) = (ColorImage::filled(resolution, Color32::BLACK).into(), None);
        }
        Arc::make_mut(&mut self.image).as_raw_mut().copy_from_slice(picture.bytes());
        let options = if is_whole { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
        match &mut self.texture {
            Some(texture) => texture.set_partial([0, 0], self.image.clone(), options),
            None => self.texture = Some(ctx.load_texture("game", self.image.clone(), options)),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.texture.is_none()
    }

    pub fn paint(&self, painter: &egui::Painter, layout: &Layout) {
        if let Some(texture) = &self.texture {
            painter.image(texture.id(), layout.area, Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0)), Color32::WHITE);
        }
    }
}

fn resized<'a>(picture: &Picture, size: Size, buffer: &'a mut Picture) -> &'a Picture {
    if buffer.size() != size {
        *buffer = Picture::new(size);
    }
    buffer.clear(Color::BLACK);
    buffer.blit_styled(picture, picture.bounds(), buffer.bounds(), &Style::PLAIN);
    buffer
}
