//! Moving the pictures of many sprites onto few sheets.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use etagere::{AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use crate::content::{Cut, Sprite, Transparency};
use crate::draw::{Picture, Sheet};
use crate::geometry::{Point, Rect, Size};
use crate::limits;
use crate::project::Project;
use crate::value::{Id, ImageFile};

const SIDE: i32 = 1024;
/// Each palette makes a copy of its sprite's whole sheet, so sprites with palettes share smaller atlases, and fewer do.
const SIDE_WITH_PALETTES: i32 = 512;
const PALETTES_A_PAGE: usize = 16;
/// Only the newest pages are tried, which keeps packing linear in the number of sprites.
const OPEN_PAGES: usize = 8;

/// What decides the pixels of a sheet.
type Origin = (ImageFile, Transparency);

/// The pictures of one sprite.
struct Frames {
    id: Id<Sprite>,
    origin: Origin,
    sheet: Arc<Picture>,
    areas: Vec<Rect>,
    palettes: usize,
}

/// One atlas.
#[derive(Clone)]
struct Page {
    space: AtlasAllocator,
    palettes: usize,
    /// Where each part of a sheet went. Sprites that cut the same sheet alike share their pictures.
    places: FxHashMap<(Origin, Rect), (Point, Arc<Picture>)>,
    sprites: Vec<(Id<Sprite>, Vec<Rect>)>,
}

impl Page {
    /// A page with one sprite on it, unless that is too large for any.
    fn starting_with(frames: &Frames) -> Option<Self> {
        let sides = [SIDE_WITH_PALETTES].into_iter().filter(|_| frames.palettes > 0).chain([SIDE]);
        let empty = |space| Self { space, palettes: 0, places: FxHashMap::default(), sprites: Vec::new() };
        sides.map(|side| empty(AtlasAllocator::new(size2(side, side)))).find_map(|page| page.with(frames))
    }

    /// This page with all of a sprite's pictures on it, if they fit.
    fn with(&self, frames: &Frames) -> Option<Self> {
        let palettes = self.palettes + frames.palettes;
        let suits = (self.palettes == 0) == (frames.palettes == 0) && palettes <= PALETTES_A_PAGE;
        let mut page = (suits || self.sprites.is_empty()).then(|| Self { palettes, ..self.clone() })?;
        let areas = frames.areas.iter().map(|&area| page.place(frames, area)).collect::<Option<_>>()?;
        page.sprites.push((frames.id, areas));
        Some(page)
    }

    fn place(&mut self, frames: &Frames, area: Rect) -> Option<Rect> {
        let (corner, _) = match self.places.entry((frames.origin, area)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let corner = self.space.allocate(size2(area.width, area.height))?.rectangle.min;
                new.insert((Point::new(corner.x, corner.y), frames.sheet.clone()))
            }
        };
        Some(Rect::at(*corner, area.size()))
    }

    fn picture(&self) -> Picture {
        let placed = self.sprites.iter().flat_map(|(_, areas)| areas);
        let size = placed.fold(Size::new(1, 1), |size, area| {
            Size::new(size.width.max(area.right()), size.height.max(area.bottom()))
        });
        let mut atlas = Picture::new(size);
        self.places.iter().for_each(|((_, area), (corner, sheet))| atlas.blit(sheet, *area, *corner));
        atlas
    }
}

/// Points the project's sprites at new atlases. A sprite too large for one keeps its own sheet.
pub(super) fn gather(project: &mut Project) -> Result<(), String> {
    let mut sprites: Vec<_> = project.all().filter_map(|(id, _)| frames(project, id)).collect();
    // Shelves waste least when the tallest come first.
    sprites.sort_by_key(|frames| Reverse(frames.areas.iter().map(|area| area.height).max()));
    let mut pages: Vec<Page> = Vec::new();
    for frames in &sprites {
        match pages.iter_mut().rev().take(OPEN_PAGES).find_map(|page| Some((page.with(frames)?, page))) {
            Some((fuller, page)) => *page = fuller,
            None => pages.extend(Page::starting_with(frames)),
        }
    }
    for (number, page) in (1..).zip(pages) {
        let image = project.add_asset(&format!("atlas-{number}.png"), page.picture().to_png()?).into();
        for (id, areas) in page.sprites {
            project.edit(id, |sprite| {
                (sprite.image, sprite.transparency, sprite.cut) = (image, Transparency::Alpha, Cut::Areas { areas });
            });
        }
    }
    Ok(())
}

fn frames(project: &Project, id: Id<Sprite>) -> Option<Frames> {
    let sheet = Sheet::of(project, id.into())?;
    let count = Some(sheet.count()).filter(|count| (1..=limits::FRAMES).contains(count))?;
    let Sprite { image, transparency, cut, palettes, .. } = sheet.sprite;
    let areas = (0..count).map(|picture| cut.area(sheet.picture.size(), picture)).collect::<Option<_>>()?;
    Some(Frames { id, origin: (*image, *transparency), sheet: sheet.picture, areas, palettes: palettes.len() })
}
