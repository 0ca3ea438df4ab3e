use std::collections::HashMap;

/// Hands out names that differ from each other.
#[derive(Default)]
pub(super) struct Names(HashMap<String, usize>);

impl Names {
    /// `wish`, or else `wish-2`, `wish-3`, …
    pub fn unique(&mut self, wish: &str) -> String {
        let stem = wish.trim().replace(char::is_control, " ");
        let (mut name, mut number) = (stem.clone(), self.0.get(&stem).copied().unwrap_or(1));
        while self.0.contains_key(&name) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        self.0.insert(name.clone(), 1);
        self.0.insert(stem, number);
        name
    }
}
