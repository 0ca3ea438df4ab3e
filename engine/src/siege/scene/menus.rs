//! The rows of the scene's three menus, and where each stands.

use super::{Focus, Setting, SiegeScene};
use crate::content::{SiegeWords, Targeting, Tower};
use crate::draw::Ui;
use crate::geometry::Rect;
use crate::play::{Menu, MenuRow, TICKS_PER_SECOND};
use crate::siege::Order;
use crate::value::{Id, Text};

/// What a row of a menu does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Order(Order),
    ToggleSpeed,
    TogglePause,
    AskSurrender,
    Surrender,
    Back,
}

/// A menu as it is in this tick.
pub struct Offer {
    pub window: Rect,
    pub rows: Vec<MenuRow>,
    pub actions: Vec<Action>,
}

impl Offer {
    fn new(entries: Vec<(MenuRow, Action)>, place: impl FnOnce(&[MenuRow]) -> Rect) -> Self {
        let (rows, actions): (Vec<_>, _) = entries.into_iter().unzip();
        Self { window: place(&rows), rows, actions }
    }
}

pub fn targeting_words(words: &SiegeWords, targeting: Targeting) -> &Text {
    match targeting {
        Targeting::First => &words.first,
        Targeting::Last => &words.last,
        Targeting::Strongest => &words.strongest,
        Targeting::Nearest => &words.nearest,
    }
}

pub fn gain(ui: &Ui<'_>, gold: impl std::fmt::Display) -> String {
    ui.phrase(&ui.words.siege.gain, &[("gold", &gold)])
}

impl SiegeScene {
    /// The menu that has the focus, if one has.
    pub(super) fn offer(&self, setting: &Setting<'_>) -> Option<Offer> {
        match self.focus {
            Focus::Field => None,
            Focus::Site => Some(self.site_menu(setting)),
            Focus::Commands => Some(self.commands(setting)),
            Focus::Surrender => Some(surrender_menu(setting)),
        }
    }

    /// What can be done on the cell under the cursor, at a price.
    pub(super) fn site_orders(&self, setting: &Setting<'_>) -> Vec<Order> {
        let (at, stage) = (self.cursor, setting.stage);
        let mut orders = match self.defence.tower_at(at) {
            Some(turret) => {
                vec![Order::Upgrade { at }, Order::Aim { at, targeting: turret.targeting.next() }, Order::Sell { at }]
            }
            None => stage.siege.towers.iter().map(|&tower| Order::Build { tower, at }).collect(),
        };
        orders.retain(|&order| self.defence.price(stage, order).is_some());
        orders
    }

    /// The tower and level that an order would leave standing on its cell.
    pub(super) fn promised(&self, order: Order) -> Option<(Id<Tower>, u32)> {
        match order {
            Order::Build { tower, .. } => Some((tower, 0)),
            Order::Upgrade { at } => {
                self.defence.tower_at(at).map(|turret| (turret.tower, turret.level.saturating_add(1)))
            }
            Order::Aim { at, .. } | Order::Sell { at } => {
                self.defence.tower_at(at).map(|turret| (turret.tower, turret.level))
            }
            Order::CallWave => None,
        }
    }

    /// The tower whose range and figures are shown: that of the chosen row, or the one under the cursor.
    pub(super) fn previewed(&self, setting: &Setting<'_>) -> Option<(Id<Tower>, u32)> {
        match self.focus {
            _ if self.ending.is_some() || self.pointed.is_some() => None,
            Focus::Site => self.promised(*self.site_orders(setting).get(self.menu.cursor())?),
            Focus::Field => self.promised(Order::Sell { at: self.cursor }),
            Focus::Commands | Focus::Surrender => None,
        }
    }

