//! Still pictures, in the formats that a project holds and in those that it must convert.

use std::path::Path;

use image::metadata::Orientation;
use image::{DynamicImage, RgbImage};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::Size;
use undercroft_engine::project::read_file;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::files::in_file;
use super::sprite::aseprite_picture;

/// The picture in a file. An error names the file.
pub fn read(path: &Path) -> Result<Picture, String> {
    read_file(path).and_then(|bytes| decode(&bytes)).map_err(in_file(path))
}

pub fn decode(bytes: &[u8]) -> Result<Picture, String> {
    match bytes {
        _ if asset_ending(bytes).is_some() => Picture::decode(bytes),
        [0xff, 0xd8, ..] => jpeg(bytes),
        [_, _, _, _, 0xe0, 0xa5, ..] => aseprite_picture(bytes),
        _ => Err("the picture can't be read: it is not a PNG, BMP, GIF, JPEG or Aseprite file".into()),
    }
}

/// A picture's file as it goes into `assets/`, and its ending there.
pub fn as_asset(bytes: Vec<u8>) -> Result<(Vec<u8>, &'static str), String> {
    match asset_ending(&bytes) {
        Some(ending) => Ok((bytes, ending)),
        None => Ok((decode(&bytes)?.to_png()?, "png")),
    }
}

fn asset_ending(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', ..] => Some("png"),
        [b'B', b'M', ..] => Some("bmp"),
        [b'G', b'I', b'F', ..] => Some("gif"),
        _ => None,
    }
}

/// Not through `image`, whose features cargo would turn on for a runtime that is built along with the editor.
fn jpeg(bytes: &[u8]) -> Result<Picture, String> {
    let damaged = |error| format!("the picture can't be read: {error}");
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    // Unless it is strict, it fills what is cut off with grey.
    let options = any_size.set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    Picture::check_size(width as u64, height as u64)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let pixels = RgbImage::from_raw(width as u32, height as u32, decoder.decode().map_err(damaged)?);
    let mut image = DynamicImage::from(pixels.ok_or("the picture can't be read: it is cut short")?);
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(Picture::from_rgba(Size::new(image.width() as i32, image.height() as i32), &image.into_rgba8()))
}
