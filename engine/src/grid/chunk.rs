use super::CellValue;

/// Cells along a side of a chunk.
pub const CHUNK: i32 = 32;
pub(super) const SIDE: usize = CHUNK as usize;
pub(super) const AREA: usize = SIDE * SIDE;

/// A square of cells, each a slot of the chunk's own palette. Slot 0 is the empty cell.
#[derive(Clone, Debug)]
pub struct Chunk<T> {
    /// The value in each slot from 1 on, and how many cells hold it.
    palette: Vec<(T, u16)>,
    slots: [u16; AREA],
}

impl<T: CellValue> Chunk<T> {
    pub(super) fn empty() -> Self {
        Self { palette: Vec::new(), slots: [0; AREA] }
    }

    /// A chunk whose slot `n` holds `values[n - 1]`, or `None` if every cell is empty.
    pub(super) fn new(values: &[T], slots: [u16; AREA]) -> Option<Self> {
        let mut palette: Vec<_> = values.iter().map(|&value| (value, 0)).collect();
        for run in slots.chunk_by(PartialEq::eq).filter(|run| run[0] != 0) {
            palette[usize::from(run[0]) - 1].1 += run.len() as u16;
        }
        Some(Self { palette, slots }).filter(|chunk| !chunk.is_empty())
    }

    /// The slot of each cell, row by row. Bulk readers work out what they need once a slot, from [`Self::palette`].
    pub fn slots(&self) -> &[u16; AREA] {
        &self.slots
    }

    /// The value of each slot, from 0. A slot that no cell holds is `None`, like the empty one.
    pub fn palette(&self) -> impl Iterator<Item = Option<T>> {
        [None].into_iter().chain(self.palette.iter().map(|&(value, uses)| (uses > 0).then_some(value)))
    }

    /// The value in a slot.
    pub fn value(&self, slot: u16) -> Option<T> {
        self.palette.get(usize::from(slot).wrapping_sub(1)).map(|&(value, _)| value)
    }

    pub(super) fn get(&self, index: usize) -> Option<T> {
        self.value(self.slots[index])
    }

    pub(super) fn set(&mut self, index: usize, value: Option<T>) {
        if let Some((_, uses)) = self.palette.get_mut(usize::from(self.slots[index]).wrapping_sub(1)) {
            *uses -= 1;
        }
        self.slots[index] = value.map_or(0, |value| {
            let held = self.palette.iter().position(|&(held, _)| held == value);
            let place = held.or_else(|| self.palette.iter().position(|&(_, uses)| uses == 0)).unwrap_or_else(|| {
                self.palette.push((value, 0));
                self.palette.len() - 1
            });
            self.palette[place] = (value, self.palette[place].1 + 1);
            place as u16 + 1
        });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.palette.iter().all(|&(_, uses)| uses == 0)
    }

    pub(super) fn replace(&mut self, change: impl Fn(T) -> T) {
        self.palette.iter_mut().for_each(|(value, _)| *value = change(*value));
    }
}

impl<T: CellValue> PartialEq for Chunk<T> {
    fn eq(&self, other: &Self) -> bool {
        (self.slots == other.slots && self.palette == other.palette) || (0..AREA).all(|n| self.get(n) == other.get(n))
    }
}

// `Arc` skips comparing the contents of one allocation with itself only for `Eq` types.
impl<T: CellValue> Eq for Chunk<T> {}
