//! What every format is read into.

use std::path::Path;

use undercroft_engine::content::{Cut, SourceTag};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::limits::{FRAMES, IMAGE_SIDE};
use undercroft_engine::project::read_file;

use crate::import::files::in_file;
use crate::import::picture;

/// The delay of a frame whose file gives none, as browsers have it.
pub const USUAL_DELAY: u32 = 100;

/// Reads the files of one import, and keeps a checksum of them all.
#[derive(Default)]
pub struct Reader(flate2::Crc);

impl Reader {
    pub fn read(&mut self, path: &Path) -> Result<Vec<u8>, String> {
        let bytes = read_file(path)?;
        self.0.update(&bytes);
        Ok(bytes)
    }

    /// A picture that another file refers to. An error names it.
    pub fn picture(&mut self, path: &Path) -> Result<Picture, String> {
        self.read(path).and_then(|bytes| picture::decode(&bytes)).map_err(in_file(path))
    }

    pub fn checksum(&self) -> u32 {
        self.0.sum()
    }
}

pub enum Reading {
    /// A file that becomes the sheet as it is.
    Picture {
        bytes: Vec<u8>,
        extension: &'static str,
    },
    Animation(Animation),
}

/// Frames in the source's order.
#[derive(Default)]
pub struct Animation {
    pub frames: Vec<Picture>,
    /// In milliseconds, one for each frame.
    pub delays: Vec<u32>,
    pub tags: Vec<SourceTag>,
    pub pivot: Option<Point>,
    pub warnings: Vec<String>,
    /// A size that holds any one of the frames.
    cell: Size,
}

/// A named rectangle of an Aseprite file.
pub struct Slice {
    pub name: String,
    /// Its pivot on the canvas, from each frame on which the slice changes. Empty if it has none.
    pub pivots: Vec<[i64; 2]>,
}

/// How many columns a sheet of these frames gets, unless they are past a limit.
pub fn columns_for(cell: Size, count: usize) -> Result<usize, String> {
    let most = Size::new(IMAGE_SIDE, IMAGE_SIDE).grid_of(cell, 0, 0);
    if count > FRAMES {
        Err(format!("a sprite has at most {FRAMES} frames"))
    } else if cell.area() == 0 || count == 0 {
        Err("it holds no picture".into())
    } else if count > most.area() {
        Err(format!(
            "a sheet is at most {IMAGE_SIDE}×{IMAGE_SIDE} pixels, which holds only {} frames of {cell}",
            most.area()
        ))
    } else {
        Ok(count.min(most.width as usize))
    }
}

impl Animation {
    /// Adds a frame, unless that passes a limit.
    pub fn push(&mut self, frame: Picture, delay: u32) -> Result<(), String> {
        self.cell = Size::new(self.cell.width.max(frame.size().width), self.cell.height.max(frame.size().height));
        columns_for(self.cell, self.frames.len() + 1)?;
        self.frames.push(frame);
        self.delays.push(delay);
        Ok(())
    }

    /// Lays the frames out on one sheet.
    pub fn pack(&self) -> Result<(Picture, Cut), String> {
        let (cell, count) = (self.cell, self.frames.len());
        let columns = columns_for(cell, count)?;
        let grid = Size::new(columns as i32, count.div_ceil(columns) as i32);
        let mut sheet = Picture::new(Size::new(grid.width * cell.width, grid.height * cell.height));
        let mut place = |(at, frame): (Cell, &Picture)| {
            let corner = Rect::in_grid(at, cell, 0, 0).corner();
            sheet.blit(frame, frame.bounds(), corner);
            Rect::at(corner, frame.size())
        };
        let areas: Vec<_> = grid.cells().zip(&self.frames).map(&mut place).collect();
        let cut = match count {
            1 => Cut::Whole,
            _ if grid.area() == count && areas.iter().all(|area| area.size() == cell) => {
                Cut::Grid { cell, margin: 0, spacing: 0 }
            }
            _ => Cut::Areas { areas },
        };
        Ok((sheet, cut))
    }

    /// Takes the pivot of the first slice that has one. A sprite has no place for anything else of a slice.
    pub fn set_slices(&mut self, mut slices: Vec<Slice>) {
        if let Some(first) = slices.iter().position(|slice| !slice.pivots.is_empty()) {
            let Slice { name, pivots } = slices.remove(first);
            let [x, y] = pivots[0].map(|at| at.clamp((-IMAGE_SIDE).into(), IMAGE_SIDE.into()) as i32);
            self.pivot = Some(Point::new(x, y));
            if pivots.iter().any(|pivot| *pivot != pivots[0]) {
                self.warnings
                    .push(format!("the pivot of `{name}` moves, but a sprite has one pivot, so it takes the first"));
            }
        }
        if !slices.is_empty() {
            let names: Vec<_> = slices.iter().map(|slice| format!("`{}`", slice.name)).collect();
            self.warnings.push(format!("slices are left out, but for one pivot: {}", names.join(", ")));
        }
    }

    /// Takes a file's tags, with names made unique and ranges cut to the frames that there are.
    pub fn set_tags(&mut self, tags: Vec<SourceTag>) {
        let last = self.frames.len().saturating_sub(1) as u32;
        let mut taken = std::collections::HashSet::new();
        for (number, tag) in tags.into_iter().enumerate() {
            if tag.from > tag.to.min(last) {
                self.warnings.push(format!("the tag `{}` was left out, as it covers no frame", tag.name));
                continue;
            }
            let mut name = tag.name.replace(char::is_control, " ").trim().to_owned();
            while name.is_empty() || !taken.insert(name.clone()) {
                name = format!("{}-{}", if name.is_empty() { "clip" } else { &name }, number + 1);
            }
            self.tags.push(SourceTag { name, to: tag.to.min(last), ..tag });
        }
    }
}
