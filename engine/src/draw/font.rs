//! Letters: their pictures, their widths, and where lines break.

use std::hash::BuildHasher;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use ab_glyph::{Font as _, FontVec, ScaleFont};
use rustc_hash::FxHashMap;

use super::{Picture, Style};
use crate::content::Font;
use crate::geometry::{Cell, Point, Rect, Size};
use crate::project::Project;
use crate::value::Color;

/// A white letter.
struct Glyph {
    picture: Picture,
    /// From the pen, which is on the middle of the line.
    offset: Point,
    advance: i32,
}

enum Source {
    BuiltIn,
    Sheet(Arc<Picture>, Size),
    Outline(FontVec, f32),
}

/// A project's font, with the built-in one behind it.
pub struct Letters {
    source: Source,
    glyphs: Mutex<FxHashMap<char, Arc<Glyph>>>,
}

impl Letters {
    /// The font, or the built-in one if its file is missing or broken.
    pub fn of(project: &Project, font: &Font) -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Letters>> = LazyLock::new(|| Arc::new(Letters::new(None)));
        let recipe = rustc_hash::FxBuildHasher.hash_one(font);
        let letters = match *font {
            Font::BuiltIn => None,
            Font::Sheet { image, cell } => project.asset(image.symbol()).map(|file| {
                let cell = Size::new(cell.width.clamp(1, 128), cell.height.clamp(1, 128));
                file.derived(recipe, || Self::new(file.picture().ok().map(|sheet| Source::Sheet(sheet.clone(), cell))))
            }),
            Font::Outline { file, size } => project.asset(file.symbol()).map(|file| {
                let font = || FontVec::try_from_vec(file.bytes().ok()?.to_vec()).ok();
                file.derived(recipe, || Self::new(font().map(|font| Source::Outline(font, size.clamp(1, 128) as f32))))
            }),
        };
        letters.unwrap_or_else(|| BUILT_IN.clone())
    }

    fn new(source: Option<Source>) -> Self {
        Self { source: source.unwrap_or(Source::BuiltIn), glyphs: Mutex::default() }
    }

    fn glyph(&self, letter: char) -> Arc<Glyph> {
        let make = || match &self.source {
            Source::BuiltIn => None,
            Source::Sheet(sheet, cell) => from_sheet(sheet, *cell, letter),
            Source::Outline(font, size) => from_outline(font, *size, letter),
        };
        let mut glyphs = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        glyphs.entry(letter).or_insert_with(|| Arc::new(make().unwrap_or_else(|| built_in(letter)))).clone()
    }

    /// The width of one line.
    pub fn width(&self, line: &str) -> i32 {
        line.chars().fold(0, |width, letter| width.saturating_add(self.glyph(letter).advance))
    }

    /// Draws one line, whose middle starts at `pen`.
    pub fn draw(&self, target: &mut Picture, line: &str, mut pen: Point, color: Color, scale: i32) {
        let style = Style { tint: color, ..Style::PLAIN };
        for glyph in line.chars().map(|letter| self.glyph(letter)) {
            let (from, Point { x, y }) = (glyph.picture.bounds(), glyph.offset);
            let corner = pen + Point::new(x * scale, y * scale);
            target.blit_styled(
                &glyph.picture,
                from,
                Rect::new(corner.x, corner.y, from.width * scale, from.height * scale),
                &style,
            );
            pen = pen + Point::new(glyph.advance * scale, 0);
        }
    }

    /// Breaks a text into lines no wider than `width`, where Unicode allows it or else inside a word.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
        for (next, opportunity) in unicode_linebreak::linebreaks(text) {
            if end > start && self.width(text[start..next].trim_end()) > width {
                lines.push(text[start..end].trim_end());
                start = end;
            }
            while let Some(length) = self.overflow(text[start..next].trim_end(), width) {
                lines.push(&text[start..start + length]);
                start += length;
            }
            end = next;
            if opportunity == unicode_linebreak::BreakOpportunity::Mandatory {
                lines.push(text[start..end].trim_end());
                start = end;
            }
        }
        lines
    }

    /// How many bytes of a line fit in `width`, at least one letter's; `None` if all do.
    pub fn overflow(&self, line: &str, width: i32) -> Option<usize> {
        let mut used = 0;
        line.char_indices().find_map(|(at, letter)| {
            used += self.glyph(letter).advance;
            (used > width && at > 0).then_some(at)
        })
    }
}

fn from_sheet(sheet: &Picture, cell: Size, letter: char) -> Option<Glyph> {
    let (grid, index) = (sheet.size().grid_of(cell, 0, 0), (letter as i32) - 32);
    (letter.is_ascii() && (0..grid.area() as i32).contains(&index)).then_some(())?;
    let picture = sheet.crop(Rect::in_grid(Cell::new(index % grid.width, index / grid.width), cell, 0, 0));
    let inked = cell.cells().filter(|at| picture.get(Point::new(at.x, at.y)).0[3] > 0).map(|at| at.x + 2).max();
    let advance = if letter == ' ' { cell.width / 2 } else { inked? };
    Some(Glyph { picture, offset: Point::new(0, -cell.height / 2), advance })
}

fn from_outline(font: &FontVec, size: f32, letter: char) -> Option<Glyph> {
    let font = font.as_scaled(size);
    let glyph = Some(font.scaled_glyph(letter)).filter(|glyph| glyph.id.0 != 0)?;
    let advance = font.h_advance(glyph.id).round() as i32;
    let Some(outline) = font.outline_glyph(glyph) else {
        return Some(Glyph { picture: Picture::default(), offset: Point::default(), advance });
    };
    let bounds = outline.px_bounds();
    let mut picture = Picture::new(Picture::check_size(bounds.width() as u64, bounds.height() as u64).ok()?);
    outline.draw(|x, y, cover| {
        picture.fill(Rect::new(x as i32, y as i32, 1, 1), Color::WHITE.with_alpha((cover * 255.0) as u8))
    });
    let top = bounds.min.y + font.ascent().round() - (size / 2.0).round();
    Some(Glyph { picture, offset: Point::new(bounds.min.x as i32, top as i32), advance })
}

fn built_in(letter: char) -> Glyph {
    thread_local!(static UNIFONT: std::cell::RefCell<unifont_bitmap::Unifont> = unifont_bitmap::Unifont::open().into());
    UNIFONT.with_borrow_mut(|unifont| {
        let bitmap = unifont.load_bitmap(letter.into());
        let (width, height) = bitmap.get_dimensions();
        let mut picture = Picture::new(Size::new(width, height));
        for (index, pixel) in picture.pixels_mut().iter_mut().enumerate() {
            *pixel = if bitmap.get_bytes()[index / 8] << (index % 8) >= 0x80 { u32::MAX } else { 0 };
        }
        Glyph { picture, offset: Point::new(0, -height / 2), advance: width }
    })
}