    /// It stands beside its cell, clear of the range that it shows where there is room for that.
    fn site_menu(&self, setting: &Setting<'_>) -> Offer {
        let Setting { ui, stage, layout } = setting;
        let orders = self.site_orders(setting);
        let levels = orders.iter().filter_map(|&order| self.promised(order));
        let range = levels.filter_map(|(tower, level)| Some(stage.level(tower, level)?.range)).max().unwrap_or(0);
        let entries = orders.into_iter().map(|order| (self.row(setting, order), Action::Order(order)));
        Offer::new(entries.collect(), |rows| {
            let (view, middle) = (layout.view, layout.middle(self.cursor));
            // Wide enough for any targeting, so that the menu holds still under the pointer as that changes.
            let (width, height) =
                (Menu::width(ui, rows).max(112).min(view.width), Menu::height(ui, rows).min(view.height));
            let gap = layout.extent(range).width.max(layout.tile.width) + 2;
            let x = if middle.x < view.width / 2 {
                middle.x.saturating_add(gap)
            } else {
                middle.x.saturating_sub(gap + width)
            };
            let y = middle.y.saturating_sub(height / 2);
            Rect::new(x.clamp(0, view.width - width), y.clamp(0, view.height - height), width, height)
        })
    }

    fn row(&self, setting: &Setting<'_>, order: Order) -> MenuRow {
        let (ui, stage, words) = (setting.ui, setting.stage, &setting.ui.words.siege);
        let price = self.defence.price(stage, order);
        let disabled = price.is_none_or(|price| price > self.defence.gold.into());
        let row = |label: &str, detail| MenuRow { detail, disabled, ..MenuRow::new(ui.tr(label)) };
        let price = price.unwrap_or(0);
        match order {
            Order::Build { tower, .. } => MenuRow {
                label: ui.name(tower).to_owned(),
                detail: price.to_string(),
                icon: stage.level(tower, 0).map(|level| level.sprite),
                disabled,
            },
            Order::Upgrade { .. } => row(&words.upgrade, price.to_string()),
            Order::Sell { .. } => row(&words.sell, gain(ui, -price)),
            Order::Aim { at, .. } => {
                let targeting = self.defence.tower_at(at).map(|turret| turret.targeting).unwrap_or_default();
                row(&words.aim, ui.tr(targeting_words(words, targeting)).to_owned())
            }
            Order::CallWave => row(&words.next_wave, if price < 0 { gain(ui, -price) } else { String::new() }),
        }
    }

    /// It is always in view, at the foot of the panel.
    pub(super) fn commands(&self, setting: &Setting<'_>) -> Offer {
        let (ui, words, panel) = (setting.ui, &setting.ui.words.siege, setting.layout.panel);
        let row = |label| MenuRow::new(ui.tr(label));
        let mut entries = vec![
            (self.row(setting, Order::CallWave), Action::Order(Order::CallWave)),
            (row(if self.fast { &words.slower } else { &words.faster }), Action::ToggleSpeed),
            (row(if self.paused { &words.resume } else { &words.pause }), Action::TogglePause),
            (row(&words.give_up), Action::AskSurrender),
        ];
        entries.iter_mut().for_each(|(row, _)| row.disabled |= self.ending.is_some());
        Offer::new(entries, |rows| {
            let height = Menu::height(ui, rows);
            Rect { y: panel.bottom() - height, height, ..panel }
        })
    }

    /// The time until the next wave.
    pub(super) fn countdown(&self, ui: &Ui<'_>) -> String {
        let seconds = self.defence.countdown.map(|ticks| ticks.div_ceil(TICKS_PER_SECOND));
        seconds.map_or_else(String::new, |seconds| ui.phrase(&ui.words.siege.seconds, &[("seconds", &seconds)]))
    }
}

fn surrender_menu(setting: &Setting<'_>) -> Offer {
    let (ui, words, view) = (setting.ui, &setting.ui.words.siege, setting.layout.view);
    let entries = [(&words.resume, Action::Back), (&words.give_up, Action::Surrender)];
    Offer::new(entries.map(|(label, action)| (MenuRow::new(ui.tr(label)), action)).into(), |rows| {
        view.centered(Menu::width(ui, rows), Menu::height(ui, rows))
    })
}
