//! Pictures and animations.
