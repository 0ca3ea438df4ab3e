use std::path::PathBuf;

use undercroft_engine::project::Store;

use super::{Failure, print, tell};
use crate::ship::{Order, ShipError, Target, Watcher, ship};

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder
    project: PathBuf,
    /// The executable to write, or the folder for the web, which gets a zip beside it
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// What to make
    #[arg(long, value_enum, default_value_t)]
    target: Target,
    /// A runtime in place of the one beside this program, such as one built for another platform
    #[arg(long, value_name = "FILE")]
    runtime: Option<PathBuf>,
}

pub fn run(Args { project, output, target, runtime }: Args) -> Result<(), Failure> {
    let store = Store::open(&project)?;
    let spinner = indicatif::ProgressBar::new_spinner();
    spinner.enable_steady_tick(std::time::Duration::from_millis(100));
    let watch = |step: &str| {
        spinner.set_message(step.to_owned());
        true
    };
    let shipped = ship(store.saved(), &Order { target, output, runtime }, &Watcher(&watch));
    spinner.finish_and_clear();
    if let Err(ShipError::Errors(errors)) = &shipped {
        errors.iter().for_each(tell);
    }
    print(shipped?.to_string().trim_end())
}
