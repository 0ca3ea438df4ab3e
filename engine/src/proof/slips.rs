//! Looking for a move that strands the player: a one-way exit, a sale, or an event that takes something away.
//!
//! The game is played in legs. Each such move is made by a player who has done as little else as they could, and what
//! follows is searched as hopefully as the start was. A leg in which nothing stays shut needs no search, so a long row
//! of one-way maps costs no more than its length.

use std::collections::VecDeque;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::errands::{Errand, Timeline};
use super::graph;
use super::model::{Effect, Feature, Goal, GoalKind, Model, Node, Placed, count_of};
use super::orders::Search;
use super::player::{Move, Player};
use super::range::Range;
use super::reach::{Change, Reach, Reason};
use super::situation::Situation;
use crate::formula::Var;
use crate::project::Project;

/// Moves after which a goal is out of reach for good.
pub struct Slip<'m> {
    /// The last is the fatal one.
    pub story: Vec<Rc<Move>>,
    pub goal: Goal<'m>,
    /// An item or a flag that would have opened the way.
    pub lack: Option<Var>,
    /// Whether the game is lost: no victory is left, or in a game without one, no way out.
    pub strands: bool,
}

/// The slips from one start.
pub struct Slips<'m> {
    project: &'m Project,
    model: &'m Model<'m>,
    /// The search from the start.
    whole: &'m Search<'m>,
    tries: FxHashMap<Errand, usize>,
    tried: FxHashSet<Node>,
    pub found: Vec<Slip<'m>>,
    /// Whether every hazard was tried within the budget.
    pub is_complete: bool,
}

/// Whether a player can surely open these locks in this order.
pub fn is_playable(model: &Model<'_>, start: Node, order: &[usize]) -> bool {
    Player::new(model, start).and_then(|player| follow(&player, order)).is_some_and(|player| player.is_sure)
}

fn follow<'m>(player: &Player<'m>, order: &[usize]) -> Option<Player<'m>> {
    let mut reach = Reach::leg(player.model, &player.now);
    for &lock in order {
        while !(reach.faced.contains(&lock) && reach.can_unlock(lock)) {
            reach.take_exits().then_some(())?;
        }
        reach.unlock(lock);
    }
    let aims: Vec<_> = order.iter().copied().map(Errand::Unlock).collect();
    let mut steps = reach.steps;
    let errands = Timeline::new(&reach).plan(&aims, &mut steps);
    player.work(steps);
    player.clone().rested().after(errands, Slips::budget(player.model))
}

impl Errand {
    /// The node at which it is done, and the object there.
    pub fn place<'m>(self, model: &Model<'m>) -> (Node, Option<Placed<'m>>) {
        match self {
            Self::Fire(rule) | Self::Sell(rule, _) => {
                let cause = &model.rules[rule].cause;
                (cause.at, cause.deed.map(|(performer, _)| model.cast[performer].placed))
            }
            Self::Unlock(lock) => (model.locks[lock].face, Some(model.locks[lock].door)),
            Self::Cross(from, _) => {
                (from, if let Feature::Portal(placed) = model.nodes[from].feature { Some(placed) } else { None })
            }
        }
    }

    /// Whether it opens a door with a key that is good for nothing else. The search of orders knows all about those.
    pub fn is_plain_door(self, model: &Model<'_>) -> bool {
        matches!(self, Self::Unlock(lock) if !model.has_other_uses(lock))
    }

    fn is_intended(self, model: &Model<'_>) -> bool {
        self.place(model).1.is_some_and(|placed| placed.object.intended)
    }
}

impl<'m> Slips<'m> {
    /// The steps that one start may take, which grow with the project.
    pub fn budget(model: &Model<'_>) -> usize {
        4_000_000 + 64 * model.size()
    }

    pub fn new(project: &'m Project, model: &'m Model<'m>, whole: &'m Search<'m>) -> Self {
        let (tries, tried) = Default::default();
        let mut slips = Self { project, model, whole, tries, tried, found: Vec::new(), is_complete: true };
        let mut hazards = (0..model.nodes.len()).filter(|&node| whole.ever[node] && model.is_hazard(node)).peekable();
        if let Some(player) = hazards.peek().and_then(|_| Player::new(model, whole.origin.at)) {
            let steps = player.steps.clone();
            slips.explore(player);
            slips.is_complete = steps.get() <= Self::budget(model) || hazards.all(|node| slips.tried.contains(&node));
        }
        slips
    }

