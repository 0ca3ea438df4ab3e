use std::path::PathBuf;

use serde_json::json;
use undercroft_engine::content::{Key, Map};
use undercroft_engine::project::Store;

use super::{Failure, item, print, tell};
use crate::export::Export;

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// The map, such as maps/town
    item: Key,
    /// The TMX file to write; its pictures go into the folder OUT-pictures
    #[arg(short, long, value_name = "OUT.tmx")]
    output: PathBuf,
    /// Write the files' names and what was lost to standard output as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let store = Store::open(&args.project)?;
    item::<Map>(store.saved(), args.item)?;
    let export = Export::new(store.saved(), args.item.id.into(), &args.output)?;
    export.write()?;
    if args.json {
        let written: Vec<_> = export.paths().map(|path| path.display().to_string()).collect();
        return print(json!({ "written": written, "warnings": export.warnings }));
    }
    export.warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
    Ok(())
}
