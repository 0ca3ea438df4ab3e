//! What the pointer and the buttons do.

use std::ops::ControlFlow;

use super::menus::Action;
use super::{Focus, Notice, Setting, SiegeScene};
use crate::geometry::{Direction, Point};
use crate::play::{Button, Menu, MenuEvent, Tick};
use crate::siege::{Order, Refusal};

/// Buttons that work whatever has the focus.
const SHORTCUTS: [(Button, Action); 3] = [
    (Button::Menu, Action::TogglePause),
    (Button::Punch, Action::Order(Order::CallWave)),
    (Button::Kick, Action::ToggleSpeed),
];

impl SiegeScene {
    /// Follows player one's input, and breaks if they give up.
    pub(super) fn control(&mut self, setting: &Setting<'_>, tick: &mut Tick<'_>) -> ControlFlow<()> {
        let pad = tick.pads[0];
        self.camera = setting.layout.camera;
        for (_, action) in SHORTCUTS.into_iter().filter(|&(button, _)| pad.pressed(button)) {
            self.act(setting, action, tick)?;
        }
        if let Some(offer) = self.offer(setting) {
            if pad.clicked().is_none_or(|point| offer.window.contains(point)) {
                return match self.menu.tick(tick, offer.window, &offer.rows) {
                    Some(MenuEvent::Chose(row)) => self.act(setting, offer.actions[row], tick),
                    Some(MenuEvent::Cancelled) => self.act(setting, Action::Back, tick),
                    None => ControlFlow::Continue(()),
                };
            }
            // A click elsewhere closes the menu, and goes on to open another site's or to give a command.
            self.focus = Focus::Field;
            let cell = pad.clicked().and_then(|point| setting.layout.cell_under(point));
            if cell.is_some_and(|cell| cell == self.cursor || !setting.stage.field.is_plot(cell)) {
                return ControlFlow::Continue(());
            }
        }
        self.roam(setting, tick)
    }

    fn roam(&mut self, setting: &Setting<'_>, tick: &mut Tick<'_>) -> ControlFlow<()> {
        let (pad, layout) = (tick.pads[0], &setting.layout);
        if let Some(pointer) = pad.now.pointer.filter(|&pointer| layout.view.contains(pointer)) {
            self.camera = layout.nudged(pointer);
        }
        if pad.pointed().is_some() || pad.now.pointer.is_none() {
            self.pointed = pad.pointed().and_then(|point| self.command_under(setting, point));
        }
        let under = pad.pointed().and_then(|point| layout.cell_under(point));
        self.cursor = under.unwrap_or(self.cursor);
        for direction in Direction::ALL.into_iter().filter(|&direction| pad.repeated(direction.into())) {
            let next = self.cursor.step(direction);
            if setting.stage.field.size.contains(next) {
                (self.cursor, self.camera, self.pointed) = (next, layout.showing(next), None);
            }
        }
        if let Some(row) = self.pointed.filter(|_| pad.clicked().is_some()) {
            tick.sounds.extend(setting.ui.skin.confirm_sound);
            return self.act(setting, self.commands(setting).actions[row as usize], tick);
        }
        if pad.pressed(Button::Confirm) || (pad.clicked().is_some() && under.is_some()) {
            self.open_site(setting, tick);
        } else if pad.pressed(Button::Cancel) {
            self.open(Focus::Commands);
        }
        ControlFlow::Continue(())
    }

    fn command_under(&self, setting: &Setting<'_>, point: Point) -> Option<u32> {
        let commands = self.commands(setting);
        let mut places = Menu::default().places(setting.ui, commands.window, &commands.rows);
        places.find(|(_, place)| place.contains(point)).map(|(row, _)| row as u32)
    }

    fn open(&mut self, focus: Focus) {
        (self.focus, self.menu, self.pointed) = (focus, Menu::default(), None);
    }

    fn open_site(&mut self, setting: &Setting<'_>, tick: &mut Tick<'_>) {
        match self.site_refusal(setting) {
            // An enemy in the way will have passed by the time that a tower is chosen.
            None | Some(Refusal::Occupied) => {
                tick.sounds.extend(setting.ui.skin.cursor_sound);
                self.open(Focus::Site);
            }
            Some(refusal) => self.refuse(setting, refusal, tick),
        }
    }

    /// Why nothing can be done on the cell under the cursor.
    pub(super) fn site_refusal(&self, setting: &Setting<'_>) -> Option<Refusal> {
        match self.defence.tower_at(self.cursor) {
            Some(_) => None,
            None if self.site_orders(setting).is_empty() => Some(Refusal::NoPlot),
            None => self.defence.check_site(setting.stage, self.cursor).err(),
        }
    }

    fn act(&mut self, setting: &Setting<'_>, action: Action, tick: &mut Tick<'_>) -> ControlFlow<()> {
        match action {
            Action::Order(order) => self.order(setting, order, tick),
            Action::ToggleSpeed => self.fast = !self.fast,
            Action::TogglePause => self.paused = !self.paused,
            Action::AskSurrender => self.open(Focus::Surrender),
            Action::Surrender => return ControlFlow::Break(()),
            Action::Back => self.focus = Focus::Field,
        }
        ControlFlow::Continue(())
    }

    fn order(&mut self, setting: &Setting<'_>, order: Order, tick: &mut Tick<'_>) {
        if let Err(refusal) = self.defence.obey(setting.stage, order) {
            return self.refuse(setting, refusal, tick);
        }
        let staging = &setting.stage.siege.staging;
        match order {
            Order::Build { .. } | Order::Upgrade { .. } => tick.sounds.extend(staging.build_sound),
            Order::Sell { .. } => tick.sounds.extend(staging.sell_sound),
            Order::CallWave => self.paused = false,
            Order::Aim { .. } => return,
        }
        self.focus = Focus::Field;
    }

    fn refuse(&mut self, setting: &Setting<'_>, refusal: Refusal, tick: &mut Tick<'_>) {
        tick.sounds.extend(setting.ui.skin.cancel_sound);
        self.notice = Some(Notice { refusal: Some(refusal), since: self.age });
    }
}
