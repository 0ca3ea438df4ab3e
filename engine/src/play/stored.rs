//! What saved games and replays share: a format version, and a hash that is the same on every platform.

use xxhash_rust::xxh3::Xxh3;

use crate::text;
use crate::walk::{Shape, Value, Walk};

/// Why a saved game or a replay can't be read, worded to follow its name.
#[derive(Debug, thiserror::Error)]
pub(super) enum Refusal {
    #[error("has format {format}, but this version reads up to format {newest}")]
    Newer { format: i64, newest: u32 },
    #[error("is damaged: {0}")]
    Damaged(String),
}

/// Reads a value whose `format` is its first field.
pub(super) fn read<T: Value>(source: &str, newest: u32) -> Result<T, Refusal> {
    let mut value = T::default();
    let read = text::read_into(source, &mut value);
    // A newer format may have fields that this one lacks, so its version is the better message.
    match (value.child(0).map_or(0, Walk::int), read) {
        (format, _) if format > newest.into() => Err(Refusal::Newer { format, newest }),
        (_, Err(error)) => Err(Refusal::Damaged(error.to_string())),
        (0, Ok(())) => Err(Refusal::Damaged("it names no format".into())),
        (_, Ok(())) => Ok(value),
    }
}

/// Fields that don't change how a game goes, and that the hashes in players' replays were made without.
const UNHASHED: [(&str, &str); 2] = [("Former", "order"), ("SpriteSource", "pivot")];

/// Adds all that a file would say of a value to a hash.
pub(super) fn digest(value: &dyn Walk, hash: &mut Xxh3) {
    match value.shape() {
        Shape::Int { .. } | Shape::Bool => hash.update(&value.int().to_le_bytes()),
        Shape::Text(_) => hash.update(value.text().as_bytes()),
        Shape::Choice { current, .. } => hash.update(&(current as u32).to_le_bytes()),
        _ => hash.update(b"("),
    }
    let record = value.shape().record();
    let counts = |index: &usize| record.is_none_or(|record| !UNHASHED.contains(&(record.name, record.names[*index])));
    value.children().enumerate().filter(|(index, _)| counts(index)).for_each(|(_, child)| digest(child, hash));
    hash.update(b")");
}
