//! Results that are kept from one edit to the next, until something that they were made from changes.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{FileId, Project};
use crate::content::Kind;

/// Something that work has looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Read {
    /// A file, or its absence.
    File(FileId),
    /// Which items of a kind there are.
    Ids(Kind),
    Assets,
    Everything,
}

/// Where a project notes what is read from it, while a [`Memo`] is working on it. Copies note it there too.
#[derive(Clone, Debug, Default)]
pub(super) struct Reads(Option<Arc<Mutex<FxHashSet<Read>>>>);

impl Reads {
    #[inline]
    pub(super) fn note(&self, read: Read) {
        if let Some(reads) = &self.0 {
            reads.lock().unwrap_or_else(PoisonError::into_inner).insert(read);
        }
    }
}

/// One result a key, each made from a project. No work has to declare what it depends on: the project tells.
#[derive(Clone)]
pub struct Memo<K, V> {
    /// The project that the results are true of.
    known: Project,
    results: BTreeMap<K, V>,
    readers: FxHashMap<Read, FxHashSet<K>>,
}

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { known: Project::default(), results: BTreeMap::new(), readers: FxHashMap::default() }
    }
}

impl<K: Copy + Ord + Hash + Send + Sync, V: Send> Memo<K, V> {
    /// Brings the results up to date, in parallel, at a cost that follows what changed since the last call.
    ///
    /// `keys` says which results a file calls for when it appears or disappears. Where `work` gives `None`, nothing is
    /// kept. It must read only the project that it is given.
    pub fn update<Keys: IntoIterator<Item = K>>(
        &mut self,
        project: &Project,
        keys: impl Fn(FileId) -> Keys,
        work: impl Fn(&Project, K) -> Option<V> + Sync,
    ) -> &BTreeMap<K, V> {
        let mut outdated = FxHashSet::default();
        for file in project.changes(&self.known) {
            let has_come_or_gone = project.has(file) != self.known.has(file);
            let listing = match file {
                FileId::Item(key) => has_come_or_gone.then_some(Read::Ids(key.kind)),
                FileId::Asset(_) => Some(Read::Assets),
            };
            for read in [Read::File(file), Read::Everything].into_iter().chain(listing) {
                outdated.extend(self.readers.remove(&read).into_iter().flatten());
            }
            if has_come_or_gone {
                outdated.extend(keys(file));
            }
        }
        self.known = Project { reads: Reads::default(), ..project.clone() };
        let redo = |key| {
            let reads = Arc::default();
            (key, work(&Project { reads: Reads(Some(Arc::clone(&reads))), ..project.clone() }, key), reads)
        };
        for (key, result, reads) in Vec::from_iter(outdated).into_par_iter().map(redo).collect::<Vec<_>>() {
            for &read in reads.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                self.readers.entry(read).or_default().insert(key);
            }
            match result {
                Some(result) => self.results.insert(key, result),
                None => self.results.remove(&key),
            };
        }
        &self.results
    }
}
