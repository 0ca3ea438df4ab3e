//! Small pictures of content.

use std::collections::{HashMap, HashSet};

use egui::{Rect, TextureHandle, Ui};
use undercroft_engine::content::{Generator, Key, Kind, Map, Stamp};
use undercroft_engine::draw::{Picture, Sheet};
use undercroft_engine::geometry::{self, Point, Size};
use undercroft_engine::grid::Tile;
use undercroft_engine::project::{FileId, Project};
use undercroft_engine::tiles;
use undercroft_engine::value::{ImageFile, Look};
use undercroft_engine::walk::{self, Link};

use super::{CRISP, color_image, fitted, paint_texture};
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
    /// What stands for each item that has no picture of its own.
    faces: HashMap<Key, Option<Subject>>,
    /// Pictures of large things that are being made off the UI thread, while the old ones stay in sight.
    redrawing: HashMap<Subject, Job<Option<Picture>>>,
    outdated: HashSet<Subject>,
    seen: Project,
}

const SIDE: i32 = 128;
/// How many references an item's picture is followed through, as from an encounter to a monster to its sprite.
const HOPS: usize = 2;
const MOST_KEPT: usize = 2000;

impl Thumbnails {
    pub fn new(project: &Project) -> Self {
        Self { seen: project.clone(), ..Self::default() }
    }

    /// Forgets the pictures that edits have outdated.
    pub fn refresh(&mut self, project: &Project) {
        let seen = std::mem::replace(&mut self.seen, project.clone());
        let mut is_all_outdated = self.textures.len() > MOST_KEPT;
        for file in seen.changes(project) {
            match file {
                FileId::Item(key) if !matches!(key.kind, Kind::Sprite | Kind::Tileset) => {
                    self.faces.remove(&key);
                    self.outdated.insert(Subject::Item(key));
                }
                _ => is_all_outdated = true,
            }
        }
        if is_all_outdated {
            *self = Self::new(project);
        }
    }

    /// What is drawn for a subject. Items that share a face share its texture, and so follow its edits.
    fn face_of(&mut self, project: &Project, mut subject: Subject) -> Option<Subject> {
        for _ in 0..=HOPS {
            match subject {
                Subject::Item(key) if !matches!(key.kind, Kind::Map | Kind::Stamp) => {
                    subject = (*self.faces.entry(key).or_insert_with(|| face(project, key)))?;
                }
                _ => return Some(subject),
            }
        }
        None
    }

    /// The picture, if the subject has one.
    pub fn texture(&mut self, ctx: &egui::Context, project: &Project, subject: Subject) -> Option<TextureHandle> {
        let subject = self.face_of(project, subject)?;
        let upload = |picture: Option<Picture>| {
            picture.map(|picture| ctx.load_texture("thumbnail", color_image(&picture), CRISP))
        };
        if let Some(job) = self.redrawing.get(&subject) {
            if let Some(picture) = job.take() {
                self.redrawing.remove(&subject);
                self.textures.insert(subject, upload(picture));
            }
        } else if self.outdated.remove(&subject) || !self.textures.contains_key(&subject) {
            if is_large(project, subject) == Some(true) {
                let project = project.clone();
                self.redrawing.insert(subject, Job::spawn(ctx, move |_| draw(&project, subject)));
            } else {
                self.textures.insert(subject, upload(draw(project, subject)));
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
            paint_texture(ui.painter(), &texture, fitted(texture.resolution_vec2(), within));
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

/// Whether its picture would take longer than a frame to make.
fn is_large(project: &Project, subject: Subject) -> Option<bool> {
    let is_large_image = |image| Some(project.picture(image)?.size().area() > 1 << 20);
    match subject {
        Subject::Item(key) => Some(project.item(key)?.downcast::<Map>()?.size.area() > 64 * 64),
        Subject::Look(look) => is_large_image(project.get(look.sprite)?.image),
        Subject::Image(image) => is_large_image(image),
        Subject::Tile(_) => None,
    }
}

fn draw(project: &Project, subject: Subject) -> Option<Picture> {
    Some(match subject {
        Subject::Image(image) => within_side(project.picture(image)?),
        Subject::Look(look) => {
            let sheet = Sheet::of(project, look)?;
            let area = sheet.pose("", 0)?.area.intersect(sheet.picture.bounds())?;
            within_side(&sheet.picture.crop(inked(&sheet.picture, area)))
        }
        Subject::Tile(tile) => within_side(&tiles::tile_picture(project, tile)?),
        Subject::Item(Key { kind: Kind::Map, id }) => tiles::thumbnail(project, project.get::<Map>(id.into())?, SIDE),
        Subject::Item(Key { id, .. }) => {
            tiles::thumbnail(project, &project.get::<Stamp>(id.into())?.sample(project), SIDE)
        }
    })
}

fn face(project: &Project, key: Key) -> Option<Subject> {
    match key.kind {
        Kind::Sprite => Some(Subject::Look(key.id.as_str().into())),
        Kind::Generator => Some(Subject::Tile(project.get::<Generator>(key.id.into())?.theme.ground)),
        Kind::Game | Kind::Dungeon | Kind::Event | Kind::Language => None,
        _ => first_named(project, key),
    }
}

/// The first sprite, tile, monster, fighter, map or picture that an item names.
fn first_named(project: &Project, key: Key) -> Option<Subject> {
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
    if area.size().area() > 256 * 256 {
        return area;
    }
    let points = area.size().cells().map(|cell| area.corner() + Point::new(cell.x, cell.y));
    let corners = points.filter(|&point| picture.get(point).0[3] > 0).map(|point| (point, point)).reduce(
        |(low, high), (point, _)| (Point::new(low.x.min(point.x), low.y), Point::new(high.x.max(point.x), point.y)),
    );
    corners.map_or(area, |(low, high)| geometry::Rect::new(low.x, low.y, high.x - low.x + 1, high.y - low.y + 1))
}

fn within_side(picture: &Picture) -> Picture {
    let Size { width, height } = picture.size();
    let along = |length: i32| (length * SIDE / width.max(height).max(SIDE)).max(1);
    tiles::shrunk(picture, Size::new(along(width), along(height)))
}
