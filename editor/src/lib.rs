//! The Undercroft editor and command line.

pub mod app;
pub mod cli;
pub mod command;
pub mod document;
pub mod duel;
pub mod export;
pub mod forms;
pub mod generate;
pub mod import;
pub mod job;
pub mod lab;
pub mod language;
pub mod map;
pub mod playtest;
pub mod ship;
pub mod siege;
pub mod sprite;
pub mod template;
pub mod theme;
pub mod tileset;
pub mod view;
pub mod widgets;
pub mod workspace;
pub mod world;
