//! Drawing the panel beside the field, and the notices, menus and result over it.

use super::menus::gain;
use super::{Ending, Focus, Setting, SiegeScene};
use crate::content::{Monster, Tower, Wave};
use crate::draw::{Align, Picture, Ui};
use crate::geometry::Rect;
use crate::play::{Menu, Outcome, TICKS_PER_SECOND};
use crate::value::{Color, Id, Look, Table};

const ICON: i32 = 16;
const NOTICE_TICKS: u32 = 100;

/// Fills a window from the top, leaving out the lines that don't fit.
struct Column<'a> {
    ui: &'a Ui<'a>,
    target: &'a mut Picture,
    room: Rect,
}

impl<'a> Column<'a> {
    fn new(ui: &'a Ui<'a>, target: &'a mut Picture, window: Rect) -> Self {
        let room = ui.window(target, window);
        Self { ui, target, room: Rect { x: room.x + 1, width: room.width - 2, ..room } }
    }

    fn take(&mut self, height: i32) -> Option<Rect> {
        let line = Rect { height, ..self.room };
        self.room = Rect { y: self.room.y + height, height: self.room.height - height, ..self.room };
        (self.room.height >= 0).then_some(line)
    }

    /// A label that is translated here, with a value at the right.
    fn line(&mut self, icon: Option<Look>, label: &str, value: &str, color: Color) {
        let ui = self.ui;
        let Some(mut line) = self.take(line_height(ui, icon)) else { return };
        if let Some(icon) = icon {
            ui.icon(self.target, icon, Rect { width: ICON, ..line });
            line = Rect { x: line.x + ICON + 3, width: line.width - ICON - 3, ..line };
        }
        ui.text(self.target, value, line, Align::Right, ui.skin.text);
        ui.text(
            self.target,
            ui.tr(label),
            Rect { width: line.width - ui.letters.width(value), ..line },
            Align::Left,
            color,
        );
    }
}

impl SiegeScene {
    pub(super) fn draw_panel(&self, setting: &Setting<'_>, target: &mut Picture) {
        let (ui, panel, commands) = (setting.ui, setting.layout.panel, self.commands(setting));
        let staging = &setting.stage.siege.staging;
        let lines = line_height(ui, staging.lives_icon) + line_height(ui, staging.gold_icon);
        let status = Rect { height: 2 * Ui::PADDING + ui.line + 2 + lines, ..panel };
        self.draw_status(setting, Column::new(ui, target, status));
        let details = Rect { y: status.bottom(), height: commands.window.y - status.bottom(), ..panel };
        if details.height > 2 * Ui::PADDING {
            let column = Column::new(ui, target, details);
            match self.previewed(setting) {
                Some((tower, level)) => self.draw_tower(setting, column, tower, level),
                None => self.draw_coming(setting, column),
            }
        }
        let lit =
            if self.focus == Focus::Commands { Some(self.menu.cursor()) } else { self.pointed.map(|row| row as usize) };
        lit.map_or(Menu::UNFOCUSED, Menu::at).draw(ui, target, commands.window, &commands.rows);
    }

    fn draw_status(&self, setting: &Setting<'_>, mut column: Column<'_>) {
        let (ui, words, siege) = (setting.ui, &setting.ui.words.siege, setting.stage.siege);
        let wave = ui.phrase(&words.wave, &[("wave", &self.defence.next_wave.max(1)), ("waves", &siege.waves.len())]);
        if let Some(line) = column.take(ui.line + 2) {
            ui.text(column.target, &wave, line, Align::Center, ui.skin.accent);
        }
        let color = if self.is_hurting() { ui.skin.bad } else { ui.skin.text };
        column.line(siege.staging.lives_icon, &words.lives, &self.defence.lives.to_string(), color);
        column.line(siege.staging.gold_icon, &words.gold, &self.defence.gold.to_string(), ui.skin.text);
    }

    fn draw_tower(&self, setting: &Setting<'_>, mut column: Column<'_>, id: Id<Tower>, number: u32) {
        let (ui, stage, words) = (setting.ui, setting.stage, &setting.ui.words.siege);
        let Some((tower, level)) = stage.project.get(id).zip(stage.level(id, number)) else { return };
        let seconds = |ticks| ui.phrase(&words.seconds, &[("seconds", &tenths(ticks, TICKS_PER_SECOND))]);
        let damage = stage.usual_damage(level, self.defence.next_wave.saturating_sub(1));
        column.line(Some(level.sprite), &tower.name, "", ui.skin.accent);
        column.take(2);
        let figures = [
            (&words.level, (tower.levels.len() > 1).then(|| format!("{}/{}", number + 1, tower.levels.len()))),
            (&words.damage, (damage > 0).then(|| damage.to_string())),
            (&words.range, Some(tenths(level.range, stage.field.cell))),
            (&words.reload, Some(seconds(level.reload))),
            (&words.splash, (level.splash > 0).then(|| tenths(level.splash, stage.field.cell))),
        ];
        for (label, value) in figures {
            value.iter().for_each(|value| column.line(None, label, value, ui.skin.faint));
        }
        for ailment in &level.ailments {
            let Some(status) = stage.project.get(ailment.status) else { continue };
            let chance = if ailment.chance < 100 { format!("{}% ", ailment.chance) } else { String::new() };
            column.line(None, &status.name, &(chance + &seconds(ailment.ticks)), ui.skin.good);
        }
    }

