//! The least that a player must do to get somewhere, read backwards from the reasons why a search got there.

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{Effect, Node, PLENTY, count_of};
use super::range::Range;
use super::reach::{Change, Reach, Reason};
use crate::content::Item;
use crate::formula::Var;
use crate::value::Id;

/// Something that a player sets out to do.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Errand {
    /// To bring a rule about.
    Fire(usize),
    Unlock(usize),
    /// To go from one node to the next.
    Cross(Node, Node),
    /// To sell every one of an item, at the shop of a rule.
    Sell(usize, Id<Item>),
}

/// When each thing happened in a search.
pub struct Timeline<'r> {
    reach: &'r Reach<'r>,
    times: FxHashMap<Errand, usize>,
    /// For each flag and variable, the rules that widened it, each with what it was before.
    values: FxHashMap<Var, Vec<(usize, Range)>>,
    /// For each item, the rules that surely give it, and those that may.
    sources: FxHashMap<Id<Item>, [Vec<usize>; 2]>,
    /// The times at which doors were unlocked.
    unlockings: Vec<usize>,
}

/// How much of an item a plan calls for.
#[derive(Clone, Copy, Default)]
struct Stock {
    spent: i64,
    /// The most that must be in the bag at once.
    shown: i64,
    fetched: i64,
    /// How many of its sure sources are drawn on.
    sources: usize,
}

struct Plan<'t> {
    timeline: &'t Timeline<'t>,
    errands: Vec<Errand>,
    waiting: Vec<Reason>,
    known: FxHashSet<Reason>,
    stocks: FxHashMap<Id<Item>, Stock>,
}

impl<'r> Timeline<'r> {
    pub fn new(reach: &'r Reach<'r>) -> Self {
        let (times, values, sources) = Default::default();
        let mut timeline = Self { reach, times, values, sources, unlockings: Vec::new() };
        for (time, change) in reach.log.iter().enumerate() {
            match *change {
                Change::Fired(rule) => {
                    timeline.times.insert(Errand::Fire(rule), time);
                    if let Effect::Give { item, at_least, .. } = reach.model.rules[rule].effect {
                        timeline.sources.entry(item).or_default()[usize::from(at_least == 0)].push(rule);
                    }
                }
                Change::Unlocked(lock) => {
                    timeline.times.insert(Errand::Unlock(lock), time);
                    timeline.unlockings.push(time);
                }
                Change::Widened(var, before, rule) => {
                    let before = before.unwrap_or_else(|| reach.read_at_first(var));
                    timeline.values.entry(var).or_default().push((rule, before));
                }
                Change::Status(..) => {}
            }
        }
        timeline
    }

    fn time(&self, errand: Errand) -> usize {
        self.times.get(&errand).copied().unwrap_or(usize::MAX)
    }

    /// Some errands, with all that they call for, in the order in which the search came to them. Each is a few steps.
    pub fn plan(&self, aims: &[Errand], steps: &mut usize) -> Vec<Errand> {
        let (known, stocks) = Default::default();
        let mut plan = Plan { timeline: self, errands: Vec::new(), waiting: Vec::new(), known, stocks };
        aims.iter().for_each(|&aim| plan.aim_at(aim));
        while let Some(reason) = plan.waiting.pop() {
            plan.follow(reason);
        }
        *steps += plan.known.len();
        plan.errands.sort_by_key(|&errand| self.time(errand));
        plan.errands
    }

    /// The errands that fetch every key and open every chest.
    pub fn treasures(&self) -> impl Iterator<Item = Errand> {
        let rules = self.sources.values().flat_map(|[sure, _]| sure.iter().copied());
        let mut rules: Vec<_> = rules.filter(|&rule| self.reach.model.rules[rule].cause.deed.is_none()).collect();
        rules.sort_unstable();
        rules.into_iter().map(Errand::Fire)
    }
}

