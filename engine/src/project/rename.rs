//! Finding the uses of something, and renaming it with them.

use rayon::prelude::*;

use super::Project;
use crate::content::{Former, Game, Key, Kind, Language, Line};
use crate::value::{Id, Symbol, Text};
use crate::walk::{self, FieldPath, Link, Part, Shape, TextKind};

/// A field that refers to something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Usage {
    pub key: Key,
    pub path: FieldPath,
}

impl Project {
    /// Every field that refers to `target`.
    pub fn usages(&self, target: Link) -> Vec<Usage> {
        let in_item = |(key, item)| {
            let mut usages = Vec::new();
            walk::links(key, item, &mut |spot, link| {
                usages.extend((link == target).then(|| Usage { key, path: spot.path() }))
            });
            usages.dedup();
            usages
        };
        Vec::from_iter(self.items()).into_par_iter().flat_map_iter(in_item).collect()
    }

    /// The names of the parts of one sort that the item `owner` declares.
    pub fn parts(&self, part: Part, owner: Symbol) -> Vec<Symbol> {
        self.item(Key { kind: part.owner(), id: owner }).map(|item| walk::declared(item, part)).unwrap_or_default()
    }

    /// Renames an item and every use of it. Player saves follow, through a note in `game.ron`.
    pub fn rename(&mut self, key: Key, id: &str) -> Result<Key, String> {
        if key.kind == Kind::Game {
            return Err("game.ron can't be renamed".into());
        }
        let entry = self.entry(key).ok_or_else(|| self.missing(key))?.clone();
        entry.value().map_err(|error| format!("{key}.ron must load before it can be renamed: {error}"))?;
        if id == &*key.id {
            return Ok(key);
        }
        let mut renamed = self.clone();
        renamed.remove(key);
        let new = renamed.vacant(key.kind, id)?;
        renamed.items.insert(new, entry);
        renamed.follow(Link::Item(key), id)?;
        *self = renamed;
        Ok(new)
    }

    /// Renames a part of the item `owner`, such as a marker or a stat, and every use of it.
    pub fn rename_part(&mut self, part: Part, owner: Symbol, name: Symbol, new: &str) -> Result<(), String> {
        part.check_name(new)?;
        if new == &*name {
            return Ok(());
        }
        let key = Key { kind: part.owner(), id: owner };
        let item = self.item(key).ok_or_else(|| self.missing(key))?;
        let mut places = Vec::new();
        walk::visit(item, &mut |spot| {
            if matches!(spot.value.shape(), Shape::Text(TextKind::Declares(found)) if found == part) {
                places.push((spot.value.text().into_owned(), spot.path()));
            }
        });
        if places.iter().any(|(taken, _)| taken == new) {
            return Err(format!("there is already a {} `{new}`", part.noun()));
        }
        let place = places.iter().find(|(held, _)| *held == *name);
        let (_, path) = place.ok_or_else(|| format!("there is no {} `{name}`", part.noun()))?;
        let mut item = item.boxed();
        path.get_mut(item.as_mut())?.set_text(new).map_err(|bad| bad.message)?;
        let mut renamed = self.clone();
        renamed.put_item(key, item);
        if !name.is_empty() {
            renamed.follow(Link::Part { part, owner, name }, new)?;
        }
        *self = renamed;
        Ok(())
    }

    fn follow(&mut self, old: Link, new: &str) -> Result<(), String> {
        let (Link::Item(Key { id: was, .. }) | Link::Part { name: was, .. } | Link::Asset(was)) = old;
        // Uses inside a file that failed to load can't be found, and would be left dangling.
        let mentions_it = |entry: &super::Entry| entry.value().is_err() && entry.text().contains(was.as_str());
        if let Some((key, _)) = self.entries().find(|(_, entry)| mentions_it(entry)) {
            return Err(format!("{key}.ron failed to load and may use `{was}`; repair it first"));
        }
        let relink = |(key, item)| Some((key, walk::relink(key, item, old, new)?));
        let changed: Vec<_> = Vec::from_iter(self.items()).into_par_iter().filter_map(relink).collect();
        changed.into_iter().for_each(|(key, item)| self.put_item(key, item));
        for id in self.keys(Kind::Language).map(|key| key.id).collect::<Vec<_>>() {
            self.edit(id.into(), |language: &mut Language| {
                language.lines.iter_mut().for_each(|line| follow_in(line, old, new))
            });
        }
        self.edit(Id::<Game>::from(Key::game().id), |game| Former::note(&mut game.former_ids, old, new));
        Ok(())
    }
}

/// A translation is found by its source, so it would be lost if the formulas in that were left behind.
fn follow_in(line: &mut Line, old: Link, new: &str) {
    for words in [&mut line.source, &mut line.text].into_iter().filter(|words| words.contains('{')) {
        if let Some(relinked) = walk::relink(Key::game(), &Text::from(words.as_str()), old, new) {
            *words = relinked.text().into_owned();
        }
    }
    if let (Link::Item(key), Some((item, field))) = (old, line.at.split_once('.'))
        && item.split_once('/') == Some((key.kind.folder(), &key.id))
    {
        line.at = format!("{}/{new}.{field}", key.kind.folder());
    }
}
