mod explore;

pub use explore::*;

use super::{BattleSettings, Duel, Dungeon, Encounter, Former, Hero, Item, Keys, Map, Rules, Siege, Skin, Stat, Words};
use crate::check::Check;
use crate::geometry::Size;
use crate::value::{Declared, Id, ImageFile, Name, SoundFile, Table, Text, of};
use crate::walk::Walk;

/// The version of the project format that this engine reads and writes.
pub const FORMAT: u32 = 1;

/// What holds for the whole game.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Game {
    /// The version of the project format.
    #[walk(default = FORMAT, range = 1..=FORMAT, always, hidden)]
    pub format: u32,
    /// Shown on the title screen and the window.
    #[walk(default = "Untitled", always)]
    pub title: Text,
    /// The game's own version, such as 1.0.
    pub version: String,
    /// Names the folder of players' saved games. Left empty, the title does, so set it before retitling a released game.
    pub save_name: String,
    /// The name of the language that the game is written in, as the settings show it beside its translations.
    #[walk(default = "English")]
    pub language: String,
    /// How long one piece of music takes to fade into the next.
    #[walk(default = 45, range = 0..=600, unit = "ticks")]
    pub music_fade: u32,
    /// The window's icon.
    pub icon: Option<ImageFile>,
    /// The size of the game's picture, which the window scales with crisp pixels.
    #[walk(default = Size::new(480, 270), range = 64..=4096, unit = "px")]
    pub resolution: Size,
    /// What the player sees first.
    pub title_screen: TitleScreen,
    /// What the player sees after winning.
    pub ending: Closing,
    /// What the player sees after losing.
    pub game_over: Closing,
    /// The heroes with whom a new game starts.
    pub party: Vec<Id<Hero>>,
    /// The gold with which a new game starts.
    pub gold: u32,
    /// The items with which a new game starts, and how many of each.
    pub items: Table<Id<Item>, u32>,
    /// The numbers that heroes and monsters have. `hp` is their health.
    pub stats: Vec<Stat>,
    /// The sorts of damage, such as fire.
    pub elements: Vec<Declared<of::Element>>,
    /// The places in which a hero wears equipment.
    pub slots: Vec<Slot>,
    /// Named switches that events turn on and off.
    pub flags: Vec<Declared<of::Flag>>,
    /// Named numbers that events set.
    pub variables: Vec<Declared<of::Variable>>,
    /// How walking around works, and what the screen offers meanwhile.
    pub explore: ExploreSettings,
    /// How battles are fought and staged.
    pub battle: BattleSettings,
    /// The keys that players start with.
    pub keys: Keys,
    /// The look of the game's menus.
    pub skin: Skin,
    /// The wording of the game's menus.
    pub words: Words,
    /// Every rename so far, so that older player saves still load.
    #[walk(hidden)]
    pub former_ids: Vec<Former>,
}

impl Rules for Game {
    fn check(&self, check: &mut Check<'_>) {
        let actions = || self.title_screen.entries.iter().map(|entry| &entry.action);
        if !actions().any(TitleAction::starts_game) {
            check.warn("title_screen.entries", "no entry of the title menu starts a game");
        }
        let needs_party = |action: &TitleAction| {
            matches!(action, TitleAction::Explore(_) | TitleAction::Dungeon { .. } | TitleAction::Battle { .. })
        };
        if self.party.is_empty() && actions().any(needs_party) {
            check.error("party", "the party has no hero to walk or fight");
        } else if self.party.len() > crate::limits::PARTY {
            check.error("party", format!("a party has at most {} heroes", crate::limits::PARTY));
        }
        for (index, hero) in self.party.iter().enumerate().take(crate::limits::PARTY) {
            if self.party[..index].contains(hero) {
                check.warn(format!("party.{index}"), format!("`{hero}` is in the party twice"));
            }
        }
        for (index, _) in self.title_screen.entries.iter().enumerate().filter(|(_, entry)| entry.label.is_empty()) {
            check.warn(format!("title_screen.entries.{index}.label"), "this entry has no label");
        }
        self.words.check(check);
    }
}

/// A place for equipment.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Slot {
    /// What items call it.
    pub id: Declared<of::Slot>,
    /// What players see.
    pub label: Text,
}

/// The first screen.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TitleScreen {
    /// Shown behind the menu.
    pub picture: Option<ImageFile>,
    /// Whether the game's title is written over the picture. Turn it off if the picture has it already.
    #[walk(default = true)]
    pub show_title: bool,
    /// Loops while the menu is shown.
    pub music: Option<SoundFile>,
    /// The menu, from the top.
    pub entries: Vec<TitleEntry>,
}

/// A line of the title menu.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct TitleEntry {
    /// What players see.
    pub label: Text,
    /// What choosing it does.
    #[walk(always)]
    pub action: TitleAction,
}

/// What a line of the title menu does.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum TitleAction {
    /// Starts a new game on a map.
    Explore(Place),
    /// Starts a new game on the first floor of a dungeon.
    Dungeon {
        /// The dungeon.
        dungeon: Id<Dungeon>,
    },
    /// Starts one battle.
    Battle {
        /// The battle.
        encounter: Id<Encounter>,
    },
    /// Starts one duel.
    Duel {
        /// The duel.
        duel: Id<Duel>,
    },
    /// Starts one siege.
    Siege {
        /// The siege.
        siege: Id<Siege>,
    },
    /// Opens the saved games.
    Continue,
    /// Opens the settings.
    Settings,
    /// Closes the game.
    Quit,
}

impl TitleAction {
    pub fn starts_game(&self) -> bool {
        !matches!(self, Self::Continue | Self::Settings | Self::Quit)
    }
}

/// A named object on a map. The party arrives on it, or beside it if it is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Place {
    /// The map.
    pub map: Id<Map>,
    /// The marker, portal or other object.
    pub marker: Name<of::Object>,
}

/// The last screen of a game.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Closing {
    /// Shown above the closing words.
    pub picture: Option<ImageFile>,
    /// Loops while it is shown.
    pub music: Option<SoundFile>,
}
