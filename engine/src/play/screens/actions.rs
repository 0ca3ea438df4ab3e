//! Following the player through the menus.

use super::layout::looks;
use super::settings::{Nudge, slider};
use super::{Action, Device, Page, Purpose, Screen, View};
use crate::battle::{Means, use_outside};
use crate::content::{MenuAction, TitleAction};
use crate::explore::Automap;
use crate::geometry::Rect;
use crate::party::Progress;
use crate::play::curtain::Change;
use crate::play::flow::{Flow, Order, Ordered};
use crate::play::{Button, Host, Menu, MenuEvent, Pad, Slot, Tick};

/// The last screen takes no input for so long, so that a player who was hurrying through a fight still sees it.
pub(super) const CLOSING_PAUSE: u32 = 45;

impl Flow {
    pub(in crate::play) fn tick_screen(
        &mut self,
        tick: &mut Tick<'_>,
        device: &Device,
        host: &mut dyn Host,
    ) -> Ordered {
        let Some(screen) = self.screens.last_mut() else { return Ok(None) };
        screen.age = screen.age.saturating_add(1);
        if matches!(screen.page, Page::Closing { .. }) && screen.age < CLOSING_PAUSE {
            return Ok(None);
        }
        let (pad, view) =
            (tick.pads[0], View { ui: tick.ui, progress: tick.progress, world: self.world.as_ref(), device });
        let mut rows = view.rows(&screen.page);
        let looks = looks(&rows);
        let layout = view.layout(&screen.page, &looks);
        let closes = pad.clicked().zip(layout.close_button()).is_some_and(|(at, button)| button.contains(at));
        if closes || (pad.pressed(Button::Menu) && self.world.is_some()) {
            tick.sounds.extend(tick.ui.skin.cancel_sound);
            self.screens.truncate(if closes { self.screens.len() - 1 } else { 0 });
            return Ok(None);
        }
        if matches!(screen.page, Page::Automap(_)) {
            self.tick_automap(tick, layout.list);
            return Ok(None);
        }
        let event = screen.menu.tick(tick, layout.list, &looks);
        let cursor = screen.menu.cursor();
        if let Some(Action::Adjust(setting)) = rows.get(cursor).map(|row| &row.action) {
            let place = screen.menu.places(tick.ui, layout.list, &looks).find(|&(index, _)| index == cursor);
            if let Some(nudge) = place.and_then(|(_, row)| nudge(&pad, row, event)) {
                host.set_settings(setting.nudged(tick.project, device.settings, nudge));
                tick.sounds.extend(tick.ui.skin.cursor_sound.filter(|_| event.is_none()));
            }
        }
        match event {
            Some(MenuEvent::Chose(index)) => self.act(tick, rows.swap_remove(index).action, host),
            Some(MenuEvent::Cancelled) if layout.header.is_some() => self.act(tick, Action::Back, host),
            _ => Ok(None),
        }
    }

    fn tick_automap(&mut self, tick: &mut Tick<'_>, window: Rect) {
        let (Some(Screen { page: Page::Automap(automap), .. }), Some(world)) =
            (self.screens.last_mut(), &mut self.world)
        else {
            return drop(self.screens.pop());
        };
        if let Some(goal) = automap.tick(tick, world, window) {
            world.travel_to(tick.project, goal);
            self.screens.clear();
        } else if tick.pads[0].pressed(Button::Cancel) || tick.pads[0].pressed(Button::Map) {
            tick.sounds.extend(tick.ui.skin.cancel_sound);
            self.screens.pop();
        }
    }

    /// Shows news on the menu in front.
    pub(in crate::play) fn remark(&mut self, news: String) {
        self.screens.pop_if(|screen| matches!(screen.page, Page::Overwrite { .. }));
        if let Some(screen) = self.screens.last_mut() {
            screen.remark = news;
        }
    }

