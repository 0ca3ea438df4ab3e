//! Textures of the project's pictures.

use std::collections::HashMap;
use std::sync::Arc;

use egui::{Color32, Painter, TextureFilter, TextureHandle, TextureOptions, pos2};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Rect, Size};
use undercroft_engine::tiles::shrunk;

use crate::widgets::color_image;

/// Square pixels when enlarged, and no shimmer when reduced.
pub const CRISP: TextureOptions = TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

/// A texture for each picture that has been painted, kept for as long as anything else holds the picture.
#[derive(Default)]
pub struct Textures(HashMap<usize, (Arc<Picture>, TextureHandle)>);

impl Textures {
    /// Paints a part of a picture over `to`, which may run backwards to mirror it.
    pub fn paint(&mut self, painter: &Painter, picture: &Arc<Picture>, part: Rect, to: egui::Rect) {
        let (address, Size { width, height }) = (Arc::as_ptr(picture).addr(), picture.size());
        if !self.0.contains_key(&address) {
            self.0.retain(|_, (picture, _)| Arc::strong_count(picture) > 1);
        }
        let (_, texture) = self.0.entry(address).or_insert_with(|| {
            let most = painter.ctx().input(|input| input.max_texture_side).min(i32::MAX as usize) as i32;
            let fitted = Size::new(width.min(most), height.min(most));
            let image =
                if fitted == picture.size() { color_image(picture) } else { color_image(&shrunk(picture, fitted)) };
            (picture.clone(), painter.ctx().load_texture("picture", image, CRISP))
        });
        // A hair inside the part, so that rounding never shows a line of its neighbour.
        let at = |x: i32, y: i32, inwards: f32| {
            pos2((x as f32 + inwards) / width as f32, (y as f32 + inwards) / height as f32)
        };
        let uv = egui::Rect::from_min_max(at(part.x, part.y, 0.02), at(part.right(), part.bottom(), -0.02));
        painter.image(texture.id(), to, uv, Color32::WHITE);
    }

    /// Paints a part of a picture as large as fits in the middle of `within`.
    pub fn fit(&mut self, painter: &Painter, picture: &Arc<Picture>, part: Rect, within: egui::Rect) {
        let size = egui::vec2(part.width as f32, part.height as f32);
        self.paint(
            painter,
            picture,
            part,
            egui::Rect::from_center_size(within.center(), size * (within.size() / size).min_elem()),
        );
    }
}
