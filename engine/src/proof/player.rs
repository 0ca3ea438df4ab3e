//! A player who runs errands one step at a time, and relies on nothing that the game might refuse without saying so.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::errands::Errand;
use super::model::{Effect, Feature, Model, Node, PLENTY, count_of};
use super::range::Range;
use super::script::starts_unasked;
use super::situation::{Fact, Situation};
use crate::content::{Item, Trigger};
use crate::value::Id;

/// Something done that can't be taken back, and how things stood afterwards.
pub struct Move {
    pub errand: Errand,
    pub after: Situation,
    /// Whether a real player can surely get this far.
    pub is_sure: bool,
}

#[derive(Clone)]
pub struct Player<'m> {
    pub model: &'m Model<'m>,
    pub now: Situation,
    pub story: imbl::Vector<Rc<Move>>,
    /// Whether all that it has relied on is certain.
    pub is_sure: bool,
    /// The rule that it is trying to bring about, until that fires.
    pub aim: Option<usize>,
    /// How often each rule has fired unasked, which spares an errand.
    fired: imbl::HashMap<usize, usize>,
    /// On a map whose actors have not greeted it yet, each of them and whether it was waiting to when it came.
    pub greeters: Option<Vec<(usize, Range)>>,
    /// The moves that will join the story once the events in progress are over.
    moves: Vec<Errand>,
    /// The work done so far, by all its copies.
    pub steps: Rc<std::cell::Cell<usize>>,
}

impl<'m> Player<'m> {
    /// At the start of a game, unless that is over before the player can move.
    pub fn new(model: &'m Model<'m>, start: Node) -> Option<Self> {
        let (story, fired, moves, steps) = Default::default();
        let now = Situation::new(start);
        let mut player = Self { model, now, story, is_sure: true, aim: None, fired, greeters: None, moves, steps };
        player.step(start)?;
        player.step(*model.nodes[start].ways.first()?)?;
        Some(player)
    }

    pub fn work(&self, steps: usize) {
        self.steps.set(self.steps.get() + steps);
    }

    /// The player after some errands. One that can't be done yet is put off until the others are.
    pub fn after(&self, errands: Vec<Errand>, budget: usize) -> Option<Self> {
        let (mut player, mut waiting, mut put_off) = (self.clone(), VecDeque::from(errands), 0);
        while let Some(errand) = waiting.pop_front() {
            let mut trial = player.clone();
            if trial.run(errand).is_some() {
                (player, put_off) = (trial, 0);
            } else if put_off < waiting.len() {
                waiting.push_back(errand);
                put_off += 1;
            } else {
                return None;
            }
            if self.steps.get() > budget {
                return None;
            }
        }
        Some(player)
    }

    /// Forgets which errands it has been spared, before it makes new plans.
    pub fn rested(self) -> Self {
        Self { fired: imbl::HashMap::new(), ..self }
    }

    fn run(&mut self, errand: Errand) -> Option<()> {
        match errand {
            Errand::Fire(rule) => self.bring_about(rule)?,
            Errand::Cross(from, to) => {
                self.go_to(from)?;
                self.cross(from, to)?;
            }
            Errand::Unlock(lock) => {
                let lock = &self.model.locks[lock];
                self.go_to(lock.face)?;
                self.rely_on_having(lock.key)?;
                self.take(lock.key, true);
                self.now.set(Fact::Open(lock.gate), Range::ONE);
                self.use_up(lock.face, true);
                self.moves.push(errand);
            }
            Errand::Sell(rule, item) => {
                self.fired.remove(&rule);
                self.bring_about(rule)?;
                self.rely_on_having(item)?;
                // The rest of the shop's event has run as if nothing had been sold.
                let (shopkeeper, shop) = self.model.rules[rule].cause.deed?;
                let guards = self.model.cast[shopkeeper].deeds[shop + 1..].iter().flat_map(|deed| &deed.guards);
                self.is_sure &= guards.flat_map(|guard| guard.when.vars()).all(|var| var != count_of(item));
                // What may be had in any number may be had anywhere, as from a shop in the party's menu.
                let Range(_, most) = self.now.read(count_of(item));
                self.now.set(Fact::Var(count_of(item)), Range(0, if most > PLENTY / 2 { most } else { 0 }));
                self.moves.push(errand);
            }
        }
        self.settle()
    }

