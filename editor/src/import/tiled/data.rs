//! The numbers in a tile layer, in each of Tiled's encodings.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use undercroft_engine::geometry::{Cell, Rect};
use undercroft_engine::limits::MAP_SIDE;

use super::element::Element;
use crate::import::draft::checked_size;
use crate::import::outline::FAR;

/// A rectangle of a layer's cells, row by row.
pub(super) struct Block {
    pub area: Rect,
    pub gids: Vec<u32>,
}

impl Block {
    /// Each cell that is not empty.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, u32)> {
        let cells = self.area.size().cells().zip(&self.gids).filter(|(_, gid)| **gid != 0);
        cells.map(|(cell, &gid)| (cell + Cell::new(self.area.x, self.area.y), gid))
    }
}

/// A layer's chunks, or the whole layer as one. Their sizes are checked before anything is unpacked.
pub(super) fn blocks(layer: &Element, is_infinite: bool) -> Result<Vec<Block>, String> {
    let mut holders: Vec<_> = layer.all("chunks").collect();
    if holders.is_empty() && !(is_infinite && layer.text("data").trim().is_empty()) {
        holders.push(layer);
    }
    let areas = holders.iter().map(|holder| area(holder)).collect::<Result<Vec<_>, _>>()?;
    if areas.iter().map(|area| area.size().area()).sum::<usize>() > (MAP_SIDE * MAP_SIDE) as usize {
        return Err(layer.fault(format!("a map is at most {MAP_SIDE}×{MAP_SIDE} cells, but these chunks hold more")));
    }
    let block = |(holder, area): (&&Element, Rect)| {
        let gids = decode(layer, holder.text("data"), area.size().area());
        Ok(Block { area, gids: gids.map_err(|cause| layer.fault(cause))? })
    };
    holders.iter().zip(areas).map(block).collect()
}

fn area(holder: &Element) -> Result<Rect, String> {
    let size =
        checked_size(holder.pair("width", "height")?.map(|side| side as i64)).map_err(|cause| holder.fault(cause))?;
    let place = |name| holder.whole(name, -FAR as i32..=FAR as i32);
    Ok(Rect::new(place("x")?, place("y")?, size.width, size.height))
}

fn decode(layer: &Element, text: &str, count: usize) -> Result<Vec<u32>, String> {
    let gids = match layer.text("encoding") {
        "" | "csv" => numbers(text, count)?,
        "base64" => unpack(&base64(text)?, layer.text("compression"), count)?,
        other => return Err(format!("the encoding `{other:.40}` is not csv or base64")),
    };
    match gids.len() {
        found if found < count => Err(format!("the layer's size needs {count} tiles, but its data has {found}")),
        found if found > count => Err(format!("the layer's size needs {count} tiles, but its data has more")),
        _ => Ok(gids),
    }
}

/// Numbers with commas or spaces between them, up to one more than `count`.
fn numbers(text: &str, count: usize) -> Result<Vec<u32>, String> {
    let words = text.as_bytes().split(|byte| matches!(byte, b',' | b' ' | b'\t' | b'\r' | b'\n'));
    let mut gids = Vec::with_capacity(count.min(text.len()));
    for word in words.filter(|word| !word.is_empty()).take(count + 1) {
        let push = |gid: u32, &byte: &u8| gid.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?);
        let not_a_tile =
            || format!("`{:.40}` in the layer's data is not a tile's number", String::from_utf8_lossy(word));
        gids.push(word.iter().try_fold(0, push).ok_or_else(not_a_tile)?);
    }
    Ok(gids)
}

pub(super) fn base64(text: &str) -> Result<Vec<u8>, String> {
    let packed: String = text.split_ascii_whitespace().collect();
    BASE64_STANDARD.decode(packed).map_err(|error| format!("the base64 data is damaged: {error}"))
}

/// Stops one tile past `count`, however much more the data would unpack to.
fn unpack(packed: &[u8], compression: &str, count: usize) -> Result<Vec<u32>, String> {
    let damaged = |error: &dyn std::fmt::Display| format!("the {compression} data is damaged: {error}");
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(|error| damaged(&error))?),
        other => return Err(format!("the compression `{other:.40}` is not zlib, gzip or zstd")),
    };
    let mut bytes = Vec::new();
    reader.take(4 * (count as u64 + 1)).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}
