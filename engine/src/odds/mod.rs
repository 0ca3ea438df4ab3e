//! What the shipped rules make of content.