    fn bring_about(&mut self, index: usize) -> Option<()> {
        let (cause, owner) = (&self.model.rules[index].cause, self.model.owner(index));
        if let Some(times) = self.fired.get_mut(&index).filter(|times| **times > 0) {
            *times -= 1;
            return Some(());
        }
        let Some((performer, deed)) = cause.deed else {
            // An actor that makes way does so by itself, once its page has turned.
            if matches!(self.model.nodes[owner].feature, Feature::Actor(_)) {
                return Some(());
            }
            self.aim = Some(index);
            self.go_to(
                self.model.nodes[owner].under.filter(|&under| self.is_underfoot(under, owner)).unwrap_or(owner),
            )?;
            if self.aim.is_some() {
                self.step(owner)?;
            }
            return self.aim.is_none().then_some(());
        };
        let performer = &self.model.cast[performer];
        let starts_unasked = starts_unasked(&performer.actor.pages[performer.deeds[deed].page]);
        // An actor that events move may be anywhere.
        self.is_sure &= starts_unasked || !performer.is_moved;
        self.aim = Some(index);
        self.go_to(if starts_unasked { cause.at } else { owner })?;
        self.aim.is_none().then_some(())
    }

    /// Relies on something that may be so, and fails if it can't be.
    pub fn rely_on(&mut self, holds: Range) -> Option<()> {
        self.is_sure &= !holds.may_be(false);
        holds.may_be(true).then_some(())
    }

    fn rely_on_having(&mut self, item: Id<Item>) -> Option<()> {
        self.rely_on(self.now.read(count_of(item)))
    }

    /// Walks the cheapest way to a node, and enters or uses it.
    fn go_to(&mut self, goal: Node) -> Option<()> {
        let way = self.way_to(goal)?;
        for (index, &node) in way.iter().enumerate().skip(1) {
            let teleport = way.get(index + 1).and_then(|&next| self.model.teleports(node).find(|&(_, to)| to == next));
            let aim = teleport.map(|(rule, _)| self.aim.replace(rule));
            let from = way[index - 1];
            match self.model.nodes[from].feature {
                // Its event has done the moving.
                Feature::Actor(_) => (self.now.at == node).then_some(())?,
                Feature::Portal(_) => self.cross(from, node)?,
                _ if self.now.at == from => self.cross(from, node)?,
                // An event has taken the party off its way, which is fine if that was the errand.
                _ => {
                    return (self.aim.is_none()
                        && matches!(self.model.nodes[goal].feature, Feature::Abstract | Feature::Actor(_)))
                    .then_some(());
                }
            }
            aim.into_iter().for_each(|aim| self.aim = aim);
        }
        Some(())
    }

    fn cross(&mut self, from: Node, to: Node) -> Option<()> {
        self.moves.extend(self.model.nodes[from].is_one_way.then_some(Errand::Cross(from, to)));
        self.step(to)
    }

    fn way_to(&self, goal: Node) -> Option<Vec<Node>> {
        let (mut came_from, mut waiting) = (FxHashMap::default(), BinaryHeap::from([Reverse((0, self.now.at, None))]));
        while let Some(Reverse((cost, node, from))) = waiting.pop() {
            if came_from.contains_key(&node) {
                continue;
            }
            came_from.insert(node, from);
            if node == goal {
                let mut way: Vec<_> = std::iter::successors(Some(goal), |node| came_from[node]).collect();
                way.reverse();
                return Some(way);
            }
            let is_actor = matches!(self.model.nodes[node].feature, Feature::Actor(_));
            let works = |&(rule, _): &(usize, Node)| {
                is_actor && self.model.rules[rule].cause.may_hold(&|var| self.now.read(var))
            };
            let teleports = self.model.teleports(node).filter(works).map(|(_, to)| to);
            for next in self.model.nodes[node].ways.iter().copied().chain(teleports) {
                self.work(1);
                waiting.extend(self.toll(node, next, goal).map(|toll| Reverse((cost + toll, next, Some(node)))));
            }
        }
        None
    }

