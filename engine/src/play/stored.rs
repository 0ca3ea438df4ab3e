//! What saved games and replays share: a format version, and a hash that is the same on every platform.

use xxhash_rust::xxh3::Xxh3;

use crate::text;
use crate::walk::{Shape, Value, Walk};

/// Reads a value whose `format` is its first field, and refuses a newer one by name.
pub(super) fn read<T: Value>(source: &str, noun: &str, newest: u32) -> Result<T, String> {
    let mut value = T::default();
    let read = text::read_into(source, &mut value);
    // A newer format may have fields that this one lacks, so its version is the better message.
    match (value.child(0).map_or(0, Walk::int), read) {
        (format, _) if format > newest.into() => {
            Err(format!("the {noun} has format {format}, but this version reads up to format {newest}"))
        }
        (_, Err(error)) => Err(format!("the {noun} is damaged at {error}")),
        (0, Ok(())) => Err(format!("the {noun} names no format")),
        (_, Ok(())) => Ok(value),
    }
}

/// Adds all that a file would say of a value to a hash.
pub(super) fn digest(value: &dyn Walk, hash: &mut Xxh3) {
    match value.shape() {
        Shape::Int { .. } | Shape::Bool => hash.update(&value.int().to_le_bytes()),
        Shape::Text(_) => hash.update(value.text().as_bytes()),
        Shape::Choice { current, .. } => hash.update(&(current as u32).to_le_bytes()),
        _ => hash.update(b"("),
    }
    value.children().for_each(|child| digest(child, hash));
    hash.update(b")");
}
