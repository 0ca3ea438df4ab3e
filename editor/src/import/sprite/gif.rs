//! Animated GIFs.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::metadata::LoopCount;
use image::{AnimationDecoder, ImageDecoder};
use undercroft_engine::content::SourceTag;
use undercroft_engine::draw::Picture;
use undercroft_engine::limits::{FRAMES, IMAGE_SIDE};

use super::clips::WHOLE_CLIP;
use super::reading::{Animation, USUAL_DELAY};

pub fn read(bytes: &[u8]) -> Result<Animation, String> {
    let mut animation = Animation::default();
    // Where some images have a delay, those without are parts of the next frame. Otherwise each is a frame.
    let (mut has_delays, mut unshown) = (false, None);
    for image in images(bytes)? {
        let (picture, delay) = image?;
        has_delays |= delay > 0;
        unshown = None;
        if delay > 0 {
            animation.push(picture, delay)?;
        } else {
            unshown = Some(picture);
        }
    }
    if !has_delays {
        images(bytes)?.try_for_each(|image| animation.push(image?.0, USUAL_DELAY))?;
        if animation.frames.len() > 1 {
            animation.warnings.push(format!("the file gives no delays, so each frame lasts {USUAL_DELAY} ms"));
        }
    } else if let Some(last) = unshown {
        animation.push(last, USUAL_DELAY)?;
    }
    let count = animation.frames.len() as u32;
    if let LoopCount::Finite(repeat) = decoder(bytes)?.loop_count()
        && count > 1
        && repeat.get().saturating_mul(count) as usize <= FRAMES
    {
        animation.set_tags(vec![SourceTag {
            name: WHOLE_CLIP.into(),
            to: count - 1,
            repeat: repeat.get(),
            ..SourceTag::default()
        }]);
    }
    Ok(animation)
}

fn damaged(error: image::ImageError) -> String {
    format!("the GIF can't be read: {error}")
}

fn decoder(bytes: &[u8]) -> Result<GifDecoder<Cursor<&[u8]>>, String> {
    let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    Picture::check_size(decoder.dimensions().0.into(), decoder.dimensions().1.into())?;
    // An image inside the file may claim to be larger than the file's own screen.
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(3 * 4 * (IMAGE_SIDE as u64).pow(2));
    decoder.set_limits(limits).map_err(damaged)?;
    Ok(decoder)
}

/// The whole screen after each image, and the delay that follows it.
fn images(bytes: &[u8]) -> Result<impl Iterator<Item = Result<(Picture, u32), String>>, String> {
    /// A frame may be built from several images, but not from endless ones.
    const MOST_IMAGES: usize = 4 * FRAMES;
    Ok(decoder(bytes)?.into_frames().enumerate().map(|(number, frame)| {
        if number >= MOST_IMAGES {
            return Err(format!("a sprite has at most {FRAMES} frames"));
        }
        let frame = frame.map_err(damaged)?;
        let ((delay, divisor), pixels) = (frame.delay().numer_denom_ms(), frame.buffer());
        let size = Picture::check_size(pixels.width().into(), pixels.height().into())?;
        Ok((Picture::from_rgba(size, pixels), delay / divisor.max(1)))
    }))
}