    /// How reluctant the player is to take a step, unless it is barred. They pick up nothing that they can go round.
    fn toll(&self, from: Node, to: Node, goal: Node) -> Option<usize> {
        let (data, is_open) = (&self.model.nodes[to], self.is_free(to));
        let is_live = |&node: &Node| self.is_underfoot(to, node) && !self.now.is_used(node);
        let has_trigger = to != goal && matches!(data.feature, Feature::Spot) && data.ways.iter().any(is_live);
        let is_doubtful = data.is_doubtful || is_open.may_be(false);
        let tolls = [(has_trigger, 20), (is_doubtful, 100), (self.model.nodes[from].is_one_way, 500)];
        is_open
            .may_be(true)
            .then(|| 1 + tolls.iter().filter(|(is_due, _)| *is_due).map(|(_, toll)| toll).sum::<usize>())
    }

    /// Whether stepping on a patch may pick up an object, or start its event.
    fn is_underfoot(&self, patch: Node, object: Node) -> bool {
        let data = &self.model.nodes[object];
        data.under == Some(patch)
            && matches!(self.model.nodes[patch].feature, Feature::Spot)
            && (matches!(data.feature, Feature::Actor(_)) || data.is_pickup)
    }

    /// Enters or uses a node that is next to the party, and lets every event that follows run.
    pub fn step(&mut self, node: Node) -> Option<()> {
        let data = &self.model.nodes[node];
        self.get_past_keepers(node)?;
        match data.feature {
            Feature::Ground | Feature::Spot => {
                self.rely_on(self.is_free(node))?;
                self.is_sure &= !data.is_doubtful;
                self.now.at = node;
                self.tread(node)?;
            }
            Feature::Landing | Feature::Floors(_) => self.arrive(node)?,
            Feature::Treasure | Feature::Door(_) => self.use_thing(node)?,
            Feature::Actor(performer) => self.meet(performer)?,
            Feature::Portal(_) | Feature::Abstract => {}
        }
        self.settle()
    }

    fn get_past_keepers(&mut self, node: Node) -> Option<()> {
        let keepers = &self.model.nodes[node].keepers;
        keepers.iter().try_for_each(|&keeper| self.rely_on(self.waits_for(keeper, Trigger::Touch).not()))
    }

    /// Of the actors on one cell, only the first that waits for a touch gets it.
    fn tread(&mut self, patch: Node) -> Option<()> {
        let (model, mut is_untouched) = (self.model, Range::ONE);
        let is_spot = matches!(model.nodes[patch].feature, Feature::Spot);
        for &object in model.nodes[patch].ways.iter().take_while(|_| is_spot) {
            match model.nodes[object].feature {
                _ if !self.is_underfoot(patch, object) => {}
                Feature::Actor(_) if is_untouched == Range::ZERO => {}
                Feature::Actor(performer) => {
                    let waits = self.waits_for(performer, Trigger::Touch);
                    self.touch(performer, is_untouched == Range::ONE)?;
                    is_untouched = Range(is_untouched.0.min(waits.not().0), waits.not().1);
                }
                _ => self.use_thing(object)?,
            }
        }
        Some(())
    }

    pub fn arrive(&mut self, node: Node) -> Option<()> {
        let data = &self.model.nodes[node];
        self.is_sure &= !data.is_doubtful;
        self.now.at = node;
        let watchers = data.map.and_then(|map| self.model.watchers.get(&map)).into_iter().flatten();
        self.greeters = Some(watchers.map(|&watcher| (watcher, self.waits_for(watcher, Trigger::Enter))).collect());
        [node].into_iter().chain(data.map).try_for_each(|node| self.fire_rules(node))
    }

