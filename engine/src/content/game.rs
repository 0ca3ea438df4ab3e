use super::{BattleSettings, Duel, Dungeon, Encounter, Former, Hero, Item, Keys, Map, Rules, Siege, Skin, Stat, Words};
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
    /// The window's icon.
    pub icon: Option<ImageFile>,
    /// The size of the game's picture, which the window scales with crisp pixels.
    #[walk(default = Size::new(480, 270), range = 64..=4096, unit = "px")]
    pub resolution: Size,
    /// What the player sees first.
    pub title_screen: TitleScreen,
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

impl Rules for Game {}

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
    Dungeon { dungeon: Id<Dungeon> },
    /// Starts one battle.
    Battle { encounter: Id<Encounter> },
    /// Starts one duel.
    Duel { duel: Id<Duel> },
    /// Starts one siege.
    Siege { siege: Id<Siege> },
    /// Opens the saved games.
    Continue,
    /// Opens the settings.
    Settings,
    /// Closes the game.
    Quit,
}

/// A named object on a map. The party arrives on it, or beside it if it is solid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Place {
    /// The map.
    pub map: Id<Map>,
    /// The marker, portal or other object.
    pub marker: Name<of::Object>,
}
