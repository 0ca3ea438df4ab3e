//! Exact odds: every state of a battle, found by playing each turn with every throw of the dice.

use rustc_hash::FxHashMap;

use super::flow::{Flow, Graph};
use super::tally::{PLOTTED_ROUNDS, Tally};
use super::{Decision, Effort, EveryOutcome, Method, Odds};
use crate::battle::{Battle, Orders, Report, Rulebook, Witness};
use crate::content::Tactics;
use crate::play::{Fault, Outcome};

/// Chances below this make no mark on a plot.
const INVISIBLE: f64 = 1e-9;
/// A careful hero tries every command first, which takes about as long as this many plain turns.
const CAREFUL_TURN: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Moment {
    OpensRound,
    WithinRound,
    /// With the thousandths of its health that the party has left.
    Over(Outcome, i64),
}

/// All the states of a battle.
#[derive(Default)]
struct Space {
    graph: Graph,
    moments: Vec<Moment>,
    /// A state, a decision, and its chance there.
    decisions: Vec<(usize, Decision, f64)>,
}

impl Witness for Option<Decision> {
    #[inline]
    fn see(&mut self, report: Report) {
        *self = Decision::of(report).or(*self);
    }
}

/// The exact odds, unless they take more than `effort` allows or `go_on` says no.
pub(super) fn solve(
    rules: &Rulebook,
    orders: Orders,
    effort: &Effort,
    go_on: &dyn Fn() -> bool,
) -> Result<Option<Odds>, Fault> {
    Ok(Space::explore(rules, orders, effort, go_on)?.and_then(|space| space.odds(effort.detail, go_on)))
}

impl Space {
    fn explore(
        rules: &Rulebook,
        orders: Orders,
        effort: &Effort,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<Self>, Fault> {
        let (mut space, mut battle, mut dice) = (Self::default(), rules.start().clone(), EveryOutcome::default());
        let (width, mut found) = (battle.cells.len(), battle.cells.clone());
        let mut numbers = FxHashMap::<Box<[i32]>, u32>::from_iter([(found[..].into(), 0)]);
        let is_careful = orders == Orders::Follow { tactics: Tactics::Careful };
        let most_turns = effort.exact_turns / if is_careful { CAREFUL_TURN } else { 1 };
        while space.graph.states() < numbers.len() {
            let state = space.graph.states();
            let cells = state * width..(state + 1) * width;
            if state % 256 == 0 && !go_on() {
                return Ok(None);
            }
            battle.cells.copy_from_slice(&found[cells.clone()]);
            let mut has_more = battle.outcome().is_none();
            space.moments.push(Moment::of(rules, &battle));
            while has_more {
                // Both the edges and the states take memory.
                if space.graph.edge_count().max(found.len() / 2) >= most_turns {
                    return Ok(None);
                }
                let mut decision = None::<Decision>;
                battle.cells.copy_from_slice(&found[cells.clone()]);
                rules.take_turn(&mut battle, orders, &mut dice, &mut decision)?;
                let next = numbers.get(&battle.cells[..]).copied().unwrap_or_else(|| {
                    let number = numbers.len() as u32;
                    found.extend_from_slice(&battle.cells);
                    numbers.insert(battle.cells[..].into(), number);
                    number
                });
                space.graph.connect(next, dice.likelihood());
                if let Some(decision) = decision.filter(|_| effort.detail) {
                    space.note(state, decision, dice.likelihood());
                }
                has_more = dice.advance();
            }
            space.graph.finish_state();
        }
        Ok(Some(space))
    }

    fn note(&mut self, state: usize, decision: Decision, chance: f64) {
        match self.decisions.last_mut() {
            Some(last) if (last.0, last.1) == (state, decision) => last.2 += chance,
            _ => self.decisions.push((state, decision, chance)),
        }
    }

    /// All the chance in the first state.
    fn start(&self) -> Vec<f64> {
        let mut chances = vec![0.0; self.moments.len()];
        chances[0] = 1.0;
        chances
    }

    fn odds(&self, detail: bool, go_on: &dyn Fn() -> bool) -> Option<Odds> {
        let (parts, mut tally) = (self.graph.parts(), Tally::default());
        let Flow { visits, is_final } = self.graph.flow(&parts, self.start())?;
        let mut openings = vec![0.0; visits.len()];
        for (state, (&moment, &visits)) in self.moments.iter().zip(&visits).enumerate() {
            match moment {
                Moment::Over(outcome, health) => {
                    tally.outcomes[outcome as usize] += visits;
                    if detail && outcome == Outcome::Won {
                        tally.add_health(health, visits);
                    }
                }
                _ if is_final[state] => tally.add_endless(visits),
                Moment::OpensRound => openings[state] = visits,
                Moment::WithinRound => {}
            }
        }
        tally.rounds = if tally.endless == 0.0 {
            openings.iter().sum()
        } else {
            // Only the rounds of fights that end count, so each round is followed to where its fight goes.
            let reached = self.graph.flow(&parts, openings)?.visits.into_iter().zip(&self.moments);
            reached.filter(|(_, moment)| matches!(moment, Moment::Over(..))).map(|(rounds, _)| rounds).sum()
        };
        for &(state, decision, chance) in &self.decisions {
            *tally.detail.decisions.entry(decision).or_default() += visits[state] * chance;
        }
        if detail {
            self.plot_endings(&is_final, &mut tally, go_on)?;
        }
        Some(tally.odds(Method::Exact { states: visits.len() }))
    }

    /// Plays all fights side by side, a round at a time, and notes how many end in each.
    fn plot_endings(&self, is_final: &[bool], tally: &mut Tally, go_on: &dyn Fn() -> bool) -> Option<()> {
        let (mut now, mut next_round) = (self.start(), vec![0.0; is_final.len()]);
        for round in 1..=PLOTTED_ROUNDS {
            go_on().then_some(())?;
            let mut is_moving = true;
            while std::mem::take(&mut is_moving) {
                for state in 0..now.len() {
                    let chance = std::mem::take(&mut now[state]);
                    match self.moments[state] {
                        _ if chance < INVISIBLE => {}
                        Moment::Over(outcome, _) => tally.add_ending(round, outcome, chance),
                        _ if is_final[state] => {}
                        _ => {
                            is_moving = true;
                            for &(to, share) in self.graph.edges(state) {
                                let opens = self.moments[to as usize] == Moment::OpensRound;
                                (if opens { &mut next_round } else { &mut now })[to as usize] += chance * share;
                            }
                        }
                    }
                }
            }
            std::mem::swap(&mut now, &mut next_round);
            if now.iter().sum::<f64>() < 1e-4 {
                break;
            }
        }
        Some(())
    }
}

impl Moment {
    fn of(rules: &Rulebook, battle: &Battle) -> Self {
        match battle.outcome() {
            Some(outcome) => Self::Over(outcome, rules.party_health(battle)),
            None if battle.opens_round() => Self::OpensRound,
            None => Self::WithinRound,
        }
    }
}
