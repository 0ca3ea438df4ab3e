//! Choosing a hero's command, by buttons or by pointer.

use super::View;
use crate::battle::rulebook::{Move, Role};
use crate::battle::{Battle, Means, Orders, Rulebook};
use crate::geometry::{Point, Rect};
use crate::play::{Button, Input, Menu, MenuEvent, MenuRow, Tick};
use crate::walk::Walk;

/// The commands, from the left.
const ROLES: [Role; 5] = [Role::Attack, Role::Skill, Role::Item, Role::Guard, Role::Run];
const LIST_ROWS: usize = 5;

/// How far the player has got with a choice.
#[derive(Clone, Copy, Debug, PartialEq, Walk)]
pub(super) struct Prompt {
    /// The command under the cursor.
    pub command: u32,
    /// The list of skills or items, while it is open.
    pub list: Option<Menu>,
    /// Which of the targets is under the cursor, while one is being picked.
    pub aim: Option<u32>,
}

impl Rulebook {
    /// Whether it is the turn of a hero who has a choice.
    pub(super) fn asks_player(&self, battle: &Battle) -> bool {
        let user = battle.turn();
        battle.outcome().is_none()
            && self.is_hero(user)
            && self.statuses_of(battle, user).all(|(_, status)| !status.stops)
            && self.combatants[user].moves.iter().any(|action| self.is_ready(battle, user, action))
    }
}

impl Role {
    /// Whether the command opens a list.
    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::Skill | Self::Item)
    }
}

impl View<'_> {
    /// The moves of a hero under one command.
    pub fn moves(&self, hero: usize, role: Role) -> impl Iterator<Item = &Move> {
        self.rules.combatants[hero].moves.iter().filter(move |action| action.role == role)
    }

    /// The commands that a hero has, each with its button.
    pub fn commands(&self, hero: usize) -> Vec<(Role, Rect)> {
        let roles: Vec<_> = ROLES.into_iter().filter(|&role| self.moves(hero, role).next().is_some()).collect();
        let room = self.button_row();
        let pitch = (room.width / roles.len().max(1) as i32).min(room.height + 2);
        let left = room.x + (room.width - pitch * roles.len() as i32) / 2 + 1;
        roles
            .into_iter()
            .zip(0..)
            .map(|(role, n)| (role, Rect { x: left + n * pitch, width: pitch - 2, ..room }))
            .collect()
    }

    pub fn is_ready(&self, action: &Move) -> bool {
        self.rules.is_ready(&self.battle, self.battle.turn(), action)
    }

    /// The window and the rows of the list of skills or items.
    pub fn list(&self, role: Role) -> (Rect, Vec<MenuRow>) {
        let row = |action: &Move| {
            let (label, _, icon) = self.presentation(action.means);
            MenuRow { label: label.to_owned(), detail: self.price(action), icon, disabled: !self.is_ready(action) }
        };
        let rows: Vec<_> = self.moves(self.battle.turn(), role).map(row).collect();
        let below = self.command_window();
        let height = Menu::height(self.ui, &rows[..rows.len().min(LIST_ROWS)]).min(below.y);
        let width = Menu::width(self.ui, &rows).max(below.width).min(self.ui.screen.width);
        (Rect::new(below.x, below.y - height, width, height), rows)
    }

    fn targets(&self, action: &Move) -> Vec<usize> {
        self.rules.targets(&self.battle, self.battle.turn(), action.target).collect()
    }

    /// What a move takes: how many are left of an item, the turns that a skill has yet to rest, or its cost.
    fn price(&self, action: &Move) -> String {
        let cost =
            |&(pool, amount): &(usize, i32)| format!("{amount} {}", self.ui.stat_label(self.rules.layout.stats[pool]));
        match [action.stock, action.rest].map(|cell| cell.map_or(0, |cell| self.battle.cells[cell])) {
            [_, turns] if turns > 0 => self.ui.phrase(&self.ui.words.battle.resting, &[("turns", &turns)]),
            [0, _] => action.cost.iter().map(cost).collect::<Vec<_>>().join(" "),
            [count, _] => format!("x{count}"),
        }
    }
}

/// Moves a cursor along a row of places by buttons or pointer. A click beside all of them cancels.
fn pick(
    cursor: &mut u32,
    count: usize,
    under: impl Fn(Point) -> Option<usize>,
    tick: &mut Tick<'_>,
) -> Option<MenuEvent> {
    let (pad, count) = (tick.pads[0], count.max(1));
    let before = (*cursor as usize).min(count - 1);
    let now = match [[Button::Right, Button::Down], [Button::Left, Button::Up]]
        .map(|way| way.iter().any(|&it| pad.repeated(it)))
    {
        [true, _] => (before + 1) % count,
        [_, true] => (before + count - 1) % count,
        _ => pad.pointed().and_then(&under).unwrap_or(before),
    };
    *cursor = now as u32;
    tick.sounds.extend(tick.ui.skin.cursor_sound.filter(|_| now != before));
    match pad.clicked().map(under) {
        Some(Some(_)) => Some(MenuEvent::Chose(now)),
        Some(None) => Some(MenuEvent::Cancelled),
        None if pad.pressed(Button::Confirm) => Some(MenuEvent::Chose(now)),
        None => pad.pressed(Button::Cancel).then_some(MenuEvent::Cancelled),
    }
}

