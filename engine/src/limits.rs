//! The sizes past which content is refused.

/// Cells along a side of a map.
pub const MAP_SIDE: i32 = 4096;
/// Pixels along a side of a map's cell.
pub const CELL_SIDE: i32 = 1024;
/// Layers in a map.
pub const LAYERS: usize = 64;
/// Non-empty chunks in a map.
pub const CHUNKS: usize = 65_536;
/// Pixels along a side of a picture.
pub const IMAGE_SIDE: i32 = 8192;
/// Frames in a sprite.
pub const FRAMES: usize = 4096;
/// Bytes in a file.
pub const FILE_BYTES: u64 = 256 << 20;
/// Elements in all the lists and tables of one content file.
pub const ELEMENTS: usize = 1_000_000;
/// Levels of nesting in a file or formula.
pub const NESTING: usize = 128;
/// Event commands in one tick.
pub const COMMANDS_PER_TICK: u32 = 100_000;
/// Heroes in the party.
pub const PARTY: usize = 4;
