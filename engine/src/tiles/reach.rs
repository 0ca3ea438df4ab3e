//! How far tiles stick out of their cells, which says how far beyond a view the painter must look.

use crate::content::Tileset;
use crate::geometry::{Rect, Size};
use crate::project::Project;

/// Pixels past each side of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reach {
    left: i32,
    up: i32,
    right: i32,
    down: i32,
}

impl Reach {
    /// The most that any tile of a tileset reaches, however it is turned.
    pub fn of(project: &Project, tileset: &Tileset, grid: Size) -> Self {
        let own = tileset.pictures.iter().filter_map(|own| match own.area {
            Some(area) => Some(area.size()),
            None => Some(project.picture(own.image)?.size()),
        });
        let sizes = own.chain(tileset.image.map(|_| tileset.tile_size));
        let side = sizes.map(|size| size.width.max(size.height)).max().unwrap_or(0);
        let offset = tileset.offset;
        let reach = Self {
            left: offset.x.saturating_neg(),
            up: side.saturating_sub(grid.height).saturating_sub(offset.y),
            right: side.saturating_sub(grid.width).saturating_add(offset.x),
            down: offset.y,
        };
        reach.max(Self::default())
    }

    pub fn max(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            up: self.up.max(other.up),
            right: self.right.max(other.right),
            down: self.down.max(other.down),
        }
    }

    /// The pixels that the tiles of the cells under `pixels` may cover.
    pub fn around(self, pixels: Rect) -> Rect {
        Rect::new(
            pixels.x.saturating_sub(self.left),
            pixels.y.saturating_sub(self.up),
            pixels.width.saturating_add(self.left).saturating_add(self.right),
            pixels.height.saturating_add(self.up).saturating_add(self.down),
        )
    }

    /// The cells of a layer whose tiles may cover some of `pixels`.
    pub fn cells_covering(self, pixels: Rect, grid: Size, size: Size) -> Option<Rect> {
        let from = Self { left: self.right, up: self.down, right: self.left, down: self.up }.around(pixels);
        let span = |first: i32, end: i32, cell: i32, cells: i32| {
            let end = end.saturating_sub(1).div_euclid(cell).saturating_add(1);
            (first.div_euclid(cell).clamp(0, cells), end.clamp(0, cells))
        };
        let (left, right) = span(from.x, from.right(), grid.width, size.width);
        let (top, bottom) = span(from.y, from.bottom(), grid.height, size.height);
        (left < right && top < bottom).then(|| Rect::new(left, top, right - left, bottom - top))
    }
}
