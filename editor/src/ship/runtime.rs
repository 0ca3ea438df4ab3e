//! Finding the runtime that a game is shipped with.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use undercroft_engine::pack::without_pack;

use super::{ShipError, Target, Watcher};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const NAME: &str = "undercroft-play";
/// The start of a text that the runtime's `main` keeps among its bytes.
const STAMP: &str = "undercroft-runtime-version=";

/// A runtime of this version, with no game in it.
pub(super) struct Runtime {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl Runtime {
    /// The chosen runtime, or else the one that belongs to this editor.
    pub fn find(target: Target, chosen: Option<&Path>, watcher: &Watcher<'_>) -> Result<Self, ShipError> {
        let path = match (chosen, target, checkout_cargo()) {
            (Some(chosen), ..) => chosen.to_owned(),
            (None, Target::Native, Some(cargo)) => build(cargo, watcher)?,
            (None, ..) => beside_editor(target)?,
        };
        let mut bytes = read(&path)?;
        bytes.truncate(without_pack(&bytes).len());
        let cause = match (version_of(&bytes), bytes.starts_with(b"\0asm"), target) {
            (None, ..) => "it is not an Undercroft runtime".to_owned(),
            (Some(other), ..) if other != VERSION => format!("it is version {other}, but this editor needs {VERSION}"),
            (_, true, Target::Native) => "it is the web runtime, but the target is native".to_owned(),
            (_, false, Target::Web) => format!("the web needs {NAME}.wasm, but this is a native runtime"),
            _ => return Ok(Self { path, bytes }),
        };
        Err(format!("{}: {cause}", path.display()).into())
    }

    pub fn is_for_windows(&self) -> bool {
        self.bytes.starts_with(b"MZ")
    }

    /// The script that loads a web runtime, which lies beside it.
    pub fn loader(&self) -> Result<Vec<u8>, ShipError> {
        read(&self.path.with_extension("js"))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, ShipError> {
    std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()).into())
}

fn version_of(runtime: &[u8]) -> Option<&str> {
    let stamps = runtime.windows(STAMP.len() + 32).filter_map(|window| window.strip_prefix(STAMP.as_bytes()));
    let mut versions = stamps.filter_map(|rest| str::from_utf8(rest.split(|&byte| byte == b';').next()?).ok());
    versions.find(|version| version.len() < 32 && version.starts_with(|first: char| first.is_ascii_digit()))
}

/// The runtime in the editor's own folder. In a checkout, the web's lies in `target/web`.
pub(super) fn beside_editor(target: Target) -> Result<PathBuf, ShipError> {
    let editor = std::env::current_exe().map_err(|error| format!("the editor can't find its own file: {error}"))?;
    let folder = editor.parent().unwrap_or(&editor);
    let (places, remedy) = match target {
        Target::Native => (
            vec![folder.join(NAME).with_extension(std::env::consts::EXE_EXTENSION)],
            "Install the package undercroft-runtime as you did the editor".to_owned(),
        ),
        Target::Web => (
            [folder, &folder.with_file_name("web")].map(|folder| folder.join(NAME).with_extension("wasm")).into(),
            format!("In a checkout of Undercroft, run `scripts/build-web-runtime '{}'`", folder.display()),
        ),
    };
    let missing = || {
        let wanted = places[0].display();
        format!("there is no runtime at {wanted}. {remedy}, or take it from the release archive.").into()
    };
    places.iter().find(|place| place.is_file()).cloned().ok_or_else(missing)
}

/// The cargo that started this editor from the checkout that it was built in, if one did.
fn checkout_cargo() -> Option<Command> {
    let manifest = std::env::var_os("CARGO_MANIFEST_DIR").filter(|folder| folder == env!("CARGO_MANIFEST_DIR"))?;
    let mut cargo = Command::new(std::env::var_os("CARGO")?);
    cargo.arg("build").arg("--manifest-path").arg(Path::new(&manifest).join("../Cargo.toml"));
    // Build scripts watch some of what cargo set for the editor, and would run again.
    let is_editors = |name: &str| ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|it| name.starts_with(it));
    for (name, _) in std::env::vars_os().filter(|(name, _)| is_editors(&name.to_string_lossy())) {
        cargo.env_remove(name);
    }
    Some(cargo)
}

/// Has cargo bring the runtime up to date beside the editor.
fn build(mut cargo: Command, watcher: &Watcher<'_>) -> Result<PathBuf, ShipError> {
    watcher.step("Building the runtime")?;
    // The editor's own profile and features, so that cargo reuses all that it built for the editor.
    cargo.args(["--package", env!("CARGO_PKG_NAME"), "--package", "undercroft-runtime", "--bin", NAME]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    cargo.args(undercroft_runtime::GAMEPAD_FEATURE.then_some("--features=undercroft-runtime/gamepad"));
    cargo.args(["--color=never", "--message-format=json-render-diagnostics"]);
    let failed = |error: std::io::Error| format!("cargo could not be run: {error}");
    let (output, input) = std::io::pipe().map_err(failed)?;
    cargo.stdin(Stdio::null()).stdout(input.try_clone().map_err(failed)?).stderr(input);
    let mut child = cargo.spawn().map_err(failed)?;
    // The command holds the pipe open.
    drop(cargo);

    let (mut built, mut said) = (None, String::new());
    for line in BufReader::new(output).lines().map_while(Result::ok) {
        if let Ok(message) = serde_json::from_str::<serde_json::Value>(&line) {
            built = message["executable"].as_str().map(PathBuf::from).or(built);
        } else if let Err(cancelled) = watcher.step(&format!("Building the runtime: {}", line.trim())) {
            let _ = (child.kill(), child.wait());
            return Err(cancelled);
        } else {
            said += &format!("\n{line}");
        }
    }
    let succeeded = child.wait().map_err(failed)?.success();
    built.filter(|_| succeeded).ok_or_else(|| format!("cargo could not build the runtime:{said}").into())
}
