//! A map's picture as square textures at several levels of detail, repainted only where the map changed.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Context, Painter, TextureHandle, pos2, vec2};
use undercroft_engine::content::Map;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{MapPoint, Point, Rect, Size};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{MapPainter, Pass};

use super::Viewport;
use super::damage::{Damage, union};
use crate::map::textures::CRISP;
use crate::widgets::color_image;

/// Pixels along a side of a page.
const SIDE: i32 = 256;
const WHOLE_PAGE: Rect = Rect::new(0, 0, SIDE, SIDE);
/// 64 MiB of textures. Pages on screen are kept even past it.
const MOST_PAGES: usize = 256;
/// More wait for the next frame, behind a page of another level.
const NEW_PAGES_A_FRAME: usize = 8;

/// Which page: at level `n`, one of its pixels stands for 2ⁿ×2ⁿ of the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Place {
    level: u32,
    x: i32,
    y: i32,
}

impl Place {
    fn pixels(self) -> Rect {
        let side = SIDE << self.level;
        Rect::new(self.x * side, self.y * side, side, side)
    }

    fn coarser(self, level: u32) -> Self {
        Self { level, x: self.x >> (level - self.level), y: self.y >> (level - self.level) }
    }

    fn finer(self) -> Option<[Self; 4]> {
        let level = self.level.checked_sub(1)?;
        Some([(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Self { level, x: 2 * self.x + x, y: 2 * self.y + y }))
    }

    /// The page's own pixels that show some map pixels.
    fn part_showing(self, pixels: Rect) -> Option<Rect> {
        let shared = pixels.intersect(self.pixels())?;
        let (corner, size) = (shared.corner() - self.pixels().corner(), shared.size());
        let shrunk = |length: i32| length >> self.level;
        Rect::new(shrunk(corner.x), shrunk(corner.y), shrunk(size.width) + 1, shrunk(size.height) + 1)
            .shrink(-1)
            .intersect(WHOLE_PAGE)
    }
}

struct Page {
    texture: TextureHandle,
    stale: Option<Rect>,
    /// The tick that it shows, if it has animated tiles.
    tick: Option<u64>,
    last_shown: u64,
}

#[derive(Default)]
pub(super) struct Pages {
    pages: HashMap<Place, Page>,
    /// What the pages show, but for their stale parts.
    source: Option<(Project, Map)>,
    frame: u64,
}

impl Pages {
    /// Paints the part of the map that is in view. Says whether any of it is animated.
    pub fn paint(&mut self, painter: &Painter, view: &Viewport, project: &Project, map: &Map, tick: u64) -> bool {
        self.frame += 1;
        self.follow(project, map);
        let (ctx, size, tiles) = (painter.ctx(), map.pixel_size(), MapPainter::new(project, map));
        let top = ((size.width.max(size.height) - 1) as u32 / SIDE as u32 + 1).next_power_of_two().ilog2();
        // The finest level whose pixels are more than half a pixel of the display.
        let level = ((-(view.zoom * f64::from(ctx.pixels_per_point())).log2()).floor() as u32).min(top);
        let mut allowance = if self.pages.is_empty() { usize::MAX } else { NEW_PAGES_A_FRAME };
        let mut is_animated = false;
        for place in in_view(view, size, level) {
            if !self.pages.contains_key(&place) {
                if allowance == 0 {
                    self.stand_in(painter, view, tiles, place, top);
                    ctx.request_repaint();
                    continue;
                }
                allowance -= 1;
            }
            let page = self.refreshed(ctx, tiles, place, tick);
            is_animated |= page.tick.is_some();
            show(painter, view, page, place, place);
        }
        self.trim();
        is_animated
    }

