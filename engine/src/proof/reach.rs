//! All that may be reached without spending another key. It only grows, and each growth can be taken back.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::model::{self, Effect, GoalKind, Model, Node};
use super::range::Range;
use crate::content::Item;
use crate::formula::Var;
use crate::value::Id;

#[derive(Clone, Copy, Default)]
struct Status {
    /// Whether the party can stand next to it.
    is_approached: bool,
    is_opened: bool,
    is_reached: bool,
}

/// What to restore to take a step back.
enum Undo {
    Status(Node, Status),
    Fired(usize),
    Fact(Var, Range),
    Spent(usize),
}

/// How many goals of each kind are reached, in the order of [`GoalKind`].
pub type Score = [usize; 4];

/// The doors that one sort of key opens.
#[derive(Clone, Copy, Default)]
struct Doors {
    all: i64,
    unlocked: i64,
}

pub struct Reach<'m> {
    model: &'m Model<'m>,
    status: Vec<Status>,
    fired: Vec<bool>,
    /// The values that each name may have had by now. Keys that were spent still count.
    facts: FxHashMap<Var, Range>,
    doors: FxHashMap<Id<Item>, Doors>,
    log: Vec<Undo>,
    /// The locks that the party can stand before and has not opened.
    pub faced: BTreeSet<usize>,
    pub score: Score,
    /// The nodes that were reached at any time, even if that was taken back.
    pub ever: Vec<bool>,
    /// The work done so far.
    pub steps: usize,
}

/// Work that is waiting.
enum Task {
    Approach(Node),
    Try(usize),
}

impl<'m> Reach<'m> {
    pub fn new(model: &'m Model<'m>, start: Node) -> Self {
        let mut doors = FxHashMap::<_, Doors>::default();
        model.locks.iter().for_each(|lock| doors.entry(lock.key).or_default().all += 1);
        let mut reach = Self {
            model,
            status: vec![Status::default(); model.nodes.len()],
            fired: vec![false; model.rules.len()],
            facts: FxHashMap::default(),
            doors,
            log: Vec::new(),
            faced: BTreeSet::new(),
            score: Score::default(),
            ever: vec![false; model.nodes.len()],
            steps: 0,
        };
        reach.settle(vec![Task::Approach(start)]);
        reach
    }

    pub fn is_reached(&self, node: Node) -> bool {
        self.status[node].is_reached
    }

    fn read(&self, var: Var) -> Range {
        match var {
            Var::Flag(_) | Var::Variable(_) | Var::Item(_) | Var::Member(_) => {
                self.facts.get(&var).copied().unwrap_or(Range::ZERO)
            }
            _ => Range::ANY,
        }
    }

    /// How many keys for a lock the party has found.
    pub fn keys_found(&self, lock: usize) -> i64 {
        self.read(Var::Item(self.model.locks[lock].key.symbol())).1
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
        self.log.push(Undo::Spent(lock));
        let mut tasks = Vec::new();
        self.update(self.model.locks[lock].gate, |status| status.is_opened = true, &mut tasks);
        self.settle(tasks);
    }

    fn settle(&mut self, mut tasks: Vec<Task>) {
        while let Some(task) = tasks.pop() {
            self.steps += 1;
            match task {
                Task::Approach(node) if self.status[node].is_approached => {}
                Task::Approach(node) => self.update(node, |status| status.is_approached = true, &mut tasks),
                Task::Try(rule) => self.try_rule(rule, &mut tasks),
            }
        }
    }

    fn update(&mut self, node: Node, change: impl FnOnce(&mut Status), tasks: &mut Vec<Task>) {
        let (data, status) = (&self.model.nodes[node], &mut self.status[node]);
        self.log.push(Undo::Status(node, *status));
        change(status);
        if !status.is_reached && status.is_approached && (status.is_opened || !data.is_gate) {
            (status.is_reached, self.ever[node]) = (true, true);
            data.goal.into_iter().for_each(|kind| self.score[kind as usize] += 1);
            self.faced.extend(data.lock);
            tasks.extend(data.ways.iter().copied().map(Task::Approach));
            tasks.extend(data.rules.iter().copied().map(Task::Try));
        }
    }

    fn try_rule(&mut self, index: usize, tasks: &mut Vec<Task>) {
        let model::Rule { cause, effect } = &self.model.rules[index];
        let has = |item: Id<Item>| self.read(Var::Item(item.symbol())).1 > 0;
        let is_ready = !self.fired[index] && self.is_reached(cause.at) && cause.needs.is_none_or(has);
        if !is_ready || !cause.guards.iter().all(|guard| guard.may_pass(&|var| self.read(var))) {
            return;
        }
        self.fired[index] = true;
        self.log.push(Undo::Fired(index));
        match *effect {
            Effect::Go(node) => tasks.push(Task::Approach(node)),
            Effect::Open(node) => self.update(node, |status| status.is_opened = true, tasks),
            Effect::Set(var, values) => self.widen(var, values, tasks),
            Effect::Give { item, at_most, .. } => {
                let var = Var::Item(item.symbol());
                self.widen(var, Range(0, (self.read(var).1 + at_most).min(model::PLENTY)), tasks);
            }
        }
    }

    fn widen(&mut self, var: Var, values: Range, tasks: &mut Vec<Task>) {
        let before = self.read(var);
        if before.with(values) != before {
            self.log.push(Undo::Fact(var, before));
            self.facts.insert(var, before.with(values));
            let readers = self.model.readers.get(&var).into_iter().flatten().copied();
            tasks.extend(readers.filter(|&rule| !self.fired[rule]).map(Task::Try));
        }
    }

    /// A point to come back to.
    pub fn mark(&self) -> usize {
        self.log.len()
    }

    pub fn go_back(&mut self, mark: usize) {
        for undo in self.log.drain(mark..).rev() {
            match undo {
                Undo::Status(node, before) => {
                    let data = &self.model.nodes[node];
                    if std::mem::replace(&mut self.status[node], before).is_reached && !before.is_reached {
                        data.goal.into_iter().for_each(|kind| self.score[kind as usize] -= 1);
                        if let Some(lock) = data.lock {
                            self.faced.remove(&lock);
                        }
                    }
                }
                Undo::Fired(rule) => self.fired[rule] = false,
                Undo::Fact(var, before) => drop(self.facts.insert(var, before)),
                Undo::Spent(lock) => {
                    self.doors.entry(self.model.locks[lock].key).or_default().unlocked -= 1;
                    self.faced.insert(lock);
                }
            }
        }
    }

    pub fn has_won(&self) -> bool {
        self.score[GoalKind::Victory as usize] > 0
    }
}
