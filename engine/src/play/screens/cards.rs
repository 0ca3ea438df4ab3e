//! What the side panel says about heroes, items, skills, shops and saved games.

use super::{Action, Row, Subject, View};
use crate::content::{Hero, Item, Shop, Skill, Stat, health, level_stat};
use crate::draw::{Align, Picture};
use crate::geometry::Rect;
use crate::party::Member;
use crate::play::Slot;
use crate::value::{Color, Id, Look};

const PORTRAIT: i32 = 48;
const BAR: i32 = 5;

/// A panel that is filled from the top down. What no longer fits is left out.
pub(super) struct Card<'a> {
    pub view: &'a View<'a>,
    pub target: &'a mut Picture,
    pub room: Rect,
}

impl Card<'_> {
    fn take(&mut self, height: i32) -> Option<Rect> {
        let taken = Rect { height, ..self.room };
        self.room = Rect { y: taken.bottom(), height: self.room.height - height, ..self.room };
        (self.room.height >= 0).then_some(taken)
    }

    fn part(&mut self, room: Rect) -> Card<'_> {
        Card { view: self.view, target: self.target, room }
    }

    /// A label, and a value at the right.
    fn line(&mut self, (label, ink): (&str, Color), (value, value_ink): (&str, Color)) {
        let ui = self.view.ui;
        let Some(line) = self.take(ui.line) else { return };
        ui.text(self.target, value, line, Align::Right, value_ink);
        ui.text(self.target, label, Rect { width: line.width - ui.letters.width(value) - 3, ..line }, Align::Left, ink);
    }

    fn fact(&mut self, label: &str, value: impl ToString, ink: Color) {
        self.line((self.view.ui.tr(label), self.view.ui.skin.faint), (&value.to_string(), ink));
    }

    fn rule(&mut self) {
        if let Some(gap) = self.take(7) {
            self.target.fill(Rect { y: gap.y + 3, height: 1, ..gap }, self.view.ui.skin.faint.with_alpha(90));
        }
    }

    fn prose(&mut self, text: &str, ink: Color) {
        let ui = self.view.ui;
        for words in ui.letters.wrap(text, self.room.width) {
            self.take(ui.line).into_iter().for_each(|line| ui.text(self.target, words, line, Align::Left, ink));
        }
    }

    fn caption(&mut self, icon: Option<Look>, name: &str) {
        let ui = self.view.ui;
        let Some(line) = self.take(ui.line.max(16) + 2) else { return };
        icon.into_iter().for_each(|icon| ui.icon(self.target, icon, Rect { width: 16, ..line }));
        let indent = if icon.is_some() { 20 } else { 0 };
        ui.text(
            self.target,
            name,
            Rect { x: line.x + indent, width: line.width - indent, ..line },
            Align::Left,
            ui.skin.accent,
        );
    }

    fn picture(&mut self, look: Look, area: Rect) {
        self.target.fill(area, self.view.ui.skin.faint.with_alpha(40));
        self.view.ui.icon(self.target, look, area);
    }

    /// A stat that is used up, as a line over a bar that gets `room` pixels of its own.
    fn gauge(&mut self, member: &Member, stat: &Stat, room: i32) {
        let (ui, name) = (self.view.ui, stat.id.name());
        let (left, most) = (member.stat(ui.project, name), member.greatest(ui.project, name));
        let is_low = name == health() && i64::from(left) * 4 <= most.into();
        let color = if is_low { ui.skin.bad } else { stat.color.unwrap_or(ui.skin.good) };
        if self.room.height >= ui.line {
            let bar = Rect { y: self.room.y + ui.line + room.min(3) - 4, height: room.clamp(4, BAR), ..self.room };
            // With little room of its own, the bar lies under the number and keeps clear of the label.
            let indent = if room < 3 { (ui.letters.width(ui.tr(&stat.label)) + 4).min(bar.width / 2) } else { 0 };
            let bar = Rect { x: bar.x + indent, width: bar.width - indent, ..bar };
            ui.bar(self.target, bar, left.into(), most.into(), color);
        }
        self.fact(&stat.label, format!("{left}/{most}"), if is_low { ui.skin.bad } else { ui.skin.text });
        self.take(room);
    }

    /// A hero's picture, name, level and gauges in a strip.
    fn hero(&mut self, member: &Member, height: i32, is_chosen: bool) {
        let (view, ui) = (self.view, self.view.ui);
        let (Some(hero), Some(strip)) = (ui.project.get(member.hero), self.take(height)) else { return };
        if is_chosen {
            self.target
                .fill(Rect::new(strip.x - 2, strip.y - 1, strip.width + 4, height - 1), ui.skin.accent.with_alpha(44));
        }
        let side = PORTRAIT.min(height - 2).min(strip.width / 3);
        self.picture(face(hero), Rect { width: side, height: side, ..strip });
        for (row, icon) in (0..side / 16).zip(member.statuses.iter().filter_map(|(id, _)| ui.project.get(*id)?.icon)) {
            ui.icon(self.target, icon, Rect::new(strip.x + side - 16, strip.y + side - 16 * (row + 1), 16, 16));
        }
        let mut beside = self.part(Rect { x: strip.x + side + 6, width: strip.width - side - 6, ..strip });
        let level = ui.phrase(&ui.words.menu.level, &[("level", &member.level(ui.project))]);
        beside.line(
            (view.name_of(member), if member.fallen { ui.skin.bad } else { ui.skin.accent }),
            (&level, ui.skin.text),
        );
        let has = |stat: &&Stat| stat.is_spendable() && member.greatest(ui.project, stat.id.name()) > 0;
        let pools: Vec<_> = ui.project.game().stats.iter().filter(has).collect();
        let room = ((height - ui.line - 2) / pools.len().max(1) as i32 - ui.line).clamp(0, BAR);
        pools.into_iter().for_each(|stat| beside.gauge(member, stat, room));
    }

    fn hero_height(&self) -> i32 {
        PORTRAIT.max(3 * self.view.ui.line + 10) + 4
    }

    pub fn party(&mut self, chosen: Option<u32>) {
        let party = &self.view.progress.party;
        let height = self.hero_height().min(self.room.height / party.len().max(1) as i32);
        (0..).zip(party).for_each(|(index, member)| self.hero(member, height, chosen == Some(index)));
    }

    pub fn status(&mut self, index: u32) {
        let (view, ui) = (self.view, self.view.ui);
        let Some(member) = view.member(index) else { return };
        self.hero(member, self.hero_height(), false);
        if let Some(needed) = member.next_level(ui.project) {
            self.fact(&ui.words.menu.experience, format!("{}/{needed}", member.experience), ui.skin.text);
            let (has, needs) = (member.experience.into(), needed.into());
            self.take(5).into_iter().for_each(|bar| ui.bar(self.target, bar, has, needs, ui.skin.accent));
        }
        self.rule();
        for stat in ui.project.game().stats.iter().filter(|stat| !stat.is_spendable() && stat.id.name() != level_stat())
        {
            self.fact(&stat.label, member.greatest(ui.project, stat.id.name()), ui.skin.text);
        }
        self.rule();
        for slot in &ui.project.game().slots {
            let worn = member.equipment.get(&slot.id.name()).and_then(|&item| ui.project.get(item));
            let ink = if worn.is_some() { ui.skin.text } else { ui.skin.faint };
            self.fact(&slot.label, ui.tr(worn.map_or(&ui.words.menu.empty, |item| &item.name)), ink);
        }
        for status in member.statuses.iter().filter_map(|(id, _)| ui.project.get(*id)) {
            self.prose(ui.tr(&status.name), ui.skin.bad);
        }
    }

    /// A hero's stats, and what the row under the cursor would make of them.
    pub fn fitting(&mut self, index: u32, row: Option<&Row>) {
        let (view, ui) = (self.view, self.view.ui);
        let Some(member) = view.member(index) else { return };
        let mut changed = member.clone();
        match row.map(|row| &row.action) {
            Some(&Action::Wear { item, .. }) => drop(changed.equip(ui.project, item)),
            Some(&Action::TakeOff { slot, .. }) => drop(changed.unequip(slot)),
            _ => {}
        }
        self.hero(member, self.hero_height(), false);
        for stat in ui.project.game().stats.iter().filter(|stat| stat.id.name() != level_stat()) {
            let [now, then] = [member, &changed].map(|member| member.greatest(ui.project, stat.id.name()));
            let value = if now == then { now.to_string() } else { format!("{now} > {then}") };
            self.fact(&stat.label, value, self.ink_for(i64::from(then) - i64::from(now)));
        }
        if let Some(Subject::Item(item)) = row.and_then(|row| row.about) {
            self.rule();
            self.prose(ui.project.get(item).map_or("", |item| ui.tr(&item.description)), ui.skin.text);
        }
    }

    fn ink_for(&self, gain: i64) -> Color {
        let skin = self.view.ui.skin;
        [skin.bad, skin.text, skin.good][(gain.signum() + 1) as usize]
    }

    pub fn item(&mut self, id: Id<Item>) {
        let (view, ui) = (self.view, self.view.ui);
        let Some(item) = ui.project.get(id) else { return };
        self.caption(item.icon, ui.tr(&item.name));
        self.prose(ui.tr(&item.description), ui.skin.text);
        self.rule();
        for stat in &ui.project.game().stats {
            if let Some(&bonus) = item.bonus.get(&stat.id.name()) {
                self.fact(&stat.label, format!("{bonus:+}"), self.ink_for(bonus.into()));
            }
        }
        self.fact(&ui.words.menu.owned, view.progress.count(id), ui.skin.text);
        let Some(slot) = item.slot else { return };
        self.rule();
        for member in &view.progress.party {
            let worn = member.equipment.get(&slot).and_then(|&worn| ui.project.get(worn));
            let gain = item.strength() - worn.map_or(0, Item::strength);
            let is_worn = member.equipment.get(&slot) == Some(&id);
            let verdict = if is_worn { ui.tr(&ui.words.menu.worn).to_owned() } else { format!("{gain:+}") };
            self.line((view.name_of(member), ui.skin.text), (&verdict, self.ink_for(gain)));
        }
    }

    pub fn skill(&mut self, user: u32, id: Id<Skill>) {
        let (view, ui) = (self.view, self.view.ui);
        let (Some(member), Some(skill)) = (view.member(user), ui.project.get(id)) else { return };
        self.hero(member, self.hero_height(), false);
        self.caption(skill.icon, ui.tr(&skill.name));
        self.prose(ui.tr(&skill.description), ui.skin.text);
        self.rule();
        for stat in &ui.project.game().stats {
            skill
                .cost
                .get(&stat.id.name())
                .into_iter()
                .for_each(|cost| self.fact(&stat.label, -i64::from(*cost), ui.skin.text));
        }
        if !skill.works_outside() {
            self.prose(ui.tr(&ui.words.menu.only_in_battle), ui.skin.faint);
        }
    }

    pub fn keeper(&mut self, shop: &Shop, remark: &str) {
        let ui = self.view.ui;
        let (words, ink) =
            if remark.is_empty() { (ui.tr(&shop.greeting), ui.skin.text) } else { (remark, ui.skin.good) };
        match shop.portrait.and_then(|look| Some((look, self.take(PORTRAIT.max(4 * ui.line))?))) {
            Some((look, strip)) => {
                self.picture(look, Rect { width: PORTRAIT, height: PORTRAIT, ..strip });
                self.part(Rect { x: strip.x + PORTRAIT + 6, width: strip.width - PORTRAIT - 6, ..strip })
                    .prose(words, ink);
            }
            None => self.prose(words, ink),
        }
        if shop.portrait.is_some() || !words.is_empty() {
            self.rule();
        }
        self.party(None);
    }

    pub fn slot(&mut self, number: u32, slot: Option<&Slot>, remark: &str) {
        let (ui, words) = (self.view.ui, &self.view.ui.words.menu);
        let name = Slot::label(ui, number);
        self.caption(None, &name);
        self.prose(remark, ui.skin.bad);
        match slot {
            None | Some(Slot::Empty) => self.prose(ui.tr(&words.empty), ui.skin.faint),
            Some(slot @ (Slot::Damaged | Slot::Newer)) => {
                let text = if *slot == Slot::Newer { &words.needs_newer } else { &words.not_loaded };
                self.prose(&ui.phrase(text, &[("slot", &name)]), ui.skin.bad);
            }
            Some(Slot::Game { place, gold, heroes, .. }) => {
                self.prose(place, ui.skin.text);
                self.prose(&ui.phrase(&words.gold, &[("gold", gold)]), ui.skin.text);
                self.rule();
                for (hero, level) in heroes.iter().filter_map(|&(id, level)| Some((ui.project.get(id)?, level))) {
                    let Some(strip) = self.take(28) else { break };
                    self.picture(hero.walker, Rect { width: 26, height: 26, ..strip });
                    let beside = Rect::new(strip.x + 32, strip.y + 13 - ui.line / 2, strip.width - 32, ui.line);
                    let level = ui.phrase(&words.level, &[("level", &level)]);
                    self.part(beside).line((ui.tr(&hero.name), ui.skin.text), (&level, ui.skin.faint));
                }
            }
        }
    }
}

fn face(hero: &Hero) -> Look {
    hero.portrait.unwrap_or(hero.walker)
}