    pub(in crate::play) fn open(&mut self, tick: &Tick<'_>, action: MenuAction, host: &dyn Host) {
        let is_alone = tick.progress.party.len() == 1;
        self.push(match action {
            MenuAction::Menu => Page::Party,
            MenuAction::Items => Page::Items,
            MenuAction::Skills if is_alone => Page::Skills { member: 0 },
            MenuAction::Skills => Page::Heroes { purpose: Purpose::Skills },
            MenuAction::Equipment if is_alone => Page::Equipment { member: 0 },
            MenuAction::Equipment => Page::Heroes { purpose: Purpose::Equipment },
            MenuAction::Status => Page::Heroes { purpose: Purpose::Status },
            MenuAction::Map => Page::Automap(self.world.as_ref().map(Automap::new).unwrap_or_default()),
            MenuAction::Shop { shop } => Page::Shop { shop },
            MenuAction::Save => Page::Slots { is_saving: true, slots: Slot::all(tick.ui, host) },
            MenuAction::Load => Page::Slots { is_saving: false, slots: Slot::all(tick.ui, host) },
            MenuAction::Settings => Page::Settings,
            MenuAction::QuitToTitle => Page::Leave,
        });
    }

    fn push(&mut self, page: Page) {
        // A question starts on No, so that one press too many loses nothing.
        let menu = Menu::at(matches!(page, Page::Overwrite { .. } | Page::Leave).into());
        self.screens.push(Screen { menu, ..page.into() });
    }

    fn act(&mut self, tick: &mut Tick<'_>, action: Action, host: &mut dyn Host) -> Ordered {
        let (project, coins) = (tick.project, tick.project.game().explore.coin_sound);
        match action {
            Action::Nothing | Action::Adjust(_) => {}
            Action::Back => drop(self.screens.pop()),
            Action::Open(page) => self.push(page),
            Action::Turn(page) => {
                self.screens.pop();
                self.push(page);
            }
            Action::Title(TitleAction::Quit) => return Ok(Some(Order::Quit)),
            Action::Title(TitleAction::Continue) => self.open(tick, MenuAction::Load, host),
            Action::Title(TitleAction::Settings) => self.open(tick, MenuAction::Settings, host),
            Action::Title(action) => {
                (*tick.progress, self.verdict, self.played) = (Progress::new(project), None, 0);
                Change::opening(project, &action).into_iter().for_each(|change| self.curtain.close_for(change));
            }
            Action::Menu(action) => self.open(tick, action, host),
            Action::Use { user, means, target } => {
                if use_outside(project, tick.progress, user as usize, means, target as usize, tick.dice)? {
                    tick.sounds.extend(project.game().explore.heal_sound);
                }
                self.screens.pop_if(|_| matches!(means, Means::Item { item } if tick.progress.count(item) == 0));
            }
            Action::Wear { member, item } => {
                tick.progress.wear(project, member as usize, item);
                self.screens.pop();
            }
            Action::TakeOff { member, slot } => {
                tick.progress.take_off(member as usize, slot);
                self.screens.pop();
            }
            Action::Buy { item, price } => {
                tick.progress.pay(price);
                tick.progress.give(item);
                tick.sounds.extend(coins);
            }
            Action::Sell { item, price } => {
                tick.progress.take(item);
                tick.progress.earn(price);
                tick.sounds.extend(coins);
            }
            Action::Rest { price } => {
                tick.progress.pay(price);
                self.curtain.close_for(Change::Rest);
            }
            Action::Save(slot) => return Ok(Some(Order::Save(slot))),
            Action::Load(slot) => return Ok(Some(Order::Load(slot))),
            Action::Rebind { player, button } => host.rebind(player.into(), button),
            Action::ResetKeys => host.reset_keys(),
            Action::ToTitle => self.curtain.close_for(Change::Title),
        }
        Ok(None)
    }
}

/// How the player is changing the setting whose row lies at `row`.
fn nudge(pad: &Pad, row: Rect, event: Option<MenuEvent>) -> Option<Nudge> {
    let slider = slider(row);
    let reach = Rect { x: slider.x - 6, width: slider.width + 12, ..row };
    match (event, pad.clicked().filter(|&at| reach.contains(at))) {
        (_, Some(at)) => Some(Nudge::To(((at.x - slider.x) * 100 / slider.width).clamp(0, 100) as u8)),
        (Some(MenuEvent::Chose(_)), _) => Some(Nudge::Round),
        _ if pad.repeated(Button::Left) => Some(Nudge::Less),
        _ => pad.repeated(Button::Right).then_some(Nudge::More),
    }
}
