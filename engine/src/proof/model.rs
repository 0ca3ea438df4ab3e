//! A game as the proof sees it: nodes, the ways between them, and rules that fire on reaching one.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::range::{Guard, Range};
use super::script::Deed;
use crate::content::{Actor, Dungeon, Item, Map, Object, Shop};
use crate::formula::Var;
use crate::value::Id;

/// A patch of ground, an object, a whole map, a run of generated floors or a place to arrive at.
pub type Node = usize;

/// More of an item than any game has doors.
pub const PLENTY: i64 = 1 << 32;

#[derive(Default)]
pub struct Model<'a> {
    pub nodes: Vec<NodeData<'a>>,
    pub rules: Vec<Rule<'a>>,
    /// The doors that use up their key.
    pub locks: Vec<Lock<'a>>,
    pub goals: Vec<Goal<'a>>,
    /// Every victory, with those that are no goal as they are marked as intended.
    pub victories: Vec<Node>,
    pub cast: Vec<Performer<'a>>,
    /// One node for each way to start a game.
    pub starts: Vec<Node>,
    /// The rules whose conditions read each name.
    pub readers: FxHashMap<Var, Vec<usize>>,
    /// For the node of each map, those of the cast whose events may start unasked.
    pub watchers: FxHashMap<Node, Vec<usize>>,
    /// The items that matter, and that shops pay for.
    pub sellable: Vec<Id<Item>>,
}

#[derive(Default)]
pub struct NodeData<'a> {
    pub feature: Feature<'a>,
    /// The nodes that can be reached from this one.
    pub ways: SmallVec<[Node; 2]>,
    pub rules: SmallVec<[usize; 2]>,
    /// The node of the map that a patch or a landing is on.
    pub map: Option<Node>,
    /// The patch that an object is on.
    pub under: Option<Node>,
    /// Whether it is a key, which a step on its cell picks up.
    pub is_pickup: bool,
    /// Those of the cast who share its cell, and whose touch would come before its use.
    pub keepers: Vec<usize>,
    /// For a cell that may be blocked, whether it is open at first.
    pub gate: Option<bool>,
    /// Whether the model may allow more here than the game does.
    pub is_doubtful: bool,
    /// Whether it leads to somewhere from which the party can't simply walk back.
    pub is_one_way: bool,
    pub goal: Option<GoalKind>,
}

/// What a node stands for.
#[derive(Clone, Copy, Default)]
pub enum Feature<'a> {
    #[default]
    Ground,
    /// One cell of ground, on which something may happen.
    Spot,
    /// Where the party arrives, or where a game starts.
    Landing,
    Floors(Id<Dungeon>),
    /// A whole map, or a victory: reached, but not stood on.
    Abstract,
    /// A chest or a key.
    Treasure,
    /// With its lock, if it uses up its key.
    Door(Option<usize>),
    Portal(Placed<'a>),
    /// One of the cast.
    Actor(usize),
}

/// An actor on a map.
pub struct Performer<'a> {
    pub placed: Placed<'a>,
    pub actor: &'a Actor,
    pub node: Node,
    /// The gate of its cell, if it may bar that.
    pub guards: Option<Node>,
    /// Whether an event may walk it elsewhere.
    pub is_moved: bool,
    pub deeds: Vec<Deed<'a>>,
    /// The rules of each deed.
    pub rules: Vec<SmallVec<[usize; 2]>>,
}

/// Something that happens once.
pub struct Rule<'a> {
    pub cause: Cause<'a>,
    pub effect: Effect,
    /// Whether it may take something from the player.
    pub is_harmful: bool,
}

/// A node being reached, and conditions being met.
#[derive(Clone)]
pub struct Cause<'a> {
    pub at: Node,
    pub guards: Vec<Guard<'a>>,
    /// An item that the party must have.
    pub needs: Option<Id<Item>>,
    /// Which of the cast does it, and by which of its deeds.
    pub deed: Option<(usize, usize)>,
}

impl Cause<'_> {
    /// No more than reaching a node.
    pub fn reaching(at: Node) -> Self {
        Self { at, guards: Vec::new(), needs: None, deed: None }
    }

    /// The names that decide whether it comes about.
    pub fn vars(&self) -> impl Iterator<Item = Var> {
        let (all, mut seen) = (self.guards.iter().flat_map(|guard| guard.when.vars()), FxHashSet::default());
        all.chain(self.needs.map(count_of)).filter(move |&var| seen.insert(var))
    }

    pub fn may_hold(&self, read: &dyn Fn(Var) -> Range) -> bool {
        // A page's own condition comes after those of all the pages before it, and is the likeliest to fail.
        self.needs.is_none_or(|item| read(count_of(item)).1 > 0)
            && self.guards.iter().rev().all(|guard| guard.may_pass(read))
    }
}

/// How many of an item the party carries.
pub fn count_of(item: Id<Item>) -> Var {
    Var::Item(item.symbol())
}

#[derive(Clone, Copy)]
pub enum Effect {
    Go(Node),
    /// Makes a gate open, shut, or either.
    Open(Node, Range),
    Give {
        item: Id<Item>,
        /// What the party surely gets each time.
        at_least: i64,
        /// What it may get in a whole game.
        at_most: i64,
    },
    Take(Id<Item>),
    /// Offers to buy what the party carries.
    Buy(Id<Shop>),
    /// Gives a flag, a variable or a hero's membership one of these values.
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
    pub fn add_node(&mut self, feature: Feature<'a>) -> Node {
        self.nodes.push(NodeData { feature, ..NodeData::default() });
        self.nodes.len() - 1
    }

    pub fn add_way(&mut self, from: Node, to: Node) {
        if self.nodes[from].ways.last() != Some(&to) {
            self.nodes[from].ways.push(to);
        }
    }

    pub fn add_rule(&mut self, cause: Cause<'a>, effect: Effect) {
        let index = self.rules.len();
        cause.vars().for_each(|var| self.readers.entry(var).or_default().push(index));
        self.nodes[cause.at].rules.push(index);
        if let Some((performer, deed)) = cause.deed {
            self.cast[performer].rules[deed].push(index);
        }
        self.rules.push(Rule { cause, effect, is_harmful: false });
    }

    /// Asks that an object be reached, unless it is marked as intended.
    pub fn add_goal(&mut self, node: Node, kind: GoalKind, placed: Placed<'a>) {
        if !placed.object.intended {
            self.nodes[node].goal = Some(kind);
            self.goals.push(Goal { node, kind, placed });
        }
    }

    /// The measure by which budgets grow.
    pub fn size(&self) -> usize {
        self.nodes.len() + self.rules.len()
    }

    /// The node of the object that a rule belongs to.
    pub fn owner(&self, rule: usize) -> Node {
        let cause = &self.rules[rule].cause;
        cause.deed.map_or(cause.at, |(performer, _)| self.cast[performer].node)
    }

    /// The rules that take the party away from a node, and where to.
    pub fn teleports(&self, node: Node) -> impl Iterator<Item = (usize, Node)> {
        self.nodes[node].rules.iter().filter_map(|&rule| match self.rules[rule].effect {
            Effect::Go(to) => Some((rule, to)),
            _ => None,
        })
    }

    /// Every node that a node leads to, whatever the conditions.
    pub fn exits(&self, node: Node) -> impl Iterator<Item = Node> {
        self.nodes[node].ways.iter().copied().chain(self.teleports(node).map(|(_, to)| to))
    }
}