    fn explore(&mut self, first: Player<'m>) {
        /// How many different players try each move. A bound keeps the work in step with the size of the game.
        const MOST_TRIES: usize = 8;
        let [mut leg, mut next_leg] = [(); 2].map(|()| Reach::leg(self.model, &first.now));
        let (budget, mut seen) = (Self::budget(self.model), FxHashSet::from_iter([first.now.digest()]));
        let mut waiting = VecDeque::from_iter(self.survives(&first, &mut next_leg).then_some(first));
        while let Some(player) = waiting.pop_front().map(Player::rested) {
            leg.restart(&player.now);
            leg.unlock_all();
            let timeline = Timeline::new(&leg);
            let (mut steps, moves) = (0, self.moves(&leg));
            for aim in moves {
                let tries = self.tries.entry(aim).or_default();
                if *tries == MOST_TRIES {
                    continue;
                } else if player.steps.get() + steps > budget {
                    return player.work(steps);
                }
                self.tried.insert(aim.place(self.model).0);
                // Beyond a move that is meant to be a trap, the player is one who was ready for it.
                let treasures = aim.is_intended(self.model).then(|| timeline.treasures());
                let aims: Vec<_> = [aim].into_iter().chain(treasures.into_iter().flatten()).collect();
                let mut errands = timeline.plan(&aims, &mut steps);
                errands.retain(|&errand| errand != aim);
                errands.push(aim);
                let last = errands.split_off(errands.len() - 1);
                let after = player.after(errands, budget).and_then(|ready| ready.after(last, budget));
                if let Some(after) = after.filter(|after| seen.insert(after.now.digest())) {
                    *tries += 1;
                    waiting.extend(self.survives(&after, &mut next_leg).then_some(after));
                }
            }
            player.work(steps + std::mem::take(&mut leg.steps));
        }
    }

    /// The moves in a leg that can't be taken back.
    fn moves(&self, leg: &Reach<'_>) -> Vec<Errand> {
        let (model, mut moves, mut shop) = (self.model, Vec::new(), None);
        for &(to, reason) in leg.exits.iter().flatten() {
            match reason {
                Reason::Way(from) => moves.push(Errand::Cross(from, to)),
                Reason::Rule(rule) => moves.push(Errand::Fire(rule)),
                Reason::Start | Reason::Lock(_) => {}
            }
        }
        for change in &leg.log {
            match *change {
                Change::Fired(rule) if model.rules[rule].is_harmful => match model.rules[rule].effect {
                    Effect::Buy(_) if Errand::Fire(rule).is_intended(model) => {}
                    Effect::Buy(id) => shop = shop.or(self.project.get(id).map(|shop| (rule, shop))),
                    _ => moves.push(Errand::Fire(rule)),
                },
                // A key that the player could not help getting can still be wasted before another move.
                Change::Unlocked(lock) if leg.origin.read(count_of(model.locks[lock].key)).0 > 0 => {
                    moves.push(Errand::Unlock(lock));
                }
                Change::Unlocked(lock) if model.has_other_uses(lock) => moves.push(Errand::Unlock(lock)),
                _ => {}
            }
        }
        if let Some((rule, shop)) = shop {
            let can_lose = |&&item: &&_| leg.read(count_of(item)).1 > 0 && !shop.wares.contains(&item);
            moves.extend(model.sellable.iter().filter(can_lose).map(|&item| Errand::Sell(rule, item)));
        }
        moves
    }

    /// Notes what a player has lost, and says whether they can play on.
    fn survives(&mut self, player: &Player<'m>, leg: &mut Reach<'m>) -> bool {
        if player.story.iter().rev().all(|made| made.errand.is_plain_door(self.model)) {
            return true;
        }
        leg.restart(&player.now);
        let is_hindered = leg.unlock_all() || self.obstacles(leg).next().is_some();
        player.work(std::mem::take(&mut leg.steps));
        if !is_hindered {
            return true;
        }
        let rest = self.search(player, &player.now);
        let lost = self.lost_goal(&rest).map(|goal| (player.clone(), goal)).or_else(|| {
            // With fewer keys than there might have been, an order that was safe may no longer be.
            let loss = rest.loss().filter(|loss| !loss.can_win && loss.goal.kind <= GoalKind::Portal)?;
            Some((follow(player, &loss.order)?, loss.goal))
        });
        let Some((loser, goal)) = lost else { return true };
        let is_shut_in = || goal.kind == GoalKind::Portal && self.is_shut_in(&self.search(player, &loser.now));
        let strands = goal.kind == GoalKind::Victory || is_shut_in();
        self.blame(&loser, goal, strands);
        !strands || rest.ever[goal.node]
    }

