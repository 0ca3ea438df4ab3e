//! A grid as text. Each chunk is a header and up to 32 run-length rows, so distant edits merge in git:
//!
//! ```text
//! @0,0
//! <dungeon> 3,1*9 4,1x .*2 ~wall*20
//! @1,0
//! ```

use std::fmt::{Debug, Write};
use std::hash::Hash;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::cells::Band;
use super::chunk::{AREA, SIDE};
use super::{CHUNK, Chunk};
use crate::limits::MAP_SIDE;
use crate::value::Symbol;
use crate::walk::{BadText, Link};

/// What a [`super::Cells`] can hold.
pub trait CellValue: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// The name that neighbours usually share, written as `<name>` only where it changes.
    fn scope(self) -> Symbol {
        Symbol::default()
    }

    /// The value within its scope, as a word with no space, star or quote.
    fn word(self) -> String;

    /// The inverse of `scope` and `word`.
    fn from_word(scope: Symbol, word: &str) -> Result<Self, String>;

    /// What the value refers to.
    fn links(self) -> impl Iterator<Item = Link> {
        std::iter::empty()
    }

    /// The value with one of its links given a new name.
    fn relinked(self, _old: Link, _new: Symbol) -> Self {
        self
    }
}

/// Below this many chunks, waking other threads costs more than it saves.
const CHUNKS_PER_THREAD: usize = 64;

pub(super) fn write<T: CellValue>(bands: &[Arc<Band<T>>]) -> String {
    let band_text = |(y, band): (usize, &Arc<Band<T>>)| {
        let mut out = String::new();
        for (x, chunk) in band.iter().enumerate() {
            let _ = write!(out, "\n@{x},{y}");
            chunk.iter().for_each(|chunk| write_chunk(chunk, &mut out));
        }
        out
    };
    let text: String = bands.par_iter().enumerate().with_min_len(CHUNKS_PER_THREAD / 16).map(band_text).collect();
    if text.is_empty() { text } else { text + "\n" }
}

fn write_chunk<T: CellValue>(chunk: &Chunk<T>, out: &mut String) {
    let words: Vec<_> = chunk.palette().map(|value| value.map_or_else(|| ".".to_owned(), T::word)).collect();
    let slots = chunk.slots();
    let used = slots.iter().rposition(|&slot| slot != 0).map_or(0, |last| last / SIDE + 1);
    let mut scope = Symbol::default();
    for row in slots.chunks(SIDE).take(used) {
        let length = row.iter().rposition(|&slot| slot != 0).map_or(1, |last| last + 1);
        let mut gap = '\n';
        for run in row[..length].chunk_by(|a, b| a == b || chunk.value(*a) == chunk.value(*b)) {
            out.push(std::mem::replace(&mut gap, ' '));
            if let Some(next) = chunk.value(run[0]).map(T::scope).filter(|next| *next != scope) {
                scope = next;
                let _ = write!(out, "<{scope}> ");
            }
            let word = &words[usize::from(run[0])];
            out.push_str(word);
            // A count keeps a wide space at the end of a name from being trimmed.
            if run.len() > 1 || word.ends_with(char::is_whitespace) {
                let _ = write!(out, "*{}", run.len());
            }
        }
    }
}

pub(super) fn read<T: CellValue>(text: &str) -> Result<Vec<Band<T>>, BadText> {
    let at_line_start =
        |&at: &usize| text[..at].trim_end_matches([' ', '\t']).bytes().next_back().is_none_or(|end| end == b'\n');
    let mut starts: Vec<_> = memchr::memchr_iter(b'@', text.as_bytes()).filter(at_line_start).collect();
    starts.push(text.len());
    if let Some(offset) = text[..starts[0]].find(|letter: char| !letter.is_whitespace()) {
        return Err(BadText { offset, message: "rows must follow a chunk header such as `@0,0`".into() });
    }
    let most = (MAP_SIDE / CHUNK).pow(2) as usize;
    if starts.len() > most + 1 {
        return Err(BadText { offset: starts[most], message: too_large() });
    }
    let chunks = starts.par_windows(2).with_min_len(CHUNKS_PER_THREAD).map_init(Reader::new, |reader, ends| {
        reader.chunk(&text[ends[0]..ends[1]]).map_err(|bad| BadText { offset: ends[0] + bad.offset, ..bad })
    });
    let mut bands: Vec<Band<T>> = Vec::new();
    for (chunk, offset) in chunks.collect::<Vec<_>>().into_iter().zip(starts) {
        let (x, y, chunk) = chunk?;
        bands.resize_with(bands.len().max(y + 1), Vec::new);
        let band = &mut bands[y];
        band.resize(band.len().max(x + 1), None);
        if std::mem::replace(&mut band[x], chunk).is_some() {
            return Err(BadText { offset, message: format!("chunk @{x},{y} is listed twice") });
        }
    }
    Ok(bands)
}

