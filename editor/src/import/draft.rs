//! What has been read, in the form that every format shares.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use undercroft_engine::content::{Content, Key, Kind, Layer, Map, Rules, Sprite, Tileset};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::Size;
use undercroft_engine::grid::{Cells, Tile};
use undercroft_engine::limits::{LAYERS, MAP_SIDE};
use undercroft_engine::project::{Project, read_file};
use undercroft_engine::value::{Id, ImageFile};

use super::files::{self, in_file};
use super::options::{LayerChoice, names_collision, names_overhead};
use super::scenery::Piece;
use super::{EXTENSIONS, Notes, ldtk, picture, sprite, tiled};

/// Files that have been read, waiting for the designer's options.
#[derive(Clone)]
pub struct Draft {
    /// The project's folder.
    root: PathBuf,
    /// The project before the import.
    pub(super) base: Project,
    /// The project with the pictures, sprites and tilesets so far, and an empty map that holds each map's id.
    pub(super) project: Project,
    pub(super) created: Vec<Key>,
    pub(super) maps: Vec<DraftMap>,
    pub(super) notes: Notes,
    pictures: HashMap<PathBuf, ImageFile>,
}

#[derive(Clone)]
pub(super) struct DraftMap {
    pub id: Id<Map>,
    /// The map without its layers and objects.
    pub map: Map,
    /// From the lowest up.
    pub layers: Vec<DraftLayer>,
}

/// One layer as the other tool showed it.
#[derive(Clone, Default)]
pub(super) struct DraftLayer {
    /// Its name and how it is drawn, with no tiles.
    pub look: Layer,
    /// Its tiles, which take several layers where they lie on top of each other.
    pub drawn: Vec<Layer>,
    pub objects: Vec<DraftObject>,
    /// The values of an IntGrid layer, each with the tile that stands for it.
    pub values: Vec<(LayerChoice, Tile)>,
    pub is_collision: bool,
}

#[derive(Clone, Default)]
pub(super) struct DraftObject {
    /// Unique in its map.
    pub name: String,
    /// Whether the designer gave it that name.
    pub is_named: bool,
    pub class: String,
    /// Its corners in map pixels.
    pub outline: Vec<[f64; 2]>,
    /// Whether the outline encloses an area, rather than being a line or a point.
    pub is_closed: bool,
    pub properties: BTreeMap<String, String>,
    /// The tile that it shows.
    pub piece: Option<Piece>,
}

/// The keys that tell one tool's JSON from another's.
#[derive(Deserialize)]
struct Signs {
    tilewidth: Option<IgnoredAny>,
    maps: Option<IgnoredAny>,
    #[serde(rename = "jsonVersion")]
    ldtk_version: Option<IgnoredAny>,
    frames: Option<IgnoredAny>,
}

impl Draft {
    /// Nothing yet, for the project that lies in the folder `root`.
    pub fn new(project: &Project, root: &Path) -> Self {
        let (created, maps, notes, pictures) = Default::default();
        Self { root: root.to_owned(), base: project.clone(), project: project.clone(), created, maps, notes, pictures }
    }

    /// Reads one more file. An error names it, and leaves the draft unfit to finish.
    pub fn read(&mut self, path: &Path) -> Result<(), String> {
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let refuse = |cause: &str| Err(in_file(path)(cause));
        match &*ending {
            _ if path.is_dir() => self.read_sprite(path),
            "tmx" | "tmj" | "tsx" | "tsj" | "xml" | "world" => tiled::read(self, path),
            "ldtk" => ldtk::read(self, path),
            "json" => match files::read_text(path).and_then(|text| files::parse_json(&text)).map_err(in_file(path))? {
                Signs { ldtk_version: Some(_), .. } => ldtk::read(self, path),
                Signs { frames: Some(_), .. } => self.read_sprite(path),
                Signs { tilewidth: None, maps: None, .. } => refuse("it is not from Tiled, LDtk or Aseprite"),
                _ => tiled::read(self, path),
            },
            "ldtkl" => refuse("it is one level of an LDtk project; import the .ldtk file, which has its tilesets"),
            "tx" | "tj" => refuse("it is a Tiled template; import a map that uses it"),
            ending if sprite::EXTENSIONS.contains(&ending) => self.read_sprite(path),
            _ => refuse(&format!("only these kinds of file can be imported: {}", EXTENSIONS.join(", "))),
        }
    }

    fn read_sprite(&mut self, path: &Path) -> Result<(), String> {
        let imported = sprite::import(&mut self.project, &self.root, path)?;
        for key in imported.created {
            imported.warnings.iter().for_each(|warning| _ = self.notes.say(key, warning));
            if !self.created.contains(&key) {
                self.created.push(key);
            }
        }
        Ok(())
    }

    /// The layers of all the maps from the top down, each name once.
    pub fn layers(&self) -> Vec<LayerChoice> {
        let mut seen = HashSet::new();
        let layers = self.maps.iter().flat_map(|map| map.layers.iter().rev());
        layers.flat_map(DraftLayer::choices).filter(|choice| seen.insert(choice.name.clone())).collect()
    }

    /// The classes of all the objects, and how many each has.
    pub fn classes(&self) -> BTreeMap<String, usize> {
        let mut classes = BTreeMap::new();
        let objects = self.maps.iter().flat_map(|map| &map.layers).flat_map(|layer| &layer.objects);
        for object in objects.filter(|object| !object.class.is_empty()) {
            *classes.entry(object.class.clone()).or_default() += 1;
        }
        classes
    }

