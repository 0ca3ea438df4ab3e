//! Drawing the panel beside the field, and the notices, menus and result over it.

use super::menus::gain;
use super::{Ending, Focus, Setting, SiegeScene};
use crate::content::{Monster, Tower, Wave};
use crate::draw::{Align, Column, Picture, Ui};
use crate::geometry::Rect;
use crate::play::{Menu, Outcome, TICKS_PER_SECOND};
use crate::value::{Color, Id, Table};

const NOTICE_TICKS: u32 = 100;

impl SiegeScene {
    pub(super) fn draw_panel(&self, setting: &Setting<'_>, target: &mut Picture) {
        let (ui, panel, commands) = (setting.ui, setting.layout.panel, self.commands(setting));
        let staging = &setting.stage.siege.staging;
        let lines = Column::line_height(ui, staging.lives_icon) + Column::line_height(ui, staging.gold_icon);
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
        let (lives, gold) = (self.defence.lives.to_string(), self.defence.gold.to_string());
        column.line(siege.staging.lives_icon, (ui.tr(&words.lives), color), (&lives, color));
        column.line(siege.staging.gold_icon, (ui.tr(&words.gold), ui.skin.text), (&gold, ui.skin.text));
    }

    fn draw_tower(&self, setting: &Setting<'_>, mut column: Column<'_>, id: Id<Tower>, number: u32) {
        let (ui, stage, words) = (setting.ui, setting.stage, &setting.ui.words.siege);
        let Some((tower, level)) = stage.project.get(id).zip(stage.level(id, number)) else { return };
        let seconds = |ticks| ui.phrase(&words.seconds, &[("seconds", &tenths(ticks, TICKS_PER_SECOND))]);
        let damage = stage.usual_damage(level, self.defence.next_wave.saturating_sub(1));
        column.caption(Some(level.sprite), ui.tr(&tower.name), "");
        let figures = [
            (&words.level, (tower.levels.len() > 1).then(|| format!("{}/{}", number + 1, tower.levels.len()))),
            (&words.damage, (damage > 0).then(|| damage.to_string())),
            (&words.range, Some(tenths(level.range, stage.field.cell))),
            (&words.reload, Some(seconds(level.reload))),
            (&words.splash, (level.splash > 0).then(|| tenths(level.splash, stage.field.cell))),
        ];
        for (label, value) in figures {
            value.iter().for_each(|value| column.fact(label, value, ui.skin.text));
        }
        for ailment in &level.ailments {
            let chance = if ailment.chance < 100 { format!("{}% ", ailment.chance) } else { String::new() };
            let lasts = chance + &seconds(ailment.ticks);
            column.line(None, (ui.name(ailment.status), ui.skin.good), (&lasts, ui.skin.text));
        }
    }

    fn draw_coming(&self, setting: &Setting<'_>, mut column: Column<'_>) {
        let (ui, words) = (setting.ui, &setting.ui.words.siege);
        match self.defence.coming(setting.stage).filter(|_| self.ending.is_none()) {
            Some(wave) => {
                column.caption(None, ui.tr(&words.coming), &self.countdown(ui));
                for (monster, count) in
                    roster(wave).iter().filter_map(|&(id, count)| Some((ui.project.get(id)?, count)))
                {
                    let count = ui.phrase(&words.count, &[("count", &count)]);
                    let icon = monster.walker.unwrap_or(monster.sprite);
                    column.line(Some(icon), (ui.tr(&monster.name), ui.skin.text), (&count, ui.skin.text));
                }
            }
            None => self.draw_tally(&mut column),
        }
        if self.defence.towers.is_empty() && self.ending.is_none() {
            column.take(4);
            column.prose(ui.tr(&words.hint), Align::Left, ui.skin.faint);
        }
    }

    fn draw_tally(&self, column: &mut Column<'_>) {
        let (words, ink) = (&column.ui.words.siege, column.ui.skin.text);
        let leaked: u64 = self.defence.leaks.iter().copied().map(u64::from).sum();
        column.fact(&words.beaten, self.defence.beaten, ink);
        column.fact(&words.leaked, leaked, ink);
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
        let (is_loss, ink) = (ending.outcome != Outcome::Won, ui.skin.text);
        let prizes = ending.items.len().min(32) as i32 + i32::from(ending.gold > 0);
        let height = 2 * Ui::PADDING + Column::verdict_height(ui) + 2 * ui.line + prizes * ui.line.max(Ui::ICON);
        let mut column = Column::new(ui, target, view.centered(180.min(view.width), height.min(view.height)));
        column.verdict(ui.tr(if is_loss { &words.lost } else { &words.won }), is_loss);
        self.draw_tally(&mut column);
        if ending.gold > 0 {
            let icon = setting.stage.siege.staging.gold_icon;
            column.line(icon, (ui.tr(&words.gold), ink), (&gain(ui, ending.gold), ink));
        }
        for item in ending.items.iter().filter_map(|&item| ui.project.get(item)) {
            column.line(item.icon, (ui.tr(&item.name), ink), ("", ink));
        }
    }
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
