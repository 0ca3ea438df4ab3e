//! How walking around works, and what the screen offers meanwhile.

use crate::content::Shop;
use crate::value::{Color, Id, Look, SoundFile, Span, Text};
use crate::walk::Walk;

const MOST_SLOTS: u32 = 99;

/// How walking around works.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct ExploreSettings {
    /// How long one step of the party takes.
    #[walk(default = 9, range = 1..=600, unit = "ticks")]
    pub step_ticks: u32,
    /// How the view follows the party.
    pub camera: Camera,
    /// Whether the other heroes walk behind the leader.
    #[walk(default = true)]
    pub followers: bool,
    /// How long a wandering actor rests between steps, and a roaming one after it has met the party.
    #[walk(default = Span::new(40, 140), range = 0..=36_000, unit = "ticks")]
    pub rest_ticks: Span,
    /// How fast dialogue is typed out.
    #[walk(default = 60, range = 1..=6000, unit = "letters a second")]
    pub text_speed: u32,
    /// How long a notice stays, such as what a chest held.
    #[walk(default = 180, range = 1..=3600, unit = "ticks")]
    pub notice_ticks: u32,
    /// How long the screen takes to go dark, and again to come back, between places and scenes.
    #[walk(default = 14, range = 0..=600, unit = "ticks")]
    pub transition_ticks: u32,
    /// Covers what the party has never seen, on maps with fog of war. What is only out of sight gets half of it.
    #[walk(default = Color::rgb(0x07050d))]
    pub fog: Color,
    /// Whether a direction pad with OK and Cancel is on the screen.
    pub pad: bool,
    /// The buttons along the top of the screen. The party's menu offers them too.
    #[walk(default = MenuEntry::list([("Menu", MenuAction::Menu)]))]
    pub buttons: Vec<MenuEntry>,
    /// The party's menu, from the top.
    #[walk(default = MenuEntry::usual())]
    pub menu: Vec<MenuEntry>,
    /// How many games the player can keep.
    #[walk(default = 5, range = 0..=MOST_SLOTS)]
    pub save_slots: u32,
    /// Whether the game is also saved, in a slot of its own, whenever the party comes to another map.
    #[walk(default = true)]
    pub autosave: bool,
    /// Shown beside gold that the party finds.
    pub gold_icon: Option<Look>,
    /// Played when a chest opens.
    pub chest_sound: Option<SoundFile>,
    /// Played when the party takes a portal.
    pub portal_sound: Option<SoundFile>,
    /// Played when a door is unlocked.
    pub door_sound: Option<SoundFile>,
    /// Played when the party picks something up, is given it, buys it or sells it.
    pub coin_sound: Option<SoundFile>,
    /// Played when the party rests or is healed.
    pub heal_sound: Option<SoundFile>,
}

impl ExploreSettings {
    /// The number of the player's last slot.
    pub fn last_slot(&self) -> u32 {
        self.save_slots.min(MOST_SLOTS)
    }
}

/// How the view follows the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum Camera {
    /// It stops at the map's edges. A map that is smaller than the screen lies in its middle.
    Inside,
    /// The leader is always in the middle.
    Centred,
}

/// A line of the party's menu, or a button on the screen.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct MenuEntry {
    /// What players see.
    pub label: Text,
    /// What choosing it does.
    #[walk(always)]
    pub action: MenuAction,
}

impl MenuEntry {
    fn list<const N: usize>(entries: [(&str, MenuAction); N]) -> Vec<Self> {
        entries.map(|(label, action)| Self { label: label.into(), action }).into()
    }

    fn usual() -> Vec<Self> {
        Self::list([
            ("Items", MenuAction::Items),
            ("Skills", MenuAction::Skills),
            ("Equipment", MenuAction::Equipment),
            ("Status", MenuAction::Status),
            ("Map", MenuAction::Map),
            ("Save", MenuAction::Save),
            ("Load", MenuAction::Load),
            ("Settings", MenuAction::Settings),
            ("Quit to title", MenuAction::QuitToTitle),
        ])
    }
}

/// What a line of the party's menu, or a button on the screen, does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub enum MenuAction {
    /// Shows what the party carries.
    Items,
    /// Shows a hero's skills.
    Skills,
    /// Changes what a hero wears.
    Equipment,
    /// Shows the heroes' stats.
    Status,
    /// Opens the automap.
    Map,
    /// Opens a shop, wherever the party is.
    Shop {
        /// The shop.
        shop: Id<Shop>,
    },
    /// Saves the game in a slot.
    Save,
    /// Opens the saved games.
    Load,
    /// Opens the settings.
    Settings,
    /// Opens the party's menu.
    Menu,
    /// Goes back to the title screen, after asking.
    QuitToTitle,
}
