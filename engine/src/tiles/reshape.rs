//! Changes to a map that everything on it has to follow.

use std::sync::Arc;

use crate::content::{Command, Map};
use crate::geometry::{Cell, MapPoint, Size};
use crate::grid::{CellValue, Cells};
use crate::walk::Walk;

impl Map {
    /// The map at another size, with all that it holds moved by `shift`. Tiles that end up outside are cut off.
    /// Objects never are: they stay, and show as problems.
    pub fn resized(&self, size: Size, shift: Cell) -> Self {
        let mut map = Self {
            size,
            collision: moved(&self.collision, size, shift),
            region_cells: moved(&self.region_cells, size, shift),
            pinned: moved(&self.pinned, size, shift),
            ..self.clone()
        };
        let pixels = shift.corner(self.cell_size());
        let layers = self.layers.iter().map(|layer| {
            // A layer with its own grid moves by whole cells, and its offset takes up the rest.
            let (mut layer, grid) = (layer.clone(), self.grid(layer));
            let cells = pixels.cell(grid);
            layer.tiles = moved(&layer.tiles, map.cells_of(&layer), cells);
            layer.offset = layer.offset + (pixels - cells.corner(grid)).on_screen(MapPoint::default());
            layer
        });
        map.layers = layers.collect();
        if shift != Cell::default() {
            Arc::make_mut(&mut map.objects).iter_mut().for_each(|object| shift_cells(object, shift));
        }
        map
    }

    /// Renames a layer, also in the commands of this map's actors.
    pub fn rename_layer(&mut self, index: usize, name: &str) {
        let Some(layer) = self.layers.get_mut(index) else { return };
        let old = std::mem::replace(&mut layer.name, name.to_owned());
        if self.layers.iter().all(|layer| layer.name != old) {
            each(&mut self.objects, &mut |command| match command {
                Command::ChangeTile { layer, .. } if *layer == old => name.clone_into(layer),
                _ => {}
            });
        }
    }
}

fn moved<T: CellValue>(cells: &Cells<T>, size: Size, shift: Cell) -> Cells<T> {
    if cells.is_empty() { Cells::new(size) } else { Cells::from_fn(size, |cell| cells.get(cell - shift)) }
}

/// Moves every cell that a value names: an object's own, its patrol's stops, and those in its commands.
pub fn move_cells(value: &mut dyn Walk, to: impl Fn(Cell) -> Cell) {
    each(value, &mut |cell: &mut Cell| *cell = to(*cell));
}

/// [`move_cells`], all by the same step.
pub fn shift_cells(value: &mut dyn Walk, shift: Cell) {
    move_cells(value, |cell| cell + shift);
}

/// Changes every value of one type inside another.
fn each<T: 'static>(value: &mut dyn Walk, change: &mut dyn FnMut(&mut T)) {
    value.downcast_mut().into_iter().for_each(&mut *change);
    let mut index = 0;
    while let Some(child) = value.child_mut(index) {
        each(child, change);
        index += 1;
    }
}
