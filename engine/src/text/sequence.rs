//! Working out which element of a list each element of its edited version used to be.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::walk::{Shape, TextKind, Walk, visit};

/// Comparing each edited element with each other one is quadratic, so past this many pairs they are taken in order.
const MOST_PAIRS: usize = 250_000;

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
        values[head..values.len() - tail].iter().map(|value| print(*value)).collect()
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
            pairs.map(|(from, to)| (likeness(&old_prints[from - head], &new_prints[to - head]), from, to)).collect();
        pairs.sort_unstable_by_key(|&(likeness, from, to)| (usize::MAX - likeness, from.abs_diff(to), from));
        pairs.into_iter().for_each(|(_, from, to)| settle(&mut origins, from, to));
    } else {
        lost.into_iter().zip(found).for_each(|(from, to)| settle(&mut origins, from, to));
    }
    origins
}

/// A sorted hash of each number, text and choice in a value, with its field. Grids are too large to be worth it.
fn print(value: &dyn Walk) -> Vec<u64> {
    use std::hash::BuildHasher;
    let mut marks = Vec::new();
    visit(value, &mut |spot| {
        let text = match spot.value.shape() {
            Shape::Text(TextKind::Grid) => return,
            Shape::Int { .. } | Shape::Bool | Shape::Text(_) => spot.value.text(),
            Shape::Choice { variants, current } => variants[current].name.into(),
            _ => return,
        };
        let mark = rustc_hash::FxBuildHasher.hash_one((spot.field.map(|field| field.name), spot.value.int(), &text));
        // A shared name says more than a shared number.
        marks.extend(std::iter::repeat_n(mark, if text.is_empty() { 1 } else { 3 }));
    });
    marks.sort_unstable();
    marks
}

fn likeness(old: &[u64], new: &[u64]) -> usize {
    old.iter().filter(|mark| new.binary_search(mark).is_ok()).count() * 1000 / old.len().max(new.len()).max(1)
}
