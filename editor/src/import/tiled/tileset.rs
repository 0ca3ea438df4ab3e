//! Tilesets, and the numbers by which a map knows their tiles.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use undercroft_engine::content::{TileAnimation, TileFrame, TilePicture, Tileset};
use undercroft_engine::geometry::{Cell, Point, Rect, Size};
use undercroft_engine::grid::{Flip, Tile, TileKind};
use undercroft_engine::limits::IMAGE_SIDE;
use undercroft_engine::value::{Color, Id, ImageFile};

use super::element::Element;
use super::{data, objects, terrain};
use crate::import::draft::Draft;
use crate::import::files::{self, in_file};
use crate::import::options::names_collision;
use crate::import::outline::{pixel, spans};
use crate::import::sprite::rounded_ticks;

/// How many separate pictures stand in a row of the palette.
const COLLECTION_COLUMNS: u32 = 8;
/// The bits of a tile's number that are not flags.
const NUMBER_BITS: u32 = 0x0fff_ffff;

/// An imported tileset, with what objects need of its source.
pub(super) struct Numbered {
    id: Id<Tileset>,
    places: Places,
    /// The point of a tile object that its position means, as shares of its width and height.
    pub anchor: [f64; 2],
    /// The class and properties that each tile passes on to its objects.
    pub traits: HashMap<u32, (String, BTreeMap<String, String>)>,
}

/// Where the tile of each number is.
pub(super) struct Places {
    columns: u32,
    /// How many tiles the sheet has.
    count: u32,
    /// The numbers of separate pictures, in order.
    pictures: Vec<u32>,
}

impl Places {
    pub fn of(&self, number: u32) -> Option<Cell> {
        (number < self.count || self.pictures.binary_search(&number).is_ok()).then(|| self.cell(number))
    }

    fn cell(&self, number: u32) -> Cell {
        Cell::new((number % self.columns) as i32, (number / self.columns) as i32)
    }
}

/// The tilesets of a map or a template, each with the number of its first tile, in order.
#[derive(Default)]
pub(super) struct Numbering(Vec<(u32, Arc<Numbered>)>);

/// The external tilesets that have been read.
pub(super) type Known = HashMap<PathBuf, Arc<Numbered>>;

impl Numbering {
    /// Imports the tilesets that the file at `path` holds or names.
    pub fn read<'a>(
        draft: &mut Draft,
        entries: impl Iterator<Item = &'a Element>,
        path: &Path,
        known: &mut Known,
    ) -> Result<Self, String> {
        let mut sets = Vec::new();
        for entry in entries {
            let set = match entry.get("source") {
                Some(source) => {
                    external(draft, files::beside(path, source), known).map_err(|cause| entry.fault(cause))?
                }
                None if entry.has("name") => Arc::new(read(draft, entry, path, entry.text("name"))?),
                None => Arc::new(read(draft, entry, path, &files::stem(path))?),
            };
            sets.push((entry.whole("firstgid", 1..=NUMBER_BITS)?, set));
        }
        sets.sort_by_key(|(first, _)| *first);
        Ok(Self(sets))
    }

    /// The tileset of a tile, and its number there.
    pub fn find(&self, gid: u32) -> Option<(&Numbered, u32)> {
        let number = gid & NUMBER_BITS;
        let (first, set) = &self.0[self.0.partition_point(|(first, _)| *first <= number).checked_sub(1)?];
        Some((set, number - first))
    }

    pub fn tile(&self, gid: u32) -> Option<Tile> {
        let (set, number) = self.find(gid)?;
        let (at, has) = (set.places.of(number)?, |bit: u32| gid >> bit & 1 == 1);
        let (column, row) = (at.x.try_into().ok()?, at.y.try_into().ok()?);
        let flip = Flip { x: has(31), y: has(30), diagonal: has(29) };
        Some(Tile { tileset: set.id, kind: TileKind::Sheet { column, row, flip } })
    }
}

fn external(draft: &mut Draft, path: PathBuf, known: &mut Known) -> Result<Arc<Numbered>, String> {
    if let Some(set) = known.get(&path) {
        return Ok(set.clone());
    }
    let source = Element::read(&path)?;
    if source.sort() != "tileset" || source.has("source") {
        return Err(in_file(&path)("it is not a tileset with tiles of its own"));
    }
    let set = Arc::new(read(draft, &source, &path, &files::stem(&path)).map_err(in_file(&path))?);
    known.insert(path, set.clone());
    Ok(set)
}

