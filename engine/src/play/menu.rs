//! A list to choose from, by buttons or by pointer.

use super::{Button, Input, Tick};
use crate::draw::{Picture, Ui};
use crate::geometry::{Direction, Point, Rect};
use crate::value::Look;
use crate::walk::Walk;

/// One line of a menu, already translated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MenuRow {
    pub label: String,
    /// At the right, such as a price.
    pub detail: String,
    pub icon: Option<Look>,
    pub disabled: bool,
}

impl MenuRow {
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }
}

/// What the player did with a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuEvent {
    Chose(usize),
    Cancelled,
}

/// The state of a menu. Its rows and its window are given anew each tick, so they follow the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Walk)]
pub struct Menu {
    cursor: u32,
    /// The first row shown.
    top: u32,
}

fn has_icons(rows: &[MenuRow]) -> bool {
    rows.iter().any(|row| row.icon.is_some())
}

fn row_height(ui: &Ui<'_>, rows: &[MenuRow]) -> i32 {
    if has_icons(rows) { ui.line.max(Ui::ICON) + 1 } else { ui.line + 1 }
}

impl Menu {
    /// Drawn with no row lit, for a menu that is in view while the buttons work on something else.
    pub const UNFOCUSED: Self = Self { cursor: u32::MAX, top: 0 };

    /// A menu with its cursor on a row.
    pub fn at(row: usize) -> Self {
        Self { cursor: row as u32, top: 0 }
    }

    /// The row under the cursor.
    pub fn cursor(&self) -> usize {
        self.cursor as usize
    }

    /// The height of a window that shows all the rows.
    pub fn height(ui: &Ui<'_>, rows: &[MenuRow]) -> i32 {
        row_height(ui, rows) * rows.len().max(1) as i32 + 2 * Ui::PADDING
    }

    /// The width of a window that cuts no row short.
    pub fn width(ui: &Ui<'_>, rows: &[MenuRow]) -> i32 {
        let gap = |present: bool, width: i32| if present { width } else { 0 };
        let indent = gap(has_icons(rows), Ui::ICON + 2);
        let width = |row: &MenuRow| {
            indent + ui.letters.width(&row.label) + gap(!row.detail.is_empty(), 8) + ui.letters.width(&row.detail)
        };
        rows.iter().map(width).max().unwrap_or(0) + 2 * Ui::PADDING + 14
    }

    fn shown(ui: &Ui<'_>, window: Rect, rows: &[MenuRow]) -> usize {
        ((window.height - 2 * Ui::PADDING) / row_height(ui, rows)).max(1) as usize
    }

    /// Each row in view, with its rectangle.
    pub fn places(&self, ui: &Ui<'_>, window: Rect, rows: &[MenuRow]) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let (inner, height) = (window.shrink(Ui::PADDING), row_height(ui, rows));
        let in_view = (self.top as usize..rows.len()).take(Self::shown(ui, window, rows));
        in_view.zip(0..).map(move |(index, line)| (index, Rect { y: inner.y + line * height, height, ..inner }))
    }

    /// Follows player one's input. A click on the window's upper or lower edge turns the page.
    pub fn tick(&mut self, tick: &mut Tick<'_>, window: Rect, rows: &[MenuRow]) -> Option<MenuEvent> {
        let (pad, ui, count) = (tick.pads[0], tick.ui, rows.len().max(1));
        let (before, shown) = (self.cursor().min(count - 1), Self::shown(ui, window, rows));
        let under =
            |point| self.places(ui, window, rows).find(|(_, place)| place.contains(point)).map(|(index, _)| index);
        let (pointed, clicked) = (pad.pointed().and_then(under), pad.clicked().and_then(under));
        let cursor = match pad.clicked().filter(|&point| clicked.is_none() && count > shown && window.contains(point)) {
            Some(point) if point.y < window.y + window.height / 2 => (self.top as usize).saturating_sub(shown),
            Some(_) => (self.top as usize + 2 * shown - 1).min(count - 1),
            None if pad.repeated(Button::Down) => (before + 1) % count,
            None if pad.repeated(Button::Up) => (before + count - 1) % count,
            None => pointed.unwrap_or(before),
        };
        self.cursor = cursor as u32;
        self.top = (self.top as usize)
            .clamp((cursor + 1).saturating_sub(shown), cursor)
            .min(count.saturating_sub(shown)) as u32;

        let chooses = pad.pressed(Button::Confirm) || clicked.is_some();
        let (event, sound) = match rows.get(cursor) {
            Some(row) if chooses && !row.disabled => (Some(MenuEvent::Chose(cursor)), ui.skin.confirm_sound),
            _ if chooses => (None, ui.skin.cancel_sound),
            _ if pad.pressed(Button::Cancel) => (Some(MenuEvent::Cancelled), ui.skin.cancel_sound),
            _ => (None, ui.skin.cursor_sound.filter(|_| cursor != before)),
        };
        tick.sounds.extend(sound);
        event
    }

    /// Draws the window and its rows.
    pub fn draw(&self, ui: &Ui<'_>, target: &mut Picture, window: Rect, rows: &[MenuRow]) {
        ui.window(target, window);
        for (index, place) in self.places(ui, window, rows) {
            let (row, is_current) =
                (&rows[index], *self != Self::UNFOCUSED && index == self.cursor().min(rows.len() - 1));
            if is_current {
                target.fill(place, ui.skin.accent.with_alpha(44));
                target.arrow(Point::new(place.x + 5, place.middle().y - 1), Direction::Right, 4, ui.skin.accent);
            }
            let mut room = Rect { x: place.x + 10, width: place.width - 13, ..place };
            if has_icons(rows) {
                row.icon.into_iter().for_each(|icon| ui.icon(target, icon, Rect { width: Ui::ICON, ..room }));
                room = room.indented(Ui::ICON + 2);
            }
            let color = match (row.disabled, is_current) {
                (true, _) => ui.skin.faint,
                (false, true) => ui.skin.accent,
                (false, false) => ui.skin.text,
            };
            ui.labelled(target, (&row.label, color), (&row.detail, color), room);
        }

        let more = [
            (self.top > 0, window.y + 2, Direction::Up),
            (self.top as usize + Self::shown(ui, window, rows) < rows.len(), window.bottom() - 3, Direction::Down),
        ];
        for (_, tip, way) in more.into_iter().filter(|(is_more, ..)| *is_more) {
            target.arrow(Point::new(window.middle().x, tip), way, 4, ui.skin.accent);
        }
    }

    /// The next input of a player who wants to choose `row`.
    pub fn steer(&self, row: usize, last: Input) -> Input {
        let button = match row.cmp(&self.cursor()) {
            std::cmp::Ordering::Less => Button::Up,
            std::cmp::Ordering::Greater => Button::Down,
            std::cmp::Ordering::Equal => Button::Confirm,
        };
        Input::of(&[button]).after(last)
    }
}
