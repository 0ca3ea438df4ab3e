//! Working out which rows an edit has taken from one list to another.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::sequence::{MOST_PAIRS, Print, origins};
use super::syntax::{Node, Written};
use super::write::Member;
use crate::walk::{Shape, Walk, visit};

/// Tells a row of a list from every other, however alike they are.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Address(*const ());

impl Address {
    pub fn of(row: &dyn Walk) -> Self {
        Self(std::ptr::from_ref(row).cast())
    }
}

/// A row of the old text, and what it is in another list of the new value.
#[derive(Clone, Copy)]
pub(super) struct Move<'a> {
    pub list: &'a Node,
    pub entry: usize,
    pub old: &'a dyn Walk,
    pub new: &'a dyn Walk,
}

/// The rows that have moved, each before any that it now lies in.
pub(super) fn between<'a>(old: Written<'a>, new: &'a dyn Walk) -> Vec<Move<'a>> {
    let mut rows = Unsettled::default();
    rows.gather(Some(old), Some(new), None);
    rows.pair_twins();
    rows.pair_kin();
    for from in 0..rows.old.len() {
        rows.old[from].successor.into_iter().for_each(|to| rows.pair(from, to));
    }
    let has_strayed = |old: &OldRow<'_>| old.partner != old.successor;
    let moved =
        rows.old.iter().filter(|old| has_strayed(old) || old.holder.is_some_and(|row| has_strayed(&rows.old[row])));
    let mut moved: Vec<_> = moved.filter_map(|old| Some((old.partner?, old))).collect();
    moved.sort_unstable_by_key(|&(to, _)| Reverse(to));
    let describe = |(to, old): (usize, &OldRow<'a>)| Move {
        list: old.list,
        entry: old.entry,
        old: old.row.value,
        new: rows.new[to].value,
    };
    moved.into_iter().map(describe).collect()
}

struct Row<'a> {
    value: &'a dyn Walk,
    /// `None` for a row that is unchanged or only retuned, which is not looked for elsewhere.
    print: Option<Print>,
}

struct OldRow<'a> {
    row: Row<'a>,
    list: &'a Node,
    entry: usize,
    /// The old row that it lies in.
    holder: Option<usize>,
    /// The new row that its own list would take it for.
    successor: Option<usize>,
    /// The new row that it is.
    partner: Option<usize>,
}

/// The rows that have changed, come or gone, and the rows in those, each before the ones that it holds.
#[derive(Default)]
struct Unsettled<'a> {
    old: Vec<OldRow<'a>>,
    new: Vec<Row<'a>>,
    paired: FxHashSet<Address>,
}

/// A value's type and variant.
fn sort(value: &dyn Walk) -> (&'static str, Option<&'static str>) {
    (value.type_name(), value.shape().record().map(|record| record.name))
}

impl<'a> Unsettled<'a> {
    fn gather(&mut self, old: Option<Written<'a>>, new: Option<&'a dyn Walk>, holder: Option<usize>) {
        let (old, new) = (old.map(Written::filling), new.map(<dyn Walk>::filling));
        if old.zip(new).is_some_and(|(old, new)| sort(old.value) != sort(new)) {
            self.gather(old, None, holder);
            return self.gather(None, new, holder);
        }
        let is_list = new.or(old.map(|old| old.value)).is_some_and(|value| matches!(value.shape(), Shape::List));
        for (from, to) in counterparts(old.map(|old| old.value), new) {
            let (entry, was) = old.zip(from).and_then(|(old, from)| old.member(from)).unzip();
            let now = new.zip(to).and_then(|(new, to)| Member::of(new, to)).map(Member::value);
            let is_same = was.zip(now).is_some_and(|(was, now)| was.value.same(now));
            let mut inner = holder;
            if is_list && (holder.is_some() || !is_same) {
                let (row, new_row) = rows(was.map(|was| was.value), now, is_same);
                let successor = now.map(|_| self.new.len());
                self.new.extend(new_row);
                if let (Some(row), Some(old), Some(entry)) = (row, old, entry) {
                    inner = Some(self.old.len());
                    self.old.push(OldRow { row, list: old.node, entry, holder, successor, partner: None });
                }
            }
            if !is_same {
                self.gather(was, now, inner);
            }
        }
    }

