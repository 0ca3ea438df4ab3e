//! A moment of a game, as far as the proof knows it.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::model::{Model, Node};
use super::range::Range;
use crate::dice::scramble;
use crate::formula::Var;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fact {
    Var(Var),
    /// Whether a gate is open, once that has changed.
    Open(Node),
    /// Whether a chest is empty, a key taken or an actor gone.
    Used(Node),
    /// The page that an actor was last seen on, from 1.
    Page(Node),
}

/// Where the party is, and the values that each fact may have. A copy costs nothing.
#[derive(Clone)]
pub struct Situation {
    pub at: Node,
    facts: imbl::GenericHashMap<Fact, Range, FxBuildHasher, imbl::shared_ptr::DefaultSharedPtr>,
    digest: u64,
}

impl Situation {
    /// Before anything has happened.
    pub fn new(start: Node) -> Self {
        Self { at: start, facts: Default::default(), digest: 0 }
    }

    pub fn get(&self, fact: Fact) -> Range {
        self.facts.get(&fact).copied().unwrap_or(Range::ZERO)
    }

    pub fn set(&mut self, fact: Fact, values: Range) {
        let digest = |values| scramble(FxBuildHasher.hash_one((fact, values)));
        self.digest ^= digest(values) ^ self.facts.insert(fact, values).map_or(0, digest);
    }

    /// Gold and stats aren't followed, and may be anything.
    pub fn read(&self, var: Var) -> Range {
        match var {
            Var::Flag(_) | Var::Variable(_) | Var::Item(_) | Var::Member(_) => self.get(Fact::Var(var)),
            _ => Range::ANY,
        }
    }

    /// Whether a node is open, without regard to who may stand on it.
    pub fn is_open(&self, model: &Model<'_>, node: Node) -> Range {
        let Some(at_first) = model.nodes[node].gate else { return Range::ONE };
        self.facts.get(&Fact::Open(node)).copied().unwrap_or(Range::exactly(at_first.into()))
    }

    pub fn is_used(&self, node: Node) -> bool {
        self.get(Fact::Used(node)) == Range::ONE
    }

    /// The same for two situations that are the same, however they came about.
    pub fn digest(&self) -> (Node, u64) {
        (self.at, self.digest)
    }
}
