//! A PNG written in strips that are drawn and compressed side by side, which the `image` crate can't do.

use std::io::{self, Write};

use miniz_oxide::deflate::core::deflate_flags::TDEFL_COMPUTE_ADLER32;
use miniz_oxide::deflate::core::{CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params};
use rayon::prelude::*;

use crate::draw::Picture;
use crate::geometry::Size;

/// A strip of about this many pixels stays in the processor's cache between drawing and compressing.
const STRIP_PIXELS: i32 = 1 << 19;
const STRIPS_A_BATCH: usize = 64;
const ADLER_BASE: u64 = 65_521;

/// A strip as deflate blocks, with the checksum and the length of what they hold.
struct Packed {
    bytes: Vec<u8>,
    adler: u32,
    length: u64,
}

/// `draw` is given a transparent strip and the row at which it starts.
pub(super) fn write(size: Size, draw: impl Fn(&mut Picture, i32) + Sync, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(b"\x89PNG\r\n\x1a\n")?;
    let rgba_8_bits = [8, 6, 0, 0, 0];
    chunk(out, b"IHDR", &[&size.width.to_be_bytes()[..], &size.height.to_be_bytes(), &rgba_8_bits].concat())?;
    let zlib_header = [0x78, 0x01];
    chunk(out, b"IDAT", &zlib_header)?;
    let rows = (STRIP_PIXELS / size.width.max(1)).max(1);
    let tops: Vec<_> = (0..size.height).step_by(rows as usize).collect();
    let mut adler = 1;
    for batch in tops.chunks(STRIPS_A_BATCH) {
        let strips = batch.par_iter().map(|&top| {
            let mut strip = Picture::new(Size::new(size.width, rows.min(size.height - top)));
            draw(&mut strip, top);
            pack(&strip, top + rows >= size.height)
        });
        for packed in strips.collect::<Vec<_>>() {
            adler = joined_adler(adler, &packed);
            chunk(out, b"IDAT", &packed.bytes)?;
        }
    }
    chunk(out, b"IDAT", &adler.to_be_bytes())?;
    chunk(out, b"IEND", &[])?;
    out.flush()
}

/// Rows go unfiltered: a map repeats whole tiles, which deflate finds best as they are.
fn pack(strip: &Picture, is_last: bool) -> Packed {
    let (fastest, raw) = (1, -15);
    let mut compressor =
        CompressorOxide::new(create_comp_flags_from_zip_params(fastest, raw, 0) | TDEFL_COMPUTE_ADLER32);
    let (mut bytes, mut length) = (Vec::new(), 0);
    let mut feed = |data: &[u8], flush| {
        length += data.len() as u64;
        compress_to_output(&mut compressor, data, flush, |packed| {
            bytes.extend_from_slice(packed);
            true
        });
    };
    for row in strip.bytes().chunks(strip.size().width as usize * 4) {
        feed(&[0], TDEFLFlush::None);
        feed(row, TDEFLFlush::None);
    }
    feed(&[], if is_last { TDEFLFlush::Finish } else { TDEFLFlush::Sync });
    Packed { bytes, adler: compressor.adler32(), length }
}

/// The Adler-32 of two runs of bytes, from that of each.
fn joined_adler(first: u32, next: &Packed) -> u32 {
    let halves = |adler: u32| (u64::from(adler & 0xffff), u64::from(adler >> 16));
    let ((sum, sum_of_sums), (next_sum, next_sum_of_sums)) = (halves(first), halves(next.adler));
    let carried = sum + ADLER_BASE - 1;
    let high = (sum_of_sums + next_sum_of_sums + next.length % ADLER_BASE * carried) % ADLER_BASE;
    (high << 16 | ((carried + next_sum) % ADLER_BASE)) as u32
}

fn chunk(out: &mut dyn Write, kind: &[u8; 4], data: &[u8]) -> io::Result<()> {
    let mut crc = crc32fast::Hasher::new();
    crc.update(kind);
    crc.update(data);
    [&(data.len() as u32).to_be_bytes(), kind, data, &crc.finalize().to_be_bytes()]
        .iter()
        .try_for_each(|part| out.write_all(part))
}
