//! Which pixels differ between two versions of a map, found without looking at what they share.

use undercroft_engine::content::{Kind, Layer, Map};
use undercroft_engine::geometry::{Cell, Rect};
use undercroft_engine::grid::{CHUNK, Chunk, Tile};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::MapPainter;

/// Past this many changed chunks, comparing them costs more than repainting the screen.
const MOST_CHUNKS: usize = 256;

pub(super) enum Damage {
    All,
    /// Rectangles of map pixels.
    Parts(Vec<Rect>),
}

impl Damage {
    pub fn between((old_project, old): (&Project, &Map), (project, map): (&Project, &Map)) -> Self {
        let look = |layer: &Layer| (layer.visible, layer.above, layer.color(), layer.offset, layer.grid);
        if project.changes(old_project).any(|file| file.key().is_none_or(|key| key.kind == Kind::Tileset))
            || (old.size, old.tile_size) != (map.size, map.tile_size)
            || !old.layers.iter().map(look).eq(map.layers.iter().map(look))
        {
            return Self::All;
        }
        let layers = old.layers.iter().zip(&map.layers);
        let chunks = layers.flat_map(|(old, new)| new.tiles.unshared(&old.tiles).map(move |at| (old, new, at)));
        let chunks: Vec<_> = chunks.take(MOST_CHUNKS + 1).collect();
        if chunks.len() > MOST_CHUNKS {
            return Self::All;
        }
        let painter = MapPainter::new(project, map);
        let parts = chunks.into_iter().filter_map(|(old, new, at)| {
            let cells =
                changed_cells(old.tiles.chunk(at).map(AsRef::as_ref), new.tiles.chunk(at).map(AsRef::as_ref), at)?;
            Some(painter.pixels_touched(new, cells))
        });
        Self::Parts(parts.collect())
    }
}

fn changed_cells(old: Option<&Chunk<Tile>>, new: Option<&Chunk<Tile>>, at: Cell) -> Option<Rect> {
    let value =
        |chunk: Option<&Chunk<Tile>>, index: i32| chunk.and_then(|chunk| chunk.value(chunk.slots()[index as usize]));
    let changed = (0..CHUNK * CHUNK).filter(|&index| value(old, index) != value(new, index));
    changed.map(|index| Rect::new(at.x * CHUNK + index % CHUNK, at.y * CHUNK + index / CHUNK, 1, 1)).reduce(Rect::union)
}
