use super::language::blanks;
use super::{BattleWords, Content, DuelWords, SiegeWords};
use crate::check::Check;
use crate::play::Button;
use crate::value::Text;
use crate::walk::{self, Walk};

/// Content that players know by a name.
pub trait Named: Content {
    fn name(&self) -> &Text;
}

macro_rules! named {
    ($($kind:ident),*) => {$(
        impl Named for super::$kind {
            fn name(&self) -> &Text {
                &self.name
            }
        }
    )*};
}

named!(Dungeon, Hero, Item, Map, Shop, Skill, Status, Tower);

/// A text with a capital first letter.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The wording of the game's own menus and messages. A name in braces is replaced by its value.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Words {
    /// In menus.
    pub menu: MenuWords,
    /// On maps.
    pub explore: ExploreWords,
    /// In battles.
    pub battle: BattleWords,
    /// In duels.
    pub duel: DuelWords,
    /// In sieges.
    pub siege: SiegeWords,
}

impl Words {
    /// Reports each name in braces that the usual wording doesn't have, since nothing would fill it in.
    pub(super) fn check(&self, check: &mut Check<'_>) {
        let usual = Self::default();
        walk::visit(self, &mut |spot| {
            let Some(text) = spot.value.downcast::<Text>() else { return };
            let Some(usual) = spot.path().get(&usual).ok().and_then(|usual| usual.downcast::<Text>()) else { return };
            if let Some(name) = blanks(text).find(|name| blanks(usual).all(|known| known != *name)) {
                let message = format!("nothing fills in `{{{name}}}` here; the usual wording is \"{usual}\"");
                check.warn(format!("words.{}", spot.path()), message);
            }
        });
    }
}

/// The wording on maps.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct ExploreWords {
    /// The name of a floor.
    #[walk(default = "{dungeon} - Floor {floor}")]
    pub floor: Text,
    /// When the party gets gold.
    #[walk(default = "Found {gold} gold")]
    pub got_gold: Text,
    /// When the party gets an item.
    #[walk(default = "Found {item}")]
    pub got_item: Text,
    /// When a chest holds nothing.
    #[walk(default = "The chest is empty.")]
    pub empty_chest: Text,
    /// At a door whose key the party lacks.
    #[walk(default = "Locked. It needs: {item}")]
    pub locked: Text,
    /// When a door opens.
    #[walk(default = "Unlocked with {item}")]
    pub unlocked: Text,
    /// At stairs with no floor beyond them.
    #[walk(default = "It leads nowhere.")]
    pub no_way: Text,
    /// When a hero joins.
    #[walk(default = "{hero} joins the party.")]
    pub joined: Text,
    /// When a hero leaves.
    #[walk(default = "{hero} leaves the party.")]
    pub left: Text,
    /// The party, in the automap's legend.
    #[walk(default = "You")]
    pub map_party: Text,
    /// A chest, in the automap's legend.
    #[walk(default = "Chest")]
    pub map_chest: Text,
    /// A portal, in the automap's legend.
    #[walk(default = "Portal")]
    pub map_portal: Text,
    /// A door or a key, in the automap's legend.
    #[walk(default = "Door, key")]
    pub map_door: Text,
    /// An actor, in the automap's legend.
    #[walk(default = "Person")]
    pub map_person: Text,
}

