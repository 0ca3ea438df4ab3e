//! The command line. Each command calls the code that the editor calls.

mod autoplay;
mod check;
mod edit;
mod export;
mod generate;
mod import;
mod new;
mod odds;
mod render;
mod ship;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use undercroft_engine::check::{added_errors, locate};
use undercroft_engine::content::{Content, Key};
use undercroft_engine::project::{Project, Store};

/// A data-driven 2D game engine and its editor.
#[derive(Parser)]
#[command(name = "undercroft", version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// The project to open in the editor; without one, a welcome screen
    project: Option<PathBuf>,
    /// Something to show at once, such as maps/town
    #[arg(long, value_name = "ITEM", requires = "project")]
    open: Option<Key>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Make a project from a template
    New(new::Args),
    /// Find every problem in a project
    Check(check::Args),
    /// Change fields and save
    Set(edit::SetArgs),
    /// Rename an item and every use of it
    Rename(edit::RenameArgs),
    /// Generate maps from a generator
    Generate(generate::Args),
    /// Work out the odds of an encounter, a duel or a siege
    Odds(odds::Args),
    /// Let a bot play the whole game
    Autoplay(autoplay::Args),
    /// Draw a map or a sprite's frame to a PNG file
    Render(render::Args),
    /// Import a map, a tileset, an animation or a picture
    Import(import::Args),
    /// Export a map for Tiled
    Export(export::Args),
    /// Check the project, then write a game that players can open
    Ship(ship::Args),
}

/// Why a command failed. Any error converts to [`Failure::Content`] with `?`.
#[derive(Debug)]
pub enum Failure {
    /// A problem in the content or a file: exit status 1.
    Content(String),
    /// A wrong call: exit status 2.
    Usage(String),
}

impl<E: Display> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Content(error.to_string())
    }
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command {
        None => crate::app::run(cli.project, cli.open).map_err(Failure::Content),
        Some(Command::New(args)) => new::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Set(args)) => edit::set(args),
        Some(Command::Rename(args)) => edit::rename(args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Odds(args)) => odds::run(args),
        Some(Command::Autoplay(args)) => autoplay::run(args),
        Some(Command::Render(args)) => render::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Ship(args)) => ship::run(args),
    };
    let (status, message) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Content(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    tell(format_args!("error: {message}"));
    ExitCode::from(status)
}

/// Writes a line of a result to standard output. A reader that has stopped reading, as `head` does, ends the process.
fn print(line: impl Display) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{line}") {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => std::process::exit(0),
        other => Ok(other?),
    }
}

/// Writes a message to standard error.
fn tell(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// The item that an argument names, which must be of one kind and must have loaded.
fn item<T: Content>(project: &Project, key: Key) -> Result<&T, Failure> {
    if key.kind != T::KIND {
        return Err(Failure::Usage(format!("expected {}/ID, but found {key}", T::KIND.folder())));
    }
    Ok(project.require(key)?.downcast().ok_or_else(|| project.missing(key))?)
}

/// Refuses an edit that adds an error, after telling each one.
fn refuse_new_errors(before: &Project, after: &Project) -> Result<(), Failure> {
    let errors = locate(after, &added_errors(before, after));
    errors.iter().for_each(tell);
    if errors.is_empty() { Ok(()) } else { Err("the change would add an error, so nothing was written".into()) }
}

/// Saves an edited project, unless the edit adds an error.
fn save_edit(store: &mut Store, edited: &Project) -> Result<(), Failure> {
    refuse_new_errors(store.saved(), edited)?;
    store.save(edited)?;
    Ok(())
}

/// Writes an output file, naming it in any error.
fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    Ok(std::fs::write(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?)
}
