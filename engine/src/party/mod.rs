//! The heroes and what they carry.

mod member;
mod progress;

pub use member::Member;
pub use progress::Progress;
