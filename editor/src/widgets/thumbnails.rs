use std::collections::{HashMap, HashSet};

use egui::{Color32, Rect, TextureHandle, TextureOptions, Ui, pos2};
use undercroft_engine::content::{Generator, Key, Kind, Map, Stamp};
use undercroft_engine::draw::{Picture, Sheet, Style};
use undercroft_engine::geometry::{self, Point, Size};
use undercroft_engine::grid::Tile;
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::tiles;
use undercroft_engine::value::{ImageFile, Look};
use undercroft_engine::walk::{self, Link};

use crate::job::Job;
use crate::theme::{colors, glyph, kind_icon};

/// What a thumbnail is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Item(Key),
    Look(Look),
    Image(ImageFile),
    Tile(Tile),
}

/// Small pictures of content, each made when it is first shown.
#[derive(Default)]
pub struct Thumbnails {
    textures: HashMap<Subject, Option<TextureHandle>>,
    /// Pictures of large maps that are being made off the UI thread, while the old ones stay in sight.
    redrawing: HashMap<Subject, Job<Option<Picture>>>,
    outdated: HashSet<Subject>,
    seen: Project,
}

const SIDE: i32 = 128;
/// How many references an item's picture is followed through, as from an encounter to a monster to its sprite.
const HOPS: u8 = 2;
const MOST_KEPT: usize = 2000;

impl Thumbnails {
    pub fn new(project: &Project) -> Self {
        Self { seen: project.clone(), ..Self::default() }
    }

    /// Forgets the pictures that edits have outdated.
    pub fn refresh(&mut self, project: &Project) {
        let seen = std::mem::replace(&mut self.seen, project.clone());
        for file in seen.changes(project) {
            match file {
                FileId::Item(key) if !matches!(key.kind, Kind::Sprite | Kind::Tileset | Kind::Monster) => {
                    self.outdated.insert(Subject::Item(key));
                }
                _ => return self.textures.clear(),
            }
        }
        if self.textures.len() > MOST_KEPT {
            self.textures.clear();
        }
    }

    /// The picture, if the subject has one.
    pub fn texture(&mut self, ctx: &egui::Context, project: &Project, subject: Subject) -> Option<TextureHandle> {
        let options = TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
        let upload = |picture: Option<Picture>| {
            picture.map(|picture| ctx.load_texture("thumbnail", super::color_image(&picture), options))
        };
        if let Some(job) = self.redrawing.get(&subject) {
            if let Some(picture) = job.take() {
                self.redrawing.remove(&subject);
                self.textures.insert(subject, upload(picture));
            }
        } else if self.outdated.remove(&subject) || !self.textures.contains_key(&subject) {
            if is_large_map(project, subject) {
                let project = project.clone();
                self.redrawing.insert(subject, Job::spawn(ctx, move |_| draw(&project, subject, HOPS)));
            } else {
                self.textures.insert(subject, upload(draw(project, subject, HOPS)));
            }
        }
        self.textures.get(&subject)?.clone()
    }

    /// Paints the picture in the middle of a rectangle. An item without one shows the icon of its kind.
    pub fn paint(&mut self, ui: &Ui, project: &Project, subject: Subject, within: Rect) {
        if !ui.is_rect_visible(within) {
            return;
        }
        if let Some(texture) = self.texture(ui.ctx(), project, subject) {
            let fit = (within.size() / texture.resolution_vec2()).min_elem();
            let place = Rect::from_center_size(
                within.center(),
                texture.resolution_vec2() * if fit > 1.0 { fit.floor() } else { fit },
            );
            ui.painter().image(texture.id(), place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        } else if let Subject::Item(key) = subject {
            let font = egui::FontId::proportional((within.height() * 0.7).min(28.0).round());
            ui.painter().text(
                within.center(),
                egui::Align2::CENTER_CENTER,
                glyph(kind_icon(key.kind)),
                font,
                colors(ui).weak,
            );
        }
    }

    /// Adds the picture as a square widget.
    pub fn show(&mut self, ui: &mut Ui, project: &Project, subject: Subject, side: f32) -> egui::Response {
        let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(side), egui::Sense::hover());
        self.paint(ui, project, subject, rect);
        response
    }
}

