//! Working out which element of a list each element of its edited version used to be.

use std::collections::VecDeque;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::walk::{Shape, TextKind, Walk, visit};

/// Comparing each edited element with each other one is quadratic, so past this many pairs they are taken in order.
pub(super) const MOST_PAIRS: usize = 250_000;

/// For each element of `new`, the index in `old` of the one that it is, edited or not.
pub(super) fn origins(old: &[&dyn Walk], new: &[&dyn Walk]) -> Vec<Option<usize>> {
    let mut origins = vec![None; new.len()];
    let mut taken = vec![false; old.len()];
    let mut settle = |origins: &mut [Option<usize>], from: usize, to: usize| {
        if origins[to].is_none() && !std::mem::replace(&mut taken[from], true) {
            origins[to] = Some(from);
        }
    };
    let shared = old.len().min(new.len());
    let head = (0..shared).take_while(|&n| old[n].same(new[n])).count();
    let tail = (1..=shared - head).take_while(|&n| old[old.len() - n].same(new[new.len() - n])).count();
    (0..head).for_each(|n| settle(&mut origins, n, n));
    (1..=tail).for_each(|n| settle(&mut origins, old.len() - n, new.len() - n));

    let prints = |values: &[&dyn Walk]| -> Vec<_> {
        values[head..values.len() - tail].iter().map(|value| Print::of(*value)).collect()
    };
    let (old_prints, new_prints) = (prints(old), prints(new));
    let mut unmoved: FxHashMap<_, VecDeque<_>> = FxHashMap::default();
    for (from, print) in (head..).zip(&old_prints) {
        unmoved.entry(print).or_default().push_back(from);
    }
    for (to, print) in (head..).zip(&new_prints) {
        if let Some(from) = unmoved.get_mut(print).and_then(VecDeque::pop_front) {
            settle(&mut origins, from, to);
        }
    }

    let mut lost: Vec<_> = unmoved.into_values().flatten().collect();
    lost.sort_unstable();
    let found: Vec<_> = (0..new.len()).filter(|&to| origins[to].is_none()).collect();
    if lost.len().saturating_mul(found.len()) <= MOST_PAIRS {
        let pairs = lost.iter().flat_map(|&from| found.iter().map(move |&to| (from, to)));
        let mut pairs: Vec<_> =
            pairs.map(|(from, to)| (old_prints[from - head].likeness(&new_prints[to - head]), from, to)).collect();
        pairs.sort_unstable_by_key(|&(likeness, from, to)| (usize::MAX - likeness, from.abs_diff(to), from));
        pairs.into_iter().for_each(|(_, from, to)| settle(&mut origins, from, to));
    } else {
        lost.into_iter().zip(found).for_each(|(from, to)| settle(&mut origins, from, to));
    }
    origins
}

/// A sorted hash of each number, text and choice in a value, with its field and depth. Grids are too large for it.
#[derive(Default, PartialEq, Eq, Hash)]
pub(super) struct Print {
    /// Those of its own fields.
    own: Vec<u64>,
    /// Those in its lists.
    listed: Vec<u64>,
}

/// Set in the hash of a text or a choice.
const WORD: u64 = 1;

impl Print {
    pub fn of(value: &dyn Walk) -> Self {
        let mut print = Self::default();
        visit(value, &mut |spot| {
            let text = match spot.value.shape() {
                Shape::Text(TextKind::Grid) => return,
                Shape::Int { .. } | Shape::Bool | Shape::Text(_) => spot.value.text(),
                Shape::Choice { variants, current } => variants[current].name.into(),
                _ => return,
            };
            let place = (spot.trail.len(), spot.field.map(|field| field.name));
            let mark = FxBuildHasher.hash_one((place, spot.value.int(), &text));
            let is_listed = spot.trail.iter().any(|(around, _)| matches!(around.shape(), Shape::List));
            let marks = if is_listed { &mut print.listed } else { &mut print.own };
            // A shared name says more than a shared number.
            if text.is_empty() { marks.push(mark & !WORD) } else { marks.extend([mark | WORD; 3]) }
        });
        print.own.sort_unstable();
        print.listed.sort_unstable();
        print
    }

    pub fn size(&self) -> usize {
        self.own.len() + self.listed.len()
    }

    /// Higher for what is more alike. A row is known by its own fields more than by the rows that it holds.
    pub fn likeness(&self, other: &Self) -> usize {
        let share = |one: &[u64], other: &[u64]| shared(one, other) * 1000 / one.len().max(other.len()).max(1);
        4 * share(&self.own, &other.own) + share(&self.listed, &other.listed)
    }

    /// Whether they have half of their own fields in common, or half of all.
    pub fn resembles(&self, other: &Self) -> bool {
        let own = shared(&self.own, &other.own);
        2 * own >= self.own.len() || 2 * (own + shared(&self.listed, &other.listed)) >= self.size()
    }

    /// Whether they differ only in numbers and truth values.
    pub fn has_the_words_of(&self, other: &Self) -> bool {
        let [own, others] =
            [self, other].map(|print| print.own.iter().chain(&print.listed).filter(|&mark| mark & WORD != 0));
        own.eq(others)
    }
}

fn shared(one: &[u64], other: &[u64]) -> usize {
    one.iter().filter(|mark| other.binary_search(mark).is_ok()).count()
}
