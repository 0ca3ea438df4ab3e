//! A map's picture as square textures at several levels of detail, repainted only where the map changed.

use std::collections::HashMap;

use egui::{Color32, ColorImage, Context, Painter, TextureHandle, pos2, vec2};
use undercroft_engine::content::Map;
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{MapPoint, Point, Rect, Size};
use undercroft_engine::project::Project;
use undercroft_engine::tiles::{MapPainter, Pass};

use super::Viewport;
use super::damage::Damage;
use crate::job::Job;
use crate::widgets::{CRISP, color_image};

/// Pixels along a side of a page.
const SIDE: i32 = 256;
const WHOLE_PAGE: Rect = Rect::new(0, 0, SIDE, SIDE);
/// 64 MiB of textures. Pages on screen are kept even past it.
const MOST_PAGES: usize = 256;
/// More missing pages than this are left to another thread, as are far ones, which cover many cells.
const MOST_AT_ONCE: usize = 2;
/// A map with no more levels than this has too few pages for that to be worth a blurred moment.
const LEVELS_AT_ONCE: u32 = 2;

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
    /// None while another thread paints it. What goes stale meanwhile is repainted once it is there.
    texture: Option<TextureHandle>,
    stale: Option<Rect>,
    /// The tick that it shows, if it has animated tiles.
    tick: Option<u64>,
    last_shown: u64,
}

impl Page {
    const EMPTY: Self = Self { texture: None, stale: None, tick: None, last_shown: 0 };
}

/// A page's pixels, and the tick that they show if that matters.
type Painted = (ColorImage, Option<u64>);

#[derive(Default)]
pub(super) struct Pages {
    pages: HashMap<Place, Page>,
    /// What the pages show, but for their stale parts.
    source: Option<(Project, Map)>,
    job: Option<Job<Vec<(Place, Painted)>>>,
    frame: u64,
    /// That of the last frame.
    zoom: f64,
}

impl Pages {
    /// Paints the part of the map that is in view. Says whether any of it is animated.
    pub fn paint(&mut self, painter: &Painter, view: &Viewport, project: &Project, map: &Map, tick: u64) -> bool {
        let (ctx, size, tiles) = (painter.ctx(), map.pixel_size(), MapPainter::new(project, map));
        self.frame += 1;
        self.follow(project, map);
        self.collect(ctx);
        let top = ((size.width.max(size.height) - 1) as u32 / SIDE as u32 + 1).next_power_of_two().ilog2();
        // The finest level whose pixels are more than half a pixel of the display.
        let level = ((-(view.zoom * f64::from(ctx.pixels_per_point())).log2()).floor() as u32).min(top);
        let is_missing = |place: &Place| self.pages.get(place).is_none_or(|page| page.texture.is_none());
        let [missing, nearby] =
            [0, 1].map(|margin| in_view(view, size, level, margin).filter(is_missing).collect::<Vec<_>>());
        let is_large = top > LEVELS_AT_ONCE;
        let waits = (missing.len() > MOST_AT_ONCE || level > LEVELS_AT_ONCE) && is_large && !self.pages.is_empty();
        let mut is_animated = false;
        for place in in_view(view, size, level, 0) {
            if waits && missing.contains(&place) {
                self.stand_in(painter, view, tiles, place, top);
            } else {
                let page = self.refreshed(ctx, tiles, place, tick);
                is_animated |= page.tick.is_some();
                show(painter, view, page, place, place);
            }
        }
        // Once the view is whole and the zoom rests, the pages around it, so that a pan finds them ready.
        let has_room = in_view(view, size, level, 1).count() < MOST_PAGES / 2;
        let looks_ahead = std::mem::replace(&mut self.zoom, view.zoom) == view.zoom && is_large && has_room;
        let (wanted, is_wanted) = if missing.is_empty() { (nearby, looks_ahead) } else { (missing, waits) };
        if is_wanted && !wanted.is_empty() && self.job.is_none() {
            self.order(ctx, wanted, project, map, tick);
        }
        self.trim();
        is_animated
    }

    fn order(&mut self, ctx: &Context, places: Vec<Place>, project: &Project, map: &Map, tick: u64) {
        self.pages.extend(places.iter().map(|&place| (place, Page { last_shown: self.frame, ..Page::EMPTY })));
        let (project, map) = (project.clone(), map.clone());
        self.job = Some(Job::spawn(ctx, move |_| {
            places
                .into_iter()
                .map(|place| (place, compose(MapPainter::new(&project, &map), place, WHOLE_PAGE, tick)))
                .collect()
        }));
    }

    fn collect(&mut self, ctx: &Context) {
        let painted = self.job.take_if(|job| job.is_finished()).and_then(|job| job.take());
        for (place, (image, tick)) in painted.into_iter().flatten() {
            if let Some(page) = self.pages.get_mut(&place).filter(|page| page.texture.is_none()) {
                (page.texture, page.tick) = (Some(ctx.load_texture("map page", image, CRISP)), tick);
            }
        }
    }

    fn follow(&mut self, project: &Project, map: &Map) {
        let source = self.source.replace((project.clone(), map.clone()));
        match source.map_or(Damage::All, |(old_project, old)| Damage::between((&old_project, &old), (project, map))) {
            Damage::All => self.pages.values_mut().for_each(|page| page.stale = Some(WHOLE_PAGE)),
            Damage::Parts(parts) => {
                for (place, page) in &mut self.pages {
                    page.stale =
                        parts.iter().filter_map(|&part| place.part_showing(part)).chain(page.stale).reduce(Rect::union);
                }
            }
        }
    }

    fn refreshed(&mut self, ctx: &Context, tiles: MapPainter<'_>, place: Place, tick: u64) -> &Page {
        let page = self.pages.entry(place).or_insert(Page::EMPTY);
        if page.texture.is_none() || page.tick.is_some_and(|shown| shown != tick) {
            (page.stale, page.tick) = (Some(WHOLE_PAGE), None);
        }
        if let Some(part) = page.stale.take() {
            let (image, tick) = compose(tiles, place, part, tick);
            match &mut page.texture {
                Some(texture) => texture.set_partial([part.x as usize, part.y as usize], image, CRISP),
                None => page.texture = Some(ctx.load_texture("map page", image, CRISP)),
            }
            page.tick = page.tick.or(tick);
        }
        page.last_shown = self.frame;
        page
    }

    /// Fills a page's place from the level below or from one above, at worst from the page that holds the whole map.
    fn stand_in(&mut self, painter: &Painter, view: &Viewport, tiles: MapPainter<'_>, place: Place, top: u32) {
        let is_ready =
            |place: &Place| self.pages.get(place).is_some_and(|page| page.texture.is_some() && page.stale.is_none());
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

/// The pages in view, and `margin` more on every side.
fn in_view(view: &Viewport, size: Size, level: u32, margin: i32) -> impl Iterator<Item = Place> {
    let (least, most, side) = (view.to_map(view.screen.min), view.to_map(view.screen.max), SIDE << level);
    let along = |axis: usize, length: i32| {
        let (least, most) =
            ((least[axis] as i32).saturating_sub(margin * side), (most[axis] as i32).saturating_add(margin * side));
        least.max(0) / side..=most.min(length - 1).div_euclid(side)
    };
    let columns = along(0, size.width);
    along(1, size.height).flat_map(move |y| columns.clone().map(move |x| Place { level, x, y }))
}

fn compose(tiles: MapPainter<'_>, place: Place, part: Rect, tick: u64) -> Painted {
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
    if let Some(texture) = &page.texture {
        painter.image(texture.id(), view.pixels(over.pixels()), uv, Color32::WHITE);
    }
}
