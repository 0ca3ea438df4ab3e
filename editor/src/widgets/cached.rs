//! Not drawing a preview again in every frame.

/// A result that is kept until its input changes. Work that takes longer than a frame goes in a [`crate::job::Live`].
pub struct Cached<I, T>(Option<(I, T)>);

impl<I, T> Default for Cached<I, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<I: PartialEq, T> Cached<I, T> {
    pub fn get(&mut self, input: I, make: impl FnOnce() -> T) -> &T {
        self.0.take_if(|(known, _)| *known != input);
        &self.0.get_or_insert_with(|| (input, make())).1
    }
}
