//! Trying every order of spending keys.

use rustc_hash::FxHashSet;

use super::model::{Goal, Model};
use super::reach::{Reach, Score};
use super::situation::Situation;
use crate::dice::scramble;

/// What the orders from one start come to.
pub struct Search<'m> {
    model: &'m Model<'m>,
    pub origin: Situation,
    /// The nodes that some order reaches.
    pub ever: Vec<bool>,
    /// Whether every order was tried within the budget.
    pub is_complete: bool,
    /// The order that ends with the least, of those that spend no key on a door marked as intended.
    worst: Option<(Score, Vec<usize>)>,
    /// The most goals that any one order reaches.
    most_goals: usize,
    /// The work that it took.
    pub steps: usize,
}

/// An order of spending keys after which a goal is out of reach for good.
pub struct Loss<'m> {
    /// The locks opened, of which the last is the fatal one.
    pub order: Vec<usize>,
    pub goal: Goal<'m>,
    /// Whether the game can still be won afterwards.
    pub can_win: bool,
    /// Whether another order reaches every goal.
    pub is_avoidable: bool,
}

/// A set of opened locks, and the locks that are still to be tried next.
struct Fork {
    mark: usize,
    /// Stands for the set, in whatever order it was opened.
    digest: u64,
    choices: Vec<usize>,
    is_intended: bool,
}

impl<'m> Search<'m> {
    /// The steps that one search may take, which grow with the project.
    pub fn budget(model: &Model<'_>) -> usize {
        250_000 + 32 * model.size()
    }

    /// The nodes that may be reached from any start, and the search from each.
    pub fn all(model: &'m Model<'m>) -> (Vec<bool>, Vec<Self>) {
        let searches: Vec<_> =
            model.starts.iter().map(|&start| Self::after(model, &Situation::new(start), &[])).collect();
        let mut reached = vec![false; model.nodes.len()];
        for search in &searches {
            let ever = if search.is_complete { search.ever.clone() } else { search.with_lasting_keys() };
            reached.iter_mut().zip(ever).for_each(|(reached, ever)| *reached |= ever);
        }
        (reached, searches)
    }

    /// Tries the orders that begin with `opening`.
    pub fn after(model: &'m Model<'m>, origin: &Situation, opening: &[usize]) -> Self {
        let mut reach = Self::follow(model, origin, opening);
        let mut search = Self {
            model,
            origin: origin.clone(),
            steps: 0,
            ever: Vec::new(),
            is_complete: true,
            worst: None,
            most_goals: 0,
        };
        let (mut seen, mut order) = (FxHashSet::default(), Vec::new());
        let mut forks = vec![search.fork(&mut reach, &order, 0, false)];
        while let Some(fork) = forks.last_mut() {
            let Some(lock) = fork.choices.pop() else {
                forks.pop();
                continue;
            };
            reach.steps += 1;
            if reach.steps > Self::budget(model) {
                search.is_complete = false;
                break;
            }
            let (mark, digest, was_intended) = (fork.mark, fork.digest ^ scramble(lock as u64 + 1), fork.is_intended);
            if seen.insert(digest) {
                reach.go_back(mark);
                let is_intended =
                    was_intended || (model.locks[lock].door.object.intended && !reach.has_keys_to_spare(lock));
                reach.unlock(lock);
                order.truncate(forks.len() - 1);
                order.push(lock);
                forks.push(search.fork(&mut reach, &order, digest, is_intended));
            }
        }
        Self { ever: reach.ever, steps: reach.steps, ..search }
    }

    fn follow(model: &'m Model<'m>, origin: &Situation, order: &[usize]) -> Reach<'m> {
        let mut reach = Reach::new(model, origin);
        order.iter().for_each(|&lock| reach.unlock(lock));
        reach
    }

    /// Lists the choices at the end of an order, and scores the order if there are none.
    fn fork(&mut self, reach: &mut Reach<'_>, order: &[usize], digest: u64, is_intended: bool) -> Fork {
        let (mut choices, mut looked_at) = (Vec::new(), 0);
        for &lock in &reach.faced {
            looked_at += 1;
            if reach.has_keys_to_spare(lock) {
                choices = vec![lock];
                break;
            }
            choices.extend(reach.can_unlock(lock).then_some(lock));
        }
        reach.steps += looked_at;
        if choices.is_empty() {
            self.most_goals = self.most_goals.max(reach.score.iter().sum());
            if !is_intended && self.worst.as_ref().is_none_or(|(worst, _)| reach.score < *worst) {
                reach.steps += order.len();
                self.worst = Some((reach.score, order.to_vec()));
            }
        }
        Fork { mark: reach.log.len(), digest, choices, is_intended }
    }

    pub fn can_win(&self) -> bool {
        self.model.victories.iter().any(|&victory| self.ever[victory])
    }

    /// What could be reached if keys were never used up: no less than any order reaches.
    fn with_lasting_keys(&self) -> Vec<bool> {
        let mut reach = Reach::new(self.model, &self.origin);
        reach.unlock_all();
        reach.ever
    }

    /// The gravest loss of the worst order, cut short at the door that seals it.
    pub fn loss(&self) -> Option<Loss<'m>> {
        let (model, (_, order)) = (self.model, self.worst.as_ref().filter(|(_, order)| !order.is_empty())?);
        let end = Self::follow(model, &self.origin, order);
        let goals = || model.goals.iter().filter(|goal| self.ever[goal.node] && !self.origin.is_used(goal.node));
        let goal = *goals().filter(|goal| !end.is_reached(goal.node)).min_by_key(|goal| goal.kind)?;
        let is_open = |&length: &usize| {
            let rest = Self::after(model, &self.origin, &order[..length]);
            !rest.is_complete || rest.ever[goal.node] || (rest.can_win() && !end.has_won())
        };
        let length = 1 + (1..order.len()).collect::<Vec<_>>().partition_point(is_open);
        let is_avoidable = self.most_goals == goals().count();
        Some(Loss { order: order[..length].to_vec(), goal, can_win: end.has_won(), is_avoidable })
    }
}