/// The wording of menus.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct MenuWords {
    /// An amount of gold.
    #[walk(default = "{gold} gold")]
    pub gold: Text,
    /// A hero's level.
    #[walk(default = "Lv {level}")]
    pub level: Text,
    /// Beside the experience that a hero has and needs.
    #[walk(default = "Next level")]
    pub experience: Text,
    /// Agrees to a question.
    #[walk(default = "Yes")]
    pub yes: Text,
    /// Refuses a question.
    #[walk(default = "No")]
    pub no: Text,
    /// An empty slot, for equipment or for a saved game.
    #[walk(default = "Empty")]
    pub empty: Text,
    /// In place of an empty list.
    #[walk(default = "Nothing here")]
    pub nothing: Text,
    /// The heading of the party's items.
    #[walk(default = "Items")]
    pub items: Text,
    /// The heading of the heroes' stats.
    #[walk(default = "Status")]
    pub status: Text,
    /// The heading of a hero's skills.
    #[walk(default = "{hero}: skills")]
    pub skills_of: Text,
    /// The heading of a hero's equipment.
    #[walk(default = "{hero}: equipment")]
    pub equipment_of: Text,
    /// Asks for a hero.
    #[walk(default = "Which hero?")]
    pub which_hero: Text,
    /// Asks for the target of an item or a skill.
    #[walk(default = "Use on whom?")]
    pub use_on: Text,
    /// Empties a slot.
    #[walk(default = "Take off")]
    pub take_off: Text,
    /// Beside a skill that can't be used from the menu.
    #[walk(default = "Only works in battle.")]
    pub only_in_battle: Text,
    /// Beside how many of an item the party carries.
    #[walk(default = "In the bag")]
    pub owned: Text,
    /// Beside a hero who wears the item.
    #[walk(default = "Worn")]
    pub worn: Text,
    /// Shows a shop's wares.
    #[walk(default = "Buy")]
    pub buy: Text,
    /// Shows what a shop would buy.
    #[walk(default = "Sell")]
    pub sell: Text,
    /// Takes a room at an inn.
    #[walk(default = "Rest")]
    pub rest: Text,
    /// After a night at an inn.
    #[walk(default = "The party wakes up rested.")]
    pub rested: Text,
    /// Leaves a shop.
    #[walk(default = "Leave")]
    pub leave: Text,
    /// The heading of the slots to save in.
    #[walk(default = "Save the game")]
    pub save: Text,
    /// The heading of the slots to load from.
    #[walk(default = "Load a game")]
    pub load: Text,
    /// The name of a slot.
    #[walk(default = "Slot {number}")]
    pub slot: Text,
    /// The name of the slot that the game saves to by itself.
    #[walk(default = "Autosave")]
    pub autosave: Text,
    /// Beside a slot that can't be loaded.
    #[walk(default = "Damaged")]
    pub damaged: Text,
    /// Asks before a saved game is replaced.
    #[walk(default = "Replace {slot}?")]
    pub overwrite: Text,
    /// After saving.
    #[walk(default = "Saved in {slot}")]
    pub saved: Text,
    /// When saving fails.
    #[walk(default = "{slot} could not be saved: {cause}")]
    pub not_saved: Text,
    /// Beside a slot that a later version of the game has saved.
    #[walk(default = "Too new")]
    pub newer: Text,
    /// About such a slot.
    #[walk(default = "{slot} needs a newer version of the game.")]
    pub needs_newer: Text,
    /// About a damaged slot.
    #[walk(default = "{slot} is damaged and can't be loaded.")]
    pub not_loaded: Text,
    /// Asks before going back to the title screen.
    #[walk(default = "Quit? Unsaved progress is lost.")]
    pub really_quit: Text,
    /// Leaves the last screen.
    #[walk(default = "Back to the title")]
    pub to_title: Text,
    /// The heading of the last screen after a win.
    #[walk(default = "The End")]
    pub the_end: Text,
    /// The heading of the last screen after a loss.
    #[walk(default = "Game Over")]
    pub game_over: Text,
    /// The heading over a mistake in the content.
    #[walk(default = "The game has stopped")]
    pub stopped: Text,
    /// The heading of the settings.
    #[walk(default = "Settings")]
    pub settings: Text,
    /// The volume of the music.
    #[walk(default = "Music")]
    pub music: Text,
    /// The volume of the sounds.
    #[walk(default = "Sounds")]
    pub sounds: Text,
    /// Whether the game fills the screen.
    #[walk(default = "Fullscreen")]
    pub fullscreen: Text,
    /// A setting that is on.
    #[walk(default = "On")]
    pub on: Text,
    /// A setting that is off.
    #[walk(default = "Off")]
    pub off: Text,
    /// The choice of a translation.
    #[walk(default = "Language")]
    pub language: Text,
    /// The page of keys.
    #[walk(default = "Keys")]
    pub keys: Text,
    /// Beside the number of the player whose keys are shown.
    #[walk(default = "Player")]
    pub player: Text,
    /// While the game waits for a new key.
    #[walk(default = "Press a key...")]
    pub press_key: Text,
    /// Goes back to the game's own keys.
    #[walk(default = "Reset all keys")]
    pub reset_keys: Text,
    /// The name of the button for going up.
    #[walk(default = "Up")]
    pub up: Text,
    /// The name of the button for going down.
    #[walk(default = "Down")]
    pub down: Text,
    /// The name of the button for going left.
    #[walk(default = "Left")]
    pub left: Text,
    /// The name of the button for going right.
    #[walk(default = "Right")]
    pub right: Text,
    /// The button that confirms, also on the pad.
    #[walk(default = "OK")]
    pub ok: Text,
    /// The button that goes back, also on the pad.
    #[walk(default = "Cancel")]
    pub cancel: Text,
    /// The button that opens the party's menu.
    #[walk(default = "Menu")]
    pub menu: Text,
    /// The button that opens the automap.
    #[walk(default = "Map")]
    pub map: Text,
    /// The name of the button for a punch.
    #[walk(default = "Punch")]
    pub punch: Text,
    /// The name of the button for a kick.
    #[walk(default = "Kick")]
    pub kick: Text,
    /// The name of the button for a special move.
    #[walk(default = "Special")]
    pub special: Text,
}

impl MenuWords {
    /// What players call a button.
    pub fn button(&self, button: Button) -> &Text {
        match button {
            Button::Up => &self.up,
            Button::Down => &self.down,
            Button::Left => &self.left,
            Button::Right => &self.right,
            Button::Confirm | Button::Click => &self.ok,
            Button::Cancel => &self.cancel,
            Button::Menu => &self.menu,
            Button::Map => &self.map,
            Button::Punch => &self.punch,
            Button::Kick => &self.kick,
            Button::Special => &self.special,
        }
    }
}
