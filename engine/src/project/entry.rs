use std::borrow::Cow;
use std::sync::Arc;

use crate::content::{FORMAT, Key, Kind};
use crate::text::{self, Grids};
use crate::walk::Walk;

/// Why a file failed to load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct LoadError {
    pub line: usize,
    pub message: String,
}

impl From<String> for LoadError {
    fn from(message: String) -> Self {
        Self { line: 1, message }
    }
}

/// An item with the text that it came from, or the reason why that text is not an item.
#[derive(Clone, Debug)]
pub struct Entry(State);

#[derive(Clone, Debug)]
enum State {
    Loaded { value: Arc<dyn Walk>, source: Option<Arc<Source>> },
    Broken(Arc<(LoadError, Option<Vec<u8>>)>),
}

/// A file as it was read. Saving always patches this text, so undoing an edit restores its exact bytes.
#[derive(Debug)]
struct Source {
    text: String,
    value: Arc<dyn Walk>,
    grids: Grids,
}

impl Entry {
    pub(super) fn load(key: Key, bytes: Result<Vec<u8>, String>) -> Self {
        let broken = |error, bytes| Self(State::Broken(Arc::new((error, bytes))));
        let text = match bytes.map(String::from_utf8) {
            Ok(Ok(text)) => text,
            Ok(Err(error)) => {
                let good = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = memchr::memchr_iter(b'\n', good).count() + 1;
                return broken(
                    LoadError { line, message: "the file is not UTF-8 text".into() },
                    Some(error.into_bytes()),
                );
            }
            Err(message) => return broken(message.into(), None),
        };
        match parse(key, &text, None) {
            Ok((value, grids)) => {
                Self(State::Loaded { value: value.clone(), source: Some(Arc::new(Source { text, value, grids })) })
            }
            Err(error) => broken(error, Some(text.into_bytes())),
        }
    }

    pub(super) fn edited(old: Option<&Self>, value: Arc<dyn Walk>) -> Self {
        let source = match old {
            Some(Self(State::Loaded { source, .. })) => source.clone(),
            _ => None,
        };
        Self(State::Loaded { value, source })
    }

    pub fn value(&self) -> Result<&dyn Walk, &LoadError> {
        match &self.0 {
            State::Loaded { value, .. } => Ok(value.as_ref()),
            State::Broken(broken) => Err(&broken.0),
        }
    }

    pub(super) fn shared(&self) -> Option<&Arc<dyn Walk>> {
        match &self.0 {
            State::Loaded { value, .. } => Some(value),
            State::Broken(_) => None,
        }
    }

    /// The item's file: the text that it came from, patched to say what it is now.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.0 {
            State::Loaded { value, source: None } => text::write_file(value.as_ref()).into(),
            State::Loaded { value, source: Some(old) } if Arc::ptr_eq(value, &old.value) => old.text.as_str().into(),
            State::Loaded { value, source: Some(old) } => {
                text::patch(&old.text, old.value.as_ref(), value.as_ref()).into()
            }
            State::Broken(broken) => String::from_utf8_lossy(broken.1.as_deref().unwrap_or_default()),
        }
    }

    /// The bytes to save, proven to load as this same item.
    pub(super) fn bytes(&self, key: Key) -> Result<Cow<'_, [u8]>, String> {
        let (value, source) = match &self.0 {
            State::Loaded { value, source } => (value, source.as_deref()),
            State::Broken(broken) => {
                return broken.1.as_deref().map(Cow::Borrowed).ok_or_else(|| broken.0.message.clone());
            }
        };
        match self.text() {
            Cow::Borrowed(unchanged) => Ok(unchanged.as_bytes().into()),
            Cow::Owned(text) => match parse(key, &text, source) {
                Ok((reread, _)) if reread.same(value.as_ref()) => Ok(text.into_bytes().into()),
                Ok(_) => Err("it would not load as what it is now".into()),
                Err(error) => Err(format!("it would not load again: {error}")),
            },
        }
    }
}

impl PartialEq for Entry {
    /// By pointer: this says whether an entry was edited, not whether two entries say the same.
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (State::Loaded { value, .. }, State::Loaded { value: other, .. }) => Arc::ptr_eq(value, other),
            (State::Broken(broken), State::Broken(other)) => Arc::ptr_eq(broken, other),
            _ => false,
        }
    }
}

fn parse(key: Key, text: &str, earlier: Option<&Source>) -> Result<(Arc<dyn Walk>, Grids), LoadError> {
    Key::check_id(&key.id)?;
    super::load::check_size(text.len() as u64)?;
    let mut value = key.kind.blank();
    let none = Grids::default();
    let read =
        text::read_content(text, value.as_mut(), earlier.map_or(("", &none), |source| (&source.text, &source.grids)));
    // A newer format may have fields that this one lacks, so its version is the better message.
    if let Some(game) = value.downcast::<crate::content::Game>().filter(|game| game.format > FORMAT) {
        return Err(
            format!("the project has format {}, but this Undercroft reads up to format {FORMAT}", game.format).into()
        );
    }
    // What was read before an error is enough to tell that a limit has been passed.
    match (Kind::over_limit(key.kind, value.as_ref()), read) {
        (Some(message), read) => Err(LoadError { line: read.err().map_or(1, |error| error.line), message }),
        (None, Err(error)) => Err(LoadError { line: error.line, message: error.message }),
        (None, Ok(grids)) => Ok((value.into(), grids)),
    }
}