    fn search(&self, player: &Player<'_>, from: &Situation) -> Search<'m> {
        let search = Search::after(self.model, from, &[]);
        player.work(search.steps + self.model.size() / 4);
        search
    }

    /// The gates that stay shut and the events that don't run, of those that the party comes to.
    fn obstacles(&self, reach: &Reach<'_>) -> impl Iterator<Item = Node> {
        let is_due = |&rule: &usize| {
            !reach.fired[rule] && !self.model.rules[rule].is_harmful && !reach.origin.is_used(self.model.owner(rule))
        };
        reach.approached().filter(move |&node| {
            self.whole.ever[node] && (!reach.is_reached(node) || self.model.nodes[node].rules.iter().any(is_due))
        })
    }

    /// The gravest goal that lies ahead and can't be reached, unless the game can still be won.
    fn lost_goal(&self, rest: &Search<'_>) -> Option<Goal<'m>> {
        let (model, whole) = (self.model, &self.whole.ever);
        if !rest.is_complete || rest.can_win() {
            return None;
        }
        let is_lost_portal = |node: Node| model.nodes[node].goal == Some(GoalKind::Portal) && !rest.ever[node];
        let [ahead, near] = [true, false].map(|goes_on| {
            let exits = |node| model.exits(node).filter(move |&to| whole[to] && (goes_on || !is_lost_portal(node)));
            graph::flood(whole.len(), &[rest.origin.at], exits)
        });
        let is_lost = |goal: &&Goal<'_>| ahead[goal.node] && !rest.ever[goal.node] && !rest.origin.is_used(goal.node);
        let lost = model.goals.iter().filter(|goal| goal.kind < GoalKind::Key).filter(is_lost);
        lost.min_by_key(|goal| (goal.kind, !near[goal.node])).copied()
    }

    fn is_shut_in(&self, rest: &Search<'_>) -> bool {
        let leads_on = |node: Node| {
            self.model.exits(node).any(|to| {
                rest.ever[to] && matches!(self.model.nodes[to].feature, Feature::Landing | Feature::Floors(_))
            })
        };
        rest.is_complete && !(0..rest.ever.len()).any(|node| rest.ever[node] && leads_on(node))
    }

    /// Finds the first move after which a goal was lost, and reports that unless it is known or meant.
    fn blame(&mut self, player: &Player<'m>, goal: Goal<'m>, strands: bool) {
        let mut story: Vec<_> = player.story.iter().cloned().collect();
        let is_open = |made: &Rc<Move>| {
            let rest = self.search(player, &made.after);
            !rest.is_complete || rest.ever[goal.node] || rest.can_win()
        };
        let harmless = story.partition_point(is_open);
        story.truncate(if harmless < story.len() { harmless + 1 } else { 0 });
        let slip = story.iter().rfind(|made| !made.errand.is_plain_door(self.model));
        let Some((slip, fatal)) = slip.zip(story.last()) else { return };
        let is_door = matches!(fatal.errand, Errand::Unlock(_));
        let is_excused = [slip, fatal].iter().any(|made| made.errand.is_intended(self.model));
        if is_excused || (is_door && self.whole.loss().is_some_and(|loss| !loss.can_win)) {
            return;
        }
        let (place, lack) = (fatal.errand.place(self.model).0, self.lack(&slip.after));
        let gravity = |slip: &Slip<'_>| (slip.strands, slip.story.last().is_some_and(|made| made.is_sure));
        let is_here =
            |slip: &&mut Slip<'_>| slip.story.last().is_some_and(|made| made.errand.place(self.model).0 == place);
        let slip = Slip { story, goal, lack, strands };
        match self.found.iter_mut().find(is_here) {
            Some(known) if gravity(known) >= gravity(&slip) => {}
            Some(known) => *known = slip,
            None => self.found.push(slip),
        }
    }

    /// An item or a flag that the party could have had, and that is asked for where it comes to a halt.
    fn lack(&self, from: &Situation) -> Option<Var> {
        let (model, mut reach) = (self.model, Reach::new(self.model, from));
        let ran_short = reach.unlock_all();
        let unlocked = reach.log.iter().rev().filter(|_| ran_short).filter_map(|change| match *change {
            Change::Unlocked(lock) => Some(lock),
            _ => None,
        });
        let doors = reach.faced.iter().copied().chain(unlocked).map(|lock| &model.locks[lock]);
        let keys = doors.filter(|lock| self.whole.ever[lock.gate]).map(|lock| count_of(lock.key));
        let rules =
            self.obstacles(&reach).flat_map(|node| &model.nodes[node].rules).filter(|&&rule| !reach.fired[rule]);
        let is_missing = |&var: &Var| matches!(var, Var::Item(_) | Var::Flag(_)) && reach.read(var) == Range::ZERO;
        keys.chain(rules.flat_map(|&rule| model.rules[rule].cause.vars()).filter(is_missing)).next()
    }
}
