//! What the cells of a map show, and which of them block the way.
