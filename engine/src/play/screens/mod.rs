//! The menus. Each page is a list of rows with an action each, so keys, the pointer and the bot all work alike.

mod actions;
mod cards;
mod draw;
mod hero_cards;
mod layout;
mod rows;
mod settings;
mod title;

pub(super) use draw::draw;
pub use settings::{Device, Setting};

use super::{Button, Menu, Slot};
use crate::battle::Means;
use crate::content::{Item, MenuAction, Shop, Skill, TitleAction};
use crate::draw::Ui;
use crate::explore::{Automap, World};
use crate::party::Progress;
use crate::value::{Id, Name, of};
use crate::walk::Walk;

/// An open menu.
#[derive(Clone, Debug, PartialEq, Walk)]
pub struct Screen {
    pub page: Page,
    pub menu: Menu,
    /// News about the last choice, such as why saving failed.
    remark: String,
    /// The ticks since it opened.
    age: u32,
}

impl From<Page> for Screen {
    fn from(page: Page) -> Self {
        Self { page, ..Self::default() }
    }
}

/// Which menu it is. `member` counts in the party.
#[derive(Clone, Debug, PartialEq, Walk)]
pub enum Page {
    Title,
    Closing {
        won: bool,
        text: String,
    },
    Party,
    Items,
    /// Picks a hero.
    Heroes {
        purpose: Purpose,
    },
    Skills {
        member: u32,
    },
    Equipment {
        member: u32,
    },
    /// What could go into one slot.
    Wardrobe {
        member: u32,
        slot: Name<of::Slot>,
    },
    Shop {
        shop: Id<Shop>,
    },
    Buy {
        shop: Id<Shop>,
    },
    Sell {
        shop: Id<Shop>,
    },
    Slots {
        is_saving: bool,
        slots: Vec<Slot>,
    },
    Settings,
    Keys {
        player: u8,
    },
    Automap(Automap),
    /// Asks before a saved game is replaced.
    Overwrite {
        slot: u32,
    },
    /// Asks before going back to the title screen.
    Leave,
}

/// What a hero is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Walk)]
pub enum Purpose {
    Status,
    Skills,
    Equipment,
    Wear { item: Id<Item> },
    Use { user: u32, means: Means },
}

/// What choosing a row does.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The row is only there to be read.
    Nothing,
    Back,
    Open(Page),
    /// Opens a page in place of this one.
    Turn(Page),
    Title(TitleAction),
    Menu(MenuAction),
    Use {
        user: u32,
        means: Means,
        target: u32,
    },
    Wear {
        member: u32,
        item: Id<Item>,
    },
    TakeOff {
        member: u32,
        slot: Name<of::Slot>,
    },
    Buy {
        item: Id<Item>,
        price: u32,
    },
    Sell {
        item: Id<Item>,
        price: u32,
    },
    Rest {
        price: u32,
    },
    Save(u32),
    Load(u32),
    Adjust(Setting),
    Rebind {
        player: u8,
        button: Button,
    },
    ResetKeys,
    ToTitle,
}

/// One line of a page.
pub struct Row {
    pub look: super::MenuRow,
    pub action: Action,
    /// What the side panel describes while the cursor is on it.
    about: Option<Subject>,
}

#[derive(Clone, Copy)]
enum Subject {
    Item(Id<Item>),
    Skill(Id<Skill>),
    Slot(u32),
}

/// All that a page's rows and picture follow from.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub ui: &'a Ui<'a>,
    pub progress: &'a Progress,
    pub world: Option<&'a World>,
    pub device: &'a Device,
}
