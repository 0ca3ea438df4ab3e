//! Pictures and animations in: PNG, BMP, GIF, numbered frames, `.aseprite` files and Aseprite's JSON export.

mod aseprite;
mod clips;
mod export;
mod gif;
mod merge;
mod numbered;
mod reading;

use std::path::Path;

pub use aseprite::aseprite_picture;
pub use clips::{milliseconds, rounded_ticks};
pub use export::is_aseprite_export;
use reading::{Animation, Reader, Reading};
use undercroft_engine::content::{Cut, Key, Kind, Sprite, SpriteSource};
use undercroft_engine::draw::Picture;
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;
use undercroft_engine::walk::Link;

/// The endings of the files that [`import`] reads. Of JSON files, it reads those that pass [`is_aseprite_export`].
pub const EXTENSIONS: [&str; 6] = ["png", "bmp", "gif", "aseprite", "ase", "json"];

/// What an import made or brought up to date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub created: Vec<Key>,
    pub warnings: Vec<String>,
}

/// Imports a picture, an animation or a folder of numbered frames as a sprite, or updates the sprite that came from it.
/// On failure the project is untouched, and the message names the file.
pub fn import(project: &mut Project, path: &Path) -> Result<Imported, String> {
    let path = std::path::absolute(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let path = path.canonicalize().unwrap_or(path);
    let run = numbered::run_around(&path);
    let first = run.as_ref().and_then(|run| run.first()).unwrap_or(&path);
    let of_run = || imported_from(project, first).filter(|&id| !is_plain(project, id));
    if let Some((id, path)) = imported_from(project, &path).map(|id| (id, &path)).or_else(|| Some((of_run()?, first))) {
        return update(project, id, path);
    }
    let name = if run.is_some() && *first == path { numbered::stem(&path) } else { stem(&path) };
    let mut imported = place(project, project.free_key(Kind::Sprite, &name).id.into(), &path, false)?;
    if let Some(name) = first.file_name().filter(|_| *first != path) {
        imported
            .warnings
            .push(format!("only this picture was imported; {} brings all its numbered frames", name.display()));
    }
    Ok(imported)
}

/// Imports `path` into an existing sprite, keeping the designer's boxes, cues, timing and palettes.
pub fn update(project: &mut Project, id: Id<Sprite>, path: &Path) -> Result<Imported, String> {
    place(project, id, path, is_plain(project, id))
}

/// Whether the file that a sprite came from now reads differently. One that can't be read, perhaps because it is
/// half written, has not.
pub fn source_has_changed(source: &SpriteSource, path: &Path) -> bool {
    let mut reader = Reader::default();
    read(&mut reader, path, source.delays.is_empty()).is_ok() && reader.checksum() != source.checksum
}

/// Whether a sprite is one picture that the designer cuts, whatever numbered files have since appeared beside it.
fn is_plain(project: &Project, id: Id<Sprite>) -> bool {
    project.get(id).and_then(|sprite| sprite.source.as_ref()).is_some_and(|source| source.delays.is_empty())
}

/// The sprite that came from this file, or from a file of the same name that is gone, as on another machine.
fn imported_from(project: &Project, path: &Path) -> Option<Id<Sprite>> {
    let sources =
        || project.all::<Sprite>().filter_map(|(id, sprite)| Some((id, Path::new(&sprite.source.as_ref()?.file))));
    let has_moved = |file: &Path| file.file_name() == path.file_name() && !file.exists();
    sources().find(|(_, file)| *file == path).or_else(|| sources().find(|(_, file)| has_moved(file))).map(|(id, _)| id)
}

/// A file's name up to its first dot, so that `hero.aseprite.json` gives `hero`.
fn stem(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.split('.').find(|part| !part.is_empty()).unwrap_or("sprite").to_owned()
}

fn read(reader: &mut Reader, path: &Path, is_plain: bool) -> Result<Reading, String> {
    let is_first = |run: &Vec<_>| !is_plain && run.first().is_some_and(|first| first == path);
    if path.is_dir() {
        return numbered::read(reader, &numbered::in_folder(path)?).map(Reading::Animation);
    } else if let Some(run) = numbered::run_around(path).filter(is_first) {
        return numbered::read(reader, &run).map(Reading::Animation);
    }
    let bytes = reader.read(path)?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    match &*extension {
        _ if bytes.starts_with(b"GIF8") => gif::read(&bytes).map(Reading::Animation),
        "aseprite" | "ase" => aseprite::read(&bytes, usize::MAX).map(Reading::Animation),
        "json" => export::read(reader, path, &bytes).map(Reading::Animation),
        _ => {
            Picture::decode(&bytes)?;
            Ok(Reading::Picture { extension: if bytes.starts_with(b"BM") { "bmp" } else { "png" }, bytes })
        }
    }
}

fn place(project: &mut Project, id: Id<Sprite>, path: &Path, is_plain: bool) -> Result<Imported, String> {
    let in_file = |cause: String| format!("{}: {cause}", path.display());
    let mut reader = Reader::default();
    let reading = read(&mut reader, path, is_plain).map_err(in_file)?;
    let mut source =
        SpriteSource { file: path.display().to_string(), checksum: reader.checksum(), ..Default::default() };
    let (mut sprite, mut warnings) = (project.get(id).cloned().unwrap_or_default(), Vec::new());
    let (bytes, extension) = match reading {
        Reading::Picture { bytes, extension } => (bytes, extension),
        Reading::Animation(animation) => {
            let (sheet, cut) = animation.pack().map_err(in_file)?;
            warnings = bring_in(&mut sprite, project, &animation, cut).map_err(in_file)?;
            (source.delays, source.tags) = (animation.delays, animation.tags);
            (sheet.to_png().map_err(in_file)?, "png")
        }
    };
    // A picture that something else shows too is left as it is.
    let old = sprite.image.symbol();
    if old.ends_with(extension) && project.usages(Link::Asset(old)).len() == 1 && project.asset(old).is_some() {
        project.put_asset(old, bytes);
    } else {
        sprite.image = project.add_asset(&format!("{id}.{extension}"), bytes).into();
    }
    project.put(id, Sprite { source: Some(source), ..sprite });
    Ok(Imported { created: vec![id.key()], warnings })
}

/// Gives a sprite the cut and the clips of an animation, and returns the warnings.
fn bring_in(sprite: &mut Sprite, project: &Project, animation: &Animation, cut: Cut) -> Result<Vec<String>, String> {
    let mut warnings = animation.warnings.clone();
    let fresh = clips::clips(&animation.delays, &animation.tags)?;
    warnings.extend(clips::rounding_note(&animation.delays));
    let moves = merge::Moves::between(&merge::pictures(project, sprite), &animation.frames);
    warnings.extend(merge::merge(sprite, fresh, &moves));
    sprite.cut = cut;
    undercroft_engine::content::Rules::over_limit(sprite).map_or(Ok(warnings), Err)
}
