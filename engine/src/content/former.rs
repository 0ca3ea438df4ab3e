use rustc_hash::FxHashSet;

use super::{Key, Kind};
use crate::project::{Project, fingerprint};
use crate::walk::{Link, Part, Walk};

/// One rename. A player's save notes the renames that it knows of, and follows the others when it is loaded.
#[derive(Clone, Debug, PartialEq, Walk)]
#[walk(own_line)]
pub struct Former {
    /// The kind of the item that was renamed, or that holds the part.
    pub kind: Kind,
    /// The sort of part, if it was a part that was renamed.
    pub part: Option<Part>,
    /// The id of the item that held the part.
    pub owner: String,
    /// The old name.
    pub was: String,
    /// The new name.
    pub now: String,
    /// Renames are followed in the order of these numbers, and those with the same number as they are listed.
    pub order: u32,
}

impl Former {
    /// Adds a rename to a list. It goes by its name and not at the end, where git would see two branches collide.
    pub(crate) fn note(formers: &mut Vec<Self>, old: Link, now: &str) {
        let kind = old.item().unwrap_or_default().kind;
        let (part, owner, was) = match old {
            Link::Part { part, owner, name } => (Some(part), owner.to_string(), name),
            Link::Item(Key { id, .. }) | Link::Asset(id) => (None, String::new(), id),
        };
        let order = formers.iter().map(|former| former.order).max().unwrap_or(0).saturating_add(1);
        let new = Self { kind, part, owner, was: was.to_string(), now: now.to_owned(), order };
        formers.insert(formers.partition_point(|former| former.subject() <= new.subject()), new);
    }

    fn subject(&self) -> (Kind, &str, &str) {
        (self.kind, &self.owner, &self.was)
    }

    /// What a save knows a rename with an `order` by. It only counts those without, which stay in their sequence.
    pub(crate) fn mark(&self) -> Option<u32> {
        let Self { kind, owner, was, now, order, .. } = self;
        (*order > 0).then(|| fingerprint(format!("{order}/{}/{owner}/{was}/{now}", kind.folder()).as_bytes()) as u32)
    }

    /// The renames to follow in turn, for a save that knows of `count`, some of them by these marks.
    pub(crate) fn unknown<'a>(formers: &'a [Self], count: u32, marks: &[u32]) -> Vec<&'a Self> {
        let known: FxHashSet<_> = marks.iter().collect();
        let counted =
            formers.iter().filter(|former| former.order == 0).skip((count as usize).saturating_sub(marks.len()));
        let marked = formers.iter().filter(|former| former.mark().is_some_and(|mark| !known.contains(&mark)));
        let mut unknown: Vec<_> = counted.chain(marked).collect();
        unknown.sort_by_key(|former| former.order);
        unknown
    }

    /// What a save that has yet to follow `pending` calls the thing. Another branch may have renamed its owner meanwhile.
    pub(crate) fn old_in(&self, project: &Project, pending: &[&Self]) -> Link {
        let Link::Part { part, mut owner, name } = self.old() else { return self.old() };
        let key = |id| Key { kind: self.kind, id };
        let renames = |former: &Self, id| former.old() == Link::Item(key(id));
        let is_known = |id| project.entry(key(id)).is_some() || pending.iter().any(|former| renames(former, id));
        if !is_known(owner) {
            let mut followed: Vec<_> = project.game().former_ids.iter().filter(|it| !pending.contains(it)).collect();
            followed.sort_by_key(|former| former.order);
            for former in followed {
                if renames(former, owner) && !is_known(owner) {
                    owner = former.now.as_str().into();
                }
            }
        }
        Link::Part { part, owner, name }
    }

    /// What references said before the rename.
    pub fn old(&self) -> Link {
        let name = self.was.as_str().into();
        match self.part {
            Some(part) => Link::Part { part, owner: self.owner.as_str().into(), name },
            None => Link::Item(Key { kind: self.kind, id: name }),
        }
    }
}