impl Plan<'_> {
    fn aim_at(&mut self, aim: Errand) {
        let timeline = self.timeline;
        match aim {
            Errand::Fire(rule) => {
                self.waiting.push(Reason::Rule(rule));
                // A flag can only be lost once it has been turned on.
                if let Effect::Set(flag @ Var::Flag(_), Range::ZERO) = timeline.reach.model.rules[rule].effect {
                    let changes = timeline.values.get(&flag).into_iter().flatten();
                    self.waiting.extend(changes.map(|&(by, _)| Reason::Rule(by)));
                }
            }
            Errand::Unlock(lock) => self.waiting.push(Reason::Lock(lock)),
            Errand::Cross(from, _) => self.waiting.push(Reason::Way(from)),
            Errand::Sell(rule, item) => {
                // All that lies about before another door has to be unlocked, or else one.
                let time = timeline.time(Errand::Fire(rule));
                let until = timeline.unlockings.iter().copied().find(|&unlocked| unlocked > time).unwrap_or(usize::MAX);
                let sure = timeline.sources.get(&item).into_iter().flat_map(|[sure, _]| sure);
                let at_hand = sure.take_while(|&&source| timeline.time(Errand::Fire(source)) < until).count();
                self.waiting.push(Reason::Way(timeline.reach.model.rules[rule].cause.at));
                self.meet_conditions(rule);
                self.stock(item, until, |stock| stock.shown = 1);
                while self.stocks[&item].sources < at_hand && self.fetch(item, until) {}
            }
        }
    }

    fn follow(&mut self, reason: Reason) {
        let Timeline { reach, .. } = self.timeline;
        match reason {
            _ if !self.known.insert(reason) => {}
            Reason::Start => {}
            Reason::Way(node) => {
                let is_shut = reach.origin.is_open(reach.model, node) == Range::ZERO;
                self.waiting.extend(reach.status[node].opened.filter(|_| is_shut));
                self.waiting.extend(reach.status[node].approached);
            }
            Reason::Rule(rule) => {
                self.errands.push(Errand::Fire(rule));
                self.waiting.push(Reason::Way(reach.model.rules[rule].cause.at));
                self.meet_conditions(rule);
            }
            Reason::Lock(lock) => {
                self.errands.push(Errand::Unlock(lock));
                self.waiting.push(Reason::Way(reach.model.locks[lock].face));
                let time = self.timeline.time(Errand::Unlock(lock));
                self.stock(reach.model.locks[lock].key, time, |stock| stock.spent += 1);
            }
        }
    }

    /// Takes each name in turn back to the earliest values with which a rule's conditions may still hold.
    fn meet_conditions(&mut self, rule: usize) {
        let timeline = self.timeline;
        let (cause, time) = (&timeline.reach.model.rules[rule].cause, timeline.time(Errand::Fire(rule)));
        let history = |var| {
            let all = timeline.values.get(&var).map_or(&[][..], Vec::as_slice);
            all.split_at(all.partition_point(|&(by, _)| timeline.time(Errand::Fire(by)) < time))
        };
        let then = |var| history(var).1.first().map_or_else(|| timeline.reach.read(var), |&(_, before)| before);
        let mut least: FxHashMap<_, _> = cause.vars().map(|var| (var, then(var))).collect();
        for var in cause.vars() {
            let (earlier, latest) = (history(var).0, least[&var]);
            let holds = |values| cause.may_hold(&|read| if read == var { values } else { least[&read] });
            let values = if let Var::Item(item) = var {
                let count = (0..latest.1.min(MOST_SHOWN)).find(|&count| holds(Range(0, count))).unwrap_or(latest.1);
                self.stock(item.into(), time, |stock| stock.shown = stock.shown.max(count.min(MOST_SHOWN)));
                Range(0, count)
            } else {
                let needed = earlier.partition_point(|&(_, before)| !holds(before));
                self.waiting.extend(earlier[..needed].iter().map(|&(by, _)| Reason::Rule(by)));
                earlier.get(needed).map_or(latest, |&(_, before)| before)
            };
            least.insert(var, values);
        }
    }

    /// Changes what is called for of an item, and fetches what is lacking, if possible before a time.
    fn stock(&mut self, item: Id<Item>, time: usize, change: impl FnOnce(&mut Stock)) {
        let held = self.timeline.reach.origin.read(count_of(item)).0;
        change(self.stocks.entry(item).or_insert(Stock { fetched: held, ..Stock::default() }));
        let is_lacking = |stock: &Stock| stock.fetched < stock.spent + stock.shown;
        while is_lacking(&self.stocks[&item]) && self.fetch(item, time) {}
    }

    /// Draws on one more source: a sure one if there is any in time. Says whether there was one.
    fn fetch(&mut self, item: Id<Item>, time: usize) -> bool {
        let (timeline, stock) = (self.timeline, self.stocks.entry(item).or_default());
        let Some([sure, unsure]) = timeline.sources.get(&item) else { return false };
        let gift = |rule: usize| match timeline.reach.model.rules[rule].effect {
            Effect::Give { at_least, at_most, .. } => (at_least, at_most),
            _ => (0, 0),
        };
        let is_in_time = |&&rule: &&usize| timeline.time(Errand::Fire(rule)) < time;
        let next = sure.get(stock.sources);
        if let Some(&endless) = sure[..stock.sources]
            .last()
            .filter(|&&rule| gift(rule).1 == PLENTY && stock.fetched < stock.spent + stock.shown)
        {
            stock.fetched += gift(endless).0;
            self.errands.push(Errand::Fire(endless));
            return true;
        }
        let in_time = next.filter(is_in_time).or(unsure.first().filter(is_in_time));
        let Some(&source) = in_time.or(next).or(unsure.first()) else { return false };
        stock.fetched += gift(source).0;
        stock.sources += usize::from(next == Some(&source));
        self.waiting.push(Reason::Rule(source));
        next == Some(&source)
    }
}

/// A condition that asks for more of an item than this is not met on purpose.
const MOST_SHOWN: i64 = 100;
