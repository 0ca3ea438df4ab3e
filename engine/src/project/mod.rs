//! A project: every item and asset of one game, as a plain value that is cheap to copy and to compare.

mod asset;
mod entry;
mod journal;
mod load;
mod memo;
mod rename;
mod set;
mod store;

use std::sync::Arc;

pub use asset::AssetFile;
pub use entry::{Entry, LoadError};
use imbl::OrdMap;
use imbl::ordmap::DiffItem;
pub use journal::private_folder;
pub use load::{FileId, Files};
pub use memo::Memo;
use memo::{Read, Reads};
pub use rename::Usage;
pub use set::FieldAddress;
pub use store::{PRIVATE_FOLDER, Store, StoreError, fingerprint, read_file};

use crate::content::{Content, Game, Key, Kind};
use crate::draw::Picture;
use crate::value::{Id, ImageFile, Symbol};
use crate::walk::Walk;

/// Every item and asset of one game. Copies share all that they have not changed.
#[derive(Clone, Debug, Default)]
pub struct Project {
    items: OrdMap<Key, Entry>,
    assets: OrdMap<Symbol, AssetFile>,
    /// Whatever looks into the two maps says so here, or a [`Memo`] would keep an outdated result.
    reads: Reads,
}

impl Project {
    /// The item, unless it is missing or failed to load.
    pub fn get<T: Content>(&self, id: Id<T>) -> Option<&T> {
        self.item(id.key())?.downcast()
    }

    /// The item as a shared pointer, which changes whenever the item does.
    pub fn shared<T: Content>(&self, id: Id<T>) -> Option<Arc<T>> {
        let item: Arc<dyn std::any::Any + Send + Sync> = self.entry(id.key())?.shared()?.clone();
        item.downcast().ok()
    }

    /// An item of any kind, unless it is missing or failed to load.
    pub fn item(&self, key: Key) -> Option<&dyn Walk> {
        self.entry(key)?.value().ok()
    }

    /// An item, or the reason why its file failed to load.
    pub fn entry(&self, key: Key) -> Option<&Entry> {
        self.reads.note(Read::File(FileId::Item(key)));
        self.items.get(&key)
    }

    /// `game.ron`, or the defaults if that failed to load.
    pub fn game(&self) -> &Game {
        static DEFAULT: std::sync::LazyLock<Game> = std::sync::LazyLock::new(Game::default);
        self.item(Key::game()).and_then(|game| game.downcast()).unwrap_or(&DEFAULT)
    }

    /// Every entry, by kind and then by id.
    pub fn entries(&self) -> impl Iterator<Item = (Key, &Entry)> {
        self.reads.note(Read::Everything);
        self.items.iter().map(|(key, entry)| (*key, entry))
    }

    /// Every item that has loaded, in the same order.
    pub fn items(&self) -> impl Iterator<Item = (Key, &dyn Walk)> {
        self.entries().filter_map(|(key, entry)| Some((key, entry.value().ok()?)))
    }

    /// The keys of one kind in order, with those that failed to load.
    pub fn keys(&self, kind: Kind) -> impl Iterator<Item = Key> {
        self.reads.note(Read::Ids(kind));
        let first = Key { kind, id: Symbol::default() };
        self.items.range(first..).map(|(key, _)| *key).take_while(move |key| key.kind == kind)
    }

    /// The items of one kind in order.
    pub fn all<T: Content>(&self) -> impl Iterator<Item = (Id<T>, &T)> {
        self.keys(T::KIND).filter_map(|key| Some((key.id.into(), self.item(key)?.downcast()?)))
    }

    /// Runs `change` on a copy of the item, and keeps the copy if it differs. `None` if there is no such item.
    pub fn edit<T: Content, R>(&mut self, id: Id<T>, change: impl FnOnce(&mut T) -> R) -> Option<R> {
        let mut copy = self.get(id)?.clone();
        let result = change(&mut copy);
        self.put(id, copy);
        Some(result)
    }

    /// Adds or replaces an item.
    pub fn put<T: Content>(&mut self, id: Id<T>, item: T) {
        self.put_item(id.key(), Box::new(item));
    }

    /// Adds or replaces an item of any kind. One that it replaces passes on its comments.
    pub fn put_item(&mut self, key: Key, item: Box<dyn Walk>) {
        let old = self.entry(key);
        if !old.and_then(|old| old.value().ok()).is_some_and(|old| old.same(item.as_ref())) {
            self.items.insert(key, Entry::edited(old, item.into()));
        }
    }

    /// Deletes an item. References to it stay, and show as problems.
    pub fn remove(&mut self, key: Key) {
        self.items.remove(&key);
    }

