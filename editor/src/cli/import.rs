use std::collections::BTreeSet;
use std::path::PathBuf;

use serde_json::json;
use undercroft_engine::geometry::Size;
use undercroft_engine::limits::IMAGE_SIDE;
use undercroft_engine::project::Store;
use undercroft_engine::value::Color;
use undercroft_engine::walk::Walk;

use super::{Failure, print, tell};
use crate::import::{Becomes, Imported, Options, PictureOptions, import};

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// A Tiled map, tileset or world, an LDtk project, an Aseprite file or a picture
    file: PathBuf,
    /// A layer that blocks the way; without this, those whose names say so. "" means none
    #[arg(long, value_name = "LAYER")]
    collision: Option<Vec<String>>,
    /// Hide the tiles of the collision layers
    #[arg(long)]
    hide_collision: bool,
    /// A layer that is drawn over the actors; without this, those whose names say so. "" means none
    #[arg(long, value_name = "LAYER")]
    above: Option<Vec<String>>,
    /// Turn the objects of a class into a chest, portal, npc or prefabs/ID
    #[arg(long, value_name = "CLASS=ROLE", value_parser = class)]
    class: Vec<(String, Becomes)>,
    /// Make a picture a tileset rather than a sprite
    #[arg(long)]
    tileset: bool,
    /// Cut a picture into frames or tiles of this size
    #[arg(long, value_name = "WxH", value_parser = cell)]
    cell: Option<Size>,
    /// Make one colour of a picture transparent
    #[arg(long, value_name = "#RRGGBB", value_parser = color)]
    color_key: Option<Color>,
    /// Write what was created and what was lost to standard output as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let layers = |names: Vec<String>| names.into_iter().filter(|name| !name.is_empty()).collect::<BTreeSet<_>>();
    let options = Options {
        collision: args.collision.map(layers),
        hide_collision: args.hide_collision,
        above: args.above.map(layers),
        classes: args.class.into_iter().collect(),
        picture: PictureOptions { as_tileset: args.tileset, cell: args.cell, color_key: args.color_key },
    };
    let mut store = Store::open(&args.project)?;
    let mut project = store.saved().clone();
    let Imported { created, warnings } = import(&mut project, store.root(), &args.file, &options)?;
    store.save(&project)?;
    let created: Vec<_> = created.iter().map(ToString::to_string).collect();
    if args.json {
        return print(json!({ "created": created, "warnings": warnings }));
    }
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    created.iter().try_for_each(print)
}

fn class(text: &str) -> Result<(String, Becomes), String> {
    let (class, role) = text.rsplit_once('=').ok_or("expected a class and a role, such as Treasure=chest")?;
    Ok((class.to_owned(), role.parse()?))
}

fn cell(text: &str) -> Result<Size, String> {
    let side = |text: &str| text.parse().ok().filter(|side| (1..=IMAGE_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(Size::new(side(width)?, side(height)?)));
    size.ok_or_else(|| format!("expected a size such as 16x16, with sides from 1 to {IMAGE_SIDE}"))
}

fn color(text: &str) -> Result<Color, String> {
    let mut color = Color::default();
    let read = color.set_text(&format!("#{}", text.trim_start_matches('#')));
    read.map(|()| color).map_err(|_| "expected a colour such as #ff00ff".into())
}
