//! The tilesets that a map uses, and the numbers that Tiled knows their tiles by.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use undercroft_engine::content::{Terrain, TerrainLayout, TerrainTile, TileFrame, Tileset};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Rect, Size};
use undercroft_engine::grid::{Passage, Tile, TileKind};
use undercroft_engine::value::{Color, Id};

use super::xml::Tag;
use super::{Writer, hex};
use crate::import::sprite::milliseconds;

/// The colours of solid and open cells in the collision layer.
const MARKS: [(&str, Color); 2] = [("solid", Color([230, 60, 60, 128])), ("passable", Color([60, 200, 90, 128]))];

pub struct Tilesets {
    pub tags: Vec<Tag>,
    /// The files for the folder of pictures, by name.
    pub pictures: BTreeMap<String, Vec<u8>>,
    folder: String,
    /// The next tileset's first number.
    next: u32,
    parts: HashMap<Id<Tileset>, Vec<(u32, Part)>>,
}

/// Tiled keeps a sheet and separate pictures in different tilesets.
enum Part {
    Sheet(Size),
    Pictures(HashMap<Cell, u32>),
}

impl Part {
    fn number(&self, tile: Cell) -> Option<u32> {
        match self {
            Self::Sheet(size) => size.contains(tile).then(|| (tile.y * size.width + tile.x) as u32),
            Self::Pictures(numbers) => numbers.get(&tile).copied(),
        }
    }
}

impl Tilesets {
    pub fn of(writer: &mut Writer<'_>, folder: &str) -> Result<Self, String> {
        let (tags, pictures, parts) = Default::default();
        let mut tilesets = Self { tags, pictures, folder: folder.to_owned(), next: 1, parts };
        let used = writer.map.layers.iter().flat_map(|layer| layer.tiles.values()).map(|tile| tile.tileset);
        for id in used.collect::<BTreeSet<_>>() {
            let set = writer.project.require(id.key())?.downcast().ok_or_else(|| writer.project.missing(id.key()))?;
            // Separate pictures come first, as they overrule the sheet.
            tilesets.add_pictures(writer, id, set)?;
            tilesets.add_sheet(writer, id, set)?;
        }
        Ok(tilesets)
    }

    /// A tile's number with its flips, unless its tileset lacks it.
    pub fn gid(&self, tile: Tile) -> Option<u32> {
        let TileKind::Sheet { column, row, flip } = tile.kind else { return None };
        let (at, mut parts) = (Cell::new(column.into(), row.into()), self.parts.get(&tile.tileset)?.iter());
        let number = parts.find_map(|(first, part)| Some(first + part.number(at)?))?;
        Some(number | u32::from(flip.x) << 31 | u32::from(flip.y) << 30 | u32::from(flip.diagonal) << 29)
    }

    /// Adds two tiles that mark solid and open cells, and returns how to find their numbers.
    pub fn add_marks(&mut self, cell: Size) -> Result<impl Fn(Passage) -> u32 + use<>, String> {
        let mut picture = Picture::new(Size::new(2 * cell.width, cell.height));
        let mut tiles = Vec::new();
        for (number, (property, color)) in (0..).zip(MARKS) {
            picture.fill(Rect::in_grid(Cell::new(number, 0), cell, 0, 0), color);
            tiles.push(Tag::new("tile").with("id", number).with_properties([(property, true)]));
        }
        // No id has a dot, so this is the name of no other picture.
        let (first, image) = (self.next, self.image("collision.marks", &picture)?);
        let tag = self.start("collision", cell, 2, 2).holding([image]).holding(tiles);
        self.tags.push(tag);
        Ok(move |passage| first + u32::from(passage == Passage::Open))
    }

    fn add_sheet(&mut self, writer: &mut Writer<'_>, id: Id<Tileset>, set: &Tileset) -> Result<(), String> {
        let Some(file) = set.image else { return Ok(()) };
        let picture = writer.project.picture(file).ok_or_else(|| format!("`{file}` is missing or damaged"))?;
        let (first, size) = (self.next, set.sheet_size(writer.project));
        let image =
            self.image(&id.symbol(), picture)?.with_any("trans", set.color_key.map(|key| hex(key).replace('#', "")));
        let tag = self.start(&id.symbol(), set.tile_size, size.area() as u32, size.width);
        let tag = tag.with("spacing", set.spacing).with("margin", set.margin).holding(offset(set)).holding([image]);
        self.finish(writer, id, set, tag, (first, Part::Sheet(size)), BTreeMap::new());
        Ok(())
    }