    /// Copies an item with its comments.
    pub fn duplicate(&mut self, key: Key, id: &str) -> Result<Key, String> {
        let copy = self.vacant(key.kind, id)?;
        let entry = self.entry(key).ok_or_else(|| self.missing(key))?.clone();
        self.items.insert(copy, entry);
        Ok(copy)
    }

    /// The key for a new item, unless its id is invalid or taken.
    pub fn vacant(&self, kind: Kind, id: &str) -> Result<Key, String> {
        Key::check_id(id)?;
        let folded = id.to_lowercase();
        match self.keys(kind).find(|key| kind == Kind::Game || key.id.to_lowercase() == folded) {
            Some(taken) => Err(format!("there is already {taken}")),
            None => Ok(Key { kind, id: id.into() }),
        }
    }

    /// A key for a new item, with a valid id as near to `wish` as is free: `wish`, `wish-2`, `wish-3`, …
    pub fn free_key(&self, kind: Kind, wish: &str) -> Key {
        let stem = Key::make_id(wish);
        let taken: rustc_hash::FxHashSet<_> = self.keys(kind).map(|key| key.id.to_lowercase()).collect();
        let mut ids = std::iter::once(stem.clone()).chain((2..).map(|number| format!("{stem}-{number}")));
        Key { kind, id: ids.find(|id| !taken.contains(&id.to_lowercase())).unwrap_or(stem.clone()).as_str().into() }
    }

    /// Says that an item is not there, and suggests one that is.
    pub fn missing(&self, key: Key) -> String {
        let hint = crate::value::suggest(&key.id, self.keys(key.kind).map(|key| key.id));
        format!("there is no {} `{}`{hint}", key.kind.noun(), key.id)
    }

    /// The file at a path such as `assets/hero.png`.
    pub fn asset(&self, path: Symbol) -> Option<&AssetFile> {
        self.reads.note(Read::File(FileId::Asset(path)));
        self.assets.get(&path)
    }

    /// Every file under `assets/`, in order.
    pub fn assets(&self) -> impl Iterator<Item = (Symbol, &AssetFile)> {
        self.reads.note(Read::Assets);
        self.assets.iter().map(|(path, file)| (*path, file))
    }

    /// A decoded picture, unless its file is missing or broken.
    pub fn picture(&self, path: ImageFile) -> Option<&Arc<Picture>> {
        self.asset(path.symbol())?.picture().ok()
    }

    /// Adds or replaces the file at a path under `assets/`.
    pub fn put_asset(&mut self, path: Symbol, bytes: Vec<u8>) {
        if self.asset(path).and_then(|old| old.bytes().ok()) != Some(&bytes) {
            self.assets.insert(path, AssetFile::new(Ok(bytes)));
        }
    }

    /// Adds a file under `assets/` with a name as near to `name` as is free, or finds it there already.
    pub fn add_asset(&mut self, name: &str, bytes: Vec<u8>) -> Symbol {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let (stem, extension) = (Key::make_id(stem), extension.to_lowercase());
        let is_usable = |path: &String| {
            let folded = path.to_lowercase();
            let twin = self.assets().find(|(held, _)| held.to_lowercase() == folded);
            twin.is_none_or(|(held, file)| *held == **path && file.bytes() == Ok(&bytes))
        };
        let suffixes = std::iter::once(String::new()).chain((2..).map(|number| format!("-{number}")));
        let path =
            suffixes.map(|suffix| format!("assets/{stem}{suffix}.{extension}")).find(is_usable).unwrap_or_default();
        self.put_asset(path.as_str().into(), bytes);
        path.as_str().into()
    }

    /// Whether neither has been edited since one was copied from the other.
    pub fn ptr_eq(&self, other: &Self) -> bool {
        self.reads.note(Read::Everything);
        self.items.ptr_eq(&other.items) && self.assets.ptr_eq(&other.assets)
    }

    /// The files that are not shared with `other`, found without looking at those that are.
    pub fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = FileId> + 'a {
        fn key<K: Copy, V>(change: DiffItem<'_, '_, K, V>) -> K {
            let (DiffItem::Add(key, _) | DiffItem::Remove(key, _) | DiffItem::Update { new: (key, _), .. }) = change;
            *key
        }
        self.reads.note(Read::Everything);
        let items = self.items.diff(&other.items).map(key).map(FileId::Item);
        items.chain(self.assets.diff(&other.assets).map(key).map(FileId::Asset))
    }

    /// Makes one file what it is in `other`, which may be absent.
    pub fn adopt(&mut self, other: &Self, file: FileId) {
        match file {
            FileId::Item(key) => self.items = self.items.alter(|_| other.entry(key).cloned(), key),
            FileId::Asset(path) => self.assets = self.assets.alter(|_| other.asset(path).cloned(), path),
        }
    }
}
