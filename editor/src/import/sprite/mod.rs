//! Pictures and animations in: PNG, BMP, JPEG, GIF, numbered frames, `.aseprite` files and Aseprite's JSON export.

mod aseprite;
mod clips;
mod gif;
mod json;
mod location;
mod merge;
mod numbered;
mod reading;

use std::path::Path;

pub use aseprite::aseprite_picture;
pub use clips::{milliseconds, rounded_ticks};
use location::real;
pub use location::{is_followed, source_path};
use reading::{Animation, Reader, Reading};
use undercroft_engine::content::{Cut, Kind, Rules, Sprite, SpriteSource};
use undercroft_engine::project::Project;
use undercroft_engine::value::Id;
use undercroft_engine::walk::Link;

use super::files::in_file;
use super::{Imported, picture};

/// The endings of the files that [`import`] reads.
pub const EXTENSIONS: [&str; 8] = ["png", "bmp", "gif", "jpg", "jpeg", "aseprite", "ase", "json"];

/// Imports a picture, an animation or a folder of numbered frames as a sprite, or updates the sprite that came from it.
/// `root` is the project's folder. On failure the project is untouched, and the message names the file.
pub fn import(project: &mut Project, root: &Path, path: &Path) -> Result<Imported, String> {
    let (root, path) = (&real(root), real(path));
    let run = numbered::run_around(&path);
    let first = run.as_ref().and_then(|run| run.first()).unwrap_or(&path);
    let of_run = || imported_from(project, root, first).filter(|&id| !is_plain(project, id));
    if let Some((id, path)) =
        imported_from(project, root, &path).map(|id| (id, &path)).or_else(|| Some((of_run()?, first)))
    {
        return update(project, root, id, path);
    }
    let name = if run.is_some() && *first == path { numbered::stem(&path) } else { stem(&path) };
    let mut imported = update(project, root, project.free_key(Kind::Sprite, &name).id.into(), &path)?;
    if let Some(name) = first.file_name().filter(|_| *first != path) {
        imported
            .warnings
            .push(format!("only this picture was imported; {} brings all its numbered frames", name.display()));
    }
    Ok(imported)
}

/// Imports `path` as the sprite `id`, keeping the designer's boxes, cues, timing, pivot and palettes.
pub fn update(project: &mut Project, root: &Path, id: Id<Sprite>, path: &Path) -> Result<Imported, String> {
    let (path, mut reader) = (&real(path), Reader::default());
    let reading = read(&mut reader, path, is_plain(project, id)).map_err(in_file(path))?;
    let file = location::spell(&real(root), path);
    let mut source = SpriteSource { file, checksum: reader.checksum(), ..Default::default() };
    let (mut sprite, mut warnings) = (project.get(id).cloned().unwrap_or_default(), Vec::new());
    let (bytes, extension) = match reading {
        Reading::Picture { bytes, extension } => (bytes, extension),
        Reading::Animation(animation) => {
            let (sheet, cut) = animation.pack().map_err(in_file(path))?;
            warnings = bring_in(&mut sprite, project, &animation, cut).map_err(in_file(path))?;
            (source.delays, source.tags, source.pivot) = (animation.delays, animation.tags, animation.pivot);
            (sheet.to_png().map_err(in_file(path))?, "png")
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
    location::claim(root, path);
    Ok(Imported { created: vec![id.key()], warnings })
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

/// The sprite that came from this very file.
fn imported_from(project: &Project, root: &Path, path: &Path) -> Option<Id<Sprite>> {
    let is_it = |source: &SpriteSource| real(&source_path(root, source)) == path && is_followed(root, source);
    project.all::<Sprite>().find(|(_, sprite)| sprite.source.as_ref().is_some_and(is_it)).map(|(id, _)| id)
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
        "json" => json::read(reader, path, &bytes).map(Reading::Animation),
        _ => {
            let (bytes, extension) = picture::as_asset(bytes)?;
            picture::decode(&bytes).map(|_| Reading::Picture { bytes, extension })
        }
    }
}

/// Gives a sprite the cut, the clips and the pivot of an animation, and returns the warnings.
fn bring_in(sprite: &mut Sprite, project: &Project, animation: &Animation, cut: Cut) -> Result<Vec<String>, String> {
    let mut warnings = animation.warnings.clone();
    let fresh = clips::clips(&animation.delays, &animation.tags)?;
    warnings.extend(clips::rounding_note(&animation.delays));
    let moves = merge::Moves::between(&merge::pictures(project, sprite), &animation.frames);
    warnings.extend(merge::merge(sprite, fresh, &moves));
    if sprite.pivot == sprite.source.as_ref().and_then(|source| source.pivot) {
        sprite.pivot = animation.pivot;
    }
    sprite.cut = cut;
    sprite.over_limit().map_or(Ok(warnings), Err)
}
