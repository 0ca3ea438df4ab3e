use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::chunk::{AREA, SIDE};
use super::{CHUNK, CellValue, Chunk, rows};
use crate::geometry::{Cell, Size};
use crate::limits::MAP_SIDE;
use crate::walk::{BadText, Link, Shape, TextKind, Walk};

/// A row of chunks.
pub(super) type Band<T> = Vec<Option<Arc<Chunk<T>>>>;

/// A grid of optional values in shared chunks. A copy costs one pointer, and an edit one chunk and two short lists.
#[derive(Clone, PartialEq, Eq)]
pub struct Cells<T: CellValue> {
    bands: Arc<Vec<Arc<Band<T>>>>,
}

impl<T: CellValue> Default for Cells<T> {
    fn default() -> Self {
        Self { bands: Arc::default() }
    }
}

fn chunks_along(cells: i32) -> usize {
    (cells.clamp(0, MAP_SIDE) as usize).div_ceil(SIDE)
}

/// The chunk that holds a cell, and the cell's index in it.
fn split(cell: Cell) -> (Cell, usize) {
    let chunk = Cell::new(cell.x.div_euclid(CHUNK), cell.y.div_euclid(CHUNK));
    (chunk, (cell.y.rem_euclid(CHUNK) * CHUNK + cell.x.rem_euclid(CHUNK)) as usize)
}

impl<T: CellValue> Cells<T> {
    /// An empty grid. Its file lists each chunk of `size`, so that two people who paint different ones can merge.
    pub fn new(size: Size) -> Self {
        let band = Arc::new(vec![None; chunks_along(size.width)]);
        Self { bands: Arc::new(vec![band; chunks_along(size.height)]) }
    }

    fn from_chunks(size: Size, chunk: impl Fn(usize, usize) -> Option<Chunk<T>> + Sync) -> Self {
        /// Below this many bands, waking other threads costs more than it saves.
        const BANDS_PER_THREAD: usize = 8;
        let band =
            |y| Arc::new((0..chunks_along(size.width)).map(|x| chunk(x * SIDE, y * SIDE).map(Arc::new)).collect());
        let bands = (0..chunks_along(size.height)).into_par_iter().with_min_len(BANDS_PER_THREAD).map(band);
        Self { bands: Arc::new(bands.collect()) }
    }

    /// A grid whose every cell is given by a function.
    pub fn from_fn(size: Size, value: impl Fn(Cell) -> Option<T> + Sync) -> Self {
        Self::from_chunks(size, |left, top| {
            let (mut values, mut known, mut slots) = (Vec::new(), FxHashMap::default(), [0; AREA]);
            let mut last = (None, 0);
            for (index, slot) in slots.iter_mut().enumerate() {
                let cell = Cell::new((left + index % SIDE) as i32, (top + index / SIDE) as i32);
                let Some(value) = size.contains(cell).then(|| value(cell)).flatten() else { continue };
                if last.0 != Some(value) {
                    let add = || {
                        values.push(value);
                        values.len() as u16
                    };
                    last = (Some(value), *known.entry(value).or_insert_with(add));
                }
                *slot = last.1;
            }
            Chunk::new(&values, slots)
        })
    }

    /// A grid from one byte a cell, row by row: 0 is empty, and `n` is `values[n - 1]`.
    pub fn from_bytes(size: Size, values: &[T], bytes: &[u8]) -> Self {
        let width = size.width.max(1) as usize;
        Self::from_chunks(size, |left, top| {
            let mut slots = [0; AREA];
            for (slots, row) in slots.chunks_mut(SIDE).zip(bytes.chunks_exact(width).skip(top)) {
                for (slot, &byte) in slots.iter_mut().zip(&row[left..]) {
                    *slot = if usize::from(byte) <= values.len() { byte.into() } else { 0 };
                }
            }
            Chunk::new(values, slots)
        })
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        let (chunk, index) = split(cell);
        self.chunk(chunk)?.get(index)
    }

    /// Sets a cell, growing the grid if need be. Cells beyond the largest map are ignored.
    pub fn set(&mut self, cell: Cell, value: Option<T>) {
        if self.get(cell) == value || !Size::new(MAP_SIDE, MAP_SIDE).contains(cell) {
            return;
        }
        let (Cell { x, y }, index) = split(cell);
        let (x, y, bands) = (x as usize, y as usize, Arc::make_mut(&mut self.bands));
        bands.resize_with(bands.len().max(y + 1), Arc::default);
        let band = Arc::make_mut(&mut bands[y]);
        band.resize(band.len().max(x + 1), None);
        let chunk = Arc::make_mut(band[x].get_or_insert_with(|| Arc::new(Chunk::empty())));
        chunk.set(index, value);
        if chunk.is_empty() {
            band[x] = None;
        }
    }

