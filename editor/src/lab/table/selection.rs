//! Which cells of a table are selected. Rows go by their items, so sorting keeps a selection.

use std::collections::BTreeSet;

use undercroft_engine::content::Key;

/// An item and the index of a column.
pub type Place = (Key, usize);

#[derive(Default)]
pub struct Selection {
    pub cells: BTreeSet<Place>,
    /// The cell that is edited, and from which ranges are measured.
    pub anchor: Option<Place>,
    /// The far corner of the range.
    corner: Option<Place>,
}

impl Selection {
    pub fn only(&mut self, place: Place) {
        *self = Self { cells: [place].into(), anchor: Some(place), corner: Some(place) };
    }

    pub fn toggle(&mut self, place: Place) {
        if !self.cells.remove(&place) {
            self.cells.insert(place);
        }
        self.anchor = Some(place).filter(|it| self.cells.contains(it)).or(self.cells.first().copied());
        self.corner = self.anchor;
    }

    /// Selects the rectangle from the anchor to a cell.
    pub fn extend(&mut self, place: Place, rows: &[Key]) {
        let row = |key: Key| rows.iter().position(|row| *row == key);
        let Some((anchor, from, to)) = self.anchor.and_then(|it| Some((it, row(it.0)?, row(place.0)?))) else {
            return self.only(place);
        };
        let columns = anchor.1.min(place.1)..=anchor.1.max(place.1);
        let cells = rows[from.min(to)..=from.max(to)].iter().flat_map(|&key| columns.clone().map(move |it| (key, it)));
        (self.cells, self.corner) = (cells.collect(), Some(place));
    }

    /// Moves by rows and columns, or stretches the range. Returns the row reached.
    pub fn step(
        &mut self,
        (down, right): (isize, isize),
        stretch: bool,
        rows: &[Key],
        columns: usize,
    ) -> Option<usize> {
        let (key, column) = if stretch { self.corner? } else { self.anchor? };
        let row = rows.iter().position(|row| *row == key)?.saturating_add_signed(down).min(rows.len() - 1);
        let place = (rows[row], column.saturating_add_signed(right).min(columns.checked_sub(1)?));
        if stretch {
            self.extend(place, rows);
        } else {
            self.only(place);
        }
        Some(row)
    }
}
