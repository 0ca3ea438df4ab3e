//! What a won battle gives.

use super::state::FALLEN;
use super::{Battle, Rulebook};
use crate::content::{Hero, Item, Monster, Skill};
use crate::play::Tick;
use crate::value::Id;
use crate::walk::Walk;

/// One line of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Walk)]
pub(super) enum Reward {
    Experience { amount: u32 },
    Gold { amount: u32 },
    Item { item: Id<Item> },
    Level { hero: Id<Hero>, level: i32 },
    Skill { hero: Id<Hero>, skill: Id<Skill> },
}

/// Gives the party what the fallen monsters carry. Each hero who stands gets all of the experience.
pub(super) fn give(rules: &Rulebook, battle: &Battle, tick: &mut Tick<'_>) -> Vec<Reward> {
    let (project, mut experience, mut gold, mut items) = (tick.project, 0_u32, 0_u32, Vec::new());
    let beaten = rules.side(false).filter(|&who| rules.flags(battle, who) & FALLEN != 0);
    for monster in beaten.filter_map(|who| project.get::<Monster>(rules.combatants[who].key.id.into())) {
        tick.progress.earn(monster.gold);
        let haul = tick.award(monster.loot);
        experience = experience.saturating_add(monster.experience);
        gold = gold.saturating_add(monster.gold).saturating_add(haul.gold);
        items.extend(haul.items);
    }
    let mut rewards = Vec::new();
    rewards.extend((experience > 0).then_some(Reward::Experience { amount: experience }));
    rewards.extend((gold > 0).then_some(Reward::Gold { amount: gold }));
    rewards.extend(items.into_iter().map(|item| Reward::Item { item }));
    for member in tick.progress.party.iter_mut().filter(|member| !member.fallen) {
        let (hero, known) = (member.hero, member.skills(project));
        if member.gain(project, experience) > 0 {
            rewards.push(Reward::Level { hero, level: member.level(project) });
            let learned = member.skills(project).into_iter().filter(|skill| !known.contains(skill));
            rewards.extend(learned.map(|skill| Reward::Skill { hero, skill }));
        }
    }
    rewards
}
