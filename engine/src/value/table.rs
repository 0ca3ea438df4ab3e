use std::collections::HashSet;

use crate::walk::{Shape, Value, Walk};

/// Values by key, kept in the order in which the designer wrote them. Look-ups scan, so tables should be short.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table<K, V>(pub Vec<(K, V)>);

impl<K, V> Default for Table<K, V> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq, V> Table<K, V> {
    pub fn get(&self, key: &K) -> Option<&V> {
        self.iter().find(|(held, _)| held == key).map(|(_, value)| value)
    }

    pub fn get_mut(&mut self, key: &K) -> Option<&mut V> {
        self.0.iter_mut().find(|(held, _)| held == key).map(|(_, value)| value)
    }

    /// The value under `key`, added at its default if there is none.
    pub fn entry(&mut self, key: K) -> &mut V
    where
        V: Default,
    {
        let index = self.iter().position(|(held, _)| *held == key).unwrap_or_else(|| {
            self.0.push((key, V::default()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }

    /// Removes and returns the value under `key`.
    pub fn take(&mut self, key: &K) -> Option<V> {
        let index = self.iter().position(|(held, _)| held == key)?;
        Some(self.0.remove(index).1)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, (K, V)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<K, V> FromIterator<(K, V)> for Table<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(rows: I) -> Self {
        Self(rows.into_iter().collect())
    }
}

impl<K: Value, V: Value> Walk for Table<K, V> {
    fn shape(&self) -> Shape {
        Shape::Table
    }

    fn child(&self, index: usize) -> Option<&dyn Walk> {
        self.0.child(index)
    }

    fn child_mut(&mut self, index: usize) -> Option<&mut dyn Walk> {
        self.0.child_mut(index)
    }

    fn insert(&mut self, index: usize) {
        Walk::insert(&mut self.0, index);
    }

    fn remove(&mut self, index: usize) {
        Walk::remove(&mut self.0, index);
    }

    fn shift(&mut self, from: usize, to: usize) {
        self.0.shift(from, to);
    }

    fn fault(&self) -> Option<String> {
        let mut seen = HashSet::new();
        let twice = self.iter().map(|(key, _)| crate::text::write_value(key)).find(|key| !seen.insert(key.clone()))?;
        Some(format!("{twice} is listed twice"))
    }
}
