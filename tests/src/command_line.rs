//! Running the real binaries.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

/// The path of `undercroft` or `undercroft-play`, built in the profile of the running program.
pub fn binary(name: &str) -> PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let folder = FOLDER.get_or_init(|| {
        // Cargo builds no other package's binaries for a test or a benchmark.
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--workspace", "--bin", "undercroft*"]);
        build
            .args(if cfg!(debug_assertions) { None } else { Some("--release") })
            .current_dir(env!("CARGO_MANIFEST_DIR"));
        // Build scripts watch some of the variables that cargo sets for a running package, and would run again.
        let is_of_package =
            |name: &str| ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"].iter().any(|start| name.starts_with(start));
        for (name, _) in std::env::vars_os().filter(|(name, _)| is_of_package(&name.to_string_lossy())) {
            build.env_remove(name);
        }
        assert!(build.status().unwrap().success(), "the binaries don't build");
        let own = std::env::current_exe().unwrap();
        own.ancestors().skip(1).find(|folder| !folder.ends_with("deps")).unwrap().to_owned()
    });
    folder.join(name).with_extension(std::env::consts::EXE_EXTENSION)
}

/// What a finished command said.
#[derive(Debug)]
pub struct Said {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Said {
    pub fn by(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// The same, after checking that the command succeeded.
    #[track_caller]
    pub fn ok(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap()
    }
}

/// Runs `undercroft COMMAND PROJECT ARGUMENTS…`.
pub fn undercroft(command: &str, project: impl AsRef<OsStr>, arguments: &[&str]) -> Said {
    Said::by(Command::new(binary("undercroft")).arg(command).arg(project).args(arguments))
}
