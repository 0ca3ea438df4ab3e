//! Every integration test, in one binary so that it links once.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

mod battle;
mod duel;
mod import;
mod levels;
mod maps;
mod panels;
mod project;
mod rpg;
mod runtime;
mod shell;
mod siege;