    /// Adds an item under an id as near to `wish` as is free.
    pub(super) fn add<T: Content>(&mut self, wish: &str, item: T) -> Id<T> {
        let key = self.project.free_key(T::KIND, wish);
        self.project.put(key.id.into(), item);
        self.created.push(key);
        key.id.into()
    }

    /// Starts a map, unless its size is past the limit.
    pub(super) fn new_map(&mut self, name: &str, size: [i64; 2], tile_size: Size) -> Result<DraftMap, String> {
        let title = name.replace(['{', '}'], "");
        let map = Map { name: title.as_str().into(), tile_size, ..Map::new(checked_size(size)?) };
        Ok(DraftMap { id: self.add(name, map.clone()), map, layers: Vec::new() })
    }

    /// The id of a tileset that draws the same tiles, so that maps which shared one still do.
    pub(super) fn twin(&self, new: &Tileset) -> Option<Id<Tileset>> {
        let cut = |set: &Tileset| (set.image, set.tile_size, set.margin, set.spacing, set.offset, set.color_key);
        let is_twin =
            |old: &Tileset| cut(old) == cut(new) && old.pictures == new.pictures && old.animations == new.animations;
        self.project.all().find(|(_, old)| is_twin(old)).map(|(id, _)| id)
    }

    /// Adds a tileset, or finds its twin.
    pub(super) fn add_tileset(&mut self, name: &str, new: Tileset) -> Id<Tileset> {
        let Some(twin) = self.twin(&new) else { return self.add(name, new) };
        if self.project.get(twin) != Some(&new) {
            self.notes.list(twin.key(), "it keeps its own solid tiles and terrains, and stands in for", [name]);
        }
        twin
    }

    /// Copies a picture into the project.
    pub(super) fn picture_file(&mut self, path: &Path) -> Result<ImageFile, String> {
        if let Some(&known) = self.pictures.get(path) {
            return Ok(known);
        }
        let file =
            read_file(path).and_then(|bytes| self.add_picture(&files::stem(path), bytes)).map_err(in_file(path))?;
        self.pictures.insert(path.to_owned(), file);
        Ok(file)
    }

    /// Adds the bytes of a picture as an asset, if they can be read.
    pub(super) fn add_picture(&mut self, name: &str, bytes: Vec<u8>) -> Result<ImageFile, String> {
        let (bytes, ending) = picture::as_asset(bytes)?;
        let file = self.project.add_asset(&format!("{name}.{ending}"), bytes).into();
        self.picture(file).map(|_| file)
    }

    pub(super) fn picture(&self, file: ImageFile) -> Result<Arc<Picture>, String> {
        Ok(self.project.asset(file.symbol()).ok_or("the picture is missing")?.picture()?.clone())
    }

    /// The sprites that are one still picture, which [`super::PictureOptions`] are about.
    pub fn stills(&self) -> Vec<Key> {
        let is_still = |key: &Key| {
            let sprite = self.project.get::<Sprite>(key.id.into());
            sprite.and_then(|sprite| sprite.source.as_ref()).is_some_and(|source| source.delays.is_empty())
        };
        self.created.iter().copied().filter(|key| key.kind == Kind::Sprite && is_still(key)).collect()
    }
}

/// The size of a map or a layer, unless it is past the limit.
pub(super) fn checked_size([width, height]: [i64; 2]) -> Result<Size, String> {
    if width.min(height) < 1 || width.max(height) > MAP_SIDE.into() {
        return Err(format!("a map is from 1×1 to {MAP_SIDE}×{MAP_SIDE} cells, but this is {width}×{height}"));
    }
    Ok(Size::new(width as i32, height as i32))
}

impl DraftMap {
    /// Adds a layer on top, refusing the map as soon as it is past a limit.
    pub fn push(&mut self, mut layer: DraftLayer) -> Result<(), String> {
        /// Layers of objects cost nothing once imported, but each is looked at again for every layer after it.
        const MOST_OF_ANY_SORT: usize = 16 * LAYERS;
        if self.layers.len() >= MOST_OF_ANY_SORT {
            return Err(format!("a map has at most {LAYERS} layers of tiles, and {MOST_OF_ANY_SORT} with its objects"));
        }
        // Everything over an overhead layer must be overhead too, or the order of drawing would change.
        layer.look.above |= self.layers.last().is_some_and(|below| below.look.above);
        self.layers.push(layer);
        let layers = self.layers.iter().flat_map(|layer| layer.drawn.iter().cloned()).collect();
        Map { layers, ..self.map.clone() }.over_limit().map_or(Ok(()), Err)
    }
}

impl DraftLayer {
    /// An empty layer that is collision or overhead if its name says so.
    pub fn new(look: Layer) -> Self {
        let (is_collision, above) = (names_collision(&look.name), look.above || names_overhead(&look.name));
        Self { look: Layer { above, ..look }, is_collision, ..Self::default() }
    }

    /// A layer of the finished map that looks like this one.
    pub fn holding(&self, tiles: Cells<Tile>) -> Layer {
        Layer { tiles, ..self.look.clone() }
    }

    fn choices(&self) -> impl Iterator<Item = LayerChoice> {
        let own = LayerChoice {
            name: self.look.name.clone(),
            is_collision: self.is_collision,
            is_above: Some(self.look.above),
        };
        [own].into_iter().chain(self.values.iter().map(|(choice, _)| choice.clone()))
    }
}

/// A share from 0 to 1 as a colour's channel.
pub(super) fn channel(share: f64) -> u8 {
    (share * 255.0).round() as u8
}
