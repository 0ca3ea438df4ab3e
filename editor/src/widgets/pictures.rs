//! Painting the engine's pictures.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use egui::{Color32, Painter, Pos2, TextureFilter, TextureHandle, TextureId, TextureOptions, Vec2, pos2, vec2};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Rect, Size};
use undercroft_engine::tiles::shrunk;
use undercroft_engine::value::Color;

/// Square pixels when enlarged, and no shimmer when reduced.
pub const CRISP: TextureOptions = TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };

pub fn color32(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// A picture as egui takes it.
pub fn color_image(picture: &Picture) -> egui::ColorImage {
    let Size { width, height } = picture.size();
    egui::ColorImage::from_rgba_unmultiplied([width as usize, height as usize], picture.bytes())
}

pub fn size_vec(size: Size) -> Vec2 {
    vec2(size.width as f32, size.height as f32)
}

/// The largest rectangle with the shape of `size` in the middle of `within`.
pub fn filling(size: Vec2, within: egui::Rect) -> egui::Rect {
    egui::Rect::from_center_size(within.center(), size * room_for(size, within))
}

/// [`filling`] for pixel art, which grows by whole steps so that its pixels stay even.
pub fn fitted(size: Vec2, within: egui::Rect) -> egui::Rect {
    egui::Rect::from_center_size(within.center().round(), size * even_zoom(size, within))
}

/// The zoom at which a picture of `size` is [`fitted`].
pub fn even_zoom(size: Vec2, within: egui::Rect) -> f32 {
    let zoom = room_for(size, within);
    if zoom >= 1.0 { zoom.floor() } else { zoom }
}

fn room_for(size: Vec2, within: egui::Rect) -> f32 {
    (within.size() / size.max(Vec2::ONE)).min_elem().max(0.001)
}

/// Paints all of a texture.
pub fn paint_texture(painter: &Painter, texture: &TextureHandle, to: egui::Rect) {
    painter.image(texture.id(), to, egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}

/// Paints a part of a picture where it is [`fitted`] into a rectangle.
pub fn paint_fitted(painter: &Painter, picture: &Arc<Picture>, part: Rect, within: egui::Rect) {
    paint_picture(painter, picture, part, fitted(size_vec(part.size()), within));
}

/// Paints a part of a picture over `to`, which may run backwards to mirror it.
pub fn paint_picture(painter: &Painter, picture: &Arc<Picture>, part: Rect, to: egui::Rect) {
    paint_tinted(painter, picture, part, to, Color32::WHITE);
}

/// [`paint_picture`], with each pixel multiplied by a colour.
pub fn paint_tinted(painter: &Painter, picture: &Arc<Picture>, part: Rect, to: egui::Rect, tint: Color32) {
    // What reaches past the picture's edge is clear, as it is in the game.
    let Some(inside) = part.intersect(picture.bounds()) else { return };
    let [min, max] = [(inside.x, inside.y), (inside.right(), inside.bottom())].map(|(x, y)| vec2(x as f32, y as f32));
    let place = |pixel: Vec2| to.lerp_inside((pixel - vec2(part.x as f32, part.y as f32)) / size_vec(part.size()));
    // A hair inside the part, so that rounding never shows a line of its neighbour.
    let uv = |pixel: Vec2, inwards: f32| ((pixel + Vec2::splat(inwards)) / size_vec(picture.size())).to_pos2();
    let (to, uv) =
        (egui::Rect::from_min_max(place(min), place(max)), egui::Rect::from_min_max(uv(min, 0.02), uv(max, -0.02)));
    painter.image(texture_of(painter.ctx(), picture), to, uv, tint);
}

/// A picture on the graphics card.
#[derive(Clone)]
struct Upload {
    /// Keeps any other picture from getting the address by which this one is known.
    _picture: Weak<Picture>,
    texture: TextureHandle,
    last_frame: u64,
}

fn with_uploads<R>(ctx: &egui::Context, work: impl FnOnce(&mut HashMap<usize, Upload>) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(egui::Id::NULL)))
}

/// Uploads a picture when it comes into sight, in place of those that have gone out of it.
fn texture_of(ctx: &egui::Context, picture: &Arc<Picture>) -> TextureId {
    let (address, frame) = (Arc::as_ptr(picture).addr(), ctx.cumulative_frame_nr());
    let known = with_uploads(ctx, |uploads| {
        let upload = uploads.get_mut(&address)?;
        upload.last_frame = frame;
        Some(upload.texture.id())
    });
    known.unwrap_or_else(|| {
        let most = ctx.input(|input| input.max_texture_side).min(i32::MAX as usize) as i32;
        let size = Size::new(picture.size().width.min(most), picture.size().height.min(most));
        let image = if size == picture.size() { color_image(picture) } else { color_image(&shrunk(picture, size)) };
        let texture = ctx.load_texture("picture", image, CRISP);
        let id = texture.id();
        with_uploads(ctx, |uploads| {
            uploads.retain(|_, upload| upload.last_frame + 1 >= frame);
            uploads.insert(address, Upload { _picture: Arc::downgrade(picture), texture, last_frame: frame })
        });
        id
    })
}