    fn use_thing(&mut self, node: Node) -> Option<()> {
        if !self.now.is_used(node) {
            self.fire_rules(node)?;
        }
        if matches!(self.model.nodes[node].feature, Feature::Treasure) {
            self.use_up(node, true);
        }
        Some(())
    }

    /// A map that stands for several floors has its objects again on the next.
    pub fn use_up(&mut self, node: Node, is_sure: bool) {
        self.change(Fact::Used(node), Range::ONE, is_sure && !self.model.nodes[node].is_doubtful);
    }

    /// Fires the rules of a node that belong to no event.
    fn fire_rules(&mut self, node: Node) -> Option<()> {
        let model = self.model;
        for &index in model.nodes[node].rules.iter().filter(|&&rule| model.rules[rule].cause.deed.is_none()) {
            model.rules[index].cause.needs.map_or(Some(()), |key| self.rely_on_having(key))?;
            self.fire(index, true)?;
        }
        Some(())
    }

    /// Has a rule take effect, or only allows that it may have.
    pub fn fire(&mut self, index: usize, is_sure: bool) -> Option<()> {
        let (rule, before) = (&self.model.rules[index], self.now.digest());
        let is_aim = self.aim.take_if(|&mut aim| aim == index).is_some();
        self.work(1);
        match rule.effect {
            Effect::Open(gate, is_open) => {
                let is_open = if is_sure { is_open } else { is_open.with(self.now.is_open(self.model, gate)) };
                if is_open != self.now.is_open(self.model, gate) {
                    self.now.set(Fact::Open(gate), is_open);
                }
                // The game moves a party that is walled in to the nearest open cell, on whichever side.
                self.is_sure &= self.now.at != gate || !is_open.may_be(false);
            }
            Effect::Give { item, at_least, .. } => {
                let Range(least, most) = self.now.read(count_of(item));
                let most = if at_least == 0 { PLENTY } else { (most + at_least).min(PLENTY) };
                self.change(Fact::Var(count_of(item)), Range(least + at_least, most), is_sure);
            }
            Effect::Take(item) => {
                is_aim.then_some(item).map_or(Some(()), |item| self.rely_on_having(item))?;
                self.take(item, is_sure);
            }
            Effect::Set(var, values) => self.change(Fact::Var(var), values, is_sure),
            Effect::Go(_) | Effect::Buy(_) => {}
        }
        self.note(index, is_sure && !is_aim, is_sure && self.now.digest() != before);
        Some(())
    }

    /// Remembers that a rule has fired.
    pub fn note(&mut self, rule: usize, was_unasked: bool, is_change: bool) {
        if was_unasked {
            *self.fired.entry(rule).or_default() += 1;
        }
        let data = &self.model.rules[rule];
        let is_one_way = matches!(data.effect, Effect::Go(_)) && self.model.nodes[data.cause.at].is_one_way;
        self.moves.extend((is_change && (data.is_harmful || is_one_way)).then_some(Errand::Fire(rule)));
    }

    fn take(&mut self, item: Id<Item>, is_sure: bool) {
        let Range(least, most) = self.now.read(count_of(item));
        self.change(Fact::Var(count_of(item)), Range((least - 1).max(0), (most - 1).max(0)), is_sure);
    }

    pub fn change(&mut self, fact: Fact, values: Range, is_sure: bool) {
        let values = if is_sure { values } else { values.with(self.now.get(fact)) };
        if values != self.now.get(fact) {
            self.now.set(fact, values);
        }
    }

    fn tell(&mut self, errand: Errand) {
        self.story.push_back(Rc::new(Move { errand, after: self.now.clone(), is_sure: self.is_sure }));
    }

    fn settle(&mut self) -> Option<()> {
        self.run_due_events()?;
        std::mem::take(&mut self.moves).into_iter().for_each(|errand| self.tell(errand));
        Some(())
    }
}