    fn draw_coming(&self, setting: &Setting<'_>, mut column: Column<'_>) {
        let (ui, words) = (setting.ui, &setting.ui.words.siege);
        match self.defence.coming(setting.stage).filter(|_| self.ending.is_none()) {
            Some(wave) => {
                column.line(None, &words.coming, &self.countdown(ui), ui.skin.accent);
                column.take(2);
                for (monster, count) in
                    roster(wave).iter().filter_map(|&(id, count)| Some((ui.project.get(id)?, count)))
                {
                    let count = ui.phrase(&words.count, &[("count", &count)]);
                    column.line(Some(monster.walker.unwrap_or(monster.sprite)), &monster.name, &count, ui.skin.text);
                }
            }
            None => self.draw_tally(&mut column),
        }
        if self.defence.towers.is_empty() && self.ending.is_none() {
            column.take(4);
            ui.paragraph(column.target, ui.tr(&words.hint), column.room, Align::Left, ui.skin.faint);
        }
    }

    fn draw_tally(&self, column: &mut Column<'_>) {
        let (words, faint) = (&column.ui.words.siege, column.ui.skin.faint);
        let leaked: u64 = self.defence.leaks.iter().copied().map(u64::from).sum();
        column.line(None, &words.beaten, &self.defence.beaten.to_string(), faint);
        column.line(None, &words.leaked, &leaked.to_string(), faint);
    }

    pub(super) fn draw_overlays(&self, setting: &Setting<'_>, target: &mut Picture) {
        let (ui, view) = (setting.ui, setting.layout.view);
        if self.focus == Focus::Surrender || self.ending.is_some() {
            target.fill(view, ui.skin.shade.with_alpha(130));
        }
        if let Some((line, color)) = self.banner(setting) {
            let width = (ui.letters.width(&line) + 4 * Ui::PADDING).min(view.width);
            let top = Rect::new((view.width - width) / 2, 2, width, ui.line + 2 * Ui::PADDING);
            let hides_cursor = top.intersect(setting.layout.cell(self.cursor)).is_some();
            let room =
                ui.window(target, if hides_cursor { Rect { y: view.height - top.bottom(), ..top } } else { top });
            ui.text(target, &line, room, Align::Center, color);
        }
        if let Some(offer) = self.offer(setting).filter(|_| self.focus != Focus::Commands) {
            self.menu.draw(ui, target, offer.window, &offer.rows);
        }
        if let Some(ending) = &self.ending {
            self.draw_result(setting, target, ending);
        }
    }

    /// The line over the field: a fresh notice, the pause, or at first the siege's name.
    fn banner(&self, setting: &Setting<'_>) -> Option<(String, Color)> {
        let (ui, words, name) = (setting.ui, &setting.ui.words.siege, &setting.stage.siege.name);
        let plain = |text, color| Some((ui.tr(text).to_owned(), color));
        match self
            .notice
            .filter(|notice| self.age.saturating_sub(notice.since) < NOTICE_TICKS)
            .map(|notice| notice.refusal)
        {
            _ if self.ending.is_some() => None,
            Some(Some(refusal)) => plain(refusal.words(words)?, ui.skin.bad),
            _ if self.paused => plain(&words.paused, ui.skin.text),
            Some(None) => Some((ui.phrase(&words.wave_begins, &[("wave", &self.defence.next_wave)]), ui.skin.accent)),
            None => plain(name, ui.skin.accent).filter(|_| self.age < NOTICE_TICKS && !name.is_empty()),
        }
    }

    fn draw_result(&self, setting: &Setting<'_>, target: &mut Picture, ending: &Ending) {
        let (ui, words, view) = (setting.ui, &setting.ui.words.siege, setting.layout.view);
        let (title, color) =
            if ending.outcome == Outcome::Won { (&words.won, ui.skin.accent) } else { (&words.lost, ui.skin.bad) };
        let prizes = ending.items.len().min(32) as i32 + i32::from(ending.gold > 0);
        let height = (2 * Ui::PADDING + 5 * ui.line + 2 + prizes * ui.line.max(ICON)).min(view.height);
        let width = 180.min(view.width);
        let mut column =
            Column::new(ui, target, Rect::new((view.width - width) / 2, (view.height - height) / 2, width, height));
        if let Some(line) = column.take(3 * ui.line) {
            ui.large_text(column.target, ui.tr(title), line, Align::Center, color, 2);
        }
        self.draw_tally(&mut column);
        if ending.gold > 0 {
            column.line(setting.stage.siege.staging.gold_icon, &words.gold, &gain(ui, ending.gold), ui.skin.text);
        }
        for item in ending.items.iter().filter_map(|&item| ui.project.get(item)) {
            column.line(item.icon, &item.name, "", ui.skin.text);
        }
    }
}

fn line_height(ui: &Ui<'_>, icon: Option<Look>) -> i32 {
    if icon.is_some() { ui.line.max(ICON) } else { ui.line }
}

/// How many of each monster a wave sends.
fn roster(wave: &Wave) -> Table<Id<Monster>, u64> {
    let mut roster = Table::default();
    wave.groups.iter().for_each(|group| *roster.entry(group.monster) += u64::from(group.count));
    roster
}

/// A quotient to one decimal place.
fn tenths(amount: u32, unit: u32) -> String {
    let tenths = (u64::from(amount) * 10 + u64::from(unit) / 2) / u64::from(unit);
    format!("{}.{}", tenths / 10, tenths % 10)
}
