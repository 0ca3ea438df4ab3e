//! The turn-based fight.