    /// The chunk at a place counted in chunks, unless it is empty. Its pointer changes whenever a copy is edited.
    pub fn chunk(&self, at: Cell) -> Option<&Arc<Chunk<T>>> {
        self.bands.get(usize::try_from(at.y).ok()?)?.get(usize::try_from(at.x).ok()?)?.as_ref()
    }

    /// Each non-empty chunk with its place, counted in chunks.
    pub fn all_chunks(&self) -> impl Iterator<Item = (Cell, &Arc<Chunk<T>>)> {
        (0..).zip(self.bands.iter()).flat_map(|(y, band)| {
            (0..).zip(band.iter()).filter_map(move |(x, chunk)| Some((Cell::new(x, y), chunk.as_ref()?)))
        })
    }

    /// Each non-empty cell, chunk by chunk.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        self.all_chunks().flat_map(|(at, chunk)| {
            let corner = Cell::new(at.x * CHUNK, at.y * CHUNK);
            let cells = Size::new(CHUNK, CHUNK).cells().zip(chunk.slots());
            cells.filter_map(move |(cell, &slot)| Some((corner + cell, chunk.value(slot)?)))
        })
    }

    /// Each different value, in the order in which chunks first hold it.
    pub fn values(&self) -> Vec<T> {
        let mut seen = FxHashSet::default();
        self.all_chunks().flat_map(|(_, chunk)| chunk.palette().flatten()).filter(|value| seen.insert(*value)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.all_chunks().next().is_none()
    }

    /// The places of the chunks that are not shared with `other`, found without looking at those that are.
    pub fn unshared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        let height = if Arc::ptr_eq(&self.bands, &other.bands) { 0 } else { self.bands.len().max(other.bands.len()) };
        (0..height).flat_map(move |y| {
            let width = match (self.bands.get(y), other.bands.get(y)) {
                (Some(mine), Some(theirs)) if Arc::ptr_eq(mine, theirs) => 0,
                (mine, theirs) => mine.into_iter().chain(theirs).map(|band| band.len()).max().unwrap_or(0),
            };
            let places = (0..width).map(move |x| Cell::new(x as i32, y as i32));
            places.filter(move |&at| self.chunk(at).map(Arc::as_ptr) != other.chunk(at).map(Arc::as_ptr))
        })
    }

    /// Passes every value through `change`, copying only the chunks in which that changes one.
    pub fn replace(&mut self, change: impl Fn(T) -> T) {
        let chunks =
            Arc::make_mut(&mut self.bands).iter_mut().flat_map(|band| Arc::make_mut(band).iter_mut().flatten());
        for chunk in chunks.filter(|chunk| chunk.palette().flatten().any(|value| change(value) != value)) {
            Arc::make_mut(chunk).replace(&change);
        }
    }
}

impl<T: CellValue> fmt::Debug for Cells<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text())
    }
}

impl<T: CellValue> Walk for Cells<T> {
    fn shape(&self) -> Shape {
        Shape::Text(TextKind::Grid)
    }

    fn text(&self) -> Cow<'_, str> {
        rows::write(&self.bands).into()
    }

    fn set_text(&mut self, text: &str) -> Result<(), BadText> {
        self.bands = Arc::new(rows::read(text)?.into_iter().map(Arc::new).collect());
        Ok(())
    }

    fn each_link(&self, found: &mut dyn FnMut(Link)) {
        let mut seen = FxHashSet::default();
        // Most values refer to what the one before them does, which is quicker to see than to look up.
        let mut last = None;
        for link in self.all_chunks().flat_map(|(_, chunk)| chunk.palette().flatten()).flat_map(T::links) {
            if last.replace(link) != Some(link) && seen.insert(link) {
                found(link);
            }
        }
    }

    fn replace_link(&mut self, old: Link, new: &str) {
        let new = new.into();
        self.replace(|value| if value.links().any(|link| link == old) { value.relinked(old, new) } else { value });
    }

    fn chunks(&self) -> usize {
        self.all_chunks().count()
    }
}
