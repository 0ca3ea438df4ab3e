//! All that may be reached without spending another key. It only grows, and each growth can be taken back.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::model::{Effect, Feature, Model, Node, PLENTY, count_of};
use super::range::Range;
use super::situation::Situation;
use crate::content::Item;
use crate::formula::Var;
use crate::value::Id;

/// Why the party can come to a node, or why a gate is open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reason {
    Start,
    Way(Node),
    Rule(usize),
    Lock(usize),
}

#[derive(Clone, Copy, Default)]
pub struct Status {
    /// Whether the party can stand next to it.
    pub approached: Option<Reason>,
    pub opened: Option<Reason>,
    pub is_reached: bool,
}

/// One growth, with what to restore to take it back.
pub enum Change {
    Status(Node, Status),
    Fired(usize),
    /// By a rule.
    Widened(Var, Option<Range>, usize),
    Unlocked(usize),
}

/// How many goals of each kind are reached, in the order of [`super::model::GoalKind`].
pub type Score = [usize; 4];

/// The doors that one sort of key opens.
#[derive(Clone, Copy, Default)]
struct Doors {
    all: i64,
    unlocked: i64,
}

pub struct Reach<'m> {
    pub model: &'m Model<'m>,
    /// Where it grew from.
    pub origin: Situation,
    pub status: Vec<Status>,
    pub fired: Vec<bool>,
    /// The values that each name may have had by now. Keys that were spent still count.
    facts: FxHashMap<Var, Range>,
    doors: FxHashMap<Id<Item>, Doors>,
    pub log: Vec<Change>,
    /// The locks that the party can stand before and has not opened.
    pub faced: BTreeSet<usize>,
    /// In a leg, the one-way exits that were not taken.
    pub exits: Option<Vec<(Node, Reason)>>,
    /// Work that is waiting. Walking comes first, so that a node's reason is a plain way wherever there is one.
    walks: Vec<(Node, Reason)>,
    tries: Vec<usize>,
    pub score: Score,
    /// The nodes that were reached at any time, even if that was taken back.
    pub ever: Vec<bool>,
    /// The work done so far.
    pub steps: usize,
}

impl<'m> Reach<'m> {
    pub fn new(model: &'m Model<'m>, origin: &Situation) -> Self {
        Self::grown(model, origin, None)
    }

    /// One that stops at every one-way exit.
    pub fn leg(model: &'m Model<'m>, origin: &Situation) -> Self {
        Self::grown(model, origin, Some(Vec::new()))
    }

    fn grown(model: &'m Model<'m>, origin: &Situation, exits: Option<Vec<(Node, Reason)>>) -> Self {
        let mut doors = FxHashMap::<_, Doors>::default();
        for lock in &model.locks {
            doors.entry(lock.key).or_default().all += i64::from(!origin.is_used(lock.face));
        }
        let mut reach = Self {
            model,
            origin: origin.clone(),
            status: vec![Status::default(); model.nodes.len()],
            fired: vec![false; model.rules.len()],
            facts: FxHashMap::default(),
            doors,
            log: Vec::new(),
            faced: BTreeSet::new(),
            exits,
            walks: Vec::new(),
            tries: Vec::new(),
            score: Score::default(),
            ever: vec![false; model.nodes.len()],
            steps: 0,
        };
        reach.restart(origin);
        reach
    }

    /// Starts again elsewhere, at a cost that follows what is reached and not the size of the model.
    pub fn restart(&mut self, origin: &Situation) {
        self.go_back(0);
        self.exits.iter_mut().for_each(Vec::clear);
        self.origin = origin.clone();
        self.update(origin.at, |status| {
            (status.approached, status.opened) = (Some(Reason::Start), Some(Reason::Start))
        });
        self.settle();
    }

    pub fn is_reached(&self, node: Node) -> bool {
        self.status[node].is_reached
    }

    pub fn read(&self, var: Var) -> Range {
        self.facts.get(&var).copied().unwrap_or_else(|| self.read_at_first(var))
    }

    pub fn read_at_first(&self, var: Var) -> Range {
        let values = self.origin.read(var);
        // Whatever the party carries, it may part with.
        if matches!(var, Var::Item(_)) { values.with(Range::ZERO) } else { values }
    }

    /// How many keys for a lock the party has found.
    fn keys_found(&self, lock: usize) -> i64 {
        self.read(count_of(self.model.locks[lock].key)).1
    }

    pub fn can_unlock(&self, lock: usize) -> bool {
        self.keys_found(lock) > self.doors[&self.model.locks[lock].key].unlocked
    }

    /// Whether there are keys for every door like this one, so that unlocking it can do no harm.
    pub fn has_keys_to_spare(&self, lock: usize) -> bool {
        self.keys_found(lock) >= self.doors[&self.model.locks[lock].key].all
    }

    pub fn unlock(&mut self, lock: usize) {
        self.doors.entry(self.model.locks[lock].key).or_default().unlocked += 1;
        self.faced.remove(&lock);
        self.log.push(Change::Unlocked(lock));
        self.open(self.model.locks[lock].gate, Reason::Lock(lock));
        self.settle();
    }

