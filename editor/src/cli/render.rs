use std::io::{BufWriter, Write};
use std::path::PathBuf;

use undercroft_engine::content::{Key, Kind, Map};
use undercroft_engine::draw::Sheet;
use undercroft_engine::project::{Project, Store};
use undercroft_engine::tiles;
use undercroft_engine::walk::{self, Link};

use super::{Failure, item};

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// A map or a sprite, such as maps/town
    item: Key,
    /// The PNG file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Leave out a map's chests, portals and people
    #[arg(long)]
    tiles_only: bool,
    /// Which of a sprite's frames to draw, from 0
    #[arg(long, value_name = "N")]
    frame: Option<usize>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let Args { item: key, output, .. } = &args;
    match key.kind {
        Kind::Map if args.frame.is_some() => return Err(Failure::Usage("--frame is for sprites".into())),
        Kind::Map | Kind::Sprite => {}
        _ => return Err(Failure::Usage(format!("only maps and sprites can be drawn, and {key} is neither"))),
    }
    let store = Store::open(&args.project)?;
    let project = store.saved();
    require_pictures(project, *key, args.tiles_only)?;
    // Written beside its place and then moved there, so that a failure leaves no half picture.
    let at_output = |error: &dyn std::fmt::Display| format!("{}: {error}", output.display());
    let draft = output.with_extension("png.part");
    let mut out = BufWriter::new(std::fs::File::create(&draft).map_err(|error| at_output(&error))?);
    let drawn = draw(project, &args, &mut out).and_then(|()| {
        Ok(out.flush().and_then(|()| std::fs::rename(&draft, output)).map_err(|error| at_output(&error))?)
    });
    drawn.inspect_err(|_| drop(std::fs::remove_file(&draft)))
}

fn draw(project: &Project, args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let key = args.item;
    let about_item = |cause: String| format!("{key}.ron: {cause}");
    if key.kind == Kind::Map {
        return Ok(tiles::render_png(project, item::<Map>(project, key)?, args.tiles_only, out).map_err(about_item)?);
    }
    let sheet = Sheet::of(project, key.id.as_str().into()).ok_or_else(|| about_item("it has no picture".into()))?;
    Ok(out.write_all(&sheet.render(args.frame.unwrap_or(0)).map_err(about_item)?.to_png()?)?)
}

/// Refuses to draw an item whose tilesets, sprites or pictures are missing or broken, rather than leave holes.
fn require_pictures(project: &Project, key: Key, tiles_only: bool) -> Result<(), String> {
    let mut needed = std::collections::BTreeSet::new();
    walk::links(key, project.require(key)?, &mut |_, link| needed.extend([link]));
    needed.into_iter().try_for_each(|link| match link {
        Link::Item(used)
            if key.kind == Kind::Map && (used.kind == Kind::Tileset || used.kind == Kind::Sprite && !tiles_only) =>
        {
            require_pictures(project, used, tiles_only).map_err(|cause| format!("{key}.ron: {cause}"))
        }
        Link::Asset(path)
            if undercroft_engine::value::AssetKind::of(&path) == Some(undercroft_engine::value::AssetKind::Image) =>
        {
            let file = project.asset(path).ok_or_else(|| format!("{key}.ron: there is no file `{path}`"))?;
            file.picture().map(drop).map_err(|cause| format!("{path}: {cause}"))
        }
        _ => Ok(()),
    })
}
