//! `asefile` ignores how a tile is flipped, so each flipped tile that is used becomes a new tile of its tileset.

use std::collections::HashMap;
use std::io::Read;

use undercroft_engine::draw::Picture;
use undercroft_engine::limits::IMAGE_SIDE;

use super::file::{CEL, CUT_SHORT, Chunk, File, LAYER, TILESET, dword, inflate, part, set_dword, string, word};

const TILEMAP_LAYER: u16 = 2;
const TILEMAP_CEL: u16 = 3;
/// Where the tiles start in such a cel.
const CEL_TILES: usize = 48;

/// Mirrored along x, along y, and with the axes swapped.
type Flips = [bool; 3];

pub fn bake_flips(file: &mut File) -> Result<(), String> {
    let clear = if file.bytes_a_pixel() == 1 { vec![file.header[28]] } else { vec![0; file.bytes_a_pixel()] };
    let (mut tilesets, mut layers, mut cels) = (HashMap::new(), Vec::new(), Vec::new());
    for Chunk { kind, data } in file.chunks_mut() {
        match *kind {
            TILESET => drop(tilesets.insert(dword(data, 0)?, Tileset::read(data, &clear)?)),
            LAYER if word(data, 2)? == TILEMAP_LAYER => layers.push(Some(dword(data, string(data, 16)?.1)?)),
            LAYER => layers.push(None),
            CEL if word(data, 7)? == TILEMAP_CEL => cels.push(data),
            _ => {}
        }
    }
    for cel in cels {
        let id = layers.get(usize::from(word(cel, 0)?)).copied().flatten();
        id.and_then(|id| tilesets.get_mut(&id)).ok_or(CUT_SHORT)?.bake(cel)?;
    }
    tilesets.into_values().try_for_each(Tileset::write)
}

struct Tileset<'a> {
    chunk: &'a mut Vec<u8>,
    /// Where the length of the packed pixels stands in the chunk, with those after it.
    start: usize,
    width: usize,
    height: usize,
    count: usize,
    /// The tiles, one below the other.
    pixels: Vec<u8>,
    /// A transparent pixel.
    clear: &'a [u8],
    /// The number that each flipped tile has been given.
    flipped: HashMap<(usize, Flips), usize>,
}

impl<'a> Tileset<'a> {
    fn read(chunk: &'a mut Vec<u8>, clear: &'a [u8]) -> Result<Self, String> {
        let (flags, count) = (dword(chunk, 4)?, dword(chunk, 8)?);
        let (names_a_file, has_pixels) = (flags & 1 != 0, flags & 2 != 0);
        if !has_pixels {
            return Err("a tileset of it lies in another file".into());
        }
        let (width, height) = (word(chunk, 12)?.into(), word(chunk, 14)?.into());
        let start = string(chunk, 32)?.1 + if names_a_file { 8 } else { 0 };
        let length = checked_pixels(count, width, height)? * clear.len();
        let pixels = inflate(chunk.get(start + 4..).ok_or(CUT_SHORT)?, length)?;
        Ok(Self { chunk, start, width, height, count, pixels, clear, flipped: HashMap::new() })
    }

    /// Points a cel's flipped tiles at tiles of their own.
    fn bake(&mut self, cel: &mut Vec<u8>) -> Result<(), String> {
        let [columns, rows] = [word(cel, 16)?, word(cel, 18)?].map(usize::from);
        Picture::check_size((columns * self.width) as u64, (rows * self.height) as u64)?;
        let (number_mask, flip_masks) = (dword(cel, 22)?, [dword(cel, 26)?, dword(cel, 30)?, dword(cel, 34)?]);
        let mut tiles = inflate(cel.get(CEL_TILES..).ok_or(CUT_SHORT)?, columns * rows * 4)?;
        for tile in tiles.chunks_exact_mut(4) {
            let bits = dword(tile, 0)?;
            set_dword(tile, 0, self.number(bits & number_mask, flip_masks.map(|mask| bits & mask != 0))?);
        }
        pack_after(cel, CEL_TILES, &tiles)
    }

    fn number(&mut self, tile: usize, flips: Flips) -> Result<usize, String> {
        if flips == [false; 3] {
            return Ok(tile);
        } else if let Some(&known) = self.flipped.get(&(tile, flips)) {
            return Ok(known);
        }
        checked_pixels(self.count + 1, self.width, self.height)?;
        let pixels = self.pixels_of(tile, flips)?;
        self.pixels.extend(pixels);
        self.flipped.insert((tile, flips), self.count);
        self.count += 1;
        Ok(self.count - 1)
    }

    /// As in Aseprite, what swapping the axes takes outside a tile that is not square is cut off.
    fn pixels_of(&self, tile: usize, [along_x, along_y, is_swapped]: Flips) -> Result<Vec<u8>, &'static str> {
        let &Self { width, height, clear, .. } = self;
        let length = width * height * clear.len();
        let own = part(&self.pixels, tile * length, length)?;
        let pixel = |index: usize| {
            let (x, y) = (index % width, index / width);
            let (x, y) = (if along_x { width - 1 - x } else { x }, if along_y { height - 1 - y } else { y });
            let (x, y) = if is_swapped { (y, x) } else { (x, y) };
            if x < width && y < height { &own[(y * width + x) * clear.len()..][..clear.len()] } else { clear }
        };
        Ok((0..width * height).flat_map(pixel).copied().collect())
    }

    fn write(self) -> Result<(), String> {
        pack_after(self.chunk, self.start + 4, &self.pixels)?;
        let packed = self.chunk.len() - self.start - 4;
        set_dword(self.chunk, self.start, packed);
        set_dword(self.chunk, 8, self.count);
        Ok(())
    }
}

/// How many pixels some tiles have, unless that is past the limit for a picture.
fn checked_pixels(count: usize, width: usize, height: usize) -> Result<usize, String> {
    match count.saturating_mul(width * height) {
        _ if width * height == 0 => Err(CUT_SHORT.into()),
        pixels if pixels <= (IMAGE_SIDE as usize).pow(2) => Ok(pixels),
        _ => Err(format!("a tileset in it is larger than {IMAGE_SIDE}×{IMAGE_SIDE} pixels")),
    }
}

/// Replaces the end of a chunk with packed data.
fn pack_after(chunk: &mut Vec<u8>, start: usize, data: &[u8]) -> Result<(), String> {
    chunk.truncate(start);
    let packed = flate2::bufread::ZlibEncoder::new(data, flate2::Compression::fast()).read_to_end(chunk);
    packed.map(drop).map_err(|error| error.to_string())
}
