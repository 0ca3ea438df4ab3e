//! What the side panel says about heroes.

use super::{Action, Row, Subject, View};
use crate::content::{Stat, level_stat};
use crate::draw::{Align, Column, Ui};
use crate::geometry::Rect;
use crate::party::Member;
use crate::value::Color;

const BAR: i32 = 5;

impl View<'_> {
    /// The height of a hero's strip, where there is room for it.
    fn hero_height(&self) -> i32 {
        Ui::PORTRAIT.max(3 * self.ui.line + 10) + 4
    }

    /// One hero, over whatever the card goes on to say.
    pub(super) fn draw_hero(&self, card: &mut Column<'_>, member: &Member) {
        draw_strip(card, member, self.hero_height(), false);
    }

    pub(super) fn draw_party(&self, card: &mut Column<'_>, chosen: Option<u32>) {
        let party = &self.progress.party;
        let height = self.hero_height().min(card.room.height / party.len().max(1) as i32);
        (0..).zip(party).for_each(|(index, member)| draw_strip(card, member, height, chosen == Some(index)));
    }

    pub(super) fn draw_status(&self, card: &mut Column<'_>, index: u32) {
        let (ui, game) = (self.ui, self.ui.project.game());
        let Some(member) = self.member(index) else { return };
        self.draw_hero(card, member);
        if let Some(needed) = member.next_level(ui.project) {
            card.fact(&ui.words.menu.experience, format!("{}/{needed}", member.experience), ui.skin.text);
            let (has, needs) = (member.experience.into(), needed.into());
            card.take(BAR).into_iter().for_each(|bar| ui.bar(card.target, bar, has, needs, ui.skin.accent));
        }
        card.rule();
        for stat in game.stats.iter().filter(|stat| !stat.is_spendable() && stat.id.name() != level_stat()) {
            card.fact(&stat.label, member.greatest(ui.project, stat.id.name()), ui.skin.text);
        }
        card.rule();
        for slot in &game.slots {
            match member.equipment.get(&slot.id.name()) {
                Some(&worn) => card.fact(&slot.label, ui.name(worn), ui.skin.text),
                None => card.fact(&slot.label, ui.tr(&ui.words.menu.empty), ui.skin.faint),
            }
        }
        member.statuses.iter().for_each(|&(status, _)| card.prose(ui.name(status), Align::Left, ui.skin.bad));
    }

    /// A hero's stats, and what the row under the cursor would make of them.
    pub(super) fn draw_fitting(&self, card: &mut Column<'_>, index: u32, row: Option<&Row>) {
        let ui = self.ui;
        let Some(member) = self.member(index) else { return };
        let mut changed = member.clone();
        match row.map(|row| &row.action) {
            Some(&Action::Wear { item, .. }) => drop(changed.equip(ui.project, item)),
            Some(&Action::TakeOff { slot, .. }) => drop(changed.unequip(slot)),
            _ => {}
        }
        self.draw_hero(card, member);
        for stat in ui.project.game().stats.iter().filter(|stat| stat.id.name() != level_stat()) {
            let [now, then] = [member, &changed].map(|member| member.greatest(ui.project, stat.id.name()));
            let value = if now == then { now.to_string() } else { format!("{now} > {then}") };
            card.fact(&stat.label, value, self.ink_for(i64::from(then) - i64::from(now)));
        }
        if let Some(Subject::Item(item)) = row.and_then(|row| row.about) {
            card.rule();
            card.prose(ui.project.get(item).map_or("", |item| ui.tr(&item.description)), Align::Left, ui.skin.text);
        }
    }

    /// The colour of a change for the better or the worse.
    pub(super) fn ink_for(&self, gain: i64) -> Color {
        let skin = self.ui.skin;
        [skin.bad, skin.text, skin.good][(gain.signum() + 1) as usize]
    }
}

/// A hero's picture, name, level and gauges.
fn draw_strip(card: &mut Column<'_>, member: &Member, height: i32, is_chosen: bool) {
    let ui = card.ui;
    let (Some(hero), Some(strip)) = (ui.project.get(member.hero), card.take(height)) else { return };
    if is_chosen {
        let around = Rect::new(strip.x - 2, strip.y - 1, strip.width + 4, height - 1);
        card.target.fill(around, ui.skin.accent.with_alpha(44));
    }
    let side = Ui::PORTRAIT.min(height - 2).min(strip.width / 3);
    let face = Rect { width: side, height: side, ..strip };
    card.portrait(hero.portrait.unwrap_or(hero.walker), face);
    let icons = member.statuses.iter().filter_map(|(id, _)| ui.project.get(*id)?.icon);
    for (row, icon) in (1..=side / Ui::ICON).zip(icons) {
        let place = Rect::new(face.right() - Ui::ICON, face.bottom() - row * Ui::ICON, Ui::ICON, Ui::ICON);
        ui.icon(card.target, icon, place);
    }
    let mut beside = card.beside(strip, side + 6);
    let level = ui.phrase(&ui.words.menu.level, &[("level", &member.level(ui.project))]);
    let ink = if member.fallen { ui.skin.bad } else { ui.skin.accent };
    beside.line(None, (ui.tr(&hero.name), ink), (&level, ui.skin.text));
    let has = |stat: &&Stat| stat.is_spendable() && member.greatest(ui.project, stat.id.name()) > 0;
    let pools: Vec<_> = ui.project.game().stats.iter().filter(has).collect();
    let room = ((height - ui.line - 2) / pools.len().max(1) as i32 - ui.line).clamp(0, BAR);
    pools.into_iter().for_each(|stat| draw_gauge(&mut beside, member, stat, room));
}

/// A stat that is used up, as a line over a bar that gets `room` pixels of its own.
fn draw_gauge(card: &mut Column<'_>, member: &Member, stat: &Stat, room: i32) {
    let (ui, name) = (card.ui, stat.id.name());
    let [left, most] = [member.stat(ui.project, name), member.greatest(ui.project, name)].map(i64::from);
    if card.room.height >= ui.line {
        let bar = Rect { y: card.room.y + ui.line + room.min(3) - 4, height: room.clamp(4, BAR), ..card.room };
        // With little room of its own, the bar lies under the number and keeps clear of the label.
        let indent = if room < 3 { (ui.letters.width(ui.tr(&stat.label)) + 4).min(bar.width / 2) } else { 0 };
        ui.stat_bar(card.target, bar.indented(indent), name, left, most);
    }
    let ink = if Stat::is_low(name, left, most) { ui.skin.bad } else { ui.skin.text };
    card.fact(&stat.label, format!("{left}/{most}"), ink);
    card.take(room);
}
