//! The runtime. With a pack at its end, it is a shipped game.
#![cfg_attr(windows, windows_subsystem = "windows")]

/// `undercroft ship` looks for this in a runtime's bytes, since it can't run one built for another platform.
static STAMP: &str = concat!("undercroft-runtime-version=", env!("CARGO_PKG_VERSION"), ";");

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    std::hint::black_box(STAMP);
    undercroft_runtime::cli::main()
}

/// The page calls the functions of `undercroft_runtime::web` once it has fetched the game.
#[cfg(target_arch = "wasm32")]
fn main() {
    std::hint::black_box(STAMP);
}

// Nothing else here names the library, and without a mention it would not be linked.
#[cfg(target_arch = "wasm32")]
use undercroft_runtime as _;
