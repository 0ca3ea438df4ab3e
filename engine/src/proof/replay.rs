//! Playing an order of keys again with only what is certain: no loot, no shops, no doubtful condition, and no coming
//! back through a portal that leads one way.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{self, Cause, Effect, Lock, Model, Node};
use super::range::Range;
use crate::content::Item;
use crate::formula::Var;
use crate::value::{Id, Symbol};

/// Whether a player can surely open these locks in this order.
pub fn is_playable(model: &Model<'_>, start: Node, order: &[usize]) -> bool {
    /// Each look around costs a step for every node.
    const BUDGET: usize = 5_000_000;
    let mut player = Player {
        model,
        at: start,
        opened: vec![false; model.nodes.len()],
        fired: vec![false; model.rules.len()],
        flags: FxHashSet::default(),
        keys: FxHashMap::default(),
        looks: (BUDGET / model.nodes.len()).max(16),
    };
    order.iter().all(|&lock| player.unlock(&model.locks[lock]).is_some())
}

struct Player<'m> {
    model: &'m Model<'m>,
    at: Node,
    opened: Vec<bool>,
    fired: Vec<bool>,
    /// The flags that are on for good.
    flags: FxHashSet<Symbol>,
    keys: FxHashMap<Id<Item>, i64>,
    looks: usize,
}

impl Player<'_> {
    fn unlock(&mut self, lock: &Lock<'_>) -> Option<()> {
        loop {
            self.looks = self.looks.checked_sub(1)?;
            let home = self.home();
            if self.gather(&home) {
                continue;
            }
            let next = self.way_to(lock.face)?.into_iter().find(|&node| !home[node])?;
            if next == lock.face {
                *self.keys.get_mut(&lock.key).filter(|keys| **keys > 0)? -= 1;
                self.opened[lock.gate] = true;
                return Some(());
            }
            self.at = next;
        }
    }

    fn exits(&self, node: Node) -> impl Iterator<Item = Node> {
        let (nodes, rules) = (&self.model.nodes, &self.model.rules);
        let teleports = nodes[node].rules.iter().filter_map(|&rule| match rules[rule].effect {
            // A teleport that sets a flag of its own may work only once.
            Effect::Go(to) if self.is_sure(&Cause { page: None, ..rules[rule].cause.clone() }) => Some(to),
            _ => None,
        });
        let is_passable = |&to: &Node| !nodes[to].is_risky && (!nodes[to].is_gate || self.opened[to]);
        nodes[node].ways.iter().copied().chain(teleports).filter(is_passable)
    }

    /// The nodes that the party can go to and come back from.
    fn home(&self) -> Vec<bool> {
        let (count, exits) = (self.model.nodes.len(), |node| self.exits(node));
        let (there, back) = (model::flood(count, &[self.at], exits), model::flood_back(count, &[self.at], exits));
        there.into_iter().zip(back).map(|(there, back)| there && back).collect()
    }

    fn way_to(&self, goal: Node) -> Option<Vec<Node>> {
        let (mut came_from, mut waiting) = (vec![None; self.model.nodes.len()], VecDeque::from([self.at]));
        while let Some(node) = waiting.pop_front() {
            for next in self.exits(node).filter(|&next| next != self.at) {
                if came_from[next].is_none() {
                    came_from[next] = Some(node);
                    waiting.push_back(next);
                }
            }
        }
        let mut way: Vec<_> = std::iter::successors(Some(goal), |&node| came_from[node]).collect();
        way.reverse();
        if way.len() > 1 {
            return Some(way);
        }
        // Until the party has arrived somewhere, it has had no chance to open the way.
        let onward = self.exits(self.at).filter(|&next| self.exits(next).next().is_some()).collect::<Vec<_>>();
        Some(onward).filter(|onward| onward.len() == 1)
    }

    /// Fires the rules that are sure of the objects within reach, and says whether there were any.
    fn gather(&mut self, home: &[bool]) -> bool {
        let model = self.model;
        let near = (0..home.len()).filter(|&node| home[node]).flat_map(|node| self.exits(node).chain([node]));
        let rules = near.flat_map(|node| model.nodes[node].rules.iter().copied());
        let ready: Vec<_> = rules.filter(|&rule| !self.fired[rule] && self.is_sure(&model.rules[rule].cause)).collect();
        for &rule in &ready {
            match model.rules[rule].effect {
                _ if std::mem::replace(&mut self.fired[rule], true) => {}
                Effect::Open(gate) => self.opened[gate] = true,
                Effect::Give { item, at_least, .. } => *self.keys.entry(item).or_default() += at_least,
                Effect::Set(Var::Flag(flag), _) if !model.cleared.contains(&flag) => drop(self.flags.insert(flag)),
                Effect::Set(..) | Effect::Go(_) => {}
            }
        }
        !ready.is_empty()
    }

    fn is_sure(&self, cause: &Cause<'_>) -> bool {
        let read = |var| match var {
            Var::Flag(flag) if self.flags.contains(&flag) => Range::ONE,
            // Nothing turns it on, or only the page that is about to run for the first time.
            Var::Flag(flag) => match self.model.setters.get(&flag) {
                Some(&page) if page.is_none() || page != cause.page => Range::EITHER,
                _ => Range::ZERO,
            },
            _ => Range::ANY,
        };
        let has = |item| self.keys.get(&item).is_some_and(|&keys| keys > 0);
        cause.is_certain && cause.needs.is_none_or(has) && cause.guards.iter().all(|guard| guard.must_pass(&read))
    }
}
