//! Marking the moves that a player may be unable to take back.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::graph;
use super::model::{Effect, Feature, Model, Node, count_of};
use super::range::Range;
use crate::formula::Var;

/// One of the cast, and one of its pages.
type PageId = (usize, usize);

impl Model<'_> {
    pub fn mark_hazards(&mut self) {
        self.one_ways().into_iter().for_each(|node| self.nodes[node].is_one_way = true);
        let mut barred = FxHashMap::default();
        for index in 0..self.rules.len() {
            self.rules[index].is_harmful = match self.rules[index].effect {
                Effect::Take(_) | Effect::Buy(_) => true,
                Effect::Open(_, is_open) => is_open.may_be(false),
                // A page that bars only itself has done its work.
                Effect::Set(var, values) if self.page_of(index).is_some() => {
                    let pages = barred.entry((var, values)).or_insert_with(|| self.barred_pages(var, values));
                    pages.iter().any(|&page| page != self.page_of(index))
                }
                Effect::Set(..) | Effect::Go(_) | Effect::Give { .. } => false,
            };
        }
    }

    /// Whether a move that can't be taken back starts at a node.
    pub fn is_hazard(&self, node: Node) -> bool {
        let data = &self.nodes[node];
        data.is_one_way
            || data.rules.iter().any(|&rule| self.rules[rule].is_harmful)
            || matches!(data.feature, Feature::Door(Some(lock)) if self.has_other_uses(lock))
    }

    /// Whether a lock's key is also asked for by an event, or by a door that doesn't use it up.
    pub fn has_other_uses(&self, lock: usize) -> bool {
        self.readers.contains_key(&count_of(self.locks[lock].key))
    }

    fn page_of(&self, rule: usize) -> Option<PageId> {
        self.rules[rule].cause.deed.map(|(performer, deed)| (performer, self.cast[performer].deeds[deed].page))
    }

    /// Two of the pages that a value keeps from running. Stories set flags and variables all the time, so unless a flag
    /// is turned off, only the pages that open a way count.
    fn barred_pages(&self, var: Var, values: Range) -> SmallVec<[Option<PageId>; 2]> {
        let is_barred = |&&rule: &&usize| {
            let opens_a_way = matches!(self.rules[rule].effect, Effect::Open(..) | Effect::Go(_));
            (opens_a_way || (matches!(var, Var::Flag(_)) && values == Range::ZERO))
                && !self.rules[rule].cause.may_hold(&|read| if read == var { values } else { Range::ANY })
        };
        let mut pages = self.readers.get(&var).into_iter().flatten().filter(is_barred).map(|&rule| self.page_of(rule));
        let first = pages.next();
        first.into_iter().chain(pages.find(|&page| Some(page) != first)).collect()
    }

    /// The portals, teleports and stairs from whose far side the party can't walk back without passing a gate.
    fn one_ways(&self) -> Vec<Node> {
        let count = self.nodes.len();
        let always_works =
            |rule: usize| self.rules[rule].cause.guards.iter().all(|guard| guard.must_pass(&|_| Range::ANY));
        let free_exits = |node: Node| {
            let teleports = self.teleports(node).filter(|&(rule, _)| always_works(rule)).map(|(_, to)| to);
            self.nodes[node].ways.iter().copied().chain(teleports).filter(|&to| self.nodes[to].gate.is_none())
        };
        let districts = graph::districts(count, free_exits);
        let entries = graph::entries(count, |node| self.nodes[node].ways.iter().copied());
        let is_one_way = |&node: &Node| {
            let near_side = match self.nodes[node].feature {
                Feature::Floors(_) => std::slice::from_ref(&node),
                Feature::Portal(_) | Feature::Actor(_) | Feature::Abstract => &entries[node],
                _ => return false,
            };
            let mut far_side = self.exits(node).filter(|&to| !matches!(self.nodes[to].feature, Feature::Abstract));
            let Some(first) = far_side.next() else { return false };
            let near_side = near_side.iter().copied().filter(|&from| self.nodes[node].under != Some(from));
            near_side.chain(far_side).any(|other| districts[other] != districts[first])
        };
        (0..count).filter(is_one_way).collect()
    }
}
