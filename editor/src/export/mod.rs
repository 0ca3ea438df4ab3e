//! Writing maps for Tiled.

mod dialog;
mod layers;
mod objects;
mod tilesets;
mod xml;

use std::io::Write;
use std::path::{Path, PathBuf};

pub use dialog::open_dialog;
use undercroft_engine::content::Map;
use undercroft_engine::project::Project;
use undercroft_engine::value::{Color, Id};

use crate::import::Notes;
use tilesets::Tilesets;
use xml::Tag;

/// A map as Tiled's files, not yet written.
pub struct Export {
    /// Each file's path and contents, with the map last so that it never names a picture that isn't there.
    files: Vec<(PathBuf, Vec<u8>)>,
    /// What Tiled has no place for.
    pub warnings: Vec<String>,
}

impl Export {
    /// The TMX file `output`, with its tilesets inside it and their pictures in a folder beside it.
    pub fn new(project: &Project, id: Id<Map>, output: &Path) -> Result<Self, String> {
        let key = id.key();
        let map: &Map = project.require(key)?.downcast().ok_or_else(|| project.missing(key))?;
        if !output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("tmx")) {
            return Err(format!("{}: the file's name must end in .tmx", output.display()));
        }
        let folder = format!("{}-pictures", output.file_stem().unwrap_or_default().to_string_lossy());
        let mut writer = Writer { project, id, map, notes: Notes::default(), last_object: 0 };
        let mut tilesets = Tilesets::of(&mut writer, &folder).map_err(|cause| format!("{key}.ron: {cause}"))?;
        let mut layers = writer.layers(&mut tilesets)?;
        layers.extend(writer.objects());
        writer.note_losses();
        let Tilesets { tags, pictures, .. } = tilesets;
        let text = writer.root(tags, layers).document();
        let pictures = pictures.into_iter().map(|(name, bytes)| (output.with_file_name(&folder).join(name), bytes));
        let files = pictures.chain([(output.to_owned(), text.into_bytes())]).collect();
        Ok(Self { files, warnings: writer.notes.lines() })
    }

    /// The files that [`Self::write`] makes or replaces, the map first.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.files.iter().rev().map(|(path, _)| path.as_path())
    }

    /// Writes each file beside its place and then moves it there, so that a failure leaves no half file.
    pub fn write(&self) -> Result<(), String> {
        let write = |path: &Path, bytes: &[u8]| {
            let draft = path.with_extension("part");
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            let written = std::fs::File::create(&draft)?.write_all(bytes).and_then(|()| std::fs::rename(&draft, path));
            written.inspect_err(|_| drop(std::fs::remove_file(&draft)))
        };
        self.files
            .iter()
            .try_for_each(|(path, bytes)| write(path, bytes).map_err(|error| format!("{}: {error}", path.display())))
    }
}

/// Turns the parts of one map into tags.
struct Writer<'a> {
    project: &'a Project,
    id: Id<Map>,
    map: &'a Map,
    notes: Notes,
    last_object: u32,
}

impl Writer<'_> {
    fn root(&self, tilesets: Vec<Tag>, layers: Vec<Tag>) -> Tag {
        let (Map { size, background, .. }, cell) = (self.map, self.map.cell_size());
        Tag::new("map")
            .with("version", "1.8")
            .with("orientation", "orthogonal")
            .with("renderorder", "right-down")
            .sized(*size)
            .with("tilewidth", cell.width)
            .with("tileheight", cell.height)
            .with("backgroundcolor", hex(*background))
            .with("nextlayerid", layers.len() + 1)
            .with("nextobjectid", self.last_object + 1)
            .holding(tilesets)
            .holding(layers.into_iter().zip(1..).map(|(layer, id)| layer.with("id", id)))
    }

    fn note_losses(&mut self) {
        let map = self.map;
        let fields = [
            ("name", !map.name.0.is_empty() && map.name.0 != *self.id.symbol()),
            ("music", map.music.is_some()),
            ("sight", map.sight.is_some()),
            ("encounters", !map.encounters.table.is_empty()),
            ("regions", !map.regions.is_empty()),
            ("pins", !map.pinned.is_empty() || map.objects.iter().any(|object| object.pinned)),
        ];
        let lost = fields.into_iter().filter(|(_, is_used)| *is_used).map(|(name, _)| name);
        self.notes.list(self.id.key(), "Tiled has no place for", lost);
    }

    /// An object with an id of its own.
    fn new_object(&mut self) -> Tag {
        self.last_object += 1;
        Tag::new("object").with("id", self.last_object)
    }
}

/// A colour as Tiled writes it, with any alpha first.
fn hex(Color(channels): Color) -> String {
    let hex = u32::from_be_bytes(channels);
    if channels[3] == u8::MAX { format!("#{:06x}", hex >> 8) } else { format!("#{:08x}", hex.rotate_right(8)) }
}