    /// Says that an old row is a new one, unless either is taken.
    fn pair(&mut self, from: usize, to: usize) {
        let rows = [self.old[from].row.value, self.new[to].value].map(Address::of);
        if rows.iter().all(|row| !self.paired.contains(row)) {
            self.paired.extend(rows);
            self.old[from].partner = Some(to);
        }
    }

    /// Of some rows, those that are still looked for, each with its number.
    fn open<'r>(&self, rows: impl Iterator<Item = &'r Row<'a>>) -> Vec<(usize, &'a dyn Walk, &'r Print)>
    where
        'a: 'r,
    {
        let free = rows.enumerate().filter(|(_, row)| !self.paired.contains(&Address::of(row.value)));
        free.filter_map(|(number, row)| Some((number, row.value, row.print.as_ref()?))).collect()
    }

    /// Pairs rows that say the same. The largest go first, and take what is inside them along.
    fn pair_twins(&mut self) {
        let mut alike: FxHashMap<_, [Vec<usize>; 2]> = FxHashMap::default();
        for (side, rows) in
            [self.open(self.old.iter().map(|old| &old.row)), self.open(self.new.iter())].into_iter().enumerate()
        {
            rows.into_iter()
                .for_each(|(number, row, print)| alike.entry((sort(row), print)).or_default()[side].push(number));
        }
        let mut groups: Vec<_> = alike.into_iter().map(|((_, print), rows)| (Reverse(print.size()), rows)).collect();
        groups.sort_unstable();
        for (_, [mut old, mut new]) in groups {
            old.retain(|&from| !self.paired.contains(&Address::of(self.old[from].row.value)));
            new.retain(|&to| !self.paired.contains(&Address::of(self.new[to].value)));
            for (from, to) in old.into_iter().zip(new) {
                self.pair(from, to);
                let rows = [self.old[from].row.value, self.new[to].value];
                // Rows have the same print when something has only moved about inside them.
                for row in rows.into_iter().filter(|_| rows[0].same(rows[1])) {
                    visit(row, &mut |spot| _ = self.paired.insert(Address::of(spot.value)));
                }
            }
        }
    }

    /// Pairs rows that were edited too: the most alike first, and of those the ones that may have stayed.
    fn pair_kin(&mut self) {
        let (old, new) = (self.open(self.old.iter().map(|old| &old.row)), self.open(self.new.iter()));
        if old.len().saturating_mul(new.len()) > MOST_PAIRS {
            return;
        }
        let mut ranked = Vec::new();
        for (from, was, print) in old {
            let kin = new.iter().filter(|(_, now, other)| sort(was) == sort(*now) && print.resembles(other));
            let successor = self.old[from].successor;
            ranked.extend(kin.map(|&(to, _, other)| (Reverse(print.likeness(other)), successor != Some(to), from, to)));
        }
        ranked.sort_unstable();
        ranked.into_iter().for_each(|(.., from, to)| self.pair(from, to));
    }
}

/// A row before and after. One that was only retuned stays, even if it now equals a row of another list.
fn rows<'a>(old: Option<&'a dyn Walk>, new: Option<&'a dyn Walk>, is_same: bool) -> (Option<Row<'a>>, Option<Row<'a>>) {
    let (was, now) = match [old, new].map(|row| row.filter(|_| !is_same).map(Print::of)) {
        [Some(was), Some(now)] if was.has_the_words_of(&now) => (None, None),
        [was, now] => (was, now),
    };
    (old.map(|value| Row { value, print: was }), new.map(|value| Row { value, print: now }))
}

/// The index of each child of `old` or `new`, with that of its counterpart in the other.
fn counterparts(old: Option<&dyn Walk>, new: Option<&dyn Walk>) -> Vec<(Option<usize>, Option<usize>)> {
    let [was, now] = [old, new].map(|value| value.into_iter().flat_map(<dyn Walk>::children).collect::<Vec<_>>());
    let origins = match new.map(Walk::shape) {
        _ if was.is_empty() => vec![None; now.len()],
        Some(Shape::List | Shape::Table) => origins(&was, &now),
        _ => (0..now.len()).map(Some).collect(),
    };
    let mut is_gone = vec![true; was.len()];
    origins.iter().flatten().for_each(|&from| is_gone[from] = false);
    let gone = (0..was.len()).filter(|&from| is_gone[from]).map(|from| (Some(from), None));
    origins.into_iter().zip((0..).map(Some)).chain(gone).collect()
}