    fn add_pictures(&mut self, writer: &mut Writer<'_>, id: Id<Tileset>, set: &Tileset) -> Result<(), String> {
        let (mut images, mut numbers, mut largest) = (BTreeMap::new(), HashMap::new(), Size::new(1, 1));
        for (number, own) in (0..).zip(&set.pictures) {
            let missing = || format!("`{}` is missing or damaged", own.image);
            let (picture, area) = set.pixels(writer.project, own.tile).ok_or_else(missing)?;
            // Cut out, as Tiled before 1.9 can't show a part of a picture.
            images.insert(own.tile, self.image(&format!("{id}.{number}"), &picture.crop(area))?);
            numbers.insert(own.tile, number);
            largest = Size::new(largest.width.max(area.width), largest.height.max(area.height));
        }
        if !numbers.is_empty() {
            let first = self.next;
            let tag = self.start(&id.symbol(), largest, set.pictures.len() as u32, 0).holding(offset(set));
            self.finish(writer, id, set, tag, (first, Part::Pictures(numbers)), images);
        }
        Ok(())
    }

    fn start(&mut self, name: &str, tile: Size, count: u32, columns: i32) -> Tag {
        let tag = Tag::new("tileset").with("firstgid", self.next).with("name", name);
        self.next = self.next.saturating_add(count.max(1));
        tag.with("tilewidth", tile.width)
            .with("tileheight", tile.height)
            .with("tilecount", count)
            .with("columns", columns)
    }

    /// Adds what the tileset says about the tiles of one part.
    fn finish(
        &mut self,
        writer: &mut Writer<'_>,
        id: Id<Tileset>,
        set: &Tileset,
        tag: Tag,
        (first, part): (u32, Part),
        mut images: BTreeMap<Cell, Tag>,
    ) {
        let variants = || set.terrains.iter().flat_map(|terrain| terrain.tiles.iter().map(move |own| (terrain, own)));
        let solid_terrain = variants().filter(|(terrain, _)| terrain.solid).map(|(_, own)| own.tile);
        let solid: BTreeSet<_> = set.solid.iter().copied().chain(solid_terrain).collect();
        let weights: HashMap<_, _> =
            variants().map(|(_, own)| (own.tile, own.weight)).filter(|own| own.1 != 1).collect();
        let described = solid.iter().chain(&set.open).chain(images.keys()).chain(weights.keys()).copied();
        let described = described.chain(set.animations.iter().map(|animation| animation.tile));
        let mut tiles = Vec::new();
        for (number, cell) in described.filter_map(|cell| Some((part.number(cell)?, cell))).collect::<BTreeMap<_, _>>()
        {
            let marks = MARKS.iter().zip([solid.contains(&cell), set.open.contains(&cell)]);
            let marks = marks.filter(|(_, is_on)| *is_on).map(|((name, _), _)| (name, true));
            let frames = set.animation(cell).map(|animation| animation.frames.as_slice()).unwrap_or_default();
            let frames: Option<Vec<_>> = frames.iter().map(|own| frame(own, &part)).collect();
            let what = "animations that mix the sheet with separate pictures are left out, on the tiles";
            writer.notes.list(id.key(), what, frames.is_none().then_some(cell));
            let tile = Tag::new("tile").with("id", number).with_any("probability", weights.get(&cell));
            let animation = Tag::new("animation").holding(frames.into_iter().flatten()).unless_empty();
            tiles.push(tile.with_properties(marks).holding(images.remove(&cell)).holding(animation));
        }
        let terrains = Tag::new("wangsets").holding(set.terrains.iter().filter_map(|terrain| wang_set(terrain, &part)));
        self.tags.push(tag.holding(tiles).holding(terrains.unless_empty()));
        self.parts.entry(id).or_default().push((first, part));
    }

    fn image(&mut self, name: &str, picture: &Picture) -> Result<Tag, String> {
        self.pictures.insert(format!("{name}.png"), picture.to_png()?);
        Ok(Tag::new("image").with("source", format!("{}/{name}.png", self.folder)).sized(picture.size()))
    }
}

fn offset(set: &Tileset) -> Option<Tag> {
    (set.offset != Default::default()).then(|| Tag::new("tileoffset").with("x", set.offset.x).with("y", set.offset.y))
}

fn frame(frame: &TileFrame, part: &Part) -> Option<Tag> {
    Some(
        Tag::new("frame")
            .with("tileid", part.number(frame.tile)?)
            .with("duration", milliseconds(frame.ticks.into()).round()),
    )
}

/// A terrain as a set of one colour.
fn wang_set(terrain: &Terrain, part: &Part) -> Option<Tag> {
    let tile = |own: &TerrainTile| {
        let joins = if terrain.layout == TerrainLayout::Plain { u8::MAX } else { terrain.layout.relevant(own.joins).0 };
        let colors: Vec<_> = (0..8).map(|bit| (joins >> bit & 1).to_string()).collect();
        Some(Tag::new("wangtile").with("tileid", part.number(own.tile)?).with("wangid", colors.join(",")))
    };
    let emblem = part.number(terrain.emblem()?)?;
    let sort = if terrain.layout == TerrainLayout::Edges { "edge" } else { "mixed" };
    let color = Tag::new("wangcolor").with("name", terrain.name).with("color", "#ff0000").with("tile", emblem);
    let set = Tag::new("wangset").with("name", terrain.name).with("type", sort).with("tile", emblem);
    Some(set.holding([color.with("probability", 1)]).holding(terrain.tiles.iter().filter_map(tile)))
}
