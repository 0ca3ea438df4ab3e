//! Frames in files of their own: `walk_01.png`, `walk_02.png` and so on.

use std::path::{Path, PathBuf};

use super::reading::{Animation, Reader, USUAL_DELAY};

/// The name of a PNG or BMP, split around its last digits.
struct Numbered {
    prefix: String,
    number: u64,
    extension: String,
}

impl Numbered {
    fn of(path: &Path) -> Option<Self> {
        let (stem, extension) = (path.file_stem()?.to_str()?, path.extension()?.to_str()?.to_lowercase());
        let prefix = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let number = stem[prefix.len()..].parse().ok()?;
        ["png", "bmp"].contains(&&*extension).then(|| Self { prefix: prefix.to_owned(), number, extension })
    }
}

/// The numbered pictures in a folder, by prefix and then by number.
fn list(folder: &Path) -> std::io::Result<Vec<(Numbered, PathBuf)>> {
    let paths = std::fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut files: Vec<_> = paths.filter_map(|path| Some((Numbered::of(&path)?, path))).collect();
    files.sort_by(|(one, first), (other, second)| {
        (&one.prefix, one.number, first).cmp(&(&other.prefix, other.number, second))
    });
    Ok(files)
}

/// The frames that a file is one of: two or more of one size, numbered from 0 or 1 without a gap.
pub fn run_around(path: &Path) -> Option<Vec<PathBuf>> {
    let own = Numbered::of(path)?;
    let mut run = list(path.parent()?).ok()?;
    run.retain(|(file, _)| (&file.prefix, &file.extension) == (&own.prefix, &own.extension));
    let first = run.first()?.0.number;
    let is_unbroken =
        first <= 1 && run.len() > 1 && run.iter().zip(first..).all(|((file, _), number)| file.number == number);
    // A damaged file stays in the run, so that reading it names it.
    let mut sizes = run.iter().filter_map(|(_, path)| image::image_dimensions(path).ok());
    let is_run = is_unbroken && sizes.next().is_some_and(|size| sizes.all(|other| other == size));
    is_run.then(|| run.into_iter().map(|(_, path)| path).collect())
}

/// Every numbered picture in a folder, whatever the gaps and sizes.
pub fn in_folder(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let files = list(folder).map_err(|error| error.to_string())?;
    if files.is_empty() {
        return Err("the folder holds no numbered PNG or BMP files".into());
    }
    Ok(files.into_iter().map(|(_, path)| path).collect())
}

/// What the frames are called without their numbers, or else their folder's name.
pub fn stem(path: &Path) -> String {
    let prefix = Numbered::of(path).map(|file| file.prefix.trim_end_matches(['_', '-', ' ', '.']).to_owned());
    prefix.filter(|prefix| !prefix.is_empty()).unwrap_or_else(|| super::stem(path.parent().unwrap_or(path)))
}

pub fn read(reader: &mut Reader, files: &[PathBuf]) -> Result<Animation, String> {
    let mut animation = Animation::default();
    files.iter().try_for_each(|path| animation.push(reader.picture(path)?, USUAL_DELAY))?;
    Ok(animation)
}
