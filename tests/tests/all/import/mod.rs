//! Maps in from Tiled and LDtk, and out to Tiled.

mod aseprite;
mod corpus;
mod dialogs;
mod export;
mod fuzz;
mod ldtk;
mod options;
mod refusals;
mod samples;
mod sources;
mod tiled;

use std::path::{Path, PathBuf};

use tempfile::TempDir;
use undercroft_editor::import::{Imported, Options, import};
use undercroft_engine::content::{Map, Marker, Role};
use undercroft_engine::draw::Picture;
use undercroft_engine::geometry::{Cell, Rect, Size};
use undercroft_engine::grid::CellValue;
use undercroft_engine::project::{Project, Store};
use undercroft_engine::tiles::Solid;
use undercroft_engine::value::Color;

/// A designer's folder, which starts with `sheet.png`: 4×2 tiles of 8 pixels, each its own colour with a white corner.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let (desk, mut sheet) = (Self(tempfile::tempdir().unwrap()), Picture::new(Size::new(32, 16)));
        for (number, cell) in (0..).zip(Size::new(4, 2).cells()) {
            sheet.fill(Rect::new(cell.x * 8, cell.y * 8, 8, 8), shade(number));
            sheet.fill(Rect::new(cell.x * 8, cell.y * 8, 3, 1), Color::WHITE);
        }
        desk.write("sheet.png", sheet.to_png().unwrap());
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a file and imports it into an empty project.
    #[track_caller]
    fn import(&self, name: &str, text: &str) -> Brought {
        Brought::new(Project::default(), &self.write(name, text), &Options::default())
    }

    /// Why a file is refused, after checking that the project is untouched and that the message names the file.
    #[track_caller]
    fn refusal(&self, name: &str, text: impl AsRef<[u8]>) -> String {
        let mut project = Project::default();
        let error = import(&mut project, self.0.path(), &self.write(name, text), &Options::default()).unwrap_err();
        assert_eq!(project.files().count(), 0);
        assert!(error.contains(name), "{error}");
        error
    }
}

/// The colour of a tile of `sheet.png`.
fn shade(number: u8) -> Color {
    Color([30 * number, 200 - 20 * number, 90, 255])
}

/// A project after an import.
struct Brought {
    project: Project,
    imported: Imported,
}

impl Brought {
    #[track_caller]
    fn new(mut project: Project, path: &Path, options: &Options) -> Self {
        let imported = import(&mut project, Path::new("."), path, options).unwrap_or_else(|error| panic!("{error}"));
        Self { project, imported }
    }

    fn map(&self) -> &Map {
        self.project.get(self.imported.created[0].id.into()).unwrap()
    }

    fn render(&self) -> Picture {
        undercroft_engine::tiles::render(&self.project, self.map(), true).unwrap()
    }

    /// The words of a layer's cells, row by row.
    fn tiles(&self, layer: usize) -> String {
        let word = |cell| self.map().layers[layer].tiles.get(cell).map_or(".".into(), CellValue::word);
        self.map().size.cells().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The rows of the map, with `#` where it is solid.
    fn walls(&self) -> Vec<String> {
        let (solid, size) = (Solid::of(&self.project, self.map()), self.map().size);
        let row = |y| (0..size.width).map(|x| if solid.at(Cell::new(x, y)) { '#' } else { '.' }).collect();
        (0..size.height).map(row).collect()
    }

    #[track_caller]
    fn role(&self, name: &str) -> &Role {
        &self.map().object(name.into()).unwrap().role
    }

    #[track_caller]
    fn marker(&self, name: &str) -> &Marker {
        let Role::Marker(marker) = self.role(name) else { panic!("`{name}` is no marker") };
        marker
    }

    #[track_caller]
    fn property(&self, object: &str, name: &str) -> &str {
        self.marker(object).properties.get(&name.to_owned()).unwrap()
    }

    #[track_caller]
    fn assert_warns(&self, parts: &[&str]) {
        let warnings = &self.imported.warnings;
        for part in parts {
            assert!(warnings.iter().any(|warning| warning.contains(part)), "no `{part}` in {warnings:#?}");
        }
    }

    /// Checks that what was made can be saved and comes back the same.
    #[track_caller]
    fn assert_saves(&self) {
        let (folder, mut project) = (tempfile::tempdir().unwrap(), self.project.clone());
        project.put_item(undercroft_engine::content::Key::game(), Box::new(project.game().clone()));
        Store::create(folder.path(), &project).unwrap();
        let store = Store::open(folder.path()).unwrap();
        for &key in &self.imported.created {
            assert!(store.saved().require(key).unwrap().same(project.item(key).unwrap()), "{key}");
        }
    }
}

/// What Tiled draws of a map without some layers. Without Tiled, says so and gives `None`.
fn rasterized(map: &Path, hidden: &[String]) -> Option<Picture> {
    let folder = tempfile::tempdir().unwrap();
    let (mut command, output) = (std::process::Command::new("tmxrasterizer"), folder.path().join("out.png"));
    command.env("QT_QPA_PLATFORM", "offscreen").args(hidden.iter().flat_map(|name| ["--hide-layer", name]));
    let Ok(said) = command.arg(map).arg(&output).output() else {
        // Straight to the stream, which the test runner doesn't capture.
        let _ = std::io::Write::write_all(&mut std::io::stderr(), b"SKIPPED a comparison: Tiled is not installed\n");
        return None;
    };
    assert!(said.status.success(), "{}: {}", map.display(), String::from_utf8_lossy(&said.stderr));
    Some(Picture::decode(&std::fs::read(output).unwrap()).unwrap())
}

/// How two pictures differ by more than 2 in a channel, if they do.
fn difference(ours: &Picture, theirs: &Picture) -> Option<String> {
    if ours.size() != theirs.size() {
        return Some(format!("{} is not {}", ours.size(), theirs.size()));
    } else if ours.bytes() == theirs.bytes() {
        return None;
    }
    let differ = |(ours, theirs): (&u32, &u32)| {
        ours != theirs
            && (ours | theirs) >> 24 != 0
            && ours.to_le_bytes().iter().zip(theirs.to_le_bytes()).any(|(ours, theirs)| ours.abs_diff(theirs) > 2)
    };
    let at = ours.pixels().iter().zip(theirs.pixels()).position(differ)?;
    let (width, ours, theirs) = (ours.size().width as usize, ours.pixels()[at], theirs.pixels()[at]);
    Some(format!("at ({}, {}), {:?} is not {:?}", at % width, at / width, ours.to_le_bytes(), theirs.to_le_bytes()))
}
