//! Enemies walking lanes.