    fn follow(&mut self, project: &Project, map: &Map) {
        let source = self.source.replace((project.clone(), map.clone()));
        match source.map_or(Damage::All, |(old_project, old)| Damage::between((&old_project, &old), (project, map))) {
            Damage::All => self.pages.values_mut().for_each(|page| page.stale = Some(WHOLE_PAGE)),
            Damage::Parts(parts) => {
                for (place, page) in &mut self.pages {
                    page.stale =
                        parts.iter().filter_map(|&part| place.part_showing(part)).chain(page.stale).reduce(union);
                }
            }
        }
    }

    fn refreshed(&mut self, ctx: &Context, tiles: MapPainter<'_>, place: Place, tick: u64) -> &Page {
        let page = self.pages.entry(place).or_insert_with(|| {
            let (image, tick) = compose(tiles, place, WHOLE_PAGE, tick);
            Page { texture: ctx.load_texture("map page", image, CRISP), stale: None, tick, last_shown: 0 }
        });
        if page.tick.is_some_and(|shown| shown != tick) {
            (page.stale, page.tick) = (Some(WHOLE_PAGE), None);
        }
        if let Some(part) = page.stale.take() {
            let (image, tick) = compose(tiles, place, part, tick);
            page.texture.set_partial([part.x as usize, part.y as usize], image, CRISP);
            page.tick = page.tick.or(tick);
        }
        page.last_shown = self.frame;
        page
    }

    /// Fills a page's place from the level below or from one above, at worst from the page that holds the whole map.
    fn stand_in(&mut self, painter: &Painter, view: &Viewport, tiles: MapPainter<'_>, place: Place, top: u32) {
        let is_ready = |place: &Place| self.pages.get(place).is_some_and(|page| page.stale.is_none());
        if let Some(quarters) = place.finer().filter(|quarters| quarters.iter().all(is_ready)) {
            return quarters
                .into_iter()
                .for_each(|quarter| show(painter, view, &self.pages[&quarter], quarter, quarter));
        }
        let coarser = (place.level..top).map(|level| place.coarser(level)).find(is_ready).unwrap_or(place.coarser(top));
        show(painter, view, self.refreshed(painter.ctx(), tiles, coarser, 0), coarser, place);
    }

    fn trim(&mut self) {
        if self.pages.len() > MOST_PAGES {
            let mut ages: Vec<_> = self.pages.values().map(|page| page.last_shown).collect();
            ages.sort_unstable();
            let newest_dropped = ages[ages.len() - MOST_PAGES - 1].min(self.frame - 1);
            self.pages.retain(|_, page| page.last_shown > newest_dropped);
        }
    }
}

fn in_view(view: &Viewport, size: Size, level: u32) -> impl Iterator<Item = Place> {
    let (least, most, side) = (view.to_map(view.screen.min), view.to_map(view.screen.max), SIDE << level);
    let along = |axis: usize, length: i32| {
        (least[axis] as i32).max(0) / side..=(most[axis] as i32).min(length - 1).div_euclid(side)
    };
    let columns = along(0, size.width);
    along(1, size.height).flat_map(move |y| columns.clone().map(move |x| Place { level, x, y }))
}

fn compose(tiles: MapPainter<'_>, place: Place, part: Rect, tick: u64) -> (ColorImage, Option<u64>) {
    let mut picture = Picture::new(part.size());
    let camera = Point::new(place.x * SIDE, place.y * SIDE).on_map(MapPoint::new(part.x, part.y));
    let is_animated = tiles.shrunk(1 << place.level).draw(&mut picture, camera, tick, Pass::All);
    (color_image(&picture), is_animated.then_some(tick))
}

/// Neighbours get their common edge from the same sum, and a mesh has no soft border, so no seam can show.
fn show(painter: &Painter, view: &Viewport, page: &Page, own: Place, over: Place) {
    let parts = (1 << (own.level - over.level)) as f32;
    let corner = pos2(over.x as f32 / parts - own.x as f32, over.y as f32 / parts - own.y as f32);
    let uv = egui::Rect::from_min_size(corner, vec2(1.0, 1.0) / parts);
    painter.image(page.texture.id(), view.pixels(over.pixels()), uv, Color32::WHITE);
}
