//! Turning a project into something that players can open.

mod dialog;
mod report;
mod runtime;
mod web;

use std::path::{Path, PathBuf};

pub use dialog::open_dialog;
pub use report::Report;
use runtime::Runtime;
use undercroft_engine::check::{Located, check, locate};
use undercroft_engine::pack::Pack;
use undercroft_engine::project::Project;
use undercroft_runtime::write_atomically;

/// What players get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// One executable.
    #[default]
    Native,
    /// A folder for a static web server, and the same as a zip.
    Web,
}

/// What to ship, and where to.
#[derive(Clone, Debug, Default)]
pub struct Order {
    pub target: Target,
    pub output: PathBuf,
    /// A runtime in place of the editor's own, such as one built for another platform.
    pub runtime: Option<PathBuf>,
}

/// Why nothing was shipped.
#[derive(Debug, thiserror::Error)]
pub enum ShipError {
    #[error("the project has errors, so nothing was shipped")]
    Errors(Vec<Located>),
    #[error("shipping was cancelled")]
    Cancelled,
    #[error("{0}")]
    Failed(String),
}

impl From<String> for ShipError {
    fn from(message: String) -> Self {
        Self::Failed(message)
    }
}

/// Hears of each step before it is taken, and answers whether to go on.
pub struct Watcher<'a>(pub &'a dyn Fn(&str) -> bool);

impl Watcher<'_> {
    fn step(&self, doing: &str) -> Result<(), ShipError> {
        if self.0(doing) { Ok(()) } else { Err(ShipError::Cancelled) }
    }
}

/// Checks a project, packs what its game uses, and writes that out with the runtime.
pub fn ship(project: &Project, order: &Order, watcher: &Watcher<'_>) -> Result<Report, ShipError> {
    watcher.step("Checking the project")?;
    let errors: Vec<_> = check(project).into_iter().filter(|problem| problem.is_error()).collect();
    if !errors.is_empty() {
        return Err(ShipError::Errors(locate(project, &errors)));
    }
    let runtime = Runtime::find(order.target, order.runtime.as_deref(), watcher)?;
    watcher.step("Packing the content")?;
    let pack = Pack::new(project)?;
    let report = Report::new(&pack, runtime.bytes.len());
    watcher.step("Writing the game")?;
    let written = match order.target {
        Target::Native => vec![write_program(&order.output, runtime, &pack.bytes)?],
        Target::Web => write_site(&order.output, project, runtime, pack.bytes)?,
    };
    Ok(Report { written, ..report })
}

fn write_program(output: &Path, runtime: Runtime, pack: &[u8]) -> Result<(PathBuf, usize), ShipError> {
    let lacks_ending = runtime.is_for_windows() && !output.extension().is_some_and(|it| it.eq_ignore_ascii_case("exe"));
    let path = if lacks_ending { output.with_added_extension("exe") } else { output.to_owned() };
    let is_output =
        |other: &Path| path.canonicalize().is_ok_and(|path| other.canonicalize().is_ok_and(|it| it == path));
    if is_output(&runtime.path) || std::env::current_exe().is_ok_and(|editor| is_output(&editor)) {
        return Err(format!("{}: the game would replace a part of Undercroft itself", path.display()).into());
    }
    if path.is_dir() {
        return Err(format!("{}: this is a folder; name the file to write", path.display()).into());
    }
    path.parent().map_or(Ok(()), make_folder)?;
    let game = [&runtime.bytes, pack].concat();
    write_atomically(&path, &game, true)?;
    Ok((path, game.len()))
}

fn write_site(
    folder: &Path,
    project: &Project,
    runtime: Runtime,
    pack: Vec<u8>,
) -> Result<Vec<(PathBuf, usize)>, ShipError> {
    let files = web::files(project, runtime, pack)?;
    let zip = web::zipped(&files).map_err(|error| format!("the zip can't be made: {error}"))?;
    make_folder(folder)?;
    for (name, bytes) in &files {
        write_atomically(&folder.join(name), bytes, false)?;
    }
    // A path such as `.` has no name to add the ending to.
    let named = if folder.file_name().is_some() { Ok(folder.to_owned()) } else { folder.canonicalize() };
    let zip_path = named.map_err(|error| format!("{}: {error}", folder.display()))?.with_added_extension("zip");
    write_atomically(&zip_path, &zip, false)?;
    Ok(vec![(folder.to_owned(), files.iter().map(|(_, bytes)| bytes.len()).sum()), (zip_path, zip.len())])
}

fn make_folder(folder: &Path) -> Result<(), String> {
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))
}
