//! What a sensible player does in menus: heal, put on better things, sell the old ones and stock up.

use crate::battle::{Means, can_use_outside};
use crate::content::{Item, MenuAction, Shop, Skill, SkillEffect, health};
use crate::party::{Member, Progress};
use crate::play::screens::{Action, Page, Purpose};
use crate::project::Project;
use crate::value::{Id, Name, of};

/// How many healing items the bot buys before any equipment, and how many in all for each hero.
const STOCK: (u32, u32) = (2, 4);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Chore {
    Use { user: u32, means: Means, target: u32 },
    Wear { member: u32, item: Id<Item> },
    Rest(Id<Shop>),
    Sell(Id<Shop>, Id<Item>),
    Buy(Id<Shop>, Id<Item>),
}

impl Chore {
    /// Whether a row of a menu does this, or leads nearer to one that does.
    pub fn is_served_by(self, project: &Project, action: &Action) -> bool {
        use {Action::*, Page as P};
        match (self, action) {
            (Self::Use { means: Means::Item { .. }, .. } | Self::Wear { .. }, Menu(MenuAction::Items)) => {
                !matches!(self, Self::Wear { item, .. } if project.get(item).is_some_and(|item| item.skill.is_some()))
            }
            (Self::Use { means: Means::Skill { .. }, .. }, Menu(MenuAction::Skills)) => true,
            (Self::Use { user, means: Means::Skill { .. }, .. }, &Open(P::Skills { member })) => user == member,
            (Self::Use { user, means, .. }, Open(P::Heroes { purpose })) => *purpose == Purpose::Use { user, means },
            (Self::Use { user, means, target }, _) => *action == Use { user, means, target },
            (Self::Wear { .. }, Menu(MenuAction::Equipment)) => true,
            (Self::Wear { member: wanted, .. }, &Open(P::Equipment { member })) => wanted == member,
            (Self::Wear { member: wanted, item }, &Open(P::Wardrobe { member, slot })) => {
                wanted == member && project.get(item).is_some_and(|item| item.slot == Some(slot))
            }
            (Self::Wear { item, .. }, Open(P::Heroes { purpose })) => *purpose == Purpose::Wear { item },
            (Self::Wear { member, item }, _) => *action == Wear { member, item },
            (Self::Rest(wanted) | Self::Sell(wanted, _) | Self::Buy(wanted, _), &Menu(MenuAction::Shop { shop })) => {
                wanted == shop
            }
            (Self::Rest(_), Rest { .. })
            | (Self::Sell(..), Open(P::Sell { .. }))
            | (Self::Buy(..), Open(P::Buy { .. })) => true,
            (Self::Sell(_, wanted), &Sell { item, .. }) | (Self::Buy(_, wanted), &Buy { item, .. }) => wanted == item,
            _ => false,
        }
    }
}

/// The party, as the bot weighs it up.
#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    pub project: &'a Project,
    pub progress: &'a Progress,
    /// Whether a fight lies just ahead, for which small wounds are worth healing too.
    pub is_wary: bool,
}

fn heals(effect: &SkillEffect) -> bool {
    matches!(effect, SkillEffect::Restore { stat, .. } if *stat == health())
}

impl<'a> Needs<'a> {
    fn members(self) -> impl Iterator<Item = (u32, &'a Member)> {
        (0..).zip(&self.progress.party)
    }

    fn bag(self) -> impl Iterator<Item = (Id<Item>, &'a Item, u32)> {
        self.progress.carried(self.project)
    }

    /// Whether a hero has less than a share of a stat.
    fn is_below(self, member: &Member, stat: Name<of::Stat>, percent: i64) -> bool {
        i64::from(member.stat(self.project, stat)) * 100 < i64::from(member.greatest(self.project, stat)) * percent
    }

    /// Whether the party should turn back to be healed.
    pub fn is_in_trouble(self) -> bool {
        self.members().any(|(_, member)| self.is_below(member, health(), 50))
    }

    /// Whether a bed that is at hand would be worth taking, for health or for anything else that is spent.
    pub fn is_tired(self) -> bool {
        let is_spent = |member: &Member| member.spent.iter().any(|&(stat, _)| self.is_below(member, stat, 85));
        self.members().any(|(_, member)| is_spent(member))
    }

