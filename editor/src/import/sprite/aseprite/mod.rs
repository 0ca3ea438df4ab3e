//! `.aseprite` files.
//!
//! `asefile` composes the layers. It refuses colour profiles, reversed ping-pong and unknown chunks, and trusts the sizes
//! that it reads, so it is handed a copy that holds only the chunks that make pixels, each checked against the limits.

use asefile::AsepriteFile;
use undercroft_engine::content::SourceTag;
use undercroft_engine::draw::Picture;
use undercroft_engine::limits::IMAGE_SIDE;

use super::reading::{Animation, columns_for};

const HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const TILESET: u16 = 0x2023;
const PALETTES: [u16; 3] = [0x0004, 0x0011, 0x2019];
const CUT_SHORT: &str = "the Aseprite file is cut short or damaged";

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
    let Trimmed { file, tags, warnings } = Trimmed::of(bytes)?;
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
    Ok(animation)
}

fn part(bytes: &[u8], at: usize, length: usize) -> Result<&[u8], &'static str> {
    bytes.get(at..).and_then(|rest| rest.get(..length)).ok_or(CUT_SHORT)
}

fn word(bytes: &[u8], at: usize) -> Result<u16, &'static str> {
    part(bytes, at, 2).map(|word| u16::from_le_bytes([word[0], word[1]]))
}

fn dword(bytes: &[u8], at: usize) -> Result<usize, &'static str> {
    Ok(usize::from(word(bytes, at)?) | usize::from(word(bytes, at + 2)?) << 16)
}

/// A file with only the chunks that make pixels, and what the others said.
struct Trimmed {
    file: Vec<u8>,
    tags: Vec<SourceTag>,
    warnings: std::collections::BTreeSet<&'static str>,
}

impl Trimmed {
    fn of(bytes: &[u8]) -> Result<Self, String> {
        let mut trimmed =
            Self { file: part(bytes, 0, HEADER)?.to_vec(), tags: Vec::new(), warnings: Default::default() };
        let ratio = &mut trimmed.file[34..36];
        if ratio[0] != ratio[1] && !ratio.contains(&0) {
            trimmed.warnings.insert("its pixels are not square, but are shown as squares");
        }
        ratio.fill(1);
        let mut at = HEADER;
        for _ in 0..word(bytes, 6)? {
            let frame = part(bytes, at, dword(bytes, at)?)?;
            trimmed.add_frame(frame)?;
            at += frame.len();
        }
        Ok(trimmed)
    }

    fn add_frame(&mut self, frame: &[u8]) -> Result<(), String> {
        let (start, mut kept) = (self.file.len(), 0_u32);
        self.file.extend(part(frame, 0, FRAME_HEADER)?);
        let count = Some(dword(frame, 12)?).filter(|&count| count > 0).unwrap_or(word(frame, 6)?.into());
        let mut at = FRAME_HEADER;
        for _ in 0..count {
            let mut chunk = part(frame, at, dword(frame, at)?)?.to_vec();
            at += chunk.len();
            if self.inspect(word(&chunk, 4)?, &mut chunk[CHUNK_HEADER..])? {
                self.file.extend(chunk);
                kept += 1;
            }
        }
        let length = (self.file.len() - start) as u32;
        let header = &mut self.file[start..];
        header[..4].copy_from_slice(&length.to_le_bytes());
        header[6..8].fill(0);
        header[12..16].copy_from_slice(&kept.to_le_bytes());
        Ok(())
    }

    /// Notes and checks what a chunk says. Returns whether it makes pixels.
    fn inspect(&mut self, kind: u16, data: &mut [u8]) -> Result<bool, String> {
        match kind {
            LAYER => self.inspect_layer(data)?,
            CEL => {
                if word(data, 9)? != 0 {
                    self.warnings.insert("a cel has a z-index, but is drawn in the order of its layer");
                }
                let is_linked = word(data, 7)? == 1;
                if !is_linked {
                    Picture::check_size(word(data, 16)?.into(), word(data, 18)?.into())?;
                }
            }
            TILESET => {
                let pixels = dword(data, 8)? as u64 * u64::from(word(data, 12)?) * u64::from(word(data, 14)?);
                if pixels > (IMAGE_SIDE as u64).pow(2) {
                    return Err(format!("a tileset in it is larger than {IMAGE_SIDE}×{IMAGE_SIDE} pixels"));
                }
            }
            TAGS => self.tags = tags(data)?,
            _ => {}
        }
        Ok([LAYER, CEL, TILESET].contains(&kind) || PALETTES.contains(&kind))
    }

    fn inspect_layer(&mut self, data: &mut [u8]) -> Result<(), &'static str> {
        const VISIBLE: u8 = 1;
        const REFERENCE: u8 = 64;
        let (has_opacity, composes_groups) = (self.file[14] & 1 != 0, self.file[14] & 2 != 0);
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
}

fn tags(data: &[u8]) -> Result<Vec<SourceTag>, &'static str> {
    let mut at = 10;
    let read = |_| {
        let (fixed, name) = (part(data, at, 17)?, part(data, at + 19, word(data, at + 17)?.into())?);
        at += 19 + name.len();
        Ok(SourceTag {
            name: String::from_utf8_lossy(name).into_owned(),
            from: word(fixed, 0)?.into(),
            to: word(fixed, 2)?.into(),
            reverse: fixed[4] & 1 != 0,
            ping_pong: fixed[4] & 2 != 0,
            repeat: word(fixed, 5)?.into(),
        })
    };
    (0..word(data, 0)?).map(read).collect()
}