/// Imports a tileset that is written in the file at `path`.
pub(super) fn read(draft: &mut Draft, source: &Element, path: &Path, name: &str) -> Result<Numbered, String> {
    let image = picture(draft, source, path)?;
    // A collection's tile size is only that of its largest picture, and 0 while it has none.
    let side = |name| Ok::<_, String>(source.whole(name, i32::from(image.is_some())..=IMAGE_SIDE)?.max(1));
    let [x, y] = source.first("tileoffset").map_or(Ok([0.0; 2]), |offset| offset.pair("x", "y"))?;
    let mut set = Tileset {
        image,
        tile_size: Size::new(side("tilewidth")?, side("tileheight")?),
        margin: source.whole("margin", 0..=1024)?,
        spacing: source.whole("spacing", 0..=1024)?,
        offset: Point::new(pixel(x), pixel(y)),
        color_key: color_key(source)?,
        ..Tileset::default()
    };
    let places = add_pictures(draft, &mut set, source, path)?;
    let (mut losses, mut traits) = (Vec::new(), HashMap::new());
    for tile in source.all("tiles") {
        let (number, mut properties) = (tile.whole("id", 0..=NUMBER_BITS)?, tile.properties());
        traits.insert(number, (tile.class().to_owned(), properties.clone()));
        let Some(cell) = places.of(number) else { continue };
        set.animations.extend(animation(tile, cell, &places, &mut losses)?);
        add_passage(&mut set, tile, cell, &mut properties, &mut losses)?;
        let kept_on_objects = "tiles' classes and properties are kept only on objects that show the tile";
        let class = tile.has("class") || tile.has("type");
        losses.extend(
            properties.into_keys().chain(class.then(|| tile.class().into())).map(|name| (kept_on_objects, name)),
        );
    }
    set.terrains = terrain::read(source, &places, &mut losses)?;
    losses.extend(source.properties().into_keys().map(|name| ("the tileset's properties are not kept", name)));
    if source.text("tilerendersize") == "grid" {
        losses.push(("tiles are drawn at their own size, which ignores", "tilerendersize".into()));
    }
    if image.is_some() && source.has("columns") && source.number("columns", 0.0)? != f64::from(places.columns) {
        losses.push(("the picture's width has changed since Tiled saved it, so tiles may be mixed up in", name.into()));
    }
    let id = draft.add_tileset(name, set);
    losses.into_iter().for_each(|(what, name)| draft.notes.list(id.key(), what, [name]));
    Ok(Numbered { id, places, anchor: anchor(source.text("objectalignment")), traits })
}

/// What was not carried over, each with a name, kept until the tileset has an id to be listed under.
pub(super) type Losses = Vec<(&'static str, String)>;

/// Imports the picture of a tileset or a tile.
fn picture(draft: &mut Draft, holder: &Element, path: &Path) -> Result<Option<ImageFile>, String> {
    let file = match (holder.text("image"), holder.text("imagedata")) {
        ("", "") => return Ok(None),
        ("", embedded) => data::base64(embedded).and_then(|bytes| draft.add_picture(&files::stem(path), bytes)),
        (source, _) => draft.picture_file(&files::beside(path, source)),
    };
    file.map(Some).map_err(|cause| holder.fault(cause))
}

pub(super) fn color_key(holder: &Element) -> Result<Option<Color>, String> {
    Ok(holder.color("transparentcolor")?.map(|color| color.with_alpha(255)))
}

fn add_pictures(draft: &mut Draft, set: &mut Tileset, source: &Element, path: &Path) -> Result<Places, String> {
    let sheet = set.sheet_size(&draft.project);
    let columns = if sheet.width > 0 { sheet.width as u32 } else { COLLECTION_COLUMNS };
    let mut places = Places { columns, count: sheet.area() as u32, pictures: Vec::new() };
    let mut pictures = BTreeMap::new();
    for tile in source.all("tiles") {
        let Some(image) = picture(draft, tile, path)? else { continue };
        let (number, whole) = (tile.whole("id", 0..=columns * u32::from(u16::MAX))?, draft.picture(image)?.bounds());
        let side = |name, otherwise| if tile.has(name) { tile.whole(name, 0..=IMAGE_SIDE) } else { Ok(otherwise) };
        let area = Rect::new(side("x", 0)?, side("y", 0)?, side("width", whole.width)?, side("height", whole.height)?);
        pictures
            .insert(number, TilePicture { tile: places.cell(number), image, area: (area != whole).then_some(area) });
    }
    (places.pictures, set.pictures) = pictures.into_iter().unzip();
    Ok(places)
}

fn animation(
    tile: &Element,
    cell: Cell,
    places: &Places,
    losses: &mut Losses,
) -> Result<Option<TileAnimation>, String> {
    let (mut shown, mut delays) = (Vec::new(), Vec::new());
    for frame in tile.all("animation") {
        match places.of(frame.whole("tileid", 0..=u32::MAX)?) {
            Some(cell) => {
                shown.push(cell);
                delays.push(frame.whole("duration", 0..=u32::MAX)?);
            }
            None => {
                losses.push(("frames that show no tile are left out of the animated tiles", tile.text("id").into()))
            }
        }
    }
    let frames =
        shown.into_iter().zip(rounded_ticks(delays)).map(|(tile, ticks)| TileFrame { tile, ticks: ticks.max(1) });
    Ok(Some(TileAnimation { tile: cell, frames: frames.collect() }).filter(|animation| !animation.frames.is_empty()))
}

/// Marks a tile solid if a property says so or a collision shape covers its middle.
fn add_passage(
    set: &mut Tileset,
    tile: &Element,
    cell: Cell,
    properties: &mut BTreeMap<String, String>,
    losses: &mut Losses,
) -> Result<(), String> {
    let mut take = |is_named: fn(&str) -> bool| {
        properties.extract_if(.., |name, value| is_named(name) && value == "true").count() > 0
    };
    let (mut is_solid, is_open) = (take(names_collision), take(|name| name == "passable"));
    let [x, y] = [set.tile_size.width, set.tile_size.height].map(|side| f64::from(side) / 2.0);
    for shape in tile.all("objectgroup").flat_map(|group| group.all("objects")) {
        is_solid |= spans(&objects::outline(shape, [0.0; 2], [0.0; 2])?, y).iter().any(|span| span.contains(&x));
        losses
            .push(("a collision shape makes the whole tile solid if it covers its middle, in", tile.text("id").into()));
    }
    set.solid.extend(is_solid.then_some(cell));
    set.open.extend((is_open && !is_solid).then_some(cell));
    Ok(())
}

fn anchor(alignment: &str) -> [f64; 2] {
    let along = |start, end| match (alignment.contains(start), alignment.contains(end)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    if matches!(alignment, "" | "unspecified") { [0.0, 1.0] } else { [along("left", "right"), along("top", "bottom")] }
}