    /// All that can be done without a shop, the most pressing first.
    pub fn upkeep(self) -> impl Iterator<Item = Chore> {
        let upgrades = self.members().filter_map(move |(member, hero)| {
            let best = self.bag().map(|(id, item, _)| (hero.gain_from(self.project, item), id)).max()?;
            (best.0 > 0).then_some(Chore::Wear { member, item: best.1 })
        });
        upgrades.chain(self.members().flat_map(move |(target, hero)| self.remedies(target, hero)))
    }

    /// Skills come before items, which cost gold, and cheap items before dear ones.
    fn remedies(self, target: u32, hero: &'a Member) -> impl Iterator<Item = Chore> {
        let is_hurt = self.is_below(hero, health(), if self.is_wary { 85 } else { 60 });
        let helps = move |skill: Option<Id<Skill>>| {
            skill.and_then(|id| self.project.get(id)).into_iter().flat_map(|skill| &skill.effects).any(|effect| {
                match effect {
                    SkillEffect::Cure { status } => hero.statuses.get(status).is_some(),
                    _ => is_hurt && heals(effect),
                }
            })
        };
        let skills = self.members().flat_map(move |(user, member)| {
            let known = member.skills(self.project).into_iter().filter(move |&skill| helps(Some(skill)));
            known.map(move |skill| (user, Means::Skill { skill }))
        });
        let mut items: Vec<_> = self.bag().filter(|(_, item, _)| helps(item.skill)).collect();
        items.sort_by_key(|(_, item, _)| item.price);
        skills
            .chain(items.into_iter().map(|(item, ..)| (0, Means::Item { item })))
            .filter(move |&(user, means)| {
                can_use_outside(self.project, self.progress, user as usize, means, target as usize)
            })
            .map(move |(user, means)| Chore::Use { user, means, target })
    }

    /// The next thing to do in a shop.
    pub fn trade(self, id: Id<Shop>) -> Option<Chore> {
        let shop = self.project.get(id)?;
        if self.is_tired() && shop.rest.is_some_and(|price| price <= self.progress.gold) {
            return Some(Chore::Rest(id));
        }
        let is_outgrown = |item: &Item| {
            item.slot.is_some()
                && item.skill.is_none()
                && self.members().all(|(_, member)| member.gain_from(self.project, item) <= 0)
        };
        match self.bag().find(|(_, item, _)| shop.offer(item) > 0 && is_outgrown(item)) {
            Some((item, ..)) => Some(Chore::Sell(id, item)),
            None => self.purchase(shop).map(|item| Chore::Buy(id, item)),
        }
    }

    /// What to buy next: a little medicine, the best upgrade, more medicine, and then whatever might be a key.
    pub fn purchase(self, shop: &Shop) -> Option<Id<Item>> {
        let wares = shop.wares.iter().filter_map(|&id| Some((id, self.project.get(id)?)));
        let wares = wares.filter(|(_, item)| item.price <= self.progress.gold);
        let is_medicine = |item: &Item| {
            item.skill
                .and_then(|id| self.project.get(id))
                .is_some_and(|skill| skill.works_outside() && skill.effects.iter().any(heals))
        };
        let stock = self
            .bag()
            .filter(|(_, item, _)| is_medicine(item))
            .fold(0_u32, |sum, (.., count)| sum.saturating_add(count));
        let medicine = |enough: u32| {
            let cheapest = wares.clone().filter(|(_, item)| is_medicine(item)).min_by_key(|(_, item)| item.price);
            cheapest.filter(|_| stock < enough)
        };
        let is_new =
            |item: &Item| self.bag().all(|(_, held, _)| held.slot != item.slot || held.strength() < item.strength());
        let best_gain =
            |item: &Item| self.members().map(|(_, member)| member.gain_from(self.project, item)).max().unwrap_or(0);
        let upgrade = wares
            .clone()
            .filter(|(_, item)| best_gain(item) > 0 && is_new(item))
            .max_by_key(|(_, item)| best_gain(item));
        let curio = wares
            .clone()
            .find(|&(id, item)| item.slot.is_none() && item.skill.is_none() && self.progress.count(id) == 0);
        let plenty = STOCK.1 * self.progress.party.len() as u32;
        medicine(STOCK.0).or(upgrade).or(medicine(plenty)).or(curio).map(|(id, _)| id)
    }
}
