use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use std::sync::LazyLock;

use internment::Intern;

/// An interned name: free to copy and to compare for equality. It sorts by its text but hashes by its address, so
/// nothing that a game does may depend on the order of a hash map.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Symbol(Intern<String>);

impl Symbol {
    /// The text.
    pub fn as_str(self) -> &'static str {
        self.0.as_ref()
    }
}

impl Default for Symbol {
    fn default() -> Self {
        static EMPTY: LazyLock<Symbol> = LazyLock::new(|| "".into());
        *EMPTY
    }
}

impl From<&str> for Symbol {
    fn from(text: &str) -> Self {
        Self(Intern::from_ref(text))
    }
}

impl Deref for Symbol {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Symbol {
    fn as_ref(&self) -> &str {
        self
    }
}

impl Ord for Symbol {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.as_str().cmp(other) }
    }
}

impl PartialOrd for Symbol {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(out)
    }
}

/// ``"; did you mean `x`?"`` for the known name nearest to a mistaken one, or nothing if none is near.
pub fn suggest(mistake: &str, known: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    /// Comparing with every name of a huge project, for each of its mistakes, would take quadratic time.
    const MOST_COMPARED: usize = 500;
    const LONGEST: usize = 100;
    if mistake.len() > LONGEST {
        return String::new();
    }
    let mistake = mistake.to_lowercase();
    let allowed = (mistake.chars().count() / 3).max(1);
    let distances = known.into_iter().take(MOST_COMPARED).map(|name| {
        let distance = strsim::osa_distance(&mistake, &name.as_ref().to_lowercase());
        (distance, name)
    });
    match distances.min_by_key(|(distance, _)| *distance) {
        Some((distance, name)) if distance <= allowed => format!("; did you mean `{}`?", name.as_ref()),
        _ => String::new(),
    }
}

/// Declares a `Copy` wrapper of a [`Symbol`] with a marker type, which `derive` would put needless bounds on.
macro_rules! typed_symbol {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub struct $name<T>($crate::value::Symbol, std::marker::PhantomData<fn() -> T>);

        impl<T> $name<T> {
            /// The bare name.
            pub fn symbol(self) -> $crate::value::Symbol {
                self.0
            }
        }

        impl<T> From<$crate::value::Symbol> for $name<T> {
            fn from(symbol: $crate::value::Symbol) -> Self {
                Self(symbol, std::marker::PhantomData)
            }
        }

        impl<T> From<&str> for $name<T> {
            fn from(text: &str) -> Self {
                $crate::value::Symbol::from(text).into()
            }
        }

        impl<T> Default for $name<T> {
            fn default() -> Self {
                $crate::value::Symbol::default().into()
            }
        }

        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> PartialEq for $name<T> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> PartialOrd for $name<T> {
            fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
                Some(self.cmp(other))
            }
        }

        impl<T> Ord for $name<T> {
            fn cmp(&self, other: &Self) -> std::cmp::Ordering {
                self.0.cmp(&other.0)
            }
        }

        impl<T> std::hash::Hash for $name<T> {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        impl<T> std::ops::Deref for $name<T> {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl<T> std::fmt::Display for $name<T> {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.0, out)
            }
        }

        impl<T> std::fmt::Debug for $name<T> {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Debug::fmt(&self.0, out)
            }
        }
    };
}

/// The methods of `Walk` that every [`typed_symbol`] shares.
macro_rules! symbol_text {
    () => {
        fn text(&self) -> std::borrow::Cow<'_, str> {
            self.0.as_str().into()
        }

        fn set_text(&mut self, text: &str) -> Result<(), $crate::walk::BadText> {
            *self = text.into();
            Ok(())
        }

        fn replace_link(&mut self, _old: $crate::walk::Link, new: &str) {
            *self = new.into();
        }
    };
}

pub(super) use {symbol_text, typed_symbol};
