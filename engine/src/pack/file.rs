//! The bytes of a pack: parts that each follow their length, then a trailer by which it is found from the end.
//!
//! The first part is the project's content hash. The rest are the path and the contents of each file in turn.

use std::io::{self, Read, Seek, SeekFrom};

use xxhash_rust::xxh3::xxh3_64;

use crate::limits::FILE_BYTES;
use crate::project::{FileId, Files};

const MAGIC: &[u8; 8] = b"UCRFTPAK";
const FORMAT: u64 = 1;
/// The hash and the length of the parts, the format and the magic: eight bytes each.
const TRAILER: u64 = 32;

/// Why a shipped game could not be read.
#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("the game's file is cut short or damaged; download or copy it again")]
    Missing,
    #[error("the game's file is damaged; download or copy it again")]
    Damaged,
    #[error("the game has pack format {0}, but this runtime reads up to format {FORMAT}")]
    Newer(u64),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Pictures and sounds are compressed already.
pub(super) fn stored(file: FileId, bytes: &[u8]) -> Vec<u8> {
    match file {
        FileId::Item(_) => miniz_oxide::deflate::compress_to_vec(bytes, 9),
        FileId::Asset(_) => bytes.to_vec(),
    }
}

/// Joins files that [`stored`] has prepared.
pub(super) fn write(content_hash: &str, files: &[(FileId, Vec<u8>)]) -> Vec<u8> {
    let mut pack = Vec::new();
    let mut add = |part: &[u8]| {
        pack.extend((part.len() as u32).to_le_bytes());
        pack.extend(part);
    };
    add(content_hash.as_bytes());
    for (file, bytes) in files {
        add(file.to_string().as_bytes());
        add(bytes);
    }
    let trailer = [xxh3_64(&pack), pack.len() as u64, FORMAT];
    pack.extend(trailer.into_iter().flat_map(u64::to_le_bytes));
    pack.extend(MAGIC);
    pack
}

/// Where the pack at the end of a file starts, how long its parts are, and their hash.
fn find(source: &mut (impl Read + Seek)) -> Result<(u64, u64, u64), PackError> {
    let end = source.seek(SeekFrom::End(0))?.checked_sub(TRAILER).ok_or(PackError::Missing)?;
    let mut trailer = [[0; 8]; 4];
    source.seek(SeekFrom::Start(end))?;
    source.read_exact(trailer.as_flattened_mut())?;
    let [hash, length, format, magic] = trailer.map(u64::from_le_bytes);
    match format {
        _ if magic.to_le_bytes() != *MAGIC => Err(PackError::Missing),
        FORMAT => Ok((end.checked_sub(length).ok_or(PackError::Damaged)?, length, hash)),
        2..=0xff => Err(PackError::Newer(format)),
        _ => Err(PackError::Damaged),
    }
}

/// A file without the pack at its end, if it has one.
pub fn without_pack(bytes: &[u8]) -> &[u8] {
    find(&mut io::Cursor::new(bytes)).map_or(bytes, |(start, ..)| &bytes[..start as usize])
}

/// The content hash and the files of the pack at the end of `source`.
pub(super) fn read(mut source: impl Read + Seek) -> Result<(String, Files), PackError> {
    let (start, length, hash) = find(&mut source)?;
    let mut parts = Vec::new();
    source.seek(SeekFrom::Start(start))?;
    source.take(length).read_to_end(&mut parts)?;
    (xxh3_64(&parts) == hash).then(|| split(&parts)).flatten().ok_or(PackError::Damaged)
}

fn split(mut rest: &[u8]) -> Option<(String, Files)> {
    let (content_hash, mut files) = (str::from_utf8(next_part(&mut rest)?).ok()?, Vec::new());
    while !rest.is_empty() {
        let file = FileId::from_path(str::from_utf8(next_part(&mut rest)?).ok()?)?;
        let stored = next_part(&mut rest)?;
        let bytes = match file {
            FileId::Item(_) => miniz_oxide::inflate::decompress_to_vec_with_limit(stored, FILE_BYTES as usize).ok()?,
            FileId::Asset(_) => stored.to_vec(),
        };
        files.push((file, Ok(bytes)));
    }
    Some((content_hash.to_owned(), files))
}

fn next_part<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
    rest.split_off(..length as usize)
}
