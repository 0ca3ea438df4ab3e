//! Generated maps.
