//! Names for new objects, layers, clips and other parts.

use std::collections::{HashMap, HashSet};

use undercroft_engine::value::Symbol;

/// `wish` if it is not taken, or else with the least number on its end that makes it so.
pub fn free_name(wish: &str, taken: impl Iterator<Item = impl ToString>) -> Symbol {
    Namer::new(taken).name(wish)
}

/// Hands out names that nothing has yet.
pub struct Namer {
    taken: HashSet<String>,
    /// The last number tried for each stem, so that naming thousands of copies stays linear.
    tried: HashMap<String, u32>,
}

impl Namer {
    pub fn new(taken: impl Iterator<Item = impl ToString>) -> Self {
        Self { taken: taken.map(|name| name.to_string()).collect(), tried: HashMap::new() }
    }

    /// A [`free_name`], which is taken from then on.
    pub fn name(&mut self, wish: &str) -> Symbol {
        let stem = wish.rsplit_once('-').filter(|(_, end)| end.parse::<u32>().is_ok()).map_or(wish, |(stem, _)| stem);
        let (mut name, number) = (wish.to_owned(), self.tried.entry(stem.to_owned()).or_insert(1));
        while !self.taken.insert(name.clone()) {
            *number += 1;
            name = format!("{stem}-{number}");
        }
        name.as_str().into()
    }
}
