//! The runtime, playtest and shipping.

mod blit;
mod browser;
mod command_line;
mod input;
mod pack;
mod playtest;
mod saves;
#[cfg(target_os = "linux")]
mod sound;
mod web;

use std::io::Write;
use std::path::Path;
use std::process::Command;

use egui_kittest::Harness;
use undercroft_engine::play::{Start, TICKS_PER_SECOND};
use undercroft_engine::project::Project;
use undercroft_runtime::{Game, Machine, Window};
use undercroft_tests::Said;

/// Runs a program in a folder, with no display. `arguments` are split at spaces.
fn run(program: &Path, folder: &Path, arguments: &str) -> Said {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(folder).env("XDG_DATA_HOME", folder.join("data"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    Said::by(&mut command)
}

/// A game that is being recorded, in a window of 1000×600 whose every step is one tick.
fn window(project: Project, start: Start, machine: Machine) -> Harness<'static, Window> {
    let game = Game::from(project);
    let session = game.start(1, start, machine, true);
    let builder = Harness::builder().with_size([1000.0, 600.0]).with_step_dt(1.0 / TICKS_PER_SECOND as f32);
    builder.build_ui_state(|ui, window: &mut Window| window.show(ui), Window::new(game.project, session))
}

/// Says, past the test runner's capture, that this test can't run here.
fn skip(reason: &str) {
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let _ = writeln!(std::io::stderr(), "SKIPPED {test}: {reason}");
}
