//! What each page lists.

use super::{Action, Page, Purpose, Row, Subject, View};
use crate::battle::{Means, can_use_outside};
use crate::content::{Item, MenuAction, Shop, Skill};
use crate::party::Member;
use crate::play::{AUTOSAVE, MenuRow, Slot, clock};
use crate::value::{Id, Name, of};

impl Row {
    pub(super) fn new(label: impl Into<String>, action: Action) -> Self {
        Self { look: MenuRow::new(label), action, about: None }
    }

    pub(super) fn detail(mut self, detail: impl ToString) -> Self {
        self.look.detail = detail.to_string();
        self
    }

    fn only_if(mut self, is_enabled: bool) -> Self {
        self.look.disabled = !is_enabled;
        self
    }
}

impl View<'_> {
    /// The rows of a page, from the top.
    pub fn rows(&self, page: &Page) -> Vec<Row> {
        let (game, words) = (self.ui.project.game(), &self.ui.words.menu);
        let row = |label: &str, action| Row::new(self.ui.tr(label), action);
        match *page {
            Page::Title => game
                .title_screen
                .entries
                .iter()
                .map(|entry| row(&entry.label, Action::Title(entry.action.clone())))
                .collect(),
            Page::Closing { won, .. } => {
                let can_load = !won && (game.explore.autosave || game.explore.save_slots > 0);
                let load = can_load.then(|| row(&words.load, Action::Menu(MenuAction::Load)));
                load.into_iter().chain([row(&words.to_title, Action::ToTitle)]).collect()
            }
            Page::Party => {
                let (menu, buttons) = (&game.explore.menu, &game.explore.buttons);
                let others = buttons.iter().filter(|button| menu.iter().all(|entry| entry.action != button.action));
                let mut entries: Vec<_> =
                    menu.iter().chain(others).filter(|entry| entry.action != MenuAction::Menu).collect();
                entries.sort_by_key(|entry| entry.action == MenuAction::QuitToTitle);
                entries.into_iter().map(|entry| row(&entry.label, Action::Menu(entry.action))).collect()
            }
            Page::Items => self
                .progress
                .carried(self.ui.project)
                .map(|(id, item, count)| self.bag_row(id, item).detail(count))
                .collect(),
            Page::Heroes { purpose } => {
                (0..).zip(&self.progress.party).map(|hero| self.hero_row(hero, purpose)).collect()
            }
            Page::Skills { member } => self.skill_rows(member),
            Page::Equipment { member } => game.slots.iter().map(|slot| self.slot_row(member, slot)).collect(),
            Page::Wardrobe { member, slot } => self.wardrobe_rows(member, slot),
            Page::Shop { shop } => self.counter_rows(shop),
            Page::Buy { shop } => self.ware_rows(shop),
            Page::Sell { shop } => self.offer_rows(shop),
            Page::Slots { is_saving, ref slots } => self.save_rows(is_saving, slots),
            Page::Settings => self.setting_rows(),
            Page::Keys { player } => self.key_rows(player),
            Page::Automap(_) => Vec::new(),
            Page::Overwrite { slot } => vec![row(&words.yes, Action::Save(slot)), row(&words.no, Action::Back)],
            Page::Leave => vec![row(&words.yes, Action::ToTitle), row(&words.no, Action::Back)],
        }
    }

    pub(super) fn member(&self, index: u32) -> Option<&Member> {
        self.progress.party.get(index as usize)
    }

    fn item_row(&self, id: Id<Item>, item: &Item, action: Action) -> Row {
        let look = MenuRow { icon: item.icon, ..MenuRow::new(self.ui.tr(&item.name)) };
        Row { look, action, about: Some(Subject::Item(id)) }
    }

    fn bag_row(&self, id: Id<Item>, item: &Item) -> Row {
        let is_usable = item.skill.and_then(|skill| self.ui.project.get(skill)).is_some_and(Skill::works_outside);
        let purpose = if is_usable {
            Purpose::Use { user: 0, means: Means::Item { item: id } }
        } else {
            Purpose::Wear { item: id }
        };
        self.item_row(id, item, Action::Open(Page::Heroes { purpose })).only_if(is_usable || item.slot.is_some())
    }

    fn hero_row(&self, (member, hero): (u32, &Member), purpose: Purpose) -> Row {
        let row = |action| Row::new(self.ui.name(hero.hero), action);
        match purpose {
            Purpose::Status => row(Action::Nothing),
            Purpose::Skills => row(Action::Open(Page::Skills { member })),
            Purpose::Equipment => row(Action::Open(Page::Equipment { member })),
            Purpose::Wear { item } => row(Action::Wear { member, item }),
            Purpose::Use { user, means } => row(Action::Use { user, means, target: member }).only_if(can_use_outside(
                self.ui.project,
                self.progress,
                user as usize,
                means,
                member as usize,
            )),
        }
    }

    fn skill_rows(&self, user: u32) -> Vec<Row> {
        let project = self.ui.project;
        let known = self.member(user).map(|member| member.skills(project)).unwrap_or_default();
        let row = |(id, skill): (Id<Skill>, &Skill)| {
            let purpose = Purpose::Use { user, means: Means::Skill { skill: id } };
            let look =
                MenuRow { icon: skill.icon, disabled: !skill.works_outside(), ..MenuRow::new(self.ui.tr(&skill.name)) };
            let cost = skill.cost.iter().next().map(|(_, cost)| cost.to_string()).unwrap_or_default();
            Row { look, action: Action::Open(Page::Heroes { purpose }), about: Some(Subject::Skill(id)) }.detail(cost)
        };
        known.into_iter().filter_map(|id| Some((id, project.get(id)?))).map(row).collect()
    }

    fn slot_row(&self, member: u32, slot: &crate::content::Slot) -> Row {
        let action = Action::Open(Page::Wardrobe { member, slot: slot.id.name() });
        let worn = self.member(member).and_then(|member| member.equipment.get(&slot.id.name()).copied());
        match worn.and_then(|id| Some((id, self.ui.project.get(id)?))) {
            Some((id, item)) => self.item_row(id, item, action),
            None => Row::new(self.ui.tr(&slot.label), action).detail(self.ui.tr(&self.ui.words.menu.empty)),
        }
    }

    fn wardrobe_rows(&self, member: u32, slot: Name<of::Slot>) -> Vec<Row> {
        let fitting = self.progress.carried(self.ui.project).filter(|(_, item, _)| item.slot == Some(slot));
        let rows =
            fitting.map(|(id, item, count)| self.item_row(id, item, Action::Wear { member, item: id }).detail(count));
        let is_worn = self.member(member).is_some_and(|member| member.equipment.get(&slot).is_some());
        let take_off = Row::new(self.ui.tr(&self.ui.words.menu.take_off), Action::TakeOff { member, slot });
        rows.chain(is_worn.then_some(take_off)).collect()
    }

    fn counter_rows(&self, id: Id<Shop>) -> Vec<Row> {
        let (words, row) = (&self.ui.words.menu, |label, action| Row::new(self.ui.tr(label), action));
        let mut rows = Vec::new();
        if let Some(shop) = self.ui.project.get(id) {
            let can_pay = |price| self.progress.gold >= price;
            rows.extend(
                shop.rest.map(|price| row(&words.rest, Action::Rest { price }).detail(price).only_if(can_pay(price))),
            );
            if !shop.wares.is_empty() {
                rows.push(row(&words.buy, Action::Open(Page::Buy { shop: id })));
            }
            if shop.pays > 0 {
                rows.push(row(&words.sell, Action::Open(Page::Sell { shop: id })));
            }
        }
        rows.push(row(&words.leave, Action::Back));
        rows
    }

    fn ware_rows(&self, shop: Id<Shop>) -> Vec<Row> {
        let wares = self.ui.project.get(shop).into_iter().flat_map(|shop| &shop.wares);
        let row = |(id, item @ &Item { price, .. })| {
            self.item_row(id, item, Action::Buy { item: id, price }).detail(price).only_if(price <= self.progress.gold)
        };
        wares.filter_map(|&id| Some((id, self.ui.project.get(id)?))).map(row).collect()
    }

    fn offer_rows(&self, shop: Id<Shop>) -> Vec<Row> {
        let Some(shop) = self.ui.project.get(shop) else { return Vec::new() };
        let row = |(id, item, _): (_, &Item, _)| {
            let price = shop.offer(item);
            self.item_row(id, item, Action::Sell { item: id, price }).detail(price)
        };
        self.progress.carried(self.ui.project).filter(|(_, item, _)| item.price > 0).map(row).collect()
    }

    fn save_rows(&self, is_saving: bool, slots: &[Slot]) -> Vec<Row> {
        let (ui, words) = (self.ui, &self.ui.words.menu);
        let has_autosave = !is_saving && ui.project.game().explore.autosave;
        let row = |(number, slot): (u32, &Slot)| {
            let (detail, is_game) = match slot {
                Slot::Empty => (ui.tr(&words.empty).to_owned(), false),
                Slot::Damaged => (ui.tr(&words.damaged).to_owned(), false),
                Slot::Newer => (ui.tr(&words.newer).to_owned(), false),
                Slot::Game { ticks, .. } => (clock(ticks.unsigned_abs()), true),
            };
            let action = match (is_saving, slot) {
                (false, _) => Action::Load(number),
                (true, Slot::Empty) => Action::Save(number),
                (true, _) => Action::Open(Page::Overwrite { slot: number }),
            };
            let row = Row::new(Slot::label(ui, number), action).detail(detail).only_if(is_saving || is_game);
            Row { about: Some(Subject::Slot(number)), ..row }
        };
        (AUTOSAVE..).zip(slots).filter(|&(number, _)| number != AUTOSAVE || has_autosave).map(row).collect()
    }
}