fn too_large() -> String {
    format!("a map is at most {MAP_SIDE}×{MAP_SIDE} cells")
}

type Placed<T> = (usize, usize, Option<Arc<Chunk<T>>>);

/// Reads chunk after chunk, remembering the words that it has met.
struct Reader<'a, T> {
    /// Each word's value, the chunk that last used it, and its slot there.
    words: FxHashMap<(Symbol, &'a [u8]), (T, u32, u16)>,
    chunks_read: u32,
    values: Vec<T>,
}

impl<'a, T: CellValue> Reader<'a, T> {
    fn new() -> Self {
        Self { words: FxHashMap::default(), chunks_read: 0, values: Vec::new() }
    }

    fn chunk(&mut self, text: &'a str) -> Result<Placed<T>, BadText> {
        let mut lines = text.trim_end().split_inclusive('\n');
        let header = lines.next().unwrap_or_default();
        let place = header.trim().trim_start_matches('@').split_once(',');
        let Some((Ok(x), Ok(y))) = place.map(|(x, y)| (x.parse::<usize>(), y.parse::<usize>())) else {
            return Err(format!("`{}` is not a chunk header such as `@0,0`", header.trim()).into());
        };
        if x.max(y) >= (MAP_SIDE / CHUNK) as usize {
            return Err(too_large().into());
        }
        self.chunks_read += 1;
        self.values.clear();
        let (mut slots, mut scope, mut offset) = ([0; AREA], Symbol::default(), header.len());
        let mut rows = slots.chunks_mut(SIDE);
        for line in lines {
            let row = rows.next().ok_or_else(|| format!("a chunk has at most {CHUNK} rows"));
            row.and_then(|row| self.row(line, &mut scope, row)).map_err(|message| BadText { offset, message })?;
            offset += line.len();
        }
        Ok((x, y, Chunk::new(&self.values, slots).map(Arc::new)))
    }

    fn row(&mut self, line: &'a str, scope: &mut Symbol, row: &mut [u16]) -> Result<(), String> {
        let bytes = line.as_bytes();
        let (mut at, mut filled) = (0, 0);
        while let Some(&first) = bytes.get(at) {
            if first <= b' ' {
                at += 1;
            } else if first == b'<' {
                let length = line[at..].find('>').ok_or("this `<` is never closed")?;
                *scope = line[at + 1..at + length].into();
                at += length + 1;
            } else {
                let start = at;
                while bytes.get(at).is_some_and(|&byte| byte > b' ' && byte != b'*') {
                    at += 1;
                }
                let slot = if bytes[start..at] == *b"." { 0 } else { self.slot(*scope, &line[start..at])? };
                let mut count = 1;
                if bytes.get(at) == Some(&b'*') {
                    (count, at) = (0, at + 1);
                    while let Some(digit) = bytes.get(at).filter(|byte| byte.is_ascii_digit() && count <= SIDE) {
                        (count, at) = (count * 10 + usize::from(digit - b'0'), at + 1);
                    }
                    if count == 0 {
                        return Err("expected a count after `*`".into());
                    }
                }
                match row.get_mut(filled..filled + count) {
                    Some([only]) => *only = slot,
                    Some(run) => run.fill(slot),
                    None => return Err(format!("a row has at most {CHUNK} cells")),
                }
                filled += count;
            }
        }
        Ok(())
    }

    fn slot(&mut self, scope: Symbol, word: &'a str) -> Result<u16, String> {
        use std::collections::hash_map::Entry;
        let (value, chunk, slot) = match self.words.entry((scope, word.as_bytes())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert((T::from_word(scope, word)?, 0, 0)),
        };
        if *chunk != self.chunks_read {
            self.values.push(*value);
            (*chunk, *slot) = (self.chunks_read, self.values.len() as u16);
        }
        Ok(*slot)
    }
}
