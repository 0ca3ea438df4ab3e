//! A bot that plays any game from its title to its end, through the player's own input.

mod chores;
mod interest;
mod memory;
mod player;
mod report;
mod survey;

pub use player::Bot;
pub use report::{Ending, FloorSummary, FloorVisit, Run, by_floor};

use crate::play::{Host, Input, Outcome, Replay, Settings, Start, State};
use crate::project::Project;
use crate::value::SoundFile;

/// The ticks after which a run counts as stuck, unless the caller knows better: about four and a half hours of play.
pub const USUAL_TICKS: u64 = 1_000_000;

/// Plays one game. `None` if it was `cancelled`, which is asked many times a second.
pub fn run(project: &Project, start: Start, seed: u64, most_ticks: u64, cancelled: &dyn Fn() -> bool) -> Option<Run> {
    let (mut state, mut bot) = (State::new(project, seed, start), Bot::default());
    let mut run = Run::new(seed, Replay::new(project, seed, start, &Unwatched));
    let (ending, reason) = loop {
        run.observe(project, &state);
        match (state.fault(), state.verdict()) {
            (Some(fault), _) => break (Ending::Stuck, fault.to_string()),
            (_, Some(Outcome::Lost)) => break (Ending::Died, "the game was lost".into()),
            (_, Some(_)) => break (Ending::Finished, "the game came to its end".into()),
            _ if state.ticks() >= most_ticks => {
                break (Ending::Stuck, format!("it was still playing after {most_ticks} ticks"));
            }
            _ if state.ticks().is_multiple_of(256) && cancelled() => return None,
            _ => {}
        }
        match bot.play(project, &state) {
            Ok(input) => {
                run.replay.push([input, Input::default()]);
                state.tick(project, [input, Input::default()], &mut Unwatched);
            }
            Err(reason) => break (Ending::Stuck, reason),
        }
    };
    Some(run.ended(ending, reason))
}

/// A host with nobody to hear it, and nowhere to save.
struct Unwatched;

impl Host for Unwatched {
    fn play(&mut self, _sound: SoundFile) {}

    fn read_slot(&self, _slot: u32) -> Result<Option<String>, String> {
        Ok(None)
    }

    fn write_slot(&mut self, _slot: u32, _text: &str) -> Result<(), String> {
        Ok(())
    }

    fn keeps_autosave(&self) -> bool {
        false
    }

    fn settings(&self) -> Settings {
        Settings::default()
    }

    fn set_settings(&mut self, _settings: Settings) {}
}
