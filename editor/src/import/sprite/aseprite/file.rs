//! The frames and chunks of an `.aseprite` file. Offsets are those of Aseprite's `ase-file-specs.md`.

use std::io::Read;

const HEADER: usize = 128;
const FRAME_HEADER: usize = 16;
const CHUNK_HEADER: usize = 6;
pub const LAYER: u16 = 0x2004;
pub const CEL: u16 = 0x2005;
pub const TAGS: u16 = 0x2018;
pub const SLICE: u16 = 0x2022;
pub const TILESET: u16 = 0x2023;
pub const PALETTES: [u16; 3] = [0x0004, 0x0011, 0x2019];
pub const CUT_SHORT: &str = "the Aseprite file is cut short or damaged";

pub struct File {
    pub header: Vec<u8>,
    /// Each frame's header and chunks.
    frames: Vec<(Vec<u8>, Vec<Chunk>)>,
}

pub struct Chunk {
    pub kind: u16,
    pub data: Vec<u8>,
}

impl File {
    pub fn read(bytes: &[u8]) -> Result<Self, &'static str> {
        let (header, mut rest) = bytes.split_at_checked(HEADER).ok_or(CUT_SHORT)?;
        let frame = |_| {
            let (header, mut chunks) = next_block(&mut rest, FRAME_HEADER)?;
            let count = Some(dword(header, 12)?).filter(|&count| count > 0).unwrap_or(word(header, 6)?.into());
            let chunk = |_| {
                let (header, data) = next_block(&mut chunks, CHUNK_HEADER)?;
                Ok(Chunk { kind: word(header, 4)?, data: data.to_vec() })
            };
            Ok((header.to_vec(), (0..count).map(chunk).collect::<Result<_, &str>>()?))
        };
        Ok(Self { header: header.to_vec(), frames: (0..word(header, 6)?).map(frame).collect::<Result<_, &str>>()? })
    }

    /// The file with only some kinds of chunk.
    pub fn write(self, is_kept: impl Fn(u16) -> bool) -> Vec<u8> {
        let mut file = self.header;
        for (mut header, mut chunks) in self.frames {
            chunks.retain(|chunk| is_kept(chunk.kind));
            let length = FRAME_HEADER + chunks.iter().map(|chunk| CHUNK_HEADER + chunk.data.len()).sum::<usize>();
            set_dword(&mut header, 0, length);
            header[6..8].fill(0);
            set_dword(&mut header, 12, chunks.len());
            file.extend(header);
            for Chunk { kind, data } in chunks {
                file.extend(((CHUNK_HEADER + data.len()) as u32).to_le_bytes());
                file.extend(kind.to_le_bytes());
                file.extend(data);
            }
        }
        file
    }

    pub fn chunks_mut(&mut self) -> impl Iterator<Item = &mut Chunk> {
        self.frames.iter_mut().flat_map(|(_, chunks)| chunks)
    }

    pub fn bytes_a_pixel(&self) -> usize {
        usize::from(self.header[12] / 8).clamp(1, 4)
    }
}

/// Takes a frame or a chunk, which starts with its own length, as its header and the rest.
fn next_block<'a>(rest: &mut &'a [u8], header: usize) -> Result<(&'a [u8], &'a [u8]), &'static str> {
    let length = dword(rest, 0)?;
    rest.split_off(..length).and_then(|block| block.split_at_checked(header)).ok_or(CUT_SHORT)
}

pub fn part(bytes: &[u8], at: usize, length: usize) -> Result<&[u8], &'static str> {
    bytes.get(at..).and_then(|rest| rest.get(..length)).ok_or(CUT_SHORT)
}

pub fn word(bytes: &[u8], at: usize) -> Result<u16, &'static str> {
    part(bytes, at, 2).map(|word| u16::from_le_bytes([word[0], word[1]]))
}

pub fn dword(bytes: &[u8], at: usize) -> Result<usize, &'static str> {
    Ok(usize::from(word(bytes, at)?) | usize::from(word(bytes, at + 2)?) << 16)
}

/// Overwrites a number that has been read.
pub fn set_dword(bytes: &mut [u8], at: usize, number: usize) {
    bytes[at..at + 4].copy_from_slice(&(number as u32).to_le_bytes());
}

/// A string, and where it ends.
pub fn string(bytes: &[u8], at: usize) -> Result<(String, usize), &'static str> {
    let text = part(bytes, at + 2, word(bytes, at)?.into())?;
    Ok((String::from_utf8_lossy(text).into_owned(), at + 2 + text.len()))
}

/// Unpacks data that must come to `length` bytes, and reads no further than that.
pub fn inflate(packed: &[u8], length: usize) -> Result<Vec<u8>, &'static str> {
    let mut bytes = Vec::new();
    let read = flate2::bufread::ZlibDecoder::new(packed).take(length as u64 + 1).read_to_end(&mut bytes);
    read.ok().filter(|&read| read == length).map(|_| bytes).ok_or(CUT_SHORT)
}
