//! Questions about any nodes and the exits between them.

use smallvec::SmallVec;

use super::model::Node;

/// Which of `count` nodes can be reached from `starts`.
pub fn flood<I: IntoIterator<Item = Node>>(count: usize, starts: &[Node], exits: impl Fn(Node) -> I) -> Vec<bool> {
    let mut reached = vec![false; count];
    spread(starts.to_vec(), exits, |node| !std::mem::replace(&mut reached[node], true));
    reached
}

/// Which nodes lead to any of `ends`.
pub fn flood_back<I: IntoIterator<Item = Node>>(count: usize, ends: &[Node], exits: impl Fn(Node) -> I) -> Vec<bool> {
    let entries = entries(count, exits);
    flood(count, ends, |node| entries[node].iter().copied())
}

/// For each node, the nodes that lead straight to it.
pub fn entries<I: IntoIterator<Item = Node>>(count: usize, exits: impl Fn(Node) -> I) -> Vec<SmallVec<[Node; 2]>> {
    let mut entries = vec![SmallVec::new(); count];
    (0..count).for_each(|from| exits(from).into_iter().for_each(|to| entries[to].push(from)));
    entries
}

/// For each node, a number that it shares with those that it leads to and back from. This is Kosaraju's algorithm.
pub fn districts<I: Iterator<Item = Node>>(count: usize, exits: impl Fn(Node) -> I) -> Vec<Option<Node>> {
    let (mut seen, mut finished, mut trail) = (vec![false; count], Vec::new(), Vec::new());
    for root in 0..count {
        trail.extend((!std::mem::replace(&mut seen[root], true)).then(|| (root, exits(root))));
        while let Some((node, rest)) = trail.last_mut() {
            if let Some(next) = rest.find(|&next| !std::mem::replace(&mut seen[next], true)) {
                trail.push((next, exits(next)));
            } else {
                finished.push(*node);
                trail.pop();
            }
        }
    }
    let (entries, mut districts) = (entries(count, &exits), vec![None; count]);
    for root in finished.into_iter().rev() {
        let claim = |node: Node| districts[node].is_none() && districts[node].replace(root).is_none();
        spread(vec![root], |node| entries[node].iter().copied(), claim);
    }
    districts
}

fn spread<I: IntoIterator<Item = Node>>(
    mut waiting: Vec<Node>,
    exits: impl Fn(Node) -> I,
    mut claim: impl FnMut(Node) -> bool,
) {
    while let Some(node) = waiting.pop() {
        if claim(node) {
            waiting.extend(exits(node));
        }
    }
}
