//! The fog of war.

use super::World;
use crate::draw::Picture;
use crate::geometry::{Cell, MapPoint, Rect, Size};
use crate::value::Color;

impl World {
    fn sight(&self) -> Option<i32> {
        self.map().sight.map(|sight| sight.clamp(1, 64))
    }

    /// Whether the party sees a cell now.
    pub fn in_sight(&self, cell: Cell) -> bool {
        let Cell { x, y } = cell - self.hero.at;
        let square = |length: i32| i64::from(length).pow(2);
        self.sight().is_none_or(|sight| square(x).saturating_add(square(y)) <= square(sight) + i64::from(sight))
    }

    /// Whether the party has ever seen a cell.
    pub fn has_seen(&self, cell: Cell) -> bool {
        self.sight().is_none() || self.area.seen.get(cell).is_some()
    }

    pub(super) fn look_around(&mut self) {
        let Some(sight) = self.sight() else { return };
        let corner = self.hero.at - Cell::new(sight, sight);
        for cell in Size::new(2 * sight + 1, 2 * sight + 1).cells().map(|offset| corner + offset) {
            if self.in_sight(cell) && self.map().size.contains(cell) {
                self.area.seen.set(cell, Some(()));
            }
        }
    }

    /// Lays the fog over the picture in small blocks: a pool of light that moves with the party by the pixel, dusk
    /// over what it remembers, and darkness that thickens towards what it has never seen.
    pub(super) fn draw_fog(&self, target: &mut Picture, camera: MapPoint, fog: Color) {
        const BLOCK: i32 = 4;
        /// One cell, or all of the fog.
        const WHOLE: i64 = 256;
        let Some(sight) = self.sight() else { return };
        let tile = Size::new(self.map().tile_size.width.clamp(1, 1024), self.map().tile_size.height.clamp(1, 1024));
        let in_cells = |at: MapPoint| {
            [(at.x, tile.width), (at.y, tile.height)]
                .map(|(at, side)| i64::from(at) * WHOLE / i64::from(side) - WHOLE / 2)
        };
        let eye = in_cells(self.hero.foot(tile) - MapPoint::new(0, tile.height / 2));
        let first = MapPoint::new(camera.x & -BLOCK, camera.y & -BLOCK);
        for block in Size::new(target.size().width / BLOCK + 2, target.size().height / BLOCK + 2).cells() {
            let corner = first + MapPoint::new(block.x * BLOCK, block.y * BLOCK);
            let [x, y] = in_cells(corner + MapPoint::new(BLOCK / 2, BLOCK / 2));
            let distance = (x - eye[0]).saturating_pow(2).saturating_add((y - eye[1]).saturating_pow(2)).isqrt();
            let beyond = (distance - (i64::from(sight) - 2) * WHOLE).clamp(0, 2 * WHOLE) / 2;
            let cell = Cell::new(x.div_euclid(WHOLE) as i32, y.div_euclid(WHOLE) as i32);
            let share = |at: i64, far: i32| if far == 1 { at.rem_euclid(WHOLE) } else { WHOLE - at.rem_euclid(WHOLE) };
            let unseen = Size::new(2, 2).cells().filter(|&near| beyond > 0 && !self.has_seen(cell + near));
            let unknown: i64 = unseen.map(|near| share(x, near.x) * share(y, near.y) / WHOLE).sum();
            let thickness = (beyond / 2 + (2 * unknown).min(WHOLE) * beyond / (2 * WHOLE)).min(WHOLE);
            let alpha = (i64::from(fog.0[3]) * thickness / WHOLE) as u8;
            target.fill(Rect::at(corner.on_screen(camera), Size::new(BLOCK, BLOCK)), fog.with_alpha(alpha));
        }
    }
}
