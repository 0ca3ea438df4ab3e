//! A game as a folder for a static web server, and the same as a zip.

use std::io::{Cursor, Write};

use undercroft_engine::project::Project;
use zip::write::SimpleFileOptions;

use super::ShipError;
use super::runtime::Runtime;

type Files = Vec<(&'static str, Vec<u8>)>;

/// Every file of the folder, by name.
pub(super) fn files(project: &Project, runtime: Runtime, pack: Vec<u8>) -> Result<Files, ShipError> {
    let game = project.game();
    let icon = game.icon.and_then(|icon| project.picture(icon)).map(|icon| icon.to_small_png()).transpose()?;
    let blanks = [
        ("title", escaped(&game.title)),
        ("version", escaped(&game.version)),
        // An empty icon keeps the browser from asking the server for one.
        ("icon", if icon.is_some() { "icon.png" } else { "data:," }.to_owned()),
    ];
    let page = blanks.iter().fold(include_str!("page.html").to_owned(), |page, (name, text)| {
        page.replace(&format!("{{{{{name}}}}}"), text)
    });
    let mut files = vec![
        ("index.html", page.into_bytes()),
        ("undercroft-play.js", runtime.loader()?),
        ("undercroft-play.wasm", runtime.bytes),
        ("game.pack", pack),
    ];
    files.extend(icon.map(|icon| ("icon.png", icon)));
    Ok(files)
}

/// Safe in an element and in an attribute. Braces go too, so that a title can't name one of the page's blanks.
fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' | '\'' | '{' => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}

/// With `index.html` at the top, as itch.io asks, and with no dates, so that the same game gives the same bytes.
pub(super) fn zipped(files: &Files) -> zip::result::ZipResult<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default()).unix_permissions(0o644);
    for (name, bytes) in files {
        zip.start_file(name, options)?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
