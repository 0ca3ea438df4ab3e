//! The real-time fight.
