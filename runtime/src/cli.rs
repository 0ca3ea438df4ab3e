//! The command line of `undercroft-play` and of every shipped game.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser};
use undercroft_engine::check::{check_files, locate};
use undercroft_engine::content::Key;
use undercroft_engine::draw::Picture;
use undercroft_engine::pack::PackError;
use undercroft_engine::play::{Start, TICKS_PER_SECOND};
use undercroft_engine::project::Store;

use crate::{Game, Machine, Session, Window, fresh_seed, read_replay, write_atomically};

const NAME: &str = "undercroft-play";

/// Plays an Undercroft game. F11 switches to fullscreen and back.
#[derive(Parser)]
#[command(name = NAME, version)]
struct Arguments {
    /// The project's folder
    project: Option<PathBuf>,
    /// Skips the title, and starts in a map, dungeon, generator, encounter, duel or siege, such as maps/town
    #[arg(long, value_name = "ITEM", conflicts_with = "replay")]
    start: Option<Key>,
    /// Decides everything that is left to chance [default: a new one each time, or 0 when headless]
    #[arg(long, value_name = "N", conflicts_with = "replay")]
    seed: Option<u64>,
    /// Writes the game's inputs to a replay when it ends
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Plays a replay back
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Plays without a window, sound or saved games, then prints {"ticks", "scene", "checksum"}
    #[arg(long)]
    headless: bool,
    /// Stops after this many ticks, 60 to a second [default: the whole replay, or 60]
    #[arg(long, value_name = "N", requires = "headless")]
    ticks: Option<u64>,
    /// Writes the last frame to a PNG file
    #[arg(long, value_name = "OUT.png", requires = "headless")]
    screenshot: Option<PathBuf>,
}

/// Runs the program. The status is 0 for success, 1 for a problem in the content or a file, and 2 for a wrong call.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let has_console = crate::console::attach();
    let Err(message) = load().and_then(|(game, arguments)| play(game, &arguments)) else { return ExitCode::SUCCESS };
    eprintln!("error: {message}");
    #[cfg(windows)]
    if !has_console {
        crate::console::alert(&message);
    }
    ExitCode::FAILURE
}

/// The game at the end of this program's own file, or else the one that the command line names.
fn load() -> Result<(Game, Arguments), String> {
    let program = std::env::current_exe().map_err(|error| format!("this program can't find its own file: {error}"))?;
    let in_program = |error: PackError| format!("{}: {error}", program.display());
    let shipped = match std::fs::File::open(&program).map_err(PackError::from).and_then(Game::unpack) {
        Err(PackError::Missing) => None,
        shipped => Some(shipped.map_err(in_program)?),
    };
    let mut command = shipped.as_ref().map_or_else(Arguments::command, shipped_command);
    let arguments = Arguments::from_arg_matches(&command.get_matches_mut()).unwrap_or_else(|error| error.exit());
    // A game that was cut short has lost its trailer, so only its name tells it from the bare runtime.
    let is_bare = program.file_name().is_some_and(|name| name.to_string_lossy().starts_with(NAME));
    let game = match (shipped, &arguments.project) {
        (Some(game), None) => game,
        (None, Some(folder)) => open(folder)?,
        (Some(_), Some(_)) => command.error(ErrorKind::UnknownArgument, "a shipped game takes no PROJECT").exit(),
        (None, None) if is_bare => command.error(ErrorKind::MissingRequiredArgument, "name the PROJECT to play").exit(),
        (None, None) => return Err(in_program(PackError::Missing)),
    };
    Ok((game, arguments))
}

fn shipped_command(game: &Game) -> clap::Command {
    let game = game.project.game();
    let version = format!("{} (Undercroft {})", game.version, env!("CARGO_PKG_VERSION"));
    // Clap keeps these for as long as the program runs.
    let (title, version): (&str, &str) = (game.title.to_string().leak(), version.leak().trim_start());
    let about = format!("{title}. F11 switches to fullscreen and back.");
    Arguments::command().name(title).version(version).about(about).mut_arg("project", |project| project.hide(true))
}

fn open(folder: &Path) -> Result<Game, String> {
    let project = Store::open(folder).map_err(|error| error.to_string())?.saved().clone();
    let errors: Vec<_> = check_files(&project).into_iter().filter(|problem| problem.is_error()).collect();
    locate(&project, &errors).iter().for_each(|error| eprintln!("{error}"));
    match errors.len() {
        0 => Ok(project.into()),
        _ => Err(format!("{} can't be played until its errors are mended", folder.display())),
    }
}

fn play(game: Game, arguments: &Arguments) -> Result<(), String> {
    let mut session = begin(&game, arguments)?;
    fault(&session)?;
    // Better to learn now than after an hour of play that the recording can't be written.
    if let Some(folder) = arguments.record.as_deref().and_then(Path::parent).filter(|folder| *folder != "") {
        folder.metadata().map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    if arguments.headless {
        let most = arguments.replay.as_ref().map(|_| session.length());
        let ticks = [arguments.ticks, most].into_iter().flatten().min().unwrap_or(TICKS_PER_SECOND.into());
        session.skip_to(&game.project, ticks);
        if let Some(path) = &arguments.screenshot {
            let mut picture = Picture::default();
            session.state.draw(&game.project, &mut picture);
            write_atomically(path, &picture.to_png()?, false)?;
        }
    } else {
        session = in_window(Window::new(game.project, session))?;
    }
    if let Some((path, recording)) = arguments.record.as_ref().zip(session.recording()) {
        write_atomically(path, recording.write().as_bytes(), false)?;
    }
    if arguments.headless {
        writeln!(std::io::stdout(), "{}", session.summary()).map_err(|error| error.to_string())?;
    }
    fault(&session)
}

fn begin(game: &Game, arguments: &Arguments) -> Result<Session, String> {
    if let Some(path) = &arguments.replay {
        let replay = read_replay(path)?;
        if !game.made(&replay) {
            eprintln!("warning: {} was recorded on different content, so it may go differently", path.display());
        }
        return Ok(Session::replaying(&game.project, replay));
    }
    if let Some(key) = arguments.start {
        game.project.require(key)?;
    }
    let (seed, machine) =
        if arguments.headless { (0, Machine::default()) } else { (fresh_seed(), Machine::stored(game.storage())) };
    let start = arguments.start.map_or(Start::Title, Start::Item);
    Ok(game.start(arguments.seed.unwrap_or(seed), start, machine, arguments.record.is_some()))
}

fn fault(session: &Session) -> Result<(), String> {
    session.state.fault().map_or(Ok(()), |fault| Err(format!("{}.ron: {}", fault.key, fault.message)))
}

fn in_window(mut window: Window) -> Result<Session, String> {
    // Opening the window takes a while, in which the pictures of the first frame can be decoded.
    let (state, project) = (window.player.session.state.clone(), window.project.clone());
    std::thread::spawn(move || state.draw(&project, &mut Picture::default()));
    let options = window.options();
    let create: eframe::AppCreator<'_> = Box::new(|context| {
        Window::prepare(&context.egui_ctx);
        Ok(Box::new(&mut window))
    });
    eframe::run_native(NAME, options, create).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
            other => other.to_string(),
        };
        format!("the game's window can't be opened: {cause}. To play without one, pass --headless.")
    })?;
    Ok(window.player.session)
}