fn is_large_map(project: &Project, subject: Subject) -> bool {
    let Subject::Item(key) = subject else { return false };
    project.item(key).and_then(|item| item.downcast::<Map>()).is_some_and(|map| map.size.area() > 64 * 64)
}

fn draw(project: &Project, subject: Subject, hops: u8) -> Option<Picture> {
    match subject {
        Subject::Image(image) => project.picture(image).map(|picture| shrunk(picture, picture.bounds())),
        Subject::Look(look) => {
            let sheet = Sheet::of(project, look)?;
            Some(shrunk(&sheet.picture, inked(&sheet.picture, sheet.pose("", 0)?.area)))
        }
        Subject::Tile(tile) => {
            let size = project.get(tile.tileset)?.tile_size;
            let mut picture = Picture::new(Size::new(size.width.clamp(1, SIDE), size.height.clamp(1, SIDE)));
            let whole = picture.bounds();
            tiles::draw_tile(project, tile, &mut picture, whole);
            Some(picture)
        }
        Subject::Item(Key { kind: Kind::Sprite, id }) => draw(project, Subject::Look(id.as_str().into()), 0),
        Subject::Item(Key { kind: Kind::Map, id }) => {
            Some(tiles::thumbnail(project, project.get::<Map>(id.into())?, SIDE))
        }
        Subject::Item(Key { kind: Kind::Stamp, id }) => {
            Some(tiles::thumbnail(project, &project.get::<Stamp>(id.into())?.sample(project), SIDE))
        }
        Subject::Item(Key { kind: Kind::Generator, id }) => {
            draw(project, Subject::Tile(project.get::<Generator>(id.into())?.theme.ground), 0)
        }
        Subject::Item(Key { kind: Kind::Game | Kind::Dungeon | Kind::Event | Kind::Language, .. }) => None,
        Subject::Item(key) => draw(project, face(project, key)?, hops.checked_sub(1)?),
    }
}

/// What stands for an item: the first sprite, tile, monster, fighter, map or picture that it names.
fn face(project: &Project, key: Key) -> Option<Subject> {
    let mut found = None;
    walk::links(key, project.item(key)?, &mut |spot, link| {
        let own = spot
            .value
            .downcast()
            .map(|look| Subject::Look(*look))
            .or(spot.value.downcast().map(|tile| Subject::Tile(*tile)));
        let named = match link {
            Link::Item(key) if matches!(key.kind, Kind::Monster | Kind::Fighter | Kind::Map) => {
                Some(Subject::Item(key))
            }
            _ => spot.value.downcast().map(|image| Subject::Image(*image)),
        };
        found = found.or(own).or(named);
    });
    found
}

/// The part of `area` that is not transparent.
fn inked(picture: &Picture, area: geometry::Rect) -> geometry::Rect {
    let Some(area) = area.intersect(picture.bounds()).filter(|area| area.size().area() <= 256 * 256) else {
        return area;
    };
    let points = area.size().cells().map(|cell| area.corner() + Point::new(cell.x, cell.y));
    let corners = points.filter(|&point| picture.get(point).0[3] > 0).map(|point| (point, point)).reduce(
        |(low, high), (point, _)| (Point::new(low.x.min(point.x), low.y), Point::new(high.x.max(point.x), point.y)),
    );
    corners.map_or(area, |(low, high)| geometry::Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1))
}

fn shrunk(picture: &Picture, area: geometry::Rect) -> Picture {
    let longest = i64::from(area.width.max(area.height).max(SIDE));
    let along = |length: i32| (i64::from(length) * i64::from(SIDE) / longest).max(1) as i32;
    let mut small = Picture::new(Size::new(along(area.width), along(area.height)));
    small.blit_styled(picture, area, small.bounds(), &Style::PLAIN);
    small
}
