//! What the side panel says about the row under the cursor.

use super::{Page, Purpose, Row, Screen, Subject, View};
use crate::content::{Item, Shop, Skill};
use crate::draw::{Align, Column, Ui};
use crate::geometry::Rect;
use crate::play::Slot;
use crate::value::Id;

impl View<'_> {
    pub(super) fn draw_card(&self, card: &mut Column<'_>, screen: &Screen, row: Option<&Row>) {
        let cursor = screen.menu.cursor() as u32;
        match (&screen.page, row.and_then(|row| row.about)) {
            (Page::Party, _) if self.progress.party.len() == 1 => self.draw_status(card, 0),
            (Page::Party, _) => self.draw_party(card, None),
            (Page::Heroes { purpose: Purpose::Status }, _) => self.draw_status(card, cursor),
            (Page::Heroes { purpose: Purpose::Wear { .. } }, _) => self.draw_fitting(card, cursor, row),
            (Page::Heroes { .. }, _) => self.draw_party(card, Some(cursor)),
            (&Page::Equipment { member } | &Page::Wardrobe { member, .. }, _) => self.draw_fitting(card, member, row),
            (&Page::Shop { shop }, _) => self.draw_keeper(card, shop, &screen.remark),
            (Page::Slots { slots, .. }, Some(Subject::Slot(number))) => {
                draw_slot(card, number, slots.get(number as usize), &screen.remark)
            }
            (_, Some(Subject::Item(item))) => self.draw_item(card, item),
            (&Page::Skills { member }, Some(Subject::Skill(skill))) => self.draw_skill(card, member, skill),
            _ => {}
        }
    }

    fn draw_item(&self, card: &mut Column<'_>, id: Id<Item>) {
        let ui = self.ui;
        let Some(item) = ui.project.get(id) else { return };
        card.caption(item.icon, ui.tr(&item.name), "");
        card.prose(ui.tr(&item.description), Align::Left, ui.skin.text);
        card.rule();
        for stat in &ui.project.game().stats {
            if let Some(&bonus) = item.bonus.get(&stat.id.name()) {
                card.fact(&stat.label, format!("{bonus:+}"), self.ink_for(bonus.into()));
            }
        }
        card.fact(&ui.words.menu.owned, self.progress.count(id), ui.skin.text);
        let Some(slot) = item.slot else { return };
        card.rule();
        for member in &self.progress.party {
            let (gain, is_worn) = (member.gain_from(ui.project, item), member.equipment.get(&slot) == Some(&id));
            let verdict = if is_worn { ui.tr(&ui.words.menu.worn).to_owned() } else { format!("{gain:+}") };
            card.line(None, (ui.name(member.hero), ui.skin.text), (&verdict, self.ink_for(gain)));
        }
    }

    fn draw_skill(&self, card: &mut Column<'_>, user: u32, id: Id<Skill>) {
        let ui = self.ui;
        let (Some(member), Some(skill)) = (self.member(user), ui.project.get(id)) else { return };
        self.draw_hero(card, member);
        card.caption(skill.icon, ui.tr(&skill.name), "");
        card.prose(ui.tr(&skill.description), Align::Left, ui.skin.text);
        card.rule();
        for stat in &ui.project.game().stats {
            if let Some(&cost) = skill.cost.get(&stat.id.name()) {
                card.fact(&stat.label, -i64::from(cost), ui.skin.text);
            }
        }
        if !skill.works_outside() {
            card.prose(ui.tr(&ui.words.menu.only_in_battle), Align::Left, ui.skin.faint);
        }
    }

    fn draw_keeper(&self, card: &mut Column<'_>, id: Id<Shop>, remark: &str) {
        let ui = self.ui;
        let Some(shop) = ui.project.get(id) else { return };
        let (words, ink) =
            if remark.is_empty() { (ui.tr(&shop.greeting), ui.skin.text) } else { (remark, ui.skin.good) };
        match shop.portrait.and_then(|look| Some((look, card.take(Ui::PORTRAIT.max(4 * ui.line))?))) {
            Some((look, strip)) => {
                card.portrait(look, Rect { width: Ui::PORTRAIT, height: Ui::PORTRAIT, ..strip });
                card.beside(strip, Ui::PORTRAIT + 6).prose(words, Align::Left, ink);
            }
            None => card.prose(words, Align::Left, ink),
        }
        if shop.portrait.is_some() || !words.is_empty() {
            card.rule();
        }
        self.draw_party(card, None);
    }
}

fn draw_slot(card: &mut Column<'_>, number: u32, slot: Option<&Slot>, remark: &str) {
    const FIGURE: i32 = 26;
    let (ui, words) = (card.ui, &card.ui.words.menu);
    let name = Slot::label(ui, number);
    card.caption(None, &name, "");
    card.prose(remark, Align::Left, ui.skin.bad);
    match slot {
        None | Some(Slot::Empty) => card.prose(ui.tr(&words.empty), Align::Left, ui.skin.faint),
        Some(slot @ (Slot::Damaged | Slot::Newer)) => {
            let text = if *slot == Slot::Newer { &words.needs_newer } else { &words.not_loaded };
            card.prose(&ui.phrase(text, &[("slot", &name)]), Align::Left, ui.skin.bad);
        }
        Some(Slot::Game { place, gold, heroes, .. }) => {
            card.prose(place, Align::Left, ui.skin.text);
            card.prose(&ui.phrase(&words.gold, &[("gold", gold)]), Align::Left, ui.skin.text);
            card.rule();
            for (hero, level) in heroes.iter().filter_map(|&(id, level)| Some((ui.project.get(id)?, level))) {
                let Some(strip) = card.take(FIGURE + 2) else { break };
                card.portrait(hero.walker, Rect { width: FIGURE, height: FIGURE, ..strip });
                let level = ui.phrase(&words.level, &[("level", &level)]);
                let line = strip.indented(FIGURE + 6);
                ui.labelled(card.target, (ui.tr(&hero.name), ui.skin.text), (&level, ui.skin.faint), line);
            }
        }
    }
}
