//! A game as the proof sees it: nodes, the ways between them, and rules that fire on reaching one.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::range::{Guard, Range};
use super::script::PageId;
use crate::content::{Item, Map, Object};
use crate::formula::Var;
use crate::value::{Id, Symbol};

/// A stretch of ground, a gate, an object, a whole map, a run of generated floors or a place to arrive at.
pub type Node = usize;

/// More of an item than any game has doors.
pub const PLENTY: i64 = 1 << 32;

#[derive(Default)]
pub struct Model<'a> {
    pub nodes: Vec<NodeData>,
    pub rules: Vec<Rule<'a>>,
    /// The doors that use up their key.
    pub locks: Vec<Lock<'a>>,
    pub goals: Vec<Goal<'a>>,
    /// One node for each way to start a game.
    pub starts: Vec<Node>,
    /// The rules whose conditions read each name.
    pub readers: FxHashMap<Var, Vec<usize>>,
    /// The flags that an event may turn off.
    pub cleared: FxHashSet<Symbol>,
    /// For each flag that is turned on, the page that does so if there is only one.
    pub setters: FxHashMap<Symbol, Option<PageId>>,
}

#[derive(Default)]
pub struct NodeData {
    /// The nodes that can be reached from this one.
    pub ways: SmallVec<[Node; 2]>,
    pub rules: SmallVec<[usize; 2]>,
    /// Whether it can't be entered until it is opened.
    pub is_gate: bool,
    /// Whether an event may take the party away from here, or shut it out, against the player's will.
    pub is_risky: bool,
    /// The lock that the party faces here.
    pub lock: Option<usize>,
    pub goal: Option<GoalKind>,
}

/// Something that happens once.
pub struct Rule<'a> {
    pub cause: Cause<'a>,
    pub effect: Effect,
}

/// A node being reached, and conditions being met.
#[derive(Clone)]
pub struct Cause<'a> {
    pub at: Node,
    pub guards: Vec<Guard<'a>>,
    /// An item that the party must have.
    pub needs: Option<Id<Item>>,
    /// Whether the player can bring it about whenever its conditions hold.
    pub is_certain: bool,
    /// The page whose command it is.
    pub page: Option<PageId>,
}

impl Cause<'_> {
    /// No more than reaching a node.
    pub fn reaching(at: Node) -> Self {
        Self { at, guards: Vec::new(), needs: None, is_certain: true, page: None }
    }
}

#[derive(Clone, Copy)]
pub enum Effect {
    Go(Node),
    Open(Node),
    Give {
        item: Id<Item>,
        at_least: i64,
        at_most: i64,
    },
    /// A flag, a variable or a hero's membership may now have these values too.
    Set(Var, Range),
}

/// An object, and where it is declared.
#[derive(Clone, Copy)]
pub struct Placed<'a> {
    pub map: Id<Map>,
    pub index: usize,
    pub object: &'a Object,
}

/// A door that uses up its key.
#[derive(Clone, Copy)]
pub struct Lock<'a> {
    pub door: Placed<'a>,
    pub key: Id<Item>,
    /// The node from which it is unlocked.
    pub face: Node,
    pub gate: Node,
}

/// Something that the player is meant to reach.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    pub node: Node,
    pub kind: GoalKind,
    pub placed: Placed<'a>,
}

/// From the gravest loss to the slightest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum GoalKind {
    Victory,
    Portal,
    Chest,
    Key,
}

impl<'a> Model<'a> {
    pub fn add_node(&mut self) -> Node {
        self.nodes.push(NodeData::default());
        self.nodes.len() - 1
    }

    pub fn add_way(&mut self, from: Node, to: Node) {
        if self.nodes[from].ways.last() != Some(&to) {
            self.nodes[from].ways.push(to);
        }
    }

    pub fn add_rule(&mut self, cause: Cause<'a>, effect: Effect) {
        let index = self.rules.len();
        let key = cause.needs.map(|item| Var::Item(item.symbol()));
        for var in cause.guards.iter().flat_map(|guard| guard.when.vars()).chain(key) {
            self.readers.entry(var).or_default().push(index);
        }
        self.nodes[cause.at].rules.push(index);
        self.rules.push(Rule { cause, effect });
    }

    /// Asks that an object be reached, unless it is marked as intended.
    pub fn add_goal(&mut self, node: Node, kind: GoalKind, placed: Placed<'a>) {
        if !placed.object.intended {
            self.nodes[node].goal = Some(kind);
            self.goals.push(Goal { node, kind, placed });
        }
    }

    /// Every node that a node leads to, whatever the conditions.
    pub fn exits(&self, node: Node) -> impl Iterator<Item = Node> {
        let teleports = self.nodes[node].rules.iter().filter_map(|&rule| match self.rules[rule].effect {
            Effect::Go(to) => Some(to),
            _ => None,
        });
        self.nodes[node].ways.iter().copied().chain(teleports)
    }
}

/// Which of `count` nodes can be reached from `starts`.
pub fn flood<I: IntoIterator<Item = Node>>(count: usize, starts: &[Node], exits: impl Fn(Node) -> I) -> Vec<bool> {
    let (mut reached, mut waiting) = (vec![false; count], starts.to_vec());
    while let Some(node) = waiting.pop() {
        if !std::mem::replace(&mut reached[node], true) {
            waiting.extend(exits(node));
        }
    }
    reached
}

/// Which nodes lead to any of `ends`.
pub fn flood_back<I: IntoIterator<Item = Node>>(count: usize, ends: &[Node], exits: impl Fn(Node) -> I) -> Vec<bool> {
    let mut entries = vec![SmallVec::<[Node; 2]>::new(); count];
    (0..count).for_each(|from| exits(from).into_iter().for_each(|to| entries[to].push(from)));
    flood(count, ends, |node| entries[node].iter().copied())
}
