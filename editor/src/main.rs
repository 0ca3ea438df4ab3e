//! The editor, which is also the command line.

fn main() -> std::process::ExitCode {
    undercroft_editor::cli::main()
}