    /// Unlocks doors as if keys were never used up, which reaches no less than any order. Says whether keys ran short.
    pub fn unlock_all(&mut self) -> bool {
        let mut ran_short = false;
        loop {
            let locks: Vec<_> = self.faced.iter().copied().filter(|&lock| self.keys_found(lock) > 0).collect();
            self.steps += self.faced.len();
            if locks.is_empty() {
                return ran_short;
            }
            for lock in locks {
                ran_short |= !self.can_unlock(lock);
                self.unlock(lock);
            }
        }
    }

    /// Takes the one-way exits that a leg stopped at, and says whether there were any.
    pub fn take_exits(&mut self) -> bool {
        self.walks = self.exits.as_mut().map(std::mem::take).unwrap_or_default();
        let were_any = !self.walks.is_empty();
        self.settle();
        were_any
    }

    fn settle(&mut self) {
        loop {
            self.steps += 1;
            if let Some((node, reason)) = self.walks.pop() {
                if self.status[node].approached.is_none() {
                    self.update(node, |status| status.approached = Some(reason));
                }
            } else if let Some(rule) = self.tries.pop() {
                self.try_rule(rule);
            } else {
                return;
            }
        }
    }

    fn open(&mut self, gate: Node, reason: Reason) {
        if self.status[gate].opened.is_none() && !self.is_reached(gate) {
            self.update(gate, |status| status.opened = Some(reason));
        }
    }

    fn update(&mut self, node: Node, change: impl FnOnce(&mut Status)) {
        let (data, status) = (&self.model.nodes[node], &mut self.status[node]);
        self.log.push(Change::Status(node, *status));
        change(status);
        let is_open = || status.opened.is_some() || self.origin.is_open(self.model, node).may_be(true);
        if !status.is_reached && status.approached.is_some() && is_open() {
            (status.is_reached, self.ever[node]) = (true, true);
            data.goal.into_iter().for_each(|kind| self.score[kind as usize] += 1);
            if let Feature::Door(Some(lock)) = data.feature
                && !self.origin.is_used(node)
            {
                self.faced.insert(lock);
            }
            data.ways.iter().for_each(|&to| self.leave(node, to, Reason::Way(node)));
            self.tries.extend(data.rules.iter().rev());
        }
    }

    fn leave(&mut self, from: Node, to: Node, reason: Reason) {
        let is_one_way =
            self.model.nodes[from].is_one_way && !matches!(self.model.nodes[to].feature, Feature::Abstract);
        self.exits.as_mut().filter(|_| is_one_way).unwrap_or(&mut self.walks).push((to, reason));
    }

    fn try_rule(&mut self, index: usize) {
        let rule = &self.model.rules[index];
        let is_ready = !self.fired[index] && self.is_reached(rule.cause.at);
        if !is_ready || self.origin.is_used(self.model.owner(index)) || !rule.cause.may_hold(&|var| self.read(var)) {
            return;
        }
        self.fired[index] = true;
        self.log.push(Change::Fired(index));
        match rule.effect {
            Effect::Go(to) => self.leave(rule.cause.at, to, Reason::Rule(index)),
            Effect::Open(gate, is_open) if is_open.may_be(true) => self.open(gate, Reason::Rule(index)),
            Effect::Set(var, values) => self.widen(var, values, index),
            Effect::Give { item, at_most, .. } => {
                self.widen(count_of(item), Range(0, (self.read(count_of(item)).1 + at_most).min(PLENTY)), index);
            }
            Effect::Open(..) | Effect::Take(_) | Effect::Buy(_) => {}
        }
    }

    fn widen(&mut self, var: Var, values: Range, rule: usize) {
        let before = self.read(var);
        if before.with(values) != before {
            self.log.push(Change::Widened(var, self.facts.insert(var, before.with(values)), rule));
            let readers = self.model.readers.get(&var).into_iter().flatten().copied();
            self.tries.extend(
                readers.filter(|&rule| !self.fired[rule] && self.status[self.model.rules[rule].cause.at].is_reached),
            );
        }
    }

    /// Takes back all but the first `mark` changes.
    pub fn go_back(&mut self, mark: usize) {
        for change in self.log.drain(mark..).rev() {
            match change {
                Change::Status(node, before) => {
                    let data = &self.model.nodes[node];
                    if std::mem::replace(&mut self.status[node], before).is_reached && !before.is_reached {
                        data.goal.into_iter().for_each(|kind| self.score[kind as usize] -= 1);
                        if let Feature::Door(Some(lock)) = data.feature {
                            self.faced.remove(&lock);
                        }
                    }
                }
                Change::Fired(rule) => self.fired[rule] = false,
                Change::Widened(var, Some(before), _) => _ = self.facts.insert(var, before),
                Change::Widened(var, None, _) => _ = self.facts.remove(&var),
                Change::Unlocked(lock) => {
                    self.doors.entry(self.model.locks[lock].key).or_default().unlocked -= 1;
                    self.faced.insert(lock);
                }
            }
        }
    }

    /// The nodes that the party can stand next to.
    pub fn approached(&self) -> impl Iterator<Item = Node> {
        self.log.iter().filter_map(|change| match *change {
            Change::Status(node, _) => self.status[node].approached.map(|_| node),
            _ => None,
        })
    }

    pub fn has_won(&self) -> bool {
        self.model.victories.iter().any(|&victory| self.is_reached(victory))
    }
}
