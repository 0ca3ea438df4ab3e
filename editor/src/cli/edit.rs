//! `set` and `rename`.

use std::path::PathBuf;

use undercroft_engine::content::Key;
use undercroft_engine::project::{FieldAddress, Store};

use super::{Failure, save_edit, tell};
use crate::widgets::count;

/// `FIELD=VALUE`.
#[derive(Clone)]
pub struct Assignment {
    pub field: FieldAddress,
    pub value: String,
}

impl std::str::FromStr for Assignment {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // An id may hold `=` but no dot, so the field's path starts at the first dot.
        let start = text.find('.').filter(|&dot| text[dot..].contains('=') && !text[..dot].contains('"')).unwrap_or(0);
        let equals =
            start + text[start..].find('=').ok_or("expected FIELD=VALUE, such as heroes/classic.stats.hp=60")?;
        Ok(Self { field: text[..equals].trim().parse()?, value: text[equals + 1..].to_owned() })
    }
}

#[derive(clap::Args)]
pub struct SetArgs {
    /// The project's folder
    project: PathBuf,
    /// A field and its value in RON, such as heroes/classic.stats.hp=60 or 'game.title="My Game"'
    #[arg(required = true, value_name = "FIELD=VALUE")]
    assignments: Vec<Assignment>,
}

pub fn set(args: SetArgs) -> Result<(), Failure> {
    let mut store = Store::open(&args.project)?;
    let mut project = store.saved().clone();
    for Assignment { field, value } in &args.assignments {
        project.set(field, value)?;
    }
    save_edit(&mut store, &project)?;
    // The process is about to end, which frees a large map faster than dropping it would.
    std::mem::forget((store, project));
    Ok(())
}

#[derive(clap::Args)]
pub struct RenameArgs {
    /// The project's folder
    project: PathBuf,
    /// The item, such as monsters/drake
    item: Key,
    /// Its new id
    new_id: String,
}

pub fn rename(args: RenameArgs) -> Result<(), Failure> {
    let mut store = Store::open(&args.project)?;
    let mut project = store.saved().clone();
    let key = project.rename(args.item, &args.new_id)?;
    let files = store.save(&project)?;
    tell(format_args!("Renamed {} to {key}, changing {}.", args.item, count(files, "file")));
    Ok(())
}