impl Prompt {
    pub fn role(&self, view: &View<'_>) -> Option<Role> {
        view.commands(view.battle.turn()).get(self.command as usize).map(|(role, _)| *role)
    }

    /// The move under the cursor, unless that is on a list that is not open.
    pub fn action<'a>(&self, view: &'a View<'_>) -> Option<&'a Move> {
        let role = self.role(view)?;
        view.moves(view.battle.turn(), role).nth(if role.is_list() { self.list?.cursor() } else { 0 })
    }

    /// The combatant under the cursor.
    pub fn target(&self, view: &View<'_>) -> Option<usize> {
        view.targets(self.action(view)?).get(self.aim? as usize).copied()
    }

    /// Follows the player's input until it amounts to orders.
    pub fn tick(&mut self, view: &View<'_>, tick: &mut Tick<'_>) -> Option<Orders> {
        match (self.aim, self.list) {
            (Some(cursor), _) => self.pick_target(cursor, view, tick),
            (None, Some(menu)) => self.pick_from_list(menu, view, tick),
            (None, None) => self.pick_command(view, tick),
        }
    }

    fn pick_command(&mut self, view: &View<'_>, tick: &mut Tick<'_>) -> Option<Orders> {
        let commands = view.commands(view.battle.turn());
        let under = |point| commands.iter().position(|(_, button)| button.contains(point));
        let MenuEvent::Chose(_) = pick(&mut self.command, commands.len(), under, tick)? else { return None };
        let is_refused = self.action(view).is_some_and(|action| !view.is_ready(action));
        tick.sounds.extend(if is_refused { tick.ui.skin.cancel_sound } else { tick.ui.skin.confirm_sound });
        if self.role(view)?.is_list() {
            self.list = Some(Menu::default());
            return None;
        }
        self.accept(view)
    }

    fn pick_from_list(&mut self, mut menu: Menu, view: &View<'_>, tick: &mut Tick<'_>) -> Option<Orders> {
        self.list = None;
        let (window, rows) = view.list(self.role(view).filter(|role| role.is_list())?);
        if tick.pads[0].clicked().is_some_and(|point| !window.contains(point)) {
            tick.sounds.extend(tick.ui.skin.cancel_sound);
            return None;
        }
        let event = menu.tick(tick, window, &rows);
        self.list = (event != Some(MenuEvent::Cancelled)).then_some(menu);
        if let Some(MenuEvent::Chose(_)) = event { self.accept(view) } else { None }
    }

    /// Takes the move under the cursor: at once, or by asking for its target if there is a choice of them.
    fn accept(&mut self, view: &View<'_>) -> Option<Orders> {
        let action = self.action(view).filter(|action| view.is_ready(action))?;
        let targets = view.targets(action);
        if action.target.is_picked() && targets.len() > 1 {
            self.aim = Some(0);
            return None;
        }
        Some(orders(action.means, *targets.first()?))
    }

    fn pick_target(&mut self, mut cursor: u32, view: &View<'_>, tick: &mut Tick<'_>) -> Option<Orders> {
        self.aim = None;
        let action = self.action(view)?;
        let targets = view.targets(action);
        let under = |point| targets.iter().position(|&who| view.is_pointed_at(who, point));
        match pick(&mut cursor, targets.len(), under, tick) {
            Some(MenuEvent::Chose(index)) => {
                tick.sounds.extend(tick.ui.skin.confirm_sound);
                return Some(orders(action.means, *targets.get(index)?));
            }
            Some(MenuEvent::Cancelled) => tick.sounds.extend(tick.ui.skin.cancel_sound),
            None => self.aim = Some(cursor),
        }
        None
    }

    /// The next press of a careful player.
    pub fn steer(&self, view: &View<'_>) -> Input {
        let hero = view.battle.turn();
        let moves = &view.rules.combatants[hero].moves;
        let wish = view.rules.careful(&view.battle).ok().flatten().map(|it| (&moves[it.action], Some(it.target)));
        let Some((wanted, target)) = wish.or_else(|| Some((moves.iter().find(|it| view.is_ready(it))?, None))) else {
            return Input::default();
        };
        let is_on_command = self.role(view) == Some(wanted.role);
        let is_on_move = self.action(view).is_some_and(|action| std::ptr::eq(action, wanted));
        Input::of(&[match (self.aim, self.list) {
            (Some(_), _) if !is_on_move => Button::Cancel,
            (Some(_), _) if target.is_some_and(|target| self.target(view) != Some(target)) => Button::Right,
            (None, Some(_)) if !is_on_command => Button::Cancel,
            (None, Some(_)) if !is_on_move => Button::Down,
            (None, None) if !is_on_command => Button::Right,
            _ => Button::Confirm,
        }])
    }
}

fn orders(means: Means, target: usize) -> Orders {
    Orders::Use { means, target: target as u32 }
}
