//! A game in progress, with the inputs behind it and any that are still ahead.

use undercroft_engine::play::{Input, MemoryHost, Replay, State};
use undercroft_engine::project::Project;

use crate::Machine;

/// A [`State`], the [`Machine`] that it runs in, and its recording.
pub struct Session {
    pub state: State,
    pub machine: Machine,
    recording: Option<Replay>,
    /// The ticks played so far, and the ticks that there are inputs for.
    position: u64,
    length: u64,
    ahead: Box<dyn Iterator<Item = [Input; 2]> + Send>,
}

impl Session {
    /// Goes on from `state`, first with the inputs of `recording`, to which later ones are added.
    pub fn new(state: State, machine: Machine, recording: Option<Replay>) -> Self {
        let length = recording.as_ref().map_or(0, Replay::ticks);
        let ahead = Box::new(recording.as_ref().map(Replay::inputs).into_iter().flatten());
        Self { state, machine, recording, position: 0, length, ahead }
    }

    /// Plays a replay from its start. The player's own saved games are neither read nor written.
    pub fn replaying(project: &Project, replay: Replay) -> Self {
        let (state, memory) = replay.begin(project);
        Self::new(state, Machine::in_memory(memory), Some(replay))
    }

    /// Advances by the next recorded input, or by `live` if there is none.
    pub fn tick(&mut self, project: &Project, live: [Input; 2]) {
        let inputs = self.ahead.next().unwrap_or_else(|| {
            self.recording.iter_mut().for_each(|recording| recording.push(live));
            self.length += 1;
            live
        });
        self.position += 1;
        self.state.tick(project, inputs, &mut self.machine);
    }

    /// Advances to `position` in silence, with no buttons down past the recorded inputs, unless the game ends first.
    pub fn skip_to(&mut self, project: &Project, position: u64) {
        while self.position < position && !self.has_ended() {
            self.tick(project, Default::default());
        }
        self.machine.sounds.clear();
    }

    /// Returns to a moment that was copied at `position`, keeping the inputs that followed it.
    pub fn restore(&mut self, position: u64, state: State, memory: MemoryHost) {
        (self.position, self.state, self.machine.memory) = (position, state, memory);
        let inputs = self.recording.as_ref().map(Replay::inputs).into_iter().flatten();
        self.ahead = Box::new(inputs.skip(position as usize));
    }

    /// Forgets the inputs that are still ahead.
    pub fn take_over(&mut self) {
        self.recording.iter_mut().for_each(|recording| recording.truncate(self.position));
        (self.length, self.ahead) = (self.position, Box::new(std::iter::empty()));
    }

    pub fn position(&self) -> u64 {
        self.position
    }

    /// How many ticks there are inputs for.
    pub fn length(&self) -> u64 {
        self.length
    }

    pub fn is_replaying(&self) -> bool {
        self.position < self.length
    }

    /// Whether the player has quit or the content has a fault.
    pub fn has_ended(&self) -> bool {
        self.state.has_quit() || self.state.fault().is_some()
    }

    pub fn recording(&self) -> Option<&Replay> {
        self.recording.as_ref()
    }

    /// One line of JSON that says where the game stands.
    pub fn summary(&self) -> String {
        let (scene, checksum) = (self.state.scene_name(), format!("{:016x}", self.state.checksum()));
        serde_json::json!({ "ticks": self.position, "scene": scene, "checksum": checksum }).to_string()
    }
}
