use std::any::Any;
use std::fmt;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::draw::Picture;

/// A file under `assets/`, and what has been made from it so far.
#[derive(Clone)]
pub struct AssetFile(Arc<Shared>);

struct Shared {
    bytes: Result<Vec<u8>, String>,
    picture: OnceLock<Result<Arc<Picture>, String>>,
    derived: Mutex<Vec<(u64, Arc<dyn Any + Send + Sync>)>>,
}

impl AssetFile {
    pub(super) fn new(bytes: Result<Vec<u8>, String>) -> Self {
        Self(Arc::new(Shared { bytes, picture: OnceLock::new(), derived: Mutex::default() }))
    }

    /// The file's contents, or why it could not be read.
    pub fn bytes(&self) -> Result<&[u8], &str> {
        self.0.bytes.as_deref().map_err(String::as_str)
    }

    /// The file as a picture, decoded on first use.
    pub fn picture(&self) -> Result<&Arc<Picture>, &str> {
        let decode = || Picture::decode(self.bytes()?).map(Arc::new);
        self.0.picture.get_or_init(decode).as_ref().map_err(String::as_str)
    }

    /// Something made from this file, such as a recoloured picture, remembered under a hash of its recipe.
    pub fn derived<T: Any + Send + Sync>(&self, recipe: u64, make: impl FnOnce() -> T) -> Arc<T> {
        /// Dragging a colour makes a new recipe every frame, so old ones must go.
        const KEPT: usize = 32;
        let mut derived = self.0.derived.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            derived.iter().filter(|(known, _)| *known == recipe).find_map(|(_, made)| made.clone().downcast().ok());
        known.unwrap_or_else(|| {
            let made = Arc::new(make());
            derived.truncate(KEPT - 1);
            derived.insert(0, (recipe, made.clone()));
            made
        })
    }
}

impl PartialEq for AssetFile {
    /// By pointer, as for an [`super::Entry`].
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for AssetFile {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "AssetFile({:?})", self.bytes().map(<[u8]>::len))
    }
}
