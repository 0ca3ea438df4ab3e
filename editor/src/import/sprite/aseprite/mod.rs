//! `.aseprite` files.
//!
//! `asefile` composes the layers. It refuses colour profiles, reversed ping-pong and unknown chunks, and trusts the sizes
//! that it reads, so it is handed a copy that holds only the chunks that make pixels, each checked against the limits.

mod file;
mod tilemaps;

use std::collections::BTreeSet;

use asefile::AsepriteFile;
use file::{CEL, CUT_SHORT, Chunk, File, LAYER, PALETTES, SLICE, TAGS, TILESET, dword, inflate, part, string, word};
use undercroft_engine::content::SourceTag;
use undercroft_engine::draw::Picture;

use super::reading::{Animation, Slice, columns_for};

/// The first frame of an `.aseprite` file, with its visible layers composed.
pub fn aseprite_picture(bytes: &[u8]) -> Result<Picture, String> {
    read(bytes, 1)?.frames.pop().ok_or_else(|| CUT_SHORT.to_owned())
}

/// Reads the first `most` frames.
pub fn read(bytes: &[u8], most: usize) -> Result<Animation, String> {
    if word(bytes, 4) != Ok(0xa5e0) {
        return Err("it is not an Aseprite file".into());
    }
    let size = Picture::check_size(word(bytes, 8)?.into(), word(bytes, 10)?.into())?;
    let count = usize::from(word(bytes, 6)?).min(most);
    columns_for(size, count)?;
    let (file, Notes { tags, slices, warnings }) = trimmed(bytes)?;
    let compose = || {
        let file =
            AsepriteFile::read(&file[..]).map_err(|error| format!("the Aseprite file can't be read: {error}"))?;
        let mut animation = Animation::default();
        for frame in (0..count as u32).map(|index| file.frame(index)) {
            animation.push(Picture::from_rgba(size, &frame.image()), frame.duration())?;
        }
        Ok::<_, String>(animation)
    };
    // A damaged cel can still make `asefile` index out of bounds.
    let mut animation = std::panic::catch_unwind(compose).map_err(|_| CUT_SHORT)??;
    animation.warnings.extend(warnings.into_iter().map(str::to_owned));
    animation.set_tags(tags);
    animation.set_slices(slices);
    Ok(animation)
}

/// What a file says besides its pixels.
#[derive(Default)]
struct Notes {
    tags: Vec<SourceTag>,
    slices: Vec<Slice>,
    warnings: BTreeSet<&'static str>,
}

/// A copy of a file that `asefile` draws as Aseprite does, and what was left out of that.
fn trimmed(bytes: &[u8]) -> Result<(Vec<u8>, Notes), String> {
    let (mut file, mut notes) = (File::read(bytes)?, Notes::default());
    let ratio = &mut file.header[34..36];
    if ratio[0] != ratio[1] && !ratio.contains(&0) {
        notes.warnings.insert("its pixels are not square, but are shown as squares");
    }
    ratio.fill(1);
    let (flags, depth) = (file.header[14], file.bytes_a_pixel());
    for Chunk { kind, data } in file.chunks_mut() {
        match *kind {
            LAYER => notes.inspect_layer(data, flags)?,
            CEL => notes.inspect_cel(data, depth)?,
            TAGS => notes.tags = tags(data)?,
            SLICE => notes.slices.push(slice(data)?),
            _ => {}
        }
    }
    tilemaps::bake_flips(&mut file)?;
    Ok((file.write(|kind| [LAYER, CEL, TILESET].contains(&kind) || PALETTES.contains(&kind)), notes))
}

impl Notes {
    fn inspect_layer(&mut self, data: &mut [u8], file_flags: u8) -> Result<(), &'static str> {
        const VISIBLE: u8 = 1;
        const REFERENCE: u8 = 64;
        let (has_opacity, composes_groups) = (file_flags & 1 != 0, file_flags & 2 != 0);
        let (is_group, blend, opacity) = (word(data, 2)? == 1, word(data, 10)?, part(data, 12, 1)?[0]);
        if composes_groups && is_group && (blend, opacity) != (0, 255) {
            self.warnings.insert("a group has its own opacity or blend mode, which is ignored");
        }
        if data[0] & REFERENCE != 0 {
            data[0] &= !VISIBLE;
        }
        if !has_opacity {
            data[12] = 255;
        }
        Ok(())
    }

    fn inspect_cel(&mut self, data: &[u8], bytes_a_pixel: usize) -> Result<(), String> {
        const LINKED: u16 = 1;
        const COMPRESSED: u16 = 2;
        if word(data, 9)? != 0 {
            self.warnings.insert("a cel has a z-index, but is drawn in the order of its layer");
        }
        let sort = word(data, 7)?;
        if sort != LINKED {
            let size = Picture::check_size(word(data, 16)?.into(), word(data, 18)?.into())?;
            if sort == COMPRESSED {
                inflate(&data[20..], size.area() * bytes_a_pixel)?;
            }
        }
        Ok(())
    }
}

fn tags(data: &[u8]) -> Result<Vec<SourceTag>, &'static str> {
    let mut at = 10;
    let read = |_| {
        let (fixed, name);
        (fixed, (name, at)) = (part(data, at, 17)?, string(data, at + 17)?);
        Ok(SourceTag {
            name,
            from: word(fixed, 0)?.into(),
            to: word(fixed, 2)?.into(),
            reverse: fixed[4] & 1 != 0,
            ping_pong: fixed[4] & 2 != 0,
            repeat: word(fixed, 5)?.into(),
        })
    };
    (0..word(data, 0)?).map(read).collect()
}

fn slice(data: &[u8]) -> Result<Slice, &'static str> {
    let (flags, (name, start)) = (dword(data, 4)?, string(data, 12)?);
    let (has_center, has_pivot) = (flags & 1 != 0, flags & 2 != 0);
    // A key is a frame and the bounds, then any centre of nine patches, and then the pivot from the bounds' corner.
    let before_pivot = if has_center { 36 } else { 20 };
    let pivot = |number: usize| {
        let key = part(data, start + number * (before_pivot + 8), before_pivot + 8)?;
        let signed = |at| dword(key, at).map(|bits| i64::from(bits as i32));
        Ok([signed(4)? + signed(before_pivot)?, signed(8)? + signed(before_pivot + 4)?])
    };
    let keys = if has_pivot { dword(data, 0)? } else { 0 };
    Ok(Slice { name, pivots: (0..keys).map(pivot).collect::<Result<_, &str>>()? })
}
