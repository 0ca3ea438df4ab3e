//! Running an actor's events for the [`Player`].

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::model::{Effect, Feature, Node, PLENTY, Performer, count_of};
use super::player::Player;
use super::range::{Guard, Range};
use super::script::{Deed, blocks, hunts};
use super::situation::Fact;
use crate::content::{Command, Page, Trigger};
use crate::formula::{Formula, Var};

/// How a command came out.
#[derive(Clone, Copy)]
struct Outcome {
    is_sure: bool,
    /// Which of its lists of commands runs, if that is known.
    branch: Option<usize>,
}

impl<'m> Player<'m> {
    fn holds(&self, when: &Formula) -> Range {
        let (guard, read) = (Guard { when, wanted: true }, &|var| self.now.read(var));
        Range(guard.must_pass(read).into(), guard.may_pass(read).into())
    }

    /// The pages that an actor may be on. `None` stands for its not being there.
    fn pages(&self, performer: usize) -> SmallVec<[Option<(usize, &'m Page)>; 2]> {
        let Performer { actor, node, .. } = self.model.cast[performer];
        let (is_gone, mut pages) = (self.now.get(Fact::Used(node)), SmallVec::new());
        for (index, page) in actor.pages.iter().enumerate().filter(|_| is_gone != Range::ONE) {
            self.work(1);
            let holds = self.holds(&page.when);
            pages.extend(holds.may_be(true).then_some(Some((index, page))));
            if holds == Range::ONE {
                pages.extend(is_gone.may_be(true).then_some(None));
                return pages;
            }
        }
        pages.push(None);
        pages
    }

    /// Whether a node is open, with nobody in the way.
    pub fn is_free(&self, node: Node) -> Range {
        let (model, is_open) = (self.model, self.now.is_open(self.model, node));
        let keeper = |&way: &Node| match model.nodes[way].feature {
            Feature::Actor(performer) if model.cast[performer].guards == Some(node) => Some(performer),
            _ => None,
        };
        let Some(keeper) = model.nodes[node].gate.and_then(|_| model.nodes[node].ways.iter().find_map(keeper)) else {
            return is_open;
        };
        let pages = self.pages(keeper);
        let blocking = pages.iter().flatten().filter(|(_, page)| blocks(page)).count();
        Range(is_open.0.max((blocking == 0).into()), is_open.1.max((blocking < pages.len()).into()))
    }

    /// Talks to an actor, bumps into it, or steps on it if it is unseen.
    pub fn meet(&mut self, performer: usize) -> Option<()> {
        let (model, pages) = (self.model, self.pages(performer));
        // Stepping on an unseen actor on the way may have been all that it took.
        let Some(aim) = self.aim else { return Some(()) };
        let aimed = model.cast[performer].deeds.get(model.rules[aim].cause.deed?.1)?.page;
        let &(index, page) = pages.iter().flatten().find(|(index, _)| *index == aimed)?;
        self.is_sure &= pages.len() == 1;
        let is_trodden = page.trigger == Trigger::Touch && page.sprite.is_none() && !hunts(page);
        match model.nodes[model.cast[performer].node].under {
            Some(cell) if is_trodden && cell != self.now.at => self.step(cell),
            _ => self.perform(performer, index, true),
        }
    }

    /// Whether an actor is on a page with some trigger.
    pub fn waits_for(&self, performer: usize, trigger: Trigger) -> Range {
        let pages = self.pages(performer);
        let count = pages.iter().flatten().filter(|(_, page)| page.trigger == trigger).count();
        Range((count == pages.len()).into(), (count > 0).into())
    }

    /// The party has stepped on an actor's cell, or may have before any other there.
    pub fn touch(&mut self, performer: usize, is_first: bool) -> Option<()> {
        self.start(performer, |page| page.trigger == Trigger::Touch && !hunts(page), is_first)
    }

    /// Runs the page that an actor is on, if it is of some sort.
    fn start(&mut self, performer: usize, is_due: impl Fn(&Page) -> bool, is_sure: bool) -> Option<()> {
        let pages = self.pages(performer);
        let mut due = pages.iter().flatten().filter(|(_, page)| is_due(page));
        due.try_for_each(|&(index, _)| self.perform(performer, index, is_sure && pages.len() == 1))
    }

    /// Runs the events that start by themselves, until none is due.
    pub fn run_due_events(&mut self) -> Option<()> {
        const MOST_ROUNDS: usize = 32;
        let model = self.model;
        for _ in 0..MOST_ROUNDS {
            let (before, greeters) = (self.now.digest(), self.greeters.take());
            let map = model.nodes[self.now.at].map;
            let watchers = map.and_then(|map| model.watchers.get(&map)).map_or(&[][..], Vec::as_slice);
            for (performer, greets) in greeters.into_iter().flatten() {
                let is_here = model.nodes[self.now.at].map == map;
                let is_due = |page: &Page| is_here && greets.may_be(true) && page.trigger == Trigger::Enter;
                self.start(performer, is_due, greets == Range::ONE)?;
                self.start(performer, |page| is_here && hunts(page), false)?;
            }
            for &performer in watchers {
                if model.nodes[self.now.at].map == map {
                    self.turn_page(performer)?;
                }
            }
            if self.now.digest() == before && self.greeters.is_none() {
                return Some(());
            }
        }
        None
    }

    fn turn_page(&mut self, performer: usize) -> Option<()> {
        let numbers = self.pages(performer).into_iter().map(|page| page.map_or(0, |(index, _)| index as i64 + 1));
        let (fact, page) =
            (Fact::Page(self.model.cast[performer].node), numbers.map(Range::exactly).reduce(Range::with)?);
        let before = self.now.get(fact);
        if page != before {
            self.now.set(fact, page);
            self.start(performer, |page| page.trigger == Trigger::Condition, page.0 > before.1 || page.1 < before.0)?;
        }
        Some(())
    }

    /// Runs a page, or only allows that it may have run. Fails if the game ends.
    fn perform(&mut self, performer: usize, page: usize, is_sure: bool) -> Option<()> {
        let deeds = &self.model.cast[performer].deeds;
        let aim = self.aim.and_then(|aim| self.model.rules[aim].cause.deed).filter(|&(whose, _)| whose == performer);
        // The aim and the commands around it, each with the branch that leads to the aim.
        let trail: FxHashMap<_, _> =
            std::iter::successors(aim.map(|(_, deed)| (deed, 0)), |&(deed, _)| deeds[deed].parent).collect();
        let mut outcomes = FxHashMap::<usize, Outcome>::default();
        for (index, deed) in deeds.iter().enumerate().filter(|(_, deed)| deed.page == page) {
            self.work(1);
            let is_sure = match deed.parent.map(|(parent, branch)| (outcomes.get(&parent), branch)) {
                None => is_sure,
                Some((Some(Outcome { branch: None, .. }), _)) => false,
                Some((Some(&Outcome { is_sure, branch: Some(taken) }), branch)) if taken == branch => is_sure,
                Some(_) => continue,
            };
            let (is_sure, is_wanted) = (is_sure && !deed.repeats, trail.contains_key(&index));
            self.is_sure &= is_sure || !is_wanted;
            let outcome =
                Outcome { is_sure: is_sure || is_wanted, branch: self.branch(deed, trail.get(&index).copied()) };
            self.obey(performer, index, outcome.is_sure)?;
            outcomes.insert(index, outcome);
        }
        Some(())
    }

    /// Which way a command goes. Left to themselves, the player wins fights and gives the answer that does least.
    fn branch(&mut self, deed: &Deed<'_>, wanted: Option<usize>) -> Option<usize> {
        match deed.command {
            _ if deed.repeats => None,
            Command::If { when, .. } | Command::Loop { when, .. } => match self.holds(when) {
                Range::ONE => Some(0),
                Range::ZERO => Some(1),
                _ => None,
            },
            Command::Choice { answers, .. } => {
                wanted.or((0..answers.len()).min_by_key(|&index| answers[index].commands.len()))
            }
            // A fight that only a loss follows on from may be one that can't be won.
            Command::Battle { won, lost, .. } if won.is_empty() && !lost.is_empty() => None,
            _ => wanted.filter(|&branch| branch > 0).map_or(Some(0), |_| None),
        }
    }

    fn obey(&mut self, performer: usize, index: usize, is_sure: bool) -> Option<()> {
        let model = self.model;
        let Performer { node, deeds, rules, .. } = &model.cast[performer];
        let (deed, map) = (&deeds[index], model.nodes[self.now.at].map);
        match deed.command {
            Command::End { .. } if is_sure => return None,
            _ if deed.displaces() && !is_sure => self.is_sure = false,
            _ if deed.displaces() => return self.displace(&rules[index]),
            Command::Set { variable, to } if !deed.repeats => {
                let (fact, values) =
                    (Fact::Var(Var::Variable(variable.symbol())), Range::of(to, &|var| self.now.read(var)));
                let is_change = is_sure && values != self.now.get(fact);
                self.change(fact, values, is_sure);
                for &rule in &rules[index] {
                    let is_aim = self.aim.take_if(|&mut aim| aim == rule).is_some();
                    self.note(rule, is_sure && !is_aim, is_change);
                }
                return Some(());
            }
            Command::Vanish => self.use_up(*node, is_sure),
            _ => {}
        }
        for &rule in &rules[index] {
            match model.rules[rule].effect {
                // The same command may run on another map, after a teleport.
                Effect::Open(gate, _) if model.nodes[gate].map != map && *deed.command != Command::Vanish => {}
                Effect::Give { item, .. } if deed.repeats => {
                    self.fire(rule, is_sure)?;
                    self.change(Fact::Var(count_of(item)), Range::exactly(PLENTY), false);
                }
                _ => self.fire(
                    rule,
                    is_sure
                        && !matches!(deed.command, Command::Join { .. } | Command::Leave { .. } | Command::Move { .. }),
                )?,
            }
        }
        Some(())
    }

    /// Follows a teleport, or a walk that an event makes the party take.
    fn displace(&mut self, rules: &[usize]) -> Option<()> {
        let model = self.model;
        let end = |&rule: &usize| if let Effect::Go(to) = model.rules[rule].effect { Some((rule, to)) } else { None };
        let ends: SmallVec<[_; 4]> = rules.iter().filter_map(end).collect();
        let aimed = ends.iter().find(|(rule, _)| self.aim == Some(*rule));
        let Some(&(rule, to)) = aimed.or(ends.iter().find(|(_, to)| *to == self.now.at)).or(ends.last()) else {
            return Some(());
        };
        let (is_aim, is_walk) = (
            self.aim.take_if(|&mut aim| aim == rule).is_some(),
            !matches!(model.nodes[to].feature, Feature::Landing | Feature::Floors(_)),
        );
        self.is_sure &= ends.len() == 1 && (!is_walk || to == self.now.at);
        self.note(rule, !is_aim, to != self.now.at);
        self.now.at = to;
        if is_walk { Some(()) } else { self.arrive(to) }
    }
}
