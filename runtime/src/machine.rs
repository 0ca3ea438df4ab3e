//! The [`Host`] of a game that someone is playing.

use undercroft_engine::content::{KeyCode, Keys};
use undercroft_engine::play::{Button, Host, MemoryHost, Settings};
use undercroft_engine::text;
use undercroft_engine::value::SoundFile;
use undercroft_engine::walk::{Value, Walk};

use crate::Storage;

const SETTINGS: &str = "settings.ron";
const KEYS: &str = "keys.ron";

/// A player's saved games, settings and keys.
#[derive(Default)]
pub struct Machine {
    /// The settings, and without a storage the saved games too.
    pub memory: MemoryHost,
    storage: Option<Storage>,
    /// The keys that the game came with.
    pub(crate) game_keys: Keys,
    own_keys: Option<Keys>,
    /// The player and the button that get the next key.
    rebinding: Option<(usize, Button)>,
    /// Sounds that the game asked for and that have not been played yet.
    pub(crate) sounds: Vec<SoundFile>,
}

impl Machine {
    /// One that forgets everything when it is dropped.
    pub fn in_memory(memory: MemoryHost) -> Self {
        Self { memory, ..Self::default() }
    }

    /// One that remembers. Settings that can't be read are reported, and replaced by the defaults.
    pub fn stored(storage: Storage) -> Self {
        let memory = MemoryHost { settings: recall(&storage, SETTINGS).unwrap_or_default(), ..MemoryHost::default() };
        Self {
            memory,
            own_keys: recall::<Option<Keys>>(&storage, KEYS).flatten(),
            storage: Some(storage),
            ..Self::default()
        }
    }

    pub(crate) fn keys(&self) -> &Keys {
        self.own_keys.as_ref().unwrap_or(&self.game_keys)
    }

    /// Gives a key to the button that is waiting for one, and says whether any was.
    pub(crate) fn offer(&mut self, key: KeyCode) -> bool {
        let Some((player, button)) = self.rebinding.take() else { return false };
        self.own_keys.get_or_insert_with(|| self.game_keys.clone()).rebind(player, button, key);
        self.remember(KEYS, &self.own_keys);
        true
    }

    /// Stops waiting for a key, as when the player goes on with the mouse or a gamepad.
    pub(crate) fn stop_rebinding(&mut self) {
        self.rebinding = None;
    }

    fn remember(&self, name: &str, value: &dyn Walk) {
        if let Some(Err(error)) = self.storage.as_ref().map(|storage| storage.write(name, &text::write_value(value))) {
            eprintln!("warning: the settings were not saved: {error}");
        }
    }
}

fn recall<T: Value>(storage: &Storage, name: &str) -> Option<T> {
    let parse = |text: String| text::read(&text).map_err(|error| format!("{name}:{}: {}", error.line, error.message));
    let value = storage.read(name).transpose()?.and_then(parse);
    value.inspect_err(|error| eprintln!("warning: {error}; using the defaults")).ok()
}

fn slot_name(slot: u32) -> String {
    format!("slot-{slot}.ron")
}

impl Host for Machine {
    fn play(&mut self, sound: SoundFile) {
        // The same sound twice in one frame would only be louder.
        if !self.sounds.contains(&sound) {
            self.sounds.push(sound);
        }
    }

    fn read_slot(&self, slot: u32) -> Result<Option<String>, String> {
        match &self.storage {
            Some(storage) => storage.read(&slot_name(slot)),
            None => self.memory.read_slot(slot),
        }
    }

    fn write_slot(&mut self, slot: u32, text: &str) -> Result<(), String> {
        match &self.storage {
            Some(storage) => storage.write(&slot_name(slot), text),
            None => self.memory.write_slot(slot, text),
        }
    }

    fn settings(&self) -> Settings {
        self.memory.settings
    }

    fn set_settings(&mut self, settings: Settings) {
        self.memory.settings = settings;
        self.remember(SETTINGS, &settings);
    }

    fn key_names(&self, player: usize, button: Button) -> Option<String> {
        let names = self.keys().of(player, button).iter().map(KeyCode::to_string);
        (self.rebinding != Some((player, button))).then(|| names.collect::<Vec<_>>().join(", "))
    }

    fn rebind(&mut self, player: usize, button: Button) {
        self.rebinding = Some((player, button));
    }

    fn reset_keys(&mut self) {
        self.own_keys = None;
        self.remember(KEYS, &self.own_keys);
    }
}
