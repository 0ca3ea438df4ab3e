//! All that leaves the simulation: sounds, saved games and the player's settings.

use super::Button;
use crate::content::Language;
use crate::value::{Id, SoundFile, Table};
use crate::walk::Walk;

/// The slot that the game saves to by itself. The player's own count from 1.
pub const AUTOSAVE: u32 = 0;

/// What a player has chosen, for every saved game alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub struct Settings {
    /// The volume of the music.
    #[walk(default = 70, range = 0..=100, unit = "%")]
    pub music: u8,
    /// The volume of the sounds.
    #[walk(default = 80, range = 0..=100, unit = "%")]
    pub sounds: u8,
    /// Whether the game fills the screen.
    pub fullscreen: bool,
    /// The translation in use, if any.
    pub language: Option<Id<Language>>,
}

/// What a game runs in. One without a keyboard leaves the methods for keys as they are.
pub trait Host {
    /// Plays a sound once.
    fn play(&mut self, sound: SoundFile);

    /// The text in a slot, `None` if it is empty, or why it can't be read.
    fn read_slot(&self, slot: u32) -> Result<Option<String>, String>;

    /// Replaces the text in a slot, wholly or not at all.
    fn write_slot(&mut self, slot: u32, text: &str) -> Result<(), String>;

    /// Whether the game should save by itself. Nobody will load what a bot has played.
    fn keeps_autosave(&self) -> bool {
        true
    }

    /// Asked in every tick.
    fn settings(&self) -> Settings;

    /// Applies and remembers settings.
    fn set_settings(&mut self, settings: Settings);

    /// The names of the keys for a button of player 0 or 1; `None` while [`Self::rebind`] waits for a new one.
    fn key_names(&self, _player: usize, _button: Button) -> Option<String> {
        Some(String::new())
    }

    /// Gives a button the next key that is pressed. That press must not reach the game, so that replays hold.
    fn rebind(&mut self, _player: usize, _button: Button) {}

    /// Goes back to the keys that the game came with.
    fn reset_keys(&mut self) {}
}

/// A silent host that keeps everything in memory, for replays, bots and tests.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct MemoryHost {
    pub settings: Settings,
    pub slots: Table<u32, String>,
    /// The sound that was played last.
    #[walk(skip)]
    pub heard: Option<SoundFile>,
}

impl Host for MemoryHost {
    fn play(&mut self, sound: SoundFile) {
        self.heard = Some(sound);
    }

    fn read_slot(&self, slot: u32) -> Result<Option<String>, String> {
        Ok(self.slots.get(&slot).cloned())
    }

    fn write_slot(&mut self, slot: u32, text: &str) -> Result<(), String> {
        text.clone_into(self.slots.entry(slot));
        Ok(())
    }

    fn settings(&self) -> Settings {
        self.settings
    }

    fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }
}
